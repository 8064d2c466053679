//! Keys, mouse, fingers and gamepads. Input only records what the player wants.

#[cfg(feature = "gamepad")]
mod gamepad;
mod gate;
mod keyboard;
mod pointer;
mod steering;
mod touch;

use bevy::prelude::*;

use super::{explorer::Explorer, keys::Action, states::Phase};

pub use gate::{Choice, Gate};
pub use pointer::MapClick;
pub use steering::Steering;

pub fn plugin(app: &mut App) {
    app.init_resource::<Gate>()
        .init_resource::<Steering>()
        .add_message::<Action>()
        .add_message::<Choice>()
        .add_message::<MapClick>()
        .add_observer(|_: On<Add<Explorer>>, mut steering: ResMut<Steering>| steering.forget())
        .add_systems(
            Update,
            (age_held_keys, keyboard::read, pointer::read, touch::read)
                .chain()
                .in_set(Phase::Input),
        );
    #[cfg(feature = "gamepad")]
    app.add_systems(
        Update,
        gamepad::read.after(age_held_keys).in_set(Phase::Input),
    );
}

fn age_held_keys(time: Res<Time<Real>>, mut steering: ResMut<Steering>) {
    steering.age_by(time.delta());
}
