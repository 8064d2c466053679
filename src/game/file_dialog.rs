//! Asking for a file: through the system's dialog, or by a typed path where there is none.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use bevy::prelude::*;

use super::{
    job::Job,
    request::{AnyRequest, Request},
    settings::Settings,
    states::{Dialog, Phase, enter, state},
};
use crate::file::Existing;

/// A desktop with no dialog service answers as if Cancel had been pressed, only faster than anyone can.
const QUICKEST_CANCEL: Duration = Duration::from_millis(600);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Purpose {
    Open,
    Save {
        /// The name to suggest, without its extension.
        stem: String,
        extension: &'static str,
    },
}

/// A file to open: one on disk, or one that a page was handed whole.
#[derive(Clone, Debug)]
pub struct InputFile {
    pub path: PathBuf,
    pub bytes: Option<Arc<[u8]>>,
}

impl From<PathBuf> for InputFile {
    fn from(path: PathBuf) -> Self {
        Self { path, bytes: None }
    }
}

/// The file that the player picked.
pub struct Chosen {
    pub path: PathBuf,
    /// `Replace` if the system's dialog has already asked about a file that is there.
    pub existing: Existing,
}

/// Sending it asks for a file, and then sends what `then` makes of that.
#[derive(Resource, Clone)]
pub struct ChooseFile {
    pub purpose: Purpose,
    then: Arc<dyn Fn(Chosen) -> AnyRequest + Send + Sync>,
}

#[derive(Resource, Default)]
pub struct FileDialogs {
    /// The path in the game's own dialog.
    pub typed: String,
    /// Whether to try the system's. Tests and the benchmark do not.
    tries_the_systems: bool,
    /// The answer, and how long it took.
    open: Job<(Option<PathBuf>, Duration)>,
    /// Where to go back to.
    behind: Dialog,
}

impl FileDialogs {
    /// Whether the system's dialog is up.
    pub fn is_open(&self) -> bool {
        self.open.is_busy()
    }
}

impl ChooseFile {
    pub fn new(
        purpose: Purpose,
        then: impl Fn(Chosen) -> AnyRequest + Send + Sync + 'static,
    ) -> Self {
        let then = Arc::new(then);
        Self { purpose, then }
    }
}

impl Purpose {
    pub fn title(&self) -> &'static str {
        match self {
            Self::Open => "Open a file",
            Self::Save { .. } => "Save as",
        }
    }

    fn file_name(&self) -> String {
        match self {
            Self::Open => String::new(),
            Self::Save { stem, extension } => format!("{stem}.{extension}"),
        }
    }

    /// Blocks until the system's dialog is closed.
    #[cfg(not(target_family = "wasm"))]
    fn ask_the_system(&self, folder: &Path) -> Option<PathBuf> {
        let dialog = rfd::FileDialog::new()
            .set_title(self.title())
            .set_directory(folder);
        match self {
            // What a file holds is told from its contents, so any name will do.
            Self::Open => dialog.pick_file(),
            Self::Save { extension, .. } => dialog
                .add_filter(extension.to_uppercase(), &[extension])
                .set_file_name(self.file_name())
                .save_file(),
        }
    }

    /// Gives a folder the suggested name, and a name the right extension.
    fn complete(&self, mut chosen: Chosen) -> Chosen {
        let Self::Save { extension, .. } = self else {
            return chosen;
        };
        if chosen.path.is_dir() {
            chosen.path.push(self.file_name());
        } else if !(chosen.path.extension()).is_some_and(|own| own.eq_ignore_ascii_case(extension))
        {
            chosen.path.add_extension(extension);
        } else {
            return chosen;
        }
        chosen.existing = Existing::Keep;
        chosen
    }
}

/// A browser asks for itself where a download goes, and hands over an opened file like a dropped one.
#[cfg(target_family = "wasm")]
impl Request for ChooseFile {
    fn apply(&self, world: &mut World) {
        if self.purpose == Purpose::Open {
            return crate::browser::ask_for_file();
        }
        let (path, existing) = (self.purpose.file_name().into(), Existing::Replace);
        (self.then)(Chosen { path, existing }).apply(world);
    }
}

#[cfg(not(target_family = "wasm"))]
impl Request for ChooseFile {
    fn apply(&self, world: &mut World) {
        use web_time::Instant;

        let (folder, behind) = (usual_folder(world.resource()), state(world));
        let mut dialogs = world.resource_mut::<FileDialogs>();
        dialogs.typed = folder.join(self.purpose.file_name()).display().to_string();
        dialogs.behind = behind;
        if dialogs.tries_the_systems {
            let purpose = self.purpose.clone();
            dialogs.open.replace(move || {
                let began = Instant::now();
                (purpose.ask_the_system(&folder), began.elapsed())
            });
        }
        world.insert_resource(self.clone());
        enter(world, Dialog::File);
    }
}

/// Where the last file was, or else Downloads.
#[cfg(not(target_family = "wasm"))]
fn usual_folder(settings: &Settings) -> PathBuf {
    use directories::UserDirs;

    let user = UserDirs::new();
    let last = settings.folder.as_ref().map(Path::new);
    let downloads = user.as_ref().and_then(UserDirs::download_dir);
    let folders = [last, downloads, user.as_ref().map(UserDirs::home_dir)];
    let found = folders.into_iter().flatten().find(|folder| folder.is_dir());
    found.unwrap_or(Path::new(".")).to_owned()
}

/// The answer to [`ChooseFile`], or none to cancel it.
pub struct FileAnswer(pub Option<PathBuf>, pub Existing);

impl Request for FileAnswer {
    fn apply(&self, world: &mut World) {
        let Some(path) = self.0.clone() else {
            if state::<Dialog>(world) == Dialog::File {
                enter(world, world.resource::<FileDialogs>().behind);
            }
            return;
        };
        let (asked, existing) = (world.resource::<ChooseFile>().clone(), self.1);
        let chosen = asked.purpose.complete(Chosen { path, existing });
        let folder = chosen.path.parent().and_then(Path::to_str);
        world.resource_mut::<Settings>().folder = folder.map(str::to_owned);
        enter(world, Dialog::Closed);
        world.write_message((asked.then)(chosen));
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FileDialogs>()
        .add_systems(Update, collect.in_set(Phase::Collect));
}

pub(super) fn use_the_systems(app: &mut App) {
    app.world_mut()
        .resource_mut::<FileDialogs>()
        .tries_the_systems = true;
}

fn collect(mut dialogs: ResMut<FileDialogs>, mut requests: MessageWriter<AnyRequest>) {
    if let Some((path, took)) = dialogs.open.poll()
        && (path.is_some() || took > QUICKEST_CANCEL)
    {
        requests.write(FileAnswer(path, Existing::Replace).into());
    }
}
