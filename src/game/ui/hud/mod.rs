//! What lies over the dungeon while it is played.

mod banner;
mod construction;
mod hints;
mod minimap;
mod pen;
mod scoreboard;
mod status;
mod thinking;
mod toasts;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Ui},
};
pub use pen::OUTLINE;
pub use thinking::THINKING_LEGEND;

use super::{Desk, Part, widgets::plaque};
use crate::game::{
    modes::{Bout, Celebration},
    workshop::Construction,
};

const GAP: f32 = 8.0;
/// A narrower view than this has room for only the most needed.
const ROOMY: f32 = 760.0;

pub(super) fn plugin(app: &mut App) {
    let exploring = (
        status::outline_pieces,
        status::draw,
        banner::celebrate.run_if(resource_exists::<Celebration>),
    );
    let playing = (
        thinking::draw,
        exploring.run_if(not(resource_exists::<Bout>)),
        (scoreboard::draw, banner::herald).run_if(resource_exists::<Bout>),
        minimap::draw,
        hints::draw.run_if(not(is_round_over)),
    );
    let parts = (
        playing.chain().run_if(not(resource_exists::<Construction>)),
        construction::draw.run_if(resource_exists::<Construction>),
        toasts::draw,
    );
    app.add_systems(EguiPrimaryContextPass, parts.chain().in_set(Part::Hud));
}

fn is_round_over(celebration: Option<Res<Celebration>>, bout: Option<Res<Bout>>) -> bool {
    celebration.is_some() || bout.is_some_and(|bout| bout.is_between_rounds())
}

impl Desk<'_> {
    /// A plaque at an edge or corner of the dungeon's view, moved `inward` from the top or bottom.
    fn pin(&mut self, name: &str, at: Align2, inward: f32, add: impl FnOnce(&mut Ui, &mut Self)) {
        let view = self.layout.view.shrink2(egui::vec2(GAP, GAP + inward));
        let area = egui::Area::new(egui::Id::new(name))
            .pivot(at)
            .fixed_pos(at.pos_in_rect(&view))
            .fade_in(false)
            .constrain(false);
        area.show(&self.ctx(), |ui| {
            ui.set_max_width((view.width() - 20.0).max(100.0));
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            plaque().show(ui, |ui| add(ui, self));
        });
    }
}
