//! The 255 colours that suit a film best, found by cutting the cloud of its colours at medians.

use crate::{art::palette::Rgb, export::draw::indexed::nearest};

/// The index that no colour has, and that means "as it was".
pub const UNCHANGED: u8 = u8::MAX;
/// Colours that agree in this many top bits of each part count as one.
const BITS: u32 = 6;

fn bin([red, green, blue]: Rgb) -> usize {
    let top = |part: u8| usize::from(part >> (8 - BITS));
    (top(red) << BITS | top(green)) << BITS | top(blue)
}

/// The colours that have been seen: in each bin, the last one and how many.
pub struct Census(Vec<(Rgb, u32)>);

impl Census {
    pub fn new() -> Self {
        Self(vec![([0; 3], 0); 1 << (3 * BITS)])
    }

    pub fn count(&mut self, colours: impl IntoIterator<Item = Rgb>) {
        for colour in colours {
            let bin = &mut self.0[bin(colour)];
            *bin = (colour, bin.1 + 1);
        }
    }

    pub fn palette(mut self) -> Palette {
        self.0.retain(|&(_, count)| count > 0);
        let mut groups = vec![Group::of(&mut self.0)];
        while groups.len() < usize::from(UNCHANGED) {
            let worst = (0..groups.len()).max_by_key(|&nth| groups[nth].error);
            let Some(worst) = worst.filter(|&nth| groups[nth].colours.len() > 1) else {
                break;
            };
            let Group {
                colours, widest, ..
            } = groups.swap_remove(worst);
            colours.sort_by_key(|(colour, _)| colour[widest]);
            let (darker, lighter) = colours.split_at_mut(colours.len() / 2);
            groups.extend([Group::of(darker), Group::of(lighter)]);
        }
        Palette {
            colours: groups.iter().map(|group| group.mean).collect(),
            known: vec![UNCHANGED; 1 << (3 * BITS)],
        }
    }
}

struct Group<'a> {
    colours: &'a mut [(Rgb, u32)],
    mean: Rgb,
    /// The part in which they differ most.
    widest: usize,
    error: u64,
}

impl<'a> Group<'a> {
    fn of(colours: &'a mut [(Rgb, u32)]) -> Self {
        // By the root of their counts, so that a floor does not take every colour from a key.
        let sum = |of: &dyn Fn(Rgb) -> u64| -> u64 {
            (colours
                .iter()
                .map(|&(colour, count)| of(colour) * u64::from(count.isqrt())))
            .sum()
        };
        let weight = sum(&|_| 1).max(1);
        let mean = [0, 1, 2].map(|part| (sum(&|colour| colour[part].into()) / weight) as u8);
        let errors = [0, 1, 2]
            .map(|part| sum(&|colour| u64::from(colour[part].abs_diff(mean[part])).pow(2)));
        Self {
            colours,
            mean,
            widest: (0..3).max_by_key(|&part| errors[part]).unwrap_or(0),
            error: errors.iter().sum(),
        }
    }
}

pub struct Palette {
    colours: Vec<Rgb>,
    /// Each bin's index, once it has been needed.
    known: Vec<u8>,
}

impl Palette {
    /// All 256 entries, three bytes each.
    pub fn bytes(&self) -> Vec<u8> {
        let mut bytes = self.colours.concat();
        bytes.resize(3 * 256, 0);
        bytes
    }

    #[inline]
    pub fn index(&mut self, colour: Rgb) -> u8 {
        let known = &mut self.known[bin(colour)];
        if *known == UNCHANGED {
            *known = nearest(&self.colours, colour);
        }
        *known
    }
}
