//! The widgets that the panel, the drawers and the cards share.

use std::{
    ops::RangeInclusive,
    path::{Path, PathBuf},
};

use bevy_egui::egui::{
    self, Align, Align2, Button, Color32, Frame, Layout, Margin, Response, RichText, Sense, Stroke,
    Ui, emath::Numeric, vec2,
};

use super::skin::{ACCENT, FIELD, GOLD, HOVER, INK, MUTED, PANEL, TEXT, WARNING, caps};
use crate::rules::Name;

const LABEL_WIDTH: f32 = 112.0;
const VALUE_WIDTH: f32 = 54.0;
const BIG_BUTTON_HEIGHT: f32 = 34.0;
pub const SIDE_MARGIN: f32 = 12.0;

pub fn title(text: impl Into<String>, scale: u8) -> RichText {
    RichText::new(text).font(caps(scale)).color(GOLD)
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
        caps(1),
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
    let text = RichText::new(text).font(caps(2)).color(INK);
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
        Button::new(RichText::new(text).font(caps(2))).selected(selected),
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
    let (least, most) = (range.start().to_f64(), range.end().to_f64());
    let decimals = if N::INTEGRAL || value.to_f64() >= 10.0 {
        0
    } else {
        2
    };
    ui.spacing_mut().slider_width =
        ui.available_width() - VALUE_WIDTH - ui.spacing().item_spacing.x;
    let rail = ui.add(
        egui::Slider::new(value, range.clone())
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

/// A text field that shows `current` until it is typed in, and gives what was typed whenever that changes.
/// The flag says whether the typing has ended.
pub fn live_field(ui: &mut Ui, name: &str, current: String, width: f32) -> Option<(String, bool)> {
    let id = egui::Id::new(name);
    let mut text = ui.data(|data| data.get_temp(id)).unwrap_or(current.clone());
    let mut field = egui::TextEdit::singleline(&mut text)
        .id(id)
        .font(egui::TextStyle::Monospace)
        .margin(Margin::symmetric(5, 4))
        .desired_width(width)
        .char_limit(1000)
        .show(ui);
    if field.response.gained_focus() {
        let all = egui::text::CCursorRange::two(
            egui::text::CCursor::new(0),
            egui::text::CCursor::new(text.chars().count()),
        );
        field.state.cursor.set_char_range(Some(all));
        field.state.store(ui.ctx(), id);
    }
    let ended = field.response.lost_focus();
    if field.response.has_focus() {
        ui.data_mut(|data| data.insert_temp(id, text.clone()));
    } else {
        ui.data_mut(|data| data.remove::<String>(id));
    }
    (field.response.changed() || (ended && text != current)).then_some((text, ended))
}

/// Whether Enter has just been pressed in a text field.
pub fn is_entered(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(egui::Key::Enter))
}

pub fn name_field(ui: &mut Ui, label: &str, name: &mut String) -> Response {
    labelled(ui, 80.0, label, "", |ui| {
        ui.add(
            egui::TextEdit::singleline(name)
                .hint_text("Type it here")
                .char_limit(Name::LONGEST)
                .desired_width(170.0),
        )
    })
}

/// A path as people type or paste it: perhaps in quotes, perhaps from `~`.
pub fn typed_path(text: &str) -> PathBuf {
    let path = Path::new(text.trim().trim_matches(['"', '\'']));
    let at_home = path.strip_prefix("~").ok().zip(std::env::home_dir());
    at_home.map_or(path.into(), |(rest, home)| home.join(rest))
}

/// A file's whole path, which a click copies.
pub fn path_label(ui: &mut Ui, path: &Path) {
    let path = std::path::absolute(path)
        .unwrap_or(path.into())
        .display()
        .to_string();
    let label = egui::Label::new(RichText::new(&path).small().color(GOLD))
        .wrap()
        .sense(Sense::CLICK);
    if ui.add(label).on_hover_text("Click to copy").clicked() {
        ui.ctx().copy_text(path);
    }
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
    let text = ui
        .painter()
        .layout_no_wrap(key.into(), egui::FontId::monospace(12.0), GOLD);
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

/// The frame of anything that floats over the dungeon.
pub fn plaque() -> Frame {
    Frame::new()
        .fill(PANEL)
        .stroke(Stroke::new(1.0, HOVER))
        .corner_radius(4)
        .inner_margin(Margin::symmetric(10, 6))
}

/// A full-height strip at one side of the window.
pub fn side(ctx: &egui::Context, name: &str, area: egui::Rect, add: impl FnOnce(&mut Ui)) {
    egui::Area::new(name.to_owned().into())
        .fixed_pos(area.min)
        .constrain(false)
        .fade_in(false)
        .show(ctx, |ui| {
            ui.allocate_rect(area, Sense::hover());
            ui.painter().rect_filled(area, 0, PANEL);
            ui.painter().rect_stroke(
                area.expand2(vec2(0.0, 2.0)),
                0,
                Stroke::new(1.0, HOVER),
                egui::StrokeKind::Inside,
            );
            let inside = egui::Rect::from_min_size(
                area.min + vec2(SIDE_MARGIN, 8.0),
                (area.size() - vec2(2.0 * SIDE_MARGIN, 18.0)).max(egui::Vec2::splat(200.0)),
            );
            let mut inner = ui.new_child(egui::UiBuilder::new().max_rect(inside));
            inner.set_clip_rect(area);
            add(&mut inner);
        });
}

/// Scrolls what does not fit in `height`, with the bar out in the margin.
pub fn scrolling(ui: &mut Ui, height: f32, add: impl FnOnce(&mut Ui)) {
    let width = ui.available_width();
    let area = egui::Rect::from_min_size(
        ui.cursor().min,
        vec2(width + SIDE_MARGIN - 2.0, height.max(0.0)),
    );
    let mut inner = ui.new_child(egui::UiBuilder::new().max_rect(area));
    egui::ScrollArea::vertical()
        .auto_shrink(false)
        .min_scrolled_height(0.0)
        .show(&mut inner, |ui| {
            ui.set_width(width);
            add(ui);
        });
    ui.advance_cursor_after_rect(area.with_max_x(area.left() + width));
}
