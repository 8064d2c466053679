//! The game's art at one byte a pixel, which leaves a third as much to compress.

use crate::art::palette::{RAMPS, Rgb};

/// One index is kept back, so that zero can mean "not yet looked up".
const COLOURS: usize = 255;
/// The steps of grey that lettering is smoothed with.
const GREY_STEP: usize = 15;

/// The art's own colours exactly, and blends of them for shrunken tiles.
pub struct Indexer {
    colours: Vec<Rgb>,
    /// For every colour, one more than its index. Only the few pages in use are ever touched.
    known: Vec<u8>,
    indices: Vec<u8>,
}

impl Indexer {
    pub fn new() -> Self {
        let mut colours = RAMPS.concat();
        let pairs = (0..colours.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
        let mut pairs: Vec<_> = pairs.map(|(a, b)| (colours[a], colours[b])).collect();
        pairs.sort_by_key(|&(a, b)| difference(a, b));
        colours.extend((0..u8::MAX).step_by(GREY_STEP).map(|grey| [grey; 3]));
        let blend = |(a, b): (Rgb, Rgb)| [0, 1, 2].map(|part| a[part].midpoint(b[part]));
        colours.extend(pairs.into_iter().map(blend));
        colours.truncate(COLOURS);
        Self {
            colours,
            known: vec![0; 1 << 24],
            indices: Vec::new(),
        }
    }

    /// The colours, three bytes each.
    pub fn palette(&self) -> Vec<u8> {
        self.colours.concat()
    }

    /// The index of the nearest colour to each pixel.
    pub fn index(&mut self, rgb: &[u8]) -> &[u8] {
        let pixels = rgb.as_chunks().0.iter();
        self.indices.clear();
        self.indices
            .extend(pixels.map(|&pixel @ [red, green, blue]| {
                let known = &mut self.known[u32::from_le_bytes([red, green, blue, 0]) as usize];
                if *known == 0 {
                    *known = nearest(&self.colours, pixel) + 1;
                }
                *known - 1
            }));
        &self.indices
    }
}

#[cold]
pub fn nearest(colours: &[Rgb], pixel: Rgb) -> u8 {
    let best = (0..colours.len()).min_by_key(|&index| difference(colours[index], pixel));
    best.unwrap_or(0) as u8
}

fn difference(a: Rgb, b: Rgb) -> u32 {
    let gaps = a.into_iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b)));
    gaps.map(|gap| gap * gap).sum()
}
