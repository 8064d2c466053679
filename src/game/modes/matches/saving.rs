//! What a match leaves on disk: the saved run, its replay and its record.

use std::time::Duration;

use bevy::{prelude::*, window::ExitSystems};

use super::{
    save_file::on_disk,
    state::{Judgement, Kind, Match, MatchPhase},
};
use crate::{
    game::{
        level::CurrentRound,
        notice::Notices,
        request::{Apply, Request},
        states::Mode,
    },
    rules::{Adventure, Game, Name, Replay, Runner, Ticks},
    store::Board,
};

const SAVE_EVERY: Duration = Duration::from_secs(2);

pub(super) fn plugin(app: &mut App) {
    let saves = (save_as_it_goes, save_now.run_if(on_message::<AppExit>)).chain();
    app.add_systems(
        Last,
        saves
            .run_if(in_state(Mode::Match))
            .after(Apply)
            .after(ExitSystems),
    );
}

fn save_as_it_goes(
    mut game: ResMut<Match>,
    round: Res<CurrentRound>,
    time: Res<Time<Real>>,
    mut notices: ResMut<Notices>,
    mut latest: Local<(Duration, Ticks)>,
) {
    let Match {
        kind: Kind::Adventure(run),
        save_file: Some(file),
        ..
    } = &mut *game
    else {
        return;
    };
    if let Some(written) = file.writing.poll() {
        notices.check(written);
    }
    if time.elapsed() >= latest.0 + SAVE_EVERY && round.now() != latest.1 {
        *latest = (time.elapsed(), round.now());
        let (slot, save) = (file.slot.clone(), run.save(&round));
        file.writing.request(move || slot.write(&save));
    }
}

pub fn save_now(world: &mut World) {
    world.resource_scope(|world, mut game: Mut<Match>| {
        if let Match {
            kind: Kind::Adventure(run),
            save_file: Some(file),
            ..
        } = &mut *game
        {
            let written = file
                .quiet_slot()
                .write(&run.save(world.resource::<CurrentRound>()));
            world.resource_mut::<Notices>().check(written);
        }
    });
}

/// Files a finished game away. A saved run goes only once its replay is safe.
pub fn conclude(world: &mut World) {
    save_now(world);
    world.resource_scope(|world, mut game: Mut<Match>| {
        let filed = game
            .kind
            .rules()
            .replay()
            .and_then(|replay| file_away(world, &replay));
        game.place = filed.flatten();
        if let Some(mut file) = game.save_file.take().filter(|_| filed.is_some()) {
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

/// Who guesses, if they have said, and what.
pub struct Answer(pub Option<Name>, pub Runner);

impl Request for Answer {
    fn apply(&self, world: &mut World) {
        judge(world, self.0.clone(), self.1);
    }
}

/// A guess with no name goes in nobody's tally.
fn judge(world: &mut World, guesser: Option<Name>, answer: Runner) {
    let Some(Match {
        kind: Kind::Guess(guess),
        judgement: None,
        phase: MatchPhase::Over,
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
    world.resource_mut::<Match>().judgement = Some(Judgement {
        verdict,
        counted,
        tally,
    });
}
