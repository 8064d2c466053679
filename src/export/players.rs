//! What the players may see of a level. Every format draws its players' version from this.

use crate::dungeon::{Bulk, Dir, Grid, Layout, Level, Place, Pos, Rect, RoomKind, Tile};

/// The level with no secret door, nothing that lies behind one, no keys, no words and no numbers,
/// and with its locked doors plain.
///
/// Stairs down stay. The Flame does not, and then `flame` is the same tile as `start`.
pub fn players_version(level: &Level) -> Level {
    let tiles = known_tiles(level);
    let has_stairs = level.has_floor_below() && tiles.is_walkable(level.flame);
    let flame = if has_stairs { level.flame } else { level.start };
    let mut known = Level::unmeasured(tiles, level.start, flame);
    for prop in level.props.iter() {
        let seen_from = match prop.kind.bulk() {
            Bulk::Hung => prop.at.step(Dir::South),
            _ => prop.at,
        };
        if !known.tiles.at(seen_from).is_wall() {
            known.props.set(prop.at, Some(prop.kind));
        }
    }
    let keys = level.locks.iter().map(|lock| lock.key_at);
    for pos in keys.chain((!has_stairs).then_some(level.flame)) {
        mend_rug(&mut known, pos);
    }
    // Only these show, by their lamps.
    let is_known = |bounds: Rect| {
        bounds
            .positions()
            .all(|pos| known.tiles.at(pos).is_wall() == level.tiles.at(pos).is_wall())
    };
    let lit = level.rooms.iter().filter(|room| room.kind == RoomKind::Lit);
    known.rooms = lit.filter(|room| is_known(room.bounds)).copied().collect();
    if let Some(place) = &level.place {
        let mut layout = Layout::find(&known);
        layout.areas.iter_mut().for_each(|area| area.number = None);
        known.place = Some(Place {
            floor: place.floor,
            floors: place.floor + u32::from(has_stairs),
            seed: place.seed,
            ..Place::new(place.setting, layout)
        });
    }
    known
}

/// A hole in a rug, a mosaic or rails would show where something had lain.
fn mend_rug(level: &mut Level, hole: Pos) {
    let runs_across = |dir: Dir| {
        let kind = level.props.at(hole.step(dir))?;
        let is_laid = kind.joins() && kind.bulk() == Bulk::Flat;
        (is_laid && level.props.at(hole.step(dir.back())) == Some(kind)).then_some(kind)
    };
    let rug = runs_across(Dir::North).or(runs_across(Dir::East));
    if level.tiles.is_walkable(hole) && level.props.at(hole).is_none() {
        level.props.set(hole, rug);
    }
}

fn known_tiles(level: &Level) -> Grid<Tile> {
    let mut tiles = level.tiles.clone();
    if tiles.cells().contains(&Tile::SecretDoor) {
        let openly = level.distances();
        let secretly = spread(&tiles, [level.start], Tile::is_walkable);
        let layout = level.layout();
        let mut is_open = vec![false; layout.areas.len()];
        for pos in level.size().rect().positions() {
            let is_reached = openly.to(pos).is_some();
            if tiles[pos] == Tile::SecretDoor || (secretly[pos] && !is_reached) {
                tiles[pos] = Tile::Rock;
            } else if let Some(id) = layout.id_at(pos).filter(|_| tiles[pos].is_walkable()) {
                is_open[id.index()] = true;
            }
        }
        // Furniture goes with its room.
        for pos in level.size().rect().positions() {
            if layout.id_at(pos).is_some_and(|id| !is_open[id.index()]) {
                tiles[pos] = Tile::Rock;
            }
        }
    }
    let is_obstacle = |tile: Tile| !tile.is_wall() && !tile.is_walkable();
    if tiles.cells().iter().any(|&tile| is_obstacle(tile)) {
        let floor = level.size().rect().positions();
        let floor = floor.filter(|&pos| tiles[pos].is_walkable());
        let seen = spread(&tiles, floor, is_obstacle);
        let unseen = (tiles.cells_mut().iter_mut().zip(seen.cells())).filter(|(_, seen)| !**seen);
        unseen.for_each(|(tile, _)| *tile = Tile::Rock);
    }
    for tile in tiles.cells_mut() {
        *tile = match *tile {
            Tile::LockedDoor => Tile::Door,
            // Or a room that was dug through rubble would leave its shape in it.
            Tile::Rubble => Tile::Rock,
            tile => tile,
        };
    }
    tiles
}

/// The `sources`, and the tiles that they reach over tiles that `conduct`.
fn spread(
    tiles: &Grid<Tile>,
    sources: impl IntoIterator<Item = Pos>,
    conducts: impl Fn(Tile) -> bool,
) -> Grid<bool> {
    let (mut reached, mut waiting) = (Grid::filled(tiles.size(), false), Vec::new());
    for source in sources {
        reached[source] = true;
        waiting.push(source);
        while let Some(pos) = waiting.pop() {
            for near in pos.neighbours() {
                if conducts(tiles.at(near)) && !std::mem::replace(&mut reached[near], true) {
                    waiting.push(near);
                }
            }
        }
    }
    reached
}
