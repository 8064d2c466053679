//! Small pictures of the same knobs under other seeds.

use bevy::prelude::*;

use super::editor::RecipeEditor;
use crate::{
    art::{Picture, Theme, thumbnail},
    dice::Seed,
    game::{job::Job, states::Phase},
    generate::Recipe,
};

const PICTURES: usize = 12;
const PICTURE_SIDE: u32 = 260;

#[derive(Resource, Default)]
pub struct Gallery {
    pub is_open: bool,
    /// The recipe of the first picture. The others have the seeds that follow.
    first: Option<Recipe>,
    /// None where a seed gives no dungeon.
    pub exhibits: Vec<(Recipe, Option<Picture>)>,
    painting: Job<Vec<(Recipe, Option<Picture>)>>,
}

impl Gallery {
    pub fn is_busy(&self) -> bool {
        self.painting.is_busy()
    }

    /// Moves on to the seeds after those on show.
    pub fn turn_page(&mut self) {
        if let Some(first) = self.first.take() {
            self.begin(first.seed.plus(PICTURES as u64), first);
        }
    }

    fn begin(&mut self, seed: Seed, knobs: Recipe) {
        self.first = Some(knobs.with_seed(seed));
        self.exhibits.clear();
        self.painting.abandon();
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Gallery>()
        .add_systems(Update, paint.in_set(Phase::Collect));
}

fn paint(mut gallery: ResMut<Gallery>, editor: Res<RecipeEditor>) {
    let painted = gallery.painting.poll();
    gallery.exhibits.extend(painted.into_iter().flatten());
    if !gallery.is_open {
        return;
    }
    let recipe = editor.recipe();
    let same_knobs = |first: &Recipe| first.clone().with_seed(recipe.seed) == *recipe;
    match gallery.first.clone().filter(same_knobs) {
        None => gallery.begin(recipe.seed.plus(1), recipe.clone()),
        Some(first) if !gallery.is_busy() && gallery.exhibits.len() < PICTURES => {
            // Small maps come all at once, and big ones as each is ready.
            let at_once = (1_000_000 / first.size().area()).max(1);
            let places = (gallery.exhibits.len()..PICTURES).take(at_once);
            gallery.painting.request(move || {
                places
                    .map(|place| exhibit(first.clone().with_seed(first.seed.plus(place as u64))))
                    .collect()
            });
        }
        Some(_) => {}
    }
}

fn exhibit(recipe: Recipe) -> (Recipe, Option<Picture>) {
    let picture = recipe
        .build()
        .ok()
        .map(|level| thumbnail(&level.tiles, Theme::default(), PICTURE_SIDE));
    (recipe, picture)
}
