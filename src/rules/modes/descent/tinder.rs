//! Where braziers stand, and where webs and dry growth choke the way.

use crate::{
    dice::Dice,
    dungeon::{Dir, Level, Pos, Prop, PropKind},
    rules::modes::layout::{is_clear, open_floor},
};

/// The least distance between two braziers, or from one to the start or the Flame.
const BRAZIERS_APART: i32 = 10;
/// The least distance from a tangle to the start, to a brazier or to another tangle.
const TANGLES_APART: i32 = 4;
const TANGLE: usize = 4;

/// Takes away the braziers and webs that the place furnished, and says where they were, so that
/// all that looks as if it could be lit can be. Candles keep a brazier's corner bright.
pub(super) fn lift(level: &mut Level) -> Vec<Prop> {
    let is_tinder = |prop: &Prop| matches!(prop.kind, PropKind::Brazier | PropKind::Web);
    let furnished = Vec::from_iter(level.props.iter().filter(is_tinder));
    for &Prop { kind, at } in &furnished {
        level.tiles[at] = level.ground(at);
        level
            .props
            .set(at, (kind == PropKind::Brazier).then_some(PropKind::Candles));
    }
    furnished
}

/// A level, and what was [lifted](lift) from it. Those spots are used first.
pub(super) struct Site<'a> {
    pub level: &'a Level,
    pub furnished: &'a [Prop],
}

impl Site<'_> {
    /// The open floor that `is_fit`: where the place had put `kind`, then all of it.
    fn spots(&self, kind: PropKind, is_fit: impl Fn(Pos) -> bool) -> [Vec<Pos>; 2] {
        let mut floor = open_floor(self.level);
        floor.retain(|&pos| is_fit(pos));
        let own = self
            .furnished
            .iter()
            .filter(|it| it.kind == kind && floor.contains(&it.at));
        [own.map(|it| it.at).collect(), floor]
    }

    /// Spots that are not `taken`, in the open where there is a choice.
    pub fn braziers(&self, wanted: usize, taken: &[Pos], dice: &mut Dice) -> Vec<Pos> {
        let (level, [own, floor]) = (
            self.level,
            self.spots(PropKind::Brazier, |pos| !taken.contains(&pos)),
        );
        let (roomy, narrow) = floor.iter().partition(|&&pos| ways_from(level, pos) == 4);
        let mut braziers: Vec<Pos> = Vec::new();
        for mut spots in [own, roomy, narrow] {
            while braziers.len() < wanted
                && let Some(pos) = dice.draw::<Pos>(&mut spots)
            {
                let is_far = |other: &Pos| other.manhattan(pos) >= BRAZIERS_APART;
                if braziers
                    .iter()
                    .chain([&level.start, &level.flame])
                    .all(is_far)
                {
                    braziers.push(pos);
                }
            }
        }
        braziers
    }

    /// The tiles of so many patches, each of which starts where the way is narrow.
    pub fn tangles(&self, wanted: usize, taken: &[Pos], dice: &mut Dice) -> Vec<Pos> {
        let level = self.level;
        let [mut own, mut spots] = self.spots(PropKind::Web, |pos| ways_from(level, pos) == 2);
        let (mut tangles, mut patches) = (Vec::<Pos>::new(), 0);
        while patches < wanted
            && let Some(first) = dice.draw(&mut own).or_else(|| dice.draw(&mut spots))
        {
            let is_free = |pos: Pos| {
                let mut others = tangles.iter().chain([&level.start]);
                is_clear(level, pos)
                    && taken.iter().all(|other| other.manhattan(pos) > 1)
                    && others.all(|other| other.manhattan(pos) >= TANGLES_APART)
            };
            let mut patch = Vec::from_iter(is_free(first).then_some(first));
            for grown in 0..TANGLE {
                for next in patch
                    .get(grown)
                    .map(|pos| pos.neighbours())
                    .into_iter()
                    .flatten()
                {
                    if patch.len() < TANGLE && !patch.contains(&next) && is_free(next) {
                        patch.push(next);
                    }
                }
            }
            if patch.len() == TANGLE {
                tangles.extend(patch);
                patches += 1;
            }
        }
        tangles
    }
}

fn ways_from(level: &Level, pos: Pos) -> usize {
    let is_open = |dir: &&Dir| level.tiles.is_walkable(pos.step(**dir));
    Dir::ALL.iter().filter(is_open).count()
}
