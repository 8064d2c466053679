//! Sets of directions, and the cells of a maze that are made of them.

use crate::{dice::Dice, dungeon::Dir};

/// A set of directions, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ways(u8);

impl Ways {
    /// The empty set.
    pub const NONE: Self = Self(0);

    /// The faces of a die that picks fairly from a set of any size.
    pub(super) const FACES: usize = 12;

    /// For each face, which member it picks of each set, in two bits.
    const PICKS: [u32; Self::FACES] = {
        let mut picks = [0; Self::FACES];
        let (mut at, mut dir) = (Self::FACES, 0);
        while at < 16 * Self::FACES {
            let (set, roll) = (at / Self::FACES, at % Self::FACES);
            dir = (dir + 1) % 4;
            if set >> dir & 1 == 1 {
                picks[roll] |= dir << (2 * set);
                at += 1;
            }
        }
        picks
    };

    #[inline]
    pub(super) const fn only(dir: Dir) -> Self {
        Self(1 << dir as u8)
    }

    /// The ways, clockwise from north, for which `is_open` holds.
    #[inline]
    pub(super) fn from_sides(is_open: [bool; 4]) -> Self {
        Self(
            is_open
                .into_iter()
                .rfold(0, |ways, open| ways << 1 | u8::from(open)),
        )
    }

    #[inline]
    pub(super) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Whether `dir` is one of them.
    #[inline]
    pub fn has(self, dir: Dir) -> bool {
        self.meets(Self::only(dir))
    }

    /// The same set less `dir`.
    #[inline]
    pub fn without(self, dir: Dir) -> Self {
        Self(self.0 & !Self::only(dir).0)
    }

    #[inline]
    pub(super) fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    #[inline]
    pub(super) fn is_single(self) -> bool {
        0b1_0001_0110 >> (self.0 & 15) & 1 == 1
    }

    /// The first of the ways, clockwise from north.
    #[inline]
    pub(super) fn first(self) -> Dir {
        Dir::numbered(self.0.trailing_zeros())
    }

    /// One of the ways at random, or north if there are none.
    #[inline]
    pub fn pick(self, dice: &mut Dice) -> Dir {
        self.pick_by(dice.below(Self::FACES))
    }

    #[inline]
    pub(super) fn pick_by(self, face: usize) -> Dir {
        Dir::numbered(Self::PICKS[face] >> (2 * self.0))
    }
}

/// One cell of a maze: its passages in the high four bits, and in the lowest whether it is undug.
#[derive(Clone, Copy)]
pub struct State(u8);

impl State {
    /// Rock that no digger has reached.
    pub const UNDUG: Self = Self(1);
    /// Rock that a digger will not look for: bedrock, or a cell that was filled back in.
    pub const SPENT: Self = Self(0);

    /// The passages out. A cell with none is rock.
    #[inline]
    pub fn passages(self) -> Ways {
        Ways(self.0 >> 4)
    }

    /// Takes the cell out of the undug ones without digging it, and says whether it was one.
    #[inline]
    pub fn reach(&mut self) -> bool {
        let was_undug = self.0 & Self::UNDUG.0 != 0;
        self.0 &= !Self::UNDUG.0;
        was_undug
    }

    /// The ways to those of a cell's neighbours, clockwise from north, that are undug.
    #[inline]
    pub fn undug_among([north, east, south, west]: [Self; 4]) -> Ways {
        let [north, east, south, west] = [north, east, south, west].map(|cell| u32::from(cell.0));
        Ways((north + 2 * east + 4 * (south + 2 * west)) as u8 & 15)
    }

    #[inline]
    pub fn open(&mut self, dir: Dir) {
        self.0 = self.0 & !Self::UNDUG.0 | Ways::only(dir).0 << 4;
    }

    /// Opens a way if `times` is one, and not if it is nought, so that a row can be done at once.
    #[inline]
    pub fn open_times(&mut self, dir: Dir, times: u8) {
        self.0 = self.0 & !times | (times * (Ways::only(dir).0 << 4));
    }

    #[inline]
    pub fn close(&mut self, dir: Dir) {
        self.0 = self.passages().without(dir).0 << 4;
    }
}
