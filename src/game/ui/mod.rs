//! The panel, the HUD and the dialogs. They show the game's state and send requests.

mod context;
mod dialogs;
mod drawers;
#[cfg(not(target_family = "wasm"))]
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
use bevy_egui::{EguiContexts, EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass};

use self::part::Part;

pub use self::{
    layout::{Drawer, Layout},
    skin::Skin,
};

#[cfg(feature = "sound")]
pub use gate::Click;

pub fn plugin(app: &mut App) {
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(fallback_fonts::plugin);
    app.add_plugins((EguiPlugin::default(), interface, gate::feed_egui))
        // Otherwise a new texture comes a frame late, and the interface blinks when its font texture grows.
        .configure_sets(
            PostUpdate,
            EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems),
        )
        .add_systems(
            EguiPrimaryContextPass,
            put_on_skin
                .run_if(not(resource_exists::<Skin>))
                .in_set(Part::Skin),
        );
}

/// All that is drawn, on whatever context has the [`Skin`]. It needs no window.
pub fn interface(app: &mut App) {
    let drawn = (
        Part::Layout,
        Part::Hud,
        Part::Sides,
        Part::Dialogs,
        Part::Gate,
    )
        .chain();
    app.configure_sets(
        EguiPrimaryContextPass,
        (Part::Skin, drawn.run_if(skin::is_ready)).chain(),
    )
    .add_plugins((
        layout::plugin,
        hud::plugin,
        panel::plugin,
        drawers::plugin,
        dialogs::plugin,
        gate::plugin,
    ));
}

fn put_on_skin(mut commands: Commands, mut contexts: EguiContexts) {
    if let Ok(ctx) = contexts.ctx_mut() {
        commands.insert_resource(Skin::new(ctx));
    }
}
