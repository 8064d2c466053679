//! The places off the beaten track where embers and finds lie.

use crate::{
    dice::Dice,
    dungeon::{Distances, Level, Pos},
    rules::modes::layout::{draw, open_floor},
};

/// The least distance between two things, and between a thing and the start.
const SPACING: i32 = 6;

/// Spots for things, handed out best first.
pub(super) struct Nooks {
    /// Dead ends and the far corners of side rooms; other far corners; any floor.
    grades: [Vec<Pos>; 3],
    used: Vec<Pos>,
}

impl Nooks {
    /// `way` is the shortest way to the Flame, and `taken` has things on it already.
    pub fn find(
        level: &Level,
        from_start: &Distances,
        way: &[Pos],
        taken: impl Iterator<Item = Pos>,
    ) -> Self {
        let side_rooms: Vec<_> = (level.rooms.iter().map(|room| room.bounds))
            .filter(|room| !way.iter().any(|&pos| room.contains(pos)))
            .collect();
        let mut grades = <[Vec<Pos>; 3]>::default();
        for pos in open_floor(level) {
            let is_far_corner =
                (pos.neighbours().iter()).all(|&next| from_start.to(next) < from_start.to(pos));
            let is_hidden =
                || level.tiles.is_dead_end(pos) || side_rooms.iter().any(|room| room.contains(pos));
            let grade = if is_far_corner {
                usize::from(!is_hidden())
            } else {
                2
            };
            grades[grade].push(pos);
        }
        Self {
            grades,
            used: taken.chain([level.start]).collect(),
        }
    }

    pub fn next(&mut self, dice: &mut Dice) -> Option<Pos> {
        let is_apart = |pos: &Pos| self.used.iter().all(|used| used.manhattan(*pos) >= SPACING);
        let mut grades = self.grades.iter_mut();
        let spot =
            grades.find_map(|spots| std::iter::from_fn(|| draw(spots, dice)).find(is_apart))?;
        self.used.push(spot);
        Some(spot)
    }
}
