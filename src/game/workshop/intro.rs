//! The first seconds: the dungeon builds itself, the fog closes, and Pot is the player's.

use bevy::{
    input::{keyboard::KeyboardInput, mouse::MouseButtonInput},
    prelude::*,
};

use super::construction::Construction;
use crate::game::{
    modes::Play,
    request::Request,
    states::{Mode, Phase, enter},
    tick::frame_seconds,
};

/// How long the finished dungeon shows.
const LINGER_SECONDS: f32 = 0.9;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        end.run_if(in_state(Mode::Construction))
            .in_set(Phase::Input),
    );
}

pub fn show_intro(world: &mut World) {
    enter(world, Mode::Construction);
    world.resource_mut::<Construction>().is_intro = true;
}

fn end(
    construction: Res<Construction>,
    (mut keys, mut buttons): (
        MessageReader<KeyboardInput>,
        MessageReader<MouseButtonInput>,
    ),
    time: Res<Time<Real>>,
    mut lingered: Local<f32>,
    mut commands: Commands,
) {
    if !construction.is_intro {
        return;
    }
    *lingered += if construction.playing {
        0.0
    } else {
        frame_seconds(&time)
    };
    let pressed = keys.read().any(|key| key.state.is_pressed())
        || buttons.read().any(|button| button.state.is_pressed());
    if pressed || *lingered > LINGER_SECONDS {
        // At once, so that the key that ended it goes on to do its own job.
        commands.queue(|world: &mut World| Play.apply(world));
    }
}
