//! What one knob does: figures over many seeds, and a picture, at stop after stop along it.

use bevy::prelude::*;

use super::{
    editor::RecipeEditor,
    gallery::{Exhibit, exhibit},
};
use crate::{
    game::{job::Job, source::Source, states::Phase},
    survey::{Stop, Sweep},
};

const STOPS: usize = 7;
const MOST_SEEDS: usize = 24;
/// A big map gets fewer seeds, so that each stop builds about this many tiles.
const TILES_PER_STOP: usize = 2_000_000;

#[derive(Resource, Default)]
pub struct KnobSweep {
    /// The key of the knob to sweep, while the plot is open.
    pub wanted: Option<&'static str>,
    pub sweep: Option<Sweep>,
    /// Those measured so far, in order.
    pub stops: Vec<(Stop, Exhibit)>,
    pub seeds: u64,
    measuring: Job<(Stop, Exhibit)>,
}

impl KnobSweep {
    pub fn is_busy(&self) -> bool {
        self.measuring.is_busy()
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<KnobSweep>()
        .add_systems(Update, measure.in_set(Phase::Collect));
}

fn measure(mut plot: ResMut<KnobSweep>, editor: Res<RecipeEditor>) {
    let plot = &mut *plot;
    plot.stops.extend(plot.measuring.poll());
    let sweep = plot
        .wanted
        .zip(editor.source().recipe())
        .and_then(|(key, recipe)| Sweep::along_slider(recipe, key, STOPS).ok());
    // Turning the swept knob itself changes nothing that is plotted.
    let plan = |sweep: &Sweep| (sweep.knob, sweep.values.clone(), sweep.recipe_at(0));
    if sweep.as_ref().map(plan) != plot.sweep.as_ref().map(plan) {
        plot.measuring.abandon();
        (plot.sweep, plot.stops) = (sweep.clone(), Vec::new());
    }
    if let Some(sweep) = sweep.filter(|_| !plot.is_busy())
        && let Some(&value) = sweep.values.get(plot.stops.len())
    {
        let recipe = sweep.recipe_at(value);
        let seeds = (TILES_PER_STOP / recipe.size().area()).clamp(2, MOST_SEEDS) as u64;
        plot.seeds = seeds;
        plot.measuring
            .over(recipe.size())
            .request(move || (sweep.measure(value, seeds), exhibit(Source::Recipe(recipe))));
    }
}
