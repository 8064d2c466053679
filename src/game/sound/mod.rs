//! What is heard.

mod ambience;
mod effects;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((ambience::plugin, effects::plugin));
}
