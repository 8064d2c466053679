//! The dialogs that stop the game: the menu and whatever needs an answer.

mod controls;
mod crossroads;
mod file;
mod focus;
mod frame;
mod guessing;
mod legend;
mod library;
mod lobby;
mod menu;
mod results;
mod routes;
mod settings;
mod story;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::part::Part;
use crate::game::states::Dialog;

pub(super) fn plugin(app: &mut App) {
    let dialogs = (
        menu::draw.run_if(in_state(Dialog::Menu)),
        settings::draw.run_if(in_state(Dialog::Settings)),
        lobby::draw,
        legend::draw.run_if(in_state(Dialog::Legend)),
        file::draw.run_if(in_state(Dialog::File)),
        menu::ask.run_if(in_state(Dialog::Question)),
        library::offer.run_if(in_state(Dialog::Recording)),
        results::draw.run_if(in_state(Dialog::Results)),
        crossroads::draw.run_if(in_state(Dialog::Crossroads)),
        controls::draw.run_if(in_state(Dialog::Controls)),
    );
    app.add_systems(EguiPrimaryContextPass, dialogs.in_set(Part::Dialogs));
}
