//! Orders that would end a bout wait for a yes.

use bevy::prelude::*;

use super::{Bout, Kind, Plan, flow, keeping, recordings};
use crate::game::{
    command::{Command, Dialog, Orders, Question, Vet},
    input::Action,
    modes::{Outing, explore},
    notice::Notices,
    stage::{Play, Veil},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, (recordings::take_orders, vet).chain().in_set(Vet));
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
            let is_a_run = bout
                .as_ref()
                .is_some_and(|bout| matches!(bout.kind, Kind::Adventure(_)));
            if is_a_run && !matches!(order, Command::Begin(_)) {
                let order = order.clone();
                commands.queue(move |world: &mut World| sum_up(world, order));
                return false;
            }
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

/// Ends a game that is at stake where it stands, and files it away.
fn cut_short(world: &mut World) -> Option<Mut<'_, Bout>> {
    let round = world.resource::<Play>().0.clone();
    let mut bout = world
        .get_resource_mut::<Bout>()
        .filter(|bout| bout.is_at_stake())?;
    let round = if bout.is_between_rounds() {
        bout.kind.game().lineup().round
    } else {
        round
    };
    bout.kind.game_mut().finish_round(&round);
    keeping::conclude(world);
    world.get_resource_mut()
}

/// An abandoned run gets its summary like any other, and the order that ended it waits behind that.
fn sum_up(world: &mut World, order: Command) {
    world.insert_resource(Notices::default());
    if let Some(mut bout) = cut_short(world) {
        bout.way_out = order;
        flow::show_results(world);
    }
}

fn abandon(world: &mut World) {
    cut_short(world);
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
