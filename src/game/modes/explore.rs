//! The playable dungeon: one level after another, for the player, the AI, or every brain at once.

use std::sync::Arc;

use bevy::prelude::*;

use super::Celebration;
use crate::{
    art::{Glaze, Theme},
    dungeon::Level,
    explore::BrainKind,
    game::{
        Phase,
        command::{Carry, Command, Orders},
        explorer::{Driver, Entrant, Walker},
        input::Action,
        settings::Settings,
        stage::{self, Source, Stage, Veil},
        tick::Happenings,
    },
    rules::{Body, Event, Mind, Round},
};

/// Who explores.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct Outing {
    pub ai: bool,
    pub brain: BrainKind,
    pub comparing: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, carry_out.in_set(Carry)).add_systems(
        Update,
        (celebrate, apply_sight.run_if(resource_changed::<Settings>)).in_set(Phase::Respond),
    );
}

/// Starts a level from its beginning.
pub fn explore(world: &mut World, level: Arc<Level>, source: Source, veil: Veil) {
    let outing = *world.resource::<Outing>();
    let sight = world.resource::<Settings>().sight();
    let entrant = |brain: Option<BrainKind>, glaze| Entrant {
        body: Body::new(level.start, sight),
        driver: brain.map_or(Driver::Player, |brain| {
            Driver::Ai(Box::new(Mind::new(brain, source.seed(), &level)))
        }),
        glaze,
        watched: true,
    };
    let entrants = if outing.comparing {
        BrainKind::ALL
            .into_iter()
            .zip(Glaze::ALL)
            .map(|(brain, glaze)| entrant(Some(brain), glaze))
            .collect()
    } else {
        vec![entrant(outing.ai.then_some(outing.brain), Glaze::Clay)]
    };
    world.remove_resource::<Celebration>();
    let round = Round::new(level.clone());
    stage::begin(
        world,
        Stage {
            level,
            source,
            theme: Theme::default(),
        },
        round,
        entrants,
        veil,
    );
}

fn carry_out(
    mut commands: Commands,
    orders: Res<Orders>,
    mut outing: ResMut<Outing>,
    mut veil: ResMut<Veil>,
    stage: Res<Stage>,
    mut drivers: Query<&mut Driver>,
) {
    let before = *outing;
    for order in orders.iter() {
        match *order {
            Command::Do(Action::Map) => veil.toggle(Veil::Lifted),
            Command::Do(Action::HandOver) => {
                *outing = Outing {
                    ai: !outing.ai,
                    comparing: false,
                    ..*outing
                }
            }
            Command::Do(action) if action.dir().is_some() => {
                (outing.ai, outing.comparing) = (false, false)
            }
            Command::WalkTo(_) if !outing.comparing => outing.ai = false,
            Command::Play => (outing.ai, outing.comparing, *veil) = (false, false, Veil::Fog),
            Command::PickBrain(brain) => outing.brain = brain,
            Command::Compare(comparing) => (outing.comparing, outing.ai) = (comparing, comparing),
            _ => {}
        }
    }
    if outing.comparing != before.comparing || orders.contains(&Command::Compare(true)) {
        let (Stage { level, source, .. }, veil) = (
            stage.clone(),
            if outing.comparing {
                Veil::Seen
            } else {
                Veil::Fog
            },
        );
        commands.queue(move |world: &mut World| explore(world, level, source, veil));
    } else if (outing.ai, outing.brain) != (before.ai, before.brain)
        && let Ok(mut driver) = drivers.single_mut()
    {
        let mind = || Box::new(Mind::new(outing.brain, stage.source.seed(), &stage.level));
        *driver = if outing.ai {
            Driver::Ai(mind())
        } else {
            Driver::Player
        };
    }
}

fn celebrate(
    mut commands: Commands,
    happenings: Res<Happenings>,
    stage: Res<Stage>,
    veil: Res<Veil>,
    pot: Single<&Walker>,
) {
    if happenings
        .events
        .iter()
        .any(|event| matches!(event, Event::ReachedFlame { .. }))
    {
        commands.insert_resource(Celebration::new(stage.level.clone(), pot.steps(), *veil));
    }
}

fn apply_sight(settings: Res<Settings>, mut bodies: Query<&mut Walker>) {
    for mut body in &mut bodies {
        body.sight = settings.sight();
    }
}
