//! What makes a floor plan a place: its setting, its rooms and its words.

use super::{Glow, Layout, Pos, named::named_kinds, prop::glow};
use crate::dice::Seed;

named_kinds! {
    /// What kind of place a dungeon is.
    pub enum Setting: (&'static str, Liquid) {
        Crypt "crypt" => ("Crypt", Liquid::Mire),
        Keep "keep" => ("Keep", Liquid::Moat),
        Temple "temple" => ("Temple", Liquid::Spring),
        Library "library" => ("Library", Liquid::Ink),
        Mine "mine" => ("Mine", Liquid::Lava),
        Grotto "grotto" => ("Grotto", Liquid::Tide),
    }
}

impl Setting {
    /// The name in the panel.
    pub const fn title(self) -> &'static str {
        self.row().0
    }

    /// What its [`Tile::Water`](super::Tile::Water) holds.
    pub const fn liquid(self) -> Liquid {
        self.row().1
    }
}

named_kinds! {
    /// What fills a lake.
    pub enum Liquid: (&'static str, Option<Glow>) {
        Mire "mire" => ("green mire", None),
        Moat "moat" => ("dark water", None),
        Spring "spring" => ("clear water", None),
        Ink "ink" => ("ink", None),
        Lava "lava" => ("lava", glow(0xff5a1e, 3)),
        Tide "tide" => ("shining water", glow(0x30b8d8, 2)),
    }
}

impl Liquid {
    /// What to call it in a sentence or a legend.
    pub const fn noun(self) -> &'static str {
        self.row().0
    }

    /// The light that each tile of it gives, if any.
    pub const fn glow(self) -> Option<Glow> {
        self.row().1
    }
}

/// One floor of a dungeon that has a setting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// What kind of place it is.
    pub setting: Setting,
    /// Which floor this is, from 1.
    pub floor: u32,
    /// How many floors there are.
    pub floors: u32,
    /// The whole dungeon's name.
    pub title: String,
    /// Two sentences on the whole dungeon.
    pub story: String,
    /// The rooms and passages, with their roles, names and notes.
    pub layout: Layout,
    /// What the districts follow from.
    pub seed: Seed,
}

impl Place {
    /// How many kinds of district there are.
    pub const DISTRICTS: usize = 4;

    /// A place of one floor, with no words yet.
    pub fn new(setting: Setting, layout: Layout) -> Self {
        Self {
            setting,
            floor: 1,
            floors: 1,
            title: String::new(),
            story: String::new(),
            layout,
            seed: Seed(0),
        }
    }

    /// Whether the level's `flame` tile holds stairs down, and the Flame burns further below.
    pub fn has_floor_below(&self) -> bool {
        self.floor < self.floors
    }

    /// The kind of district around `pos`, below [`DISTRICTS`](Self::DISTRICTS). Districts are about
    /// 128 tiles across, and a small map is all of kind 0.
    pub fn district(&self, pos: Pos) -> usize {
        district(self.seed, pos)
    }
}

/// The nearest of a jittered lattice of centres decides.
pub(crate) fn district(seed: Seed, pos: Pos) -> usize {
    const SIDE: i32 = 128;
    let (west, north) = (
        (pos.x - SIDE / 2).div_euclid(SIDE),
        (pos.y - SIDE / 2).div_euclid(SIDE),
    );
    let centres = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(dx, dy)| {
        let cell = Pos::new(west + dx, north + dy);
        let luck = cell.scatter(seed.0);
        let jitter = |bits: u32| SIDE / 4 + (bits % (SIDE as u32 / 2)) as i32;
        let centre = Pos::new(
            cell.x * SIDE + jitter(luck),
            cell.y * SIDE + jitter(luck >> 8),
        );
        let is_first = cell.x <= 0 && cell.y <= 0;
        let kind = if is_first {
            0
        } else {
            (luck >> 16) as usize % Place::DISTRICTS
        };
        (centre.distance_squared(pos), kind)
    });
    centres.into_iter().min().map_or(0, |(_, kind)| kind)
}
