//! Lets the game sleep in the background when nothing is going on.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::WindowEvent,
    winit::{UpdateMode, WinitSettings},
};

use super::{
    disk,
    modes::{Celebration, Match, MatchPhase},
    platform::IN_A_PAGE,
    request::Apply,
    states::Dialog,
    tick::{Clock, TickEvents},
    workshop::BackgroundWork,
};
use crate::rules::{Body, Pilot};

/// Long enough for a glide to end and for the settings to be written.
const LINGER: Duration = disk::LONGEST_WAIT.saturating_add(Duration::from_millis(500));
const FRAME: Duration = Duration::from_micros(16_667);
/// A page hears of a dropped file only by asking.
const ASLEEP: Duration = Duration::from_millis(if IN_A_PAGE { 300 } else { 60_000 });

pub fn plugin(app: &mut App) {
    app.add_systems(Last, is_busy.pipe(doze).after(Apply));
}

fn is_busy(
    explorers: Query<(&Pilot, &Body)>,
    (clock, dialog): (Res<Clock>, Res<State<Dialog>>),
    (celebration, game): (Option<Res<Celebration>>, Option<Res<Match>>),
    ticks: Res<TickEvents>,
    work: BackgroundWork,
) -> bool {
    let is_solving = |(pilot, body): (&Pilot, &Body)| {
        body.finished_at().is_none() && pilot.mind().is_some_and(|mind| mind.defeat().is_none())
    };
    let going_on = game.map_or(explorers.iter().any(is_solving), |game| {
        game.phase != MatchPhase::Over
    }) || celebration.is_some_and(|celebration| !celebration.is_over());
    (going_on && !clock.paused && *dialog == Dialog::Closed)
        || !ticks.events.is_empty()
        || work.under_way()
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
