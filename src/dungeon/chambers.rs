//! Splitting big caves into chambers, each grown from an open spot.

use super::{Area, BitGrid, Grid, Pos, Rect, Size, Tile};

/// A cave of more tiles than this is split.
const LARGEST_CHAMBER: u32 = 200;
/// One heart is looked for in each square of this side.
const BLOCK: i32 = 8;
/// The least distance between two hearts.
const SPACING: i32 = 13;
/// Marks a tile of a cave that no chamber has reached yet.
const WAITING: u32 = 1 << 31;

/// A hall that fills its bounds is one room however large, and anything else that sprawls is a cave.
fn sprawls(area: &Area) -> bool {
    let is_ragged = (area.tiles as usize) * 5 < area.bounds.size().area() * 3;
    area.tiles > LARGEST_CHAMBER && (area.floor == Tile::Cave || is_ragged)
}

/// Splits those of `areas` that sprawl. `open` has all their tiles.
pub(super) fn split_caves(open: &BitGrid, areas: &mut Vec<Area>, marks: &mut Grid<u32>) {
    let mut is_split = Vec::from_iter([false].into_iter().chain(areas.iter().map(sprawls)));
    if !is_split.contains(&true) {
        return;
    }
    let hearts = hearts(open, |pos| is_split[marks[pos] as usize]);
    // A cave with one heart or none stays whole.
    let mut counts = vec![0u32; is_split.len()];
    hearts
        .iter()
        .for_each(|&heart| counts[marks[heart] as usize] += 1);
    is_split = counts.iter().map(|&count| count > 1).collect();

    let mut queue = Vec::new();
    for heart in hearts {
        let cave = marks[heart] as usize;
        if is_split[cave] {
            let chamber = Area::new(areas[cave - 1].kind, areas[cave - 1].floor);
            // The first chamber takes the cave's own number.
            if std::mem::take(&mut counts[cave]) > 0 {
                areas[cave - 1] = chamber;
            } else {
                areas.push(chamber);
                marks[heart] = areas.len() as u32;
            }
            queue.push(marks.index_of(heart) as u32);
        }
    }
    is_split.resize(areas.len() + 1, true);
    let mut caves = open.clone();
    for run in open
        .runs()
        .filter(|run| !is_split[marks[run.corner()] as usize])
    {
        caves.clear(run);
    }
    grow(queue, &caves, marks);
    for run in caves.runs() {
        let row = &marks.row(run.y)[run.x as usize..][..run.width as usize];
        let mut x = run.x;
        for part in row.chunk_by(|a, b| a == b) {
            areas[part[0] as usize - 1].add_run(Rect::new(x, run.y, part.len() as i32, 1));
            x += part.len() as i32;
        }
    }
}

/// Gives each tile of `caves` to the nearest of the hearts in `queue`.
fn grow(mut queue: Vec<u32>, caves: &BitGrid, marks: &mut Grid<u32>) {
    /// Room for four neighbours of a whole ring would be four times what is needed.
    const AT_ONCE: usize = 4096;
    let kept = Vec::from_iter(queue.iter().map(|&at| marks.cells()[at as usize]));
    caves.runs().for_each(|run| marks.fill(run, WAITING));
    let width = marks.size().width as usize;
    let cells = marks.cells_mut();
    for (&at, mark) in queue.iter().zip(kept) {
        cells[at as usize] = mark;
    }
    let (mut next, mut len) = (Vec::new(), queue.len());
    while len > 0 {
        let mut found = 0;
        for some in queue[..len].chunks(AT_ONCE) {
            next.resize(next.len().max(found + 4 * some.len()), 0);
            for &at in some {
                let (at, mark) = (at as usize, cells[at as usize]);
                // Every neighbour is written and only the new ones kept, so that walls cost no branch.
                for near in [at - width, at - 1, at + 1, at + width] {
                    let is_new = cells[near] == WAITING;
                    cells[near] = std::hint::select_unpredictable(is_new, mark, cells[near]);
                    next[found] = near as u32;
                    found += usize::from(is_new);
                }
            }
        }
        std::mem::swap(&mut queue, &mut next);
        len = found;
    }
}

/// Spots far from the walls and from each other, the most open first.
fn hearts(open: &BitGrid, is_wanted: impl Fn(Pos) -> bool) -> Vec<Pos> {
    let shallow = open.eroded();
    let middling = shallow.eroded();
    let deep = middling.eroded();
    let Size { width, height } = open.size();
    let blocks = Size::new(width / BLOCK + 1, height / BLOCK + 1);
    let mut taken: Grid<Option<Pos>> = Grid::filled(blocks, None);
    let mut hearts = Vec::new();
    for depth in [deep, middling, shallow] {
        for block in blocks.rect().positions() {
            let tiles = Rect::new(block.x * BLOCK, block.y * BLOCK, BLOCK, BLOCK);
            let Some(spot) = depth.near_middle(tiles).filter(|&spot| is_wanted(spot)) else {
                continue;
            };
            let is_crowded = |near: Pos| {
                taken[near].is_some_and(|heart| heart.distance_squared(spot) < SPACING * SPACING)
            };
            let around = |reach| {
                Rect::around(block, reach)
                    .overlap(blocks.rect())
                    .positions()
            };
            if !around(1).any(is_crowded) && !around(2).any(is_crowded) {
                taken[block] = Some(spot);
                hearts.push(spot);
            }
        }
    }
    hearts
}
