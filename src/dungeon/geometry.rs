//! Positions, directions, sizes and rectangles. The origin is the top left, and y grows downward.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// A tile's place on the map. It is written to JSON as `[x, y]`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
pub struct Pos {
    /// The column, from the left.
    pub x: i32,
    /// The row, from the top.
    pub y: i32,
}

impl Pos {
    /// The offsets of the eight tiles round one, clockwise from north.
    pub(crate) const RING: [(i32, i32); 8] = [
        (0, -1),
        (1, -1),
        (1, 0),
        (1, 1),
        (0, 1),
        (-1, 1),
        (-1, 0),
        (-1, -1),
    ];

    /// The tile in column `x` of row `y`.
    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The tile `dx` to the right and `dy` down.
    #[inline]
    pub const fn offset(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    /// The next tile in a direction.
    #[inline]
    pub const fn step(self, dir: Dir) -> Self {
        self.steps(dir, 1)
    }

    /// The tile `count` steps off in a direction.
    #[inline]
    pub const fn steps(self, dir: Dir, count: i32) -> Self {
        let (dx, dy) = dir.delta();
        self.offset(dx * count, dy * count)
    }

    /// The four tiles that share a side with this one.
    #[inline]
    pub fn neighbours(self) -> [Self; 4] {
        Dir::ALL.map(|dir| self.step(dir))
    }

    /// The direction of `other`, if it shares a side with this tile.
    pub fn dir_to(self, other: Self) -> Option<Dir> {
        Dir::ALL.into_iter().find(|&dir| self.step(dir) == other)
    }

    /// The steps to `other` if nothing were in the way.
    #[inline]
    pub const fn manhattan(self, other: Self) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    /// The square of the straight-line distance to `other`.
    #[inline]
    pub const fn distance_squared(self, other: Self) -> i32 {
        (self.x - other.x).pow(2) + (self.y - other.y).pow(2)
    }

    /// A number that is fixed for this tile and `salt`, and unrelated to its neighbours'.
    #[inline]
    pub const fn scatter(self, salt: u64) -> u32 {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        let place = (self.x as u32 as u64) << 32 | self.y as u32 as u64;
        let mixed = (place ^ salt.wrapping_mul(ODD)).wrapping_mul(ODD);
        ((mixed ^ mixed >> 29).wrapping_mul(ODD) >> 32) as u32
    }
}

impl From<[i32; 2]> for Pos {
    fn from([x, y]: [i32; 2]) -> Self {
        Self::new(x, y)
    }
}

impl From<Pos> for [i32; 2] {
    fn from(pos: Pos) -> Self {
        [pos.x, pos.y]
    }
}

/// One of the four ways to move. North is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dir {
    /// Up.
    North,
    /// Right.
    East,
    /// Down.
    South,
    /// Left.
    West,
}

impl Dir {
    /// Clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The direction so many quarter turns clockwise from north.
    #[inline]
    pub(crate) const fn numbered(turns: u32) -> Self {
        match turns % 4 {
            0 => Self::North,
            1 => Self::East,
            2 => Self::South,
            _ => Self::West,
        }
    }

    /// The change in x and y of one step.
    #[inline]
    pub const fn delta(self) -> (i32, i32) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }

    /// A quarter turn clockwise.
    #[inline]
    pub const fn right(self) -> Self {
        Self::numbered(self as u32 + 1)
    }

    /// A half turn.
    #[inline]
    pub const fn back(self) -> Self {
        Self::numbered(self as u32 + 2)
    }

    /// A quarter turn anticlockwise.
    #[inline]
    pub const fn left(self) -> Self {
        Self::numbered(self as u32 + 3)
    }
}

/// A width and height in tiles, written `81x51`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Size {
    /// Columns.
    pub width: i32,
    /// Rows.
    pub height: i32,
}

impl Size {
    /// The longest side of any level.
    pub const MAX_SIDE: i32 = 4097;

    /// `width` columns by `height` rows.
    #[inline]
    pub const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }

    /// The number of tiles.
    #[inline]
    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// The larger width and the larger height.
    pub(crate) fn at_least(self, least: Self) -> Self {
        Self::new(self.width.max(least.width), self.height.max(least.height))
    }

    /// The rectangle of this size at the origin.
    #[inline]
    pub const fn rect(self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// Text that is not a size.
#[derive(Debug, thiserror::Error)]
#[error(
    "a size is WIDTHxHEIGHT in tiles, such as 81x51, each side at most {}",
    Size::MAX_SIDE
)]
pub struct BadSize;

impl FromStr for Size {
    type Err = BadSize;

    fn from_str(text: &str) -> Result<Self, BadSize> {
        let (width, height) = text.split_once(['x', 'X', '×']).ok_or(BadSize)?;
        let side = |side: &str| side.trim().parse().map_err(|_| BadSize);
        Ok(Self::new(side(width)?, side(height)?))
    }
}

/// A block of tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rect {
    /// The leftmost column.
    pub x: i32,
    /// The top row.
    pub y: i32,
    /// Columns.
    pub width: i32,
    /// Rows.
    pub height: i32,
}

impl Rect {
    /// The block whose top-left tile is (`x`, `y`).
    #[inline]
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    /// The square that reaches `reach` tiles from `centre` on every side.
    #[inline]
    pub const fn around(centre: Pos, reach: i32) -> Self {
        Self::new(centre.x, centre.y, 1, 1).grown(reach)
    }

    /// The smallest block that holds both tiles.
    #[inline]
    pub fn spanning(a: Pos, b: Pos) -> Self {
        Self::new(
            a.x.min(b.x),
            a.y.min(b.y),
            (a.x - b.x).abs() + 1,
            (a.y - b.y).abs() + 1,
        )
    }

    /// The rightmost column inside the block.
    #[inline]
    pub const fn right(self) -> i32 {
        self.x + self.width - 1
    }

    /// The bottom row inside the block.
    #[inline]
    pub const fn bottom(self) -> i32 {
        self.y + self.height - 1
    }

    /// The top-left tile.
    #[inline]
    pub const fn corner(self) -> Pos {
        Pos::new(self.x, self.y)
    }

    /// The bottom-right tile.
    #[inline]
    pub const fn far_corner(self) -> Pos {
        Pos::new(self.right(), self.bottom())
    }

    /// The middle tile.
    #[inline]
    pub const fn centre(self) -> Pos {
        Pos::new(self.x + self.width / 2, self.y + self.height / 2)
    }

    /// The width and height.
    #[inline]
    pub const fn size(self) -> Size {
        Size::new(self.width, self.height)
    }

    /// Whether the block has no tiles.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    /// Whether `pos` is in the block.
    #[inline]
    pub const fn contains(self, pos: Pos) -> bool {
        pos.x >= self.x && pos.y >= self.y && pos.x <= self.right() && pos.y <= self.bottom()
    }

    /// The block with `by` more tiles on every side, or fewer if `by` is negative.
    #[inline]
    pub const fn grown(self, by: i32) -> Self {
        Self::new(
            self.x - by,
            self.y - by,
            self.width + 2 * by,
            self.height + 2 * by,
        )
    }

    /// The block moved right by `by.x` and down by `by.y`.
    #[inline]
    pub const fn moved(self, by: Pos) -> Self {
        Self::new(self.x + by.x, self.y + by.y, self.width, self.height)
    }

    /// The block in coordinates that start at `origin`.
    #[inline]
    pub(crate) const fn seen_from(self, origin: Pos) -> Self {
        self.moved(Pos::new(-origin.x, -origin.y))
    }

    /// Whether all of `other` is in the block.
    #[inline]
    pub fn covers(self, other: Self) -> bool {
        self.overlap(other) == other
    }

    /// The tiles that are in both blocks; there may be none.
    #[inline]
    pub fn overlap(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (right, bottom) = (
            self.right().min(other.right()),
            self.bottom().min(other.bottom()),
        );
        Self::new(x, y, (right - x + 1).max(0), (bottom - y + 1).max(0))
    }

    /// The smallest block that holds both blocks.
    #[inline]
    pub fn union(self, other: Self) -> Self {
        if self.is_empty() || other.is_empty() {
            return if self.is_empty() { other } else { self };
        }
        Self::spanning(
            Pos::new(self.x.min(other.x), self.y.min(other.y)),
            Pos::new(
                self.right().max(other.right()),
                self.bottom().max(other.bottom()),
            ),
        )
    }

    /// The smallest block that holds this one and `pos`.
    #[inline]
    pub fn including(self, pos: Pos) -> Self {
        self.union(Self::new(pos.x, pos.y, 1, 1))
    }

    /// Every tile, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Pos> {
        (self.y..=self.bottom())
            .flat_map(move |y| (self.x..=self.right()).map(move |x| Pos::new(x, y)))
    }
}
