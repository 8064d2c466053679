//! Requests that would end a match wait for a yes.

use bevy::prelude::*;

use super::{
    flow, saving,
    state::{Kind, Match},
};
use crate::game::{
    dialog::Question,
    level::{CurrentRound, FogMode},
    modes::explore::start_exploring,
    notice::Notices,
    request::{AnyRequest, Confirm, Pending, Request, Takeover},
    states::{Dialog, Mode, enter, state},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Last,
        hold_back.run_if(in_state(Mode::Match)).in_set(Confirm),
    );
}

/// Goes back from a match to the panel's dungeon.
pub struct Leave;

impl Request for Leave {
    fn apply(&self, world: &mut World) {
        leave(world);
    }

    fn takeover(&self) -> Takeover {
        Takeover::Leaves
    }
}

/// A request that goes ahead although it ends the match.
struct Confirmed(AnyRequest);

impl Request for Confirmed {
    fn apply(&self, world: &mut World) {
        let is_a_run = world
            .get_resource::<Match>()
            .is_some_and(|game| matches!(game.kind, Kind::Adventure(_)));
        if is_a_run && self.0.takeover() != Takeover::Restarts {
            return sum_up(world, self.0.clone());
        }
        cut_short(world);
        leave(world);
        self.0.apply(world);
    }
}

fn hold_back(mut commands: Commands, mut pending: ResMut<Pending>, game: Res<Match>) {
    for request in pending.iter_mut() {
        let question = match (request.takeover(), &game.kind) {
            (Takeover::None, _) => continue,
            _ if !game.is_at_stake() => None,
            (Takeover::Leaves, Kind::Adventure(_)) => None,
            (_, Kind::Adventure(_)) => Some(Question::abandon_the_run(request.clone())),
            _ => Some(Question::leave_the_game(request.clone())),
        };
        match question {
            Some(question) => *request = question.into(),
            None => commands.queue(leave),
        }
    }
}

impl Question {
    pub fn abandon_the_run(request: AnyRequest) -> Self {
        Self {
            heading: "Abandon the run?",
            text: "It ends here, and takes its place in the records.".into(),
            answers: ["Keep it", "Abandon"],
            on_yes: Confirmed(request).into(),
        }
    }

    fn leave_the_game(request: AnyRequest) -> Self {
        Self {
            heading: "End this game?",
            text: "An unfinished game is not recorded.".into(),
            answers: ["Play on", "End it"],
            ..Self::abandon_the_run(request)
        }
    }
}

/// Ends a game that is at stake where it stands, and files it away.
fn cut_short(world: &mut World) -> Option<Mut<'_, Match>> {
    let round = world.resource::<CurrentRound>().0.clone();
    let mut game = world
        .get_resource_mut::<Match>()
        .filter(|game| game.is_at_stake())?;
    let round = if game.is_between_rounds() {
        game.kind.rules().lineup().round
    } else {
        round
    };
    game.kind.rules_mut().finish_round(&round);
    saving::conclude(world);
    world.get_resource_mut()
}

/// An abandoned run gets its summary like any other, and the request that ended it waits behind that.
fn sum_up(world: &mut World, request: AnyRequest) {
    world.insert_resource(Notices::default());
    if let Some(mut game) = cut_short(world) {
        game.way_out = request;
        flow::show_results(world);
    }
}

fn leave(world: &mut World) {
    if !world.contains_resource::<Match>() {
        return;
    }
    saving::save_now(world);
    let Some(Match {
        home, save_file, ..
    }) = world.remove_resource::<Match>()
    else {
        return;
    };
    if save_file.is_some() {
        world
            .resource_mut::<Notices>()
            .tell("The run is saved. Adventure takes it up again.");
    }
    enter(world, Mode::Explore);
    if state::<Dialog>(world) == Dialog::Results {
        enter(world, Dialog::Closed);
    }
    start_exploring(world, home.level, home.source, FogMode::Fog, false);
}
