//! The words that greet Pot: the dungeon's title, each room's name, and news of keys and doors.

use std::collections::BTreeSet;

use bevy::prelude::*;

use crate::{
    dungeon::AreaId,
    game::{
        explorer::Explorer,
        level::{CurrentLevel, FogMode},
        notice::Notices,
        states::{Dialog, Mode, Phase},
        tick::{TickEvents, frame_seconds},
    },
    rules::Event,
};

/// Above this speed nobody could read them.
const FASTEST_READ: f32 = 4.0;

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
        .add_observer(|_: On<Add, Explorer>, mut arrival: ResMut<Arrival>| *arrival = default())
        .add_systems(
            Update,
            (
                age.run_if(on_screen),
                (enter_rooms, announce).run_if(not(in_state(Mode::Compare))),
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
        if let &Event::Stepped { seat: 0, to } = event
            && let Some(room) = layout
                .id_at(to)
                .filter(|&id| layout.areas[id.index()].name.is_some())
            && Some(room) != layout.id_at(current.level.start)
            && arrival.entered.insert(room)
            && ticks.speed <= FASTEST_READ
        {
            (arrival.room, arrival.seconds) = (Some(room), 0.0);
        }
    }
}

fn announce(ticks: Res<TickEvents>, mut notices: ResMut<Notices>) {
    for event in ticks.events.iter().filter(|_| ticks.speed <= FASTEST_READ) {
        notices.tell(match event {
            Event::NeedsKey {
                seat: 0,
                key: Some(key),
                ..
            } => format!(
                "Locked. It takes the {} key, shaped like a {}.",
                key.key(),
                key.shape()
            ),
            Event::NeedsKey { seat: 0, .. } => "The stairs need the key.".into(),
            Event::KeyTaken { seat: 0, key, .. } => format!("The {} key!", key.key()),
            Event::SecretFound { seat: 0, .. } => "A secret door!".into(),
            _ => continue,
        });
    }
}
