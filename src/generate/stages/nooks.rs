//! The places off the beaten track, where a game can leave things to find.

use crate::{
    dice::Dice,
    dungeon::{Level, Pos},
};

/// The least distance between two things, and between a thing and the start or a key.
const SPACING: i32 = 6;

/// Spots for things, handed out best first. None lies behind a secret door.
#[derive(Clone, Debug)]
pub struct Nooks {
    /// Dead ends and the far corners of side rooms; other far corners; any floor.
    grades: [Vec<Pos>; 3],
    used: Vec<Pos>,
}

impl Nooks {
    /// Grades a level's floor.
    pub fn find(level: &Level) -> Self {
        let (from_start, layout) = (level.distances(), level.layout());
        let mut is_on_way = vec![false; layout.areas.len()];
        let way = from_start.way_to(level.flame).unwrap_or_default();
        for area in way.into_iter().filter_map(|pos| layout.id_at(pos)) {
            is_on_way[area.index()] = true;
        }
        let mut grades = <[Vec<Pos>; 3]>::default();
        let floor = level
            .size()
            .rect()
            .positions()
            .filter(|&pos| level.is_free(pos));
        for pos in floor.filter(|&pos| from_start.to(pos).is_some()) {
            let is_far_corner =
                (pos.neighbours().iter()).all(|&next| from_start.to(next) < from_start.to(pos));
            let is_hidden = || {
                level.tiles.is_dead_end(pos)
                    || layout
                        .id_at(pos)
                        .is_some_and(|area| !is_on_way[area.index()])
            };
            grades[if is_far_corner {
                usize::from(!is_hidden())
            } else {
                2
            }]
            .push(pos);
        }
        Self {
            grades,
            used: level
                .locks
                .iter()
                .map(|lock| lock.key_at)
                .chain([level.start])
                .collect(),
        }
    }

    /// The best spot left that is not close to an earlier one.
    pub fn draw(&mut self, dice: &mut Dice) -> Option<Pos> {
        let is_apart = |pos: &Pos| self.used.iter().all(|used| used.manhattan(*pos) >= SPACING);
        let spot = self
            .grades
            .iter_mut()
            .find_map(|spots| std::iter::from_fn(|| dice.draw(spots)).find(is_apart))?;
        self.used.push(spot);
        Some(spot)
    }
}
