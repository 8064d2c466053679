//! A friend's descent, to be chased floor by floor.

use std::sync::Arc;

use super::{Boon, Risk};
use crate::{
    dungeon::Level,
    rules::{
        Body, GameKind, HeadlessRound, Name, Replay, Round, RoundResult, Summary, contest::Tutor,
    },
};

/// What to call the ghost of a game's player.
pub(super) fn ghost_name(summary: &Summary) -> Name {
    let title = match summary.assisted {
        true => "AI-helped ghost",
        false => "Ghost",
    };
    Name::new(&format!("{title} of {}", summary.player()))
}

/// What was chosen at a Flame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Choice {
    /// The boon, if any.
    pub boon: Option<Boon>,
    /// The risk of the way down, which tells it from the other.
    pub risk: Risk,
}

impl Choice {
    /// What a run of these floors chose on its way to floor `depth`, counted from 1.
    pub(in crate::rules) fn before(depth: usize, floors: &[RoundResult]) -> Option<Self> {
        let darkness = |depth: usize| floors.get(depth.checked_sub(1)?)?.setup().darkness();
        let (below, above) = (darkness(depth)?, darkness(depth - 1)?);
        Some(Self {
            boon: (below.boons.iter().copied()).find(|boon| !above.boons.contains(boon)),
            risk: below.risk?,
        })
    }
}

/// The player of a recorded adventure, who walks beside a new [`Adventure`](super::Adventure) of the
/// same seed wherever that takes the same way down. It touches nothing there.
#[derive(Clone, Debug)]
pub struct DescentGhost {
    recording: Replay,
    /// The level that was last asked about, and its own round there if it had one.
    floor: Option<(Arc<Level>, Option<HeadlessRound>)>,
}

impl DescentGhost {
    /// The ghost of a recording, if that is of an adventure.
    pub fn new(recording: Replay) -> Option<Self> {
        (recording.summary().kind == GameKind::Adventure).then_some(Self {
            recording,
            floor: None,
        })
    }

    /// What to call it.
    pub fn name(&self) -> Name {
        ghost_name(self.summary())
    }

    /// Its run, with the seed to play and the depth to beat.
    pub fn summary(&self) -> &Summary {
        self.recording.summary()
    }

    /// What it chose on its way to floor `depth`, if it came so far.
    pub fn choice(&self, depth: usize) -> Option<Choice> {
        Choice::before(depth, self.recording.legs())
    }

    /// Where it was when its clock showed what `round`'s does. There is none on a floor that it
    /// never saw, or once its time there is over.
    pub fn beside(&mut self, round: &Round) -> Option<&Body> {
        let level = round.level();
        if !(self.floor.as_ref()).is_some_and(|(known, _)| Arc::ptr_eq(known, level)) {
            let leg = self
                .recording
                .legs()
                .iter()
                .find(|leg| leg.level() == level);
            let own = leg.map(|RoundResult { take, .. }| {
                let names = &self.summary().names;
                HeadlessRound::new(take.lineup(names, Tutor::silent(), Some(take.ticks)))
            });
            self.floor = Some((level.clone(), own));
        }
        let own = self.floor.as_mut()?.1.as_mut()?;
        let is_there = own.play_until(round.now()).ending().is_none();
        is_there.then_some(&own.lineup.entrants[0].body)
    }
}
