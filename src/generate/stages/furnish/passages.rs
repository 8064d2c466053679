//! What lies between the rooms: lamps, growth, and landmarks at dead ends.

use super::mover::Mover;
use crate::{
    dice::{Dice, Seed},
    dungeon::{AreaId, AreaKind, BitGrid, Rect, Tile, district},
    generate::stages::{content::Content, spot},
};

/// One spot in each block of this side is tried for a lamp or some growth.
const BLOCK: i32 = 7;
/// A passage of more tiles than this is a maze, where rails would be a tangle.
const LONGEST_TRACK: u32 = 90;

pub(super) fn dress(
    mover: &mut Mover,
    content: &Content,
    amount: i32,
    seed: Seed,
    dice: &mut Dice,
) {
    mover
        .site
        .phase("Light the passages, mark some dead ends, and let things grow.");
    let salt = dice.bits();
    let ends = BitGrid::walkable(&mover.site.level.tiles).dead_ends();
    for end in ends
        .tiles()
        .filter(|end| (end.scatter(salt) % 300) < amount as u32)
    {
        let is_passage = |id: &AreaId| mover.layout.areas[id.index()].kind == AreaKind::Passage;
        if let Some(id) = mover.layout.id_at(end).filter(is_passage) {
            mover.area = id;
            mover.put(
                end,
                content.landmarks[end.scatter(!salt) as usize % content.landmarks.len()],
            );
        }
    }
    for index in 0..mover.layout.areas.len() {
        let area = &mover.layout.areas[index];
        let is_track = area.floor == Tile::Corridor && (5..=LONGEST_TRACK).contains(&area.tiles);
        if let Some(track) = content
            .track
            .filter(|_| is_track && mover.site.halls == 1 && dice.percent(amount + 20))
        {
            mover.area = AreaId(index as u32);
            mover.cover(mover.bounds(), track);
        }
    }
    let inside = mover.site.inside();
    for y in (inside.y..=inside.bottom()).step_by(BLOCK as usize) {
        for x in (inside.x..=inside.right()).step_by(BLOCK as usize) {
            let mut dice = Dice::quickly(Seed(dice.bits()));
            let block = Rect::new(x, y, BLOCK, BLOCK).overlap(inside);
            let tiles = &mover.site.level.tiles;
            let found = (0..3)
                .map(|_| spot(block, &mut dice))
                .find(|&pos| tiles[pos].is_plain_floor());
            let Some((pos, id)) = found.and_then(|pos| Some((pos, mover.layout.id_at(pos)?)))
            else {
                continue;
            };
            mover.area = id;
            let (tile, roll) = (tiles[pos], dice.between(0, 99));
            if tile == Tile::Corridor && roll < amount {
                let mut north = (1..=mover.site.halls).map(|steps| pos.offset(0, -steps));
                if let Some(wall) = north.find(|&wall| tiles[wall].is_wall()) {
                    mover.hang(wall, content.lamp);
                }
            }
            let (odds, kinds, (least, most)) = match tile {
                Tile::Cave => (amount * 2 / 3, content.growth, (2, 8)),
                _ => (amount / 4, content.litter, (1, 2)),
            };
            if dice.percent(odds) {
                // Three times in four it is the district's own kind.
                let stray = dice.below(4) / 3 * dice.below(kinds.len());
                let kind = kinds[(district(seed, pos) + stray) % kinds.len()];
                mover.drift(pos, kind, dice.between(least, most), &mut dice);
            }
        }
    }
}
