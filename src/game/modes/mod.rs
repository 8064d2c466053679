//! The ways to play.

mod ai;
mod arrival;
mod celebration;
mod compare;
mod explore;
mod handover;
mod hints;
mod matches;
mod thoughts;

pub use ai::{AiControl, Driving};
pub use arrival::Arrival;
use bevy::prelude::*;
pub use celebration::Celebration;
pub use compare::{Compare, Comparison, Watch};
pub use explore::{explore, start_exploring};
pub use handover::{HandOver, Play, ToggleMap, WalkTo};
pub use matches::*;
pub use thoughts::Thoughts;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<AiControl>().add_plugins((
        arrival::plugin,
        celebration::plugin,
        compare::plugin,
        explore::plugin,
        hints::plugin,
        thoughts::plugin,
        matches::plugin,
    ));
}
