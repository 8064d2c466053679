use std::collections::BTreeSet;

use darkways::{
    dice::{Dice, Seed},
    dungeon::{Grid, Level, Pos, Rect, Size, Tile},
    explore::{Knowledge, Sight},
};

use super::{dug, hall, rolled_levels, room};

const FIELD: Size = Size::new(25, 25);

/// Where light is blocked in a walled field with this share of boulders.
fn boulders(seed: u64, percent: i32) -> Grid<bool> {
    let mut dice = Dice::new(Seed(seed), "boulders");
    let mut blocked = Grid::filled(FIELD, true);
    for pos in FIELD.rect().grown(-1).positions() {
        blocked[pos] = dice.percent(percent);
    }
    blocked
}

fn view(blocked: &Grid<bool>, eye: Pos, sight: Sight) -> BTreeSet<Pos> {
    let mut seen = BTreeSet::new();
    let see = |pos| assert!(seen.insert(pos), "{pos:?} is reported twice");
    sight.look(eye, |pos| blocked[pos], see);
    seen
}

fn looking_from(level: &Level, places: &[(i32, i32)], radius: i32) -> Knowledge {
    let mut knowledge = Knowledge::new(level.size());
    for &(x, y) in places {
        knowledge.look(level, Pos::new(x, y), Sight::clamped(radius));
    }
    knowledge
}

#[test]
fn whoever_is_seen_sees_back() {
    for (seed, percent, radius) in [(0, 5, 40), (1, 12, 32), (2, 25, 8), (3, 40, 8), (4, 10, 3)] {
        let (blocked, sight) = (boulders(seed, percent), Sight::clamped(radius));
        let open = || FIELD.rect().positions().filter(|&pos| !blocked[pos]);
        let views: Vec<_> = open()
            .map(|eye| (eye, view(&blocked, eye, sight)))
            .collect();
        for (a, from_a) in &views {
            for (b, from_b) in &views {
                assert_eq!(
                    from_a.contains(b),
                    from_b.contains(a),
                    "{seed}: {a:?} {b:?}"
                );
            }
        }
    }
}

#[test]
fn open_ground_shows_exactly_a_disc() {
    let size = Size::new(91, 91);
    let (blocked, eye) = (Grid::filled(size, false), size.rect().centre());
    for sight in (2..=40).map(Sight::clamped) {
        let disc = size.rect().positions().filter(|&to| sight.reaches(eye, to));
        assert_eq!(view(&blocked, eye, sight), disc.collect(), "{sight}");
    }
}

#[test]
fn no_light_slips_through_a_diagonal_wall() {
    let mut blocked = boulders(0, 0);
    (0..FIELD.width).for_each(|n| blocked[Pos::new(n, n)] = true);
    for eye in FIELD.rect().positions().filter(|&pos| !blocked[pos]) {
        let mut floor = view(&blocked, eye, Sight::MAX);
        floor.retain(|&pos| !blocked[pos]);
        let same_side = |pos: &Pos| (pos.x > pos.y) == (eye.x > eye.y);
        assert!(floor.len() > 100 && floor.iter().all(same_side), "{eye:?}");
    }
}

#[test]
fn a_pillar_casts_a_shadow() {
    let mut blocked = boulders(0, 0);
    blocked[Pos::new(12, 12)] = true;
    let seen = view(&blocked, Pos::new(9, 12), Sight::default());
    let sees = |x, y| seen.contains(&Pos::new(x, y));
    assert!(sees(12, 12) && sees(13, 10) && !sees(13, 12) && !sees(16, 12));
}

#[test]
fn a_door_blocks_sight_until_it_has_been_stepped_into() {
    let level = dug(
        &[hall([1, 1, 9, 1]), (Tile::Door, [5, 1, 5, 1])],
        (1, 1),
        (9, 1),
    );
    let shut = looking_from(&level, &[(4, 1)], 8);
    assert!(shut.is_darkway(Pos::new(5, 1)));
    assert_eq!((shut.tile(Pos::new(6, 1)), shut.goal()), (None, None));
    let opened = looking_from(&level, &[(4, 1), (5, 1), (4, 1)], 8);
    assert!(opened.in_view(level.flame));
}

#[test]
fn a_lit_room_shows_itself_whole_and_a_dark_one_only_nearby() {
    let walls_and_all = Rect::spanning(Pos::new(5, 0), Pos::new(31, 10));
    let shown = |floor, from| {
        let door = (Tile::Door, [5, 5, 5, 5]);
        let blocks = [hall([1, 5, 4, 5]), door, (floor, [6, 1, 30, 9])];
        let knowledge = looking_from(&dug(&blocks, (1, 5), (30, 9)), &[from], 3);
        (walls_and_all.positions())
            .filter(|&pos| knowledge.in_view(pos))
            .count()
    };
    let whole = walls_and_all.size().area();
    assert_eq!(shown(Tile::LitRoom, (4, 5)), 3, "the door and its posts");
    assert_eq!(shown(Tile::LitRoom, (5, 5)), whole);
    assert_eq!(shown(Tile::LitRoom, (18, 5)), whole);
    assert_eq!(shown(Tile::Room, (18, 5)), 37, "a disc of radius 3");
}

#[test]
fn a_pillared_lit_hall_shows_itself_once_and_whole() {
    let mut level = dug(&[(Tile::LitRoom, [1, 1, 99, 99])], (1, 1), (99, 99));
    for pos in level
        .size()
        .rect()
        .positions()
        .filter(|pos| pos.x % 4 == 0 && pos.y % 4 == 0)
    {
        level.tiles[pos] = Tile::Rock;
    }
    for walk in [&[(1, 1)][..], &[(1, 1), (5, 4), (4, 5)]] {
        let knowledge = looking_from(&level, walk, 3);
        assert!(
            level
                .size()
                .rect()
                .positions()
                .all(|pos| knowledge.in_view(pos))
        );
        assert_eq!(knowledge.revealed().is_empty(), walk.len() > 1);
    }
}

#[test]
fn a_lit_room_stays_in_view_until_it_is_left() {
    let door = (Tile::Door, [5, 5, 5, 5]);
    let blocks = [hall([1, 5, 4, 5]), door, (Tile::LitRoom, [6, 1, 30, 9])];
    let level = dug(&blocks, (1, 5), (30, 9));
    let walk = [(5, 5), (6, 5), (5, 5), (4, 5), (5, 5)];
    let in_view =
        [1, 2, 3, 4, 5].map(|steps| looking_from(&level, &walk[..steps], 3).in_view(level.flame));
    assert_eq!(in_view, [true, true, true, false, true]);
}

#[test]
fn what_leaves_the_view_is_remembered_and_darkways_are_its_open_edge() {
    let level = dug(&[room([1, 1, 60, 20])], (1, 1), (60, 20));
    let knowledge = looking_from(&level, &[(2, 2), (30, 10)], 8);
    assert!(knowledge.is_walkable(level.start) && !knowledge.in_view(level.start));
    let map = level.size().rect();
    let touches_dark = |pos: Pos| {
        pos.neighbours()
            .iter()
            .any(|&p| knowledge.tile(p).is_none())
    };
    let edge = (map.positions()).filter(|&pos| knowledge.is_walkable(pos) && touches_dark(pos));
    let listed: BTreeSet<_> = knowledge.darkways(map).collect();
    assert!(!listed.is_empty());
    assert_eq!(listed, edge.collect());
}

/// Creatures see by this rule too, so a replay that 0.1.0 made depends on it.
#[test]
fn a_generated_lit_room_is_seen_to_its_four_walls_and_no_farther() {
    let mut rooms = 0;
    for (recipe, level) in rolled_levels(30) {
        let is_lit = |pos: &Pos| level.tiles.at(*pos) == Tile::LitRoom;
        let is_corner = |pos: &Pos| !is_lit(&pos.offset(-1, 0)) && !is_lit(&pos.offset(0, -1));
        if level
            .tiles
            .cells()
            .iter()
            .any(|it| matches!(it, Tile::LowProp | Tile::TallProp))
        {
            continue;
        }
        for corner in level
            .size()
            .rect()
            .positions()
            .filter(is_lit)
            .filter(is_corner)
        {
            let reach = |dx, dy| {
                (0..)
                    .find(|n| !is_lit(&corner.offset(n * dx, n * dy)))
                    .unwrap()
            };
            let room = Rect::new(corner.x, corner.y, reach(1, 0), reach(0, 1));
            let knowledge = looking_from(&level, &[(corner.x, corner.y)], 2);
            let is_near = |pos: Pos| Sight::MIN.reaches(corner, pos);
            for pos in room.grown(2).positions().filter(|&pos| !is_near(pos)) {
                assert_eq!(
                    knowledge.in_view(pos),
                    room.grown(1).contains(pos),
                    "{recipe}"
                );
                assert!(
                    is_lit(&pos) == room.contains(pos) || !room.grown(1).contains(pos),
                    "{recipe}"
                );
            }
            rooms += 1;
        }
    }
    assert!(rooms > 100, "{rooms}");
}
