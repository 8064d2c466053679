//! Placing the rooms of one sector.

use super::{
    free::FreeSpace,
    knobs::{DEPTH, MARGIN_X, MARGIN_Y, ROOM_AREA, ROOM_HEIGHT, ROOM_WIDTH, ROOMS, TRIES, VAULT},
};
use crate::{
    dice::Dice,
    dungeon::{Rect, Size},
    generate::{KnobValues, Mark, algorithms::walled_room::carve_room, canvas::Canvas},
};

/// The knobs that bear on rooms. A span is one less than a floor's width or height.
pub struct Rules {
    most_span: Size,
    most_area: i32,
    margin: Size,
    most_rooms: usize,
    tries: i32,
    has_vault: bool,
    depth: i32,
}

impl Rules {
    pub fn new(knobs: &KnobValues) -> Self {
        Self {
            most_span: Size::new(knobs.get(&ROOM_WIDTH) - 1, knobs.get(&ROOM_HEIGHT) - 1),
            most_area: knobs.get(&ROOM_AREA),
            margin: Size::new(knobs.get(&MARGIN_X), knobs.get(&MARGIN_Y)),
            most_rooms: knobs.get(&ROOMS) as usize,
            tries: knobs.get(&TRIES),
            has_vault: knobs.is_on(&VAULT),
            depth: knobs.get(&DEPTH),
        }
    }

    fn roll_span(&self, free: Rect, dice: &mut Dice) -> Size {
        let widest = self.most_span.width;
        let is_roomy = free.width - 1 > 2 * widest + 2;
        let width = dice.between(
            2,
            if is_roomy {
                widest
            } else {
                (widest * 9 / 13).max(2)
            },
        );
        let mut height = dice.between(2, self.most_span.height);
        if width * height > self.most_area {
            height = (self.most_area / width).max(1);
        }
        Size::new(width, height)
    }

    fn roll_lit(&self, dice: &mut Dice) -> bool {
        dice.chance(76 * (self.depth + 1).min(10), 77 * (self.depth + 1))
    }
}

#[derive(Clone, Copy)]
enum Wanted {
    Room,
    Vault,
}

/// Carves at least one room in the sector, and returns their floors.
pub fn place(canvas: &mut Canvas, sector: Rect, rules: &Rules, dice: &mut Dice) -> Vec<Rect> {
    let mut placer = Placer {
        sector,
        rules,
        free: FreeSpace::new(canvas, sector, rules.margin),
        floors: Vec::new(),
    };
    let mut owes_vault = rules.has_vault;
    while !placer.free.is_empty() && placer.floors.len() < rules.most_rooms {
        if owes_vault && placer.floors.len() >= 6 && dice.chance(1, 2) {
            owes_vault = false;
            if let Some(floor) = placer.attempt(canvas, Wanted::Vault, dice) {
                canvas.mark(Mark::Outline(floor));
            }
        } else if let Some(floor) = placer.attempt(canvas, Wanted::Room, dice) {
            carve_room(canvas, floor, rules.roll_lit(dice));
            placer.floors.push(floor);
        } else if !placer.floors.is_empty() {
            break;
        }
    }
    placer.free.close(canvas);
    placer.floors
}

struct Placer<'a> {
    sector: Rect,
    rules: &'a Rules,
    free: FreeSpace,
    floors: Vec<Rect>,
}

impl Placer<'_> {
    /// Finds a floor and cuts it out of the free space.
    fn attempt(&mut self, canvas: &mut Canvas, wanted: Wanted, dice: &mut Dice) -> Option<Rect> {
        let Size { width, height } = self.rules.margin;
        let (free, floor) = (0..self.rules.tries).find_map(|_| {
            let free = self.free.pick(dice)?;
            let (span, margin) = match wanted {
                Wanted::Room => (self.rules.roll_span(free, dice), self.rules.margin),
                Wanted::Vault => (Size::new(1, 1), Size::new(width + 1, height + 1)),
            };
            let floor = self.position(free, span, margin, dice)?;
            Some((free, self.clear(floor, margin, dice)?))
        })?;
        self.free.cut(canvas, free, floor.grown(1));
        Some(floor)
    }

    /// A floor somewhere in the free rectangle, if there is room for it.
    fn position(&self, free: Rect, mut span: Size, margin: Size, dice: &mut Dice) -> Option<Rect> {
        let sector = self.sector;
        let (at_left, at_right) = (free.x == sector.x, free.right() == sector.right());
        let (at_top, at_bottom) = (free.y == sector.y, free.bottom() == sector.bottom());
        let padding = |margin: i32, at_edge| if at_edge { margin + 1 } else { 2 * margin };
        let spare_x = free.width - 1 - span.width - padding(margin.width, at_left || at_right);
        let spare_y = free.height - 1 - span.height - padding(margin.height, at_top || at_bottom);
        if spare_x < 3 || spare_y < 3 {
            return None;
        }
        let mut inset = |at_edge, least, margin, spare| {
            if at_edge {
                dice.between(least, spare)
            } else {
                margin + dice.between(0, spare)
            }
        };
        let x = inset(at_left, 3, margin.width, spare_x);
        let mut y = inset(at_top, 2, margin.height, spare_y);

        // A low room would waste the height above it, so the first few are pulled to the top.
        let placed = self.floors.len() as i32;
        let is_low = at_top && at_bottom && y + span.height > sector.height / 2;
        if is_low && dice.chance(1, placed.max(1)) {
            y = dice.between(2, 4);
            if placed < 4 && span.height > 1 {
                span.height -= 1;
            }
        }
        let (width, height) = (span.width + 1, span.height + 1);
        Some(Rect::new(free.x + x, free.y + y, width, height))
    }

    /// Shrinks the floor away from earlier rooms until its margin is clear, or gives up.
    fn clear(&self, floor: Rect, margin: Size, dice: &mut Dice) -> Option<Rect> {
        let mut allowed = self.sector.grown(-2);
        (allowed.x, allowed.width) = (allowed.x + 1, allowed.width - 1);
        let mut floor = floor.overlap(allowed);
        while floor.width >= 2 && floor.height >= 2 {
            let around = Rect::new(
                floor.x - margin.width,
                floor.y - margin.height,
                floor.width + 2 * margin.width,
                floor.height + 2 * margin.height,
            );
            let in_the_way = (self.floors.iter())
                .map(|earlier| earlier.grown(1).overlap(around))
                .filter(|shared| !shared.is_empty())
                .map(|shared| (shared.x, shared.y));
            let Some((x, y)) = in_the_way.min() else {
                return Some(floor);
            };
            if dice.chance(1, 3) {
                break;
            }
            (floor.x, floor.width) = shrink(floor.x, floor.width, x, margin.width);
            (floor.y, floor.height) = shrink(floor.y, floor.height, y, margin.height);
        }
        None
    }
}

/// The start and length that keep `margin` clear of an obstacle, on one axis.
fn shrink(start: i32, length: i32, obstacle: i32, margin: i32) -> (i32, i32) {
    if obstacle < start {
        let moved = obstacle + margin + 1;
        (moved, start + length - moved)
    } else {
        (start, obstacle - margin - start)
    }
}
