//! The words that greet Pot: the dungeon's title, and each room's name.

use std::collections::BTreeSet;

use bevy::prelude::*;

use crate::{
    dungeon::AreaId,
    game::{
        explorer::Explorer,
        level::{CurrentLevel, FogMode},
        states::{Dialog, Mode, Phase},
        tick::{TickEvents, frame_seconds},
    },
    rules::Event,
};

#[derive(Resource, Default)]
pub struct Arrival {
    /// The latest room that Pot has entered for the first time; none while the title stands.
    pub room: Option<AreaId>,
    /// For how long those words have been on screen.
    pub seconds: f32,
    entered: BTreeSet<AreaId>,
}

impl Arrival {
    /// Shows the title again.
    pub(super) fn greet(&mut self) {
        (self.room, self.seconds) = (None, 0.0);
    }
}

pub(super) fn plugin(app: &mut App) {
    let on_screen = in_state(Dialog::Closed).and_then(resource_equals(FogMode::Fog));
    app.init_resource::<Arrival>()
        .add_observer(|_: On<Add<Explorer>>, mut arrival: ResMut<Arrival>| *arrival = default())
        .add_systems(
            Update,
            (
                age.run_if(on_screen),
                enter_rooms.run_if(not(in_state(Mode::Compare))),
            )
                .chain()
                .in_set(Phase::Respond),
        );
}

fn age(mut arrival: ResMut<Arrival>, time: Res<Time<Real>>) {
    arrival.seconds += frame_seconds(&time);
}

fn enter_rooms(mut arrival: ResMut<Arrival>, ticks: Res<TickEvents>, current: Res<CurrentLevel>) {
    let Some(layout) = current.level.place.as_ref().map(|place| &place.layout) else {
        return;
    };
    for event in &ticks.events {
        // A room's name goes when Pot leaves it.
        if let &Event::Stepped { seat: 0, to } = event
            && arrival
                .room
                .is_some_and(|room| layout.id_at(to).is_some_and(|here| here != room))
        {
            arrival.seconds = f32::INFINITY;
        }
        if let &Event::Stepped { seat: 0, to } = event
            && let Some(room) = layout
                .id_at(to)
                .filter(|&id| layout.areas[id.index()].name.is_some())
            && Some(room) != layout.id_at(current.level.start)
            && arrival.entered.insert(room)
            && ticks.can_be_followed()
        {
            (arrival.room, arrival.seconds) = (Some(room), 0.0);
        }
    }
}
