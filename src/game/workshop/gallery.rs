//! Small pictures of the same knobs under other seeds.

use bevy::prelude::*;

use super::editor::RecipeEditor;
use crate::{
    art::{Overview, Picture, Scenery, Theme},
    game::{
        job::{Job, is_large},
        source::Source,
        states::Phase,
    },
    generate::Pipeline,
};

const PICTURES: usize = 12;
const PICTURE_SIDE: u32 = 260;

/// A dungeon with its picture, or with none if its knobs give no dungeon.
pub type Exhibit = (Source, Option<Picture>);

#[derive(Resource, Default)]
pub struct Gallery {
    pub is_open: bool,
    /// What the first picture is of. The others have the seeds that follow.
    first: Option<Source>,
    pub exhibits: Vec<Exhibit>,
    painting: Job<Vec<Exhibit>>,
}

impl Gallery {
    pub fn is_busy(&self) -> bool {
        self.painting.is_busy()
    }

    /// Moves on to the seeds after those on show.
    pub fn turn_page(&mut self) {
        if let Some(first) = self.first.take() {
            self.begin(later(&first, PICTURES));
        }
    }

    fn begin(&mut self, first: Source) {
        self.first = Some(first);
        self.exhibits.clear();
        self.painting.abandon();
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Gallery>()
        .add_systems(Update, paint.in_set(Phase::Collect));
}

fn later(source: &Source, seeds: usize) -> Source {
    source.clone().with_seed(source.seed().plus(seeds as u64))
}

fn paint(mut gallery: ResMut<Gallery>, editor: Res<RecipeEditor>) {
    let painted = gallery.painting.poll();
    gallery.exhibits.extend(painted.into_iter().flatten());
    if !gallery.is_open {
        return;
    }
    let source = editor.source();
    let same_knobs = |first: &Source| first.clone().with_seed(source.seed()) == *source;
    match gallery.first.clone().filter(same_knobs) {
        None => gallery.begin(later(source, 1)),
        Some(first) if !gallery.is_busy() && gallery.exhibits.len() < PICTURES => {
            // Small maps come all at once, and big ones as each is ready.
            let at_once = (250_000 / source.size().area()).max(1);
            let places = (gallery.exhibits.len()..PICTURES).take(at_once);
            gallery
                .painting
                .over(source.size())
                .request(move || places.map(|place| exhibit(later(&first, place))).collect());
        }
        Some(_) => {}
    }
}

pub(super) fn exhibit(source: Source) -> Exhibit {
    // Of a large map only the floor plan would show, and furnishing it takes most of the time and memory.
    let mut shown = source.clone();
    if is_large(source.size()) {
        shown.turn(&Pipeline::SETTING, Pipeline::SETTING.default);
    }
    let level = shown.floors().next().and_then(Result::ok);
    let picture = level
        .map(|level| Overview::of(Scenery::new(&level), Theme::default()).thumbnail(PICTURE_SIDE));
    (source, picture)
}
