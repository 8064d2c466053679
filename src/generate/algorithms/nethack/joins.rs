//! Which rooms are joined.

use super::digger::{Digger, Effort};
use crate::{dice::Dice, dungeon::Rect};

/// One NetHack level within the map.
pub struct Sector {
    area: Rect,
    /// From left to right.
    floors: Vec<Rect>,
    /// Rooms with equal labels are connected. Others may be too: a join relabels only its own
    /// two rooms, and the needless corridors that follow are much of NetHack's look.
    labels: Vec<usize>,
}

impl Sector {
    pub fn new(area: Rect, mut floors: Vec<Rect>) -> Self {
        floors.sort_by_key(|floor| floor.x);
        Self {
            area,
            labels: (0..floors.len()).collect(),
            floors,
        }
    }

    pub fn join_in_order(&mut self, digger: &mut Digger, dice: &mut Dice) {
        for next in 1..self.floors.len() {
            self.join_if_apart(digger, next - 1, next, dice);
            if dice.chance(1, 50) {
                break;
            }
        }
    }

    /// Leaves every room of the sector connected.
    pub fn join_the_rest(&mut self, digger: &mut Digger, dice: &mut Dice) {
        let count = self.floors.len();
        for next_but_one in 2..count {
            self.join_if_apart(digger, next_but_one - 2, next_but_one, dice);
        }
        for first in 0..count {
            if self.labels.iter().all(|&label| label == self.labels[0]) {
                return;
            }
            for second in 0..count {
                self.join_if_apart(digger, first, second, dice);
            }
        }
        for next in 1..count {
            if self.labels[next - 1] != self.labels[next] {
                digger.tunnel(self.floors[next - 1], self.floors[next], self.area, dice);
            }
        }
    }

    /// Makes `share` percent of NetHack's tries at an extra corridor.
    pub fn join_extras(&self, digger: &mut Digger, share: i32, patience: i32, dice: &mut Dice) {
        let count = self.floors.len();
        if count < 3 {
            return;
        }
        for _ in 0..dice.between(4, count as i32 + 3) * share / 100 {
            let (first, second) = (dice.below(count), dice.below(count - 2));
            let second = if second >= first { second + 2 } else { second };
            let effort = Effort::Extra { patience };
            digger.join(
                self.floors[first],
                self.floors[second],
                self.area,
                effort,
                dice,
            );
        }
    }

    /// Joins the two nearest rooms of this sector and the next one to the right or below.
    pub fn join_to(&self, next: &Self, digger: &mut Digger, dice: &mut Dice) {
        let both = Rect::spanning(self.area.corner(), next.area.far_corner());
        let nearest = (self.floors.iter())
            .flat_map(|&ours| next.floors.iter().map(move |&theirs| (ours, theirs)))
            .min_by_key(|(ours, theirs)| ours.centre().distance_squared(theirs.centre()));
        if let Some((ours, theirs)) = nearest
            && !digger.join(ours, theirs, both, Effort::Needed, dice)
        {
            digger.tunnel(ours, theirs, both, dice);
        }
    }

    fn join_if_apart(&mut self, digger: &mut Digger, first: usize, second: usize, dice: &mut Dice) {
        let (from, to) = (self.floors[first], self.floors[second]);
        if self.labels[first] != self.labels[second]
            && digger.join(from, to, self.area, Effort::Needed, dice)
        {
            let label = self.labels[first].min(self.labels[second]);
            (self.labels[first], self.labels[second]) = (label, label);
        }
    }
}
