//! The ways of arranging furniture in a room. A role is a list of them.

use super::{frame::RoomFrame, mover::Mover};
use crate::{
    dice::Dice,
    dungeon::{Dir, Pos, PropKind, Rect},
    generate::stages::spot,
};

/// A little picture of furniture. `a`, `b`, … stand for its props in order, `~` for a pool and `.`
/// for bare floor. Its top is toward the room's far end.
#[derive(Clone, Copy, Debug)]
pub(in crate::generate::stages) struct Pattern(
    pub &'static [&'static str],
    pub &'static [PropKind],
);

/// One part of a room's composition.
#[derive(Clone, Copy, Debug)]
pub(in crate::generate::stages) enum Arrangement {
    /// At the far end, facing the door.
    Head(Pattern),
    /// In the middle.
    Centre(Pattern),
    /// Two rows that lead to the far end.
    Colonnade(PropKind),
    /// Single pieces in rank and file, on both sides of an aisle.
    Ranks(PropKind),
    /// Unbroken rows on both sides of an aisle.
    Rows(PropKind),
    /// Long pieces that run toward the far end.
    Benches(PropKind),
    /// Against the side walls, one in every so many tiles.
    Sides(PropKind, i32),
    /// Against every wall.
    Lining(PropKind),
    /// One in each corner.
    Corners(PropKind),
    /// A ring round the middle.
    Ring(PropKind),
    /// A strip down the middle, from the door to the far end.
    Runner(PropKind),
    /// All of the floor but a margin.
    Carpet(PropKind),
    /// A huddle of up to so many in one corner.
    Heap(PropKind, i32),
    /// A drift of something that grows or gathers, over about so many hundredths of the floor.
    Drift(PropKind, i32),
    /// Standing wild, on about so many hundredths of the floor.
    Scatter(PropKind, i32),
    /// On the north wall, one in every so many tiles.
    Hung(PropKind, i32),
}

impl Arrangement {
    pub(super) fn lay_out(self, mover: &mut Mover, frame: RoomFrame, dice: &mut Dice) {
        let (width, depth) = (frame.width(), frame.depth());
        // The last column before the aisle, which is one tile wide or two.
        let aisle = (width - 1) / 2;
        let margin = i32::from(width >= 7);
        let mut pair = |kind, across, back| mover.put_pair(frame.pair(across, back), kind);
        match self {
            Self::Head(pattern) => {
                // It stands off from the wall in a long room, or if a door is in the way.
                let first = i32::from(depth >= pattern.0.len() as i32 + 6);
                let has_room = |&back: &i32| mover.fits(frame.at(aisle, back), pattern.1[0]);
                let back = (first..first + 3).find(has_room);
                stamp(mover, frame, pattern, back.unwrap_or(first));
            }
            Self::Centre(pattern) => {
                stamp(mover, frame, pattern, (depth - pattern.0.len() as i32) / 2)
            }
            Self::Colonnade(kind) => {
                let inset = (width / 4).min(aisle - 1).max(0);
                let stride = if depth >= 12 { 3 } else { 2 };
                spread(1, depth - 2, stride).for_each(|back| pair(kind, inset, back));
            }
            Self::Ranks(kind) => {
                let length = 1 + i32::from(kind.is_long() && depth >= 6);
                for back in spread(1, depth - 1 - length, length + 1) {
                    for across in (i32::from(width >= 5)..aisle).rev().step_by(2) {
                        (back..back + length).for_each(|back| pair(kind, across, back));
                    }
                }
            }
            Self::Rows(kind) => {
                for back in (2..depth - 1).rev().step_by(2) {
                    let row = (margin..aisle)
                        .rev()
                        .filter(|across| (aisle - across) % 6 != 0);
                    row.for_each(|across| pair(kind, across, back));
                }
            }
            Self::Benches(kind) => {
                let columns = if width >= 7 {
                    (1..aisle - i32::from(width >= 9)).rev().step_by(3)
                } else {
                    (aisle..aisle + 1).rev().step_by(3)
                };
                for across in columns {
                    let first = 1 + i32::from(depth >= 7);
                    (first..depth - first)
                        .filter(|back| (back - first) % 7 != 6)
                        .for_each(|back| pair(kind, across, back));
                }
            }
            Self::Sides(kind, stride) => {
                let length = 1 + i32::from(kind.is_long() && width >= 5);
                for back in spread(0, depth - 1, stride) {
                    (0..length).for_each(|across| pair(kind, across, back));
                }
            }
            Self::Corners(kind) => {
                let inset = i32::from(width >= 7 && depth >= 7);
                [inset, depth - 1 - inset]
                    .into_iter()
                    .for_each(|back| pair(kind, inset, back));
            }
            Self::Ring(kind) => {
                let middle = (depth - 1) / 2;
                let quarter: &[_] = match aisle.min(middle) {
                    ..=2 => &[(1, 1)],
                    3 => &[(2, 2)],
                    4 | 5 => &[(3, 1), (1, 3)],
                    _ => &[(4, 1), (3, 3), (1, 4)],
                };
                for (across, back) in quarter {
                    pair(kind, aisle - across, middle - back);
                    pair(kind, aisle - across, depth - 1 - middle + back);
                }
            }
            Self::Scatter(kind, share) => {
                for _ in 0..=frame.block.size().area() as i32 * share / 100 {
                    mover.put(spot(frame.block, dice), kind);
                }
            }
            Self::Runner(kind) => {
                let first = if width >= 11 && kind != PropKind::Rails {
                    aisle - 1
                } else {
                    aisle
                };
                let last = if kind == PropKind::Rails {
                    first
                } else {
                    width - 1 - first
                };
                mover.cover(
                    Rect::spanning(frame.at(first, -2), frame.at(last, depth + 1)),
                    kind,
                );
            }
            Self::Carpet(kind) => {
                mover.cover(frame.block.grown(-(width.min(depth) / 4).max(1)), kind)
            }
            Self::Lining(kind) => {
                for pos in mover.bounds().positions() {
                    if mover.is_by_wall(pos) {
                        mover.put(pos, kind);
                    }
                }
            }
            Self::Heap(kind, most) => heap(mover, frame.block, kind, most, dice),
            Self::Drift(kind, share) => {
                let tiles = frame.block.size().area() as i32 * share / 100;
                for _ in 0..=tiles / 12 {
                    mover.drift(spot(frame.block, dice), kind, tiles.min(12), dice);
                }
            }
            Self::Hung(kind, stride) => {
                let (block, bounds) = (frame.block, mover.bounds());
                let inset = i32::from(block.width >= 3);
                for x in spread(block.x + inset, block.right() - inset, stride) {
                    let mut column = (bounds.y..=bounds.bottom()).map(|y| Pos::new(x, y));
                    if let Some(top) = column.find(|&pos| mover.owns(pos)) {
                        mover.hang(top.step(Dir::North), kind);
                    }
                }
            }
        }
    }
}

/// Every so many from `first` to `last`, with what is left over shared between the ends.
fn spread(first: i32, last: i32, stride: i32) -> impl Iterator<Item = i32> {
    (first + (last - first).max(0) % stride / 2..=last).step_by(stride as usize)
}

/// The middle goes first, so that it is the flanks that give way in a tight room.
fn stamp(mover: &mut Mover, frame: RoomFrame, Pattern(rows, props): Pattern, top: i32) {
    let middle = (frame.width() - 1) / 2;
    for (back, row) in (top..).zip(rows) {
        let half = row.len() / 2;
        for (apart, &symbol) in (0..).zip(&row.as_bytes()[half..]) {
            let mut both = [middle - apart, middle + apart].map(|across| frame.at(across, back));
            // With no middle tile, a centrepiece that is made of parts takes two.
            let is_wide = matches!(rows[rows.len() / 2].as_bytes()[half], b'~') || props[0].joins();
            if is_wide {
                both = frame.pair(middle - apart, back);
            }
            match symbol {
                b'.' => {}
                b'~' => both.into_iter().for_each(|pos| mover.pool(pos)),
                letter => mover.put_pair(both, props[usize::from(letter - b'a')]),
            }
        }
    }
}

fn heap(mover: &mut Mover, block: Rect, kind: PropKind, most: i32, dice: &mut Dice) {
    const OUTWARD: [(i32, i32); 9] = [
        (0, 0),
        (1, 0),
        (0, 1),
        (2, 0),
        (1, 1),
        (0, 2),
        (3, 0),
        (2, 1),
        (0, 3),
    ];
    let corners = [
        (block.x, 1, block.y, 1),
        (block.right(), -1, block.y, 1),
        (block.x, 1, block.bottom(), -1),
        (block.right(), -1, block.bottom(), -1),
    ];
    let (first, mut left) = (dice.below(4), most.min(block.size().area() as i32 / 8 + 1));
    for turn in 0..4 {
        let (x, east, y, south) = corners[(first + turn) % 4];
        let before = left;
        for (dx, dy) in OUTWARD.into_iter().take(left as usize + 2) {
            left -= i32::from(left > 0 && mover.put(Pos::new(x + dx * east, y + dy * south), kind));
        }
        if left < before {
            return;
        }
    }
}
