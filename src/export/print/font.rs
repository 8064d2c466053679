//! The typeface, Vollkorn: its measures and its outlines.

use std::sync::LazyLock;

use skrifa::{
    FontRef, GlyphId, MetadataProvider,
    charmap::Charmap,
    instance::{LocationRef, Size},
    metrics::GlyphMetrics,
    outline::{OutlineGlyphCollection, OutlinePen},
};
use tiny_skia::{Path, PathBuilder};

use crate::art::TYPEFACE;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Regular,
    Italic,
    Bold,
}

struct Tables {
    characters: Charmap<'static>,
    measures: GlyphMetrics<'static>,
    outlines: OutlineGlyphCollection<'static>,
}

const UNITS_TO_THE_EM: f32 = 1000.0;

static TABLES: LazyLock<[Tables; 3]> = LazyLock::new(|| {
    Face::ALL.map(|face| {
        let font = FontRef::new(face.file()).expect("the fonts are sound");
        Tables {
            characters: font.charmap(),
            measures: font.glyph_metrics(Size::unscaled(), LocationRef::default()),
            outlines: font.outline_glyphs(),
        }
    })
});

impl Face {
    pub const ALL: [Self; 3] = [Self::Regular, Self::Italic, Self::Bold];
    /// As a share of the size.
    pub const CAPITAL_HEIGHT: f32 = 0.66;

    pub fn file(self) -> &'static [u8] {
        TYPEFACE[self as usize]
    }

    fn glyph(self, character: char) -> GlyphId {
        let glyph = TABLES[self as usize].characters.map(character);
        glyph.unwrap_or(GlyphId::NOTDEF)
    }

    /// It draws a box for a character that it lacks.
    pub fn has(self, character: char) -> bool {
        self.glyph(character) != GlyphId::NOTDEF
    }

    /// How far the pen moves for a character, at size 1.
    pub fn advance(self, character: char) -> f32 {
        let measures = &TABLES[self as usize].measures;
        let units = measures.advance_width(self.glyph(character));
        units.unwrap_or(0.0) / UNITS_TO_THE_EM
    }

    /// At size 1.
    pub fn width(self, text: &str) -> f32 {
        text.chars().map(|character| self.advance(character)).sum()
    }

    /// A character's outline at size 1, with the left of its baseline at the origin.
    pub fn outline(self, character: char) -> Option<Path> {
        let glyph = TABLES[self as usize].outlines.get(self.glyph(character))?;
        let mut tracer = Tracer(PathBuilder::new());
        glyph.draw(Size::unscaled(), &mut tracer).ok()?;
        let shrink = 1.0 / UNITS_TO_THE_EM;
        let upright = tiny_skia::Transform::from_scale(shrink, -shrink);
        tracer.0.finish()?.transform(upright)
    }

    /// Breaks `text` into lines no wider than `width` at size 1, the first less an `indent`.
    pub fn wrap(self, text: &str, width: f32, indent: f32) -> Vec<String> {
        let (mut lines, mut line, mut taken) = (Vec::new(), String::new(), indent);
        for word in text.split_whitespace() {
            let gap = if line.is_empty() { "" } else { " " };
            if taken > 0.0 && taken + self.width(gap) + self.width(word) > width {
                lines.push(std::mem::take(&mut line));
                taken = 0.0;
            } else {
                line.push_str(gap);
                taken += self.width(gap);
            }
            for character in word.chars() {
                if taken > 0.0 && taken + self.advance(character) > width {
                    lines.push(std::mem::take(&mut line));
                    taken = 0.0;
                }
                line.push(character);
                taken += self.advance(character);
            }
        }
        lines.extend((!line.is_empty()).then_some(line));
        lines
    }
}

struct Tracer(PathBuilder);

impl OutlinePen for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
