//! When people stop to think, and for how long.

use super::forks::is_hall;
use crate::{
    dice::{Dice, Seed},
    dungeon::Dir,
    explore::{Knowledge, Pause},
};

// The median time of each kind of step, in hundredths of a plain one, after the Maze Search Task
// data of Marta Kryven and colleagues.
const FIRST_STEP: u32 = 500;
const TURNING_BACK: u32 = 255;
const NEW_SPACE: u32 = 200;
const PLAIN: u32 = 100;

/// The longest dither at a junction that shows nothing new, and at a corner.
const AT_JUNCTION: usize = 18;
const AT_CORNER: usize = 10;

/// The fewest tiles of new floor, off to the sides, that look like a space and not like more hall.
const SPACE: usize = 6;

#[derive(Clone, Debug)]
pub(super) struct Hesitation {
    dice: Dice,
    /// This explorer's own length of pause, in percent.
    temper: u32,
    has_begun: bool,
    floor_last_found: usize,
}

impl Hesitation {
    pub(super) fn new(seed: Seed) -> Self {
        let mut dice = Dice::new(seed, "hesitation");
        Self {
            temper: (dice.between(88, 113).pow(2) / 100) as u32,
            dice,
            has_begun: false,
            floor_last_found: 0,
        }
    }

    /// The pause before stepping toward `dir`. `has_news` is for a new fork or a first sight of the goal.
    pub(super) fn before(&mut self, dir: Dir, knowledge: &Knowledge, has_news: bool) -> Pause {
        let space_opened = self.notice_space(knowledge);
        let median = if !std::mem::replace(&mut self.has_begun, true) {
            FIRST_STEP
        } else if knowledge.heading() == Some(dir.back()) {
            TURNING_BACK
        } else if space_opened || has_news {
            NEW_SPACE
        } else {
            return self.dither(dir, knowledge);
        };
        Pause(self.log_normal(median).saturating_sub(PLAIN) * self.temper / 100)
    }

    /// Whether the last look showed a burst of floor. Walking on into the dark shows a steady
    /// trickle, and turning a hall's corner shows only floor that is straight ahead.
    fn notice_space(&mut self, knowledge: &Knowledge) -> bool {
        let here = knowledge.here();
        let found = (knowledge.revealed().iter())
            .filter(|pos| pos.x != here.x && pos.y != here.y && knowledge.is_walkable(**pos))
            .count();
        let before = std::mem::replace(&mut self.floor_last_found, found);
        let trickle = 2 * knowledge.sight().unwrap_or_default().radius() as usize + 1;
        found >= SPACE && (found >= 3 * before || found > trickle)
    }

    fn dither(&mut self, dir: Dir, knowledge: &Knowledge) -> Pause {
        let here = knowledge.here();
        let ways = here
            .neighbours()
            .map(|pos| u8::from(knowledge.is_walkable(pos)));
        let longest = if ways.iter().sum::<u8>() > 2 && is_hall(knowledge, here) {
            AT_JUNCTION
        } else if knowledge.heading() != Some(dir) {
            AT_CORNER
        } else {
            return Pause(0);
        };
        Pause(self.dice.below(longest + 1) as u32)
    }

    /// A draw whose logarithm has a deviation of 0.28, in whole numbers so that it is the same on
    /// every machine: heads in 64 flips deviate by 4, and each head is worth a factor of e^0.07.
    fn log_normal(&mut self, median: u32) -> u32 {
        let heads = self.dice.bits().count_ones();
        let (up, down) = if heads > 32 { (429, 400) } else { (400, 429) };
        let fine = (0..heads.abs_diff(32)).fold(u64::from(median) << 16, |n, _| n * up / down);
        (fine >> 16) as u32
    }
}
