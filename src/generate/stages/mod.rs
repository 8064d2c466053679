//! The stages that turn a floor plan into a place.

pub(super) mod areas;
mod content;
mod courts;
pub(super) mod doors;
mod furnish;
mod locks;
pub(super) mod markers;
pub(super) mod nooks;
pub(super) mod promise;
mod secrets;
mod square;
mod water;
pub(super) mod widen;
mod words;

use super::{KnobValues, Site, Stage};
use crate::{
    dice::Dice,
    dungeon::{Pos, Rect},
};

const fn stage(name: &'static str, run: fn(&mut Site, &KnobValues, &mut Dice)) -> Stage {
    Stage {
        name,
        knobs: &[],
        run,
    }
}

/// What a setting brings, in order. They read the shared knobs.
pub(super) static STAGES: &[Stage] = &[
    stage("water", water::flood),
    stage("doors", doors::hang),
    stage("locks", locks::lock),
    stage("areas", areas::find),
    stage("furniture", furnish::furnish),
    // Secrets come after all that players see, so that nothing there makes way for one.
    stage("secrets", secrets::hide),
    stage("words", words::write),
];

/// Any tile of `block`.
#[inline]
fn spot(block: Rect, dice: &mut Dice) -> Pos {
    let bits = dice.bits();
    let along = |half: u64, side: i32| ((half * side as u64) >> 32) as i32;
    Pos::new(
        block.x + along(bits >> 32, block.width),
        block.y + along(bits & 0xffff_ffff, block.height),
    )
}

/// Cuts `area` into blocks of about `side`, and gives `percent` of them, each with its own dice.
/// It is at least one unless `percent` is 0, and a higher `percent` only adds to them.
fn blocks(
    area: Rect,
    side: i32,
    percent: i32,
    dice: &mut Dice,
) -> impl Iterator<Item = (Rect, Dice)> + use<> {
    let count = |length: i32| ((length + side / 2) / side).max(1);
    let (columns, rows) = (count(area.width), count(area.height));
    let mut all = Vec::from_iter(Rect::new(0, 0, columns, rows).positions().map(|cell| {
        let cut = |length: i32, index: i32, count: i32| length * index / count;
        let (x, y) = (
            cut(area.width, cell.x, columns),
            cut(area.height, cell.y, rows),
        );
        let (right, bottom) = (
            cut(area.width, cell.x + 1, columns),
            cut(area.height, cell.y + 1, rows),
        );
        let mut dice = dice.fork();
        (
            dice.bits(),
            Rect::new(area.x + x, area.y + y, right - x, bottom - y),
            dice,
        )
    }));
    let wanted = (all.len() * percent as usize).div_ceil(100);
    let mut luck = Vec::from_iter(all.iter().map(|&(luck, ..)| luck));
    let limit = wanted
        .checked_sub(1)
        .map(|last| *luck.select_nth_unstable(last).1);
    all.retain(|&(luck, ..)| Some(luck) <= limit);
    all.into_iter().map(|(_, block, dice)| (block, dice))
}
