//! Runs the rules on fixed ticks, whatever the frame rate: think, advance, look.

use std::time::{Duration, Instant};

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

use super::{
    Phase,
    command::Dialog,
    explorer::{Driver, Explorer, Fog, Walker, Watched, Wish},
    input::Steering,
    modes::{Beat, Bout},
    stage::Play,
    workshop::Construction,
};
use crate::{
    dungeon::Rect as Tiles,
    rules::{Event, Seat, Ticks},
};

/// After a stall the game carries on from where it was, and does not rush to catch up.
const LONGEST_FRAME: Duration = Duration::from_millis(250);
/// A machine too slow for the chosen speed runs fewer ticks, and keeps its frames.
const TICK_BUDGET: Duration = Duration::from_millis(20);

/// One tick of the rules.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tick;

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

/// What this frame's ticks brought.
#[derive(Resource, Default)]
pub struct Happenings {
    pub events: Vec<Event>,
    /// How fast they ran, as a multiple of real time.
    pub speed: f32,
    /// A block round every tile that a watched explorer has newly seen.
    pub revealed: Tiles,
}

/// The time that this frame counts for.
pub fn frame_seconds(time: &Time<Real>) -> f32 {
    time.delta().min(LONGEST_FRAME).as_secs_f32()
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Clock>()
        .init_resource::<Happenings>()
        .add_systems(Tick, (think, advance, look).chain())
        .edit_schedule(Tick, |tick| {
            tick.set_executor(SingleThreadedExecutor::new());
        })
        .add_systems(Update, run_ticks.in_set(Phase::Tick));
}

fn run_ticks(world: &mut World, explorers: &mut QueryState<&Driver>) {
    *world.resource_mut::<Happenings>() = Happenings::default();
    let counting_down = world
        .get_resource::<Bout>()
        .is_some_and(|bout| matches!(bout.beat, Beat::Countdown(_)));
    if counting_down
        || world.contains_resource::<Dialog>()
        || world.contains_resource::<Construction>()
    {
        return;
    }
    let played = explorers.iter(world).any(Driver::is_player);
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
        world.resource_mut::<Happenings>().speed = speed;
        owed as u64
    };
    let deadline = Instant::now() + TICK_BUDGET;
    world.schedule_scope(Tick, |world, tick| {
        for done in 1..=due {
            tick.run(world);
            if stepping
                && world
                    .resource::<Happenings>()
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
    play: Res<Play>,
    mut steering: ResMut<Steering>,
    mut explorers: Query<(&mut Driver, &Walker, &Fog, &mut Wish)>,
) {
    for (mut driver, body, fog, mut wish) in &mut explorers {
        let by_itself = driver.bypass_change_detection().think(&play, body, fog);
        wish.0 = by_itself.unwrap_or_else(|| steering.intent(body, fog));
    }
}

fn advance(
    mut play: ResMut<Play>,
    mut happenings: ResMut<Happenings>,
    mut explorers: Query<(&Explorer, &mut Walker, &Wish)>,
) {
    let in_seat_order = explorers
        .iter_mut()
        .sort_by_key::<&Explorer, _>(|explorer| explorer.seat);
    let mut seats: Vec<_> = in_seat_order
        .map(|(_, body, wish)| Seat {
            body: &mut body.into_inner().0,
            intent: wish.0,
        })
        .collect();
    play.advance(&mut seats, &mut happenings.events);
}

fn look(
    play: Res<Play>,
    mut happenings: ResMut<Happenings>,
    mut explorers: Query<(&Walker, &mut Fog, Has<Watched>)>,
) {
    for (body, mut fog, watched) in &mut explorers {
        if play.look(body, fog.bypass_change_detection()) && watched {
            fog.set_changed();
            happenings.revealed = fog
                .revealed()
                .iter()
                .fold(happenings.revealed, |block, &pos| block.including(pos));
        }
    }
}
