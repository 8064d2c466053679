//! The plot of a knob's sweep, under the dungeon.

use bevy::prelude::*;
use bevy_egui::egui::{
    self, Align2, ComboBox, Response, RichText, Sense, Stroke, TextureHandle, Ui, pos2, vec2,
};

use crate::{
    dungeon::Metric,
    game::{
        notice::sentence,
        source::Source,
        ui::{
            context::UiContext,
            skin::{ACCENT, GOLD, HOVER, INK, MUTED, TEXT, texture},
            widgets::{note, section, side},
        },
        workshop::{Edit, KnobSweep, RecipeEditor},
    },
    generate::{Knob, KnobKind},
    survey::Spread,
};

const AXIS_WIDTH: f32 = 44.0;
const PICTURE_HEIGHT: f32 = 60.0;

/// The drawer's list of knobs to sweep.
pub fn pick_knob(ui: &mut Ui, cx: &mut UiContext, source: &Source) {
    section(ui, "Sweep a knob");
    let Some(recipe) = source.recipe() else {
        return note(ui, "A map from a file has no seeds to sweep over.");
    };
    let chosen = recipe
        .knobs()
        .find(|(knob, _)| Some(knob.key) == cx.layout.sweep);
    let name = chosen.map_or("See what a knob does", |(knob, _)| knob.label);
    ComboBox::from_id_salt("swept knob")
        .selected_text(name)
        .width(ui.available_width())
        .show_ui(ui, |ui| {
            for (knob, _) in recipe
                .knobs()
                .filter(|(knob, _)| recipe.switched_off_by(knob).is_none())
            {
                ui.selectable_value(&mut cx.layout.sweep, Some(knob.key), knob.label);
            }
        });
}

pub fn draw(
    mut cx: UiContext,
    (plot, editor): (Res<KnobSweep>, Res<RecipeEditor>),
    mut chosen: Local<Option<(&'static str, Metric)>>,
    mut pictures: Local<Vec<(Source, Option<TextureHandle>)>>,
) {
    let (Some(area), Some(sweep)) = (cx.layout.sweep_area, &plot.sweep) else {
        return;
    };
    let kept = pictures
        .iter()
        .zip(&plot.stops)
        .take_while(|(kept, (_, exhibit))| kept.0 == exhibit.0)
        .count();
    pictures.truncate(kept);
    pictures.extend(plot.stops[kept..].iter().map(|(_, (source, picture))| {
        (
            source.clone(),
            picture.as_ref().map(|picture| texture(&cx.ctx(), picture)),
        )
    }));
    let mut metric = chosen
        .filter(|chosen| chosen.0 == sweep.knob.key)
        .map_or_else(|| most_moved(&plot), |chosen| chosen.1);
    side(&cx.ctx(), "sweep", area, |ui| {
        ui.horizontal(|ui| {
            ComboBox::from_id_salt("plotted")
                .selected_text(metric.label())
                .show_ui(ui, |ui| {
                    for other in Metric::ALL {
                        if ui
                            .selectable_value(&mut metric, other, other.label())
                            .clicked()
                        {
                            *chosen = Some((sweep.knob.key, other));
                        }
                    }
                });
            ui.label(format!("as {} turns", sweep.knob.label));
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                if ui.button("×").on_hover_text("Close the plot").clicked() {
                    cx.layout.sweep = None;
                }
                let key = format!("Mean, deviation and range of {} seeds", plot.seeds);
                ui.add(egui::Label::new(RichText::new(key).small().color(MUTED)).truncate());
            });
        });
        let mut room = ui.available_rect_before_wrap();
        room.min += vec2(AXIS_WIDTH, 6.0);
        let (graph, strip) = room.split_top_bottom_at_y(room.bottom() - PICTURE_HEIGHT - 20.0);
        let column = room.width() / sweep.values.len() as f32;
        let x_of = |stop: usize| room.left() + (stop as f32 + 0.5) * column;
        let spreads = plot
            .stops
            .iter()
            .enumerate()
            .filter_map(|(nth, (stop, _))| Some((x_of(nth), stop.summary.spread(metric)?)));
        curve(
            ui,
            graph.shrink2(vec2(0.0, 6.0)),
            &Vec::from_iter(spreads),
            metric,
        );
        for (nth, ((source, picture), &value)) in pictures.iter().zip(&sweep.values).enumerate() {
            let place = egui::Rect::from_center_size(
                pos2(x_of(nth), strip.center().y),
                vec2(column - 4.0, strip.height()),
            );
            let button = stop_button(
                ui,
                place,
                &reading(sweep.knob, value),
                picture.as_ref(),
                source == editor.source(),
            );
            cx.on_click(button, Edit::Show(source.clone()));
        }
    });
}

/// The figure that the knob moves most, measured against its own spread over seeds.
fn most_moved(plot: &KnobSweep) -> Metric {
    let effect = |metric: Metric| {
        let spreads = Vec::from_iter(
            plot.stops
                .iter()
                .filter_map(|(stop, _)| stop.summary.spread(metric)),
        );
        let means = || spreads.iter().map(|spread| spread.mean);
        let noise = spreads
            .iter()
            .map(|spread| spread.deviation)
            .fold(0.5, f64::max);
        (means().fold(0.0, f64::max) - means().fold(f64::MAX, f64::min)) / noise
    };
    Metric::ALL
        .into_iter()
        .rev()
        .max_by(|&a, &b| effect(a).total_cmp(&effect(b)))
        .unwrap_or(Metric::Shortest)
}

fn reading(knob: &Knob, value: i32) -> String {
    match knob.kind {
        KnobKind::Number => value.to_string(),
        KnobKind::Percent => format!("{value}%"),
        KnobKind::Switch => ["Off", "On"][value as usize].into(),
        KnobKind::Choice(names) => sentence(names[value as usize]),
    }
}

fn stop_button(
    ui: &mut Ui,
    place: egui::Rect,
    value: &str,
    picture: Option<&TextureHandle>,
    is_shown: bool,
) -> Response {
    let button = ui.put(place, egui::Button::new("").selected(is_shown));
    button.widget_info(|| {
        egui::WidgetInfo::labeled(egui::WidgetType::Button, true, format!("At {value}"))
    });
    let (frame, caption) = place
        .shrink(3.0)
        .split_top_bottom_at_y(place.bottom() - 18.0);
    let painter = ui.painter().with_clip_rect(place);
    let write = |at, text: &str, colour| {
        painter.text(
            at,
            Align2::CENTER_CENTER,
            text,
            egui::TextStyle::Small.resolve(ui.style()),
            colour,
        )
    };
    match picture {
        Some(picture) => {
            let size = picture.size_vec2() * (frame.size() / picture.size_vec2()).min_elem();
            egui::Image::new(picture)
                .paint_at(ui, egui::Rect::from_center_size(frame.center(), size));
        }
        None => drop(write(frame.center(), "No dungeon", MUTED)),
    }
    write(caption.center(), value, TEXT);
    button
}

fn curve(ui: &mut Ui, graph: egui::Rect, spreads: &[(f32, Spread)], metric: Metric) {
    let most = spreads
        .iter()
        .map(|(_, spread)| spread.max)
        .fold(2.0, f64::max);
    let unit = 10f64.powf(most.log10().floor()) / 5.0;
    let top = (most / unit / 2.0).ceil() * unit * 2.0;
    let y_of = |value: f64| {
        egui::lerp(
            graph.bottom()..=graph.top(),
            (value / top).clamp(0.0, 1.0) as f32,
        )
    };
    let painter = ui.painter().clone();
    for value in [0.0, top / 2.0, top] {
        painter.hline(graph.x_range(), y_of(value), Stroke::new(1.0, HOVER));
        let font = egui::TextStyle::Small.resolve(ui.style());
        painter.text(
            pos2(graph.left() - 6.0, y_of(value)),
            Align2::RIGHT_CENTER,
            (value as f32).to_string(),
            font,
            MUTED,
        );
    }
    for &[(x0, a), (x1, b)] in spreads.array_windows() {
        let edge =
            |x, spread: Spread, side: f64| pos2(x, y_of(spread.mean + side * spread.deviation));
        let mut band = egui::Mesh::default();
        for corner in [
            edge(x0, a, 1.0),
            edge(x1, b, 1.0),
            edge(x1, b, -1.0),
            edge(x0, a, -1.0),
        ] {
            band.colored_vertex(corner, ACCENT.gamma_multiply(0.25));
        }
        band.indices = vec![0, 1, 2, 0, 2, 3];
        painter.add(band);
        painter.line_segment(
            [edge(x0, a, 0.0), edge(x1, b, 0.0)],
            Stroke::new(2.0, ACCENT),
        );
    }
    for &(x, spread) in spreads {
        painter.vline(
            x,
            y_of(spread.max)..=y_of(spread.min),
            Stroke::new(1.0, MUTED),
        );
        painter.circle(pos2(x, y_of(spread.mean)), 3.5, GOLD, Stroke::new(1.0, INK));
        let near = egui::Rect::from_x_y_ranges(x - 20.0..=x + 20.0, graph.y_range());
        ui.interact(near, ui.id().with(x as i32), Sense::hover())
            .on_hover_text(format!(
                "{}: {:.1} ± {:.1}, from {} to {}",
                metric.label(),
                spread.mean,
                spread.deviation,
                spread.min,
                spread.max
            ));
    }
}
