//! Runs the rules on fixed ticks, whatever the frame rate: think, advance, look.

use std::time::Duration;

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};
use web_time::Instant;

use super::{
    explorer::Watched,
    input::Steering,
    level::CurrentRound,
    request::Request,
    states::{Dialog, Mode, Phase},
};
use crate::{
    dungeon::Rect as Tiles,
    explore::Knowledge,
    rules::{Body, Event, Intent, Pilot, Seat, Ticks},
};

/// After a stall the game carries on from where it was, and does not rush to catch up.
const LONGEST_FRAME: Duration = Duration::from_millis(250);
/// A machine too slow for the chosen speed runs fewer ticks, and keeps its frames.
const TICK_BUDGET: Duration = Duration::from_millis(20);

/// One tick of the rules.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tick;

/// Where a frame's ticks run. A mode holds the game still by giving it a condition.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct RunTicks;

/// How game time runs while nobody is at the keys. A player always plays at real speed.
#[derive(Resource, Debug)]
pub struct Clock {
    pub speed: f32,
    pub paused: bool,
    /// While paused, run until someone has taken a step.
    pub stepping: bool,
    frozen: bool,
    owed: f32,
}

impl Default for Clock {
    fn default() -> Self {
        Self {
            speed: 1.0,
            paused: false,
            stepping: false,
            frozen: false,
            owed: 0.0,
        }
    }
}

impl Clock {
    pub const SPEEDS: std::ops::RangeInclusive<f32> = 0.25..=1000.0;

    /// How much of the next tick has gone by, for drawing between ticks. In a pause it is more than
    /// any stride takes, so that everyone is drawn standing on a tile.
    pub fn overstep(&self) -> f32 {
        if self.frozen {
            Ticks::PER_SECOND as f32
        } else {
            self.owed
        }
    }
}

pub enum ClockControl {
    /// Pauses, or carries on.
    Pause,
    Step,
}

impl Request for ClockControl {
    fn apply(&self, world: &mut World) {
        let mut clock = world.resource_mut::<Clock>();
        (clock.paused, clock.stepping) = match self {
            Self::Pause => (!clock.paused, false),
            Self::Step => (true, true),
        };
    }
}

/// What this frame's ticks brought.
#[derive(Resource, Default)]
pub struct TickEvents {
    pub events: Vec<Event>,
    /// How fast they ran, as a multiple of real time.
    pub speed: f32,
    /// A block round every tile that a watched explorer has newly seen.
    pub revealed: Tiles,
}

impl TickEvents {
    /// Whether they come slowly enough for words and sounds.
    pub fn can_be_followed(&self) -> bool {
        self.speed <= 4.0
    }
}

/// The time that this frame counts for.
pub fn frame_seconds(time: &Time<Real>) -> f32 {
    time.delta().min(LONGEST_FRAME).as_secs_f32()
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Clock>()
        .init_resource::<TickEvents>()
        .add_systems(Tick, (think, advance, look).chain())
        .edit_schedule(Tick, |tick| {
            tick.set_executor(SingleThreadedExecutor::new());
        })
        .configure_sets(
            Update,
            RunTicks
                .run_if(in_state(Dialog::Closed))
                .run_if(not(in_state(Mode::Construction))),
        )
        .add_systems(
            Update,
            (forget_events, run_ticks.in_set(RunTicks))
                .chain()
                .in_set(Phase::Tick),
        );
}

fn forget_events(mut ticks: ResMut<TickEvents>) {
    *ticks = TickEvents::default();
}

fn run_ticks(world: &mut World, explorers: &mut QueryState<&Pilot>) {
    let played = explorers
        .iter(world)
        .any(|pilot| matches!(pilot, Pilot::Player));
    let frame = frame_seconds(world.resource());
    let mut clock = world.resource_mut::<Clock>();
    clock.frozen = clock.paused && !played;
    let stepping = clock.frozen && clock.stepping;
    let due = if clock.frozen {
        u64::from(stepping) * Ticks::PER_SECOND
    } else {
        let speed = if played { 1.0 } else { clock.speed };
        let owed = clock.owed + frame * speed * Ticks::PER_SECOND as f32;
        clock.owed = owed.fract();
        world.resource_mut::<TickEvents>().speed = speed;
        owed as u64
    };
    let deadline = Instant::now() + TICK_BUDGET;
    world.schedule_scope(Tick, |world, tick| {
        for done in 1..=due {
            tick.run(world);
            if stepping
                && world
                    .resource::<TickEvents>()
                    .events
                    .iter()
                    .any(|event| matches!(event, Event::Stepped { .. }))
            {
                return world.resource_mut::<Clock>().stepping = false;
            }
            if done % 256 == 0 && Instant::now() > deadline {
                return;
            }
        }
    });
}

fn think(
    round: Res<CurrentRound>,
    mut steering: ResMut<Steering>,
    mut explorers: Query<(&mut Pilot, &Body, &Knowledge, &mut Intent)>,
) {
    for (mut pilot, body, fog, mut intent) in &mut explorers {
        let by_itself = pilot.bypass_change_detection().think(&round, body, fog);
        *intent = by_itself.unwrap_or_else(|| steering.intent(body, fog));
    }
}

fn advance(
    mut round: ResMut<CurrentRound>,
    mut ticks: ResMut<TickEvents>,
    mut explorers: Query<(&mut Body, &Intent)>,
) {
    let mut seats: Vec<_> = explorers
        .iter_mut()
        .map(|(body, &intent)| Seat {
            body: body.into_inner(),
            intent,
        })
        .collect();
    seats.sort_by_key(|seat| seat.body.seat());
    round.advance(&mut seats, &mut ticks.events);
}

fn look(
    round: Res<CurrentRound>,
    mut ticks: ResMut<TickEvents>,
    mut explorers: Query<(&Body, &mut Knowledge, Has<Watched>)>,
) {
    for (body, mut fog, watched) in &mut explorers {
        if round.look(body, fog.bypass_change_detection()) && watched {
            fog.set_changed();
            ticks.revealed = fog
                .revealed()
                .iter()
                .fold(ticks.revealed, |block, &pos| block.including(pos));
        }
    }
}
