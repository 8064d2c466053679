//! Puts furniture down wherever it blocks nobody.

use crate::{
    dice::Dice,
    dungeon::{AreaId, BitGrid, Bulk, Dir, Layout, Pos, PropKind, Rect, Tile},
    generate::Site,
};

/// For each set of walkable tiles in the ring: whether those that share a side with the middle
/// can still reach each other round it. If so, blocking the middle cuts no way anywhere.
static CAN_BLOCK: [bool; 256] = {
    let (mut table, mut ring) = ([false; 256], 0u8);
    loop {
        let sides = ring & 0b0101_0101;
        let joined = sides & ring.rotate_right(1) & ring.rotate_right(2);
        table[ring as usize] = ring == u8::MAX || sides.count_ones() == joined.count_ones() + 1;
        if ring == u8::MAX {
            break table;
        }
        ring += 1;
    }
};

/// Furnishes one area at a time.
pub(super) struct Mover<'a> {
    pub site: &'a mut Site,
    pub layout: &'a mut Layout,
    /// Where nothing solid may stand: in a doorway or before it, or by a marker or a key.
    clear: BitGrid,
    /// Where nothing at all may lie.
    taken: BitGrid,
    /// The start, the Flame and the keys.
    markers: Vec<Pos>,
    pub area: AreaId,
    /// The kinds of prop that have been put down since this was last cleared.
    pub placed: [bool; PropKind::ALL.len()],
}

impl<'a> Mover<'a> {
    pub fn new(site: &'a mut Site, layout: &'a mut Layout) -> Self {
        let level = &site.level;
        let mut clear = BitGrid::of(&level.tiles, |tile| tile == Tile::Bridge);
        let taken =
            BitGrid::of(&level.tiles, |tile| !tile.is_plain_floor()).union(&level.props.bits());
        let keys = level.locks.iter().map(|lock| lock.key_at);
        let markers = Vec::from_iter(keys.chain([level.start, level.flame]));
        markers.iter().for_each(|&pos| clear.put(pos));
        layout
            .links()
            .flat_map(|link| link.tiles)
            .for_each(|&pos| clear.put(pos));
        Self {
            clear: clear.select(|word| word.here() | word.beside()),
            site,
            layout,
            taken,
            markers,
            area: AreaId(0),
            placed: [false; PropKind::ALL.len()],
        }
    }

    pub fn bounds(&self) -> Rect {
        self.layout.areas[self.area.index()].bounds
    }

    #[inline]
    pub fn owns(&self, pos: Pos) -> bool {
        self.layout.id_at(pos) == Some(self.area)
    }

    #[inline]
    pub fn is_by_wall(&self, pos: Pos) -> bool {
        self.owns(pos)
            && pos
                .neighbours()
                .iter()
                .any(|&near| self.site.level.tiles[near].is_wall())
    }

    #[inline(always)]
    fn is_bare(&self, pos: Pos) -> bool {
        self.owns(pos) && !self.taken.has(pos)
    }

    #[inline]
    fn can_block(&self, pos: Pos) -> bool {
        let tiles = &self.site.level.tiles;
        let (cells, at, width) = (
            tiles.cells(),
            tiles.index_of(pos) as i32,
            tiles.size().width,
        );
        let is_open = |&(dx, dy): &(i32, i32)| {
            usize::from(cells[(at + dy * width + dx) as usize].is_walkable())
        };
        !self.clear.has(pos)
            && CAN_BLOCK[Pos::RING
                .iter()
                .rev()
                .fold(0, |ring, side| ring << 1 | is_open(side))]
    }

    #[inline]
    pub fn fits(&self, pos: Pos, kind: PropKind) -> bool {
        self.is_bare(pos)
            && match kind.bulk() {
                // A rug runs on under a marker, or its hole would give that away on the players' map.
                Bulk::Flat => kind.joins() || !self.markers.contains(&pos),
                _ => self.can_block(pos),
            }
    }

    /// Says whether there was room for it.
    #[inline]
    pub fn put(&mut self, pos: Pos, kind: PropKind) -> bool {
        let fits = self.fits(pos, kind);
        if fits {
            self.site.put_prop(pos, kind);
            self.taken.put(pos);
            self.placed[kind as usize] = true;
        }
        fits
    }

    pub fn put_pair(&mut self, [left, right]: [Pos; 2], kind: PropKind) {
        self.put(left, kind);
        self.put(right, kind);
    }

    /// Puts one down as near to `pos` as it will go, within a few tiles.
    pub fn put_near(&mut self, pos: Pos, kind: PropKind) {
        let spots = Rect::around(pos, 3)
            .positions()
            .filter(|&spot| self.fits(spot, kind));
        if let Some(spot) = spots.min_by_key(|spot| spot.distance_squared(pos)) {
            self.put(spot, kind);
        }
    }

    pub fn cover(&mut self, block: Rect, kind: PropKind) {
        for pos in block.positions() {
            self.put(pos, kind);
        }
    }

    /// Up to `count` along a random walk from `pos`.
    pub fn drift(&mut self, mut pos: Pos, kind: PropKind, count: i32, dice: &mut Dice) {
        let mut steps = dice.bits();
        for _ in 0..(count * 3 / 2).min(32) {
            self.put(pos, kind);
            let next = pos.step(Dir::numbered(steps as u32 % 4));
            (pos, steps) = (if self.owns(next) { next } else { pos }, steps >> 2);
        }
    }

    /// Hangs something on a wall of the area, if `wall` is one and is bare.
    pub fn hang(&mut self, wall: Pos, kind: PropKind) {
        let level = &self.site.level;
        if level.tiles.at(wall) == Tile::Rock
            && self.owns(wall.step(Dir::South))
            && level.props.at(wall).is_none()
        {
            self.site.put_prop(wall, kind);
            self.placed[kind as usize] = true;
        }
    }

    pub fn pool(&mut self, pos: Pos) {
        if self.is_bare(pos) && self.can_block(pos) {
            self.site.set(pos, Tile::Water);
            self.layout.remove(pos);
        }
    }
}
