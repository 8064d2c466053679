//! The game's own art as pixels.

pub mod art;
pub mod indexed;

use crate::art::palette::Rgb;

/// `under`, covered by so many 255ths of `over`.
#[inline]
pub fn blend(under: Rgb, over: Rgb, share: u8) -> Rgb {
    let mix = |part: usize| {
        u16::from(under[part]) * u16::from(u8::MAX - share)
            + u16::from(over[part]) * u16::from(share)
    };
    [0, 1, 2].map(|part| (mix(part) / 255) as u8)
}
