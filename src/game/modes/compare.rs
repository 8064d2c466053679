//! Several explorers go through one dungeon at once, from a countdown to a podium.

use bevy::prelude::*;

use super::explore::start_exploring;
use crate::{
    game::{
        explorer::{Explorer, Watched},
        level::{CurrentLevel, FogMode},
        request::{Request, Takeover},
        states::{Dialog, Mode, Phase, enter},
        tick::{Clock, RunTicks, frame_seconds},
    },
    rules::{Body, Pilot},
};

const COUNT_FROM: f32 = 3.0;
const COUNTS_A_SECOND: f32 = 1.6;
const PODIUM_PLACES: usize = 3;

#[derive(Resource)]
pub struct Comparison {
    /// What is left of the countdown, in counts. It goes on below zero once they are off.
    pub count: f32,
    /// The seats of those who have arrived, first to last.
    pub arrivals: Vec<usize>,
    /// Whether nobody else can reach the podium.
    pub is_decided: bool,
}

impl Default for Comparison {
    fn default() -> Self {
        Self {
            count: COUNT_FROM,
            arrivals: Vec::new(),
            is_decided: false,
        }
    }
}

impl Comparison {
    pub fn podium(&self) -> &[usize] {
        &self.arrivals[..self.arrivals.len().min(PODIUM_PLACES)]
    }
}

pub(super) fn plugin(app: &mut App) {
    let are_off = |mode: Res<State<Mode>>, comparison: Res<Comparison>| {
        *mode != Mode::Compare || comparison.count <= 0.0
    };
    let going_on = in_state(Mode::Compare).and_then(in_state(Dialog::Closed));
    app.init_resource::<Comparison>()
        .add_observer(|_: On<Add<Explorer>>, mut comparison: ResMut<Comparison>| {
            *comparison = default()
        })
        .configure_sets(Update, RunTicks.run_if(are_off))
        .add_systems(Update, follow.run_if(going_on).in_set(Phase::Respond));
}

fn follow(
    mut comparison: ResMut<Comparison>,
    (time, clock): (Res<Time<Real>>, Res<Clock>),
    runners: Query<(&Body, &Pilot)>,
) {
    comparison.count -= frame_seconds(&time) * COUNTS_A_SECOND * clock.speed.max(1.0).cbrt();
    let mut arrived = Vec::from_iter(
        runners
            .iter()
            .filter_map(|(body, _)| Some((body.finished_at()?, body.steps(), body.seat()))),
    );
    arrived.sort_unstable();
    let beaten = runners
        .iter()
        .filter(|(_, pilot)| pilot.mind().is_some_and(|mind| mind.defeat().is_some()));
    comparison.is_decided = arrived.len() >= PODIUM_PLACES.min(runners.count() - beaten.count());
    comparison.arrivals = arrived.into_iter().map(|(.., seat)| seat).collect();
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
