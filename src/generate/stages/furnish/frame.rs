//! A room seen from its door: a far end, a left and a right, whichever way it lies on the map.

use crate::dungeon::{AreaId, Dir, Layout, Pos, Rect};

/// The block that a room's furniture is arranged in.
#[derive(Clone, Copy, Debug)]
pub(super) struct RoomFrame {
    pub block: Rect,
    /// The side of the far end.
    head: Dir,
}

impl RoomFrame {
    /// `doors` are where one comes in, the main way first.
    pub fn fit(layout: &Layout, id: AreaId, doors: &[Pos]) -> Self {
        let block = inner_block(layout, id);
        let side_of = |door: Pos| {
            let beyond = |dir: &Dir| match dir {
                Dir::North => block.y - door.y,
                Dir::East => door.x - block.right(),
                Dir::South => door.y - block.bottom(),
                Dir::West => block.x - door.x,
            };
            Dir::ALL
                .into_iter()
                .max_by_key(beyond)
                .unwrap_or(Dir::South)
        };
        let mut appeal = [3, 1, 0, 1];
        for (index, &door) in doors.iter().enumerate().take(8) {
            appeal[side_of(door) as usize] -= 4;
            appeal[side_of(door).back() as usize] += if index == 0 { 4 } else { 0 };
        }
        for head in Dir::ALL {
            let frame = Self { block, head };
            // Only an odd width has a middle.
            appeal[head as usize] +=
                (frame.depth() - frame.width()).clamp(-4, 4) + 2 * (frame.width() % 2);
        }
        let head = Dir::ALL
            .into_iter()
            .max_by_key(|&dir| appeal[dir as usize])
            .unwrap_or(Dir::North);
        Self { block, head }
    }

    fn runs_north(self) -> bool {
        matches!(self.head, Dir::North | Dir::South)
    }

    pub fn width(self) -> i32 {
        if self.runs_north() {
            self.block.width
        } else {
            self.block.height
        }
    }

    pub fn depth(self) -> i32 {
        if self.runs_north() {
            self.block.height
        } else {
            self.block.width
        }
    }

    /// The tile so far across, and so far back from the far end.
    #[inline]
    pub fn at(self, across: i32, back: i32) -> Pos {
        let block = self.block;
        match self.head {
            Dir::North => Pos::new(block.x + across, block.y + back),
            Dir::South => Pos::new(block.x + across, block.bottom() - back),
            Dir::West => Pos::new(block.x + back, block.y + across),
            Dir::East => Pos::new(block.right() - back, block.y + across),
        }
    }

    /// That tile and its mirror image, which is the same one on the middle line.
    #[inline]
    pub fn pair(self, across: i32, back: i32) -> [Pos; 2] {
        [
            self.at(across, back),
            self.at(self.width() - 1 - across, back),
        ]
    }
}

/// A room's bounds, less any edges that are mostly rock.
fn inner_block(layout: &Layout, id: AreaId) -> Rect {
    let area = &layout.areas[id.index()];
    let mut block = area.bounds;
    if area.tiles as usize * 10 >= block.size().area() * 9 {
        return block;
    }
    let is_sparse = |edge: Rect| layout.count_in(id, edge) * 2 <= edge.size().area();
    // Opposite edges go in the same round, so that a symmetric room keeps its middle.
    for _ in 0..8 {
        let Rect {
            x,
            y,
            width,
            height,
        } = block;
        let trim = |is_long: bool, edge: Rect| i32::from(is_long && is_sparse(edge));
        let [top, bottom] =
            [y, block.bottom()].map(|y| trim(height > 3, Rect::new(x, y, width, 1)));
        let [left, right] = [x, block.right()].map(|x| trim(width > 3, Rect::new(x, y, 1, height)));
        block = Rect::new(
            x + left,
            y + top,
            width - left - right,
            height - top - bottom,
        );
        if top + bottom + left + right == 0 {
            break;
        }
    }
    block
}
