//! Making, measuring and exporting dungeons. Whatever takes time is done in the background.

mod construction;
mod draft;
mod gallery;
mod preview;
mod shipping;
mod survey;

use bevy::{ecs::system::SystemParam, prelude::*};
pub use construction::Construction;
pub use draft::{Draft, Gesture, map_source};
pub use gallery::Gallery;
pub use preview::Preview;
pub use shipping::{Shipment, Shipping};
pub use survey::{Overlay, Survey};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        construction::plugin,
        draft::plugin,
        gallery::plugin,
        preview::plugin,
        shipping::plugin,
        survey::plugin,
    ));
}

/// All the workshop's background work.
#[derive(SystemParam)]
pub struct Chores<'w> {
    draft: Res<'w, Draft>,
    survey: Res<'w, Survey>,
    gallery: Res<'w, Gallery>,
    shipping: Res<'w, Shipping>,
    construction: Option<Res<'w, Construction>>,
}

impl Chores<'_> {
    pub fn under_way(&self) -> bool {
        self.draft.is_building()
            || self.survey.is_busy()
            || self.gallery.is_busy()
            || self.shipping.is_busy()
            || self
                .construction
                .as_ref()
                .is_some_and(|construction| construction.playing)
    }
}
