//! How far off a darkway seems, which is how the believable brain chooses between them.

use std::ops::ControlFlow;

use super::forks::is_hall;
use crate::{
    dice::Dice,
    dungeon::{Pos, Rect, Tile},
    explore::{Knowledge, Manner, Pathfinder},
};

/// Costs are in hundredths of a step.
const STEP: u32 = 100;
/// A distance can seem up to this many percent longer than it is.
const MISJUDGEMENT: usize = 50;
/// Darkways in a stretch of darkness that is as inviting as any wider one.
const BROAD: u32 = 5;
/// What each darkway short of that adds, which draws the explorer to the middle of a stretch.
const NARROWNESS: u32 = 80;
/// The most unseen tiles in a pocket that cannot lead anywhere.
const POCKET: usize = 8;
/// A scrap of darkness, such as a room's unseen corner, seems about twice as far as it is. Each step to
/// it beyond the first `GLANCE` seems like `RELUCTANCE` steps more.
const GLANCE: u32 = 16;
const RELUCTANCE: u32 = 8;
/// How much ground it keeps in mind, in tiles, beyond twice what lies within the nearest darkway.
/// Without this, a huge cave with only scraps left would be searched whole for each of them.
const RECALL: usize = 4096;
/// What each tile between a darkway and a hunch adds.
const ASTRAY: u32 = 150;

/// Where it would rather go.
#[derive(Clone, Copy)]
pub(super) struct Leaning {
    /// Within sight, darkways in line with this seem nearer than those that it would have to turn for.
    pub bearing: Option<Pos>,
    /// Darkways seem nearer the nearer they are to this.
    pub hunch: Option<Pos>,
}

/// The darkway that seems nearest, leaving `finder` spread over the way to it.
pub(super) fn most_appealing(
    knowledge: &Knowledge,
    finder: &mut Pathfinder,
    Leaning { bearing, hunch }: Leaning,
    manner: Manner,
    dice: &mut Dice,
) -> Option<Pos> {
    let here = knowledge.here();
    let (mut best, mut least) = (None, u32::MAX);
    let (mut recalled, mut recall) = (0, usize::MAX);
    let is_open = |pos| knowledge.is_walkable(pos);
    finder.spread(here, is_open, |pos, steps| {
        recalled += 1;
        if steps * STEP >= least || recalled > recall {
            return ControlFlow::Break(());
        }
        if knowledge.is_darkway(pos) {
            recall = recall.min(2 * recalled + RECALL);
            let distance = steps * (STEP + dice.below(MISJUDGEMENT + 1) as u32);
            let turn = bearing.map_or(0, |bearing| turn_cost(knowledge, bearing, pos, steps));
            let unwilling = turn + hunch.map_or(0, |hunch| pos.manhattan(hunch) as u32 * ASTRAY);
            if distance + unwilling < least {
                let cost = with_promise(knowledge, pos, distance, manner) + unwilling;
                if cost < least {
                    (best, least) = (Some(pos), cost);
                }
            }
        }
        ControlFlow::Continue(())
    });
    best
}

/// From nothing for going straight on, to the sight's radius in steps for turning right round.
fn turn_cost(knowledge: &Knowledge, bearing: Pos, to: Pos, steps: u32) -> u32 {
    let radius = knowledge.sight().unwrap_or_default().radius() as u32;
    let full = radius * STEP;
    if steps > 3 * radius {
        return full / 2;
    }
    let here = knowledge.here();
    let dot = i64::from(bearing.x * (to.x - here.x) + bearing.y * (to.y - here.y));
    let squares =
        i64::from(bearing.distance_squared(Pos::default())) * i64::from(here.distance_squared(to));
    let cosine_percent = dot * 1000 / (squares * 100).isqrt().max(1);
    full * (100 - cosine_percent.clamp(-100, 100)) as u32 / 200
}

/// Makes a darkway seem farther the less it promises.
fn with_promise(knowledge: &Knowledge, darkway: Pos, distance: u32, manner: Manner) -> u32 {
    let is_opening = match knowledge.tile(darkway) {
        Some(Tile::Corridor | Tile::Door) => true,
        Some(Tile::Cave) => false,
        _ => is_hall(knowledge, darkway),
    };
    if is_opening {
        return distance;
    }
    let around = Rect::around(darkway, 2).positions();
    let breadth = around.filter(|&pos| knowledge.is_darkway(pos)).count() as u32;
    let narrowness = BROAD.saturating_sub(breadth) * NARROWNESS;
    if breadth < 3 || is_pocket(knowledge, darkway) {
        let journey = distance.saturating_sub(GLANCE * STEP);
        let halves = match manner {
            Manner::Bold => 5,
            Manner::Thorough => 3,
        };
        (distance.saturating_mul(halves) / 2 + narrowness)
            .saturating_add(journey.saturating_mul(RELUCTANCE))
    } else {
        distance + narrowness
    }
}

/// Whether the darkness beside a darkway is a few tiles with known ones all round.
fn is_pocket(knowledge: &Knowledge, darkway: Pos) -> bool {
    let mut pocket = [darkway; POCKET + 1];
    let (mut next_up, mut found) = (0, 1);
    while next_up < found {
        for pos in pocket[next_up].neighbours() {
            if knowledge.tile(pos).is_none() && !pocket[..found].contains(&pos) {
                if found == pocket.len() {
                    return false;
                }
                pocket[found] = pos;
                found += 1;
            }
        }
        next_up += 1;
    }
    true
}
