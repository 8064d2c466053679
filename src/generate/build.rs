//! The one step that keeps the promise: carve, place, check, and reroll if need be.

use super::{
    Playback, Recipe, RecipeError,
    canvas::Canvas,
    place::{FarSpot, any_spot},
    recorder::Recorder,
};
use crate::{
    dice::Dice,
    dungeon::{Grid, Level, Pos, Size, Tile},
};

/// Less floor than this is no dungeon.
const LEAST_FLOOR: usize = 20;

/// How many dungeons may be carved in search of a good one. Luck matters less the bigger the
/// map, so small maps get many tries and hopeless big ones fail fast.
fn tries(size: Size) -> u32 {
    ((1 << 22) / size.area()).clamp(2, 256) as u32
}

impl Recipe {
    /// Builds the dungeon. Its border is solid, its floor is one region, and the Flame is at
    /// least half as far from the start as the farthest tile.
    pub fn build(&self) -> Result<Level, RecipeError> {
        Ok(self.build_on(Canvas::new)?.0)
    }

    /// Builds the dungeon as [`build`](Self::build) does, and returns its construction to watch.
    pub fn record(&self) -> Result<Playback, RecipeError> {
        let (level, recorder) = self.build_on(Canvas::recording)?;
        Ok(Playback::new(
            level.size(),
            recorder.unwrap_or_default().finish(),
        ))
    }

    /// Runs the generator once and stops there: no start, no Flame, no check and no reroll.
    pub fn carve(&self) -> Grid<Tile> {
        let mut canvas = Canvas::new(self.size());
        (self.generator().carve)(&mut canvas, self.settings(), &mut self.carving_dice());
        canvas.into_tiles()
    }

    fn carving_dice(&self) -> Dice {
        Dice::new(self.seed, "carve")
    }

    fn build_on(
        &self,
        blank: fn(Size) -> Canvas,
    ) -> Result<(Level, Option<Recorder>), RecipeError> {
        let (mut carving, mut placing) = (self.carving_dice(), Dice::new(self.seed, "place"));
        for rerolls in 0..tries(self.size()) {
            let mut canvas = blank(self.size());
            (self.generator().carve)(&mut canvas, self.settings(), &mut carving);
            if let Some((start, flame)) = place_and_check(canvas.tiles(), &mut placing) {
                let recorder = canvas.take_recorder();
                let level = Level {
                    shortest: Some(flame.steps),
                    rooms: std::mem::take(&mut canvas.rooms),
                    rooms_asked: canvas.rooms_asked,
                    pieces: std::mem::take(&mut canvas.pieces),
                    rerolls,
                    ..Level::unmeasured(canvas.into_tiles(), start, flame.pos)
                };
                return Ok((level, recorder));
            }
        }
        Err(RecipeError::NoDungeon {
            advice: (self.generator().advice)(self.settings()),
        })
    }
}

/// The start and the Flame, if the map keeps the promise. The flood that finds the Flame never
/// enters the border, so reaching all the floor also shows that the border is solid.
fn place_and_check(tiles: &Grid<Tile>, dice: &mut Dice) -> Option<(Pos, FarSpot)> {
    let floor = count_floor(tiles);
    if floor < LEAST_FLOOR {
        return None;
    }
    let start = any_spot(tiles, dice)?;
    let flame = FarSpot::seek(tiles, start, dice)?;
    (flame.reached == floor && 2 * flame.steps >= flame.farthest).then_some((start, flame))
}

fn count_floor(tiles: &Grid<Tile>) -> usize {
    // Counting in bytes lets the compiler take many tiles at once.
    let in_block = |block: &[Tile]| {
        block
            .iter()
            .map(|tile| u8::from(tile.is_walkable()))
            .sum::<u8>()
    };
    tiles
        .cells()
        .chunks(224)
        .map(|block| usize::from(in_block(block)))
        .sum()
}
