//! A brain at the controls of a body.

use super::{Body, Intent, Ploy, Round, Ticks, contest::Caution, warmth::Hunch};
use crate::{
    dice::Seed,
    dungeon::{Level, Pos},
    explore::{
        Brain, BrainKind, Character, Decide, Decision, Defeat, Errand, Knowledge, Mood, Pause,
        Thinking,
    },
};

/// How long a mind hesitates, in percent of what its brain asks for. It never changes the route,
/// and at zero the mind is exactly as fast as a player who holds a key down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pace(pub u32);

impl Pace {
    /// Just as the brain asks.
    pub const NATURAL: Self = Self(100);

    fn ticks(self, pause: Pause) -> Ticks {
        Ticks((u64::from(pause.0) * u64::from(self.0) * Ticks::STEP.0 + 5_000) / 10_000)
    }
}

/// Gives a body an intent on every tick, as a player's keys would.
#[derive(Clone, Debug)]
pub struct Mind<B = Brain> {
    brain: B,
    pace: Pace,
    errand: Errand,
    pending: Option<Pending>,
    defeat: Option<Defeat>,
    caution: Caution,
    hunch: Hunch,
}

/// A decision that is waiting out its pause.
#[derive(Clone, Copy, Debug)]
struct Pending {
    made_at: Pos,
    wait: Ticks,
    then: Intent,
    /// The whole of the wait, however much of it is left.
    pause: Ticks,
}

impl Mind {
    /// A mind for one level. Only the optimal brain is shown the map.
    pub fn new(kind: BrainKind, seed: Seed, level: &Level) -> Self {
        Self::of(Brain::new(kind, seed, level))
    }

    /// The same mind as another person than its seed's, if it has the believable brain.
    pub fn with_character(mut self, character: Character) -> Self {
        self.brain = self.brain.with_character(character);
        self
    }

    /// Its brain.
    pub fn brain(&self) -> &Brain {
        &self.brain
    }

    /// The latest thing that it did in an adventure other than walk, and when.
    pub fn ploy(&self) -> Option<(Ploy, Ticks)> {
        self.caution.ploy
    }

    /// Which brain it has.
    pub fn kind(&self) -> BrainKind {
        self.brain.kind()
    }

    /// What it has in mind.
    pub fn thinking<'a>(&'a self, knowledge: &'a Knowledge) -> Thinking<'a> {
        let mut thinking = self.brain.thinking(knowledge);
        // The gap between a tapper's steps is no hesitation.
        let beat = self.brain.character().map_or(100, |it| it.gait.beat());
        let longest_gap = self
            .pace
            .ticks(Pause((beat.saturating_mul(7) / 4).saturating_sub(100)));
        let hesitates = self
            .pending
            .is_some_and(|it| it.pause >= longest_gap.max(Ticks::STEP));
        if thinking.mood == Mood::Calm && hesitates {
            thinking.mood = Mood::Hesitating;
        }
        thinking
    }

    /// The body's intent for this tick. The round tells it only of what it has seen or felt.
    #[inline]
    pub fn think(&mut self, round: &Round, body: &Body, knowledge: &Knowledge) -> Intent {
        let Some(contest) = round.contest() else {
            return self.seek_flame(body, knowledge);
        };
        if contest.setup.darkness().is_some() {
            // Nobody strolls while their light burns down.
            self.brain.hurry();
        }
        if let Some(reflex) = self.caution.react(contest, round.now(), body, knowledge) {
            return reflex;
        }
        let (own_pace, brain) = (self.pace, self.kind());
        self.pace = contest.pace_for(body, knowledge).unwrap_or(own_pace);
        let warmth = body.is_ready().then(|| round.warmth(body)).flatten();
        let hunch = warmth.and_then(|it| self.hunch.feel(it, body, knowledge.size()));
        let intent = self.think_with(body, knowledge, |errand| {
            contest.brief(brain, body, knowledge, errand);
            errand.hunch = hunch.map(|guess| errand.goal.unwrap_or(guess));
        });
        self.pace = own_pace;
        if intent == Intent::Rest {
            return intent;
        }
        let way = self.brain.thinking(knowledge).way;
        (self
            .caution
            .overrule(contest, way, round.now(), body, knowledge))
        .unwrap_or(intent)
    }
}

impl<B: Decide> Mind<B> {
    /// A mind with this brain.
    pub fn of(brain: B) -> Self {
        Self {
            brain,
            pace: Pace::NATURAL,
            errand: Errand::default(),
            pending: None,
            defeat: None,
            caution: Caution::default(),
            hunch: Hunch::default(),
        }
    }

    /// Stretches or shortens its hesitations from the next one on.
    pub fn set_pace(&mut self, pace: Pace) {
        self.pace = pace;
    }

    /// Why it has given up, if it has. It looks again every second in case its errand has changed.
    pub fn defeat(&self) -> Option<Defeat> {
        self.defeat
    }

    /// The body's intent for a tick of plain exploring.
    #[inline]
    pub(super) fn seek_flame(&mut self, body: &Body, knowledge: &Knowledge) -> Intent {
        self.think_with(body, knowledge, |errand| errand.goal = knowledge.goal())
    }

    /// Whenever a decision is due, `brief` fills in an empty errand.
    #[inline]
    fn think_with(
        &mut self,
        body: &Body,
        knowledge: &Knowledge,
        brief: impl FnOnce(&mut Errand),
    ) -> Intent {
        if !body.is_ready() || knowledge.here() != body.pos() {
            return Intent::Rest;
        }
        let mut pending = match self.pending.take() {
            Some(pending) if pending.made_at == body.pos() => pending,
            stale => self.decide(knowledge, stale.is_some(), brief),
        };
        if pending.wait == Ticks(0) {
            return pending.then;
        }
        pending.wait = pending.wait - Ticks(1);
        self.pending = Some(pending);
        Intent::Rest
    }

    fn decide(
        &mut self,
        knowledge: &Knowledge,
        moved: bool,
        brief: impl FnOnce(&mut Errand),
    ) -> Pending {
        // A beaten brain would search everything that it knows again, so it is left alone.
        let beaten_by = self
            .defeat
            .filter(|_| !moved)
            .map(|defeat| (defeat, self.errand.clone()));
        self.errand.clear();
        brief(&mut self.errand);
        let decision = match beaten_by {
            Some((defeat, errand)) if errand == self.errand => Decision::GiveUp(defeat),
            _ => self.brain.decide(knowledge, &self.errand),
        };
        self.defeat = None;
        let (wait, then) = match decision {
            Decision::Step { dir, pause } => (self.pace.ticks(pause), Intent::Step(dir)),
            Decision::Wait => (Ticks::STEP, Intent::Rest),
            Decision::GiveUp(defeat) => {
                self.defeat = Some(defeat);
                (Ticks::seconds(1), Intent::Rest)
            }
        };
        Pending {
            made_at: knowledge.here(),
            wait,
            then,
            pause: wait,
        }
    }
}
