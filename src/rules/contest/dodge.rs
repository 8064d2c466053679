//! Finds a way past creatures by looking ahead in time: where each will be, step by step.

use super::{Creature, Species, Temper};
use crate::{
    dungeon::{Dir, Grid, Pos, Rect},
    explore::Knowledge,
    rules::{Rulebook, Ticks},
};

/// How many steps ahead it looks.
const HORIZON: usize = 30;
/// How far it would stray.
const LEEWAY: i32 = 12;
/// The time that it leaves between itself and a sentry, before and after.
const MARGIN: Ticks = Ticks(4);

/// A creature as it was last seen.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sighting {
    pub which: usize,
    pub species: Species,
    pub time: Ticks,
    pub at: Pos,
    pub is_asleep: bool,
    /// The way that a sentry faces, the time that its present stride ends, and how long each takes.
    march: Option<(Dir, Ticks, Ticks)>,
}

impl Sighting {
    pub fn of(which: usize, creature: &Creature, now: Ticks, rules: &Rulebook) -> Self {
        let body = &creature.body;
        let march = (body.facing(), now + body.stride_left(), rules.march);
        let march = (creature.species() == Species::Sentry).then_some(march);
        Self {
            which,
            species: creature.species(),
            time: now,
            at: body.pos(),
            is_asleep: creature.temper() == Temper::Asleep,
            march,
        }
    }

    /// Whether it may touch `pos` between two times. The end of a sentry's beat cannot be seen,
    /// so it is taken to march straight on, and one that stands still to start at any moment.
    fn threatens(self, pos: Pos, from: Ticks, to: Ticks) -> bool {
        let Some((dir, arrives, march)) = self.march else {
            return self.species != Species::Moth && pos.manhattan(self.at) <= 1;
        };
        let (dx, dy) = dir.delta();
        let ahead = (pos.x - self.at.x) * dx + (pos.y - self.at.y) * dy;
        let march = march.0 as i64;
        let passes = arrives.0 as i64 + i64::from(ahead) * march;
        let delay = if arrives == self.time { 2 * march } else { 0 };
        pos == self.at.offset(ahead * dx, ahead * dy)
            && ahead >= -i32::from(delay == 0)
            && passes - march / 2 <= to.0 as i64
            && passes + march / 2 + delay >= from.0 as i64
    }
}

pub(super) struct Dodge<'a> {
    pub sightings: &'a [Sighting],
    pub knowledge: &'a Knowledge,
    pub now: Ticks,
}

impl Dodge<'_> {
    /// Whether it is safe to be on `pos` for the step that comes after `steps` others.
    pub fn is_safe(&self, pos: Pos, steps: usize) -> bool {
        let from = self.now + Ticks::steps(steps as u64);
        let (from, to) = (from - MARGIN, from + Ticks::STEP + MARGIN);
        !self.sightings.iter().any(|it| it.threatens(pos, from, to))
    }

    /// The tile to step to or stay on, for the quickest safe way to `aim`. If there is none yet
    /// and a sentry is on the move, it is for the way that stays safe longest, since the sentry may turn.
    pub fn first_move(&self, aim: Pos) -> Option<Pos> {
        let here = self.knowledge.here();
        let area = Rect::around(here, LEEWAY);
        let mut reached_in = Grid::filled(area.size(), usize::MAX);
        // Each place that it could be in by now, with the first move that leads there.
        let (mut places, mut next) = (vec![(here, here)], Vec::new());
        for steps in 0..HORIZON {
            for &(pos, first) in &places {
                for to in std::iter::once(pos).chain(pos.neighbours()) {
                    let is_open = area.contains(to) && self.knowledge.is_walkable(to);
                    if is_open
                        && std::mem::replace(&mut reached_in[to.offset(-area.x, -area.y)], steps)
                            != steps
                        && self.is_safe(to, steps)
                    {
                        let first = if steps == 0 { to } else { first };
                        if to == aim {
                            return Some(first);
                        }
                        next.push((to, first));
                    }
                }
            }
            if next.is_empty() {
                break;
            }
            places.clear();
            std::mem::swap(&mut places, &mut next);
        }
        let may_clear = self.sightings.iter().any(|it| it.march.is_some());
        let nearest = places.into_iter().min_by_key(|(pos, _)| pos.manhattan(aim));
        nearest.map(|(_, first)| first).filter(|_| may_clear)
    }
}
