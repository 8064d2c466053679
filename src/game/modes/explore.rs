//! The playable dungeon: one level after another, for the player, the AI, or every brain at once.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Bout, Celebration, Outing};
use crate::{
    dungeon::Level,
    explore::{BrainKind, Knowledge},
    game::{
        Phase,
        command::{Carry, Command, Orders},
        explorer::Walker,
        input::Action,
        settings::Settings,
        stage::{self, Source, Stage, Veil},
        workshop::{Construction, Draft},
    },
    rules::{Body, Entrant, Lineup, Mind, Name, Pilot, Round},
};

pub(super) fn plugin(app: &mut App) {
    let responses = (
        celebrate.run_if(not(resource_exists::<Construction>)),
        apply_sight.run_if(resource_changed::<Settings>),
    );
    app.add_systems(
        Last,
        carry_out.run_if(not(resource_exists::<Bout>)).in_set(Carry),
    )
    .add_systems(
        Update,
        responses
            .run_if(not(resource_exists::<Bout>))
            .in_set(Phase::Respond),
    );
}

/// Starts a level from its beginning.
pub fn explore(world: &mut World, level: Arc<Level>, source: Source, veil: Veil) {
    let outing = *world.resource::<Outing>();
    let sight = world.resource::<Settings>().sight();
    let round = Round::new(level.clone());
    let entrant = |brain: Option<BrainKind>| {
        let (body, mut knowledge) = (Body::new(level.start, sight), Knowledge::new(level.size()));
        round.look(&body, &mut knowledge);
        let pilot = brain.map_or(Pilot::Player, |brain| {
            Mind::new(brain, source.seed(), &level).into()
        });
        Entrant {
            name: Name::default(),
            body,
            knowledge,
            pilot,
        }
    };
    let entrants: Vec<_> = match outing.comparing {
        true => BrainKind::ALL.map(Some).map(entrant).into(),
        false => vec![entrant(outing.ai.then_some(outing.brain))],
    };
    world.remove_resource::<Celebration>();
    let watched = entrants.len();
    stage::begin(
        world,
        source,
        Lineup {
            round,
            palette: 0,
            entrants,
        },
        watched,
        veil,
    );
}

fn carry_out(orders: Res<Orders>, mut veil: ResMut<Veil>) {
    for order in orders.iter() {
        match order {
            Command::Do(Action::Map) => veil.toggle(Veil::Lifted),
            Command::Play => *veil = Veil::Fog,
            _ => {}
        }
    }
}

fn celebrate(
    mut commands: Commands,
    pot: Single<&Walker>,
    (stage, veil, outing): (Res<Stage>, Res<Veil>, Res<Outing>),
    celebration: Option<Res<Celebration>>,
    mut draft: ResMut<Draft>,
) {
    match celebration {
        None if pot.finished_at().is_some() => {
            commands.insert_resource(Celebration::new(stage.level.clone(), *veil))
        }
        Some(celebration) if celebration.is_over() && !draft.is_building() && !draft.pinned => {
            draft.move_on(
                &stage.source,
                if outing.ai {
                    celebration.veil_before
                } else {
                    Veil::Fog
                },
            );
        }
        _ => {}
    }
}

fn apply_sight(settings: Res<Settings>, mut bodies: Query<&mut Walker>) {
    for mut body in &mut bodies {
        body.sight = settings.sight();
    }
}
