//! Which symbols stand where, and which way they face.

use super::{
    furniture,
    marks::{Point, corner, moved, wobble},
    symbols::{Sides, Stamp, Symbol},
    terrain::is_molten,
};
use crate::{
    dungeon::{Bulk, Dir, Level, Pos, Prop, PropKind, Rect, Tile, outline::door_lies_along_x},
    export::floor::Floor,
};

/// A bridge is followed this far to its end.
const LONGEST_BRIDGE: i32 = 16;

/// When a symbol is drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum Layer {
    /// It is walked on, so it goes under the grid.
    Ground,
    /// Under a route.
    Standing,
    Topmost,
}

impl Layer {
    pub fn of(symbol: Symbol) -> Self {
        match symbol {
            Symbol::Prop(PropKind::Rug | PropKind::Mosaic) => Self::Ground,
            Symbol::Prop(_) | Symbol::Bridge => Self::Standing,
            _ => Self::Topmost,
        }
    }
}

/// The symbols in `window`, each with the top left of its square.
pub fn stamps(floor: &Floor, window: Rect) -> Vec<(Stamp, Point)> {
    let level = &*floor.level;
    let window = window.overlap(level.size().rect());
    let props = level.props.within(window);
    let props = props.filter(|prop| prop.kind != PropKind::Shallows);
    let mut stamps = Vec::from_iter(props.map(|each| prop(level, each)));
    for y in window.y..=window.bottom() {
        let row = &level.tiles.row(y)[window.x as usize..][..window.width as usize];
        for (x, &tile) in (window.x..).zip(row) {
            if tile.is_door() || tile == Tile::Bridge {
                let pos = Pos::new(x, y);
                stamps.push((way(level, pos), corner(pos)));
            }
        }
    }
    let markers = markers(floor).filter(|&(_, pos)| window.contains(pos));
    stamps.extend(markers.map(|(symbol, pos)| (symbol.into(), corner(pos))));
    stamps
}

/// The ends of the way, and the keys.
pub fn markers<'a>(floor: &'a Floor) -> impl Iterator<Item = (Symbol, Pos)> + 'a {
    let level = &*floor.level;
    let start = match level.place {
        Some(_) => Symbol::StairsUp,
        None => Symbol::Start,
    };
    let end = match level.has_floor_below() {
        true => Symbol::StairsDown,
        false => Symbol::Flame,
    };
    let keys = (level.locks.iter()).map(|lock| (Symbol::Key(lock.key), lock.key_at));
    keys.chain([(start, level.start)])
        .chain(floor.goal().map(|pos| (end, pos)))
}

/// Specks on a cave's floor, and waves on open water.
pub fn textures(level: &Level, window: Rect) -> impl Iterator<Item = (Stamp, Point)> {
    let liquid = if is_molten(level) {
        Symbol::Crust
    } else {
        Symbol::Wave
    };
    window.positions().filter_map(move |pos| {
        let is_open_water = || {
            pos.neighbours()
                .iter()
                .all(|&near| level.tiles.at(near) == Tile::Water)
        };
        let luck = || pos.scatter(8) as usize;
        let stamp = match level.tiles.at(pos) {
            Tile::Cave if luck() % 3 == 0 && level.props.at(pos).is_none() => Stamp {
                top: Dir::ALL[luck() / 3 % 4],
                ..Symbol::Grit.into()
            },
            Tile::Water if luck() % 3 == 0 && is_open_water() => liquid.into(),
            _ => return None,
        };
        Some((stamp, corner(pos)))
    })
}

/// The symbol of the door or the bridge at `pos`.
fn way_symbol(level: &Level, pos: Pos) -> Symbol {
    match (level.tiles[pos], level.lock_at(pos)) {
        (Tile::Bridge, _) => Symbol::Bridge,
        (Tile::SecretDoor, _) => Symbol::SecretDoor,
        (_, Some(lock)) => Symbol::LockedDoor(lock.key),
        (_, None) => Symbol::Door,
    }
}

fn way(level: &Level, pos: Pos) -> Stamp {
    let (tiles, symbol) = (&level.tiles, way_symbol(level, pos));
    let leads_north = match symbol {
        Symbol::Bridge => landings(level, pos, Dir::North) >= landings(level, pos, Dir::East),
        _ => door_lies_along_x(tiles, pos),
    };
    let turned = |dir: Dir| if leads_north { dir } else { dir.right() };
    Stamp {
        symbol,
        top: turned(Dir::North),
        joined: Sides::that(|side| match (symbol, tiles.at(pos.step(turned(side)))) {
            (Symbol::Bridge, next) => next.disguised().is_walkable(),
            (_, next) => matches!(side, Dir::East | Dir::West) && next == tiles[pos],
        }),
    }
}

/// At how many ends a bridge would land if it ran this way, and how long it would be.
fn landings(level: &Level, pos: Pos, dir: Dir) -> (u8, i32) {
    let [one, other] = [dir, dir.back()].map(|dir| {
        let (dx, dy) = dir.delta();
        let tile = |steps: i32| level.tiles.at(pos.offset(dx * steps, dy * steps));
        let steps = (1..LONGEST_BRIDGE).find(|&steps| tile(steps) != Tile::Bridge);
        let steps = steps.unwrap_or(LONGEST_BRIDGE);
        (u8::from(tile(steps).is_walkable()), steps)
    });
    (one.0 + other.0, one.1 + other.1)
}

fn prop(level: &Level, Prop { kind, at }: Prop) -> (Stamp, Point) {
    let mut stamp = Stamp::from(Symbol::Prop(kind));
    if kind.joins() {
        stamp.joined = Sides::that(|side| match level.props.at(at.step(side)) {
            Some(PropKind::Cart) => kind == PropKind::Rails,
            other => other == Some(kind),
        });
    } else if furniture::has_back(kind) {
        let mut sides = [Dir::North, Dir::South, Dir::West, Dir::East].into_iter();
        let wall = sides.find(|&side| level.tiles.at(at.step(side)).is_wall());
        stamp.top = wall.unwrap_or(Dir::North);
    }
    let shift = match kind.bulk() {
        Bulk::Hung => [0.0, 0.5],
        // What grows or has fallen does not lie in rows.
        Bulk::Flat if !kind.joins() => [9, 10].map(|salt| 0.14 * wobble(at, salt)),
        _ => [0.0; 2],
    };
    if furniture::lies_anyhow(kind) {
        stamp.top = Dir::ALL[at.scatter(11) as usize % 4];
    }
    (stamp, moved(corner(at), shift, 1.0))
}
