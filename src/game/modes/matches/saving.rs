//! What a match leaves on disk: the saved run, its replay and its record.

use bevy::prelude::*;

use super::state::{Filing, Judgement, Kind, Match, MatchPhase};
use crate::{
    game::{
        disk::{Chore, Disk},
        level::CurrentRound,
        notice::Notices,
        request::{Apply, Request},
        states::Mode,
    },
    rules::{Name, Runner, Save},
    store::{Filed, Store, StoreError},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Last,
        save_as_it_goes.run_if(in_state(Mode::Match)).after(Apply),
    );
}

/// The disk always holds the run as of this frame, so that the game may end at any moment.
fn save_as_it_goes(mut game: ResMut<Match>, round: Res<CurrentRound>, mut disk: ResMut<Disk>) {
    let moment = Some((game.round, round.now()));
    if game.is_at_stake()
        && game.saved_at != moment
        && let Some(save) = save_of(&game, &round)
    {
        game.saved_at = moment;
        let slot = game.slot.clone();
        disk.put_off(Chore::Run, move |_| slot.write(&save));
    }
}

fn save_of(game: &Match, round: &CurrentRound) -> Option<Save> {
    match &game.kind {
        Kind::Adventure(run) => Some(run.save(round)),
        _ => None,
    }
}

/// Saves the run, or files the game away if it is over. A saved run goes only once its replay is safe.
pub(super) fn keep(
    world: &mut World,
    then: impl FnOnce(Result<(), StoreError>, &mut World) + Send + Sync + 'static,
) {
    let game = world.resource::<Match>();
    let (save, replay) = (save_of(game, world.resource()), game.kind.rules().replay());
    let (slot, same_slot) = (game.slot.clone(), game.slot.clone());
    let is_over = replay.is_some();
    if is_over {
        world.resource_mut::<Match>().filing = Filing::UnderWay;
    }
    let write = move |store: &Store| -> Result<Option<Filed>, StoreError> {
        let saved = save.map_or(Ok(()), |save| slot.write(&save));
        let Some(replay) = replay else {
            return saved.map(|()| None);
        };
        let filed = store.file_away(&replay)?;
        Ok(Some(slot.clear().and(filed)))
    };
    let mut disk = world.resource_mut::<Disk>();
    disk.call_off(Chore::Run);
    disk.run(write, move |kept, world| {
        let (kept, filed) = match kept {
            Ok(filed) => (Ok(()), filed),
            Err(trouble) => (Err(trouble), None),
        };
        let place = filed.and_then(|filed| world.resource_mut::<Notices>().check(filed));
        if let Some(mut game) = Match::with_slot(world, &same_slot) {
            game.place = place.flatten();
            if kept.is_err() {
                game.saved_at = None;
            }
            if is_over {
                game.filing = kept.as_ref().map_or(Filing::Failed, |()| Filing::Done);
            }
        }
        drop(same_slot);
        then(kept, world);
    });
}

/// Keeps the match as it stands, and says so if that fails.
pub(super) fn keep_now(world: &mut World) {
    keep(world, |kept, world| {
        world.resource_mut::<Notices>().check(kept);
    });
}

/// Who guesses, if they have said, and what. A guess with no name goes in nobody's tally.
pub struct Answer(pub Option<Name>, pub Runner);

impl Request for Answer {
    fn apply(&self, world: &mut World) {
        let Some(Match {
            kind: Kind::Guess(guess),
            judgement: None,
            phase: MatchPhase::Over,
            slot,
            ..
        }) = world.get_resource()
        else {
            return;
        };
        let verdict = guess.answer(self.0.clone().unwrap_or_default(), self.1);
        let slot = slot.clone();
        world.resource_mut::<Match>().judgement = Some(Judgement {
            verdict: verdict.clone(),
            counted: None,
            tally: None,
        });
        if self.0.is_none() {
            return;
        }
        let count = move |store: &Store| store.add_guess(&verdict);
        world
            .resource_mut::<Disk>()
            .run(count, move |counted, world| {
                if let Some((records, counted)) = world.resource_mut::<Notices>().check(counted)
                    && let Some(mut game) = Match::with_slot(world, &slot)
                    && let Some(judgement) = &mut game.judgement
                {
                    judgement.tally = records.tally(&judgement.verdict.guesser).cloned();
                    judgement.counted = Some(counted);
                }
            });
    }
}
