//! The ways to play.

mod ai;
mod arrival;
mod celebration;
mod explore;
mod handover;
mod matches;

pub use ai::{AiControl, Driving};
pub use arrival::Arrival;
use bevy::prelude::*;
pub use celebration::Celebration;
pub use explore::{Compare, Watch, explore, start_exploring};
pub use handover::{HandOver, PickBrain, Play, ToggleMap, WalkTo};
pub use matches::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<AiControl>().add_plugins((
        arrival::plugin,
        celebration::plugin,
        explore::plugin,
        matches::plugin,
    ));
}
