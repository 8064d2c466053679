//! The side panel: the ways to play, the dungeon on screen, and the way to everything else.

mod knobs;
mod pages;
mod presets;
mod recipe;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Response, RichText, Ui},
};

use self::{pages::Page, presets::OwnPresets};
use super::{
    context::UiContext,
    layout::Drawer,
    part::Part,
    skin::{ACCENT, MUTED, Skin},
    widgets::{big, note, row, scrolling, side, speed_row, strip, title, warning, wide},
};
use crate::{
    dungeon::Level,
    game::{
        keys::Action,
        level::CurrentLevel,
        modes::{Driving, HandOver, Kind, Leave, Match, Play},
        source::Source,
        states::{Dialog, Lobby, Mode},
        tick::Clock,
        workshop::{Edit, Gesture, RecipeEditor, ShowConstruction, Stairs},
    },
    generate::Pipeline,
};

const FOOTER_HEIGHT: f32 = 62.0;

pub(super) fn plugin(app: &mut App) {
    let in_a_match = in_state(Mode::Match);
    let panels = (
        follow_gesture,
        draw.run_if(not(in_a_match.clone())),
        describe_match.run_if(in_a_match),
    );
    app.add_systems(EguiPrimaryContextPass, panels.chain().in_set(Part::Sides));
}

fn follow_gesture(skin: Res<Skin>, mut editor: ResMut<RecipeEditor>) {
    let pointer = skin.ctx.input(|input| input.pointer.clone());
    let is_busy = pointer.any_down() || pointer.any_released() || skin.ctx.text_edit_focused();
    editor.history.gesture = match editor.history.gesture {
        _ if !is_busy => Gesture::None,
        going_on if going_on != Gesture::None && !pointer.any_pressed() => going_on,
        _ => Gesture::Begun,
    };
}

/// The logo, and under it whatever `add` adds.
fn panel(cx: &mut UiContext, add: impl FnOnce(&mut Ui, &mut UiContext)) {
    let Some(area) = cx.layout.panel_area else {
        return;
    };
    side(&cx.ctx(), "panel", area, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.horizontal(|ui| {
            ui.add(cx.skin.logo(2.0));
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                let fold = if cx.layout.is_upright { "Hide" } else { "«" };
                cx.on_click_do(ui.button(fold), Action::Panel)
            });
        });
        add(ui, cx);
    });
}

fn draw(
    mut cx: UiContext,
    (editor, current, ai): (Res<RecipeEditor>, Res<CurrentLevel>, Driving),
    mut presets: OwnPresets,
    mut clock: ResMut<Clock>,
    mut page: Local<Page>,
) {
    panel(&mut cx, |ui, cx| {
        ways_to_play(ui, cx, ai.is_driving());

        ui.add_space(10.0);
        scrolling(
            ui,
            ui.available_height() - FOOTER_HEIGHT - if ai.is_driving() { 26.0 } else { 0.0 },
            |ui| {
                let mut source = editor.source().clone();
                recipe::pick_generator(ui, &mut source);
                knobs::rows(ui, &mut source, |knob| *knob == Pipeline::SETTING);
                floors(ui, cx, &current.level, &editor);
                offer_tunnels(ui, &mut source, &editor);
                changes(ui, cx, &editor);
                ui.add_space(8.0);
                page.draw(ui, &mut source, &current.level, cx, &mut presets);
                if source != *editor.source() {
                    cx.send(Edit::Show(source));
                }
            },
        );
        ui.separator();
        if ai.is_driving() {
            speed_row(ui, "AI speed", &mut clock);
        }
        tools(ui, cx);
        other_ways(ui, cx);
    });
}

fn way(ui: &mut Ui, name: &str, is_on: bool) -> Response {
    ui.visuals_mut().widgets.inactive.bg_stroke.color = ACCENT;
    ui.spacing_mut().button_padding.x = 2.0;
    ui.add_sized(
        [ui.available_width(), 40.0],
        egui::Button::new(title(name, 2)).selected(is_on),
    )
}

fn ways_to_play(ui: &mut Ui, cx: &mut UiContext, is_watching: bool) {
    ui.columns_const(|[left, right]| {
        for ui in [&mut *left, &mut *right] {
            ui.spacing_mut().item_spacing.y = 6.0;
        }
        let play = way(left, "Play", false).on_hover_text("Look for the Flame yourself");
        if play.clicked() {
            cx.layout.folded = cx.layout.is_upright;
            cx.layout.drawer = None;
            cx.send(Play);
        }
        let watch = way(right, "Watch", is_watching).on_hover_text("See the AI explore it");
        if watch.clicked() && !is_watching {
            cx.layout.folded = cx.layout.is_upright;
            cx.send(Play);
        }
        cx.on_click(watch, HandOver::Toggle);
        for (ui, lobby, about) in [
            (
                left,
                Lobby::Adventure,
                "Go down and down, for as long as your light lasts",
            ),
            (right, Lobby::Race, "Race a rival to the key and the stairs"),
        ] {
            cx.on_click(
                way(ui, lobby.title(), false).on_hover_text(about),
                Dialog::Lobby(lobby),
            );
        }
    });
}

fn floors(ui: &mut Ui, cx: &mut UiContext, level: &Level, editor: &RecipeEditor) {
    let Some(place) = level.place.as_ref().filter(|place| place.floors > 1) else {
        return;
    };
    row(
        ui,
        &format!("Floor {} of {}", place.floor, place.floors),
        "",
        |ui| {
            ui.columns_const(|[up, down]| {
                for (ui, name, stairs, exists) in [
                    (up, "Up", Stairs::Up, editor.depth() > 0),
                    (down, "Down", Stairs::Down, place.has_floor_below()),
                ] {
                    cx.on_click(
                        ui.add_enabled_ui(exists, |ui| wide(ui, name, false)).inner,
                        stairs,
                    );
                }
            });
        },
    );
}

fn offer_tunnels(ui: &mut Ui, source: &mut Source, editor: &RecipeEditor) {
    let (Source::Recipe(recipe), Some(filled_in)) = (source, &editor.filled_in) else {
        return;
    };
    warning(ui, filled_in);
    if ui.button("Dig tunnels").clicked() {
        *recipe = recipe.clone().opened_up();
    }
}

fn changes(ui: &mut Ui, cx: &mut UiContext, editor: &RecipeEditor) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 0.0;
        for (name, width, action, is_possible) in [
            ("New dungeon", 98.0, Action::NewDungeon, true),
            ("Roll knobs", 86.0, Action::Roll, true),
            ("Undo", 48.0, Action::Undo, editor.history.can_undo()),
            ("Redo", 48.0, Action::Redo, editor.history.can_redo()),
        ] {
            let button = egui::Button::new(name);
            cx.on_click_do(
                ui.add_enabled_ui(is_possible, |ui| ui.add_sized([width, 26.0], button))
                    .inner,
                action,
            );
        }
    });
}

fn tools(ui: &mut Ui, cx: &mut UiContext) {
    let (open, constructing) = (cx.layout.drawer, *cx.mode == Mode::Construction);
    let [a, b, c, d] = Drawer::ALL.map(|drawer| (drawer.title(), open == Some(drawer)));
    let [build, drawers @ ..] = strip(ui, [("Build", constructing), a, b, c, d]);
    cx.on_click(
        build.on_hover_text("Watch this dungeon being built"),
        ShowConstruction(!constructing),
    );
    for (button, drawer) in drawers.into_iter().zip(Drawer::ALL) {
        open_on_click(cx, button, drawer);
    }
}

fn open_on_click(cx: &mut UiContext, button: egui::Response, drawer: Drawer) {
    if button.on_hover_text(drawer.about()).clicked() {
        cx.layout.drawer = (cx.layout.drawer != Some(drawer)).then_some(drawer);
    }
}

fn other_ways(ui: &mut Ui, cx: &mut UiContext) {
    ui.spacing_mut().button_padding.x = 0.0;
    ui.columns_const(|columns: &mut [Ui; 3]| {
        let ways = [
            (Lobby::Guess.title(), Dialog::Lobby(Lobby::Guess)),
            (Lobby::Replays.title(), Dialog::Lobby(Lobby::Replays)),
            ("Menu", Dialog::Menu),
        ];
        for (ui, (name, dialog)) in columns.iter_mut().zip(ways) {
            let button = egui::Button::new(RichText::new(name).small().color(MUTED))
                .frame_when_inactive(false)
                .wrap_mode(egui::TextWrapMode::Extend);
            cx.on_click(ui.add_sized([ui.available_width(), 20.0], button), dialog);
        }
    });
}

/// A match deals its own levels, so there is no recipe to show.
fn describe_match(mut cx: UiContext, game: Res<Match>, current: Res<CurrentLevel>) {
    panel(&mut cx, |ui, cx| {
        let (size, is_a_run) = (
            current.level.size(),
            matches!(game.kind, Kind::Adventure(_)),
        );
        ui.label(title(game.kind.title(), 2));
        let unit = if is_a_run { "Floor" } else { "Round" };
        ui.label(format!(
            "{unit} {}, {}×{} tiles",
            game.round, size.width, size.height
        ));
        pages::story(ui, &current.level);
        ui.add_space(10.0);
        cx.on_click(big(ui, "Back to the knobs", false), Leave);
        if is_a_run && game.is_at_stake() {
            note(ui, "The run is saved first.");
        }
        ui.add_space(10.0);
        let drawers = [Drawer::Ai, Drawer::Export];
        let buttons = strip(
            ui,
            drawers.map(|drawer| (drawer.title(), cx.layout.drawer == Some(drawer))),
        );
        for (button, drawer) in buttons.into_iter().zip(drawers) {
            open_on_click(cx, button, drawer);
        }
    });
}
