//! The print style as SVG. One unit is a hundredth of a tile.

use std::{
    hash::Hash,
    io::{self, Write},
};

use quick_xml::escape::escape;
use rustc_hash::FxHashMap;
use tiny_skia::{Path, PathSegment};

use super::{
    floor::Floor,
    print::{
        caption,
        font::Face,
        marks::{Drawing, GRID, GRID_WIDTH, MITRE_LIMIT, Mark, Shade, Shape, Text},
        numbers,
        plan::{Plan, WALL_WIDTH},
        symbols::Stamp,
    },
};
use crate::dungeon::Pos;

const UNITS: f32 = 100.0;
/// A browser would otherwise print it at its size in pixels, and cut off the rest.
const FIT_THE_PAGE: &str = "@media print{svg:root{width:100%;height:100%}}";
/// A path of more points than this is written once, however often it is drawn.
const LONG_PATH: usize = 64;
/// Glyphs are kept at this size.
const EM: f32 = 1000.0;

pub fn write(out: &mut impl Write, floor: &Floor) -> io::Result<()> {
    let (size, whole) = (floor.level.size(), floor.level.size().rect());
    let [across, down] = [size.width, size.height].map(|side| side as u32 * floor.scale);
    let [width, height] = [size.width, size.height].map(|side| side * UNITS as i32);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{across}" height="{down}" viewBox="0 0 {width} {height}" stroke-linecap="round" stroke-linejoin="round" stroke-miterlimit="{MITRE_LIMIT}" font-family="Vollkorn, Georgia, serif">"#
    )?;
    if let Some(title) = floor.code().or(floor.heading()) {
        writeln!(out, "<title>{}</title>", escape(&title))?;
    }
    let turn = if width > height {
        "@page{size:landscape}"
    } else {
        ""
    };
    writeln!(out, "<style>{FIT_THE_PAGE}{turn}</style>")?;
    writeln!(
        out,
        r##"<rect width="{width}" height="{height}" fill="#ffffff"/>"##
    )?;

    let mut room_numbers = Drawing::default();
    numbers::draw(
        &mut room_numbers,
        &numbers::place(floor),
        whole,
        numbers::PLATE,
    );
    let layers = [
        ("map", Plan::new(floor, WALL_WIDTH).draw(whole)),
        ("room-numbers", room_numbers),
        ("caption", caption::draw(floor)),
    ];
    let mut svg = Svg {
        out,
        stamps: Register::default(),
        glyphs: Register::default(),
        long_paths: Vec::new(),
        element: Vec::new(),
    };
    for (id, drawing) in layers {
        writeln!(svg.out, r#"<g id="{id}">"#)?;
        drawing
            .marks
            .into_iter()
            .try_for_each(|mark| svg.mark(mark))?;
        writeln!(svg.out, "</g>")?;
    }
    svg.definitions()?;
    writeln!(out, "</svg>")
}

/// Numbers things in the order in which they are first used.
struct Register<T>(FxHashMap<T, usize>);

impl<T> Default for Register<T> {
    fn default() -> Self {
        Self(FxHashMap::default())
    }
}

impl<T: Copy + Eq + Hash> Register<T> {
    fn number(&mut self, thing: T) -> usize {
        let next = self.0.len();
        *self.0.entry(thing).or_insert(next)
    }

    fn in_order(&self) -> Vec<(usize, T)> {
        let mut things = Vec::from_iter(self.0.iter().map(|(&thing, &number)| (number, thing)));
        things.sort_unstable_by_key(|&(number, _)| number);
        things
    }
}

struct Svg<'a, W> {
    out: &'a mut W,
    stamps: Register<Stamp>,
    glyphs: Register<(Face, char)>,
    long_paths: Vec<Path>,
    /// Room to spell a short element in.
    element: Vec<u8>,
}

impl<W: Write> Svg<'_, W> {
    fn mark(&mut self, mark: Mark) -> io::Result<()> {
        match mark {
            Mark::Shape(shape) => self.shape(shape),
            Mark::Stamp { stamp, at, size } => {
                let (id, [x, y]) = (self.stamps.number(stamp), at.map(units));
                if size == 1.0 {
                    return self.reuse(b's', id, [x, y]);
                }
                let place = format_args!("translate({x} {y}) scale({size})");
                writeln!(
                    self.out,
                    r##"<use xlink:href="#s{id}" transform="{place}"/>"##
                )
            }
            Mark::Grid(lines) => self.grid(&lines),
            Mark::Text(text) => self.text(&text),
        }
    }

    /// Draws a stamp or a glyph, which is most of the elements.
    fn reuse(&mut self, kind: u8, id: usize, [x, y]: [i32; 2]) -> io::Result<()> {
        let element = &mut self.element;
        element.clear();
        element.extend(br##"<use xlink:href="#"##);
        push_number(element, kind, id as i32);
        element.extend(br#"" x="#);
        push_number(element, b'"', x);
        element.extend(br#"" y="#);
        push_number(element, b'"', y);
        element.extend(b"\"/>\n");
        self.out.write_all(element)
    }

    /// In whole tiles, which is shorter.
    fn grid(&mut self, lines: &[[Pos; 2]]) -> io::Result<()> {
        let (mut data, mut here) = (Vec::new(), Pos::default());
        for &[from, to] in lines {
            push_number(&mut data, b'm', from.x - here.x);
            push_number(&mut data, b' ', from.y - here.y);
            push_number(
                &mut data,
                if from.y == to.y { b'h' } else { b'v' },
                from.manhattan(to),
            );
            here = to;
        }
        let shade = grey(GRID);
        write!(
            self.out,
            r#"<path id="grid" transform="scale({UNITS})" fill="none" stroke="{shade}" stroke-width="{GRID_WIDTH}" d=""#
        )?;
        self.out.write_all(&data)?;
        writeln!(self.out, r#""/>"#)
    }

    fn shape(&mut self, shape: Shape) -> io::Result<()> {
        let fill = shape.fill.map_or("none".to_owned(), grey);
        write!(self.out, r#"<g fill="{fill}""#)?;
        if let Some(pen) = shape.pen {
            let (shade, width) = (grey(pen.shade), pen.width * UNITS);
            write!(self.out, r#" stroke="{shade}" stroke-width="{width:.1}""#)?;
            if pen.is_sharp {
                write!(
                    self.out,
                    r#" stroke-linecap="butt" stroke-linejoin="miter""#
                )?;
            }
        }
        if let Some(id) = self.long_paths.iter().position(|path| *path == shape.path) {
            return writeln!(self.out, r##"><use xlink:href="#p{id}"/></g>"##);
        }
        write!(self.out, "><path")?;
        let is_long = shape.path.len() > LONG_PATH;
        if is_long {
            write!(self.out, r#" id="p{}""#, self.long_paths.len())?;
        }
        self.outline(&shape.path, UNITS)?;
        self.long_paths.extend(is_long.then_some(shape.path));
        writeln!(self.out, "</g>")
    }

    /// Ends a path's element with its points, each relative to the last.
    fn outline(&mut self, path: &Path, zoom: f32) -> io::Result<()> {
        let (mut data, mut here, mut first) = (Vec::new(), [0; 2], [0; 2]);
        for segment in path.segments() {
            let (letter, points): (_, &[_]) = match segment {
                PathSegment::MoveTo(to) => (b'm', &[to]),
                PathSegment::LineTo(to) => (b'l', &[to]),
                PathSegment::QuadTo(bend, to) => (b'q', &[bend, to]),
                PathSegment::CubicTo(one, two, to) => (b'c', &[one, two, to]),
                PathSegment::Close => (b'z', &[]),
            };
            let from = here;
            for (nth, point) in points.iter().enumerate() {
                here = [point.x, point.y].map(|at| nearest(at * zoom));
                match (letter, here[0] - from[0], here[1] - from[1]) {
                    (b'l', across, 0) => push_number(&mut data, b'h', across),
                    (b'l', 0, down) => push_number(&mut data, b'v', down),
                    (_, across, down) => {
                        push_number(&mut data, if nth == 0 { letter } else { b' ' }, across);
                        push_number(&mut data, b' ', down);
                    }
                }
            }
            match letter {
                b'm' => first = here,
                b'z' => {
                    data.extend(b"z\n");
                    here = first;
                }
                _ => {}
            }
        }
        self.out.write_all(br#" d=""#)?;
        self.out.write_all(&data)?;
        writeln!(self.out, r#""/>"#)
    }

    /// The letters are outlines, which look the same with no font installed. Unseen text lies over
    /// them to be searched and copied, and shows instead if the font lacks a character.
    fn text(&mut self, text: &Text) -> io::Result<()> {
        let (face, [x, y]) = (text.face, text.at.map(units));
        let (size, is_outlined) = (units(text.size), text.text.chars().all(|it| face.has(it)));
        if is_outlined {
            let zoom = size as f32 / EM;
            write!(
                self.out,
                r#"<g transform="translate({x} {y}) scale({zoom})">"#
            )?;
            let mut along = 0.0;
            for character in text.text.chars() {
                let (id, x) = (self.glyphs.number((face, character)), nearest(along * EM));
                self.reuse(b'g', id, [x, 0])?;
                along += face.advance(character);
            }
            write!(self.out, "</g>")?;
        }
        let unseen = if is_outlined {
            r#" fill-opacity="0""#
        } else {
            ""
        };
        let text = escape(&text.text);
        writeln!(
            self.out,
            r#"<text x="{x}" y="{y}" font-size="{size}"{unseen}>{text}</text>"#
        )
    }

    fn definitions(mut self) -> io::Result<()> {
        writeln!(self.out, "<defs>")?;
        for (id, stamp) in self.stamps.in_order() {
            write!(self.out, r#"<g id="s{id}">"#)?;
            stamp
                .shapes()
                .into_iter()
                .try_for_each(|shape| self.shape(shape))?;
            writeln!(self.out, "</g>")?;
        }
        for (id, (face, character)) in self.glyphs.in_order() {
            match face.outline(character) {
                Some(path) => {
                    write!(self.out, r#"<path id="g{id}""#)?;
                    self.outline(&path, EM)?;
                }
                None => writeln!(self.out, r#"<g id="g{id}"/>"#)?,
            }
        }
        writeln!(self.out, "</defs>")
    }
}

fn units(tiles: f32) -> i32 {
    nearest(tiles * UNITS)
}

fn nearest(number: f32) -> i32 {
    (number + 0.5f32.copysign(number)) as i32
}

/// A huge map has millions of numbers, and `write!` would take most of the time.
#[inline]
fn push_number(data: &mut Vec<u8>, before: u8, number: i32) {
    fn push_digits(data: &mut Vec<u8>, number: u32) {
        if number >= 10 {
            push_digits(data, number / 10);
        }
        data.push(b'0' + (number % 10) as u8);
    }
    data.push(before);
    if number < 0 {
        data.push(b'-');
    }
    let digit = |number: u32| b'0' + (number % 10) as u8;
    match number.unsigned_abs() {
        size @ ..10 => data.push(digit(size)),
        size @ 10..100 => data.extend([digit(size / 10), digit(size)]),
        size @ 100..1000 => data.extend([digit(size / 100), digit(size / 10), digit(size)]),
        size => push_digits(data, size),
    }
}

fn grey(shade: Shade) -> String {
    format!("#{shade:02x}{shade:02x}{shade:02x}")
}
