//! The second half of the guessing game: was that a person, or the AI?

use std::sync::Arc;

use super::{Game, History, Length, Unfit};
use crate::{
    dice::{Dice, Seed},
    dungeon::Pos,
    explore::{BrainKind, Character, Gait},
    rules::{
        Ending, GameKind, Habits, HeadlessRound, Intent, Lineup, Mind, Name, Pilot, Replay, Round,
        RoundResult, Setup, Ticks, Trail,
        contest::{Contest, Tutor},
        record::{LEAD_IN, Log},
    },
};

/// How many runs the AI may try before a dungeon is found too hard for it.
const TRIES: usize = 8;
/// How many runs it makes to fit its character to the person's.
const FITTINGS: usize = 10;
/// The most doubt and dwell that it takes on, in percent of the usual.
const FARTHEST_FIT: u64 = 1200;

/// Who made a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Runner {
    /// Someone at the keys.
    Person,
    /// The AI.
    Machine,
}

impl Runner {
    /// Both answers.
    pub const ALL: [Self; 2] = [Self::Person, Self::Machine];

    /// Its name on screen.
    pub const fn title(self) -> &'static str {
        ["Human", "Machine"][self as usize]
    }
}

/// How a guess turned out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// Who guessed.
    pub guesser: Name,
    /// What they said.
    pub answer: Runner,
    /// Whose run they saw.
    pub truth: Runner,
    /// The person whose run it was, or might have been.
    pub person: Name,
    /// Tells that person's run from their others.
    pub run: u32,
}

impl Verdict {
    /// Whether the guess was right.
    pub fn is_right(&self) -> bool {
        self.answer == self.truth
    }

    /// Whether the guesser made the run, and so knew the answer either way.
    pub fn is_own(&self) -> bool {
        self.guesser.is(&self.person)
    }
}

/// A playback that is secretly a person's run or the AI's on the same dungeon.
///
/// Either way its lineup is a script named "?" with the same clock and the same lead-in.
#[derive(Clone, Debug)]
pub struct Guess {
    setup: Arc<Setup>,
    /// The steps of each [`Runner`].
    runs: [Log; 2],
    truth: Runner,
    person: Name,
    run: u32,
    history: History,
}

impl Guess {
    /// Picks one of a recording's rounds that a person finished unaided, and tosses a coin.
    /// `secret` decides both, so it should be fresh.
    pub fn new(recording: &Replay, secret: Seed) -> Result<Self, Unfit> {
        if recording.summary().kind == GameKind::Adventure {
            return Err(Unfit::Adventure);
        }
        let mut dice = Dice::new(secret, "guess");
        let runs: Vec<_> = persons_runs(recording).collect();
        let leg = dice.pick(&runs).ok_or(Unfit::NoPersonsRun)?;
        let setup = Arc::new(leg.setup().timed(Length::Long.time() + LEAD_IN));

        // Both runs are always made, so that not even the wait for the playback differs.
        let persons = steps_only(leg);
        let machines = (0..TRIES).find_map(|_| imitation(&setup, &persons, Seed(dice.bits())));
        let machines = machines.ok_or(Unfit::TooHard)?;
        let run = crc32fast::hash(persons.to_string().as_bytes());
        let truth = match dice.percent(50) {
            true => Runner::Person,
            false => Runner::Machine,
        };
        let person = recording.summary().player();
        Ok(Self {
            setup,
            runs: [persons, machines],
            truth,
            person,
            run,
            history: History::default(),
        })
    }

    /// Whether a recording holds a run of a person's to show.
    pub fn can_judge(recording: &Replay) -> bool {
        recording.summary().kind != GameKind::Adventure && persons_runs(recording).next().is_some()
    }

    /// The person whose run it may be.
    pub fn person(&self) -> &Name {
        &self.person
    }

    /// Where either runner went, and in what time. It is for after the answer.
    pub fn route(&self, runner: Runner) -> (Trail, Ticks) {
        let (trail, times) = walk(self.setup.level.start, &self.runs[runner as usize]);
        (trail, times.into_iter().sum())
    }

    /// Gives the secret away.
    pub fn answer(&self, guesser: Name, answer: Runner) -> Verdict {
        Verdict {
            guesser,
            answer,
            truth: self.truth,
            person: self.person.clone(),
            run: self.run,
        }
    }
}

impl Game for Guess {
    fn lineup(&self) -> Lineup {
        alone(
            &self.setup,
            Pilot::reading(self.runs[self.truth as usize].clone()),
        )
    }

    fn finish_round(&mut self, round: &Round) {
        self.history.add(round);
    }

    fn is_over(&self) -> bool {
        !self.legs().is_empty()
    }

    fn legs(&self) -> &[RoundResult] {
        &self.history.legs
    }
}

fn persons_runs(recording: &Replay) -> impl Iterator<Item = &RoundResult> {
    recording.legs().iter().filter(|leg| {
        !leg.is_assisted() && matches!(leg.ending, Ending::Reached(0) | Ending::DeadHeat)
    })
}

fn alone(setup: &Arc<Setup>, pilot: Pilot) -> Lineup {
    let contest = Contest::new(setup.clone(), 1, Tutor::silent());
    Lineup::of(contest, [(Name::new("?"), pilot)])
}

/// The first seat's steps, with nothing in their start or between them to give it away.
fn steps_only(leg: &RoundResult) -> Log {
    leg.take.intents[0].steps_of(&leg.trails[0]).led_in()
}

/// A run's route, and how long each step waited.
fn walk(start: Pos, steps: &Log) -> (Trail, Vec<Ticks>) {
    let (mut trail, mut times, mut last) = (Trail::new(start), Vec::new(), Ticks(0));
    for &(time, intent) in steps.entries() {
        if let Intent::Step(dir) = intent {
            trail.push(dir);
            times.push(time - std::mem::replace(&mut last, time));
        }
    }
    (trail, times)
}

/// How a run's steps were timed.
fn habits(start: Pos, steps: &Log) -> Habits {
    let (trail, times) = walk(start, steps);
    Habits::of(&trail, &times)
}

/// The AI's run, as someone with the gait of `model`, who stops about as often and for as long.
fn imitation(setup: &Arc<Setup>, model: &Log, seed: Seed) -> Option<Log> {
    let (start, step) = (setup.level.start, setup.rules.step);
    let model = habits(start, model);
    let gait = match model.plain > step {
        true => Gait::Tapper {
            beat: (100 + (model.plain - step).0 * 100 / Ticks::STEP.0) as u32,
        },
        false => Gait::Holder,
    };
    let mut character = Character {
        gait,
        ..Character::of(seed)
    };
    let mut best: Option<(u64, Log)> = None;
    for fitting in 0..FITTINGS {
        let mind = Mind::new(BrainKind::Believable, seed, &setup.level).with_character(character);
        let mut table = HeadlessRound::new(alone(setup, mind.into()));
        let leg = RoundResult::of(table.play_until(setup.limit()? - LEAD_IN))?;
        if !leg.ending.is_arrival() {
            break;
        }
        let steps = steps_only(&leg);
        let own = habits(start, &steps);
        let stops = [&own, &model].map(|it| it.stops.per_mille());
        let idle = [&own, &model].map(|it| it.mean_step().saturating_sub(it.plain.0 * 1000));
        let misfit =
            stops[0].abs_diff(stops[1]) + idle[0].abs_diff(idle[1]) / model.plain.0.max(1) / 2;
        if best.as_ref().is_none_or(|&(least, _)| misfit < least) {
            best = Some((misfit, steps));
        }
        // How often comes first, since how long makes up whatever time is then left.
        let (figure, [has, wants]) = match fitting < FITTINGS / 2 {
            true => (&mut character.doubt, stops),
            false => (&mut character.dwell, idle),
        };
        *figure = (u64::from(*figure + 1) * wants / has.max(1)).min(FARTHEST_FIT) as u32;
    }
    best.map(|(_, steps)| steps)
}
