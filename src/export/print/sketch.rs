//! The shorthand that symbols are written in, on a square of 32.
//!
//! Strokes are parted by `;`. Each is a look, then `box X,Y X,Y`, `disc X,Y RADIUS`,
//! `rays X,Y FROM,TO COUNT` or points. A line bends toward a point marked `~`.
//!
//! | Look | Is |
//! |---|---|
//! | `solid`, `thin`, `grey`, `faint` | A shape: white with a firm or a thin edge, grey with a thin one, white with a grey one |
//! | `black`, `white`, `wash` | A shape with no edge |
//! | `bar`, `line`, `hair`, `trace`, `chalk` | A line: heavy, firm, thin, grey, or white |

use std::f32::consts::TAU;

use tiny_skia::{PathBuilder, Transform};

use super::marks::{
    Ends, INK, PAPER, Pen, Point, Shade, Shape, between, moved, path_of, rectangle,
};

const SIDE: f32 = 32.0;
const FAINT: Shade = 105;

/// The shapes of a sketch, in a square of 1.
pub fn shapes(sketch: &str) -> Vec<Shape> {
    let strokes = sketch.split(';').filter(|stroke| !stroke.trim().is_empty());
    strokes
        .map(|stroke| shape(stroke).unwrap_or_else(|| panic!("a bad stroke: {stroke}")))
        .collect()
}

fn shape(stroke: &str) -> Option<Shape> {
    let words = Vec::from_iter(stroke.split_whitespace());
    let (fill, pen) = look(words[0])?;
    let ends = fill.map_or(Ends::Open, |_| Ends::Joined);
    let path = match words[1..] {
        ["box", from, to] => path_of([rectangle(point(from)?, point(to)?)], Ends::Joined),
        ["disc", centre, radius] => {
            let ([x, y], mut path) = (point(centre)?, PathBuilder::new());
            path.push_circle(x, y, radius.parse().ok()?);
            path
        }
        ["rays", centre, reach, count] => {
            let (centre, reach, count) = (point(centre)?, point(reach)?, count.parse().ok()?);
            let ray = |nth: u8| {
                let (sin, cos) = (TAU * f32::from(nth) / f32::from(count)).sin_cos();
                reach.map(|reach| moved(centre, [sin, -cos], reach))
            };
            path_of((0..count).map(ray), Ends::Open)
        }
        ref points => curve(points, ends)?,
    };
    let shrink = 1.0 / SIDE;
    Shape::new(path, fill, pen)?.transformed(Transform::from_scale(shrink, shrink), shrink)
}

fn look(name: &str) -> Option<(Option<Shade>, Option<Pen>)> {
    let (firm, thin) = (Pen::round(INK, 2.4), Pen::round(INK, 1.5));
    let faint = Pen::round(FAINT, 1.4);
    Some(match name {
        "solid" => (Some(PAPER), Some(firm)),
        "thin" => (Some(PAPER), Some(thin)),
        "grey" => (Some(190), Some(thin)),
        "faint" => (Some(PAPER), Some(faint)),
        "black" => (Some(INK), None),
        "white" => (Some(PAPER), None),
        "wash" => (Some(222), None),
        "bar" => (None, Some(Pen::sharp(INK, 6.0))),
        "line" => (None, Some(firm)),
        "hair" => (None, Some(thin)),
        "trace" => (None, Some(faint)),
        "chalk" => (None, Some(Pen::round(PAPER, 2.0))),
        _ => return None,
    })
}

fn point(word: &str) -> Option<Point> {
    let (x, y) = word.trim_start_matches('~').split_once(',')?;
    Some([x.parse().ok()?, y.parse().ok()?])
}

fn curve(words: &[&str], ends: Ends) -> Option<PathBuilder> {
    let mut path = PathBuilder::new();
    for (nth, word) in words.iter().enumerate() {
        let here @ [x, y] = point(word)?;
        if nth == 0 {
            path.move_to(x, y);
        } else if word.starts_with('~') {
            let next = words.get(nth + 1).unwrap_or(&words[0]);
            let share = if next.starts_with('~') { 0.5 } else { 1.0 };
            let [to_x, to_y] = between(here, point(next)?, share);
            path.quad_to(x, y, to_x, to_y);
        } else if !words[nth - 1].starts_with('~') {
            path.line_to(x, y);
        }
    }
    if ends == Ends::Joined {
        path.close();
    }
    Some(path)
}
