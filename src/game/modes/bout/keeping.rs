//! What a bout leaves on disk: the saved run, its replay and its record.

use std::{sync::Arc, time::Duration};

use bevy::{prelude::*, window::ExitSystems};

use super::{Bout, Judgement, Kind};
use crate::{
    game::{command::Carry, job::Job, notice::Notices, settings::Disk, stage::Play},
    rules::{Adventure, Game, Name, Replay, Runner, Ticks},
    store::{Board, SaveSlot, Store, StoreError},
};

const SAVE_EVERY: Duration = Duration::from_secs(2);

/// Where the run in progress is saved.
pub struct SaveFile {
    slot: Arc<SaveSlot>,
    writing: Job<Result<(), StoreError>>,
}

impl SaveFile {
    /// A file to save to, and the run that it holds.
    pub fn claim(world: &mut World) -> (Option<Self>, Option<Adventure>) {
        let Some(found) = on_disk(world, Store::saved_run) else {
            return (None, None);
        };
        found
            .unreadable
            .iter()
            .for_each(|trouble| world.resource_mut::<Notices>().warn(trouble));
        (
            Some(Self {
                slot: Arc::new(found.slot),
                writing: Job::default(),
            }),
            found.save.as_ref().map(Adventure::resume),
        )
    }

    /// The slot, once no older save can still land in it.
    fn quiet_slot(&mut self) -> &SaveSlot {
        self.writing.wait();
        &self.slot
    }
}

pub(super) fn plugin(app: &mut App) {
    let saves = (save_as_it_goes, save_now.run_if(on_message::<AppExit>)).chain();
    app.add_systems(
        Last,
        saves
            .run_if(resource_exists::<Bout>)
            .after(Carry)
            .after(ExitSystems),
    );
}

fn on_disk<T>(world: &mut World, work: impl FnOnce(&Store) -> Result<T, StoreError>) -> Option<T> {
    let result = work(world.resource::<Disk>().0.as_ref()?);
    world.resource_mut::<Notices>().check(result)
}

fn save_as_it_goes(
    mut bout: ResMut<Bout>,
    play: Res<Play>,
    time: Res<Time<Real>>,
    mut notices: ResMut<Notices>,
    mut latest: Local<(Duration, Ticks)>,
) {
    let Bout {
        kind: Kind::Adventure(run),
        save_file: Some(file),
        ..
    } = &mut *bout
    else {
        return;
    };
    if let Some(written) = file.writing.poll() {
        notices.check(written);
    }
    if time.elapsed() >= latest.0 + SAVE_EVERY && play.now() != latest.1 {
        *latest = (time.elapsed(), play.now());
        let (slot, save) = (file.slot.clone(), run.save(&play));
        file.writing.request(move || slot.write(&save));
    }
}

pub fn save_now(world: &mut World) {
    world.resource_scope(|world, mut bout: Mut<Bout>| {
        if let Bout {
            kind: Kind::Adventure(run),
            save_file: Some(file),
            ..
        } = &mut *bout
        {
            let written = file.quiet_slot().write(&run.save(world.resource::<Play>()));
            world.resource_mut::<Notices>().check(written);
        }
    });
}

/// Files a finished game away. A saved run goes only once its replay is safe.
pub fn conclude(world: &mut World) {
    save_now(world);
    world.resource_scope(|world, mut bout: Mut<Bout>| {
        let filed = bout
            .kind
            .game()
            .replay()
            .and_then(|replay| file_away(world, &replay));
        bout.place = filed.flatten();
        if let Some(mut file) = bout.save_file.take().filter(|_| filed.is_some()) {
            world
                .resource_mut::<Notices>()
                .check(file.quiet_slot().clear());
        }
    });
}

/// Ends a saved run where it stands, so that it keeps its place in the records. It gives none if
/// the run could not be kept.
pub fn retire(world: &mut World, mut run: Adventure) -> Option<()> {
    if !run.is_over() {
        run.finish_round(&run.lineup().round);
    }
    file_away(world, &run.replay()?).map(drop)
}

/// Keeps the replay, and if that worked gives the game's place in the records.
fn file_away(world: &mut World, replay: &Replay) -> Option<Option<usize>> {
    let path = on_disk(world, |store| store.save_replay(replay))?;
    let board = Board::of(replay.summary());
    Some(board.and_then(|_| {
        on_disk(world, |store| {
            store.add_record(replay.summary(), Some(&path))
        })?
        .1
    }))
}

/// A guess with no name goes in nobody's tally.
pub fn judge(world: &mut World, guesser: Option<Name>, answer: Runner) {
    let Some(Bout {
        kind: Kind::Guess(guess),
        judgement: None,
        ..
    }) = world.get_resource()
    else {
        return;
    };
    let verdict = guess.answer(guesser.clone().unwrap_or_default(), answer);
    let (records, counted) = guesser
        .and_then(|_| on_disk(world, |store| store.add_guess(&verdict)))
        .unzip();
    let tally = records.and_then(|records| records.tally(&verdict.guesser).cloned());
    world.resource_mut::<Bout>().judgement = Some(Judgement {
        verdict,
        counted,
        tally,
    });
}
