//! Every knob does what its help says.

use darkways::{
    dungeon::{Level, Metrics, Pos, Rect, RoomKind, Tile},
    generate::{GENERATORS, Recipe},
};

use super::{architect, built, recipe, rolled, seeded, sized};

type Figure = fn(&Level) -> f64;

const FLOOR: Figure = |level| Metrics::of(level).floor_tiles.into();
const LOOPS: Figure = |level| Metrics::of(level).loops.into();
const DEAD_ENDS: Figure = |level| Metrics::of(level).dead_ends.into();
const ROOMS: Figure = |level| level.rooms.len() as f64;
const ROOM_FLOOR: Figure = |level| tiles(level, Tile::Room) + tiles(level, Tile::LitRoom);
const CAVE_FLOOR: Figure = |level| tiles(level, Tile::Cave);
const LIT_FLOOR: Figure = |level| tiles(level, Tile::LitRoom);
const CORRIDORS: Figure = |level| tiles(level, Tile::Corridor);
const PIECES: Figure = |level| level.pieces.len() as f64;
const MAZES: Figure = |level| {
    level
        .rooms
        .iter()
        .filter(|room| room.kind == RoomKind::Maze)
        .count() as f64
};
const ROOM_WIDTH: Figure = |level| mean_side(level, |room| room.width);
const ROOM_HEIGHT: Figure = |level| mean_side(level, |room| room.height);
/// Floor with a wall on one side along each axis: the bends of halls and the corners of rooms.
const BENDS: Figure = |level| {
    let is_bend = |pos: &Pos| {
        let [north, east, south, west] = pos.neighbours().map(|pos| level.tiles.is_walkable(pos));
        level.tiles.is_walkable(*pos) && north != south && east != west
    };
    level.size().rect().positions().filter(is_bend).count() as f64
};

fn tiles(level: &Level, kind: Tile) -> f64 {
    level
        .tiles
        .cells()
        .iter()
        .filter(|&&tile| tile == kind)
        .count() as f64
}

fn mean_side(level: &Level, side: fn(Rect) -> i32) -> f64 {
    f64::from(
        level
            .rooms
            .iter()
            .map(|room| side(room.bounds))
            .sum::<i32>(),
    ) / ROOMS(level)
}

fn total(recipe: &Recipe, figure: Figure) -> f64 {
    (0..8)
        .map(|seed| figure(&built(&seeded(recipe, seed))))
        .sum()
}

/// A recipe, one of its knobs, and values of it along which a figure grows.
const EFFECTS: &[(&str, &str, &[i64], Figure)] = &[
    (
        "architect",
        "symmetry",
        &[0, 60, 100],
        architect::mirrored_share,
    ),
    ("architect", "room", &[3, 7, 13], ROOM_WIDTH),
    (
        "architect",
        "shapes",
        &[0, 20, 100],
        architect::shaped_rooms,
    ),
    ("architect", "loops", &[0, 40, 100], LOOPS),
    ("architect", "packing", &[0, 50, 100], ROOMS),
    ("maze", "method", &[5, 7, 2, 0], DEAD_ENDS),
    ("maze", "loops", &[0, 50, 100], LOOPS),
    ("blend", "rooms", &[0, 45, 100], ROOM_FLOOR),
    ("blend", "caves", &[0, 30, 100], CAVE_FLOOR),
    ("blend", "mazes", &[0, 25, 100], MAZES),
    ("blend", "piece", &[40, 15, 7], PIECES),
    ("blend", "rough", &[0, 40, 100], ROOM_FLOOR),
    ("blend", "extra", &[0, 40, 100], LOOPS),
    ("backtracker", "straight", &[100, 50, 0], BENDS),
    ("backtracker", "loops", &[0, 50, 100], LOOPS),
    ("buck", "turns", &[0, 30, 100], BENDS),
    ("buck", "trims", &[30, 6, 0], FLOOR),
    ("buck", "loops", &[100, 50, 0], DEAD_ENDS),
    ("buck", "rooms", &[0, 8, 30], ROOMS),
    ("buck", "room-min", &[2, 5], ROOM_FLOOR),
    ("buck", "room-width", &[2, 6, 10], ROOM_WIDTH),
    ("buck", "room-height", &[2, 6, 10], ROOM_HEIGHT),
    ("cave", "rock", &[55, 46, 0], FLOOR),
    ("cave rock=35", "passes", &[12, 1, 0], LOOPS),
    ("cave", "rule", &[1, 0], LOOPS),
    ("cave rock=52", "tunnels", &[0, 1], CAVE_FLOOR),
    ("bsp", "piece", &[40, 9, 5], ROOMS),
    ("bsp", "room-min", &[10, 55, 100], ROOM_FLOOR),
    ("bsp", "room-max", &[10, 60, 100], ROOM_FLOOR),
    ("bsp", "extra", &[0, 40, 100], LOOPS),
    ("bsp", "rough", &[0, 1], BENDS),
    ("krall", "rooms", &[2, 21, 80], ROOM_FLOOR),
    ("krall", "side", &[3, 5, 9], ROOM_FLOOR),
    ("krall", "passes", &[0, 3, 12], ROOM_FLOOR),
    ("krall", "soft", &[0, 50, 100], ROOM_FLOOR),
    ("krall", "loops", &[0, 40, 100], LOOPS),
    ("rogue", "depth", &[26, 6, 1], LIT_FLOOR),
    ("rogue", "cell-width", &[8, 26, 60], ROOM_WIDTH),
    ("rogue", "cell-height", &[6, 12, 30], ROOM_HEIGHT),
    ("rogue", "gone", &[8, 4, 0], ROOMS),
    ("rogue", "extra", &[0, 4, 16], LOOPS),
    ("rogue depth=11", "mazes", &[0, 5, 15], MAZES),
    ("nethack", "room-width", &[3, 14, 30], ROOM_WIDTH),
    ("nethack", "room-height", &[3, 14], ROOM_HEIGHT),
    ("nethack", "room-area", &[4, 50], ROOM_FLOOR),
    ("nethack", "margin-x", &[8, 2], ROOMS),
    ("nethack", "margin-y", &[6, 2], ROOMS),
    ("nethack", "extra", &[0, 400], CORRIDORS),
    ("nethack", "patience", &[200, 2], DEAD_ENDS),
    ("nethack", "depth", &[50, 20, 1], LIT_FLOOR),
    ("nethack", "rooms", &[1, 4, 40], ROOMS),
    ("nethack", "tries", &[1, 300], ROOMS),
    ("nethack", "vault", &[1, 0], ROOMS),
    ("nethack", "sector-width", &[160, 40, 20], PIECES),
    ("nethack", "sector-height", &[60, 21, 15], PIECES),
    ("nethack-rogue", "cell-width", &[8, 26, 60], ROOM_WIDTH),
    ("nethack-rogue", "cell-height", &[6, 12, 30], ROOM_HEIGHT),
    ("nethack-rogue", "junctions", &[100, 50, 0], ROOMS),
    ("nethack-rogue", "relink", &[0, 30, 100], LOOPS),
];

#[test]
fn every_knob_moves_its_figure_the_way_it_says() {
    for generator in GENERATORS {
        for knob in generator.knobs {
            let effect = EFFECTS
                .iter()
                .find(|(base, key, ..)| recipe(base).generator() == *generator && *key == knob.key);
            let &(base, key, values, figure) =
                effect.unwrap_or_else(|| panic!("add {} {} to EFFECTS", generator.name, knob.key));
            let at = |&value| total(&recipe(base).with_knob(key, value).unwrap(), figure);
            let totals: Vec<_> = values.iter().map(at).collect();
            assert!(
                totals.is_sorted_by(|less, more| less * 1.05 < *more),
                "{base}: {key} at {values:?} gives {totals:?}"
            );
        }
    }
}

#[test]
fn knobs_and_presets_are_well_declared() {
    for generator in GENERATORS {
        for knob in generator.knobs {
            let name = format!("{} {}", generator.name, knob.key);
            assert!(
                std::ptr::eq(generator.knob(knob.key).unwrap(), knob),
                "{name} is declared twice"
            );
            assert!(
                knob.key
                    .bytes()
                    .all(|c| c.is_ascii_lowercase() || c == b'-'),
                "{name} would spoil share codes"
            );
            let rolls = knob
                .rolls
                .iter()
                .flat_map(|rolls| [*rolls.start(), *rolls.end()]);
            assert!(
                rolls
                    .chain([knob.default])
                    .all(|value| knob.range.contains(&value)),
                "{name}"
            );
        }
        let mut recipes = vec![Recipe::new(generator)];
        for preset in generator.presets {
            for (knob, value) in preset.values {
                assert!(
                    generator.knobs.contains(knob) && knob.range.contains(value),
                    "{}",
                    preset.name
                );
            }
            let recipe = Recipe::new(generator).with_preset(preset);
            assert!(!recipes.contains(&recipe), "{} is nothing new", preset.name);
            recipes.push(recipe);
        }
    }
}

/// The recipe at odd, even and lopsided sizes, under several seeds.
fn variations(knobs: &str) -> impl Iterator<Item = Recipe> {
    let sizes = [
        (81, 51),
        (15, 15),
        (16, 18),
        (200, 15),
        (15, 200),
        (120, 90),
    ];
    let recipes = sizes.map(|(width, height)| sized(&recipe(knobs), width, height));
    recipes
        .into_iter()
        .flat_map(|recipe| (0..8).map(move |seed| seeded(&recipe, seed)))
}

#[test]
fn perfect_mazes_reach_every_cell_by_exactly_one_way() {
    for knobs in [
        "backtracker straight=0 loops=0",
        "backtracker straight=100 loops=0",
        "buck trims=0 loops=0 rooms=0",
        "buck trims=0 loops=0 rooms=0 turns=100",
    ] {
        for recipe in variations(knobs) {
            let level = built(&recipe);
            let floor = || {
                level
                    .size()
                    .rect()
                    .positions()
                    .filter(|&pos| level.tiles.is_walkable(pos))
            };
            let onward = floor().flat_map(|pos| [pos.offset(1, 0), pos.offset(0, 1)]);
            let joins = onward.filter(|&pos| level.tiles.is_walkable(pos)).count();
            assert_eq!(joins + 1, floor().count(), "{recipe} is not a tree");
            let cells = (level.size().width - 1) / 2 * ((level.size().height - 1) / 2);
            assert!(
                joins as i32 >= 2 * (cells - 1),
                "{recipe} leaves cells undug"
            );
        }
    }
}

#[test]
fn all_loops_leave_no_dead_end() {
    for recipe in variations("backtracker loops=100").chain(variations("buck loops=100 rooms=0")) {
        assert_eq!(DEAD_ENDS(&built(&recipe)), 0.0, "{recipe}");
    }
}

#[test]
fn without_extra_corridors_there_is_one_way_between_any_two_rooms() {
    for knobs in [
        "bsp extra=0",
        "bsp extra=0 piece=5 room-min=100",
        "bsp extra=0 piece=6 room-min=10",
        "bsp extra=0 rough=1",
        "blend extra=0 caves=0 rough=0",
    ] {
        for recipe in variations(knobs) {
            assert_eq!(LOOPS(&built(&recipe)), 0.0, "{recipe}");
        }
    }
}

#[test]
fn unsmoothed_static_shows_across_the_whole_map() {
    let level = built(&sized(&recipe("cave rock=45 passes=0"), 202, 202));
    let open = tiles(&level, Tile::Cave) + tiles(&level, Tile::Rubble);
    assert!((open / 40_000.0 - 0.55).abs() < 0.015, "{open} tiles");
    assert!(tiles(&level, Tile::Rubble) > open / 2.0);
}

#[test]
fn a_pass_follows_the_five_of_nine_or_the_48_neighbour_rule() {
    for (rule, reach, least) in [(0, 1, 5), (1, 3, 25)] {
        let after = |passes| {
            sized(
                &recipe(&format!("cave rule={rule} passes={passes}")),
                130,
                40,
            )
            .carve()
        };
        let (before, after) = (after(0), after(1));
        for pos in before.size().rect().grown(-1).positions() {
            let block = Rect::around(pos, reach);
            let open = block
                .positions()
                .filter(|&pos| before.at(pos) != Tile::Rock)
                .count();
            assert_eq!(
                after[pos] != Tile::Rock,
                open >= least,
                "rule {rule} at {pos:?}"
            );
        }
    }
}

#[test]
fn defaults_keep_their_look_on_a_map_sixteen_times_as_large() {
    for name in ["blend", "buck", "bsp", "krall"] {
        for figure in [ROOMS, FLOOR] {
            let ratio =
                total(&sized(&recipe(name), 324, 204), figure) / total(&recipe(name), figure);
            assert!((13.0..20.0).contains(&ratio), "{name}: {ratio}");
        }
    }
}

#[test]
fn bucks_rolled_knobs_follow_the_table_of_2011() {
    let mut seen = std::collections::BTreeSet::new();
    for seed in 0..1000 {
        let recipe = rolled(&recipe("buck"), seed);
        let [turns, trims, _, rooms, sides @ ..] =
            &Vec::from_iter(recipe.settings().iter().map(|(_, value)| value))[..]
        else {
            panic!("buck has lost its knobs");
        };
        let (counts, expected_sides) = match trims {
            1..=5 => (1..=3, [2, 3, 3]),
            6..=10 => (2..=5, [3, 5, 5]),
            _ => (3..=8, [3, 7, 8]),
        };
        assert!(
            *turns == 5 && counts.contains(rooms) && sides == expected_sides,
            "{recipe}"
        );
        seen.insert(*trims);
    }
    assert!(seen.into_iter().eq(1..=15));
}
