//! The tools that open, one at a time, at the right of the window.

mod ai;
mod export;
mod frame;
mod gallery;
mod measure;
mod sweep;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{
    layout::{Drawer, Layout},
    part::Part,
};

pub(super) fn plugin(app: &mut App) {
    // A drawer that has only just been asked for has no room yet.
    let open = |drawer| {
        move |layout: Res<Layout>| layout.drawer == Some(drawer) && layout.drawer_area.width() > 1.0
    };
    let drawers = (
        ai::draw.run_if(open(Drawer::Ai)),
        measure::draw.run_if(open(Drawer::Measure)),
        gallery::draw.run_if(open(Drawer::Gallery)),
        sweep::draw.run_if(open(Drawer::Measure)),
        export::draw.run_if(open(Drawer::Export)),
    );
    app.add_systems(EguiPrimaryContextPass, drawers.in_set(Part::Sides));
}
