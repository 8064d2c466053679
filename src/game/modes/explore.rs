//! The panel's dungeon, for the player, the AI, or every brain at once.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    ai::{AiControl, Driving},
    celebration::Celebration,
};
use crate::{
    dungeon::Level,
    explore::BrainKind,
    game::{
        explorer::Watched,
        level::{self, CurrentLevel, FogMode},
        request::{Request, Takeover},
        settings::Settings,
        source::Source,
        states::{Mode, Phase, enter, state},
        tick::Clock,
    },
    rules::{Body, Lineup, Mind, Name, Pilot},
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
    let brains = match state(world) {
        Mode::Compare => BrainKind::ALL.map(Some).into(),
        _ => vec![ai.then_some(world.resource::<AiControl>().brain)],
    };
    let pilot = |brain: &Option<BrainKind>| {
        brain.map_or(Pilot::Player, |brain| {
            Mind::new(brain, source.seed(), &level).into()
        })
    };
    let pilots = brains.iter().map(|brain| (Name::default(), pilot(brain)));
    let lineup = Lineup::exploring(level.clone(), world.resource::<Settings>().sight(), pilots);
    world.remove_resource::<Celebration>();
    level::begin(world, source, lineup, brains.len(), fog_mode);
}

/// Starts or stops sending every brain through the level at once.
pub struct Compare(pub bool);

impl Request for Compare {
    fn apply(&self, world: &mut World) {
        let (mode, fog_mode) = match self.0 {
            true => (Mode::Compare, FogMode::Seen),
            false => (Mode::Explore, FogMode::Fog),
        };
        enter(world, mode);
        world.resource_mut::<Clock>().paused = false;
        let CurrentLevel { level, source, .. } = world.resource::<CurrentLevel>().clone();
        start_exploring(world, level, source, fog_mode, false);
    }

    fn takeover(&self) -> Takeover {
        Takeover::Leaves
    }
}

/// Sees through one seat's eyes, or through everyone's.
pub struct Watch(pub Option<usize>);

impl Request for Watch {
    fn apply(&self, world: &mut World) {
        let mut explorers = world.query::<(Entity, &Body)>();
        let seats = Vec::from_iter(
            explorers
                .iter(world)
                .map(|(entity, body)| (entity, body.seat())),
        );
        for (entity, seat) in seats {
            let mut entity = world.entity_mut(entity);
            entity.remove::<Watched>();
            if self.0.is_none_or(|watched| watched == seat) {
                entity.insert(Watched);
            }
        }
    }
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
