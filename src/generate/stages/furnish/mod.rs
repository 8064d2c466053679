//! Gives each room a role that suits it, and arranges the role's furniture.

pub(super) mod arrange;
mod frame;
mod mover;
mod passages;

use arrange::Arrangement;
use frame::RoomFrame;
use mover::Mover;

use super::content::{Content, Role};
use crate::{
    dice::{Dice, Seed},
    dungeon::{Area, AreaId, Bulk, Door, Layout, Place, Pos, Purpose, Tile, district},
    generate::{KnobValues, Pipeline, Site},
};

pub(super) fn furnish(site: &mut Site, knobs: &KnobValues, dice: &mut Dice) {
    let Some(mut place) = site.level.place.take() else {
        return;
    };
    site.phase("Give each room a role that suits its size and its place, and furnish it.");
    let (doors, rooms) = (Doors::of(&place.layout), place.layout.room_ids());
    if let Some(mut job) = Furnisher::new(site, &mut place, knobs, dice) {
        rooms
            .into_iter()
            .for_each(|id| job.room(id, doors.of_area(id)));
        passages::dress(&mut job.mover, job.content, job.amount, job.seed, dice);
    }
    site.level.place = Some(place);
}

/// Furnishes rooms that were dug later, each with its one door.
pub(super) fn furnish_hidden(
    site: &mut Site,
    place: &mut Place,
    rooms: &[(AreaId, Pos)],
    knobs: &KnobValues,
    dice: &mut Dice,
) {
    if !rooms.is_empty()
        && let Some(mut job) = Furnisher::new(site, place, knobs, dice)
    {
        rooms.iter().for_each(|&(id, door)| job.room(id, &[door]));
    }
}

struct Furnisher<'a> {
    mover: Mover<'a>,
    content: &'static Content,
    amount: i32,
    seed: Seed,
    salt: u64,
    /// How many rooms have each role.
    uses: Vec<u32>,
}

impl<'a> Furnisher<'a> {
    /// There is none if the knob asks for no furniture.
    fn new(
        site: &'a mut Site,
        place: &'a mut Place,
        knobs: &KnobValues,
        dice: &mut Dice,
    ) -> Option<Self> {
        let (amount, content) = (knobs.get(&Pipeline::PROPS), Content::of(place.setting));
        (amount > 0).then(|| Self {
            mover: Mover::new(site, &mut place.layout),
            content,
            amount,
            seed: place.seed,
            salt: dice.bits(),
            uses: vec![0; content.roles.len()],
        })
    }

    fn room(&mut self, id: AreaId, doors: &[Pos]) {
        let Self {
            mover,
            content,
            amount,
            ..
        } = self;
        mover.area = id;
        let area = &mover.layout.areas[id.index()];
        // A room's luck follows from where it is, so that changes elsewhere leave it alone.
        let mut dice = Dice::quickly(Seed(self.salt ^ u64::from(area.bounds.corner().scatter(0))));
        let frame = RoomFrame::fit(mover.layout, id, doors);
        let chance = match area.purpose {
            Some(Purpose::Side) => (*amount + 16).min(92),
            Some(Purpose::Hall) => (*amount + 28).min(92),
            _ => 100,
        };
        if !dice.percent(chance) {
            if dice.percent(*amount) {
                Arrangement::Hung(content.lamp, 8).lay_out(mover, frame, &mut dice);
            }
            return;
        }
        let district = district(self.seed, area.bounds.corner());
        let Some(index) = choose(content.roles, area, frame, &self.uses, district, &mut dice)
        else {
            return;
        };
        let role = &content.roles[index];
        mover.placed[role.sign as usize] = false;
        role.arrangements
            .iter()
            .for_each(|part| part.lay_out(mover, frame, &mut dice));
        if !mover.placed[role.sign as usize] && role.sign.bulk() != Bulk::Hung {
            mover.put_near(frame.at(frame.width() / 2, frame.depth() / 3), role.sign);
        }
        // A room is named for its role only if what the role is known by found a place.
        if mover.placed[role.sign as usize] {
            self.uses[index] += 1;
            mover.layout.areas[id.index()].role = Some(role.key.into());
        }
    }
}

/// Of the roles that fit, one that has been used least. Each district leans toward some.
fn choose(
    roles: &[Role],
    area: &Area,
    frame: RoomFrame,
    uses: &[u32],
    district: usize,
    dice: &mut Dice,
) -> Option<usize> {
    let (side, is_cave) = (frame.width().min(frame.depth()), area.floor == Tile::Cave);
    let purpose = area.purpose?;
    let fewest = |&(index, role): &(usize, &Role)| {
        let is_at_home = district > 0 && index % 3 == district - 1;
        let misfit =
            3 * u32::from(role.is_wild != is_cave) + u32::from(role.purposes[0] != purpose);
        (uses[index].min(3) + misfit + 2 * u32::from(district > 0 && !is_at_home)) * 8
            + dice.below(12) as u32
    };
    let fits =
        |(_, role): &(usize, &Role)| role.purposes.contains(&purpose) && role.least_side <= side;
    roles
        .iter()
        .enumerate()
        .filter(fits)
        .min_by_key(fewest)
        .map(|(index, _)| index)
}

/// Where each room is entered, the way from the start first.
struct Doors {
    /// Where each area's doors begin in `tiles`.
    firsts: Vec<u32>,
    tiles: Vec<Pos>,
}

impl Doors {
    fn of(layout: &Layout) -> Self {
        // How soon one comes to a passage: with the first of the rooms that it joins.
        let mut arrivals = Vec::from_iter(
            layout
                .areas
                .iter()
                .map(|area| area.number.unwrap_or(u32::MAX)),
        );
        let mut firsts = vec![0; layout.areas.len() + 1];
        for link in layout.links() {
            let first = link
                .areas
                .iter()
                .filter_map(|area| layout.areas[area.index()].number)
                .min();
            for area in link.areas {
                firsts[area.index()] += 1;
                if layout.areas[area.index()].number.is_none() {
                    arrivals[area.index()] = arrivals[area.index()].min(first.unwrap_or(u32::MAX));
                }
            }
        }
        for at in 1..firsts.len() {
            firsts[at] += firsts[at - 1];
        }
        let mut tiles = vec![Pos::default(); firsts[layout.areas.len()] as usize];
        let mut soonest = vec![u32::MAX; layout.areas.len()];
        for link in layout.links() {
            let arrival = link
                .areas
                .iter()
                .map(|area| arrivals[area.index()])
                .min()
                .filter(|_| link.door != Door::Secret);
            for area in link.areas.iter().map(|area| area.index()) {
                firsts[area] -= 1;
                let (slot, arrival) = (firsts[area] as usize, arrival.unwrap_or(u32::MAX));
                tiles[slot] = link.tiles[link.tiles.len() / 2];
                if arrival > soonest[area] {
                    tiles.swap(slot, slot + 1);
                }
                soonest[area] = soonest[area].min(arrival);
            }
        }
        Self { firsts, tiles }
    }

    fn of_area(&self, id: AreaId) -> &[Pos] {
        &self.tiles[self.firsts[id.index()] as usize..self.firsts[id.index() + 1] as usize]
    }
}
