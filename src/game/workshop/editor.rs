//! The recipe on the panel: its history, and the building of its dungeon.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use bevy::prelude::*;
use web_time::Instant;

use crate::{
    dice::Seed,
    dungeon::Level,
    export::open_level,
    game::{
        job::Job,
        level::{CurrentLevel, FogMode, Source},
        modes::{Celebration, Driving, Recordings, explore},
        notice::{Notices, sentence},
        request::{Request, Takeover},
        settings::Settings,
        states::{Mode, Phase},
    },
    generate::{Recipe, RecipeError},
    launch::Generated,
};

const MOST_UNDOS: usize = 200;

#[derive(Resource)]
pub struct RecipeEditor {
    recipe: Recipe,
    undos: Vec<Recipe>,
    redos: Vec<Recipe>,
    /// The dungeon stays even once it is solved, because it is about to be exported.
    pub pinned: bool,
    /// A widget is being dragged: all that it does is one step of the history.
    pub gesture: Gesture,
    building: Job<Built>,
    /// Why the recipe gives no dungeon.
    pub trouble: Option<String>,
    pub build_time: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    None,
    Begun,
    Recorded,
}

enum Built {
    Level {
        level: Arc<Level>,
        source: Source,
        fog_mode: FogMode,
        took: Duration,
    },
    NoDungeon(RecipeError),
    BadFile(String),
}

impl RecipeEditor {
    pub fn new(recipe: Recipe, build_time: Duration) -> Self {
        Self {
            recipe,
            undos: Vec::new(),
            redos: Vec::new(),
            pinned: false,
            gesture: Gesture::None,
            building: Job::default(),
            trouble: None,
            build_time,
        }
    }

    pub fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    pub fn is_building(&self) -> bool {
        self.building.is_busy()
    }

    pub fn can_undo(&self) -> bool {
        !self.undos.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redos.is_empty()
    }

    /// Builds the same knobs under a fresh seed.
    fn reseed(&mut self, fog_mode: FogMode) {
        self.change(self.recipe.clone().with_seed(Seed::fresh()), fog_mode);
    }

    /// Brings the dungeon after one that was solved, by the knobs that made it if the panel's make none.
    fn move_on(&mut self, solved: &Source, fog_mode: FogMode) {
        if self.trouble.is_some() {
            self.recipe = solved.recipe().cloned().unwrap_or_default();
        }
        self.reseed(fog_mode);
    }

    /// Gives up on any dungeon still being built, because another mode has taken the screen.
    fn abandon(&mut self) {
        self.building.abandon();
        self.trouble = None;
    }

    fn change(&mut self, recipe: Recipe, fog_mode: FogMode) {
        let old = std::mem::replace(&mut self.recipe, recipe);
        if old != self.recipe && self.gesture != Gesture::Recorded {
            self.undos.push(old);
            self.undos
                .drain(..self.undos.len().saturating_sub(MOST_UNDOS));
            self.redos.clear();
            if self.gesture == Gesture::Begun {
                self.gesture = Gesture::Recorded;
            }
        }
        self.build(fog_mode);
    }

    fn step_history(&mut self, edit: &Edit) {
        let (from, to) = match edit {
            Edit::Undo => (&mut self.undos, &mut self.redos),
            _ => (&mut self.redos, &mut self.undos),
        };
        if let Some(recipe) = from.pop() {
            to.push(std::mem::replace(&mut self.recipe, recipe));
            self.build(FogMode::Lifted);
        }
    }

    fn build(&mut self, fog_mode: FogMode) {
        let recipe = self.recipe.clone();
        self.building.request(move || match Generated::of(recipe) {
            Ok(Generated {
                recipe,
                level,
                took,
            }) => Built::Level {
                level: level.into(),
                source: Source::Recipe(recipe),
                fog_mode,
                took,
            },
            Err(trouble) => Built::NoDungeon(trouble),
        });
    }

    fn open(&mut self, path: &Path) {
        let (path, seed) = (path.to_owned(), self.recipe.seed);
        self.building.replace(move || {
            let began = Instant::now();
            match open_level(&path, seed) {
                Ok(level) => Built::Level {
                    level: level.into(),
                    source: map_source(&path, seed),
                    fog_mode: FogMode::Fog,
                    took: began.elapsed(),
                },
                Err(trouble) => Built::BadFile(trouble.to_string()),
            }
        });
    }
}

pub fn map_source(path: &Path, seed: Seed) -> Source {
    Source::Named(
        path.file_name().unwrap_or_default().display().to_string(),
        seed,
    )
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Mode::Match), |mut editor: ResMut<RecipeEditor>| {
        editor.abandon()
    })
    .add_systems(
        Update,
        move_on
            .run_if(in_state(Mode::Explore))
            .in_set(Phase::Respond),
    )
    .add_systems(Update, collect.in_set(Phase::Collect));
}

/// A change to the dungeon on the panel.
#[derive(Clone, Debug)]
pub enum Edit {
    /// Builds this recipe and opens its map.
    Build(Recipe),
    /// Opens a map from a file.
    Open(PathBuf),
    NewSeed,
    Roll,
    Undo,
    Redo,
}

impl Request for Edit {
    fn apply(&self, world: &mut World) {
        world.resource_mut::<Recordings>().abandon();
        let mut editor = world.resource_mut::<RecipeEditor>();
        match self {
            Self::Build(recipe) => editor.change(recipe.clone(), FogMode::Lifted),
            Self::Open(path) => editor.open(path),
            Self::NewSeed => editor.reseed(FogMode::Fog),
            Self::Roll => {
                let rolled = editor.recipe.clone().with_rolled_knobs(Seed::fresh());
                editor.change(rolled, FogMode::Lifted);
            }
            Self::Undo | Self::Redo => editor.step_history(self),
        }
    }

    fn takeover(&self) -> Takeover {
        match self {
            Self::Open(_) => Takeover::Leaves,
            _ => Takeover::Abandons,
        }
    }
}

fn move_on(
    celebration: If<Res<Celebration>>,
    current: Res<CurrentLevel>,
    ai: Driving,
    mut editor: ResMut<RecipeEditor>,
) {
    if celebration.is_over() && !editor.is_building() && !editor.pinned {
        let fog_mode = if ai.is_driving() {
            celebration.fog_before
        } else {
            FogMode::Fog
        };
        editor.move_on(&current.source, fog_mode);
    }
}

pub(super) fn collect(
    mut commands: Commands,
    mut editor: ResMut<RecipeEditor>,
    mut settings: ResMut<Settings>,
    mut notices: ResMut<Notices>,
) {
    match editor.building.poll() {
        Some(Built::Level {
            level,
            source,
            fog_mode,
            took,
        }) => {
            (editor.trouble, editor.build_time) = (None, took);
            if let Some(recipe) = source.recipe() {
                settings.last_recipe = Some(recipe.clone());
            }
            commands.queue(move |world: &mut World| explore(world, level, source, fog_mode));
        }
        Some(Built::NoDungeon(trouble)) => {
            editor.trouble = Some(format!(
                "{}. The last good dungeon is shown.",
                sentence(trouble)
            ))
        }
        Some(Built::BadFile(trouble)) => notices.warn(trouble),
        None => {}
    }
}
