//! Every change to a map, at a byte or two each, to be made and undone in order.

use crate::dungeon::{Level, Pos, PropKind, Tile};

/// The commonest ways from one changed tile to the next: along a row, and after a digger.
#[rustfmt::skip]
const MOVES: [[i16; 2]; 15] = [
    [1, 0], [0, 1], [0, 0], [2, 0], [3, 0], [-1, 0], [0, -1], [-2, 0],
    [0, -2], [-3, 0], [0, -3], [-1, 1], [1, -1], [-1, -2], [-2, -1],
];

const _: () = assert!(MOVES.len() < 1 << (u8::BITS - Tile::BITS));

/// A list of changes.
#[derive(Clone, Debug, Default)]
pub(super) struct Changes {
    /// Each change's place in [`MOVES`], then the bits of the tile's number that flip. If none do,
    /// it is the tile's prop that comes or goes.
    codes: Vec<u8>,
    /// The moves that are not among the commonest.
    leaps: Vec<[i16; 2]>,
    props: Vec<PropKind>,
    last: Pos,
}

/// How much of each list of a [`Changes`] has been played, and the tile that changed last.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Progress {
    codes: usize,
    leaps: usize,
    props: usize,
    at: Pos,
}

impl Changes {
    pub fn len(&self) -> usize {
        self.codes.len()
    }

    pub fn bytes(&self) -> usize {
        self.codes.len() + size_of_val(&self.leaps[..]) + size_of_val(&self.props[..])
    }

    #[inline]
    pub fn add_tile(&mut self, at: Pos, before: Tile, after: Tile) {
        if before != after {
            self.add(at, before as u8 ^ after as u8);
        }
    }

    pub fn add_prop(&mut self, at: Pos, kind: PropKind) {
        self.props.push(kind);
        self.add(at, 0);
    }

    #[inline]
    fn add(&mut self, at: Pos, flips: u8) {
        let way = [(at.x - self.last.x) as i16, (at.y - self.last.y) as i16];
        let known = MOVES.iter().position(|&known| known == way);
        if known.is_none() {
            self.leaps.push(way);
        }
        let number = known.unwrap_or(MOVES.len()) as u8;
        self.codes.push(number << Tile::BITS | flips);
        self.last = at;
    }

    pub fn shrink_to_fit(&mut self) {
        self.codes.shrink_to_fit();
        self.leaps.shrink_to_fit();
        self.props.shrink_to_fit();
    }

    /// Makes or undoes changes to `level` until the first `count` of them stand.
    pub fn play(&self, level: &mut Level, done: &mut Progress, count: usize) {
        let parts = |code: u8| {
            let way = MOVES.get(usize::from(code >> Tile::BITS));
            (way, code % (1 << Tile::BITS))
        };
        let flip = |tile: &mut Tile, flips: u8| *tile = Tile::ALL[usize::from(*tile as u8 ^ flips)];
        while done.codes < count {
            let (way, flips) = parts(self.codes[done.codes]);
            done.codes += 1;
            let &[dx, dy] = way.unwrap_or_else(|| &self.leaps[done.leaps]);
            done.leaps += usize::from(way.is_none());
            done.at = done.at.offset(dx.into(), dy.into());
            if flips == 0 {
                level.props.set(done.at, Some(self.props[done.props]));
                done.props += 1;
            } else {
                flip(&mut level.tiles[done.at], flips);
            }
        }
        while done.codes > count {
            done.codes -= 1;
            let (way, flips) = parts(self.codes[done.codes]);
            if flips == 0 {
                level.props.set(done.at, None);
                done.props -= 1;
            } else {
                flip(&mut level.tiles[done.at], flips);
            }
            done.leaps -= usize::from(way.is_none());
            let &[dx, dy] = way.unwrap_or_else(|| &self.leaps[done.leaps]);
            done.at = done.at.offset((-dx).into(), (-dy).into());
        }
    }
}
