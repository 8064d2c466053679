//! The symbols of a printed map, each drawn in the tile at the origin.

use super::figure::{Figure, INK, PAPER, path, rectangle};

/// A thing that has a symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    /// A door in a way that runs north and south.
    DoorAlongX,
    DoorAlongY,
    Start,
    Flame,
}

/// A tile's side, in the units that symbols are drawn in.
const SIDE: f32 = 32.0;

impl Symbol {
    pub const ALL: [Self; 4] = [Self::DoorAlongX, Self::DoorAlongY, Self::Start, Self::Flame];

    /// Its figures, bottom first.
    pub fn figures(self) -> impl Iterator<Item = Figure> {
        let solid = |words, shade| Figure::shape(path(words), 1.0, shade, shade);
        let figures = match self {
            Self::DoorAlongX => door(),
            Self::DoorAlongY => door().into_iter().map(transposed).collect(),
            // Pot: a belly, a rim and two eyes.
            Self::Start => vec![
                solid("a9 ~3d 3j ~3t ct kt ~tt tj ~td m9", INK),
                Figure::line(path("85 o5"), 4.0, INK),
                Figure::line(path("cg cj"), 3.5, PAPER),
                Figure::line(path("kg kj"), 3.5, PAPER),
            ],
            Self::Flame => vec![
                solid(
                    "f1 ~n6 me ~pc p9 ~tg sl ~ru gu ~5u 4l ~4f 9b ~9e be ~g9 f1",
                    INK,
                ),
                solid("gg ~lk lo ~kr gr ~cr bo ~bl gg", PAPER),
            ],
        };
        let to_tiles = |figure: Figure| figure.placed([0.0, 0.0], 1.0 / SIDE);
        figures.into_iter().map(to_tiles)
    }
}

/// A leaf between two jambs.
fn door() -> Vec<Figure> {
    vec![
        Figure::line(path("0g wg"), 5.0, INK),
        Figure::shape(rectangle([6.0, 11.0], [26.0, 21.0]), 2.2, INK, PAPER),
    ]
}

fn transposed(mut figure: Figure) -> Figure {
    figure.points.iter_mut().for_each(|point| point.reverse());
    figure
}
