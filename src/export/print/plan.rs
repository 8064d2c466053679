//! The map itself, layer by layer.

use super::{
    hatch,
    marks::{Drawing, Mark, Shade, corner},
    placing::{self, Layer},
    route::Route,
    terrain::Terrain,
};
use crate::{
    dungeon::{Grid, Pos, Rect, Tile},
    export::floor::Floor,
};

pub const WALL_WIDTH: f32 = 0.18;
/// A map of more tiles than this has no shadows, textures or fine curves.
const FINE_AREA: usize = 100_000;
/// Each patch of hatching is a mark, so a drawing of more tiles than this shades its rock instead.
const HATCHED_AREA: usize = 40_000;
const SHADED_ROCK: Shade = 200;
/// No symbol or stroke reaches further than this from its tile.
const OVERREACH: i32 = 1;

/// One floor's map, any part of which can be drawn.
pub struct Plan<'a> {
    floor: &'a Floor<'a>,
    terrain: Terrain,
    route: Route,
}

impl<'a> Plan<'a> {
    pub fn new(floor: &'a Floor, wall_width: f32) -> Self {
        let terrain = Terrain::new(&floor.level, wall_width, is_fine(floor));
        let route = Route::new(&floor.route);
        Self {
            floor,
            terrain,
            route,
        }
    }

    /// All that shows in `window`, and perhaps a little around it.
    pub fn draw(&self, window: Rect) -> Drawing {
        self.draw_with(window, window.size().area() <= HATCHED_AREA)
    }

    /// The same, with the rock hatched or else shaded.
    pub fn draw_with(&self, window: Rect, is_hatched: bool) -> Drawing {
        let (level, mut drawing) = (&*self.floor.level, Drawing::default());
        let near = window.grown(OVERREACH);
        if is_hatched {
            hatch::draw(&mut drawing, &level.tiles, near);
        } else {
            let far_corner = window.corner().offset(window.width, window.height);
            drawing.block(
                corner(window.corner()),
                corner(far_corner),
                Some(SHADED_ROCK),
                None,
            );
        }
        let stamps = placing::stamps(self.floor, near);
        let lay = |drawing: &mut Drawing, layer| {
            let stamps = stamps.iter().filter(|it| Layer::of(it.0.symbol) == layer);
            stamps.for_each(|&(stamp, at)| drawing.stamp(stamp, at, 1.0));
        };
        self.terrain.draw(&mut drawing, near, |drawing| {
            lay(drawing, Layer::Ground);
            if self.floor.options.grid {
                drawing
                    .marks
                    .push(Mark::Grid(grid(&level.tiles, window, is_fine(self.floor))));
            }
        });
        if is_fine(self.floor) {
            placing::textures(level, window).for_each(|(stamp, at)| drawing.stamp(stamp, at, 1.0));
        }
        lay(&mut drawing, Layer::Standing);
        self.route.draw(&mut drawing, near, &[]);
        lay(&mut drawing, Layer::Topmost);
        drawing
    }
}

pub fn is_fine(floor: &Floor) -> bool {
    floor.level.size().area() <= FINE_AREA
}

/// The edges in `window` between two tiles that one can stand on, or that furniture does. With
/// `rims`, a room's own edge too, which shows where a round or slanting wall stands off from it.
fn grid(tiles: &Grid<Tile>, window: Rect, rims: bool) -> Vec<[Pos; 2]> {
    let is_ground = |tile: Tile| !tile.is_wall() && !tile.is_deep();
    let is_rim =
        |rock: Tile, room| rims && rock.is_wall() && matches!(room, Tile::Room | Tile::LitRoom);
    let is_ruled = Tile::ALL
        .map(|a| Tile::ALL.map(|b| (is_ground(a) && is_ground(b)) || is_rim(a, b) || is_rim(b, a)));
    let whole = tiles.size().rect();
    let window = window
        .grown(1)
        .overlap(whole.overlap(whole.moved(Pos::new(1, 1))));
    let mut lines: Vec<[Pos; 2]> = Vec::new();
    // For each column, the line that was last drawn down its west side.
    let mut upright = vec![usize::MAX; window.width as usize];
    for y in window.y..=window.bottom() {
        let (above, row, mut level) = (tiles.row(y - 1), tiles.row(y), usize::MAX);
        for (x, upright) in (window.x..).zip(&mut upright) {
            let (column, pos) = (x as usize, Pos::new(x, y));
            let is_ruled = &is_ruled[row[column] as usize];
            let mut rule = |latest: &mut usize, to: Pos| match lines.get_mut(*latest) {
                Some([_, end]) if *end == pos => *end = to,
                _ => {
                    *latest = lines.len();
                    lines.push([pos, to]);
                }
            };
            if is_ruled[above[column] as usize] {
                rule(&mut level, pos.offset(1, 0));
            }
            if is_ruled[row[column - 1] as usize] {
                rule(upright, pos.offset(0, 1));
            }
        }
    }
    lines
}
