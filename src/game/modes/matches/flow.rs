//! Takes a match from round to round.

use bevy::{prelude::*, window::WindowFocused};

use super::{
    saving,
    state::{Kind, Match, MatchPhase},
};
use crate::{
    dice::Seed,
    game::{
        explorer::{Explorer, face_in},
        input::Steering,
        level::{self, CurrentRound, FogMode},
        modes::{
            ai::{AiControl, Driving},
            celebration::Celebration,
        },
        notice::Notices,
        request::{AnyRequest, Request},
        source::Source,
        states::{Dialog, Mode, Phase, enter},
        tick::{RunTicks, frame_seconds},
    },
    rules::{Body, Ending, Game, Round},
};

/// How long the lit map shows after a round in which nobody arrived.
const REVIEW_SECONDS: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    let going_on = (
        pause_when_unattended,
        move_on.run_if(in_state(Dialog::Closed)),
    );
    app.configure_sets(Update, RunTicks.run_if(is_under_way))
        .add_systems(
            Update,
            going_on
                .run_if(in_state(Mode::Match))
                .in_set(Phase::Respond),
        );
}

/// Nobody moves before a round's start, or after it has been cut short.
fn is_under_way(game: Option<Res<Match>>, round: Res<CurrentRound>) -> bool {
    game.is_none_or(|game| game.phase == MatchPhase::Playing) || round.ending().is_some()
}

pub(super) fn next_round(world: &mut World, ai: bool) {
    let control = *world.resource::<AiControl>();
    let mut game = world.resource_mut::<Match>();
    // A run that was left at a Flame is taken up there.
    if let Kind::Adventure(run) = &game.kind
        && !ai
        && run.crossroads().is_some()
        && let Some(lineup) = run.floor_above()
    {
        (game.round, game.phase) = (run.legs().len(), MatchPhase::Review(0.0));
        let source = Source::Match(game.kind.title(), Seed(game.round as u64));
        return level::begin(world, source, lineup, 1, FogMode::Lifted);
    }
    let mut lineup = game.kind.rules().lineup();
    let is_first = game.round == 0;
    game.round = game.kind.rules().legs().len() + 1;
    let source = Source::Match(game.kind.title(), Seed(game.round as u64));
    let at_the_keys = game.kind.is_played() && !ai;
    if game.kind.is_played() && ai {
        lineup.entrants[0].pilot = control.take_over(&mut lineup.round, source.seed());
    }
    game.phase = if at_the_keys {
        MatchPhase::COUNTDOWN
    } else {
        MatchPhase::Playing
    };
    let boons_of = |round: &Round| Some(round.setup()?.darkness()?.boons.clone());
    let (held, before) = (
        boons_of(&lineup.round),
        boons_of(world.resource::<CurrentRound>()),
    );
    world.remove_resource::<Celebration>();
    level::begin(world, source, lineup, 1, FogMode::Fog);
    // Only a player's own choice has been on screen.
    if let Some((held, before)) = held.zip(before).filter(|_| !at_the_keys && !is_first)
        && let Some(boon) = held.iter().find(|boon| !before.contains(boon))
    {
        let news = format!("Pot takes {}. {}", boon.title(), boon.gift());
        world.resource_mut::<Notices>().hint(news, |_| false);
    }
    if let Some(summary) = world.resource::<Match>().kind.summary() {
        for (mut explorer, body) in world.query::<(&mut Explorer, &Body)>().iter_mut(world) {
            explorer.face = face_in(&summary, body.seat());
            explorer.glaze = explorer.face.glaze();
        }
    }
}

fn move_on(
    mut commands: Commands,
    mut game: ResMut<Match>,
    round: Res<CurrentRound>,
    celebration: Option<Res<Celebration>>,
    time: Res<Time<Real>>,
) {
    let gone_by = frame_seconds(&time);
    match game.phase {
        MatchPhase::Countdown(left) if left > 0.0 => {
            game.phase = MatchPhase::Countdown(left - gone_by)
        }
        MatchPhase::Countdown(_) => game.phase = MatchPhase::Playing,
        MatchPhase::Playing if round.ending().is_some() => commands.queue(end_round),
        MatchPhase::Review(left)
            if celebration.map_or(left > 0.0, |celebration| !celebration.is_over()) =>
        {
            game.phase = MatchPhase::Review(left - gone_by)
        }
        MatchPhase::Review(_) => commands.queue(end_review),
        MatchPhase::Playing | MatchPhase::Over => {}
    }
}

fn end_round(world: &mut World) {
    let round = world.resource::<CurrentRound>().0.clone();
    let Some(mut game) = world
        .get_resource_mut::<Match>()
        .filter(|game| game.phase == MatchPhase::Playing)
    else {
        return;
    };
    game.kind.rules_mut().finish_round(&round);
    game.phase = MatchPhase::Review(REVIEW_SECONDS);
    saving::keep_now(world);
    if round.ending().is_some_and(|ending| ending.is_arrival()) {
        world.insert_resource(Celebration::new(round.level().clone(), FogMode::Fog));
    } else {
        // At death the dark closes in.
        let is_dark = round.ending() == Some(Ending::LightOut);
        world.insert_resource(if is_dark {
            FogMode::Fog
        } else {
            FogMode::Lifted
        });
    }
}

fn end_review(world: &mut World) {
    match world
        .get_resource::<Match>()
        .filter(|game| matches!(game.phase, MatchPhase::Review(_)))
    {
        Some(game) if game.kind.rules().is_over() => show_results(world),
        Some(game) => {
            let must_choose =
                matches!(&game.kind, Kind::Adventure(run) if run.crossroads().is_some());
            match Driving::is_driving_in(world) {
                false if must_choose => offer_the_ways(world),
                ai => next_round(world, ai),
            }
        }
        None => {}
    }
}

/// It comes back as soon as no other dialog is up, until a way is chosen.
fn offer_the_ways(world: &mut World) {
    world.resource_mut::<Match>().phase = MatchPhase::Review(0.0);
    world.remove_resource::<Celebration>();
    world.insert_resource(FogMode::Lifted);
    world.insert_resource(Notices::default());
    enter(world, Dialog::Crossroads);
}

pub(super) fn show_results(world: &mut World) {
    world.resource_mut::<Match>().phase = MatchPhase::Over;
    world.remove_resource::<Celebration>();
    let is_dark = world.resource::<CurrentRound>().ending() == Some(Ending::LightOut);
    world.insert_resource(if is_dark {
        FogMode::Seen
    } else {
        FogMode::Lifted
    });
    enter(world, Dialog::Results);
}

/// Shades the light, or goes on to what comes next.
pub struct Primary;

impl Request for Primary {
    fn apply(&self, world: &mut World) {
        let Some(game) = world.get_resource::<Match>() else {
            return;
        };
        match (game.phase, &game.kind) {
            (MatchPhase::Review(_), _) => end_review(world),
            (MatchPhase::Over, _) => enter(world, Dialog::Results),
            (MatchPhase::Playing, Kind::ReplayViewer(_) | Kind::Guess(_)) => {
                end_round(world);
                end_review(world);
            }
            (_, Kind::Adventure(_)) => world.resource_mut::<Steering>().toggle_shade(),
            _ => {}
        }
    }
}

fn pause_when_unattended(
    mut focus: MessageReader<WindowFocused>,
    (game, ai, dialog): (Res<Match>, Driving, Res<State<Dialog>>),
    mut requests: MessageWriter<AnyRequest>,
) {
    let left = focus.read().last().is_some_and(|focus| !focus.focused);
    if left && game.is_at_stake() && !ai.is_driving() && *dialog == Dialog::Closed {
        requests.write(Dialog::Menu.into());
    }
}
