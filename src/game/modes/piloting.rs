//! The orders that mean the same in every mode: walking to a click, zooming, pausing and watching.

use bevy::prelude::*;

use crate::{
    explore::Pathfinder,
    game::{
        command::{Carry, Command, Orders},
        explorer::{Explorer, Fog, Watched},
        input::{Action, Steering},
        lens::Lens,
        notice::Notices,
        stage::{Stage, Veil},
        tick::Clock,
        workshop::Construction,
    },
};

const ZOOM_PER_PRESS: f32 = 1.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Last,
        (
            walk_to_click.run_if(super::Bout::has_a_player),
            work_the_lens,
            choose_eyes,
            work_the_clock.run_if(not(resource_exists::<Construction>)),
        )
            .in_set(Carry),
    );
}

fn walk_to_click(
    orders: Res<Orders>,
    pot: Single<&Fog, With<Watched>>,
    mut steering: ResMut<Steering>,
    (stage, veil): (Res<Stage>, Res<Veil>),
    mut notices: ResMut<Notices>,
) {
    for order in orders.iter() {
        let &Command::WalkTo(target) = order else {
            continue;
        };
        if !pot.is_walkable(target) {
            if *veil == Veil::Lifted && stage.level.tiles.is_walkable(target) {
                notices.tell("A click walks Pot only to floor that it has seen.");
            }
        } else if let Some(way) = Pathfinder::new(pot.size()).way_to(&pot, target) {
            let from = std::iter::once(pot.here()).chain(way.iter().copied());
            steering.follow(from.zip(way).filter_map(|(from, &to)| from.dir_to(to)));
        }
    }
}

fn work_the_lens(orders: Res<Orders>, veil: Res<Veil>, mut lens: ResMut<Lens>) {
    let centre = lens.area.center();
    for order in orders.iter() {
        match order {
            Command::Do(Action::ZoomIn) => lens.zoom(ZOOM_PER_PRESS, centre),
            Command::Do(Action::ZoomOut) => lens.zoom(ZOOM_PER_PRESS.recip(), centre),
            Command::Do(action) if action.dir().is_some() => lens.return_to_pot(),
            Command::Do(Action::HandOver) if *veil == Veil::Fog => lens.return_to_pot(),
            _ => {}
        }
    }
}

fn work_the_clock(orders: Res<Orders>, mut clock: ResMut<Clock>) {
    for order in orders.iter() {
        match order {
            Command::Do(Action::Pause) => (clock.paused, clock.stepping) = (!clock.paused, false),
            Command::Do(Action::Step) => (clock.paused, clock.stepping) = (true, true),
            Command::Do(Action::HandOver) | Command::Compare(_) => clock.paused = false,
            _ => {}
        }
    }
}

fn choose_eyes(mut commands: Commands, orders: Res<Orders>, explorers: Query<(Entity, &Explorer)>) {
    for order in orders.iter() {
        let &Command::Watch(seat) = order else {
            continue;
        };
        for (entity, explorer) in &explorers {
            commands
                .entity(entity)
                .try_remove::<Watched>()
                .try_insert_if(Watched, || seat.is_none_or(|seat| seat == explorer.seat));
        }
    }
}
