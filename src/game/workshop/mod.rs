//! Making, measuring and exporting dungeons. Whatever takes time is done in the background.

mod construction;
mod editor;
mod export;
mod gallery;
mod measurements;
mod preview;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{disk::Disk, file_dialog::FileDialogs, modes::Recordings};

pub use construction::{Construction, PlaybackControl, ShowConstruction};
pub use editor::{Edit, Gesture, RecipeEditor, map_source};
pub use export::{ExportJob, ExportRequest};
pub use gallery::Gallery;
pub use measurements::{Measurements, Overlay, ShowOverlay};
pub use preview::Preview;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        construction::plugin,
        editor::plugin,
        gallery::plugin,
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
    recordings: Res<'w, Recordings>,
    disk: Res<'w, Disk>,
    file_dialogs: Res<'w, FileDialogs>,
    job: Res<'w, ExportJob>,
    construction: Option<Res<'w, Construction>>,
}

impl BackgroundWork<'_> {
    pub fn under_way(&self) -> bool {
        self.editor.is_building()
            || self.measured.is_busy()
            || self.gallery.is_busy()
            || self.recordings.is_busy()
            || self.job.is_busy()
            || self.disk.is_busy()
            || self.file_dialogs.is_open()
            || self
                .construction
                .as_ref()
                .is_some_and(|construction| construction.playing)
    }
}
