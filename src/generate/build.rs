//! The one step that keeps the promise: carve, place, check, and reroll if need be.

use super::{Recipe, RecipeError, canvas::Canvas};
use crate::{
    dice::Dice,
    dungeon::{Distances, Level, Pos},
};

const MAX_REROLLS: u32 = 16;

impl Recipe {
    /// Builds the dungeon. Its border is solid, its floor is one region, and the Flame is at
    /// least half as far from the start as the farthest tile.
    pub fn build(&self) -> Result<Level, RecipeError> {
        let mut carving = Dice::new(self.seed, "carve");
        let mut placing = Dice::new(self.seed, "place");
        (0..=MAX_REROLLS)
            .find_map(|rerolls| {
                let mut canvas = Canvas::new(self.size());
                (self.generator().carve)(&mut canvas, self.settings(), &mut carving);
                finish(canvas, rerolls, &mut placing)
            })
            .ok_or_else(|| RecipeError::NoDungeon {
                advice: (self.generator().advice)(self.settings()),
            })
    }
}

fn finish(mut canvas: Canvas, rerolls: u32, dice: &mut Dice) -> Option<Level> {
    let tiles = canvas.tiles();
    let mut floor: Vec<Pos> = tiles
        .size()
        .rect()
        .positions()
        .filter(|&pos| tiles[pos].is_walkable())
        .collect();
    let start = dice.pick(&floor)?;
    let distances = Distances::measure(tiles, start);
    if distances.reached() != floor.len() || floor.len() < 2 {
        return None;
    }
    floor.retain(|&pos| distances.to(pos) >= Some((distances.farthest() * 3).div_ceil(4)));
    let flame = dice.pick(&floor)?;
    Some(Level {
        start,
        flame,
        shortest: distances.to(flame),
        rooms: std::mem::take(&mut canvas.rooms),
        rooms_asked: canvas.rooms_asked,
        pieces: std::mem::take(&mut canvas.pieces),
        rerolls,
        tiles: canvas.into_tiles(),
    })
}
