//! A level as pixels. Only a band of the image is in memory at a time.

use std::io::{self, Write};

use png::{ColorType, DeflateCompression, Encoder, Filter, PixelDimensions, Unit};

use super::{
    Floor, Format, Style,
    draw::{art, indexed::Indexer},
    print::{
        caption,
        marks::{Drawing, PAPER},
        numbers,
        plan::{Plan, WALL_WIDTH, is_fine},
        raster::Band,
        route::Route,
    },
};
use crate::{
    art::{Glaze, Pose, Sprite, TILE},
    dungeon::{Dir, Pos, Rect},
};

pub const POT: Sprite = Sprite::Pot {
    glaze: Glaze::Clay,
    facing: Dir::South,
    pose: Pose::Idle,
};

/// The keyword of the PNG text chunk that holds the share code.
const CODE_KEYWORD: &str = "Darkways code";
/// Below this many pixels a tile, writing would be a smudge, and is left out.
const SMALLEST_LEGIBLE_SCALE: u32 = 10;
/// Below this, so would hatching, even on a small map.
const SMALLEST_HATCHED_SCALE: u32 = 5;
/// Higher levels take several times as long and save little.
pub const COMPRESSION: DeflateCompression = DeflateCompression::Level(2);
/// A band of the print style is about this many pixels high.
const BAND_HEIGHT: u32 = 200;
const INCHES_TO_THE_METRE: f32 = 39.370_08;

/// Writes the map as a PNG, which prints at one inch a square.
pub fn write(out: impl Write, floor: &Floor) -> io::Result<()> {
    let (style, size, scale) = (floor.options.style, floor.level.size(), floor.scale);
    let mut encoder = Encoder::new(out, size.width as u32 * scale, size.height as u32 * scale);
    let mut indexer = (style == Style::Art && floor.level.place.is_none()).then(Indexer::new);
    match &indexer {
        Some(indexer) => {
            encoder.set_color(ColorType::Indexed);
            encoder.set_palette(indexer.palette());
        }
        None if style == Style::Art => encoder.set_color(ColorType::Rgb),
        None => encoder.set_color(ColorType::Grayscale),
    }
    let to_the_metre = (scale as f32 * INCHES_TO_THE_METRE).round() as u32;
    encoder.set_pixel_dims(Some(PixelDimensions {
        xppu: to_the_metre,
        yppu: to_the_metre,
        unit: Unit::Meter,
    }));
    encoder.set_deflate_compression(COMPRESSION);
    // Tiles repeat exactly, which other filters would hide from the compressor.
    let repeats_lines = style == Style::Art && scale >= 2 * TILE;
    encoder.set_filter(if repeats_lines {
        Filter::Up
    } else {
        Filter::NoFilter
    });
    if let Some(code) = floor.code() {
        encoder.add_text_chunk(CODE_KEYWORD.to_owned(), code)?;
    }
    let mut file = encoder.write_header()?;
    let mut pixels = file.stream_writer_with_size(1 << 16)?;
    match style {
        Style::Print => print_lines(floor, |greys| pixels.write_all(greys)),
        Style::Art => art_lines(floor, indexer.as_mut(), |line| pixels.write_all(line)),
    }?;
    pixels.finish()?;
    Ok(file.finish()?)
}

/// A tabletop shows its image to the players, so that has no writing.
fn has_writing(floor: &Floor) -> bool {
    floor.scale >= SMALLEST_LEGIBLE_SCALE && floor.format == Format::Png
}

fn room_numbers(floor: &Floor) -> Vec<(u32, Pos)> {
    match has_writing(floor) {
        true => numbers::place(floor),
        false => Vec::new(),
    }
}

fn print_lines(floor: &Floor, mut take: impl FnMut(&[u8]) -> io::Result<()>) -> io::Result<()> {
    let (size, scale) = (floor.level.size(), floor.scale);
    // Whole pixels keep a straight wall crisp.
    let wall_pixels = (WALL_WIDTH * scale as f32).round().max(1.0);
    let plan = Plan::new(floor, wall_pixels / scale as f32);
    let (numbers, caption) = (
        room_numbers(floor),
        has_writing(floor).then(|| caption::draw(floor)),
    );
    let (width, rows) = (size.width as u32 * scale, BAND_HEIGHT.div_ceil(scale));
    let mut band = Band::new(width, rows * scale, scale, is_fine(floor));
    let smallest_hatched = match is_fine(floor) {
        true => SMALLEST_HATCHED_SCALE,
        false => SMALLEST_LEGIBLE_SCALE,
    };
    let mut greys = vec![0; width as usize];
    for top in (0..size.height).step_by(rows as usize) {
        let window = Rect::new(0, top, size.width, rows as i32).overlap(size.rect());
        let mut drawing = plan.draw_with(window, scale >= smallest_hatched);
        numbers::draw(&mut drawing, &numbers, window, numbers::PLATE);
        band.begin(top as u32 * scale, Some(PAPER));
        band.draw(&drawing);
        if top == 0 || window.bottom() == size.height - 1 {
            caption.iter().for_each(|caption| band.draw(caption));
        }
        let lines = band.pixels().chunks(width as usize);
        for line in lines.take(window.height as usize * scale as usize) {
            for (grey, &pixel) in greys.iter_mut().zip(line) {
                *grey = u32::from_le_bytes(pixel) as u8;
            }
            take(&greys)?;
        }
    }
    Ok(())
}

fn art_lines(
    floor: &Floor,
    mut indexer: Option<&mut Indexer>,
    mut take: impl FnMut(&[u8]) -> io::Result<()>,
) -> io::Result<()> {
    let (level, scale) = (&*floor.level, floor.scale as usize);
    // Pot marks the start in a picture, but not on a map for the table.
    let is_for_table =
        floor.format == Format::Uvtt || (floor.options.players && level.place.is_some());
    let pot = (!is_for_table).then_some((level.start, POT));
    let sprites = Vec::from_iter(
        pot.into_iter()
            .chain(floor.goal().map(|at| (at, Sprite::Flame))),
    );
    let (mut painter, numbers) = (art::Painter::new(level, scale), room_numbers(floor));
    let width = level.size().width as usize * scale;
    let (mut rgb, mut band) = (vec![0; width * scale * 3], None);
    let keys = level.locks.iter().map(|lock| lock.key_at);
    let spared = Vec::from_iter(keys.chain([level.start, level.flame]));
    let (route, mut indices) = (Route::new(&floor.route), Vec::new());
    for y in 0..level.size().height {
        painter.paint_row(level, y, &sprites, &mut rgb);
        let (row, mut drawing) = (Rect::new(0, y, level.size().width, 1), Drawing::default());
        route.draw(&mut drawing, row.grown(1), &spared);
        numbers::draw(&mut drawing, &numbers, row, numbers::PLATE_ON_ART);
        if !drawing.marks.is_empty() {
            let side = floor.scale;
            let band = band.get_or_insert_with(|| Band::new(width as u32, side, side, true));
            band.begin(y as u32 * side, None);
            band.draw(&drawing);
            band.lay_over(&mut rgb, None);
        }
        let mut last: &[u8] = &[];
        for line in rgb.chunks(width * 3) {
            let Some(indexer) = &mut indexer else {
                take(line)?;
                continue;
            };
            // Enlarged art repeats most of its lines.
            if line != std::mem::replace(&mut last, line) {
                indexer.index(line).clone_into(&mut indices);
            }
            take(&indices)?;
        }
    }
    Ok(())
}
