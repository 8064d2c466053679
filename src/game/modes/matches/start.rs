//! Begins a match.

use std::{fmt::Display, path::PathBuf, sync::Arc};

use bevy::prelude::*;

use super::{
    confirm_exit::Leave,
    flow::next_round,
    recordings::Recordings,
    saving,
    state::{Filing, Ghost, Kind, Match, MatchPhase},
};
use crate::{
    dice::Seed,
    game::{
        camera::CameraRig,
        disk::Disk,
        level::CurrentLevel,
        notice::Notices,
        request::{Request, Takeover},
        settings::Settings,
        states::{Mode, enter},
        tick::Clock,
    },
    rules::{
        Adventure, DescentGhost, Difficulty, GameKind, Guess, Length, Race, Replay, ReplayViewer,
        Trial,
    },
    store::{Resumed, SaveSlot, Store},
};

/// A match to begin. Sending it begins it.
#[derive(Clone, Debug, PartialEq)]
pub enum Plan {
    Race(Length, Difficulty),
    Ghost(Replay),
    /// A new run, beside any that are saved.
    Adventure(Seed),
    /// The run that is saved in this file.
    Resume(PathBuf),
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
        Takeover::Leaves
    }
}

/// Starts a game in place of the playable dungeon, under a fresh seed unless one is given, and with
/// the AI driving Pot if `ai`.
pub fn begin_match(world: &mut World, plan: Plan, seed: Option<Seed>, ai: bool) {
    let seed = seed.unwrap_or_else(Seed::fresh);
    let player = world.resource::<Settings>().player();
    let mut notices = world.resource_mut::<Notices>();
    let challenge = match &plan {
        Plan::Ghost(recording) => Some(recording.clone()),
        _ => None,
    };
    let kind = match plan {
        Plan::Race(length, difficulty) => {
            Some(Kind::Race(Race::new(player, seed, length, difficulty)))
        }
        Plan::Ghost(recording) if recording.summary().kind == GameKind::Adventure => Some(
            Kind::Adventure(Adventure::new(player, recording.summary().seed)),
        ),
        Plan::Ghost(recording) => notices
            .check(Race::against_ghost(player, &recording))
            .map(Kind::Race),
        Plan::Adventure(seed) => Some(Kind::Adventure(Adventure::new(player, seed))),
        Plan::Resume(path) => {
            return start_when_ready(world, ai, move |store| {
                (store.resume(&path)).map(|Resumed { run, slot }| (Kind::Adventure(run), slot))
            });
        }
        Plan::Trial => Some(Kind::Trial(Trial::new(player, seed))),
        Plan::Guess(recording) => {
            return start_when_ready(world, ai, move |store| {
                Guess::new(&recording, seed).map(|guess| (Kind::Guess(guess), store.new_slot()))
            });
        }
        Plan::Watch(recording) => Some(Kind::ReplayViewer(ReplayViewer::new(recording))),
    };
    if let Some(kind) = kind {
        let slot = world.resource::<Disk>().store().new_slot();
        start(world, kind, slot, ai);
        let mut game = world.resource_mut::<Match>();
        let descent = challenge.clone().and_then(DescentGhost::new);
        game.ghost = descent.map(|descent| Ghost {
            descent,
            body: None,
        });
        game.challenge = challenge;
    }
}

/// Starts a match that has to be played through first, which is too slow for a frame.
fn start_when_ready<E: Display + Send + Sync + 'static>(
    world: &mut World,
    ai: bool,
    prepare: impl FnOnce(&Store) -> Result<(Kind, SaveSlot), E> + Send + Sync + 'static,
) {
    world
        .resource_mut::<Disk>()
        .run(prepare, move |prepared, world| {
            // A match that was begun meanwhile is the later wish.
            if let Some((kind, slot)) = world.resource_mut::<Notices>().check(prepared)
                && !world.contains_resource::<Match>()
            {
                start(world, kind, slot, ai);
            }
        });
}

/// Goes on with the last played run, or the last that has `seed`, or else starts one. It reads
/// the disk at once, so it is for before the first frame.
pub fn take_up_a_run(world: &mut World, seed: Option<Seed>, ai: bool) {
    let search = world.resource::<Disk>().store().resume_latest(seed);
    let mut notices = world.resource_mut::<Notices>();
    let search = notices.check(search).unwrap_or_default();
    search
        .unreadable
        .iter()
        .for_each(|trouble| notices.warn(trouble));
    match search.found {
        Some(Resumed { run, slot }) => start(world, Kind::Adventure(run), slot, ai),
        None => begin_match(
            world,
            Plan::Adventure(seed.unwrap_or_else(Seed::fresh)),
            None,
            ai,
        ),
    }
}

fn start(world: &mut World, kind: Kind, slot: SaveSlot, ai: bool) {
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
        ghost: None,
        challenge: None,
        way_out: Leave.into(),
        slot: Arc::new(slot),
        saved_at: None,
        filing: Filing::NotYet,
        is_leaving: false,
        home,
    });
    enter(world, Mode::Match);
    next_round(world, ai);
    if is_over {
        saving::keep_now(world);
        world.resource_mut::<Match>().phase = MatchPhase::Review(0.0);
    }
}
