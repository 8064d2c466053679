//! What is open, and how the window is shared out.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::{part::Part, skin::Skin};
use crate::game::{
    camera::CameraRig,
    keys::Action,
    request::Apply,
    settings::Settings,
    states::{Dialog, Mode},
    workshop::{Gallery, KnobSweep, Measurements, RecipeEditor},
};

const PANEL_WIDTH: f32 = 316.0;
const SWEEP_HEIGHT: f32 = 250.0;
const DRAWER_WIDTH: f32 = 284.0;
/// The panel gives way to a drawer before the dungeon gets narrower than this.
const LEAST_VIEW: f32 = 400.0;
/// The interface shrinks to fit a smaller window than this.
const LEAST_WINDOW: Vec2 = Vec2::new(760.0, 560.0);
/// In a larger one than this it grows, by quarters, as the dungeon does.
const USUAL_WINDOW: Vec2 = Vec2::new(1280.0, 720.0);
/// A window that is narrower than this, and taller than wide, is an upright phone's.
const UPRIGHT_WIDTH: f32 = 600.0;
const LEAST_UPRIGHT: Vec2 = Vec2::new(390.0, 640.0);
/// The share of an upright window that the panel or a drawer takes, at the bottom.
const SHEET_SHARE: f32 = 0.54;
const HUD_MARGIN: f32 = 46.0;
/// The name of the plaque that a fitted map makes way for.
pub const SCOREBOARD: &str = "scoreboard";

#[derive(Resource)]
pub struct Layout {
    pub is_upright: bool,
    pub folded: bool,
    pub drawer: Option<Drawer>,
    pub thinking: bool,
    pub panel_area: Option<egui::Rect>,
    pub drawer_area: egui::Rect,
    /// The key of the knob that Measure sweeps, and where its plot goes.
    pub sweep: Option<&'static str>,
    pub sweep_area: Option<egui::Rect>,
    /// Where the dungeon shows.
    pub view: egui::Rect,
}

pub(super) fn plugin(app: &mut App) {
    let nowhere = egui::Rect::ZERO;
    app.insert_resource(Layout {
        is_upright: false,
        folded: false,
        drawer: None,
        thinking: false,
        panel_area: None,
        drawer_area: nowhere,
        sweep: None,
        sweep_area: None,
        view: nowhere,
    })
    .add_systems(
        EguiPrimaryContextPass,
        (zoom, share_out).in_set(Part::Layout),
    )
    .add_systems(OnEnter(Mode::Construction), |mut layout: ResMut<Layout>| {
        layout.drawer = None
    })
    .add_systems(
        Last,
        (
            read_keys.before(Apply),
            make_way
                .after(Apply)
                .run_if(condition_changed(in_state(Mode::Match))),
        ),
    );
}

fn read_keys(
    mut actions: MessageReader<Action>,
    dialog: Res<State<Dialog>>,
    mut layout: ResMut<Layout>,
) {
    for action in actions.read().filter(|_| *dialog == Dialog::Closed) {
        match action {
            Action::Panel => (layout.folded, layout.drawer) = (layout.panel_area.is_some(), None),
            Action::Thinking => layout.thinking ^= true,
            Action::Menu => layout.drawer = None,
            _ => {}
        }
    }
}

/// The panel folds for a race or an adventure, and comes back afterwards.
fn make_way(mode: Res<State<Mode>>, mut layout: ResMut<Layout>) {
    (layout.folded, layout.drawer) = (*mode == Mode::Match, None);
}

fn is_upright(window: Vec2) -> bool {
    window.x < UPRIGHT_WIDTH.min(window.y)
}

impl Layout {
    fn lay_side_by_side(&mut self, window: egui::Rect) {
        let drawer = self.drawer.map_or(0.0, |_| DRAWER_WIDTH);
        let crowded = self.drawer.is_some() && window.width() < PANEL_WIDTH + drawer + LEAST_VIEW;
        let left = if self.folded || crowded {
            0.0
        } else {
            PANEL_WIDTH
        };
        let right = (window.right() - drawer).max(left + 1.0);
        self.panel_area = (left > 0.0).then(|| window.with_max_x(left));
        self.drawer_area = window.with_min_x(right);
        self.view = egui::Rect::from_x_y_ranges(left..=right, 0.0..=window.height().max(1.0));
    }

    /// The dungeon above, and under it the drawer or else the panel.
    fn lay_upright(&mut self, window: egui::Rect) {
        let (above, sheet) = window.split_top_bottom_at_fraction(1.0 - SHEET_SHARE);
        self.panel_area = (!self.folded && self.drawer.is_none()).then_some(sheet);
        self.drawer_area = self.drawer.map_or(egui::Rect::ZERO, |_| sheet);
        self.view = if self.folded && self.drawer.is_none() {
            window
        } else {
            above
        };
    }
}

fn zoom(skin: Res<Skin>, settings: Res<Settings>, window: Single<&Window>) {
    // A slider that rescaled itself while held would run away from the pointer.
    if !skin.ctx.egui_is_using_pointer() {
        let roomy = ((window.size() / USUAL_WINDOW).min_element() * 4.0 + 0.3)
            .floor()
            .max(4.0)
            / 4.0;
        let least = if is_upright(window.size()) {
            LEAST_UPRIGHT
        } else {
            LEAST_WINDOW
        };
        let most = (window.size() / least).min_element();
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
    mut rig: ResMut<CameraRig>,
    (mut gallery, mut plot): (ResMut<Gallery>, ResMut<KnobSweep>),
    (mut editor, mut measured): (ResMut<RecipeEditor>, ResMut<Measurements>),
    mode: Res<State<Mode>>,
) {
    let window = skin.ctx.viewport_rect();
    layout.is_upright =
        is_upright(Vec2::new(window.width(), window.height()) * skin.ctx.zoom_factor());
    match layout.is_upright {
        true => layout.lay_upright(window),
        false => layout.lay_side_by_side(window),
    }
    plot.wanted = layout
        .sweep
        .filter(|_| layout.drawer == Some(Drawer::Measure));
    let (above, below) = layout
        .view
        .split_top_bottom_at_y((layout.view.bottom() - SWEEP_HEIGHT).max(1.0));
    layout.sweep_area = plot.sweep.is_some().then_some(below);
    if layout.sweep_area.is_some() {
        layout.view = above;
    }
    editor.pinned = layout.drawer == Some(Drawer::Export);
    gallery.is_open = layout.drawer == Some(Drawer::Gallery);
    measured.bypass_change_detection().is_unread = layout.drawer != Some(Drawer::Measure);

    rig.area = skin.pixels(layout.view);
    rig.hud_margin = HUD_MARGIN * skin.ctx.pixels_per_point();
    let scoreboard = skin.ctx.memory(|memory| memory.area_rect(SCOREBOARD));
    rig.scoreboard = scoreboard
        .filter(|_| matches!(**mode, Mode::Match | Mode::Compare))
        .map_or(Vec2::ZERO, |plaque| skin.pixels(plaque).max - rig.area.min);
}

/// The tools that open, one at a time, at the right of the window.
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
            Self::Measure => "This dungeon in figures and colours, and what each knob does to it.",
            Self::Gallery => "The same knobs under other seeds. Pick one to open it.",
            Self::Export => "Take this dungeon to your table or your own game.",
        }
    }
}
