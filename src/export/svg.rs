//! The print style as SVG. One unit is one tile.
//!
//! The only text in it is numbers and a share code, so nothing needs escaping.

use std::io::{self, Write};

use super::{
    Export,
    draw::{
        figure::{Figure, INK, PAPER, Shade},
        hatch::{self, PERIOD, REACHES},
        lettering::Writing,
        notes::{self, Caption},
        pens,
        symbols::Symbol,
    },
    outline,
};
use crate::dungeon::{Grid, Pos, Size, Tile};

/// A digit's height as a share of the font size, in common fonts.
const DIGIT_SHARE: f32 = 0.72;
/// Text is set at this many times its size and scaled down, since viewers round tiny fonts badly.
const TEXT_ZOOM: f32 = 100.0;

pub fn write(out: &mut impl Write, export: &Export) -> io::Result<()> {
    let Size { width, height } = export.level.size();
    let (pixels_across, pixels_down) = export.pixels();
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{pixels_across}" height="{pixels_down}" viewBox="0 0 {width} {height}" fill="none" stroke-linecap="round" stroke-linejoin="round">"#
    )?;
    if let Some(recipe) = export.recipe {
        writeln!(out, "<title>{recipe}</title>")?;
    }
    definitions(out, &export.level.tiles)?;
    let paper = grey(PAPER);
    writeln!(
        out,
        r#"<rect width="{width}" height="{height}" fill="{paper}"/>"#
    )?;
    walls(out)?;
    floor(out, &export.level.tiles)?;
    annotations(out, export)?;
    writeln!(out, "</svg>")
}

fn definitions(out: &mut impl Write, tiles: &Grid<Tile>) -> io::Result<()> {
    write!(out, "<defs>\n<path id=\"walls\" d=\"")?;
    for corners in outline::walls(tiles) {
        write!(out, "M{} {}", corners[0].x, corners[0].y)?;
        for ends in corners.windows(2) {
            match (ends[1].x - ends[0].x, ends[1].y - ends[0].y) {
                (0, down) => write!(out, "v{down}")?,
                (across, _) => write!(out, "h{across}")?,
            }
        }
        writeln!(out, "z")?;
    }
    writeln!(out, "\"/>")?;
    writeln!(
        out,
        r##"<clipPath id="floor"><use xlink:href="#walls"/></clipPath>"##
    )?;
    for layer in 0..REACHES.len() {
        pattern(out, &format!("hatch{layer}"), hatch::strokes(layer))?;
    }
    pattern(out, "grit", pens::grit())?;
    for symbol in Symbol::ALL {
        writeln!(out, r#"<g id="{}">"#, id(symbol))?;
        figures(out, symbol.figures())?;
        writeln!(out, "</g>")?;
    }
    writeln!(out, "</defs>")
}

/// Wide strokes along the outline. The floor then hides their inner halves.
fn walls(out: &mut impl Write) -> io::Result<()> {
    let hatching = (0..).zip(REACHES);
    let hatching = hatching.map(|(layer, reach)| (format!("url(#hatch{layer})"), reach));
    for (paint, reach) in hatching.chain([(grey(INK), pens::WALL_WIDTH)]) {
        let width = 2.0 * reach;
        writeln!(
            out,
            r##"<use xlink:href="#walls" stroke="{paint}" stroke-width="{width}"/>"##
        )?;
    }
    Ok(())
}

fn floor(out: &mut impl Write, tiles: &Grid<Tile>) -> io::Result<()> {
    let Size { width, height } = tiles.size();
    let (paper, shadow, grid) = (grey(PAPER), grey(pens::SHADOW), grey(pens::GRID));
    let (shift, grid_width) = (pens::SHADOW_WIDTH, pens::GRID_WIDTH);
    // The shadow is what shows of the floor when a copy of it is laid a little to the south-east.
    writeln!(
        out,
        r##"<use xlink:href="#walls" fill="{shadow}"/>
<g clip-path="url(#floor)">
<use xlink:href="#walls" x="{shift}" y="{shift}" fill="{paper}"/>"##
    )?;
    write!(out, r#"<path fill="url(#grit)" d=""#)?;
    for (y, row) in tiles.rows().enumerate() {
        let mut x = 0;
        for run in row.chunk_by(|a, b| a == b) {
            if run[0] == Tile::Cave {
                write!(out, "M{x} {y}h{}v1H{x}z", run.len())?;
            }
            x += run.len();
        }
    }
    write!(
        out,
        "\"/>\n<path stroke=\"{grid}\" stroke-width=\"{grid_width}\" d=\""
    )?;
    (1..width).try_for_each(|x| write!(out, "M{x} 0V{height}"))?;
    (1..height).try_for_each(|y| write!(out, "M0 {y}H{width}"))?;
    writeln!(out, "\"/>\n</g>")
}

fn annotations(out: &mut impl Write, export: &Export) -> io::Result<()> {
    for y in 0..export.level.size().height {
        for (Pos { x, y }, symbol) in notes::symbols_in_row(export, y) {
            let id = id(symbol);
            writeln!(out, r##"<use xlink:href="#{id}" x="{x}" y="{y}"/>"##)?;
        }
    }
    let caption = Caption::of(export);
    figures(out, caption.figures)?;
    let ink = grey(INK);
    let numbers = notes::room_numbers(export);
    let bold = r#"id="room-numbers" font-family="Helvetica, Arial, sans-serif" font-weight="bold""#;
    let halo = format!(r#"stroke="{}" stroke-width="16""#, grey(PAPER));
    let halo = format!(r#"{bold} fill="{ink}" {halo} paint-order="stroke""#);
    writings(out, &halo, &numbers)?;
    let plain = format!(r#"id="caption" font-family="Menlo, Consolas, monospace" fill="{ink}""#);
    writings(out, &plain, &caption.writings)
}

fn writings(out: &mut impl Write, look: &str, writings: &[Writing]) -> io::Result<()> {
    let shrink = 1.0 / TEXT_ZOOM;
    writeln!(
        out,
        r#"<g {look} text-anchor="middle" transform="scale({shrink})">"#
    )?;
    for writing in writings {
        let [x, y] = writing.centre;
        let [x, y, size] = [x, y + writing.height / 2.0, writing.height / DIGIT_SHARE]
            .map(|length| (length * TEXT_ZOOM) as i32);
        let text = &writing.text;
        writeln!(
            out,
            r#"<text x="{x}" y="{y}" font-size="{size}">{text}</text>"#
        )?;
    }
    writeln!(out, "</g>")
}

fn pattern(
    out: &mut impl Write,
    id: &str,
    contents: impl IntoIterator<Item = Figure>,
) -> io::Result<()> {
    writeln!(
        out,
        r#"<pattern id="{id}" width="{PERIOD}" height="{PERIOD}" patternUnits="userSpaceOnUse">"#
    )?;
    figures(out, contents)?;
    writeln!(out, "</pattern>")
}

/// Neighbours in the list that look alike share one element.
fn figures(out: &mut impl Write, figures: impl IntoIterator<Item = Figure>) -> io::Result<()> {
    let figures: Vec<_> = figures.into_iter().collect();
    let look = |figure: &Figure| (figure.pen, figure.width, figure.fill);
    for alike in figures.chunk_by(|a, b| look(a) == look(b)) {
        let (pen, width, fill) = look(&alike[0]);
        let (pen, fill) = (grey(pen), fill.map_or("none".to_owned(), grey));
        write!(
            out,
            r#"<path stroke="{pen}" stroke-width="{width:.3}" fill="{fill}" d=""#
        )?;
        for figure in alike {
            for (nth, [x, y]) in figure.points.iter().enumerate() {
                write!(out, "{}{x:.3} {y:.3}", if nth == 0 { 'M' } else { 'L' })?;
            }
        }
        writeln!(out, "\"/>")?;
    }
    Ok(())
}

fn grey(shade: Shade) -> String {
    format!("#{shade:02x}{shade:02x}{shade:02x}")
}

fn id(symbol: Symbol) -> &'static str {
    match symbol {
        Symbol::DoorAlongX => "door-x",
        Symbol::DoorAlongY => "door-y",
        Symbol::Start => "start",
        Symbol::Flame => "flame",
    }
}
