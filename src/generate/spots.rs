//! Where Pot starts and where the Flame burns.

use crate::{
    dice::{Dice, Seed},
    dungeon::{BitGrid, Distances, Grid, Pos, Regions, Strips, Tile, flood},
};

/// How many tiles are tried in search of a handsome spot before any will do.
const TRIES: usize = 48;

/// The start and the Flame of a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Markers {
    /// Where Pot begins.
    pub start: Pos,
    /// Where the Flame burns.
    pub flame: Pos,
    /// Steps on the shortest way between them. There is always a way unless both were given.
    pub shortest: Option<u32>,
}

impl Markers {
    /// Places whichever of `start` and `flame` is missing, on a map whose border is solid.
    ///
    /// A missing marker goes a long walk from the other, and never on a door. If both are
    /// missing they go in the largest stretch of floor. It gives none if there is no such tile.
    pub fn place(
        tiles: &Grid<Tile>,
        start: Option<Pos>,
        flame: Option<Pos>,
        seed: Seed,
    ) -> Option<Self> {
        let dice = &mut Dice::new(seed, "place");
        let (start, flame, shortest) = match (start, flame) {
            (Some(start), Some(flame)) => {
                (start, flame, Distances::measure(tiles, start).to(flame))
            }
            (None, Some(flame)) => {
                let far = FarSpot::seek(tiles, flame, dice)?;
                (far.pos, flame, Some(far.steps))
            }
            (start, None) => {
                let start = start.or_else(|| spot_in_largest_region(tiles, dice))?;
                let far = FarSpot::seek(tiles, start, dice)?;
                (start, far.pos, Some(far.steps))
            }
        };
        Some(Self {
            start,
            flame,
            shortest,
        })
    }
}

/// A place for a marker, a long walk from the other one.
pub(super) struct FarSpot {
    pub pos: Pos,
    pub steps: u32,
    /// The steps to the farthest tile of all.
    pub farthest: u32,
    /// How many tiles can be walked to.
    pub reached: usize,
}

impl FarSpot {
    /// Measures the walk from `origin` to `pos`, if there is one.
    pub fn at(tiles: &Grid<Tile>, origin: Pos, pos: Pos) -> Option<Self> {
        let goal = Strips::new(tiles.size()).slot(pos);
        let (mut reached, mut rings, mut steps) = (0, 0, None);
        let count = |ring: &[u32]| (reached, rings) = (reached + ring.len(), rings + 1);
        flood(tiles, origin, count, |slot, ring| {
            if slot == goal {
                steps = Some(ring - 1);
            }
        });
        Some(Self {
            pos,
            steps: steps?,
            farthest: rings - 1,
            reached,
        })
    }

    /// Picks a spot in the last quarter of the longest walk from `origin`.
    pub fn seek(tiles: &Grid<Tile>, origin: Pos, dice: &mut Dice) -> Option<Self> {
        // One tile from each distance is choice enough, and far cheaper than a distance field.
        let (mut samples, mut reached) = (Vec::new(), 0);
        let sample = |ring: &[u32]| {
            reached += ring.len();
            samples.push(ring[dice.below(ring.len())]);
        };
        flood(tiles, origin, sample, |_, _| {});
        let spot = |steps: usize| Strips::new(tiles.size()).pos(samples[steps] as usize);
        let last = (1..samples.len()).rfind(|&steps| tiles[spot(steps)].is_plain_floor())?;
        let tries = (0..TRIES).map(|_| last - dice.below(last / 4 + 1));
        let steps = most_appealing(tries, |&steps| appeal(tiles, spot(steps))).unwrap_or(last);
        Some(Self {
            pos: spot(steps),
            steps: steps as u32,
            farthest: samples.len() as u32 - 1,
            reached,
        })
    }
}

/// A random place to start, in the open if that is easily found.
pub(super) fn any_spot(tiles: &Grid<Tile>, dice: &mut Dice) -> Option<Pos> {
    let cells = tiles.cells();
    let tries = (0..TRIES).map(|_| tiles.pos_of(dice.below(cells.len())));
    most_appealing(tries, |&pos| appeal(tiles, pos)).or_else(|| {
        let first = cells.iter().position(|&tile| tile.is_plain_floor())?;
        Some(tiles.pos_of(first))
    })
}

fn spot_in_largest_region(tiles: &Grid<Tile>, dice: &mut Dice) -> Option<Pos> {
    let regions = Regions::find(&BitGrid::walkable(tiles));
    let (largest, _) = regions.largest()?;
    let runs: Vec<_> = regions
        .runs(|region| region == largest)
        .map(|run| run.tiles)
        .collect();
    let tries = (0..TRIES).filter_map(|_| Some(dice.pick(&runs)?.centre()));
    most_appealing(tries, |&pos| appeal(tiles, pos)).or_else(|| {
        runs.iter()
            .flat_map(|run| run.positions())
            .find(|&pos| tiles[pos].is_plain_floor())
    })
}

/// How good a spot is for a marker, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Appeal {
    Unfit,
    Passage,
    DeadEnd,
    Open,
}

fn appeal(tiles: &Grid<Tile>, pos: Pos) -> Appeal {
    if !tiles[pos].is_plain_floor() {
        return Appeal::Unfit;
    }
    match tiles.ways_out(pos) {
        4 if tiles[pos] != Tile::Corridor => Appeal::Open,
        1 => Appeal::DeadEnd,
        _ => Appeal::Passage,
    }
}

/// The first of the best `tries`, unless all are unfit.
fn most_appealing<T>(tries: impl Iterator<Item = T>, appeal: impl Fn(&T) -> Appeal) -> Option<T> {
    let (mut best, mut best_appeal) = (None, Appeal::Unfit);
    for spot in tries {
        let appeal = appeal(&spot);
        if appeal > best_appeal {
            (best, best_appeal) = (Some(spot), appeal);
        }
        if appeal == Appeal::Open {
            break;
        }
    }
    best
}
