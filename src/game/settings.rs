//! What the player has chosen, kept between launches.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    disk::{Chore, Disk},
    keys::Bindings,
    notice::Notices,
    request::{Apply, Request},
};
use crate::{
    explore::{Persona, Sight},
    generate::Recipe,
    rules,
    store::{Document, Kept, Piecemeal, Presets, Salvage, Shelf, Store, StoreError},
};

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub window: [u32; 2],
    pub full_screen: bool,
    pub ui_scale_percent: u32,
    pub reduced_motion: bool,
    pub volume_percent: u32,
    pub muted: bool,
    #[serde(flatten)]
    pub keys: Bindings,
    pub sight_radius: i32,
    /// Who the believable brain is, if not someone new with each seed.
    pub character: Option<Persona>,
    pub think_aloud: bool,
    pub last_recipe: Option<Recipe>,
    pub name: String,
    /// Where a file was last opened or exported.
    pub folder: Option<String>,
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
            character: None,
            think_aloud: true,
            last_recipe: None,
            name: String::new(),
            folder: None,
        }
    }
}

impl Settings {
    pub fn player(&self) -> rules::Name {
        rules::Name::new(&self.name)
    }

    /// What every sound is multiplied by. The ear hears the square of the slider as even steps.
    pub fn loudness(&self) -> f32 {
        (self.volume_percent.min(100) as f32 / 100.0).powi(2) * f32::from(!self.muted)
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

impl Piecemeal for Settings {}

pub struct ToggleFullScreen;

impl Request for ToggleFullScreen {
    fn apply(&self, world: &mut World) {
        world.resource_mut::<Settings>().full_screen ^= true;
    }
}

/// The recipes that the player has saved by name.
#[derive(Resource, Deref)]
pub struct SavedPresets(Presets);

/// Saves a recipe under a name, or with none forgets that name.
pub struct SetPreset(pub String, pub Option<Recipe>);

impl Request for SetPreset {
    fn apply(&self, world: &mut World) {
        let (name, recipe) = (self.0.clone(), self.1.clone());
        let change = move |presets: &mut Presets| match recipe {
            Some(recipe) => presets.insert(&name, recipe),
            None => presets.remove(&name),
        };
        let mut disk = world.resource_mut::<Disk>();
        disk.run(
            |store| store.update(change),
            |changed, world| {
                if let Some(presets) = world.resource_mut::<Notices>().check(changed) {
                    world.insert_resource(SavedPresets(presets));
                }
            },
        );
    }
}

/// What this copy of the game has done with its settings.
#[derive(Resource)]
struct Saved {
    handed_to_disk: Settings,
    /// As last read or written. Only what differs from them is written, so that another open copy
    /// keeps its own changes.
    written: Arc<Mutex<Settings>>,
}

/// Reads the settings, which the window needs before it opens.
pub fn load(app: &mut App, store: Option<Result<Store, StoreError>>) {
    let mut notices = Notices::default();
    let disk = Disk::new(store.and_then(|store| notices.check(store)));
    let settings: Settings = salvage(&disk, &mut notices);
    app.insert_resource(SavedPresets(salvage(&disk, &mut notices)))
        .insert_resource(Saved {
            handed_to_disk: settings.clone(),
            written: Arc::new(Mutex::new(settings.clone())),
        })
        .insert_resource(settings)
        .insert_resource(disk)
        .insert_resource(notices);
}

fn salvage<D: Piecemeal>(disk: &Disk, notices: &mut Notices) -> D {
    let Salvage { value, trouble } = disk.store().salvage();
    trouble.inspect(|trouble| notices.warn(trouble));
    value
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, save.run_if(resource_changed::<Settings>).after(Apply));
}

fn save(settings: Res<Settings>, mut saved: ResMut<Saved>, mut disk: ResMut<Disk>) {
    if saved.handed_to_disk == *settings {
        return;
    }
    saved.handed_to_disk = settings.clone();
    let (settings, written) = (settings.clone(), saved.written.clone());
    disk.put_off(Chore::Settings, move |store| {
        let mut written = written.lock().unwrap_or_else(PoisonError::into_inner);
        store.merge(&*written, &settings)?;
        written.clone_from(&settings);
        Ok(())
    });
}
