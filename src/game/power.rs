//! Lets the game sleep in the background when nothing is going on.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::WindowEvent,
    winit::{UpdateMode, WinitSettings},
};

use super::{
    command::{Carry, Dialog},
    explorer::{Driver, Walker},
    modes::{Beat, Bout, Celebration, Recordings},
    tick::{Clock, Happenings},
    workshop::Chores,
};

/// Long enough for a glide to end and for the settings to be written.
const LINGER: Duration = Duration::from_millis(1500);
const FRAME: Duration = Duration::from_micros(16_667);
const ASLEEP: Duration = Duration::from_secs(60);

pub fn plugin(app: &mut App) {
    app.add_systems(Last, is_busy.pipe(doze).after(Carry));
}

fn is_busy(
    explorers: Query<(&Driver, &Walker)>,
    (clock, dialog): (Res<Clock>, Option<Res<Dialog>>),
    (celebration, bout): (Option<Res<Celebration>>, Option<Res<Bout>>),
    happenings: Res<Happenings>,
    (chores, recordings): (Chores, Res<Recordings>),
) -> bool {
    let is_solving = |(driver, body): (&Driver, &Walker)| {
        !driver.is_player()
            && body.finished_at().is_none()
            && driver.mind().is_none_or(|mind| mind.defeat().is_none())
    };
    let going_on = bout.map_or(explorers.iter().any(is_solving), |bout| {
        bout.beat != Beat::Over
    }) || celebration.is_some_and(|celebration| !celebration.is_over());
    (going_on && !clock.paused && dialog.is_none())
        || !happenings.events.is_empty()
        || chores.under_way()
        || recordings.is_busy()
}

fn doze(
    In(busy): In<bool>,
    time: Res<Time<Real>>,
    mut events: MessageReader<WindowEvent>,
    mut winit: ResMut<WinitSettings>,
    (mut last_busy, mut hidden): (Local<Duration>, Local<bool>),
) {
    for event in events.read() {
        match event {
            WindowEvent::RequestRedraw(_) => continue,
            WindowEvent::WindowOccluded(occlusion) => *hidden = occlusion.occluded,
            _ => {}
        }
        *last_busy = time.elapsed();
    }
    if busy {
        *last_busy = time.elapsed();
    }
    let awake = time.elapsed() < *last_busy + LINGER;
    winit.unfocused_mode = UpdateMode::reactive_low_power(if awake { FRAME } else { ASLEEP });
    winit.focused_mode = if *hidden {
        winit.unfocused_mode
    } else {
        UpdateMode::Continuous
    };
}
