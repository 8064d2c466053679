//! What the player has chosen, kept between launches.

use std::time::Duration;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    keys::Bindings,
    notice::Notices,
    request::{Apply, Request},
};
use crate::{
    explore::Sight,
    generate::Recipe,
    rules,
    store::{Document, Kept, Shelf, Store, StoreError},
};

/// Changes are written at most this often, so that dragging a slider does not hammer the disk.
const SAVE_EVERY: Duration = Duration::from_secs(1);

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub window: [u32; 2],
    pub full_screen: bool,
    pub ui_scale_percent: u32,
    pub reduced_motion: bool,
    pub volume_percent: u32,
    pub muted: bool,
    pub keys: Bindings,
    pub sight_radius: i32,
    pub last_recipe: Option<Recipe>,
    pub name: String,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            window: [1280, 720],
            full_screen: false,
            ui_scale_percent: 100,
            reduced_motion: false,
            volume_percent: 70,
            muted: false,
            keys: Bindings::default(),
            sight_radius: Sight::default().radius(),
            last_recipe: None,
            name: String::new(),
        }
    }
}

impl Settings {
    pub fn player(&self) -> rules::Name {
        rules::Name::new(&self.name)
    }

    pub fn sight(&self) -> Sight {
        Sight::clamped(self.sight_radius)
    }
}

impl Document for Settings {
    const KIND: &'static str = "settings";
    const VERSION: u64 = 1;
}

impl Kept for Settings {
    const SHELF: Shelf = Shelf::Config;
}

pub struct ToggleFullScreen;

impl Request for ToggleFullScreen {
    fn apply(&self, world: &mut World) {
        world.resource_mut::<Settings>().full_screen ^= true;
    }
}

/// The player's folders. With none, the game plays and keeps nothing.
#[derive(Resource, Clone)]
pub struct Disk(pub Option<Store>);

impl Disk {
    /// The stored document, or an empty one after saying why it could not be read.
    pub fn load<D: Kept>(&self, notices: &mut Notices) -> D {
        self.0
            .as_ref()
            .and_then(|store| notices.check(store.load()))
            .unwrap_or_default()
    }

    /// Changes the stored document and gives what it now holds, or says why it could not.
    pub fn update<D: Kept>(&self, notices: &mut Notices, change: impl FnOnce(&mut D)) -> Option<D> {
        notices.check(self.0.as_ref()?.update(change))
    }
}

/// The settings as last written, and when.
#[derive(Resource)]
struct Saved(Settings, Duration);

/// Reads the settings, which the window needs before it opens.
pub fn load(app: &mut App, store: Option<Result<Store, StoreError>>) {
    let mut notices = Notices::default();
    let disk = Disk(store.and_then(|store| notices.check(store)));
    let settings: Settings = disk.load(&mut notices);
    app.insert_resource(Saved(settings.clone(), Duration::ZERO))
        .insert_resource(settings)
        .insert_resource(disk)
        .insert_resource(notices);
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, save.after(Apply).after(bevy::window::ExitSystems));
}

fn save(
    mut commands: Commands,
    settings: Res<Settings>,
    saved: Option<ResMut<Saved>>,
    (disk, mut notices): (Res<Disk>, ResMut<Notices>),
    time: Res<Time<Real>>,
    exit: MessageReader<AppExit>,
) {
    let Some(mut saved) = saved.filter(|saved| saved.0 != *settings) else {
        return;
    };
    if !exit.is_empty() || time.elapsed() >= saved.1 + SAVE_EVERY {
        *saved = Saved(settings.clone(), time.elapsed());
        if disk
            .update(&mut notices, |stored| *stored = settings.clone())
            .is_none()
        {
            // Saying so once is enough.
            commands.remove_resource::<Saved>();
        }
    }
}
