//! People's own maps: our JSON, or text as a person would type it.

mod error;
mod record;
mod rows;
mod spaces;

use std::path::{Path, PathBuf};

use error::Fault;
pub use error::MapError;

use crate::{
    dice::Seed,
    dungeon::{Grid, Level, Pos, Room, Size, Tile},
    file,
    generate::{Markers, Recipe},
};

/// Room for the JSON of the largest level with the most rooms.
const MAX_BYTES: u64 = 100_000_000;

/// A map from a file. Its border is solid, but it may still lack a start or a Flame.
#[derive(Debug)]
pub struct Map {
    path: PathBuf,
    content: Content,
}

#[derive(Debug)]
enum Content {
    Drawn(Sketch),
    /// JSON whose share code still builds exactly what the file shows.
    Generated(Level, Recipe),
}

/// What a file shows.
#[derive(Debug)]
struct Sketch {
    tiles: Grid<Tile>,
    start: Option<Pos>,
    flame: Option<Pos>,
    rooms: Vec<Room>,
    /// The columns of indentation and the blank lines that came before the first tile.
    trimmed: Pos,
}

/// The level in a map file, with any missing marker placed by `seed`.
pub fn open_level(path: &Path, seed: Seed) -> Result<Level, MapError> {
    Map::open(path)?.level(seed)
}

impl Map {
    /// Reads a map file. Where floor reaches its edge, a wall is added all round it.
    pub fn open(path: &Path) -> Result<Self, MapError> {
        let bytes = file::read(path, MAX_BYTES)?;
        Ok(Self {
            path: path.to_owned(),
            content: read(&bytes).map_err(|fault| fault.in_file(path))?,
        })
    }

    /// The level, with any missing marker placed by `seed`. Its Flame may be out of reach.
    pub fn level(&self, seed: Seed) -> Result<Level, MapError> {
        let sketch = match &self.content {
            Content::Generated(level, _) => return Ok(level.clone()),
            Content::Drawn(sketch) => sketch,
        };
        let markers = Markers::place(&sketch.tiles, sketch.start, sketch.flame, seed)
            .ok_or_else(|| Fault::NoRoom.in_file(&self.path))?;
        Ok(Level {
            shortest: markers.shortest,
            rooms: sketch.rooms.clone(),
            ..Level::unmeasured(sketch.tiles.clone(), markers.start, markers.flame)
        })
    }

    /// The recipe of a generated level that has not been edited since.
    pub fn recipe(&self) -> Option<&Recipe> {
        match &self.content {
            Content::Generated(_, recipe) => Some(recipe),
            Content::Drawn(_) => None,
        }
    }

    /// The width and height, border included.
    pub fn size(&self) -> Size {
        match &self.content {
            Content::Generated(level, _) => level.size(),
            Content::Drawn(sketch) => sketch.tiles.size(),
        }
    }

    /// Whether the seed has a marker to place.
    pub(crate) fn lacks_a_marker(&self) -> bool {
        matches!(&self.content, Content::Drawn(sketch) if sketch.start.and(sketch.flame).is_none())
    }
}

fn read(bytes: &[u8]) -> Result<Content, Fault> {
    let text = str::from_utf8(bytes).map_err(|_| Fault::NotText)?;
    let text = text.trim_start_matches('\u{feff}');
    let (sketch, recipe) = if text.trim_start().starts_with('{') {
        record::read(text)?
    } else {
        let lines = text.lines().flat_map(|line| line.trim_end().split('\r'));
        (rows::read(lines, "line")?, None)
    };
    let rebuilt = recipe
        .filter(|recipe| recipe.size() == sketch.tiles.size())
        .and_then(|recipe| Some((recipe.build().ok()?, recipe)));
    Ok(match rebuilt {
        Some((level, recipe)) if sketch.shows(&level) => Content::Generated(level, recipe),
        _ => Content::Drawn(sketch.walled()?),
    })
}

impl Sketch {
    fn shows(&self, level: &Level) -> bool {
        let mut tiles = self.tiles.cells().iter().zip(level.tiles.cells());
        (self.start, self.flame) == (Some(level.start), Some(level.flame))
            && self.rooms == level.rooms
            && tiles.all(|(drawn, built)| drawn.symbol() == built.symbol())
    }

    fn walled(self) -> Result<Self, Fault> {
        let whole = self.tiles.size().rect();
        let across = (0..whole.width).flat_map(|x| [0, whole.bottom()].map(|y| Pos::new(x, y)));
        let down = (0..whole.height).flat_map(|y| [0, whole.right()].map(|x| Pos::new(x, y)));
        if !across.chain(down).any(|pos| self.tiles.is_walkable(pos)) {
            return Ok(self);
        }
        let size = whole.grown(1).size();
        if size.width.max(size.height) > Size::MAX_SIDE {
            return Err(Fault::TooLarge);
        }
        let mut tiles = Grid::filled(size, Tile::Rock);
        for (y, row) in (1..).zip(self.tiles.rows()) {
            tiles.row_mut(y)[1..=row.len()].copy_from_slice(row);
        }
        let mut rooms = self.rooms;
        for Room { bounds, .. } in &mut rooms {
            *bounds = bounds.moved(Pos::new(1, 1));
        }
        Ok(Self {
            tiles,
            start: self.start.map(|pos| pos.offset(1, 1)),
            flame: self.flame.map(|pos| pos.offset(1, 1)),
            rooms,
            ..self
        })
    }
}
