//! The panel's dungeon, for the player, the AI, or every brain at once.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    ai::{AiControl, Driving},
    celebration::Celebration,
};
use crate::{
    dungeon::Level,
    game::{
        level::{self, CurrentLevel, FogMode},
        settings::Settings,
        source::Source,
        states::{Mode, Phase, state},
    },
    rules::{Body, Lineup, Name, Pilot},
};

pub(super) fn plugin(app: &mut App) {
    let responses = (
        celebrate.run_if(in_state(Mode::Explore).and_then(not(resource_exists::<Celebration>))),
        apply_sight.run_if(resource_changed::<Settings>.and_then(not(in_state(Mode::Match)))),
    );
    app.add_systems(Update, responses.in_set(Phase::Respond));
}

/// Starts a level from its beginning, for whoever was driving.
pub fn explore(world: &mut World, level: Arc<Level>, source: Source, fog_mode: FogMode) {
    let ai = Driving::is_driving_in(world);
    start_exploring(world, level, source, fog_mode, ai);
}

pub fn start_exploring(
    world: &mut World,
    level: Arc<Level>,
    source: Source,
    fog_mode: FogMode,
    ai: bool,
) {
    let control = *world.resource::<AiControl>();
    let entrant = |ai: AiControl| (Name::new(ai.title()), ai.pilot(source.seed(), &level));
    let pilots = match state(world) {
        Mode::Compare => control.field().into_iter().map(entrant).collect(),
        _ if ai => vec![entrant(control)],
        _ => vec![(Name::default(), Pilot::Player)],
    };
    let watched = pilots.len();
    let lineup = Lineup::exploring(level.clone(), world.resource::<Settings>().sight(), pilots);
    world.remove_resource::<Celebration>();
    level::begin(world, source, lineup, watched, fog_mode);
}

fn celebrate(
    mut commands: Commands,
    pot: Single<&Body>,
    current: Res<CurrentLevel>,
    fog_mode: Res<FogMode>,
) {
    if pot.finished_at().is_some() && !current.level.has_floor_below() {
        commands.insert_resource(Celebration::new(current.level.clone(), *fog_mode));
    }
}

fn apply_sight(settings: Res<Settings>, mut bodies: Query<&mut Body>) {
    for mut body in &mut bodies {
        body.sight = settings.sight();
    }
}
