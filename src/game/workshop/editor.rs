//! The dungeon on the panel: changing it, building it, and going from floor to floor.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;
use web_time::Instant;

use super::history::History;
use crate::{
    dice::Seed,
    dungeon::Level,
    game::{
        job::Job,
        level::{CurrentLevel, FogMode},
        modes::{Celebration, Driving, Recordings, explore},
        notice::sentence,
        request::{Request, Takeover},
        settings::Settings,
        source::{OwnMap, Source},
        states::{Mode, Phase},
    },
    generate::Recipe,
    rules::{Body, Ticks},
};

#[derive(Resource)]
pub struct RecipeEditor {
    source: Source,
    pub history: History,
    /// How many floors lie above the one on screen.
    depth: usize,
    /// The dungeon stays even once it is solved, because it is about to be exported.
    pub pinned: bool,
    building: Job<Result<Built, String>>,
    /// Why the knobs give no dungeon.
    pub trouble: Option<String>,
    /// Word that most of the floor on screen was filled in.
    pub filled_in: Option<String>,
    pub build_time: Duration,
}

struct Built {
    level: Level,
    source: Source,
    depth: usize,
    filled_in: Option<String>,
    fog_mode: FogMode,
    took: Duration,
}

impl RecipeEditor {
    pub fn new(source: Source, level: &Level, build_time: Duration) -> Self {
        Self {
            filled_in: filled_in(&source, level),
            source,
            history: History::default(),
            depth: 0,
            pinned: false,
            building: Job::default(),
            trouble: None,
            build_time,
        }
    }

    /// What the panel shows, which is on screen unless it is still being built or gives no dungeon.
    pub fn source(&self) -> &Source {
        &self.source
    }

    pub fn depth(&self) -> usize {
        self.depth
    }

    pub fn is_building(&self) -> bool {
        self.building.is_busy()
    }

    /// A knob keeps to the floor on screen, and another dungeon starts from its top.
    fn change(&mut self, source: Source, fog_mode: FogMode) {
        let old = std::mem::replace(&mut self.source, source);
        let is_the_same_place = old.seed() == self.source.seed() && fog_mode == FogMode::Lifted;
        if old != self.source {
            self.history.record(old);
        }
        let depth = if is_the_same_place { self.depth } else { 0 };
        self.build(depth, fog_mode);
    }

    /// Builds the floor at `depth`, or the lowest if there are fewer. Each starts where the one above ends.
    fn build(&mut self, depth: usize, fog_mode: FogMode) {
        let source = self.source.clone();
        self.building.over(source.size()).request(move || {
            let began = Instant::now();
            let (depth, level) = (0..=depth)
                .zip(source.floors())
                .last()
                .ok_or("it has no floor")?;
            let (level, took) = (level?, began.elapsed() / (depth as u32 + 1));
            Ok(Built {
                filled_in: filled_in(&source, &level),
                level,
                source,
                depth,
                fog_mode,
                took,
            })
        });
    }

    fn take_stairs(&mut self, stairs: Stairs, current: &CurrentLevel, fog_mode: FogMode) {
        let depth = match stairs {
            Stairs::Up => self.depth.checked_sub(1),
            Stairs::Down => current.level.has_floor_below().then_some(self.depth + 1),
        };
        if let Some(depth) = depth.filter(|_| !self.is_building()) {
            self.source = current.source.clone();
            self.build(depth, fog_mode);
        }
    }
}

fn filled_in(source: &Source, level: &Level) -> Option<String> {
    source.recipe()?.filled_in(level).map(sentence)
}

pub(super) fn plugin(app: &mut App) {
    let walking_on = (walk_down, move_on).run_if(in_state(Mode::Explore));
    app.add_systems(OnEnter(Mode::Match), put_aside)
        .add_systems(
            Update,
            (
                collect.in_set(Phase::Collect),
                walking_on.in_set(Phase::Respond),
            ),
        );
}

/// A change to the dungeon on the panel.
#[derive(Clone, Debug)]
pub enum Edit {
    /// Builds this recipe and opens its map.
    Build(Recipe),
    /// The same for a recipe or a map.
    Show(Source),
    /// Starts on a map from a file, under fog.
    Open(OwnMap),
    NewSeed,
    Roll,
    Undo,
    Redo,
}

impl Request for Edit {
    fn apply(&self, world: &mut World) {
        world.resource_mut::<Recordings>().abandon();
        let editor = &mut *world.resource_mut::<RecipeEditor>();
        let source = editor.source.clone();
        match self {
            Self::Build(recipe) => editor.change(Source::Recipe(recipe.clone()), FogMode::Lifted),
            Self::Show(source) => editor.change(source.clone(), FogMode::Lifted),
            Self::Open(own) => editor.change(Source::Map(own.clone()), FogMode::Fog),
            Self::NewSeed => editor.change(source.with_seed(Seed::fresh()), FogMode::Fog),
            Self::Roll => editor.change(rolled(source), FogMode::Lifted),
            Self::Undo | Self::Redo => {
                let stepped = match self {
                    Self::Undo => editor.history.undo(&mut editor.source),
                    _ => editor.history.redo(&mut editor.source),
                };
                if stepped {
                    editor.build(editor.depth, FogMode::Lifted);
                }
            }
        }
    }

    fn takeover(&self) -> Takeover {
        match self {
            Self::Open(_) => Takeover::Leaves,
            _ => Takeover::Abandons,
        }
    }
}

/// A map has no generator's knobs to roll, so it is furnished afresh.
fn rolled(source: Source) -> Source {
    match source {
        Source::Recipe(recipe) => Source::Recipe(recipe.with_window_roll(Seed::fresh())),
        Source::Map(mut own) if !own.map.pipeline().has_setting() => {
            let pipeline = own.map.pipeline().clone().with_any_setting();
            own.map = own.map.with_pipeline(pipeline);
            Source::Map(own)
        }
        source => source.with_seed(Seed::fresh()),
    }
}

/// Shows the floor above or below.
#[derive(Clone, Copy)]
pub enum Stairs {
    Up,
    Down,
}

impl Request for Stairs {
    fn apply(&self, world: &mut World) {
        let current = world.resource::<CurrentLevel>().clone();
        let fog_mode = *world.resource::<FogMode>();
        world
            .resource_mut::<RecipeEditor>()
            .take_stairs(*self, &current, fog_mode);
    }

    fn takeover(&self) -> Takeover {
        Takeover::Leaves
    }
}

fn walk_down(
    pot: Single<&Body>,
    (current, fog_mode): (Res<CurrentLevel>, Res<FogMode>),
    mut editor: ResMut<RecipeEditor>,
) {
    let has_failed = editor.trouble.is_some() && editor.source == current.source;
    if pot.finished_at().is_some() && pot.stride_left() == Ticks(0) && !has_failed {
        editor.take_stairs(Stairs::Down, &current, *fog_mode);
    }
}

/// Brings the next dungeon after the Flame. The player's own map is never replaced: it starts again.
fn move_on(
    celebration: If<Res<Celebration>>,
    current: Res<CurrentLevel>,
    ai: Driving,
    mut editor: ResMut<RecipeEditor>,
) {
    if !celebration.is_over() || editor.is_building() || editor.pinned {
        return;
    }
    editor.source = current.source.clone();
    let next = match current.source.clone() {
        recipe @ Source::Recipe(_) => recipe.with_seed(Seed::fresh()),
        own => own,
    };
    if ai.is_driving() {
        // What the AI solves is no step of the player's.
        editor.source = next;
        editor.build(0, celebration.fog_before);
    } else {
        editor.change(next, FogMode::Fog);
    }
}

/// A match has taken the screen, and will give back the dungeon that was on it.
fn put_aside(mut editor: ResMut<RecipeEditor>, current: Res<CurrentLevel>) {
    editor.building.abandon();
    (editor.source, editor.trouble) = (current.source.clone(), None);
}

fn collect(
    mut commands: Commands,
    mut editor: ResMut<RecipeEditor>,
    mut settings: ResMut<Settings>,
) {
    match editor.building.poll() {
        Some(Ok(built)) => {
            (editor.trouble, editor.build_time, editor.depth) = (None, built.took, built.depth);
            editor.filled_in = built.filled_in;
            if let Source::Recipe(recipe) = &built.source {
                settings.last_recipe = Some(recipe.clone());
            }
            commands.queue(move |world: &mut World| {
                explore(world, Arc::new(built.level), built.source, built.fog_mode)
            });
        }
        Some(Err(trouble)) => {
            editor.trouble = Some(format!(
                "{}. The last good dungeon is shown.",
                sentence(trouble)
            ))
        }
        None => {}
    }
}
