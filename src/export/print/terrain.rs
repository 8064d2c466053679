//! The lines of a level's walls and shores, and how each is inked.

use super::{
    circles,
    edges::{self, Edge, cropped},
    marks::{
        Drawing, Ends, INK, PAPER, Pen, Point, Shade, between, length, minus, moved, path_of,
        wobble,
    },
};
use crate::dungeon::{Dir, Level, Liquid, Pos, PropKind, Rect, Tile, outline};

const SHADOW: Shade = 218;
/// How far north and west walls shade the floor.
const SHADOW_WIDTH: f32 = 0.2;
const SHALLOWS: Shade = 236;
const WATER: Shade = 216;
const LAVA: Shade = 180;
const CLIFF: Shade = 190;
const DEPTHS: Shade = 60;
const SHORE: Pen = Pen::round(INK, 0.06);
/// How far from its shore a lake's ripple runs, or a chasm's darkness begins.
const INSET: f32 = 0.3;
/// A bridge is followed this far to the side, to see what it crosses.
const WIDEST_BRIDGE: i32 = 3;

type Loops = Vec<Vec<Point>>;

/// A lake or a chasm.
#[derive(Default)]
struct Hollow {
    shore: Loops,
    inner: Loops,
}

/// The lines of one level. A wall lies wholly on the rock, so that a built floor ends on the grid.
pub struct Terrain {
    /// The middle of the walls' ink.
    walls: Loops,
    wall_width: f32,
    shallows: Loops,
    lakes: Hollow,
    chasms: Hollow,
    is_molten: bool,
    is_fine: bool,
}

/// Whether a level's liquid is drawn as lava.
pub fn is_molten(level: &Level) -> bool {
    level.setting().map(|setting| setting.liquid()) == Some(Liquid::Lava)
}

/// The tile at `pos`, or what lies under it if it is a bridge.
fn beneath(level: &Level, pos: Pos) -> Tile {
    let tile = level.tiles.at(pos);
    if tile != Tile::Bridge {
        return tile;
    }
    let near = (1..=WIDEST_BRIDGE).flat_map(|steps| {
        Dir::ALL.map(|dir| pos.offset(dir.delta().0 * steps, dir.delta().1 * steps))
    });
    near.map(|pos| level.tiles.at(pos))
        .find(|tile| tile.is_deep())
        .unwrap_or(Tile::Water)
}

impl Terrain {
    /// Unless it `is_fine`, it leaves out what would be lost on a huge map.
    pub fn new(level: &Level, wall_width: f32, is_fine: bool) -> Self {
        let has = |tile| level.tiles.cells().contains(&tile);
        let lies = |tile| move |pos| beneath(level, pos) == tile;
        let shores = |inside: &dyn Fn(Pos) -> bool, inset: f32| -> Loops {
            let edge = |pos: Pos, out| match level.tiles.at(pos.step(out)).is_wall() {
                true => Edge::Natural(wall_width / 2.0),
                false => Edge::Natural(0.0),
            };
            let shore = |corners: Vec<Pos>| {
                let line = edges::shape(&corners, -inset, edge);
                edges::points(match is_fine {
                    true => edges::refine(&edges::refine(&line, 0.0), 0.0),
                    false => line,
                })
            };
            outline::loops(level.size(), inside).map(shore).collect()
        };
        let hollow = |tile| match has(tile) {
            true => Hollow {
                shore: shores(&lies(tile), 0.0),
                inner: shores(&lies(tile), INSET),
            },
            false => Hollow::default(),
        };
        let is_shallow = |pos| level.props.at(pos) == Some(PropKind::Shallows);
        let has_shallows = level.props.iter().any(|prop| is_shallow(prop.at));
        Self {
            walls: walls(level, wall_width / 2.0, is_fine),
            wall_width,
            shallows: match has_shallows {
                true => shores(&|pos| is_shallow(pos) || lies(Tile::Water)(pos), 0.0),
                false => Loops::new(),
            },
            lakes: hollow(Tile::Water),
            chasms: hollow(Tile::Chasm),
            is_molten: is_molten(level),
            is_fine,
        }
    }

    /// Draws the floor in `window`, then whatever `on_floor` does, then hollows and walls.
    pub fn draw(&self, drawing: &mut Drawing, window: Rect, on_floor: impl FnOnce(&mut Drawing)) {
        let path = |loops: &Loops| path_of(cropped(loops, window), Ends::Joined);
        let walls = cropped(&self.walls, window);
        let outline = path_of(&walls, Ends::Joined);
        drawing.shape(outline.clone(), Some(PAPER), None);
        drawing.shape(path(&self.shallows), Some(SHALLOWS), None);
        if self.is_fine {
            let reach = self.wall_width / 2.0 + SHADOW_WIDTH;
            let shadows = walls.iter().flat_map(|wall| shadows(wall, reach));
            drawing.shape(path_of(shadows, Ends::Joined), Some(SHADOW), None);
        }
        on_floor(drawing);

        let liquid = if self.is_molten { LAVA } else { WATER };
        drawing.shape(path(&self.lakes.shore), Some(liquid), Some(SHORE));
        let ripple = Pen::round(PAPER, 0.07);
        drawing.shape(path(&self.lakes.inner), None, Some(ripple));

        let brinks = cropped(&self.chasms.shore, window);
        drawing.shape(path_of(&brinks, Ends::Joined), Some(CLIFF), Some(SHORE));
        drawing.shape(path(&self.chasms.inner), Some(DEPTHS), None);
        if self.is_fine {
            let hachures = brinks.iter().flat_map(|brink| hachures(brink));
            drawing.shape(path_of(hachures, Ends::Open), None, Some(SHORE));
        }
        drawing.shape(outline, None, Some(Pen::sharp(INK, self.wall_width)));
    }
}

fn walls(level: &Level, out: f32, is_fine: bool) -> Loops {
    let layout = (is_fine || level.place.is_some()).then(|| level.layout());
    let rounds = (layout.as_ref()).map(|layout| (layout, circles::find(level, layout)));
    let circle = |pos| {
        let (layout, circles) = rounds.as_ref()?;
        circles[layout.id_at(pos)?.index()]
    };
    let edge = |pos, _| match level.ground(pos) {
        Tile::Cave | Tile::Water | Tile::Chasm => Edge::Natural(0.0),
        Tile::Room | Tile::LitRoom => {
            circle(pos).map_or(Edge::Built { in_room: true }, Edge::Round)
        }
        _ => Edge::Built { in_room: false },
    };
    let wall = |corners: Vec<Pos>| {
        let line = edges::shape(&corners, out, edge);
        edges::points(match is_fine {
            true => edges::refine(&line, 0.05),
            false => line,
        })
    };
    outline::walls(&level.tiles).map(wall).collect()
}

/// The strips that light from the north-west leaves dark, inside one loop of wall.
fn shadows(wall: &[Point], reach: f32) -> Vec<Vec<Point>> {
    let (mut strips, mut run) = (Vec::new(), Vec::new());
    for nth in 0..=wall.len() {
        let (from, to) = (wall[nth % wall.len()], wall[(nth + 1) % wall.len()]);
        let [across, down] = minus(to, from);
        if nth < wall.len() && across > down {
            run.push(from);
        } else if !run.is_empty() {
            run.push(from);
            let far_side = run.iter().rev().map(|&point| moved(point, [1.0; 2], reach));
            strips.push(run.iter().copied().chain(far_side).collect());
            run.clear();
        }
    }
    strips
}

/// Strokes that fall away from a brink.
fn hachures(brink: &[Point]) -> impl Iterator<Item = [Point; 2]> {
    let next = brink.iter().cycle().skip(1);
    brink.iter().zip(next).filter_map(|(&from, &to)| {
        let step @ [across, down] = minus(to, from);
        let top = between(from, to, 0.5);
        let fall = INSET + 0.1 + 0.12 * wobble(top.map(|at| (at * 16.0) as i32).into(), 7);
        (length(step) > 0.01).then(|| [top, moved(top, [-down, across], fall / length(step))])
    })
}
