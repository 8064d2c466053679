//! The typefaces.

use bevy::prelude::default;
use bevy_egui::egui::{self, FontFamily};

use crate::art;

pub const CAPS: &str = "caps";

pub fn fonts() -> egui::FontDefinitions {
    let mut fonts = egui::FontDefinitions::default();
    let tweak = egui::FontTweak {
        hinting: Some(false),
        subpixel_binning: Some(false),
        ..default()
    };
    fonts.font_data.insert(
        CAPS.into(),
        egui::FontData::from_static(art::CAPS_FONT)
            .tweak(tweak)
            .into(),
    );
    let mut with_fallbacks = fonts.families[&FontFamily::Proportional].clone();
    with_fallbacks.insert(0, CAPS.into());
    fonts
        .families
        .insert(FontFamily::Name(CAPS.into()), with_fallbacks);
    fonts
}
