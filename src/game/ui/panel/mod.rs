//! The side panel: the modes, the recipe and the way to everything else.

mod knobs;
mod presets;
mod recipe;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Ui},
};

use self::presets::OwnPresets;
use super::{
    context::UiContext,
    layout::Drawer,
    part::Part,
    widgets::{big, figure, primary, scrolling, section, side, speed_row, strip},
};
use crate::{
    dungeon::Metric,
    game::{
        keys::Action,
        modes::{Driving, Play},
        states::{Dialog, Lobby, Mode},
        tick::Clock,
        workshop::{Edit, Gesture, Measurements, RecipeEditor, ShowConstruction},
    },
};

const FOOTER_HEIGHT: f32 = 102.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Part::Sides));
}

fn draw(
    mut cx: UiContext,
    mut editor: ResMut<RecipeEditor>,
    mut presets: OwnPresets,
    (measured, ai): (Res<Measurements>, Driving),
    mut clock: ResMut<Clock>,
) {
    let ctx = cx.ctx();
    editor.gesture = match editor.gesture {
        _ if !ctx.input(|input| input.pointer.any_down() || input.pointer.any_released())
            && !ctx.text_edit_focused() =>
        {
            Gesture::None
        }
        Gesture::None => Gesture::Begun,
        _ if ctx.input(|input| input.pointer.any_pressed()) => Gesture::Begun,
        going_on => going_on,
    };
    let Some(area) = cx.layout.panel_area else {
        return;
    };
    side(&ctx, "panel", area, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        header(ui, &mut cx);
        modes(ui, &mut cx);
        scrolling(ui, ui.available_height() - FOOTER_HEIGHT, |ui| {
            let mut recipe = editor.recipe().clone();
            recipe::edit(ui, &mut recipe, &mut cx, &mut presets.notices);
            section(ui, "Knobs");
            presets.pick(ui, &mut recipe);
            knobs::buttons(ui, &mut recipe, &mut cx, &editor);
            knobs::edit(ui, &mut recipe, &mut cx);
            if recipe != *editor.recipe() {
                cx.send(Edit::Build(recipe));
            }
            if *cx.mode != Mode::Match {
                figures(ui, &measured, &editor);
            }
        });
        ui.separator();
        ui.columns_const(|[left, right]| {
            cx.on_click(
                primary(left, "Play")
                    .on_hover_text("Close the map and look for the Flame yourself"),
                Play,
            );
            cx.on_click_do(big(right, "Watch AI", ai.is_driving()), Action::HandOver);
        });
        speed_row(ui, "AI speed", &mut clock);
        tools(ui, &mut cx);
    });
}

fn header(ui: &mut Ui, cx: &mut UiContext) {
    ui.horizontal(|ui| {
        ui.add(cx.skin.logo(2.0));
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            cx.on_click_do(ui.button("⏴"), Action::Panel)
        });
    });
}

fn modes(ui: &mut Ui, cx: &mut UiContext) {
    const MODES: [(Lobby, &str, &str); 4] = [
        (
            Lobby::Race,
            "Race",
            "Race a rival to the key and the stairs",
        ),
        (
            Lobby::Adventure,
            "Adventure",
            "Go down and down, for as long as your light lasts",
        ),
        (Lobby::Guess, "Human or AI?", "A guessing game for two"),
        (
            Lobby::Replays,
            "Replays",
            "Watch a recorded game, or race its ghost",
        ),
    ];
    for (button, (lobby, _, about)) in strip(ui, MODES.map(|(_, name, _)| (name, false)))
        .into_iter()
        .zip(MODES)
    {
        cx.on_click(button.on_hover_text(about), Dialog::Lobby(lobby));
    }
}

fn figures(ui: &mut Ui, measured: &Measurements, editor: &RecipeEditor) {
    let Some(metrics) = &measured.metrics else {
        return;
    };
    section(
        ui,
        if editor.is_building() {
            "Building..."
        } else {
            "This dungeon"
        },
    );
    let measured = Metric::ALL
        .into_iter()
        .filter_map(|metric| Some((metric.label(), metric.text(metrics)?, metric.help())));
    let millis = format!("{:.2} ms", editor.build_time.as_secs_f64() * 1000.0);
    let took = [("Built in", millis, "The time to carve, place and check it")];
    ui.spacing_mut().item_spacing = egui::vec2(18.0, 1.0);
    ui.columns_const(|columns: &mut [Ui; 2]| {
        for (place, (name, value, help)) in measured.chain(took).enumerate() {
            figure(&mut columns[place % 2], name, &value).on_hover_text(help);
        }
    });
}

fn tools(ui: &mut Ui, cx: &mut UiContext) {
    let constructing = *cx.mode == Mode::Construction;
    let open = cx.layout.drawer;
    let [a, b, c, d] = Drawer::ALL.map(|drawer| (drawer.title(), open == Some(drawer)));
    let [build, drawers @ ..] = strip(ui, [("Build", constructing), a, b, c, d]);
    cx.on_click(
        build.on_hover_text("Watch this dungeon being built"),
        ShowConstruction(!constructing),
    );
    for (button, drawer) in drawers.into_iter().zip(Drawer::ALL) {
        if button.on_hover_text(drawer.about()).clicked() {
            cx.layout.drawer = (open != Some(drawer)).then_some(drawer);
        }
    }
}
