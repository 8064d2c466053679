//! The map that generators carve, which can log their steps.

use super::{Mark, Step};
use crate::dungeon::{Grid, Pos, Rect, Room, Size, Tile};

/// Solid rock to carve a dungeon out of.
pub(crate) struct Canvas {
    tiles: Grid<Tile>,
    pub rooms: Vec<Room>,
    pub rooms_asked: Option<u32>,
    pub pieces: Vec<Rect>,
    log: Option<Vec<Step>>,
}

impl Canvas {
    pub fn new(size: Size) -> Self {
        let tiles = Grid::filled(size, Tile::Rock);
        Self {
            tiles,
            rooms: Vec::new(),
            rooms_asked: None,
            pieces: Vec::new(),
            log: None,
        }
    }

    #[inline]
    pub fn tiles(&self) -> &Grid<Tile> {
        &self.tiles
    }

    pub fn into_tiles(self) -> Grid<Tile> {
        self.tiles
    }

    #[inline]
    pub fn set(&mut self, pos: Pos, tile: Tile) {
        self.tiles[pos] = tile;
        self.note(Step::Fill(Rect::spanning(pos, pos), tile));
    }

    #[inline]
    pub fn fill(&mut self, area: Rect, tile: Tile) {
        self.tiles.fill(area, tile);
        self.note(Step::Fill(area, tile));
    }

    /// Starts a phase of the construction, with its caption.
    #[inline]
    pub fn phase(&mut self, caption: &'static str) {
        self.note(Step::Phase(caption));
    }

    #[inline]
    pub fn mark(&mut self, mark: Mark) {
        self.note(Step::Mark(mark));
    }

    #[inline]
    fn note(&mut self, step: Step) {
        if let Some(log) = &mut self.log {
            log.push(step);
        }
    }
}
