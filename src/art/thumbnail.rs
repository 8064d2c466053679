//! A dungeon from afar, at a pixel a tile or less.

use super::{Picture, Scenery, Theme, overview_colour, palette::Rgb, places};
use crate::dungeon::{Grid, Level, Place, Pos, Size, Tile};

/// Districts are looked up for blocks of tiles, at most this many each way.
const DISTRICT_BLOCKS: u32 = 256;

/// A colour for each kind of tile.
pub(super) type Colours = [Rgb; Tile::ALL.len()];

/// The colours of a map's tiles. A secret door is the colour of rock.
pub struct Overview<'a> {
    tiles: &'a Grid<Tile>,
    level: &'a Level,
    colours: [[[u8; 4]; Tile::ALL.len()]; Place::DISTRICTS],
    /// The district of each block of `1 << shift` tiles a side, if there is a setting.
    districts: Option<Grid<u8>>,
    shift: u32,
}

impl<'a> Overview<'a> {
    /// The colours of a level's setting and districts, or else of the theme.
    pub fn of(scenery: Scenery<'a>, theme: Theme) -> Self {
        let colours = Tile::ALL.map(|tile| opaque(overview_colour(tile, theme)));
        let mut overview = Self {
            tiles: scenery.tiles,
            level: scenery.level,
            colours: [colours; Place::DISTRICTS],
            districts: None,
            shift: 0,
        };
        if let Some(place) = &scenery.level.place {
            let Size { width, height } = scenery.tiles.size();
            let block = (width.max(height) as u32).div_ceil(DISTRICT_BLOCKS);
            let shift = block.next_power_of_two().ilog2();
            let blocks = Size::new((width >> shift) + 1, (height >> shift) + 1);
            let mut districts = Grid::filled(blocks, 0);
            for at in blocks.rect().positions() {
                districts[at] =
                    places::district(place, Pos::new(at.x << shift, at.y << shift)) as u8;
            }
            overview.colours = places::colours(place.setting).map(|colours| colours.map(opaque));
            (overview.districts, overview.shift) = (Some(districts), shift);
        }
        overview
    }

    #[inline]
    fn colours_at(&self, pos: Pos) -> &[[u8; 4]; Tile::ALL.len()] {
        let block = Pos::new(pos.x >> self.shift, pos.y >> self.shift);
        &self.colours[self.districts.as_ref().map_or(0, |all| all[block].into())]
    }

    /// The colour of one tile. A locked door has its key's.
    #[inline]
    pub fn colour(&self, pos: Pos) -> [u8; 4] {
        let tile = self.tiles[pos];
        if tile == Tile::LockedDoor
            && let Some(lock) = self.level.lock_at(pos)
        {
            return opaque(lock.key.colour());
        }
        self.colours_at(pos)[tile as usize]
    }

    /// The colour of a pixel that stands for several tiles from `pos` on.
    /// A maze is rock at every even tile, so it takes a block of four to see it.
    #[inline]
    pub fn blend(&self, pos: Pos) -> [u8; 4] {
        let (cells, width) = (self.tiles.cells(), self.tiles.size().width as usize);
        let at = self.tiles.index_of(pos).min(cells.len() - width - 2);
        let colours = self.colours_at(pos);
        let quarters = [0, 1, width, width + 1].map(|offset| {
            u32::from_ne_bytes(colours[cells[at + offset] as usize]) >> 2 & 0x3f3f_3f3f
        });
        quarters.iter().sum::<u32>().to_ne_bytes()
    }

    /// A picture of the whole map, at most `side` pixels each way.
    pub fn thumbnail(&self, side: u32) -> Picture {
        let Size { width, height } = self.tiles.size();
        let stride = (width.max(height) as u32).div_ceil(side);
        let [width, height] = [width, height].map(|tiles| (tiles as u32).div_ceil(stride));
        let pixels = Size::new(width as i32, height as i32)
            .rect()
            .positions()
            .flat_map(|pixel| match stride as i32 {
                1 => self.colour(pixel),
                stride => self.blend(Pos::new(pixel.x * stride, pixel.y * stride)),
            });
        Picture {
            width,
            height,
            rgba: pixels.collect(),
        }
    }
}

fn opaque([red, green, blue]: Rgb) -> [u8; 4] {
    [red, green, blue, u8::MAX]
}
