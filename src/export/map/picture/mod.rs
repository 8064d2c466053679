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
const PLAIN: u64 = 70;
const CRISP: u64 = 99;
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
    let mut reader = gif::Decoder::new(bytes).map_err(&damaged)?;
    let frame = reader.next_frame_info().map_err(&damaged)?;
    let frame = frame.ok_or(Fault::Empty)?;
    let mut pixels = blank(frame.width.into(), frame.height.into())?;
    let (clear, white) = (frame.transparent, rounded(&[u8::MAX]));
    let mut colours = [white; 256];
    fill(&mut colours, reader.palette().map_err(&damaged)?, 3);
    if let Some(clear) = clear {
        colours[usize::from(clear)] = white;
    }
    reader
        .read_into_buffer(pixels.cells_mut())
        .map_err(&damaged)?;
    for pixel in pixels.cells_mut() {
        *pixel = colours[usize::from(*pixel)];
    }
    read(&pixels, legend)
}

/// A rounded colour's steps of red, green and blue.
fn steps(colour: usize) -> [i32; 3] {
    [2, 1, 0].map(|place| colour as i32 / i32::from(STEPS).pow(place) % i32::from(STEPS))
}

fn lightness(colour: usize) -> i32 {
    let [red, green, blue] = steps(colour);
    3 * red + 6 * green + blue
}

fn tint(colour: usize) -> i32 {
    let [red, green, blue] = steps(colour);
    red.max(green).max(blue) - red.min(green).min(blue)
}

fn apart(one: usize, other: usize) -> i32 {
    let parts = steps(one).into_iter().zip(steps(other));
    parts.map(|(one, other)| (one - other).abs()).sum()
}

/// The square that each rounded colour is read as, and whether the picture is free of blends.
fn squares(pixels: &Pixels) -> Result<([char; COLOURS], bool), Fault> {
    let mut counts = [0u64; COLOURS];
    for &colour in pixels.cells() {
        counts[usize::from(colour)] += 1;
    }
    let mut used = Vec::from_iter((0..COLOURS).filter(|&colour| counts[colour] > 0));
    used.sort_by_key(|&colour| Reverse(counts[colour]));
    let first = used[0];
    let stands_out = |&colour: &usize| (lightness(colour) - lightness(first)).abs() >= 20;
    let second = (used.iter().copied().find(stands_out)).ok_or(Fault::NotAMaze)?;
    let is_main = |colour| apart(colour, first).min(apart(colour, second)) <= 1;
    let squares = std::array::from_fn(|colour| {
        // A blend of the two lies on the way from one to the other.
        let is_blend = apart(first, colour) + apart(colour, second) == apart(first, second)
            && tint(colour) <= tint(first).max(tint(second));
        let is_plain = is_main(colour) || is_blend || tint(colour) < 2;
        let is_dark = 2 * lightness(colour) < lightness(first) + lightness(second);
        match steps(colour) {
            _ if is_plain && is_dark => BLACK,
            _ if is_plain => WHITE,
            [red, green, blue] if green >= red.max(blue) => GREEN,
            [red, _, blue] if red >= blue => RED,
            _ => BLUE,
        }
    });
    let percentage = |is_wanted: &dyn Fn(usize) -> bool| {
        let wanted = used.iter().filter(|&&colour| is_wanted(colour));
        100 * wanted.map(|&colour| counts[colour]).sum::<u64>() / pixels.cells().len() as u64
    };
    let is_marker = |colour: usize| ![BLACK, WHITE].contains(&squares[colour]);
    let tints = used.iter().filter(|&&colour| is_marker(colour)).count();
    if percentage(&is_main) < PLAIN || tints > MOST_TINTS {
        return Err(Fault::NotAMaze);
    }
    // Pixel art has many shades of each of its colours.
    let is_flat = |colour| colour == first || colour == second || is_marker(colour);
    Ok((squares, percentage(&is_flat) >= CRISP && tints <= 3))
}

fn read(pixels: &Pixels, legend: &Legend) -> Result<Sketch, Fault> {
    let (squares, is_crisp) = squares(pixels)?;
    let is_inverse =
        legend.get(WHITE) == Some(Meaning::Wall) || legend.get(BLACK) == Some(Meaning::Floor);
    let [wall, floor] = match is_inverse {
        true => [WHITE, BLACK],
        false => [BLACK, WHITE],
    };
    let ink = Ink::new(pixels, squares.map(|square| square == wall));
    let lattice = ink.thin_walls().map_or_else(|| ink.blocks(is_crisp), Ok)?;
    let [xs, ys] = &lattice.middles;
    if xs.len().max(ys.len()) > Size::MAX_SIDE as usize {
        return Err(Fault::TooLarge);
    }
    let square = |across: usize, down: usize| match (across | down) % 2 {
        0 if lattice.has_posts => wall,
        _ => squares[usize::from(pixels[Pos::new(xs[across], ys[down])])],
    };
    let row = |down| Cow::from_iter((0..xs.len()).map(|across| square(across, down)));
    let mut rows = Rows::new((0..ys.len()).map(row).collect(), Origin::TILES, legend);
    if is_inverse {
        rows.legend.suppose([wall], Meaning::Wall);
        rows.legend.suppose([floor], Meaning::Floor);
    }
    // Thin white lines are likelier to be walls than ways.
    let paper = || Ink::new(pixels, squares.map(|square| square == floor));
    if legend.is_empty() && !lattice.has_posts && paper().thin_walls().is_some() {
        rows.doubt = Some("the walls could be black or white".to_owned());
    }
    rows.remark(format_args!(
        "read a picture of {}x{} tiles",
        xs.len(),
        ys.len()
    ));
    let sketch = rows.read_maze()?;

    // Hatching and ruled squares cut the floor into crumbs.
    let floor = BitGrid::walkable(&sketch.tiles);
    match Regions::find(&floor).largest() {
        Some((_, largest)) if 10 * largest >= floor.count(floor.size().rect()) => Ok(sketch),
        _ => Err(Fault::NotAMaze),
    }
}
