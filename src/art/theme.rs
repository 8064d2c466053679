//! Recolourings of the tile sheet.

use std::array;

use super::palette::{CRYSTAL, EARTH, INK, MOSS, PAVING, Rgb, STONE, WOOD, rgb};
use crate::dungeon::Tile;

/// The colours of a dungeon's stone and floors.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Theme {
    /// Blue-violet stone and warm earth: the palette as drawn.
    #[default]
    Slate,
    /// Green stone and overgrown floors.
    Moss,
    /// Sandstone.
    Sand,
    /// Teal stone and pale silt.
    Tide,
    /// An ossuary.
    Bone,
    /// Rusted iron and verdigris.
    Rust,
    /// Deep blue walls and snow.
    Ice,
    /// Purple stone and lilac floors.
    Amethyst,
    /// Red rock and ash.
    Ember,
    /// Black glass and old gold.
    Obsidian,
}

/// The darkest and lightest colours of a ramp.
type Ends = [u32; 2];

/// The ramps that a theme replaces.
struct Ramps {
    stone: [Rgb; STONE.len()],
    paving: [Rgb; PAVING.len()],
    earth: [Rgb; EARTH.len()],
    moss: [Rgb; MOSS.len()],
}

impl Ramps {
    const DRAWN: Self = Self {
        stone: STONE,
        paving: PAVING,
        earth: EARTH,
        moss: MOSS,
    };

    fn colours(&self) -> Vec<Rgb> {
        [&self.stone[..], &self.paving, &self.earth, &self.moss].concat()
    }
}

impl Theme {
    /// The theme that the rules mean by a palette's number.
    pub const fn numbered(palette: usize) -> Self {
        Self::ALL[palette % Self::ALL.len()]
    }

    /// The default, then the others from gentle to grim.
    pub const ALL: [Self; 10] = [
        Self::Slate,
        Self::Moss,
        Self::Sand,
        Self::Tide,
        Self::Bone,
        Self::Rust,
        Self::Ice,
        Self::Amethyst,
        Self::Ember,
        Self::Obsidian,
    ];

    /// The name of a place in these colours.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Slate => "Slate Halls",
            Self::Moss => "Mossy Cellars",
            Self::Sand => "Sunken Tombs",
            Self::Tide => "Tide Grottoes",
            Self::Bone => "Bone Galleries",
            Self::Rust => "Rusted Works",
            Self::Ice => "Frozen Vaults",
            Self::Amethyst => "Amethyst Hollows",
            Self::Ember => "Ember Forges",
            Self::Obsidian => "Obsidian Deep",
        }
    }

    /// The ends of the stone, paving, earth and moss ramps, unless they stay as drawn.
    #[rustfmt::skip]
    const fn ends(self) -> Option<[Ends; 4]> {
        Some(match self {
            Self::Slate => return None,
            Self::Moss =>     [[0x0c1618, 0x62917a], [0x37484a, 0x9fa888], [0x2c3630, 0x9fab62], [0x2f5a3c, 0xb4d468]],
            Self::Sand =>     [[0x1c1116, 0xab7d55], [0x5e4444, 0xcbb088], [0x50302e, 0xd6ac6c], [0x4c4a34, 0xa8a85c]],
            Self::Tide =>     [[0x09141f, 0x458fa0], [0x324a5c, 0x8fb2ae], [0x2c3a46, 0xb0b48e], [0x6e3a5c, 0xf09c94]],
            Self::Bone =>     [[0x161216, 0x8c8078], [0x554a4e, 0xc4baa2], [0x42343a, 0xbda88c], [0x4a2a38, 0xa85c5c]],
            Self::Rust =>     [[0x191014, 0xa3664a], [0x37464e, 0x8caaa0], [0x432c2e, 0xbb9068], [0x24504e, 0x6cc4a8]],
            Self::Ice =>      [[0x0d1328, 0x5c96cc], [0x45557e, 0xafc6d8], [0x2e3c66, 0xbcd6e4], [0x5484b8, 0xeaf8ff]],
            Self::Amethyst => [[0x160d22, 0x8f62b5], [0x4a3c68, 0xaea0c2], [0x40294e, 0xc297b0], [0x2c5478, 0x84dce0]],
            Self::Ember =>    [[0x1a0b12, 0xb04c3c], [0x4a363e, 0xa8948a], [0x4a2028, 0xcc8e5c], [0x8c2c24, 0xffb850]],
            Self::Obsidian => [[0x0c0c12, 0x555c70], [0x453c3c, 0xa89868], [0x2c2a3a, 0x9a96a8], [0x5c4428, 0xe8c460]],
        })
    }

    fn ramps(self) -> Ramps {
        let Some([stone, paving, earth, moss]) = self.ends() else {
            return Ramps::DRAWN;
        };
        Ramps {
            stone: regrade(STONE, stone),
            paving: regrade(PAVING, paving),
            earth: regrade(EARTH, earth),
            moss: regrade(MOSS, moss),
        }
    }

    /// Swaps the drawn ramps for this theme's.
    pub(super) fn recolour(self, rgba: &mut [u8]) {
        let (drawn, themed) = (Ramps::DRAWN.colours(), self.ramps().colours());
        if drawn == themed {
            return;
        }
        for [red, green, blue, _] in rgba.as_chunks_mut().0 {
            if let Some(step) = drawn.iter().position(|&old| old == [*red, *green, *blue]) {
                [*red, *green, *blue] = themed[step];
            }
        }
    }
}

/// A ramp between new ends whose steps are spaced as in `drawn`, so that contrast is kept.
fn regrade<const N: usize>(drawn: [Rgb; N], ends: Ends) -> [Rgb; N] {
    let level = |colour: Rgb| colour.map(i32::from).iter().sum::<i32>();
    let (low, high) = (level(drawn[0]), level(drawn[N - 1]));
    let [dark, light] = ends.map(|end| rgb(end).map(i32::from));
    drawn.map(|step| {
        let rise = level(step) - low;
        array::from_fn(|part| (dark[part] + (light[part] - dark[part]) * rise / (high - low)) as u8)
    })
}

/// One colour for a whole tile, for minimaps and far zoom.
///
/// It works the theme's ramps out each time, so look up [`Tile::ALL`] once before painting a map.
pub fn overview_colour(tile: Tile, theme: Theme) -> Rgb {
    let ramps = theme.ramps();
    match tile {
        Tile::Rock | Tile::SecretDoor => ramps.stone[1],
        Tile::Rubble => ramps.stone[2],
        Tile::Room => ramps.paving[3],
        Tile::LitRoom => ramps.earth[4],
        Tile::Corridor => ramps.paving[2],
        Tile::Cave => ramps.earth[3],
        Tile::Door | Tile::LockedDoor | Tile::Bridge => WOOD[1],
        Tile::Water => CRYSTAL[0],
        Tile::Chasm => INK,
        Tile::LowProp | Tile::TallProp => ramps.paving[0],
    }
}
