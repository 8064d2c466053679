//! The rhythm of a walk, measured as it was for people.

use std::{collections::BTreeSet, ops::AddAssign};

use super::{Ticks, Trail};
use crate::dungeon::Dir;

/// So many steps out of so many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Share {
    /// The steps that count.
    pub count: u64,
    /// The steps that could have.
    pub of: u64,
}

impl Share {
    fn note(&mut self, counts: bool) {
        self.count += u64::from(counts);
        self.of += 1;
    }

    /// In thousandths.
    pub fn per_mille(self) -> u64 {
        self.count * 1000 / self.of.max(1)
    }

    /// In percent.
    pub fn percent(self) -> f64 {
        self.count as f64 * 100.0 / self.of.max(1) as f64
    }
}

impl AddAssign for Share {
    fn add_assign(&mut self, other: Self) {
        self.count += other.count;
        self.of += other.of;
    }
}

/// How one walker moved. A *stop* is a step that takes over 1.75 times its plain step. The shares
/// of stops leave out the first step, and those that turn back.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Habits {
    /// The median time of a step straight on.
    pub plain: Ticks,
    /// Stops.
    pub stops: Share,
    /// Stops among steps to the left or right.
    pub stops_at_turns: Share,
    /// Stops among steps onto a tile that it has stood on.
    pub stops_on_trodden: Share,
    /// Steps that take over five times its plain step.
    pub long_stops: Share,
    /// Three or more steps straight, one back, and then a turn.
    pub overshoots: Share,
    /// The time of each step that turns back.
    pub turning_back: Vec<Ticks>,
    /// The time of all steps but the first.
    pub time: Ticks,
}

impl Habits {
    /// Measures a walk, given the time of each step.
    pub fn of(trail: &Trail, times: &[Ticks]) -> Self {
        let dirs: Vec<_> = trail.dirs().collect();
        let steps = || dirs.windows(2).zip(times.iter().skip(1).copied());
        let straight = steps().filter(|(pair, _)| pair[0] == pair[1]);
        let mut straight: Vec<_> = straight.map(|(_, time)| time).collect();
        straight.sort_unstable();
        let plain = *straight.get(straight.len() / 2).unwrap_or(&Ticks::STEP);
        let mut habits = Self {
            plain,
            ..Self::default()
        };

        let mut trodden = BTreeSet::from_iter(trail.positions().take(2));
        for ((pair, time), to) in steps().zip(trail.positions().skip(2)) {
            let (is_trodden, is_stop) = (!trodden.insert(to), time.0 * 4 > plain.0 * 7);
            habits.time += time;
            if pair[1] == pair[0].back() {
                habits.turning_back.push(time);
                continue;
            }
            habits.stops.note(is_stop);
            habits.long_stops.note(time.0 > plain.0 * 5);
            if pair[1] != pair[0] {
                habits.stops_at_turns.note(is_stop);
            }
            if is_trodden {
                habits.stops_on_trodden.note(is_stop);
            }
        }
        let is_overshoot = |five: &&[Dir]| {
            let (on, back) = (five[0], five[0].back());
            five[..4] == [on, on, on, back] && five[4] != on && five[4] != back
        };
        habits.overshoots = Share {
            count: dirs.windows(5).filter(is_overshoot).count() as u64,
            of: dirs.len() as u64,
        };
        habits
    }

    /// The mean time of a step, in thousandths of a tick.
    pub fn mean_step(&self) -> u64 {
        self.time.0 * 1000 / self.overshoots.of.saturating_sub(1).max(1)
    }
}

/// Many walkers' [`Habits`] together. Shares are in percent of all their steps.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "the shares are those of `Habits`")]
pub struct Crowd {
    pub stops: f64,
    pub stops_at_turns: f64,
    pub stops_on_trodden: f64,
    pub long_stops: f64,
    pub overshoots: f64,
    /// The deviation of the logarithm of the time to turn back, in each walker's plain steps.
    pub turning_back_spread: f64,
    /// The mean step of the walker at the 90th percentile, over that of the one at the 10th.
    pub slow_over_quick: f64,
}

impl Crowd {
    /// Pools the walks.
    pub fn of(walks: &[Habits]) -> Self {
        let pooled = |share: fn(&Habits) -> Share| {
            let mut all = Share::default();
            walks.iter().for_each(|walk| all += share(walk));
            all.percent()
        };
        let logs = walks.iter().flat_map(|walk| {
            (walk.turning_back.iter()).map(|time| (time.0 as f64 / walk.plain.0 as f64).ln())
        });
        let count = logs.clone().count() as f64;
        let mean = logs.clone().sum::<f64>() / count;
        let mut paces: Vec<_> = walks.iter().map(Habits::mean_step).collect();
        paces.sort_unstable();
        let pace = |tenths| {
            paces
                .get(paces.len() * tenths / 10)
                .map_or(0.0, |&it| it as f64)
        };
        Self {
            stops: pooled(|it| it.stops),
            stops_at_turns: pooled(|it| it.stops_at_turns),
            stops_on_trodden: pooled(|it| it.stops_on_trodden),
            long_stops: pooled(|it| it.long_stops),
            overshoots: pooled(|it| it.overshoots),
            turning_back_spread: (logs.map(|log| (log - mean).powi(2)).sum::<f64>() / count).sqrt(),
            slow_over_quick: pace(9) / pace(1),
        }
    }
}
