//! A dungeon from afar, at a pixel a tile or less.

use super::{Picture, Theme, overview_colour};
use crate::dungeon::{Grid, Pos, Size, Tile};

/// The colours of a map's tiles.
pub struct Overview<'a> {
    tiles: &'a Grid<Tile>,
    colours: [[u8; 4]; Tile::ALL.len()],
    quarters: [u32; Tile::ALL.len()],
}

impl<'a> Overview<'a> {
    /// The colours of `tiles` in a theme.
    pub fn new(tiles: &'a Grid<Tile>, theme: Theme) -> Self {
        let colours = Tile::ALL.map(|tile| {
            let [red, green, blue] = overview_colour(tile, theme);
            [red, green, blue, u8::MAX]
        });
        let quarters = colours.map(|colour| u32::from_ne_bytes(colour.map(|part| part / 4)));
        Self {
            tiles,
            colours,
            quarters,
        }
    }

    /// The colour of one tile.
    #[inline]
    pub fn colour(&self, pos: Pos) -> [u8; 4] {
        self.colours[self.tiles[pos] as usize]
    }

    /// The colour of a pixel that stands for several tiles from `pos` on.
    /// A maze is rock at every even tile, so it takes a block of four to see it.
    #[inline]
    pub fn blend(&self, pos: Pos) -> [u8; 4] {
        let (cells, width) = (self.tiles.cells(), self.tiles.size().width as usize);
        let at = self.tiles.index_of(pos).min(cells.len() - width - 2);
        let block =
            [0, 1, width, width + 1].map(|offset| self.quarters[cells[at + offset] as usize]);
        block.iter().sum::<u32>().to_ne_bytes()
    }
}

/// A picture of the whole map, at most `side` pixels each way.
pub fn thumbnail(tiles: &Grid<Tile>, theme: Theme, side: u32) -> Picture {
    let Size { width, height } = tiles.size();
    let stride = (width.max(height) as u32).div_ceil(side);
    let [width, height] = [width, height].map(|tiles| (tiles as u32).div_ceil(stride));
    let overview = Overview::new(tiles, theme);
    let pixels = Size::new(width as i32, height as i32)
        .rect()
        .positions()
        .flat_map(|pixel| match stride as i32 {
            1 => overview.colour(pixel),
            stride => overview.blend(Pos::new(pixel.x * stride, pixel.y * stride)),
        });
    Picture {
        width,
        height,
        rgba: pixels.collect(),
    }
}
