//! The edge between floor and rock, as merged closed loops.

use crate::dungeon::{Dir, Grid, Pos, Tile};

/// Every wall of the map, as the corners of a loop that keeps the floor on its right.
///
/// The corner (x, y) is the top left of that tile. The first corner is not repeated.
pub fn loops(tiles: &Grid<Tile>) -> impl Iterator<Item = Vec<Pos>> {
    // Every loop runs along the top of some floor tile, so only those edges are remembered.
    let mut traced = Grid::filled(tiles.size(), false);
    tiles.size().rect().positions().filter_map(move |pos| {
        let is_new_wall =
            tiles[pos].is_walkable() && !tiles.is_walkable(pos.step(Dir::North)) && !traced[pos];
        is_new_wall.then(|| trace(tiles, pos, &mut traced))
    })
}

/// Walks the floor with the left hand on the wall, from the west end of a wall's south face.
fn trace(tiles: &Grid<Tile>, first: Pos, traced: &mut Grid<bool>) -> Vec<Pos> {
    let mut corners = vec![first];
    let (mut pos, mut heading) = (first, Dir::East);
    loop {
        if heading == Dir::East {
            traced[pos] = true;
        }
        let corner = corner_ahead(pos, heading);
        let ahead = pos.step(heading);
        let round_the_corner = ahead.step(heading.left());
        if !tiles.is_walkable(ahead) {
            heading = heading.right();
        } else if tiles.is_walkable(round_the_corner) {
            (pos, heading) = (round_the_corner, heading.left());
        } else {
            pos = ahead;
            continue;
        }
        if (pos, heading) == (first, Dir::East) {
            return corners;
        }
        corners.push(corner);
    }
}

/// The front left corner of a tile, for someone on it.
fn corner_ahead(pos: Pos, heading: Dir) -> Pos {
    match heading {
        Dir::North => pos,
        Dir::East => pos.offset(1, 0),
        Dir::South => pos.offset(1, 1),
        Dir::West => pos.offset(0, 1),
    }
}

/// Whether the door at `pos` stands in a way that runs north and south, so its leaf lies along x.
pub fn door_lies_along_x(tiles: &Grid<Tile>, pos: Pos) -> bool {
    let ways = |dir: Dir| [dir, dir.back()].map(|dir| u8::from(tiles.is_walkable(pos.step(dir))));
    ways(Dir::North).iter().sum::<u8>() >= ways(Dir::East).iter().sum()
}
