//! Requests that would end a match wait for a yes, and those that put a run by wait for the disk.

use bevy::prelude::*;

use super::{
    flow, saving,
    state::{Filing, Match},
};
use crate::game::{
    dialog::Question,
    disk::{Chore, Disk},
    level::{CurrentRound, FogMode},
    modes::explore::start_exploring,
    notice::{Notices, sentence},
    request::{AnyRequest, Confirm, Pending, Request, Takeover},
    states::{Dialog, Mode, enter, state},
    tick::RunTicks,
};

pub(super) fn plugin(app: &mut App) {
    let is_staying = |game: Option<Res<Match>>| game.is_none_or(|game| !game.is_leaving);
    app.configure_sets(Update, RunTicks.run_if(is_staying))
        .add_systems(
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

/// A request that goes ahead once all that the match has to keep is on disk.
pub struct SaveFirst(pub AnyRequest);

impl Request for SaveFirst {
    fn apply(&self, world: &mut World) {
        let Some(mut game) = world
            .get_resource_mut::<Match>()
            .filter(|game| is_unsaved(game))
        else {
            return self.0.apply(world);
        };
        if std::mem::replace(&mut game.is_leaving, true) {
            return;
        }
        let (request, is_a_run) = (self.0.clone(), game.is_a_live_run());
        saving::keep(world, move |kept, world| {
            if let Some(mut game) = world.get_resource_mut::<Match>() {
                game.is_leaving = false;
            }
            if let Err(trouble) = kept {
                return Question {
                    heading: "Not saved",
                    text: format!(
                        "{}.\n\nIf you leave now, all play since the last save is lost.",
                        sentence(trouble)
                    ),
                    answers: ["Stay", "Leave anyway"],
                    on_yes: Unsaved(request).into(),
                }
                .apply(world);
            }
            leave(world);
            request.apply(world);
            if is_a_run {
                let news = match world.resource::<Disk>().lasts() {
                    true => "The run is saved. Adventure takes it up again.",
                    false => "The run is kept until the game closes.",
                };
                world.resource_mut::<Notices>().tell(news);
            }
        });
    }
}

fn is_unsaved(game: &Match) -> bool {
    game.is_a_live_run() || game.filing == Filing::Failed
}

/// A request that goes ahead although the match could not be saved.
struct Unsaved(AnyRequest);

impl Request for Unsaved {
    fn apply(&self, world: &mut World) {
        leave(world);
        self.0.apply(world);
    }
}

/// A request that goes ahead although it ends the match.
struct Confirmed(AnyRequest);

impl Request for Confirmed {
    fn apply(&self, world: &mut World) {
        if world.get_resource().is_some_and(Match::is_a_live_run) {
            return sum_up(world, self.0.clone());
        }
        cut_short(world);
        leave(world);
        self.0.apply(world);
    }
}

fn hold_back(mut commands: Commands, mut pending: ResMut<Pending>, game: Res<Match>) {
    pending.retain(|request| !game.is_leaving || request.takeover() == Takeover::None);
    for request in pending.iter_mut() {
        let held = request.clone();
        *request = match request.takeover() {
            Takeover::None => continue,
            Takeover::Abandons if game.is_a_live_run() => Question::abandon_the_run(held).into(),
            _ if is_unsaved(&game) => SaveFirst(held).into(),
            _ if game.is_at_stake() => Question::leave_the_game(held).into(),
            _ => {
                commands.queue(leave);
                continue;
            }
        };
    }
}

impl Question {
    fn abandon_the_run(request: AnyRequest) -> Self {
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
    saving::keep_now(world);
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
    let Some(Match { home, .. }) = world.remove_resource::<Match>() else {
        return;
    };
    world.resource_mut::<Disk>().call_off(Chore::Run);
    enter(world, Mode::Explore);
    if state::<Dialog>(world) == Dialog::Results {
        enter(world, Dialog::Closed);
    }
    start_exploring(world, home.level, home.source, FogMode::Fog, false);
}
