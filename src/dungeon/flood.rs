//! Spreading out from one tile to all that can be walked to, one step at a time.

use std::mem::{swap, take};

use super::{Grid, Pos, Size, Tile};

/// Tiles across one strip.
const STRIP: usize = 32;

/// Numbers the tiles down one narrow strip of the map after another. In reading order, a flood's
/// front touches another page of memory in every row, which makes the largest maps four times as slow.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Strips {
    size: Size,
    /// The numbers given to each strip: an odd count of cache lines, so strips do not evict each other.
    pitch: usize,
}

impl Strips {
    pub fn new(size: Size) -> Self {
        let pitch = ((size.height as usize * STRIP).div_ceil(64) | 1) * 64;
        Self { size, pitch }
    }

    /// Every tile's number is below this.
    pub fn slots(self) -> usize {
        self.pitch * (self.size.width as usize).div_ceil(STRIP)
    }

    #[inline]
    pub fn contains(self, pos: Pos) -> bool {
        self.size.rect().contains(pos)
    }

    #[inline]
    pub fn slot(self, pos: Pos) -> usize {
        let (x, y) = (pos.x as usize, pos.y as usize);
        x / STRIP * self.pitch + y * STRIP + x % STRIP
    }

    pub fn pos(self, slot: usize) -> Pos {
        let x = slot / self.pitch * STRIP + slot % STRIP;
        Pos::new(x as i32, (slot % self.pitch / STRIP) as i32)
    }

    /// Which tiles can be walked on. The border counts as solid.
    fn open_tiles(self, tiles: &Grid<Tile>) -> Vec<bool> {
        let mut open = vec![false; self.slots()];
        for y in 1..self.size.height - 1 {
            let row = tiles.row(y);
            let (whole_strips, rest) = row[..row.len() - 1].as_chunks::<STRIP>();
            let mut at = y as usize * STRIP;
            for tiles in whole_strips {
                open[at..at + STRIP].copy_from_slice(&tiles.map(is_open));
                at += self.pitch;
            }
            for (open, tile) in open[at..].iter_mut().zip(rest) {
                *open = is_open(*tile);
            }
            open[y as usize * STRIP] = false;
        }
        open
    }
}

/// A secret door is never needed, so no flood passes one.
#[inline]
fn is_open(tile: Tile) -> bool {
    tile.is_walkable() & (tile != Tile::SecretDoor)
}

/// Floods from `origin`, naming tiles by their slots in [`Strips`]. It shows `see_ring` each ring
/// of newly reached tiles, the origin's own first, and `see_tile` each tile with its ring's
/// number, counted from 1. From beyond the edge it reaches nothing.
#[inline]
pub(crate) fn flood(
    tiles: &Grid<Tile>,
    origin: Pos,
    mut see_ring: impl FnMut(&[u32]),
    mut see_tile: impl FnMut(usize, u32),
) {
    let strips = Strips::new(tiles.size());
    if !strips.contains(origin) {
        return;
    }
    let first = strips.slot(origin);
    if !tiles.size().rect().grown(-1).contains(origin) {
        see_tile(first, 1);
        return see_ring(&[first as u32]);
    }
    let mut open = strips.open_tiles(tiles);
    open[first] = false;
    let (mut ring, mut next) = (vec![first as u32], Vec::new());
    let (mut len, mut number) = (1, 0);
    while len > 0 {
        see_ring(&ring[..len]);
        number += 1;
        if next.len() < 4 * len {
            next.resize(8 * len + 256, 0);
        }
        len = spread(
            &ring[..len],
            number,
            &mut next,
            &mut open,
            strips.pitch,
            &mut see_tile,
        );
        swap(&mut ring, &mut next);
    }
}

/// For each set of open sides, what to add to a slot to reach them, and how many there are.
static STEPS: [([u32; 4], u32); 16] = {
    const SIDES: [i32; 4] = [-(STRIP as i32), -1, 1, STRIP as i32];
    let mut table = [([0; 4], 0); 16];
    let mut at = 0;
    while at < 16 * 4 {
        let (set, side) = (at / 4, at % 4);
        if set >> side & 1 == 1 {
            table[set].0[table[set].1 as usize] = SIDES[side] as u32;
            table[set].1 += 1;
        }
        at += 1;
    }
    table
};

/// Moves the open neighbours of `ring` into `next`, and counts them. It writes four for every
/// tile and keeps the open ones, so walls cause no branch to mispredict.
#[inline(never)]
fn spread(
    ring: &[u32],
    number: u32,
    next: &mut [u32],
    open: &mut [bool],
    pitch: usize,
    see_tile: &mut impl FnMut(usize, u32),
) -> usize {
    // Counting in 32 bits lets the compiler check each slice's bounds with one comparison.
    let mut len = 0u32;
    for &slot in ring {
        let at = slot as usize;
        see_tile(at, number);
        let next = &mut next[len as usize..len as usize + 4];
        let is_at_strips_edge = (at + 1) % STRIP < 2;
        if is_at_strips_edge {
            let leap = pitch - STRIP + 1;
            let (west, east) = if at.is_multiple_of(STRIP) {
                (leap, 1)
            } else {
                (1, leap)
            };
            let mut kept = 0;
            for neighbour in [at - STRIP, at - west, at + east, at + STRIP] {
                next[kept] = neighbour as u32;
                kept += usize::from(take(&mut open[neighbour]));
            }
            len += kept as u32;
        } else {
            let above = slot.wrapping_sub(STRIP as u32) as usize;
            let around = &mut open[above..above + 2 * STRIP + 1];
            let [north, west, east, south] = [0, STRIP - 1, STRIP + 1, 2 * STRIP]
                .map(|side| usize::from(take(&mut around[side])));
            let (steps, kept) = &STEPS[north + 2 * west + 4 * (east + 2 * south)];
            next.copy_from_slice(&steps.map(|step| slot.wrapping_add(step)));
            len += kept;
        }
    }
    len as usize
}
