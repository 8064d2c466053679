//! The system's fonts, for letters that ours lack. They are not even listed until one is drawn.

use std::{
    collections::BTreeSet,
    sync::{Arc, Mutex, PoisonError},
};

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{
        self, FontData, FontFamily, Shape,
        epaint::text::{FontInsert, FontPriority, InsertFontFamily},
    },
};
use fontdb::Database;
use skrifa::{FontRef, MetadataProvider};

use super::{part::Part, skin::Skin};
use crate::game::job::Job;

/// Plain faces that systems come with, which are tried before the rest.
const LIKED: [&str; 8] = [
    "Segoe UI",
    "Microsoft YaHei",
    "Malgun Gothic",
    "Helvetica",
    "PingFang",
    "Apple SD Gothic",
    "Noto Sans",
    "DejaVu Sans",
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, keep_up.in_set(Part::Layout));
}

fn keep_up(skin: Res<Skin>, drawn: Local<Drawn>, mut searching: Local<Job<Vec<FontInsert>>>) {
    let ctx = &skin.ctx;
    // Adding it again does nothing.
    ctx.add_plugin(drawn.clone());
    if let Some(found) = searching.poll() {
        // They take effect in the next pass, so the next search waits for that.
        found.into_iter().for_each(|font| ctx.add_font(font));
    } else if !searching.is_busy() {
        let letters = std::mem::take(&mut drawn.letters().new);
        if !letters.is_empty() {
            let own = ctx.fonts(|fonts| fonts.definitions().clone());
            searching.request(move || search(letters, &own, Database::load_system_fonts));
        }
    }
}

/// Watches all text on its way to the screen.
#[derive(Clone, Default)]
struct Drawn(Arc<Mutex<Letters>>);

#[derive(Default)]
struct Letters {
    seen: BTreeSet<char>,
    new: Vec<char>,
}

impl Drawn {
    fn letters(&self) -> std::sync::MutexGuard<'_, Letters> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Letters {
    fn note(&mut self, shape: &Shape) {
        match shape {
            Shape::Vec(shapes) => shapes.iter().for_each(|shape| self.note(shape)),
            Shape::Text(text) if !text.galley.text().is_ascii() => {
                let letters = text.galley.text().chars().filter(|c| !c.is_ascii());
                self.new.extend(letters.filter(|&c| self.seen.insert(c)));
            }
            _ => {}
        }
    }
}

impl egui::Plugin for Drawn {
    fn debug_name(&self) -> &'static str {
        "drawn letters"
    }

    fn output_hook(&mut self, _: &egui::Context, output: &mut egui::FullOutput) {
        let mut letters = self.letters();
        (output.shapes.iter()).for_each(|drawn| letters.note(&drawn.shape));
    }
}

/// Whether a face has an outline for the letter. Coloured pictures will not do.
fn draws(data: &[u8], index: u32, letter: char) -> bool {
    FontRef::from_index(data, index).is_ok_and(|font| {
        let is_coloured = |glyph| font.color_glyphs().get(glyph).is_some();
        let has_outline = |glyph| font.outline_glyphs().get(glyph).is_some();
        (font.charmap().map(letter)).is_some_and(|glyph| has_outline(glyph) && !is_coloured(glyph))
    })
}

fn search(
    mut missing: Vec<char>,
    own: &egui::FontDefinitions,
    load: fn(&mut Database),
) -> Vec<FontInsert> {
    for name in &own.families[&FontFamily::Proportional] {
        let font = &own.font_data[name];
        missing.retain(|&letter| !draws(&font.font, font.index, letter));
    }
    if missing.is_empty() {
        return Vec::new();
    }
    let mut system = Database::new();
    load(&mut system);
    let mut faces = Vec::from_iter(system.faces());
    faces.sort_by_cached_key(|face| {
        let name = face.families.first().map_or("", |family| &family.0);
        let liked = LIKED.iter().position(|liked| name.starts_with(liked));
        let oddness = (
            face.style != default(),
            face.weight.0.abs_diff(400),
            face.monospaced,
        );
        (
            oddness,
            liked.unwrap_or(LIKED.len()),
            name.len(),
            name.to_owned(),
        )
    });
    let mut found = Vec::new();
    for face in faces {
        if missing.is_empty() {
            break;
        }
        system.with_face_data(face.id, |data, index| {
            let before = missing.len();
            missing.retain(|&letter| !draws(data, index, letter));
            if missing.len() < before {
                // It is kept for good, and egui would copy owned bytes whenever the fonts change.
                let font = FontData::from_static(data.to_vec().leak());
                let families = own.families.keys().map(|family| InsertFontFamily {
                    family: family.clone(),
                    priority: FontPriority::Lowest,
                });
                let font = FontData { index, ..font };
                found.push(FontInsert::new(
                    &face.post_script_name,
                    font,
                    families.collect(),
                ));
            }
        });
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_font_is_taken_only_for_a_letter_that_ours_lack_and_it_has() {
        let found = |letter, load| search(vec![letter], &default(), load).len();
        // egui's monospace face stands in for a system's.
        let load = |system: &mut Database| {
            let hack = &egui::FontDefinitions::default().font_data["Hack"];
            system.load_font_data(hack.font.to_vec());
        };
        assert_eq!([found('Ա', load), found('洞', load)], [1, 0]);
        assert_eq!(found('é', |_| panic!("the system need not be asked")), 0);
    }
}
