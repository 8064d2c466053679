//! When people stop to think, and for how long.

use super::{forks::is_fork, stride::Stride};
use crate::{
    dice::{Dice, Seed},
    dungeon::{Dir, Pos},
    explore::{Character, Gait, Knowledge, Pause},
};

/// Times are in hundredths of the walker's own plain step.
const PLAIN: u64 = 100;
/// The shortest stop: the time that it takes to let go of a key and press it again.
const LET_GO: u32 = 185;
/// No step takes longer than this, which would look like a hang.
const LONGEST: u64 = 950;
/// How unevenly a tapper taps, as the deviation of the logarithm in hundredths.
const TAPPING: u64 = 13;

/// The fewest tiles of new floor, off to the sides, that look like a space and not like more hall.
const SPACE: usize = 6;
/// After so many steps with nothing new to see, it has to think where it is.
const LONG_WALK: u32 = 8;

/// Why a step may take longer than a plain one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    FirstStep,
    TurningBack,
    /// It has run past its turning.
    Overshot,
    /// A space has opened around this tile.
    NewSpace(Pos),
    /// It has just seen a fork, or something that it wants.
    News,
    /// A turn soon after another, on new ground.
    Winding,
    Corner,
    /// It peers ahead as more comes into view.
    Peering,
    /// It looks down a way that it is passing.
    SideWay,
    /// A turn that it has taken before.
    OldCorner,
    /// A junction on a long walk back.
    WhichWay,
    /// It has lost the thread on a long walk back.
    Lost,
}

/// The chance of a stop in thousandths, or none if there always is one. Its time is `least` and a
/// log-normal draw, whose logarithm deviates by `spread` hundredths.
struct Stop {
    chance: Option<u32>,
    least: u32,
    median: u32,
    spread: u64,
}

impl Cause {
    /// Fitted to the Maze Search Task data of Marta Kryven and colleagues, and to recorded games of
    /// NetHack and Crawl. `docs/explorer.md` has the figures.
    #[rustfmt::skip]
    const fn stop(self) -> Stop {
        let (chance, least, median, spread) = match self {
            Self::FirstStep   => (None,      0,      500, 30),
            Self::TurningBack => (None,      0,      255, 47),
            Self::Overshot    => (None,      0,      220, 45),
            Self::NewSpace(_) => (Some(750), LET_GO,  45, 130),
            Self::News        => (Some(520), LET_GO,  70, 120),
            Self::Winding     => (Some(350), LET_GO,  45, 100),
            Self::Corner      => (Some(230), LET_GO,  45, 100),
            Self::Peering     => (Some(100), LET_GO,  50, 110),
            Self::SideWay     => (Some(160), LET_GO,  50, 100),
            Self::OldCorner   => (Some(160), LET_GO,  40, 90),
            Self::WhichWay    => (Some(300), LET_GO,  90, 100),
            Self::Lost        => (Some(40),  LET_GO, 190, 80),
        };
        Stop { chance, least, median, spread }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Hesitation {
    dice: Dice,
    floor_last_found: usize,
}

impl Hesitation {
    pub fn new(seed: Seed) -> Self {
        Self {
            dice: Dice::new(seed, "hesitation"),
            floor_last_found: 0,
        }
    }

    /// A tile of the burst of floor that the last look showed, if it showed one. Walking on into the
    /// dark shows a steady trickle, and turning a hall's corner only floor that is straight ahead.
    pub fn notice_space(&mut self, knowledge: &Knowledge) -> Option<Pos> {
        let here = knowledge.here();
        let mut floor = (knowledge.revealed().iter().copied())
            .filter(|pos| pos.x != here.x && pos.y != here.y && knowledge.is_walkable(*pos));
        let found = floor.clone().count();
        let before = std::mem::replace(&mut self.floor_last_found, found);
        let trickle = 2 * knowledge.sight().unwrap_or_default().radius() as usize + 1;
        let is_burst = found >= SPACE && (found >= 3 * before || found > trickle);
        is_burst.then(|| floor.nth(found / 2))?
    }

    /// The pause before a step, and whether it is a stop.
    pub fn before(&mut self, cause: Option<Cause>, character: Character) -> (Pause, bool) {
        // Every step rolls alike, so that more doubt only ever adds stops.
        let [roll, luck] = [self.dice.below(100_000) as u64, self.dice.bits()];
        let comes_about = |chance| roll < u64::from(chance) * u64::from(character.doubt);
        let stop = (cause.map(Cause::stop)).filter(|stop| stop.chance.is_none_or(comes_about));
        let time = match (&stop, character.gait) {
            (Some(stop), _) => {
                let drawn = log_normal(stop.median.into(), stop.spread, luck);
                let time = (u64::from(stop.least) + drawn).min(LONGEST);
                let least = PLAIN.max(stop.least.into());
                least + time.saturating_sub(least) * u64::from(character.dwell) / 100
            }
            (None, Gait::Holder) => PLAIN,
            (None, Gait::Tapper { .. }) => log_normal(PLAIN, TAPPING, luck),
        };
        let pause = (time * u64::from(character.gait.beat()) / 100).saturating_sub(PLAIN);
        (Pause(pause.try_into().unwrap_or(u32::MAX)), stop.is_some())
    }
}

/// What the lie of the land gives it to think about, before a step toward `dir`.
pub(super) fn on_the_way(dir: Dir, stride: Stride, knowledge: &Knowledge) -> Option<Cause> {
    let here = knowledge.here();
    let at_junction = is_fork(knowledge, here);
    let (is_trodden, turns) = (knowledge.has_stood(here.step(dir)), stride.turns(dir));
    let is_long_walk = stride.since_news >= LONG_WALK;
    Some(match is_trodden {
        true if at_junction && is_long_walk => Cause::WhichWay,
        true if turns => Cause::OldCorner,
        true if stride.since_news >= LONG_WALK / 4 => Cause::Lost,
        true => return None,
        false if turns && stride.is_winding() => Cause::Winding,
        false if turns => Cause::Corner,
        false if at_junction => Cause::SideWay,
        false if is_long_walk => Cause::Lost,
        false => Cause::Peering,
    })
}

/// A draw whose logarithm deviates by `spread` hundredths, in whole numbers so that it is the same
/// on every machine: heads in the 64 flips of `luck` deviate by 4, and each is worth one factor.
fn log_normal(median: u64, spread: u64, luck: u64) -> u64 {
    let heads = luck.count_ones();
    let (more, less) = (800 + spread, 800 - spread);
    let (up, down) = if heads > 32 {
        (more, less)
    } else {
        (less, more)
    };
    let fine = (0..heads.abs_diff(32)).fold(median << 16, |n, _| n * up / down);
    (fine + (1 << 15)) >> 16
}
