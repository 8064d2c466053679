//! Small maps of finished rounds, with the routes drawn on them.

use bevy_egui::egui::{self, Color32, Response, Stroke, TextureHandle, Ui, Vec2};

use crate::{
    art::{Overview, Scenery, Theme},
    game::{
        explorer::face_in,
        ui::{
            fonts::heading_font,
            skin::{INK, TEXT, colour, texture},
        },
    },
    rules::{GameKind, RoundResult, Summary, Trail},
};

const ROW_HEIGHT: f32 = 120.0;

pub struct RouteMap {
    picture: TextureHandle,
    tiles_across: i32,
}

impl RouteMap {
    pub fn of(ctx: &egui::Context, leg: &RoundResult) -> Self {
        let theme = Theme::numbered(leg.setup().palette);
        let overview = Overview::of(Scenery::new(leg.level()), theme);
        Self {
            picture: texture(ctx, &overview.thumbnail(256)),
            tiles_across: leg.level().size().width,
        }
    }

    /// Fits it into `most`, with the first of the `trails` on top.
    pub fn show(&self, ui: &mut Ui, most: Vec2, trails: &[(&Trail, Color32)]) -> Response {
        let dimmed = egui::Image::new(&self.picture).tint(Color32::from_gray(130));
        let picture = ui.add(dimmed.fit_to_exact_size(most));
        let area = picture.rect;
        let tile = area.width() / self.tiles_across as f32;
        let seen = trails
            .iter()
            .enumerate()
            .filter(|_| ui.is_rect_visible(area));
        for (nth, &(trail, colour)) in seen.rev() {
            let corner = area.min + Vec2::splat(tile / 2.0 + nth as f32);
            let points = Vec::from_iter(
                (trail.positions())
                    .map(|pos| corner + egui::vec2(pos.x as f32, pos.y as f32) * tile),
            );
            let line = |&step| egui::Shape::line_segment(step, Stroke::new(1.8, colour));
            ui.painter().extend(points.array_windows().map(line));
        }
        picture
    }
}

/// Every round of a game, each with its score.
pub fn rounds(ui: &mut Ui, summary: &Summary, legs: &[RoundResult], maps: &[RouteMap]) {
    // A story, or a low window, leaves room for one row.
    let is_cramped =
        summary.kind == GameKind::Adventure || ui.ctx().viewport_rect().height() < 700.0;
    let rows = if is_cramped { 1.0 } else { 2.0 };
    let height = rows * (ROW_HEIGHT + 15.0);
    let area = egui::ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height);
    area.show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            let in_a_row = (legs.len() as f32 / rows).ceil().clamp(3.0, 6.0);
            let most = egui::vec2((ui.available_width() - 10.0) / in_a_row - 8.0, ROW_HEIGHT);
            for (number, (leg, map)) in (1..).zip(legs.iter().zip(maps)) {
                let colours = (0..).map(|seat| colour(face_in(summary, seat).glaze().colour()));
                let picture = map
                    .show(ui, most, &Vec::from_iter(leg.trails.iter().zip(colours)))
                    .on_hover_text(format!("Number {number}, in {}", leg.time()));
                if let [own, theirs] = leg.scores[..]
                    && !summary.kind.is_plain()
                {
                    let (points, painter) = (format!("{own} : {theirs}"), ui.painter());
                    let words = painter.layout_no_wrap(points, heading_font(1), TEXT);
                    let place = egui::Rect::from_min_size(picture.rect.min, words.size());
                    painter.rect_filled(place, 0, INK);
                    painter.galley(place.min, words, TEXT);
                }
            }
        });
    });
}
