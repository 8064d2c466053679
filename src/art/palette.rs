//! The palette of the tiles and sprites, as ramps from dark to light, and the panel's colours.

/// Red, green and blue, in sRGB.
pub type Rgb = [u8; 3];

pub(super) const fn rgb(hex: u32) -> Rgb {
    let [_, red, green, blue] = hex.to_be_bytes();
    [red, green, blue]
}

const fn ramp<const N: usize>(hex: [u32; N]) -> [Rgb; N] {
    let mut colours = [[0; 3]; N];
    let mut step = 0;
    while step < N {
        colours[step] = rgb(hex[step]);
        step += 1;
    }
    colours
}

/// Outlines, and the dark beyond the light.
pub const INK: Rgb = rgb(0x0b0a12);
/// Walls and deep rock.
pub const STONE: [Rgb; 6] = ramp([0x13121f, 0x1c1b2f, 0x292a45, 0x393c5e, 0x4f567d, 0x717ca3]);
/// The floors of rooms and corridors.
pub const PAVING: [Rgb; 5] = ramp([0x4a4058, 0x6e6173, 0x887a82, 0x998b8d, 0xac9f9a]);
/// Rubble, and the floors of caves and lit rooms.
pub const EARTH: [Rgb; 5] = ramp([0x43303b, 0x6b4b47, 0x8d6a53, 0x9f7c5c, 0xb99a6f]);
/// Flames, clay and gold.
pub const FIRE: [Rgb; 6] = ramp([0x6e2233, 0xad3d33, 0xdd6b3b, 0xf59e4c, 0xffd466, 0xfff3d4]);
/// Things that grow.
pub const MOSS: [Rgb; 3] = ramp([0x2d4d44, 0x4b7a4a, 0x88b05c]);
/// Crystals and blue glaze.
pub const CRYSTAL: [Rgb; 3] = ramp([0x274a8f, 0x3f8fd6, 0x94e6f2]);
/// Shades, mushrooms and violet glaze.
pub const VIOLET: [Rgb; 3] = ramp([0x512f80, 0x9161cc, 0xdba8f0]);
/// Doors.
pub const WOOD: [Rgb; 2] = ramp([0x4f2a2a, 0x8a5034]);
/// Metal and bone.
pub const STEEL: Rgb = rgb(0xaab4cf);
/// Glints, and marks that are tinted when drawn.
pub const WHITE: Rgb = rgb(0xffffff);

/// The whole palette.
pub const RAMPS: [&[Rgb]; 9] = [
    &[INK, STEEL, WHITE],
    &STONE,
    &PAVING,
    &EARTH,
    &FIRE,
    &MOSS,
    &CRYSTAL,
    &VIOLET,
    &WOOD,
];

/// The panel's background.
pub const PANEL: Rgb = STONE[1];
/// Text boxes and the tracks of sliders.
pub const FIELD: Rgb = STONE[0];
/// A button at rest.
pub const BUTTON: Rgb = STONE[2];
/// A button under the pointer, and dividing lines.
pub const HOVER: Rgb = STONE[3];
/// Ordinary text.
pub const TEXT: Rgb = FIRE[5];
/// Help and captions.
pub const MUTED: Rgb = STEEL;
/// Whatever is chosen or in use.
pub const ACCENT: Rgb = FIRE[3];
/// Headings and scores.
pub const GOLD: Rgb = FIRE[4];
/// Errors and warnings.
pub const WARNING: Rgb = FIRE[2];
