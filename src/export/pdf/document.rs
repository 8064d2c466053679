//! Pages of marks into a PDF.

use std::{collections::HashMap, io};

use krilla::{
    color::luma,
    destination::XyzDestination,
    geom::{self, PathBuilder, Transform},
    graphic::Graphic,
    metadata::Metadata,
    outline::{Outline, OutlineNode},
    page::PageSettings,
    paint::{Fill, FillRule, LineCap, LineJoin, Stroke},
    surface::Surface,
    text::{Font, TextDirection},
};
use tiny_skia::{Path, PathSegment};

use super::page::{Inset, Page};
use crate::export::print::{
    font::Face,
    marks::{
        Drawing, Ends, GRID, GRID_WIDTH, INK, MITRE_LIMIT, Mark, Pen, Point, Shade, Shape, corner,
        path_of, rectangle,
    },
    symbols::Stamp,
};

pub struct Document {
    pdf: krilla::Document,
    pages: usize,
    bookmarks: Option<Outline>,
    kit: Kit,
}

/// What the file holds once, however often it is drawn.
struct Kit {
    fonts: [Font; 3],
    stamps: HashMap<Stamp, Graphic>,
}

impl Document {
    pub fn new() -> Self {
        let font = |face: Face| Font::new(face.file().into(), 0).expect("the fonts are sound");
        Self {
            pdf: krilla::Document::new(),
            pages: 0,
            bookmarks: None,
            kit: Kit {
                fonts: Face::ALL.map(font),
                stamps: HashMap::new(),
            },
        }
    }

    /// Names the next page in the table of contents.
    pub fn bookmark(&mut self, name: Option<String>) {
        if let Some(name) = name {
            let top = XyzDestination::new(self.pages, point([0.0; 2]));
            let bookmarks = self.bookmarks.get_or_insert_with(Outline::new);
            bookmarks.push_child(OutlineNode::new(name, top));
        }
    }

    pub fn add(&mut self, page: Page) {
        let settings = PageSettings::from_wh(page.size[0], page.size[1]);
        let mut sheet = self
            .pdf
            .start_page_with(settings.expect("paper has a size"));
        let surface = &mut sheet.surface();
        if let Some(Inset {
            drawing,
            view,
            frame,
        }) = page.map
        {
            let [from, to] = frame.unwrap_or([[0.0; 2], page.size]);
            let frame = path_of([rectangle(from, to)], Ends::Joined).finish();
            let frame = frame
                .as_ref()
                .and_then(converted)
                .expect("a frame has corners");
            surface.push_clip_path(&frame, &FillRule::NonZero);
            surface.push_transform(&placed(view.origin, view.square));
            self.kit.draw(surface, drawing);
            surface.pop();
            surface.pop();
        }
        self.kit.draw(surface, page.drawing);
        self.pages += 1;
    }

    pub fn finish(mut self, title: Option<String>, code: Option<String>) -> io::Result<Vec<u8>> {
        let metadata = Metadata::new()
            .creator("Darkways".to_owned())
            .title(title.unwrap_or_default())
            .keywords(Vec::from_iter(code));
        self.pdf.set_metadata(metadata);
        if let Some(bookmarks) = self.bookmarks {
            self.pdf.set_outline(bookmarks);
        }
        let failure = |error| io::Error::other(format!("the PDF could not be made: {error:?}"));
        self.pdf.finish().map_err(failure)
    }
}

impl Kit {
    fn draw(&mut self, surface: &mut Surface, drawing: Drawing) {
        for mark in drawing.marks {
            match mark {
                Mark::Shape(shape) => paint(surface, &shape),
                Mark::Grid(lines) => {
                    let path = path_of(lines.iter().map(|line| line.map(corner)), Ends::Open);
                    let grid = Shape::new(path, None, Some(Pen::sharp(GRID, GRID_WIDTH)));
                    grid.iter().for_each(|grid| paint(surface, grid));
                }
                Mark::Stamp { stamp, at, size } => {
                    let graphic = self.stamps.entry(stamp).or_insert_with(|| {
                        let mut stream = surface.stream_builder();
                        let mut inside = stream.surface();
                        stamp.shapes().iter().for_each(|it| paint(&mut inside, it));
                        inside.finish();
                        Graphic::new(stream.finish(), false)
                    });
                    surface.push_transform(&placed(at, size));
                    surface.draw_graphic(graphic.clone());
                    surface.pop();
                }
                Mark::Text(line) => {
                    surface.set_fill(Some(fill(INK)));
                    surface.set_stroke(None);
                    let (at, font) = (point(line.at), self.fonts[line.face as usize].clone());
                    surface.draw_text(at, font, line.size, &line.text, false, TextDirection::Auto);
                }
            }
        }
    }
}

fn paint(surface: &mut Surface, shape: &Shape) {
    surface.set_fill(shape.fill.map(fill));
    surface.set_stroke(shape.pen.map(|pen| Stroke {
        paint: luma::Color::new(pen.shade).into(),
        width: pen.width,
        miter_limit: MITRE_LIMIT,
        line_cap: if pen.is_sharp {
            LineCap::Butt
        } else {
            LineCap::Round
        },
        line_join: if pen.is_sharp {
            LineJoin::Miter
        } else {
            LineJoin::Round
        },
        ..Stroke::default()
    }));
    if let Some(path) = converted(&shape.path) {
        surface.draw_path(&path);
    }
}

/// To a thousandth, since further digits would only fill the file.
fn converted(path: &Path) -> Option<geom::Path> {
    let short = |at: f32| (at * 1000.0).round() / 1000.0;
    let mut builder = PathBuilder::new();
    for segment in path.segments() {
        match segment {
            PathSegment::MoveTo(to) => builder.move_to(short(to.x), short(to.y)),
            PathSegment::LineTo(to) => builder.line_to(short(to.x), short(to.y)),
            PathSegment::QuadTo(bend, to) => builder.quad_to(bend.x, bend.y, to.x, to.y),
            PathSegment::CubicTo(a, b, to) => builder.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            PathSegment::Close => builder.close(),
        }
    }
    builder.finish()
}

fn fill(shade: Shade) -> Fill {
    Fill {
        paint: luma::Color::new(shade).into(),
        ..Fill::default()
    }
}

fn placed([x, y]: Point, zoom: f32) -> Transform {
    Transform::from_row(zoom, 0.0, 0.0, zoom, x, y)
}

fn point([x, y]: Point) -> geom::Point {
    geom::Point::from_xy(x, y)
}
