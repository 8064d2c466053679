//! The lit rooms that an explorer has entered. Each is measured once, since it may be vast.

use std::collections::BTreeMap;

use crate::dungeon::{Grid, Pos, Rect, Tile};

/// Rooms are filed under each square block of this side that they overlap.
const BLOCK: i32 = 32;
/// Lit floor that fills less than one part in so many of its bounds is no room.
const SPARSEST: usize = 8;

/// The floor of each room, without its walls.
#[derive(Clone, Debug, Default)]
pub(super) struct LitRooms(BTreeMap<Pos, Vec<Rect>>);

impl LitRooms {
    /// The room that holds `pos`, if it has been measured.
    pub fn at(&self, pos: Pos) -> Option<Rect> {
        let rooms = self.0.get(&block_of(pos))?;
        rooms.iter().copied().find(|room| room.contains(pos))
    }

    /// Measures the room around the lit tile `inside`, pillars and furniture included. `claim`
    /// says whether a tile is met for the first time, so that none is ever gone over twice.
    pub fn measure(
        &mut self,
        tiles: &Grid<Tile>,
        inside: Pos,
        mut claim: impl FnMut(Pos) -> bool,
    ) -> Option<Rect> {
        let (mut room, mut count) = (Rect::default(), 0);
        let mut open = Vec::from_iter(claim(inside).then_some(inside));
        while let Some(pos) = open.pop() {
            count += 1;
            if tiles[pos] == Tile::LitRoom {
                room = room.including(pos);
            }
            open.extend(pos.neighbours().into_iter().filter(|&next| {
                matches!(tiles[next], Tile::LitRoom | Tile::LowProp | Tile::TallProp) && claim(next)
            }));
        }
        if count == 0 || count * SPARSEST < room.size().area() {
            return None;
        }
        let last = Pos::new(room.right(), room.bottom());
        for block in Rect::spanning(block_of(room.corner()), block_of(last)).positions() {
            self.0.entry(block).or_default().push(room);
        }
        Some(room)
    }
}

fn block_of(pos: Pos) -> Pos {
    Pos::new(pos.x / BLOCK, pos.y / BLOCK)
}
