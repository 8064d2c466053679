//! Draws lines and marks on the dungeon, in tiles.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Stroke};

use crate::{
    art::palette::CRYSTAL,
    dungeon::{Pos, Rect as Tiles},
    game::{
        camera::{CameraRig, corner, extent, middle},
        ui::{
            context::UiContext,
            skin::{INK, colour},
        },
    },
    rules::Body,
};

pub const OUTLINE: Color32 = colour(CRYSTAL[2]);
/// More outlines than this would only be a haze.
const MOST_OUTLINES: usize = 2500;
const CLEARANCE: f32 = 0.55;

#[derive(Clone, Copy, PartialEq)]
pub enum Ink {
    Fine,
    /// Thick and edged in black, to stand out on a lit map.
    Bold,
}

pub struct Pen<'a> {
    pub painter: egui::Painter,
    rig: &'a CameraRig,
    pixels_per_point: f32,
}

impl<'a> Pen<'a> {
    pub fn new(cx: &UiContext, rig: &'a CameraRig) -> Self {
        let ctx = cx.ctx();
        let painter = ctx
            .layer_painter(egui::LayerId::background())
            .with_clip_rect(cx.layout.view);
        Self {
            painter,
            rig,
            pixels_per_point: ctx.pixels_per_point(),
        }
    }

    /// A tile's side, in points.
    pub fn tile(&self) -> f32 {
        self.rig.scale() / self.pixels_per_point
    }

    pub fn point(&self, tiles: Vec2) -> egui::Pos2 {
        (self.rig.to_pixels(tiles) / self.pixels_per_point)
            .to_array()
            .into()
    }

    pub fn centre(&self, pos: Pos) -> egui::Pos2 {
        self.point(middle(pos))
    }

    pub fn rect(&self, tiles: Tiles) -> egui::Rect {
        let corner = corner(tiles.corner());
        egui::Rect::from_min_max(self.point(corner), self.point(corner + extent(tiles)))
    }

    /// A soft light, strongest in its middle.
    pub fn glow(&self, at: egui::Pos2, radius: f32, colour: Color32) {
        const SPOKES: u32 = 10;
        let mut fan = egui::Mesh::default();
        fan.colored_vertex(at, colour);
        for spoke in 0..SPOKES {
            let way = egui::Vec2::angled(std::f32::consts::TAU * spoke as f32 / SPOKES as f32);
            fan.colored_vertex(at + way * radius, Color32::TRANSPARENT);
            fan.add_triangle(0, 1 + spoke, 1 + (spoke + 1) % SPOKES);
        }
        self.painter.add(fan);
    }

    pub fn outlines(&self, blocks: impl Iterator<Item = Tiles>) {
        let visible = self.rig.visible();
        let shown: Vec<_> = blocks
            .filter(|block| !block.overlap(visible).is_empty())
            .take(MOST_OUTLINES + 1)
            .collect();
        if shown.len() <= MOST_OUTLINES {
            for block in shown {
                self.painter.rect_stroke(
                    self.rect(block),
                    0,
                    Stroke::new(1.0, OUTLINE),
                    egui::StrokeKind::Inside,
                );
            }
        }
    }

    /// The way that a body has come to `head`. Each seat keeps to its own lane, so that routes do not hide each other.
    pub fn route(
        &self,
        body: &Body,
        head: Vec2,
        most_steps: usize,
        lane: f32,
        colour: Color32,
        ink: Ink,
    ) {
        let shift = egui::Vec2::splat(lane * self.tile() * 0.18);
        // It stops short of the explorer, whose face it would cross.
        let mut behind = body
            .trail()
            .latest_first()
            .skip(1)
            .take(most_steps)
            .map(middle)
            .skip_while(|place| place.distance(head) < CLEARANCE)
            .peekable();
        let end = behind
            .peek()
            .map(|&next| head.move_towards(next, CLEARANCE));
        let mut points: Vec<_> = end
            .into_iter()
            .chain(behind)
            .map(|place| self.point(place) + shift)
            .collect();
        points.dedup_by(|next, kept| next.distance_sq(*kept) < 4.0);
        let width = (self.tile() * if ink == Ink::Bold { 0.2 } else { 0.11 }).clamp(1.5, 4.0);
        let edge = (ink == Ink::Bold).then_some(Stroke::new(width + 2.0, INK));
        for stroke in edge.into_iter().chain([Stroke::new(width, colour)]) {
            // Joined segments make spikes where a route turns back, so each is drawn by itself.
            self.painter.extend(
                points
                    .array_windows()
                    .enumerate()
                    .map(|(age, &[from, to])| {
                        let fresh = 1.0 - (age as f32 / most_steps as f32).powi(2);
                        let stroke = Stroke::new(stroke.width, stroke.color.gamma_multiply(fresh));
                        let overlap = (to - from).normalized() * stroke.width / 2.0;
                        egui::Shape::line_segment([from, to + overlap], stroke)
                    }),
            );
        }
    }
}
