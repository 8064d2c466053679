//! The adventure: floor after floor, until the light goes out.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Boon, Crossroads, Game, History, Turning, Way,
    descent::{Baggage, deal, floor_for},
};
use crate::{
    dice::Seed,
    dungeon::Level,
    rules::{
        BadReplay, Ending, GameKind, Lineup, Name, Pilot, Replay, Round, RoundResult, Rulebook,
        Summary,
        contest::{Contest, Tutor},
    },
};

/// Today's seed, the same all over the world: the date in UTC, as in 20270104.
pub fn daily_seed() -> Seed {
    let today = jiff::tz::Offset::UTC.to_datetime(jiff::Timestamp::now());
    let [year, month, day] =
        [today.year(), today.month().into(), today.day().into()].map(i64::from);
    Seed((year * 10_000 + month * 100 + day).unsigned_abs())
}

/// One run down the endless stair.
#[derive(Clone, Debug)]
pub struct Adventure {
    player: Name,
    seed: Seed,
    rules: Box<Rulebook>,
    history: History,
    /// The floor that a save broke off in, as it stood then.
    resumed: Option<Lineup>,
    /// What was chosen at the latest Flame.
    turning: Option<Turning>,
}

/// A run in progress: its replay so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Replay")]
pub struct Save(Replay);

impl Save {
    /// How far the run had come.
    pub fn summary(&self) -> &Summary {
        self.0.summary()
    }

    /// Whether it keeps to the limits that reading it will ask for.
    pub fn check_limits(&self) -> Result<(), BadReplay> {
        self.0.check_limits()
    }
}

impl TryFrom<Replay> for Save {
    type Error = BadReplay;

    fn try_from(replay: Replay) -> Result<Self, BadReplay> {
        let is_adventure = replay.summary().kind == GameKind::Adventure;
        is_adventure
            .then_some(Self(replay))
            .ok_or(BadReplay::WrongMode)
    }
}

impl Adventure {
    /// A run at the top of its first floor.
    pub fn new(player: Name, seed: Seed) -> Self {
        Self {
            player,
            seed,
            rules: Box::new(Rulebook::CURRENT),
            history: History::default(),
            resumed: None,
            turning: None,
        }
    }

    /// The same run by other figures, if it has not begun.
    pub fn with_rules(mut self, rules: Rulebook) -> Self {
        if self.legs().is_empty() && self.resumed.is_none() {
            *self.rules = rules;
        }
        self
    }

    /// The run exactly as it was saved, by the rules that it began with. It is already over if the light had just gone out.
    pub fn resume(Save(replay): &Save) -> Self {
        let summary = replay.summary();
        let mut run = Self::new(summary.player(), summary.seed);
        *run.rules = RoundResult::rules_of(replay.legs());
        for leg in replay.legs() {
            let mut lineup = leg.take.replayed(&summary.names, run.history.tutor.clone());
            if leg.ending == Ending::Stopped {
                lineup.entrants[0].pilot = Pilot::Player;
                lineup.round.cut_off_at(run.history.room());
                run.resumed = Some(lineup);
            } else {
                run.history.add(&lineup.round);
            }
        }
        run
    }

    /// The run as it stands in `round`, which may be one that it has already taken back.
    pub fn save(&self, round: &Round) -> Save {
        let mut legs = self.legs().to_vec();
        let is_new = |leg: &RoundResult| {
            leg.setup().darkness().is_some()
                && !legs.iter().any(|old| Arc::ptr_eq(old.setup(), leg.setup()))
        };
        let latest = RoundResult::of(round).filter(|leg| !self.is_over() && is_new(leg));
        legs.extend(latest);
        if legs.is_empty() {
            legs.extend(RoundResult::of(&self.lineup().round));
        }
        Save(Replay {
            summary: self.summarise(&legs),
            legs,
        })
    }

    /// The seed of the whole run.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// The figures that it began with.
    pub fn rules(&self) -> &Rulebook {
        &self.rules
    }

    /// The floor that Pot is on, or ended on, counted from 1.
    pub fn depth(&self) -> usize {
        self.legs().len() + usize::from(!self.is_over())
    }

    /// The boons that Pot had on the latest floor that is finished.
    pub fn boons(&self) -> &[Boon] {
        let darkness = self.legs().last().and_then(|leg| leg.setup().darkness());
        darkness.map_or(&[], |darkness| &darkness.boons)
    }

    /// What the Flame offers, while Pot stands at one and has not chosen. If the run goes on with
    /// nothing chosen, it follows the AI's [advice](Crossroads::advice).
    pub fn crossroads(&self) -> Option<Crossroads> {
        let is_open = self.resumed.is_none() && self.turning.is_none() && !self.is_over();
        (is_open && self.rules.perils && self.depth() > 1)
            .then(|| Crossroads::before(self.seed, self.depth(), self.boons()))
    }

    /// The plan of the floor that `way` leads to from a crossroads.
    pub fn level_by(&self, way: Way) -> Level {
        deal(self.seed, self.depth(), Some(way)).1
    }

    /// Takes a boon and a way down, if Pot stands at a crossroads.
    pub fn choose(&mut self, turning: Turning) {
        if self.crossroads().is_some() {
            self.turning = Some(turning);
        }
    }

    /// The latest floor that is finished, as it ended.
    pub fn floor_above(&self) -> Option<Lineup> {
        let names = std::slice::from_ref(&self.player);
        Some(self.legs().last()?.take.replayed(names, Tutor::silent()))
    }

    fn baggage(&self) -> Baggage {
        let held = self.boons();
        let turning = (self.turning).or_else(|| Some(self.crossroads()?.advice(held)));
        let new = turning.and_then(|it| it.boon.filter(|boon| !held.contains(boon)));
        Baggage {
            boons: held.iter().copied().chain(new).collect(),
            heartfires: self.legs().iter().map(|leg| leg.tale.heartfires).sum(),
            way: turning.map(|it| it.way),
        }
    }

    /// What the floors finished so far come to.
    pub fn summary(&self) -> Summary {
        self.summarise(self.legs())
    }

    fn summarise(&self, legs: &[RoundResult]) -> Summary {
        Summary::of(
            GameKind::Adventure,
            self.seed,
            vec![self.player.clone()],
            legs,
        )
    }
}

impl Game for Adventure {
    fn lineup(&self) -> Lineup {
        self.resumed.clone().unwrap_or_else(|| {
            let setup = Arc::new(floor_for(
                self.seed,
                self.depth(),
                *self.rules,
                self.baggage(),
            ));
            let mut contest = Contest::new(setup, 1, self.history.tutor.clone());
            contest.cut = Some(self.history.room());
            Lineup::of(contest, [(self.player.clone(), Pilot::Player)])
        })
    }

    fn finish_round(&mut self, round: &Round) {
        (self.resumed, self.turning) = (None, None);
        self.history.add(round);
    }

    fn is_over(&self) -> bool {
        self.history.has_halted()
    }

    fn legs(&self) -> &[RoundResult] {
        &self.history.legs
    }

    fn replay(&self) -> Option<Replay> {
        self.is_over().then(|| self.history.replay(self.summary()))
    }
}
