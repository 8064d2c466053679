//! A small square of the map at one bit a tile, for asking what is connected nearby.

use std::ops::{BitAnd, BitOr, Not};

use crate::dungeon::{BitGrid, Dir, Pos, Rect};

/// Tiles along each side.
pub(super) const SIDE: i32 = 32;

/// A set of tiles, placed from the square's own top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct BitSquare([u32; SIDE as usize]);

impl BitSquare {
    /// The part of `grid` from `corner` on, which may reach beyond its edges.
    pub fn cut(grid: &BitGrid, corner: Pos) -> Self {
        Self(std::array::from_fn(|y| {
            grid.row_from(corner.offset(0, y as i32)) as u32
        }))
    }

    /// The part of `block` that lies in the square.
    pub fn block(block: Rect) -> Self {
        let mut square = Self::default();
        square.add(block);
        square
    }

    #[inline]
    pub fn add(&mut self, block: Rect) {
        let block = block.overlap(Rect::new(0, 0, SIDE, SIDE));
        if !block.is_empty() {
            let row = u32::MAX >> (SIDE - block.width) << block.x;
            self.0[block.y as usize..=block.bottom() as usize]
                .iter_mut()
                .for_each(|known| *known |= row);
        }
    }

    /// The outermost ring, through which things may be connected that the square does not show.
    pub fn rim() -> Self {
        !Self::block(Rect::new(1, 1, SIDE - 2, SIDE - 2))
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, row| any | row) == 0
    }

    pub fn count(self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    /// Every unbroken stretch along a row, in reading order.
    pub fn runs(self) -> impl Iterator<Item = Rect> {
        (0..).zip(self.0).flat_map(|(y, mut row)| {
            std::iter::from_fn(move || {
                let x = row.lowest_one()?;
                let width = (row >> x).trailing_ones();
                row &= row.wrapping_add(1 << x);
                Some(Rect::new(x as i32, y, width as i32, 1))
            })
        })
    }

    pub fn tiles(self) -> impl Iterator<Item = Pos> {
        self.runs().flat_map(Rect::positions)
    }

    #[inline]
    pub fn shifted(self, dir: Dir) -> Self {
        let mut rows = [0; SIDE as usize];
        match dir {
            Dir::East => rows = self.0.map(|row| row << 1),
            Dir::West => rows = self.0.map(|row| row >> 1),
            Dir::North => rows[..SIDE as usize - 1].copy_from_slice(&self.0[1..]),
            Dir::South => rows[1..].copy_from_slice(&self.0[..SIDE as usize - 1]),
        }
        Self(rows)
    }

    /// With every tile that shares a side with it.
    pub fn grown(self) -> Self {
        self | self.shifted(Dir::North)
            | self.shifted(Dir::East)
            | self.shifted(Dir::South)
            | self.shifted(Dir::West)
    }

    /// The connected part that holds `seed`.
    pub fn part_at(self, seed: Pos) -> Self {
        let mut part = [0; SIDE as usize];
        // Rows that may have something new for their neighbours.
        let mut pending = 1u32 << seed.y;
        part[seed.y as usize] = fill_row(self.0[seed.y as usize], 1 << seed.x);
        while pending != 0 {
            let y = pending.trailing_zeros() as usize;
            pending &= pending - 1;
            for near in [y.wrapping_sub(1), y + 1]
                .into_iter()
                .filter(|&near| near < SIDE as usize)
            {
                let new = part[y] & self.0[near] & !part[near];
                if new != 0 {
                    part[near] |= fill_row(self.0[near], new);
                    pending |= 1 << near;
                }
            }
        }
        Self(part)
    }

    /// The connected parts that have a tile in `seeds`.
    pub fn parts_touching(self, seeds: Self) -> impl Iterator<Item = Self> {
        let mut seeds = seeds & self;
        std::iter::from_fn(move || {
            let part = self.part_at(seeds.runs().next()?.corner());
            seeds = seeds & !part;
            Some(part)
        })
    }
}

/// The runs of `open` that hold one of `seeds`. A carry runs to the end of each.
#[inline]
fn fill_row(open: u32, seeds: u32) -> u32 {
    let upward = |open: u32, seeds: u32| (open.wrapping_add(seeds & open) ^ open | seeds) & open;
    upward(open, seeds) | upward(open.reverse_bits(), seeds.reverse_bits()).reverse_bits()
}

impl BitAnd for BitSquare {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|y| self.0[y] & other.0[y]))
    }
}

impl BitOr for BitSquare {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|y| self.0[y] | other.0[y]))
    }
}

impl Not for BitSquare {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0.map(|row| !row))
    }
}
