//! Furniture, growth and lights.

use super::{BitGrid, Grid, Pos, Rect, Size, Tile, named::named_kinds};

/// How a prop takes up its tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bulk {
    /// It lies on ordinary floor, and is walked over.
    Flat,
    /// It is solid, and seen over: its tile is [`Tile::LowProp`].
    Low,
    /// It is solid, and blocks sight: its tile is [`Tile::TallProp`].
    Tall,
    /// It hangs on the south face of a wall: its tile is rock, with no wall south of it.
    Hung,
}

/// Light that something gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glow {
    /// Red, green and blue, in sRGB.
    pub colour: [u8; 3],
    /// How many tiles it reaches.
    pub radius: u8,
}

pub(super) const fn glow(hex: u32, radius: u8) -> Option<Glow> {
    let [_, red, green, blue] = hex.to_be_bytes();
    Some(Glow {
        colour: [red, green, blue],
        radius,
    })
}

use Bulk::{Flat, Hung, Low, Tall};

named_kinds! {
    /// A kind of furniture, growth or light.
    pub enum PropKind: (&'static str, Bulk, Option<Glow>) {
        // In several settings.
        Pillar "pillar" => ("pillar", Tall, None),
        Statue "statue" => ("statue", Tall, None),
        Brazier "brazier" => ("brazier", Low, glow(0xffa04a, 6)),
        Torch "torch" => ("torch", Hung, glow(0xffb060, 5)),
        Candles "candles" => ("candles", Flat, glow(0xffd890, 3)),
        Chest "chest" => ("chest", Low, None),
        Coins "coins" => ("coins", Flat, None),
        Barrel "barrel" => ("barrel", Low, None),
        Crate "crate" => ("crate", Low, None),
        Table "table" => ("table", Low, None),
        Well "well" => ("well", Low, None),
        Rug "rug" => ("rug", Flat, None),
        Debris "debris" => ("fallen stone", Flat, None),
        Bones "bones" => ("bones", Flat, None),
        Web "web" => ("web", Flat, None),
        Shallows "shallows" => ("shallows", Flat, None),
        // The crypt's.
        Tomb "tomb" => ("tomb", Low, None),
        Coffin "coffin" => ("coffin", Low, None),
        Gravestone "gravestone" => ("gravestone", Low, None),
        Urn "urn" => ("urn", Low, None),
        Skulls "skulls" => ("heap of skulls", Low, None),
        Niche "niche" => ("burial niche", Hung, None),
        GhostLamp "ghost-lamp" => ("ghost lamp", Low, glow(0x70f0a0, 6)),
        Mould "mould" => ("grave mould", Flat, None),
        // The keep's.
        Throne "throne" => ("throne", Low, None),
        Banner "banner" => ("banner", Hung, None),
        WeaponRack "weapon-rack" => ("weapon rack", Low, None),
        Armour "armour" => ("suit of armour", Tall, None),
        Bed "bed" => ("bed", Low, None),
        Hearth "hearth" => ("hearth", Hung, glow(0xff8838, 7)),
        Chains "chains" => ("chains", Hung, None),
        Cage "cage" => ("cage", Low, None),
        Weeds "weeds" => ("weeds", Flat, None),
        // The temple's.
        Altar "altar" => ("altar", Low, glow(0xfff0b8, 4)),
        Pew "pew" => ("pew", Low, None),
        Idol "idol" => ("idol", Tall, None),
        Fountain "fountain" => ("fountain", Low, glow(0x80e8e8, 4)),
        Censer "censer" => ("censer", Low, glow(0xffd070, 5)),
        Bell "bell" => ("bell", Low, None),
        Mosaic "mosaic" => ("mosaic", Flat, None),
        StainedGlass "stained-glass" => ("stained glass", Hung, glow(0xf080c0, 5)),
        Flowers "flowers" => ("flowers", Flat, None),
        // The library's.
        Shelf "shelf" => ("bookshelf", Tall, None),
        Desk "desk" => ("desk", Low, None),
        Lectern "lectern" => ("lectern", Low, None),
        Globe "globe" => ("globe", Low, None),
        Alembic "alembic" => ("alembic", Low, glow(0x90f070, 3)),
        Lamp "lamp" => ("reading lamp", Low, glow(0x90c8ff, 6)),
        Books "books" => ("books", Flat, None),
        Runes "runes" => ("runes", Flat, glow(0xb878ff, 3)),
        Portrait "portrait" => ("portrait", Hung, None),
        Ivy "ivy" => ("ivy", Flat, None),
        // The mine's.
        Rails "rails" => ("rails", Flat, None),
        Cart "cart" => ("ore cart", Low, None),
        Timber "timber" => ("pit prop", Tall, None),
        Vein "vein" => ("vein of ore", Hung, None),
        Ore "ore" => ("heap of ore", Low, None),
        Lantern "lantern" => ("lantern", Hung, glow(0xffd070, 5)),
        Tools "tools" => ("tools", Flat, None),
        Anvil "anvil" => ("anvil", Low, None),
        Furnace "furnace" => ("furnace", Tall, glow(0xff6828, 7)),
        Toadstools "toadstools" => ("toadstools", Flat, None),
        // The grotto's.
        Stalagmite "stalagmite" => ("stalagmite", Tall, None),
        Boulder "boulder" => ("boulder", Low, None),
        Crystal "crystal" => ("crystal", Low, glow(0x68b8ff, 6)),
        Mushroom "mushroom" => ("giant mushroom", Low, glow(0xd078f0, 5)),
        Fungus "fungus" => ("glowing fungus", Flat, glow(0x58f0c8, 3)),
        Menhir "menhir" => ("standing stone", Tall, None),
        Nest "nest" => ("nest", Low, None),
        Shells "shells" => ("shells", Flat, None),
        Roots "roots" => ("roots", Hung, None),
        Ferns "ferns" => ("ferns", Flat, None),
    }
}

impl PropKind {
    /// What to call it in a sentence or a legend.
    pub const fn noun(self) -> &'static str {
        self.row().0
    }

    /// How it takes up its tile.
    #[inline]
    pub const fn bulk(self) -> Bulk {
        self.row().1
    }

    /// The light that it gives, if any.
    #[inline]
    pub const fn glow(self) -> Option<Glow> {
        self.row().2
    }

    /// Whether neighbours of this kind make one piece.
    pub const fn joins(self) -> bool {
        use PropKind::{Mosaic, Pew, Rails, Rug, Shallows, Shelf, Table};
        matches!(self, Table | Rug | Shallows | Pew | Mosaic | Shelf | Rails)
    }

    /// Whether two of this kind, end to end, make one long piece.
    pub const fn is_long(self) -> bool {
        matches!(self, Self::Tomb | Self::Coffin | Self::Bed)
    }

    /// The tile that it makes of the floor, if it is solid.
    #[inline]
    pub const fn solid_tile(self) -> Option<Tile> {
        match self.bulk() {
            Low => Some(Tile::LowProp),
            Tall => Some(Tile::TallProp),
            Flat | Hung => None,
        }
    }

    /// Whether it can be on such a tile.
    pub(super) fn suits(self, tile: Tile) -> bool {
        match self.bulk() {
            Low | Tall => self.solid_tile() == Some(tile),
            Flat => tile.is_walkable(),
            Hung => tile.disguised().is_wall(),
        }
    }
}

/// One prop in its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Prop {
    /// What it is.
    pub kind: PropKind,
    /// Its tile.
    pub at: Pos,
}

/// A level's props, at most one to a tile. A level that has none keeps no memory for them.
#[derive(Clone, Debug)]
pub struct Props {
    size: Size,
    /// One more than each kind's number, so that untouched memory means "nothing".
    cells: Option<Grid<u8>>,
}

impl Props {
    /// No props, on a map of this size.
    pub fn new(size: Size) -> Self {
        Self { size, cells: None }
    }

    /// The prop at `pos`, which may be beyond the edge.
    #[inline]
    pub fn at(&self, pos: Pos) -> Option<PropKind> {
        let number = self.cells.as_ref()?.get(pos)?.checked_sub(1)?;
        Some(PropKind::ALL[usize::from(number)])
    }

    /// Puts a prop at `pos`, or none, and leaves the tile as it is.
    /// [`Level::put_prop`](super::Level::put_prop) changes both.
    #[inline]
    pub fn set(&mut self, pos: Pos, kind: Option<PropKind>) {
        if kind.is_some() || self.cells.is_some() {
            let cells = self.cells.get_or_insert_with(|| Grid::filled(self.size, 0));
            cells[pos] = kind.map_or(0, |kind| kind as u8 + 1);
        }
    }

    /// The props in `area`, in reading order.
    pub fn within(&self, area: Rect) -> impl Iterator<Item = Prop> {
        let area = match self.cells {
            Some(_) => area.overlap(self.size.rect()),
            None => Rect::default(),
        };
        area.positions()
            .filter_map(|at| self.at(at).map(|kind| Prop { kind, at }))
    }

    /// How many props there are.
    pub fn count(&self) -> usize {
        self.bits().count(self.size.rect()) as usize
    }

    /// The tiles that have a prop.
    pub(crate) fn bits(&self) -> BitGrid {
        BitGrid::from_rows(self.size, self.cells.iter().flat_map(Grid::rows), |cell| {
            cell != 0
        })
    }

    /// Every prop, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Prop> {
        self.within(self.size.rect())
    }
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Eq for Props {}
