//! Tells the page what the canvas shows, for assistive tools and for the browser's test.

use std::collections::BTreeMap;

use bevy::prelude::*;
use bevy_egui::egui::{self, Shape};

use crate::{
    browser::{self, report},
    game::{
        camera::CameraRig,
        level::{CurrentLevel, CurrentRound},
        notice::Notices,
        states::{Dialog, Mode},
        ui::Skin,
        workshop::RecipeEditor,
    },
    rules::Body,
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        First,
        (play, level.run_if(resource_changed::<CurrentLevel>)),
    );
    if browser::has_flag("widgets") {
        let place_words = |skin: Res<Skin>| skin.ctx.add_plugin(PlacesOfWords);
        app.add_systems(
            First,
            (
                place_words.run_if(resource_added::<Skin>),
                tiles.run_if(resource_changed::<CurrentLevel>),
            ),
        );
    }
}

fn play(
    (mode, dialog): (Res<State<Mode>>, Res<State<Dialog>>),
    (rig, round, notices): (Res<CameraRig>, Res<CurrentRound>, Res<Notices>),
    bodies: Query<&Body>,
) {
    if let Some(pot) = bodies.iter().find(|body| body.seat() == 0).map(Body::pos) {
        report("pot", &format!("{},{}", pot.x, pot.y));
    }
    report("mode", &format!("{:?}", **mode));
    report("dialog", &format!("{:?}", **dialog));
    report("ticks", &round.now().0.to_string());
    report("zoom", &rig.scale().to_string());
    report("notice", notices.iter().last().map_or("", |it| &it.text));
}

fn level(current: Res<CurrentLevel>, editor: Res<RecipeEditor>) {
    report("code", &current.source.to_string());
    report(
        "built-ms",
        &format!("{:.2}", editor.build_time.as_secs_f64() * 1000.0),
    );
}

fn tiles(current: Res<CurrentLevel>) {
    report("tiles", &current.level.fingerprint());
}

/// Reports the middle of each piece of text, in the page's pixels.
struct PlacesOfWords;

impl egui::Plugin for PlacesOfWords {
    fn debug_name(&self) -> &'static str {
        "places of words"
    }

    fn output_hook(&mut self, ctx: &egui::Context, output: &mut egui::FullOutput) {
        let places = output.shapes.iter().filter_map(|drawn| match &drawn.shape {
            Shape::Text(text) => {
                let middle = text.visual_bounding_rect().center() * ctx.zoom_factor();
                Some((text.galley.text(), [middle.x, middle.y]))
            }
            _ => None,
        });
        let places = serde_json::to_string(&BTreeMap::from_iter(places));
        report("widgets", &places.unwrap_or_default());
    }
}
