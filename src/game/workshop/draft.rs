//! The recipe on the panel: its history, and the building of its dungeon.

use std::{
    path::Path,
    sync::Arc,
    time::{Duration, Instant},
};

use bevy::prelude::*;

use crate::{
    dice::Seed,
    dungeon::Level,
    export::open_level,
    game::{
        Phase,
        command::{Carry, Command, Orders},
        input::Action,
        job::Job,
        modes::explore,
        notice::{Notices, sentence},
        settings::Settings,
        stage::{Source, Veil},
    },
    generate::{Recipe, RecipeError},
    launch::Generated,
};

const MOST_UNDOS: usize = 200;

#[derive(Resource)]
pub struct Draft {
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
        level: Level,
        source: Source,
        veil: Veil,
        took: Duration,
    },
    NoDungeon(RecipeError),
    BadFile(String),
}

impl Draft {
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
    fn reseed(&mut self, veil: Veil) {
        self.change(self.recipe.clone().with_seed(Seed::fresh()), veil);
    }

    /// Brings the dungeon after one that was solved, by the knobs that made it if the panel's make none.
    pub fn move_on(&mut self, solved: &Source, veil: Veil) {
        if self.trouble.is_some() {
            self.recipe = solved.recipe().cloned().unwrap_or_default();
        }
        self.reseed(veil);
    }

    /// Gives up on any dungeon still being built, because another mode has taken the stage.
    pub fn abandon(&mut self) {
        self.building.abandon();
        self.trouble = None;
    }

    fn change(&mut self, recipe: Recipe, veil: Veil) {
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
        self.build(veil);
    }

    fn step_history(&mut self, action: Action) {
        let (from, to) = match action {
            Action::Undo => (&mut self.undos, &mut self.redos),
            _ => (&mut self.redos, &mut self.undos),
        };
        if let Some(recipe) = from.pop() {
            to.push(std::mem::replace(&mut self.recipe, recipe));
            self.build(Veil::Lifted);
        }
    }

    fn build(&mut self, veil: Veil) {
        let recipe = self.recipe.clone();
        self.building.request(move || match Generated::of(recipe) {
            Ok(Generated {
                recipe,
                level,
                took,
            }) => Built::Level {
                level,
                source: Source::Recipe(recipe),
                veil,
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
                    level,
                    source: map_source(&path, seed),
                    veil: Veil::Fog,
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
    app.add_systems(Last, carry_out.in_set(Carry))
        .add_systems(Update, collect.in_set(Phase::Collect));
}

fn carry_out(orders: Res<Orders>, mut draft: ResMut<Draft>) {
    for order in orders.iter() {
        match order {
            Command::Build(recipe) => draft.change(recipe.clone(), Veil::Lifted),
            Command::Open(path) => draft.open(path),
            Command::Do(Action::NewDungeon) => draft.reseed(Veil::Fog),
            Command::Do(Action::Roll) => {
                let rolled = draft.recipe.clone().with_rolled_knobs(Seed::fresh());
                draft.change(rolled, Veil::Lifted);
            }
            &Command::Do(action @ (Action::Undo | Action::Redo)) => draft.step_history(action),
            _ => {}
        }
    }
}

pub(super) fn collect(
    mut commands: Commands,
    mut draft: ResMut<Draft>,
    mut settings: ResMut<Settings>,
    mut notices: ResMut<Notices>,
) {
    match draft.building.poll() {
        Some(Built::Level {
            level,
            source,
            veil,
            took,
        }) => {
            (draft.trouble, draft.build_time) = (None, took);
            if let Some(recipe) = source.recipe() {
                settings.last_recipe = Some(recipe.clone());
            }
            commands.queue(move |world: &mut World| explore(world, Arc::new(level), source, veil));
        }
        Some(Built::NoDungeon(trouble)) => {
            draft.trouble = Some(format!(
                "{}. The last good dungeon is shown.",
                sentence(trouble)
            ))
        }
        Some(Built::BadFile(trouble)) => notices.warn(trouble),
        None => {}
    }
}
