//! A picture of a maze, as rows of coloured squares for the one reader.

use std::{borrow::Cow, cmp::Reverse, io::Cursor, ops::Range};

use super::{
    Legend, Meaning,
    error::Fault,
    legend::{BLACK, BLUE, GREEN, RED, WHITE},
    sketch::Sketch,
    text::{Origin, Rows, pitch},
};
use crate::dungeon::{Grid, Pos, Rect, Size};

pub const MAX_SIDE: u32 = crate::export::MAX_IMAGE_SIDE;
pub const MAX_PIXELS: u32 = 70_000_000;

/// Colours are rounded to this many steps of red, green and blue, so that a pixel takes a byte.
const STEPS: u8 = 6;
const COLOURS: usize = (STEPS as usize).pow(3);
/// The two main colours make at least this percentage of a drawing, and more if a pixel is a tile.
const PLAIN: usize = 80;
const PLAIN_PIXELS: usize = 99;
/// Cells more than this many times as wide as the walls are a tile each all the same.
const WIDEST_IN_WALLS: usize = 3;

/// Each pixel's rounded colour.
type Pixels = Grid<u8>;

fn blank(width: u32, height: u32) -> Result<Pixels, Fault> {
    if width.max(height) > MAX_SIDE || width * height > MAX_PIXELS {
        return Err(Fault::PictureTooLarge);
    } else if width * height == 0 {
        return Err(Fault::Empty);
    }
    Ok(Grid::filled(Size::new(width as i32, height as i32), 0))
}

/// Rounds a pixel of one to four samples. What is see-through lies on white.
fn rounded(pixel: &[u8]) -> u8 {
    let (colour, alpha) = match *pixel {
        [grey] => ([grey; 3], u8::MAX),
        [grey, alpha] => ([grey; 3], alpha),
        [red, green, blue, alpha] => ([red, green, blue], alpha),
        _ => ([pixel[0], pixel[1], pixel[2]], u8::MAX),
    };
    let step =
        |sample: u8| ((255 - (255 - u32::from(sample)) * u32::from(alpha) / 255 + 25) / 51) as u8;
    (step(colour[0]) * STEPS + step(colour[1])) * STEPS + step(colour[2])
}

fn fill(row: &mut [u8], samples: &[u8], each: usize) {
    for (colour, pixel) in row.iter_mut().zip(samples.chunks_exact(each)) {
        *colour = rounded(pixel);
    }
}

pub fn png(bytes: &[u8], legend: &Legend) -> Result<Sketch, Fault> {
    let damaged = Fault::damaged("a PNG picture");
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info().map_err(&damaged)?.size();
    let mut pixels = blank(width, height)?;
    let mut reader = decoder.read_info().map_err(&damaged)?;
    let each = reader.output_color_type().0.samples();
    if reader.info().interlaced {
        let mut samples = vec![0; reader.output_buffer_size().ok_or(Fault::PictureTooLarge)?];
        reader.next_frame(&mut samples).map_err(&damaged)?;
        fill(pixels.cells_mut(), &samples, each);
    } else {
        for y in 0..height as i32 {
            let row = reader.next_row().map_err(&damaged)?.ok_or(Fault::Empty)?;
            fill(pixels.row_mut(y), row.data(), each);
        }
    }
    read(&pixels, legend)
}

pub fn gif(bytes: &[u8], legend: &Legend) -> Result<Sketch, Fault> {
    let damaged = Fault::damaged("a GIF picture");
    let mut reader = gif::DecodeOptions::new()
        .read_info(bytes)
        .map_err(&damaged)?;
    let frame = reader
        .next_frame_info()
        .map_err(&damaged)?
        .ok_or(Fault::Empty)?;
    let (mut pixels, clear) = (
        blank(frame.width.into(), frame.height.into())?,
        frame.transparent,
    );
    let mut colours = [rounded(&[u8::MAX]); 256];
    let palette = reader.palette().map_err(&damaged)?.chunks_exact(3);
    for (index, pixel) in (0..=u8::MAX)
        .zip(palette)
        .filter(|&(index, _)| Some(index) != clear)
    {
        colours[usize::from(index)] = rounded(pixel);
    }
    reader
        .read_into_buffer(pixels.cells_mut())
        .map_err(&damaged)?;
    for pixel in pixels.cells_mut() {
        *pixel = colours[usize::from(*pixel)];
    }
    read(&pixels, legend)
}

/// The square that each rounded colour is read as, and the percentage of pixels that are not blends.
fn squares(pixels: &Pixels) -> Result<([char; COLOURS], usize), Fault> {
    let mut counts = [0; COLOURS];
    for &colour in pixels.cells() {
        counts[usize::from(colour)] += 1;
    }
    let steps = usize::from(STEPS);
    let rgb = |colour: usize| {
        [
            colour / steps / steps,
            colour / steps % steps,
            colour % steps,
        ]
        .map(|step| step as i32)
    };
    let light = |colour| {
        rgb(colour)
            .into_iter()
            .zip([3, 6, 1])
            .map(|(step, weight)| step * weight)
            .sum::<i32>()
    };
    let apart = |a, b| {
        rgb(a)
            .into_iter()
            .zip(rgb(b))
            .map(|(a, b)| (a - b).abs())
            .sum::<i32>()
    };

    let mut commonest = Vec::from_iter((0..COLOURS).filter(|&colour| counts[colour] > 0));
    commonest.sort_by_key(|&colour| Reverse(counts[colour]));
    let first = commonest[0];
    let stands_out = |colour: &usize| (light(*colour) - light(first)).abs() >= 20;
    let second = commonest
        .into_iter()
        .find(stands_out)
        .ok_or(Fault::NotAMaze)?;
    let (dark, pale) = if light(first) < light(second) {
        (first, second)
    } else {
        (second, first)
    };
    let is_main = |colour| apart(colour, dark).min(apart(colour, pale)) <= 1;
    let squares = std::array::from_fn(|colour| {
        let [red, green, blue] = rgb(colour);
        let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
        // A blend of the two lies on the way from one to the other.
        let is_blend = apart(dark, colour) + apart(colour, pale) == apart(dark, pale);
        let tint = |colour| {
            rgb(colour).into_iter().max().unwrap_or(0) - rgb(colour).into_iter().min().unwrap_or(0)
        };
        match () {
            () if is_main(colour)
                || most - least < 2
                || is_blend && most - least <= tint(dark).max(tint(pale)) =>
            {
                if 2 * light(colour) < light(dark) + light(pale) {
                    BLACK
                } else {
                    WHITE
                }
            }
            () if green == most => GREEN,
            () if red == most => RED,
            () => BLUE,
        }
    });
    let is_plain = |&colour: &usize| is_main(colour) || ![BLACK, WHITE].contains(&squares[colour]);
    let plain: usize = (0..COLOURS)
        .filter(is_plain)
        .map(|colour| counts[colour])
        .sum();
    Ok((squares, 100 * plain / pixels.cells().len()))
}

fn read(pixels: &Pixels, legend: &Legend) -> Result<Sketch, Fault> {
    let (squares, plain) = squares(pixels)?;
    let is_inverse =
        legend.get(WHITE) == Some(Meaning::Wall) || legend.get(BLACK) == Some(Meaning::Floor);
    let inked = squares.map(|square| square == if is_inverse { WHITE } else { BLACK });
    let is_ink = |colour: &u8| inked[usize::from(*colour)];
    let frame = without_margin(pixels, is_ink);
    let bands = bands(pixels, frame, is_ink).map(evened);
    let has_thin_walls = |bands: &[Vec<usize>; 2]| bands.iter().all(|bands| has_thin_walls(bands));
    let unit = match pitch(bands.iter().flatten().copied()) {
        _ if has_thin_walls(&bands) => None,
        // A picture that was scaled by a fraction has bands of nearly one width.
        1 => {
            let thinnest = bands.iter().flatten().copied().min().unwrap_or(1);
            let thin = bands
                .iter()
                .flatten()
                .filter(|&&band| thinnest > 1 && band <= thinnest + 1);
            Some(((thin.clone().sum::<usize>() * 16).checked_div(thin.count())).unwrap_or(16))
        }
        exact => Some(exact * 16),
    };
    if plain
        < if unit == Some(16) {
            PLAIN_PIXELS
        } else {
            PLAIN
        }
    {
        return Err(Fault::NotAMaze);
    }
    let xs = middles(frame.x, &bands[0], unit)?;
    let ys = middles(frame.y, &bands[1], unit)?;
    let row = |&y: &i32| {
        let pixels = pixels.row(y);
        Cow::from_iter(xs.iter().map(|&x| squares[usize::from(pixels[x as usize])]))
    };
    let mut rows = Rows::new(ys.iter().map(row).collect(), Origin::TILES, legend);
    if is_inverse {
        rows.legend.suppose([WHITE], Meaning::Wall);
        rows.legend.suppose([BLACK], Meaning::Floor);
    }
    // Thin white lines inside a black margin are likelier to be walls than ways.
    let inner = bands.map(|bands| bands.get(1..bands.len() - 1).unwrap_or_default().to_vec());
    if legend.is_empty() && has_thin_walls(&inner) {
        rows.doubt = Some("the walls could be black or white".to_owned());
    }
    rows.remarks
        .push(format!("read a picture of {}x{} tiles", xs.len(), ys.len()));
    rows.read_maze()
}

/// The block that holds all the ink, if a wall runs round most of it. Otherwise the blank is floor.
fn without_margin(pixels: &Pixels, is_ink: impl Fn(&u8) -> bool + Copy) -> Rect {
    let runs = (0..).zip(pixels.rows()).filter_map(|(y, row)| {
        let ends = [row.iter().position(is_ink)?, row.iter().rposition(is_ink)?];
        let [first, last] = ends.map(|x| Pos::new(x as i32, y));
        Some(Rect::spanning(first, last))
    });
    let is_walled = |block: &Rect| {
        let ring =
            super::text::outline(block.size()).map(|pos| pixels[pos.offset(block.x, block.y)]);
        let ring = Vec::from_iter(ring);
        3 * ring.iter().filter(|colour| is_ink(colour)).count() >= 2 * ring.len()
    };
    runs.reduce(Rect::union)
        .filter(is_walled)
        .unwrap_or(pixels.size().rect())
}

/// The widths of the runs of like columns, and the heights of the runs of like rows.
fn bands(pixels: &Pixels, frame: Rect, is_ink: impl Fn(&u8) -> bool) -> [Vec<usize>; 2] {
    let columns: Range<usize> = frame.x as usize..(frame.x + frame.width) as usize;
    let mut starts = [frame.width, frame.height].map(|side| vec![false; side as usize]);
    let mut above = Vec::new();
    for (y, row) in pixels
        .rows()
        .skip(frame.y as usize)
        .take(frame.height as usize)
        .enumerate()
    {
        let ink = Vec::from_iter(row[columns.clone()].iter().map(&is_ink));
        if ink != above {
            for (start, pair) in starts[0][1..].iter_mut().zip(ink.windows(2)) {
                *start |= pair[0] != pair[1];
            }
            (starts[1][y], above) = (true, ink);
        }
    }
    starts.map(|starts| {
        starts
            .chunk_by(|_, &starts| !starts)
            .map(<[bool]>::len)
            .collect()
    })
}

/// A wall that only ever continues its neighbour makes no band of its own. If the bands keep to
/// a grid of walls and cells, this gives them all.
fn evened(bands: Vec<usize>) -> Vec<usize> {
    let wall = bands[0];
    let Some(&cell) = bands.iter().filter(|&&band| band > wall).min() else {
        return bands;
    };
    let (mut end, period) = (0, wall + cell);
    let fits = bands.iter().all(|band| {
        end += band;
        [0, wall].contains(&(end % period))
    });
    if !fits || end % period != wall {
        return bands;
    }
    [wall, cell]
        .into_iter()
        .cycle()
        .take(end / period * 2 + 1)
        .collect()
}

/// Whether the bands go wall, cell, wall, and the cells are no small multiple of the walls.
fn has_thin_walls(bands: &[usize]) -> bool {
    let [_, inner @ .., _] = bands else {
        return false;
    };
    let wall = inner.iter().skip(1).step_by(2).max();
    let cell = inner.iter().step_by(2).min();
    wall.zip(cell).is_some_and(|(&wall, &cell)| {
        let is_multiple = cell.is_multiple_of(wall) && cell / wall <= WIDEST_IN_WALLS;
        inner.len() % 2 == 1 && cell > wall + 1 && !is_multiple
    })
}

/// The middle pixel of each tile. A tile is `unit` sixteenths of a pixel, or else a whole band.
fn middles(mut from: i32, bands: &[usize], unit: Option<usize>) -> Result<Vec<i32>, Fault> {
    let mut middles = Vec::new();
    for &band in bands {
        let tiles = unit.map_or(1, |unit| ((16 * band + unit / 2) / unit).max(1));
        middles.extend((0..tiles).map(|tile| from + ((2 * tile + 1) * band / (2 * tiles)) as i32));
        from += band as i32;
    }
    if middles.len() > Size::MAX_SIDE as usize {
        return Err(Fault::TooLarge);
    }
    Ok(middles)
}
