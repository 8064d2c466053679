//! The interface's colours and pictures.

use bevy::prelude::*;
use bevy_egui::egui::{
    self, Color32, FontId, Margin, Stroke, TextStyle, TextureHandle, TextureOptions, vec2,
};

use super::fonts::{are_loaded, fonts, heading_font};
use crate::{
    art::{
        self, Glaze, Picture, Pose, SHEET_COLUMNS, TILE,
        palette::{self, Rgb},
    },
    dungeon::Dir,
};

pub const fn colour([red, green, blue]: Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

pub const INK: Color32 = colour(palette::INK);
pub const PANEL: Color32 = colour(palette::PANEL);
pub const FIELD: Color32 = colour(palette::FIELD);
pub const BUTTON: Color32 = colour(palette::BUTTON);
pub const HOVER: Color32 = colour(palette::HOVER);
pub const TEXT: Color32 = colour(palette::TEXT);
pub const MUTED: Color32 = colour(palette::MUTED);
pub const ACCENT: Color32 = colour(palette::ACCENT);
pub const GOLD: Color32 = colour(palette::GOLD);
pub const WARNING: Color32 = colour(palette::WARNING);
pub const PALE_BLUE: Color32 = colour(palette::CRYSTAL[2]);
const CHOSEN: Color32 = colour(palette::FIRE[1]);

#[derive(Resource)]
pub struct Skin {
    pub ctx: egui::Context,
    logo: TextureHandle,
    sprites: TextureHandle,
}

impl Skin {
    /// Dresses a context.
    pub fn new(ctx: &egui::Context) -> Self {
        ctx.set_fonts(fonts());
        ctx.set_theme(egui::Theme::Dark);
        ctx.all_styles_mut(restyle);
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        Self {
            logo: texture(ctx, &art::logo()),
            sprites: texture(ctx, &art::sprite_sheet()),
            ctx: ctx.clone(),
        }
    }

    pub fn logo(&self, scale: f32) -> egui::Image<'static> {
        egui::Image::new((self.logo.id(), self.logo.size_vec2() * scale))
    }

    /// Pot, facing the player.
    pub fn portrait(&self, glaze: Glaze, pose: Pose, scale: f32) -> egui::Image<'static> {
        let facing = Dir::South;
        self.sprite(
            art::Sprite::Pot {
                glaze,
                facing,
                pose,
            },
            scale,
        )
    }

    /// An area of the interface, in the window's pixels.
    pub fn pixels(&self, points: egui::Rect) -> Rect {
        let pixels = points * self.ctx.pixels_per_point();
        Rect::new(pixels.left(), pixels.top(), pixels.right(), pixels.bottom())
    }

    /// A sprite's first frame, at `scale` points to a pixel.
    pub fn sprite(&self, sprite: art::Sprite, scale: f32) -> egui::Image<'static> {
        let cell = sprite.frames().start;
        let texel = egui::Vec2::splat(1.0) / self.sprites.size_vec2();
        let corner = vec2((cell % SHEET_COLUMNS) as f32, (cell / SHEET_COLUMNS) as f32)
            * TILE as f32
            * texel;
        let side = sprite.side() as f32 * texel;
        let size = egui::Vec2::splat(sprite.side() as f32 * scale);
        egui::Image::new((self.sprites.id(), size))
            .uv(egui::Rect::from_min_size(corner.to_pos2(), side))
            .fit_to_exact_size(size)
    }
}

pub fn image(picture: &Picture) -> egui::ColorImage {
    let size = [picture.width as usize, picture.height as usize];
    egui::ColorImage::from_rgba_unmultiplied(size, &picture.rgba)
}

pub fn texture(ctx: &egui::Context, picture: &Picture) -> TextureHandle {
    ctx.load_texture(
        "picture",
        image(picture),
        TextureOptions {
            minification: egui::TextureFilter::Linear,
            ..TextureOptions::NEAREST
        },
    )
}

pub fn is_ready(skin: Option<Res<Skin>>) -> bool {
    skin.is_some_and(|skin| are_loaded(&skin.ctx))
}

fn restyle(style: &mut egui::Style) {
    style.text_styles = [
        (TextStyle::Heading, heading_font(2)),
        (TextStyle::Body, FontId::proportional(14.0)),
        (TextStyle::Button, FontId::proportional(14.0)),
        (TextStyle::Small, FontId::proportional(12.5)),
        (TextStyle::Monospace, FontId::proportional(13.0)),
    ]
    .into();
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.35;
    style.animation_time = 0.0;

    let spacing = &mut style.spacing;
    (
        spacing.item_spacing,
        spacing.button_padding,
        spacing.interact_size,
    ) = (vec2(6.0, 5.0), vec2(8.0, 0.0), vec2(46.0, 22.0));
    (
        spacing.slider_rail_height,
        spacing.combo_height,
        spacing.tooltip_width,
    ) = (6.0, 440.0, 300.0);
    (
        spacing.icon_width,
        spacing.icon_width_inner,
        spacing.menu_margin,
    ) = (17.0, 10.0, Margin::same(6));
    spacing.scroll = egui::style::ScrollStyle {
        bar_width: 6.0,
        floating_width: 4.0,
        foreground_color: true,
        dormant_handle_opacity: 0.35,
        ..egui::style::ScrollStyle::floating()
    };

    let visuals = &mut style.visuals;
    (
        visuals.panel_fill,
        visuals.window_fill,
        visuals.extreme_bg_color,
    ) = (PANEL, PANEL, FIELD);
    (
        visuals.weak_text_color,
        visuals.warn_fg_color,
        visuals.error_fg_color,
    ) = (Some(MUTED), WARNING, WARNING);
    (visuals.selection.bg_fill, visuals.selection.stroke) = (CHOSEN, Stroke::new(1.0, TEXT));
    (visuals.window_stroke, visuals.menu_corner_radius) = (Stroke::new(1.0, HOVER), 3.into());
    (visuals.slider_trailing_fill, visuals.handle_shape) =
        (true, egui::style::HandleShape::Rect { aspect_ratio: 0.55 });
    visuals.hyperlink_color = ACCENT;
    visuals.interact_cursor = Some(egui::CursorIcon::PointingHand);
    let widgets = &mut visuals.widgets;
    for (widget, fill, edge) in [
        (&mut widgets.noninteractive, PANEL, HOVER),
        (&mut widgets.inactive, BUTTON, HOVER),
        (&mut widgets.hovered, HOVER, ACCENT),
        (&mut widgets.active, HOVER, GOLD),
        (&mut widgets.open, HOVER, ACCENT),
    ] {
        (widget.bg_fill, widget.weak_bg_fill, widget.bg_stroke) =
            (fill, fill, Stroke::new(1.0, edge));
        (widget.fg_stroke, widget.corner_radius, widget.expansion) =
            (Stroke::new(1.5, TEXT), 3.into(), 0.0);
    }
    widgets.inactive.bg_fill = HOVER;
}
