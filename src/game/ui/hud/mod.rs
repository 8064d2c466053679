//! What lies over the dungeon while it is played.

mod banner;
mod bite;
mod compare;
mod construction;
mod hints;
mod minimap;
mod pen;
mod pin;
mod place;
mod scoreboard;
mod status;
mod thinking;
mod toasts;
mod warmth;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::part::Part;
use crate::game::{
    modes::{Celebration, Comparison, Match},
    states::{Dialog, Mode},
};

pub use pen::OUTLINE;
pub use thinking::THINKING_LEGEND;

pub(super) fn plugin(app: &mut App) {
    let exploring = (
        status::mark_overlay,
        place::beacon,
        status::draw.run_if(in_state(Mode::Explore)),
        compare::draw.run_if(in_state(Mode::Compare)),
        banner::celebrate.run_if(resource_exists::<Celebration>),
    );
    let playing = (
        thinking::draw,
        thinking::speak,
        exploring.run_if(not(in_state(Mode::Match))),
        (
            bite::draw,
            scoreboard::draw,
            banner::herald.run_if(in_state(Dialog::Closed)),
        )
            .run_if(in_state(Mode::Match)),
        minimap::draw,
        (
            place::greet,
            place::describe_room.run_if(in_state(Dialog::Closed)),
        )
            .run_if(not(is_round_over)),
        (bite::offer, warmth::draw, thinking::explain, hints::draw).run_if(not(is_round_over)),
    );
    let parts = (
        playing.chain().run_if(not(in_state(Mode::Construction))),
        construction::draw.run_if(in_state(Mode::Construction)),
        toasts::draw,
    );
    app.add_systems(EguiPrimaryContextPass, parts.chain().in_set(Part::Hud));
}

fn is_round_over(
    celebration: Option<Res<Celebration>>,
    game: Option<Res<Match>>,
    comparison: Res<Comparison>,
) -> bool {
    comparison.is_decided
        || celebration.is_some()
        || game.is_some_and(|game| game.is_between_rounds())
}
