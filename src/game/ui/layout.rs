//! What is open, and how the window is shared out.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::{Part, drawers::Drawer, skin::Skin};
use crate::game::{
    command::{Carry, Command, Orders},
    input::Action,
    lens::Lens,
    modes::Bout,
    settings::Settings,
    workshop::{Draft, Gallery},
};

const PANEL_WIDTH: f32 = 316.0;
const DRAWER_WIDTH: f32 = 284.0;
/// The panel gives way to a drawer before the dungeon gets narrower than this.
const LEAST_VIEW: f32 = 400.0;
/// The interface shrinks to fit a smaller window than this, and grows in one this many times as tall.
const LEAST_WINDOW: Vec2 = Vec2::new(760.0, 560.0);
const ROOMY_HEIGHT: f32 = 1050.0;
const HUD_MARGIN: f32 = 46.0;
/// The name of the plaque that a fitted map makes way for.
pub const SCOREBOARD: &str = "scoreboard";

#[derive(Resource)]
pub struct Layout {
    pub folded: bool,
    pub drawer: Option<Drawer>,
    pub thinking: bool,
    pub panel_area: Option<egui::Rect>,
    pub drawer_area: egui::Rect,
    /// Where the dungeon shows.
    pub view: egui::Rect,
}

pub(super) fn plugin(app: &mut App) {
    let nowhere = egui::Rect::ZERO;
    app.insert_resource(Layout {
        folded: false,
        drawer: None,
        thinking: false,
        panel_area: None,
        drawer_area: nowhere,
        view: nowhere,
    })
    .add_systems(
        EguiPrimaryContextPass,
        (zoom, share_out).in_set(Part::Layout),
    )
    .add_systems(
        Last,
        (
            carry_out.in_set(Carry),
            make_way
                .after(Carry)
                .run_if(condition_changed(resource_exists::<Bout>)),
        ),
    );
}

fn carry_out(orders: Res<Orders>, mut layout: ResMut<Layout>) {
    for order in orders.iter() {
        match order {
            Command::Do(Action::Panel) => {
                (layout.folded, layout.drawer) = (layout.panel_area.is_some(), None)
            }
            Command::Do(Action::Thinking) => layout.thinking ^= true,
            Command::Play | Command::ShowConstruction(true) => layout.drawer = None,
            _ => {}
        }
    }
}

/// The panel folds for a race or an adventure, and comes back afterwards.
fn make_way(bout: Option<Res<Bout>>, mut layout: ResMut<Layout>) {
    (layout.folded, layout.drawer) = (bout.is_some(), None);
}

fn zoom(skin: Res<Skin>, settings: Res<Settings>, window: Single<&Window>) {
    // A slider that rescaled itself while held would run away from the pointer.
    if !skin.ctx.egui_is_using_pointer() {
        let roomy = ((window.height() / ROOMY_HEIGHT * 2.0).floor() / 2.0).max(1.0);
        let most = (window.size() / LEAST_WINDOW).min_element();
        skin.ctx.set_zoom_factor(
            (settings.ui_scale_percent as f32 / 100.0 * roomy)
                .min((most * 20.0).floor() / 20.0)
                .max(0.5),
        );
    }
}

fn share_out(
    skin: Res<Skin>,
    mut layout: ResMut<Layout>,
    mut lens: ResMut<Lens>,
    mut gallery: ResMut<Gallery>,
    mut draft: ResMut<Draft>,
    bout: Option<Res<Bout>>,
) {
    let window = skin.ctx.viewport_rect();
    let drawer = if layout.drawer.is_some() {
        DRAWER_WIDTH
    } else {
        0.0
    };
    let crowded = layout.drawer.is_some() && window.width() < PANEL_WIDTH + drawer + LEAST_VIEW;
    let panel = if layout.folded || crowded {
        0.0
    } else {
        PANEL_WIDTH
    };
    let (left, right) = (panel, (window.right() - drawer).max(panel + 1.0));
    layout.panel_area = (panel > 0.0).then(|| window.with_max_x(left));
    layout.drawer_area = window.with_min_x(right);
    layout.view = egui::Rect::from_x_y_ranges(left..=right, 0.0..=window.height().max(1.0));
    draft.pinned = layout.drawer == Some(Drawer::Export);
    gallery.is_open = layout.drawer == Some(Drawer::Gallery);

    lens.area = skin.pixels(layout.view);
    lens.hud_margin = HUD_MARGIN * skin.ctx.pixels_per_point();
    let scoreboard = skin.ctx.memory(|memory| memory.area_rect(SCOREBOARD));
    lens.scoreboard = scoreboard
        .filter(|_| bout.is_some())
        .map_or(Vec2::ZERO, |plaque| skin.pixels(plaque).max - lens.area.min);
}
