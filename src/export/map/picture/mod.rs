//! A picture of a maze, as rows of coloured squares for the one reader.

mod lattice;

use std::{borrow::Cow, cmp::Reverse, io::Cursor};

use lattice::Ink;

use super::{
    Legend, Meaning,
    error::Fault,
    legend::{BLACK, BLUE, GREEN, RED, WHITE},
    sketch::Sketch,
    text::{Origin, Rows},
};
use crate::dungeon::{BitGrid, Grid, Pos, Regions, Size};

pub const MAX_SIDE: u32 = crate::export::MAX_IMAGE_SIDE;
pub const MAX_PIXELS: u32 = 70_000_000;

/// Colours are rounded to this many steps of red, green and blue, so that a pixel takes a byte.
const STEPS: u8 = 6;
const COLOURS: usize = (STEPS as usize).pow(3);
/// The two main colours make at least this percentage of a drawing, and this much if it is crisp.
const PLAIN: usize = 70;
const CRISP: usize = 99;
/// Markers and their soft edges take no more colours than this.
const MOST_TINTS: usize = 16;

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

/// The square that each rounded colour is read as, and whether the picture is free of blends.
fn squares(pixels: &Pixels) -> Result<([char; COLOURS], bool), Fault> {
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
    let is_marker =
        |&colour: &usize| counts[colour] > 0 && ![BLACK, WHITE].contains(&squares[colour]);
    let share = |wanted: &dyn Fn(&usize) -> bool| {
        let count: usize = (0..COLOURS)
            .filter(wanted)
            .map(|colour| counts[colour])
            .sum();
        100 * count / pixels.cells().len()
    };
    if share(&|&colour| is_main(colour)) < PLAIN
        || (0..COLOURS).filter(is_marker).count() > MOST_TINTS
    {
        return Err(Fault::NotAMaze);
    }
    // Pixel art has many shades of each of its colours.
    let is_flat = |&colour: &usize| colour == dark || colour == pale || is_marker(&colour);
    let is_crisp = share(&is_flat) >= CRISP && (0..COLOURS).filter(is_marker).count() <= 3;
    Ok((squares, is_crisp))
}

fn read(pixels: &Pixels, legend: &Legend) -> Result<Sketch, Fault> {
    let (squares, is_crisp) = squares(pixels)?;
    let is_inverse =
        legend.get(WHITE) == Some(Meaning::Wall) || legend.get(BLACK) == Some(Meaning::Floor);
    let [wall, floor] = if is_inverse {
        [WHITE, BLACK]
    } else {
        [BLACK, WHITE]
    };
    let ink = Ink::new(pixels, squares.map(|square| square == wall));
    let lattice = ink.thin_walls().map_or_else(|| ink.blocks(is_crisp), Ok)?;
    let [xs, ys] = &lattice.middles;
    if xs.len().max(ys.len()) > Size::MAX_SIDE as usize {
        return Err(Fault::TooLarge);
    }
    let row = |(down, &y): (usize, &i32)| {
        Cow::from_iter(
            xs.iter()
                .enumerate()
                .map(|(across, &x)| match (across | down) % 2 {
                    0 if lattice.has_posts => wall,
                    _ => squares[usize::from(pixels[Pos::new(x, y)])],
                }),
        )
    };
    let mut rows = Rows::new(
        ys.iter().enumerate().map(row).collect(),
        Origin::TILES,
        legend,
    );
    if is_inverse {
        rows.legend.suppose([wall], Meaning::Wall);
        rows.legend.suppose([floor], Meaning::Floor);
    }
    // Thin white lines are likelier to be walls than ways.
    let paper = || Ink::new(pixels, squares.map(|square| square == floor));
    if legend.is_empty() && !lattice.has_posts && paper().thin_walls().is_some() {
        rows.doubt = Some("the walls could be black or white".to_owned());
    }
    rows.remarks
        .push(format!("read a picture of {}x{} tiles", xs.len(), ys.len()));
    let sketch = rows.read_maze()?;

    // Hatching and ruled squares cut the floor into crumbs.
    let largest = Regions::find(&BitGrid::walkable(&sketch.tiles)).largest();
    let all = sketch
        .tiles
        .cells()
        .iter()
        .filter(|tile| tile.is_walkable())
        .count();
    match largest {
        Some((_, largest)) if 10 * largest as usize >= all => Ok(sketch),
        _ => Err(Fault::NotAMaze),
    }
}
