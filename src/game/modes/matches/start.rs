//! Begins a match.

use bevy::prelude::*;

use super::{
    confirm_exit::Leave,
    flow::next_round,
    recordings::Recordings,
    save_file::SaveFile,
    saving,
    state::{Kind, Match, MatchPhase},
};
use crate::{
    dice::Seed,
    game::{
        camera::CameraRig,
        dialog::Question,
        level::CurrentLevel,
        notice::Notices,
        request::{Request, Takeover},
        settings::Settings,
        states::{Mode, enter},
        tick::Clock,
    },
    rules::{Adventure, Difficulty, Guess, Length, Race, Replay, ReplayViewer, Trial},
};

/// A match to begin. Sending it begins it.
#[derive(Clone, Debug, PartialEq)]
pub enum Plan {
    Race(Length, Difficulty),
    Ghost(Replay),
    /// A new run, in place of any saved one.
    Adventure(Seed),
    /// The saved run, or else a new one.
    Resume,
    Trial,
    Guess(Replay),
    Watch(Replay),
}

impl Request for Plan {
    fn apply(&self, world: &mut World) {
        world.insert_resource(Notices::default());
        world.resource_mut::<Recordings>().abandon();
        begin_match(world, self.clone(), None, false);
    }

    fn takeover(&self) -> Takeover {
        match self {
            Self::Adventure(_) => Takeover::Restarts,
            _ => Takeover::Leaves,
        }
    }
}

/// Starts a game in place of the playable dungeon, under a fresh seed unless one is given, and with
/// the AI driving Pot if `ai`.
pub fn begin_match(world: &mut World, plan: Plan, seed: Option<Seed>, ai: bool) {
    let Some((kind, save_file)) = prepare(world, plan, seed.unwrap_or_else(Seed::fresh)) else {
        return;
    };
    if let (Kind::Adventure(run), Some(seed)) = (&kind, seed)
        && run.seed() != seed
    {
        let mut question = Question::abandon_the_run(Plan::Adventure(seed).into());
        question.text = format!(
            "The saved run has seed {}. A run with seed {seed} would end it.",
            run.seed()
        );
        question.apply(world);
    }

    world.insert_resource(Clock::default());
    world.resource_mut::<CameraRig>().reset_zoom();
    let is_over = kind.rules().is_over();
    let home = world.resource::<CurrentLevel>().clone();
    world.insert_resource(Match {
        kind,
        phase: MatchPhase::Playing,
        round: 0,
        place: None,
        judgement: None,
        way_out: Leave.into(),
        save_file,
        home,
    });
    enter(world, Mode::Match);
    next_round(world, ai);
    if is_over {
        saving::conclude(world);
        world.resource_mut::<Match>().phase = MatchPhase::Review(0.0);
    }
}

fn prepare(world: &mut World, plan: Plan, seed: Seed) -> Option<(Kind, Option<SaveFile>)> {
    let player = world.resource::<Settings>().player();
    let mut notices = world.resource_mut::<Notices>();
    let kind = match plan {
        Plan::Race(length, difficulty) => Kind::Race(Race::new(player, seed, length, difficulty)),
        Plan::Ghost(recording) => {
            Kind::Race(notices.check(Race::against_ghost(player, &recording))?)
        }
        Plan::Trial => Kind::Trial(Trial::new(player, seed)),
        Plan::Guess(recording) => Kind::Guess(notices.check(Guess::new(&recording, seed))?),
        Plan::Watch(recording) => Kind::ReplayViewer(ReplayViewer::new(recording)),
        Plan::Resume => {
            let (file, saved) = SaveFile::claim(world);
            return Some((
                Kind::Adventure(saved.unwrap_or_else(|| Adventure::new(player, seed))),
                file,
            ));
        }
        Plan::Adventure(seed) => {
            let (file, saved) = SaveFile::claim(world);
            saved.map_or(Some(()), |run| saving::retire(world, run))?;
            return Some((Kind::Adventure(Adventure::new(player, seed)), file));
        }
    };
    Some((kind, None))
}
