//! The map that generators carve, which can log their steps.

use super::{Mark, recorder::Recorder};
use crate::dungeon::{BitGrid, Grid, Level, Pos, Rect, Room, Size, Tile};

/// Solid rock to carve a dungeon out of.
pub struct Canvas {
    tiles: Grid<Tile>,
    /// The rooms placed so far.
    pub rooms: Vec<Room>,
    /// How many rooms the knobs asked for, where a generator can fall short.
    pub rooms_asked: Option<u32>,
    /// The pieces that the map was cut into.
    pub pieces: Vec<Rect>,
    /// The start and the Flame that the plan was made for. They are used if they keep the promise.
    pub markers: Option<[Pos; 2]>,
    recorder: Option<Box<Recorder>>,
}

/// Turns eight bits into eight tiles: one kind of floor for a set bit, rock for a clear one.
struct Brush([[Tile; 8]; 256]);

impl Brush {
    const CAVE: &Self = &Self::new(Tile::Cave);
    const ROOM: &Self = &Self::new(Tile::Room);

    const fn new(floor: Tile) -> Self {
        let mut strokes = [[Tile::Rock; 8]; 256];
        let mut at = 0;
        while at < 256 * 8 {
            let (byte, bit) = (at / 8, at % 8);
            if byte >> bit & 1 == 1 {
                strokes[byte][bit] = floor;
            }
            at += 1;
        }
        Self(strokes)
    }
}

impl Canvas {
    pub(crate) fn new(size: Size) -> Self {
        Self {
            tiles: Grid::filled(size, Tile::Rock),
            rooms: Vec::new(),
            rooms_asked: None,
            pieces: Vec::new(),
            markers: None,
            recorder: None,
        }
    }

    /// A canvas that logs what is done to it.
    pub(crate) fn recording(size: Size) -> Self {
        Self {
            recorder: Some(Box::default()),
            ..Self::new(size)
        }
    }

    /// Whether anyone is watching. A generator that works in a faster form than tiles shows its
    /// progress on the canvas only then.
    #[inline]
    pub fn is_recording(&self) -> bool {
        self.recorder.is_some()
    }

    pub(super) fn take_recorder(&mut self) -> Option<Recorder> {
        self.recorder.take().map(|recorder| *recorder)
    }

    /// The map as it stands.
    #[inline]
    pub fn tiles(&self) -> &Grid<Tile> {
        &self.tiles
    }

    /// What was carved, with no start or Flame yet.
    pub(super) fn into_level(self) -> Level {
        Level {
            rooms: self.rooms,
            rooms_asked: self.rooms_asked,
            pieces: self.pieces,
            ..Level::unmeasured(self.tiles, Pos::default(), Pos::default())
        }
    }

    /// Everything but the border.
    pub fn inside(&self) -> Rect {
        self.tiles.size().rect().grown(-1)
    }

    /// Changes one tile.
    #[inline]
    pub fn set(&mut self, pos: Pos, tile: Tile) {
        if let Some(recorder) = &mut self.recorder {
            recorder.fill(&self.tiles, Rect::spanning(pos, pos), tile);
        }
        self.tiles[pos] = tile;
    }

    /// Changes every tile of `area`, as one step.
    #[inline]
    pub fn fill(&mut self, area: Rect, tile: Tile) {
        if let Some(recorder) = &mut self.recorder {
            recorder.fill(&self.tiles, area, tile);
        }
        self.tiles.fill(area, tile);
    }

    /// Makes corridor of the rock in `area`, and leaves its floor as it is.
    pub fn tunnel(&mut self, area: Rect) {
        for pos in area.positions() {
            if !self.tiles[pos].is_walkable() {
                self.set(pos, Tile::Corridor);
            }
        }
    }

    /// Lets `write` change `len` tiles, from `start` rightward, as one step.
    #[inline]
    pub fn write_row(&mut self, start: Pos, len: i32, write: impl FnOnce(&mut [Tile])) {
        let first = self.tiles.index_of(start);
        let row = &mut self.tiles.cells_mut()[first..][..len as usize];
        match &mut self.recorder {
            None => write(row),
            Some(recorder) => {
                let before = row.to_vec();
                write(row);
                recorder.row(start, &before, row);
            }
        }
    }

    /// Covers the block whose top left is `corner` with the floor and rock of `floor`.
    pub(crate) fn paint(&mut self, corner: Pos, floor: &BitGrid, kind: Tile) {
        let brush = match kind {
            Tile::Cave => Brush::CAVE,
            Tile::Room => Brush::ROOM,
            other => &Brush::new(other),
        };
        for (y, words) in (corner.y..).zip(floor.rows()) {
            self.write_row(Pos::new(corner.x, y), floor.size().width, |row| {
                let stroke = |eighth: usize| {
                    brush.0[usize::from((words[eighth / 8] >> (eighth % 8 * 8)) as u8)]
                };
                let (eights, rest) = row.as_chunks_mut();
                for (eighth, tiles) in eights.iter_mut().enumerate() {
                    *tiles = stroke(eighth);
                }
                rest.copy_from_slice(&stroke(eights.len())[..rest.len()]);
            });
        }
    }

    /// Starts a phase of the construction, with its caption. It clears the marks.
    #[inline]
    pub fn phase(&mut self, caption: &'static str) {
        if let Some(recorder) = &mut self.recorder {
            recorder.phase(caption);
        }
    }

    /// Starts a phase in which the pieces stay outlined.
    pub fn phase_among_pieces(&mut self, caption: &'static str) {
        if let Some(recorder) = &mut self.recorder {
            recorder.phase(caption);
            recorder.backdrop(&self.pieces);
        }
    }

    /// Shows something over the tiles in the playback.
    #[inline]
    pub fn mark(&mut self, mark: Mark) {
        if let Some(recorder) = &mut self.recorder {
            recorder.mark(mark);
        }
    }
}
