//! Why a brain did what it did.

use super::{BrainKind, Defeat, route::Purpose};
use crate::{
    dungeon::{Dir, KeyKind, Pos},
    explore::{KeyRing, Knowledge},
};

/// What lay behind a decision. It speaks only of tiles that the explorer has seen, unless the
/// brain knows the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant says what its fields hold")]
pub enum Reason {
    /// This brain is setting out.
    Beginning(BrainKind),
    /// It picked a way at a fork, having come in on this heading.
    Fork { dir: Dir, heading: Option<Dir> },
    /// A space opened around this tile.
    NewSpace { at: Pos },
    /// Its hall ends, and it is going back as far as this tile.
    DeadEnd { back_to: Pos },
    /// Nothing here draws it, and it is making for another part of the map.
    Elsewhere { to: Pos },
    /// It is going by ground that it has trodden, though that is farther.
    LongWayRound,
    /// It has stopped to work out where it is.
    FindingTheWay,
    /// It has run past its turning.
    Overshot,
    /// It has seen its goal, and knows no way there.
    Glimpsed { at: Pos },
    /// It is making for its goal.
    Goal { at: Pos },
    /// It has seen a lock that it has no key to, and perhaps where that key lies.
    Locked { key: KeyKind, key_at: Option<Pos> },
    /// It is fetching a key.
    Key { key: KeyKind, at: Pos },
    /// It is taking a key to its lock.
    Unlocking { key: KeyKind, at: Pos },
    /// With nothing else left, it is going to push a wall that looked odd.
    Secret { at: Pos },
    /// It is going out of its way for a treat.
    Treat { at: Pos },
    /// It is getting out of danger.
    Escape,
    /// It has given up.
    Beaten(Defeat),
}

impl Reason {
    /// Whether it is a turn in the story, and not small talk.
    pub fn is_weighty(self) -> bool {
        !matches!(
            self,
            Self::Fork { .. }
                | Self::NewSpace { .. }
                | Self::DeadEnd { .. }
                | Self::Elsewhere { .. }
                | Self::LongWayRound
                | Self::FindingTheWay
                | Self::Overshot
                | Self::Treat { .. }
        )
    }
}

/// A reason, numbered so that a listener can tell a new one from one that it has heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Remark {
    /// How many came before it.
    pub number: u64,
    /// What lay behind the decision.
    pub reason: Reason,
}

/// Notices what is new in a brain's plans.
#[derive(Clone, Debug, Default)]
pub(super) struct Remarks {
    pub latest: Option<Remark>,
    /// The last errand that it set out on.
    aim: Option<(Purpose, Pos)>,
    glimpsed: Option<Pos>,
    /// The keys whose locks it has remarked on.
    locks: KeyRing,
}

impl Remarks {
    pub fn make(&mut self, reason: Reason) {
        let number = self.latest.map_or(0, |remark| remark.number + 1);
        self.latest = Some(Remark { number, reason });
    }

    /// What is news to a brain that wants `goal` and is on a route with this `aim`.
    pub fn news(
        &mut self,
        knowledge: &Knowledge,
        goal: Option<Pos>,
        aim: Option<(Purpose, Pos)>,
    ) -> Option<Reason> {
        let errand = aim.filter(|&(purpose, _)| purpose != Purpose::Explore);
        let is_new = errand.is_some() && std::mem::replace(&mut self.aim, errand) != errand;
        let key_at = |wanted| knowledge.keys_lying().find(|&(key, _)| key == wanted);
        let new_lock = KeyKind::ALL.into_iter().find(|&key| {
            !self.locks.has(key) && !knowledge.keys().has(key) && knowledge.lock_for(key).is_some()
        });
        let is_arriving = errand.is_some_and(|(purpose, _)| purpose == Purpose::Goal);
        if let Some(key) = new_lock.filter(|_| !is_arriving) {
            self.locks = self.locks.with(key);
            let key_at = key_at(key).map(|(_, at)| at);
            return Some(Reason::Locked { key, key_at });
        }
        if let Some((purpose, at)) = errand.filter(|_| is_new) {
            let key = knowledge.keys_lying().find(|&(_, pos)| pos == at);
            return match (purpose, key) {
                (_, Some((key, _))) => Some(Reason::Key { key, at }),
                (Purpose::Goal, _) => knowledge.tile(at).map(|_| Reason::Goal { at }),
                (Purpose::Lock, _) => knowledge
                    .lock_at(at)
                    .map(|key| Reason::Unlocking { key, at }),
                (Purpose::Secret, _) => Some(Reason::Secret { at }),
                (Purpose::Treat, _) => Some(Reason::Treat { at }),
                (Purpose::Escape, _) => Some(Reason::Escape),
                (Purpose::Explore | Purpose::Key, _) => None,
            };
        }
        let at = goal.filter(|_| errand.is_none() && self.glimpsed != goal)?;
        self.glimpsed = goal;
        Some(Reason::Glimpsed { at })
    }
}
