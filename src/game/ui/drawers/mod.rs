//! The tools that open, one at a time, at the right of the window.

mod ai;
mod export;
mod gallery;
mod measure;

pub use ai::speed_row;
use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Ui},
};

use super::{
    Desk, Part,
    layout::Layout,
    widgets::{note, scrolling, side, title},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drawer {
    Ai,
    Measure,
    Gallery,
    Export,
}

impl Drawer {
    pub const ALL: [Self; 4] = [Self::Ai, Self::Measure, Self::Gallery, Self::Export];

    pub fn title(self) -> &'static str {
        match self {
            Self::Ai => "Brains",
            Self::Measure => "Measure",
            Self::Gallery => "Gallery",
            Self::Export => "Export",
        }
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::Ai => "Pick the AI's brain, see it think, or send them all through at once.",
            Self::Measure => "Colour the open map by what you want to know.",
            Self::Gallery => "The same knobs under other seeds. Click one to open it.",
            Self::Export => "Take this dungeon to your table or your own game.",
        }
    }

    fn show(self, desk: &mut Desk, add: impl FnOnce(&mut Ui, &mut Desk)) {
        side(&desk.ctx(), self.title(), desk.layout.drawer_area, |ui| {
            ui.add_space(6.0);
            ui.horizontal(|ui| {
                ui.label(title(self.title(), 2));
                if ui
                    .with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                        ui.button("Close")
                    })
                    .inner
                    .clicked()
                {
                    desk.layout.drawer = None;
                }
            });
            note(ui, self.about());
            ui.add_space(4.0);
            scrolling(ui, ui.available_height(), |ui| add(ui, desk));
        });
    }
}

pub(super) fn plugin(app: &mut App) {
    // A drawer that has only just been asked for has no room yet.
    let open = |drawer| {
        move |layout: Res<Layout>| layout.drawer == Some(drawer) && layout.drawer_area.width() > 1.0
    };
    let drawers = (
        ai::draw.run_if(open(Drawer::Ai)),
        measure::draw.run_if(open(Drawer::Measure)),
        gallery::draw.run_if(open(Drawer::Gallery)),
        export::draw.run_if(open(Drawer::Export)),
    );
    app.add_systems(EguiPrimaryContextPass, drawers.in_set(Part::Sides));
}
