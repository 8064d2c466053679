//! The order in which the interface is drawn.

use bevy::prelude::*;

/// The parts of the interface, from the back to the front.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Skin,
    Layout,
    Hud,
    Sides,
    Dialogs,
    Gate,
}
