//! Buttons, sliders and small labels.

use std::ops::RangeInclusive;

use bevy_egui::egui::{
    self, Align, Align2, Button, Color32, Layout, Response, RichText, Sense, Stroke, Ui,
    emath::Numeric, vec2,
};

use crate::game::{
    tick::Clock,
    ui::{
        fonts::heading_font,
        skin::{ACCENT, FIELD, GOLD, HOVER, INK, MUTED, TEXT, WARNING},
    },
};

const LABEL_WIDTH: f32 = 112.0;
const VALUE_WIDTH: f32 = 54.0;
const BIG_BUTTON_HEIGHT: f32 = 34.0;

pub fn title(text: impl Into<String>, scale: u8) -> RichText {
    RichText::new(text).font(heading_font(scale)).color(GOLD)
}

pub fn note(ui: &mut Ui, text: impl Into<String>) {
    ui.add(egui::Label::new(RichText::new(text).small().color(MUTED)).wrap());
}

pub fn warning(ui: &mut Ui, text: impl Into<String>) {
    ui.add(egui::Label::new(RichText::new(text).color(WARNING)).wrap());
}

/// A small heading with a rule after it.
pub fn section(ui: &mut Ui, heading: &str) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 18.0), Sense::hover());
    let text = ui.painter().text(
        rect.left_center() + vec2(0.0, 2.0),
        Align2::LEFT_CENTER,
        heading,
        heading_font(1),
        ACCENT,
    );
    ui.painter().hline(
        text.right() + 8.0..=rect.right(),
        text.center().y,
        Stroke::new(1.0, HOVER),
    );
}

/// The button that a newcomer should press.
pub fn primary(ui: &mut Ui, text: &str) -> Response {
    let text = RichText::new(text).font(heading_font(2)).color(INK);
    let response = ui.add_sized(
        [ui.available_width(), BIG_BUTTON_HEIGHT],
        Button::new(text).fill(ACCENT),
    );
    if response.hovered() || response.has_focus() {
        ui.painter().rect_stroke(
            response.rect,
            3,
            Stroke::new(2.0, TEXT),
            egui::StrokeKind::Inside,
        );
    }
    response
}

pub fn big(ui: &mut Ui, text: &str, selected: bool) -> Response {
    ui.add_sized(
        [ui.available_width(), BIG_BUTTON_HEIGHT],
        Button::new(RichText::new(text).font(heading_font(2))).selected(selected),
    )
}

/// A button as wide as its place.
pub fn wide(ui: &mut Ui, text: &str, selected: bool) -> Response {
    ui.spacing_mut().button_padding.x = 2.0;
    ui.add_sized(
        [ui.available_width(), 22.0],
        Button::new(text).selected(selected).truncate(),
    )
}

/// A line of buttons that share the width by the length of their names.
pub fn strip<const N: usize>(ui: &mut Ui, buttons: [(&str, bool); N]) -> [Response; N] {
    let font = egui::TextStyle::Button.resolve(ui.style());
    let widths = buttons.map(|(name, _)| {
        ui.painter()
            .layout_no_wrap(name.into(), font.clone(), TEXT)
            .size()
            .x
    });
    let line = ui.horizontal(|ui| {
        (
            ui.spacing_mut().item_spacing.x,
            ui.spacing_mut().button_padding.x,
        ) = (4.0, 0.0);
        let spare = (ui.available_width() + 4.0 - widths.iter().sum::<f32>()) / N as f32 - 4.0;
        std::array::from_fn(|place| {
            let (name, selected) = buttons[place];
            ui.add_sized(
                [(widths[place] + spare).floor(), 26.0],
                Button::new(name).selected(selected),
            )
        })
    });
    line.inner
}

/// A label, and beside it whatever `add` adds.
pub fn row<R>(ui: &mut Ui, label: &str, help: &str, add: impl FnOnce(&mut Ui) -> R) -> R {
    labelled(ui, LABEL_WIDTH, label, help, add)
}

pub fn labelled<R>(
    ui: &mut Ui,
    width: f32,
    label: &str,
    help: &str,
    add: impl FnOnce(&mut Ui) -> R,
) -> R {
    let height = ui.spacing().interact_size.y;
    let font = egui::TextStyle::Body.resolve(ui.style());
    let needed = ui
        .painter()
        .layout_no_wrap(label.into(), font, TEXT)
        .size()
        .x
        .ceil();
    // A long label takes room from its widget before it is cut short.
    let width = width.max(needed.min(ui.available_width() / 2.0));
    let line = ui.horizontal(|ui| {
        ui.allocate_ui_with_layout(
            vec2(width, height),
            Layout::left_to_right(Align::Center),
            |ui| {
                ui.set_min_width(width);
                let label = ui.add(egui::Label::new(label).truncate());
                if !help.is_empty() {
                    label.on_hover_text(help);
                }
            },
        );
        add(ui)
    });
    line.inner
}

/// A slider that fills the rest of its row, with a box for typing the value.
pub fn slider<N: Numeric>(
    ui: &mut Ui,
    value: &mut N,
    range: RangeInclusive<N>,
    suffix: &str,
) -> Response {
    slider_within(ui, value, range.clone(), range, suffix)
}

/// The same, with a rail that spans less than can be typed.
pub fn slider_within<N: Numeric>(
    ui: &mut Ui,
    value: &mut N,
    rail: RangeInclusive<N>,
    range: RangeInclusive<N>,
    suffix: &str,
) -> Response {
    let (least, most) = (rail.start().to_f64(), rail.end().to_f64());
    let decimals = if N::INTEGRAL || value.to_f64() >= 10.0 {
        0
    } else {
        2
    };
    ui.spacing_mut().slider_width =
        ui.available_width() - VALUE_WIDTH - ui.spacing().item_spacing.x;
    let rail = ui.add(
        egui::Slider::new(value, rail)
            .clamping(egui::SliderClamping::Edits)
            .show_value(false)
            .logarithmic(!N::INTEGRAL || most - least > 250.0),
    );
    ui.spacing_mut().button_padding.x = 2.0;
    let field = egui::DragValue::new(value)
        .range(range)
        .suffix(suffix)
        .min_decimals(0)
        .max_decimals(decimals)
        .update_while_editing(false);
    rail | ui.add_sized([VALUE_WIDTH, ui.spacing().interact_size.y], field)
}

/// A row of buttons of which one is chosen.
pub fn choice<T: Copy + PartialEq, const N: usize>(
    ui: &mut Ui,
    chosen: &mut T,
    options: [T; N],
    name: impl Fn(T) -> String,
) {
    ui.columns_const(|columns: &mut [Ui; N]| {
        for (ui, option) in columns.iter_mut().zip(options) {
            if wide(ui, &name(option), *chosen == option).clicked() {
                *chosen = option;
            }
        }
    });
}

/// A name on the left and its figure on the right.
pub fn figure(ui: &mut Ui, name: &str, value: &str) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 15.0), Sense::hover());
    let font = egui::TextStyle::Small.resolve(ui.style());
    ui.painter().text(
        rect.left_center(),
        Align2::LEFT_CENTER,
        name,
        font.clone(),
        MUTED,
    );
    ui.painter()
        .text(rect.right_center(), Align2::RIGHT_CENTER, value, font, TEXT);
    response
}

/// A key, drawn as one.
pub fn keycap(ui: &mut Ui, key: &str) -> Response {
    let text = ui.painter().layout_no_wrap(
        key.into(),
        egui::FontId::new(12.0, heading_font(1).family),
        GOLD,
    );
    let (rect, response) =
        ui.allocate_exact_size(vec2((text.size().x + 10.0).max(20.0), 20.0), Sense::hover());
    ui.painter().rect_filled(rect, 3, HOVER);
    let top = rect.shrink(1.0).with_max_y(rect.bottom() - 3.0);
    ui.painter().rect_filled(top, 2, FIELD);
    ui.painter()
        .galley(top.center() - text.size() / 2.0, text, GOLD);
    response
}

pub fn swatch(ui: &mut Ui, colour: Color32, meaning: &str) {
    ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(22.0, 12.0), Sense::hover());
        ui.painter().rect(
            rect,
            2,
            colour,
            Stroke::new(1.0, HOVER),
            egui::StrokeKind::Outside,
        );
        ui.label(meaning);
    });
}

pub fn speed_row(ui: &mut Ui, label: &str, clock: &mut Clock) {
    labelled(ui, 58.0, label, "Speed never changes the route", |ui| {
        slider(ui, &mut clock.speed, Clock::SPEEDS, "×")
    });
}
