//! A level as pixels. Only one row of tiles is in memory at a time.

use std::io::{self, Write};

use png::{ColorType, DeflateCompression, Encoder, Filter};

use super::{
    Export, Format, Style,
    draw::{
        art,
        figure::{INK, PAPER},
        indexed::Indexer,
        notes::{self, Caption},
        print,
        raster::Raster,
    },
};
use crate::{
    art::{Glaze, Pose, Sprite, TILE},
    dungeon::{Dir, Level},
};

const POT: Sprite = Sprite::Pot {
    glaze: Glaze::Clay,
    facing: Dir::South,
    pose: Pose::Idle,
};

/// The keyword of the PNG text chunk that holds the share code.
const CODE_KEYWORD: &str = "Darkways code";
/// Below this many pixels a tile, writing would be a smudge, and is left out.
const SMALLEST_LEGIBLE_SCALE: usize = 10;
/// Higher levels take several times as long and save little.
const COMPRESSION: DeflateCompression = DeflateCompression::Level(2);
// Pen widths, as shares of a digit's height.
const NUMBER_WEIGHT: f32 = 0.17;
const HALO_WEIGHT: f32 = 0.42;
const CAPTION_WEIGHT: f32 = 0.125;

/// Paints each row of tiles in turn, and lends it to `take`.
fn each_band(
    export: &Export,
    mut take: impl FnMut(&mut Raster) -> io::Result<()>,
) -> io::Result<()> {
    let (size, scale) = (export.level.size(), export.scale as usize);
    let channels = match export.options.style {
        Style::Art => 3,
        Style::Print => 1,
    };
    let mut band = Raster::new([size.width, 1], scale, channels, PAPER);
    let mut paint: Box<dyn FnMut(&mut Raster)> = match export.options.style {
        Style::Art => {
            let mut painter = art::Painter::new(export.level, scale);
            let flame = export.flame().map(|at| (at, Sprite::Flame));
            let sprites = Vec::from_iter([(export.level.start, POT)].into_iter().chain(flame));
            Box::new(move |band| {
                painter.paint_row(export.level, band.top, &sprites, &mut band.bytes);
            })
        }
        Style::Print => {
            let mut painter = print::Painter::new(scale);
            Box::new(move |band| painter.paint(export, band))
        }
    };
    (0..size.height).try_for_each(|y| {
        band.top = y;
        paint(&mut band);
        take(&mut band)
    })
}

/// Writes the map as a PNG.
pub fn write(out: impl Write, export: &Export) -> io::Result<()> {
    let style = export.options.style;
    let (width, height) = export.pixels();
    let mut encoder = Encoder::new(out, width, height);
    let mut indexer = (style == Style::Art && export.level.place.is_none()).then(Indexer::new);
    match &indexer {
        Some(indexer) => {
            encoder.set_color(ColorType::Indexed);
            encoder.set_palette(indexer.palette());
        }
        None if style == Style::Art => encoder.set_color(ColorType::Rgb),
        None => encoder.set_color(ColorType::Grayscale),
    }
    encoder.set_deflate_compression(COMPRESSION);
    // Tiles repeat exactly, which other filters would hide from the compressor.
    let repeats_lines = style == Style::Art && export.scale >= 2 * TILE;
    encoder.set_filter(if repeats_lines {
        Filter::Up
    } else {
        Filter::NoFilter
    });
    if let Some(recipe) = export.recipe {
        encoder.add_text_chunk(CODE_KEYWORD.to_owned(), recipe.to_string())?;
    }
    let mut file = encoder.write_header()?;
    let mut pixels = file.stream_writer_with_size(1 << 16)?;
    let mut write_on = writer(export);
    each_band(export, |band| {
        write_on(band);
        pixels.write_all(match &mut indexer {
            Some(indexer) => indexer.index(&band.bytes),
            None => &band.bytes,
        })
    })?;
    pixels.finish()?;
    Ok(file.finish()?)
}

/// Draws the room numbers and the caption on each band, when given them from the top down.
fn writer(export: &Export) -> impl FnMut(&mut Raster) {
    let legible = export.scale as usize >= SMALLEST_LEGIBLE_SCALE;
    // A tabletop shows its image to the players.
    let annotated = legible && export.format == Format::Png;
    let numbers = annotated.then(|| notes::room_numbers(export));
    let mut numbers = numbers.into_iter().flatten().peekable();
    let (pen, halo) = match export.options.style {
        Style::Art => (PAPER, INK),
        Style::Print => (INK, PAPER),
    };
    let has_caption = annotated && export.options.style == Style::Print;
    move |band| {
        while let Some(number) = numbers.next_if(|number| number.centre[1] as i32 == band.top) {
            let halo = number.strokes(HALO_WEIGHT, halo);
            band.draw_all(halo.chain(number.strokes(NUMBER_WEIGHT, pen)));
        }
        if has_caption && band.top == export.level.size().height - 1 {
            let caption = Caption::of(export);
            band.draw_all(caption.figures);
            for writing in caption.writings {
                band.draw_all(writing.strokes(CAPTION_WEIGHT, INK));
            }
        }
    }
}

/// Writes the tile sheet as a PNG.
pub fn write_sheet(out: impl Write, level: &Level) -> io::Result<()> {
    let sheet = art::sheet(level);
    let mut encoder = Encoder::new(out, sheet.width, sheet.height);
    encoder.set_color(ColorType::Rgba);
    encoder.set_deflate_compression(COMPRESSION);
    encoder.set_filter(Filter::NoFilter);
    let mut file = encoder.write_header()?;
    file.write_image_data(&sheet.rgba)?;
    Ok(file.finish()?)
}
