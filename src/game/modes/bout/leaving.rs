//! Orders that would end a bout wait for a yes.

use bevy::prelude::*;

use super::{Bout, Kind, Plan, keeping};
use crate::{
    game::{
        command::{Command, Dialog, Orders, Question, Vet},
        input::Action,
        modes::{Outing, explore},
        notice::Notices,
        stage::{Play, Veil},
    },
    store::{is_replay, open_replay},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, (offer_recordings, vet).chain().in_set(Vet));
}

/// Opening a recording only asks what to do with it.
fn offer_recordings(
    mut commands: Commands,
    mut orders: ResMut<Orders>,
    mut notices: ResMut<Notices>,
) {
    orders.retain(|order| match order {
        Command::Open(path) if is_replay(path) => {
            if let Some(recording) = notices.check(open_replay(path)) {
                commands.insert_resource(Dialog::Recording(path.clone(), recording));
            }
            false
        }
        _ => true,
    });
}

fn needs_the_stage(order: &Command) -> bool {
    matches!(
        order,
        Command::Do(Action::NewDungeon | Action::Roll | Action::Undo | Action::Redo)
            | Command::Build(_)
            | Command::Open(_)
            | Command::Compare(_)
            | Command::ShowConstruction(true)
            | Command::Overlay(Some(_))
            | Command::Begin(_)
            | Command::Leave
    )
}

/// Whether an adventure is given up for this order, and not just put by.
fn abandons_a_run(order: &Command) -> bool {
    matches!(
        order,
        Command::Do(_) | Command::Build(_) | Command::Begin(Plan::Adventure(_))
    )
}

fn vet(mut commands: Commands, mut orders: ResMut<Orders>, bout: Option<Res<Bout>>) {
    orders.retain_mut(|order| {
        if let Command::Confirmed(deed) = order {
            *order = (**deed).clone();
            commands.queue(abandon);
        } else if let Some(bout) = bout.as_ref().filter(|_| needs_the_stage(order)) {
            let question = match bout.kind {
                _ if !bout.is_at_stake() => None,
                Kind::Adventure(_) => {
                    abandons_a_run(order).then(|| Question::abandon_the_run(order.clone()))
                }
                _ => Some(Question::leave_the_game(order.clone())),
            };
            if let Some(question) = question {
                commands.insert_resource(Dialog::Question(question));
                return false;
            }
            commands.queue(leave);
        }
        true
    });
}

impl Question {
    pub fn abandon_the_run(order: Command) -> Self {
        Self {
            heading: "Abandon the run?",
            text: "It ends here, and takes its place in the records.".into(),
            answers: ["Keep it", "Abandon"],
            deed: Command::Confirmed(order.into()).into(),
        }
    }

    fn leave_the_game(order: Command) -> Self {
        Self {
            heading: "End this game?",
            text: "An unfinished game is not recorded.".into(),
            answers: ["Play on", "End it"],
            ..Self::abandon_the_run(order)
        }
    }
}

fn abandon(world: &mut World) {
    let round = world.resource::<Play>().0.clone();
    if let Some(mut bout) = world
        .get_resource_mut::<Bout>()
        .filter(|bout| bout.is_at_stake())
    {
        let round = if bout.is_between_rounds() {
            bout.kind.game().lineup().round
        } else {
            round
        };
        bout.kind.game_mut().finish_round(&round);
        let recording = bout.kind.game().replay();
        keeping::conclude(world);
        if let Some(recording) = recording {
            world
                .resource_mut::<Notices>()
                .tell(format!("{}. It is under Replays.", recording.summary()));
        }
    }
    leave(world);
}

fn leave(world: &mut World) {
    if !world.contains_resource::<Bout>() {
        return;
    }
    keeping::save_now(world);
    let Some(Bout {
        home, save_file, ..
    }) = world.remove_resource::<Bout>()
    else {
        return;
    };
    if save_file.is_some() {
        world
            .resource_mut::<Notices>()
            .tell("The run is saved. Adventure takes it up again.");
    }
    world.resource_mut::<Outing>().ai = false;
    explore(world, home.level, home.source, Veil::Fog);
}
