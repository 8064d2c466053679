//! Edges as merged closed loops, and the way that a door lies.

use super::{Dir, Grid, Pos, Size, Tile};

/// How far a wide door is followed to its jamb.
const WIDEST_DOOR: i32 = 8;

/// Every wall of the map, as [`loops`] round all that is not rock. Doors, water and furniture
/// lie inside them.
pub fn walls(tiles: &Grid<Tile>) -> impl Iterator<Item = Vec<Pos>> {
    loops(tiles.size(), |pos| !tiles.at(pos).is_wall())
}

/// The edges of the tiles that are `inside`, each as the corners of a loop that keeps them on its
/// right. `inside` is also asked about the ring of tiles beyond `size`, and must deny them.
///
/// The corner (x, y) is the top left of that tile. The first corner is not repeated.
pub fn loops(size: Size, inside: impl Fn(Pos) -> bool) -> impl Iterator<Item = Vec<Pos>> {
    // Every loop runs along the top of some tile, so only those edges are remembered.
    let mut traced = Grid::filled(size, false);
    size.rect().positions().filter_map(move |pos| {
        let is_new_edge = inside(pos) && !inside(pos.step(Dir::North)) && !traced[pos];
        is_new_edge.then(|| trace(&inside, pos, &mut traced))
    })
}

/// Walks with the left hand on the edge, from the west end of a stretch that lies to the north.
fn trace(inside: &impl Fn(Pos) -> bool, first: Pos, traced: &mut Grid<bool>) -> Vec<Pos> {
    let mut corners = vec![first];
    let (mut pos, mut heading) = (first, Dir::East);
    loop {
        if heading == Dir::East {
            traced[pos] = true;
        }
        let corner = corner_ahead(pos, heading);
        let ahead = pos.step(heading);
        let round_the_corner = ahead.step(heading.left());
        if !inside(ahead) {
            heading = heading.right();
        } else if inside(round_the_corner) {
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
///
/// A door runs from jamb to jamb, however many leaves it has.
pub fn door_lies_along_x(tiles: &Grid<Tile>, pos: Pos) -> bool {
    let door = tiles.at(pos);
    // How much like a jamb the end of the row of leaves is, and how far off.
    let end = |dir: Dir| {
        let tile = |steps: i32| tiles.at(pos.steps(dir, steps));
        let steps = (1..WIDEST_DOOR).find(|&steps| tile(steps) != door);
        let steps = steps.unwrap_or(WIDEST_DOOR);
        let firmness = match tile(steps) {
            end if end == door => 1,
            end if end.disguised().is_wall() => 2,
            end => i32::from(end.is_door() || !end.is_walkable()),
        };
        (firmness, steps)
    };
    let ends = |dir: Dir| {
        let (one, other) = (end(dir), end(dir.back()));
        (one.0 + other.0, one.1 + other.1)
    };
    ends(Dir::East) >= ends(Dir::North)
}
