//! The panel, the HUD and the dialogs. They show the game's state and send requests.

mod context;
mod dialogs;
mod drawers;
mod fallback_fonts;
mod fonts;
mod gate;
mod hud;
mod layout;
mod panel;
mod part;
mod skin;
mod widgets;

use bevy::{asset::AssetEventSystems, prelude::*};
use bevy_egui::{EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass};

use self::part::Part;

#[cfg(feature = "sound")]
pub use gate::Click;

pub fn plugin(app: &mut App) {
    let drawn = (
        Part::Layout,
        Part::Hud,
        Part::Sides,
        Part::Dialogs,
        Part::Gate,
    )
        .chain();
    app.add_plugins(EguiPlugin::default())
        // Otherwise a new texture comes a frame late, and the interface blinks when its font texture grows.
        .configure_sets(
            PostUpdate,
            EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems),
        )
        .configure_sets(
            EguiPrimaryContextPass,
            (Part::Skin, drawn.run_if(skin::is_ready)).chain(),
        )
        .add_plugins((
            skin::plugin,
            fallback_fonts::plugin,
            layout::plugin,
            hud::plugin,
            panel::plugin,
            drawers::plugin,
            dialogs::plugin,
            gate::plugin,
        ));
}
