//! Making, measuring and exporting dungeons. Whatever takes time is done in the background.

mod construction;
mod editor;
mod export;
mod export_order;
mod gallery;
mod history;
mod intro;
mod make_room;
mod measurements;
mod open_map;
mod overlay;
mod preview;
mod sweep;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{disk::Disk, file_dialog::FileDialogs, modes::Recordings};

pub use construction::{Construction, PlaybackControl, ShowConstruction};
pub use editor::{Edit, RecipeEditor, Stairs};
pub use export::{ExportJob, ExportRequest};
pub use export_order::{ExportOrder, Walk};
pub use gallery::Gallery;
pub use history::Gesture;
pub use intro::show_intro;
pub use measurements::{Measurements, ShowOverlay};
pub use open_map::{MapOpener, OpenMap, UnclearMap};
pub use overlay::Overlay;
pub use preview::Preview;
pub use sweep::KnobSweep;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        construction::plugin,
        editor::plugin,
        gallery::plugin,
        intro::plugin,
        make_room::plugin,
        open_map::plugin,
        sweep::plugin,
        preview::plugin,
        export::plugin,
        measurements::plugin,
    ));
}

/// All the background work.
#[derive(SystemParam)]
pub struct BackgroundWork<'w> {
    editor: Res<'w, RecipeEditor>,
    measured: Res<'w, Measurements>,
    gallery: Res<'w, Gallery>,
    opener: Res<'w, MapOpener>,
    restoring: Res<'w, make_room::Restoring>,
    sweep: Res<'w, KnobSweep>,
    recordings: Res<'w, Recordings>,
    disk: Res<'w, Disk>,
    file_dialogs: Res<'w, FileDialogs>,
    preview: Res<'w, Preview>,
    job: Res<'w, ExportJob>,
    construction: Option<Res<'w, Construction>>,
}

impl BackgroundWork<'_> {
    pub fn under_way(&self) -> bool {
        self.editor.is_building()
            || self.measured.is_busy()
            || self.gallery.is_busy()
            || self.opener.is_busy()
            || self.restoring.is_busy()
            || self.sweep.is_busy()
            || self.recordings.is_busy()
            || self.job.is_busy()
            || self.preview.is_busy()
            || self.disk.is_busy()
            || self.file_dialogs.is_open()
            || self
                .construction
                .as_ref()
                .is_some_and(|construction| construction.playing)
    }
}
