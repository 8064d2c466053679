//! Where braziers stand, and where webs and dry growth choke the way.

use crate::{
    dice::Dice,
    dungeon::{Dir, Level, Pos},
    rules::modes::layout::open_floor,
};

/// The least distance between two braziers, or from one to the start or the Flame.
const BRAZIERS_APART: i32 = 10;
/// The least distance from a tangle to the start, to a brazier or to another tangle.
const TANGLES_APART: i32 = 4;
const TANGLE: usize = 4;

/// Spots on the open floor that are not `taken`, in the open where there is a choice.
pub(super) fn braziers(level: &Level, wanted: usize, taken: &[Pos], dice: &mut Dice) -> Vec<Pos> {
    let mut floor = open_floor(level);
    floor.retain(|pos| !taken.contains(pos));
    let (roomy, narrow) = floor.iter().partition(|&&pos| ways_from(level, pos) == 4);
    let mut braziers: Vec<Pos> = Vec::new();
    for mut spots in [roomy, narrow] {
        while braziers.len() < wanted
            && let Some(pos) = dice.draw::<Pos>(&mut spots)
        {
            let is_far = |other: &Pos| other.manhattan(pos) >= BRAZIERS_APART;
            if braziers
                .iter()
                .chain([&level.start, &level.flame])
                .all(is_far)
            {
                braziers.push(pos);
            }
        }
    }
    braziers
}

/// The tiles of so many patches, each of which starts where the way is narrow.
pub(super) fn tangles(level: &Level, wanted: usize, taken: &[Pos], dice: &mut Dice) -> Vec<Pos> {
    let mut spots = open_floor(level);
    spots.retain(|&pos| ways_from(level, pos) == 2);
    let (mut tangles, mut patches) = (Vec::<Pos>::new(), 0);
    while patches < wanted
        && let Some(first) = dice.draw(&mut spots)
    {
        let is_free = |pos: Pos| {
            let mut others = tangles.iter().chain([&level.start]);
            super::is_clear(level, pos)
                && taken.iter().all(|other| other.manhattan(pos) > 1)
                && others.all(|other| other.manhattan(pos) >= TANGLES_APART)
        };
        let mut patch = Vec::from_iter(is_free(first).then_some(first));
        for grown in 0..TANGLE {
            for next in patch
                .get(grown)
                .map(|pos| pos.neighbours())
                .into_iter()
                .flatten()
            {
                if patch.len() < TANGLE && !patch.contains(&next) && is_free(next) {
                    patch.push(next);
                }
            }
        }
        if patch.len() == TANGLE {
            tangles.extend(patch);
            patches += 1;
        }
    }
    tangles
}

fn ways_from(level: &Level, pos: Pos) -> usize {
    let is_open = |dir: &&Dir| level.tiles.is_walkable(pos.step(**dir));
    Dir::ALL.iter().filter(is_open).count()
}
