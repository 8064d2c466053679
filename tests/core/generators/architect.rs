//! The architect's plans look built.

use darkways::dungeon::{Level, Pos, Rect};

use super::{built, recipe, seeded, sized};

fn plans(knobs: &str, width: i32, height: i32) -> impl Iterator<Item = Level> {
    let recipe = sized(&recipe(knobs), width, height);
    (0..40).map(move |seed| built(&seeded(&recipe, seed)))
}

fn floor_in(level: &Level, block: Rect) -> usize {
    let tiles = block.positions();
    tiles.filter(|&pos| level.tiles.is_walkable(pos)).count()
}

/// The share of floor that has floor in the same place across the main axis.
pub fn mirrored_share(level: &Level) -> f64 {
    let (start, whole) = (level.start, level.size().rect());
    let runs_down =
        level.tiles.is_walkable(start.offset(0, 1)) || level.tiles.is_walkable(start.offset(0, -1));
    let twin = |pos: Pos| match runs_down {
        true => Pos::new(2 * start.x - pos.x, pos.y),
        false => Pos::new(pos.x, 2 * start.y - pos.y),
    };
    let is_paired = |&pos: &Pos| level.tiles.is_walkable(pos) && level.tiles.is_walkable(twin(pos));
    whole.positions().filter(is_paired).count() as f64 / floor_in(level, whole) as f64
}

/// The rooms that are not rectangles.
pub fn shaped_rooms(level: &Level) -> f64 {
    let blocks = level.rooms.iter().map(|room| room.bounds);
    let shaped = blocks.filter(|&block| floor_in(level, block) < block.size().area());
    shaped.count() as f64
}

#[test]
fn by_default_it_has_the_measures_of_a_drawn_dungeon() {
    let (mut counts, mut areas) = (Vec::new(), Vec::new());
    let [mut floor, mut doorways, mut centred, mut twinned] = [0; 4];
    for level in plans("architect", 41, 41) {
        counts.push(level.rooms.len());
        floor += floor_in(&level, level.size().rect());
        for room in level.rooms.iter().map(|room| room.bounds) {
            areas.push(floor_in(&level, room));
            let is_twin = |other: Rect| {
                other != room
                    && other.size() == room.size()
                    && (other.x == room.x || other.y == room.y)
            };
            twinned += usize::from(level.rooms.iter().any(|other| is_twin(other.bounds)));
            let wall = room.grown(1).positions().filter(|&pos| !room.contains(pos));
            for way in wall.filter(|&pos| level.tiles.is_walkable(pos)) {
                doorways += 1;
                centred += usize::from(way.x == room.centre().x || way.y == room.centre().y);
            }
        }
    }
    counts.sort();
    areas.sort();
    let passage = 100 * (floor - areas.iter().sum::<usize>()) / floor;
    assert!((10..=24).contains(&counts[counts.len() / 2]), "{counts:?}");
    assert!((15..=40).contains(&areas[areas.len() / 2]), "{areas:?}");
    assert!((8..=30).contains(&passage), "{passage}% passage");
    assert!(100 * centred >= 60 * doorways, "{centred} of {doorways}");
    assert!(2 * twinned >= areas.len(), "{twinned} of {}", areas.len());
}

#[test]
fn at_full_symmetry_the_wings_mirror_each_other_exactly() {
    for level in plans("architect symmetry=100 loops=0", 61, 45) {
        assert_eq!(mirrored_share(&level), 1.0);
    }
}

#[test]
fn one_walks_in_at_the_edge_and_the_flame_burns_in_a_last_room_on_the_axis() {
    for level in plans("architect loops=100", 61, 45) {
        let (start, flame) = (level.start, level.flame);
        assert!(level.tiles.is_dead_end(start) && (start.x == flame.x || start.y == flame.y));
        let sanctum = level
            .rooms
            .iter()
            .find(|room| room.bounds.centre() == flame);
        let sanctum = sanctum.unwrap().bounds;
        let ways_in = floor_in(&level, sanctum.grown(1)) - floor_in(&level, sanctum);
        assert_eq!(ways_in, 1);
    }
}

#[test]
fn a_big_map_is_a_city_as_closely_built_as_a_small_one() {
    let rooms = |level: Level| level.rooms.len() as f64 / level.size().area() as f64;
    let usual = plans("architect", 81, 51).map(rooms).sum::<f64>() / 40.0;
    for (width, height) in [(513, 513), (2000, 60), (90, 1500)] {
        let city = built(&sized(&recipe("architect"), width, height));
        assert!(
            city.pieces.len() > 20 && city.rerolls == 0,
            "{width}x{height}"
        );
        let ratio = rooms(city) / usual;
        assert!((0.7..1.3).contains(&ratio), "{width}x{height}: {ratio}");
    }
}
