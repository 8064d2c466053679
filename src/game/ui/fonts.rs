//! The typeface: Vollkorn, in three styles. On a desktop, egui's own fonts stand behind it.

use bevy_egui::egui::{self, FontData, FontFamily, FontId, FontTweak};

const BOLD: &str = "bold";
const ITALIC: &str = "italic";

/// A heading: 1 is the size of the text under it, and 2 is a button's.
pub fn heading_font(size: u8) -> FontId {
    FontId::new(6.0 + 8.0 * f32::from(size), FontFamily::Name(BOLD.into()))
}

/// For stories and thoughts.
pub fn italic(points: f32) -> FontId {
    FontId::new(points, FontFamily::Name(ITALIC.into()))
}

/// Fonts take effect a pass after they are set.
pub fn are_loaded(ctx: &egui::Context) -> bool {
    ctx.fonts(|fonts| fonts.definitions().font_data.contains_key(BOLD))
}

pub fn fonts() -> egui::FontDefinitions {
    let mut fonts = egui::FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    let [regular, italic, bold] = crate::art::TYPEFACE;
    let styles = [
        ("regular", regular, FontFamily::Proportional),
        (BOLD, bold, FontFamily::Name(BOLD.into())),
        (ITALIC, italic, FontFamily::Name(ITALIC.into())),
    ];
    for (name, file, family) in styles {
        // Its letters are small for their size, and sit high in their line.
        let tweak = FontTweak {
            scale: 1.08,
            y_offset_factor: 0.07,
            ..FontTweak::default()
        };
        fonts
            .font_data
            .insert(name.into(), FontData::from_static(file).tweak(tweak).into());
        fonts
            .families
            .insert(family, [&[name.into()], &fallbacks[..]].concat());
    }
    let regular = fonts.families[&FontFamily::Proportional].clone();
    fonts.families.insert(FontFamily::Monospace, regular);
    fonts
}
