//! Rogue and NetHack against figures taken from 20,000 levels of each original program.

use darkways::{
    dice::Seed,
    dungeon::{Level, Metrics, Pos, RoomKind, Size, Tile},
    generate::{Generator, Mark, Recipe},
};

use crate::metrics::groups;

const LEVELS: u64 = 3000;
/// How far a mean may stray, in the original's standard deviations: about four standard errors.
const TOLERANCE: f64 = 0.08;

const FIGURES: [&str; 12] = [
    "rooms",
    "room width",
    "room height",
    "floor tiles",
    "corridor tiles",
    "doors",
    "dead ends",
    "loops",
    "components",
    "corridor bends",
    "floor x",
    "floor y",
];

fn original(name: &str) -> Recipe {
    let generator = Generator::named(name).unwrap();
    let size = generator.original_size.unwrap();
    Recipe::new(generator).with_size(size).unwrap()
}

fn at_depth(name: &str, depth: i64) -> Recipe {
    original(name).with_knob("depth", depth).unwrap()
}

fn levels(recipe: &Recipe, count: u64) -> impl Iterator<Item = Level> {
    (0..count).map(|seed| recipe.clone().with_seed(Seed(seed)).build().unwrap())
}

/// The twelve figures, from the tiles alone.
fn figures(level: &Level) -> [f64; 12] {
    let (tiles, size, metrics) = (&level.tiles, level.size(), Metrics::of(level));
    let rooms = groups(size, false, |pos| tiles[pos].symbol() == b'.');
    let floor = rooms.concat();
    let extent = |axis: fn(&Pos) -> i32| {
        let span = |room: &Vec<Pos>| {
            room.iter().map(axis).max().unwrap() - room.iter().map(axis).min().unwrap() + 1
        };
        f64::from(rooms.iter().map(span).sum::<i32>()) / rooms.len().max(1) as f64
    };
    let middle = |axis: fn(&Pos) -> i32| {
        f64::from(floor.iter().map(axis).sum::<i32>()) / floor.len().max(1) as f64
    };
    let all = |tile| {
        size.rect()
            .positions()
            .filter(move |&pos| tiles[pos] == tile)
    };
    let is_bend = |pos: &Pos| {
        let [north, east, south, west] = pos.neighbours().map(|pos| tiles.is_walkable(pos));
        north != south && east != west
    };
    [
        rooms.len() as f64,
        extent(|pos| pos.x),
        extent(|pos| pos.y),
        floor.len() as f64,
        all(Tile::Corridor).count() as f64,
        all(Tile::Door).count() as f64,
        metrics.dead_ends.into(),
        metrics.loops.into(),
        groups(size, false, |pos| tiles.is_walkable(pos)).len() as f64,
        all(Tile::Corridor).filter(is_bend).count() as f64,
        middle(|pos| pos.x),
        middle(|pos| pos.y),
    ]
}

/// `reference` holds the original's mean and standard deviation of each figure.
fn assert_matches(recipe: &Recipe, reference: [(f64, f64); 12]) {
    let mut sums = [0.0; 12];
    for level in levels(recipe, LEVELS) {
        for (sum, figure) in sums.iter_mut().zip(figures(&level)) {
            *sum += figure;
        }
    }
    for ((name, sum), (expected, deviation)) in FIGURES.iter().zip(sums).zip(reference) {
        let mean = sum / LEVELS as f64;
        assert!(
            (mean - expected).abs() <= TOLERANCE * deviation,
            "{LEVELS} seeds from {recipe}: {name} averages {mean}, and {expected} in the original"
        );
    }
}

/// Checks the share of rooms that `is_counted`, to four standard errors.
fn assert_share(recipe: &Recipe, is_counted: fn(RoomKind) -> bool, expected: f64) {
    let rooms: Vec<_> = levels(recipe, 1000).flat_map(|level| level.rooms).collect();
    let counted = rooms.iter().filter(|room| is_counted(room.kind)).count();
    assert_near(recipe, counted, rooms.len(), expected);
}

fn assert_near(recipe: &Recipe, counted: usize, of: usize, expected: f64) {
    let error = (expected * (1.0 - expected) / of as f64).sqrt();
    assert!(
        (counted as f64 / of as f64 - expected).abs() <= 4.0 * error,
        "seeds from {recipe}: {counted} of {of}, and a share of {expected} in the original"
    );
}

/// Checks the share of levels with no junction cell, with one, with two and so on.
fn assert_junction_cells(recipe: &Recipe, shares: &[f64]) {
    let junctions: Vec<_> = levels(recipe, LEVELS)
        .map(|level| level.pieces.len() - level.rooms.len())
        .collect();
    for (cells, &share) in shares.iter().enumerate() {
        let counted = junctions.iter().filter(|&&count| count == cells).count();
        assert_near(recipe, counted, junctions.len(), share);
    }
}

#[test]
fn rogue_matches_the_original_at_depth_1() {
    let reference = [
        (7.511, 1.113),
        (12.525, 2.350),
        (3.288, 0.383),
        (309.241, 83.754),
        (116.142, 26.328),
        (15.372, 2.965),
        (0.428, 0.645),
        (1.265, 1.034),
        (1.000, 0.000),
        (16.285, 2.753),
        (38.924, 6.101),
        (11.591, 1.747),
    ];
    assert_matches(&original("rogue"), reference);
}

#[test]
fn rogue_matches_the_original_at_depth_13() {
    let reference = [
        (7.000, 1.253),
        (12.529, 2.443),
        (3.290, 0.398),
        (288.483, 84.334),
        (164.995, 70.515),
        (14.310, 3.160),
        (3.742, 4.641),
        (1.598, 1.395),
        (1.000, 0.000),
        (26.592, 14.469),
        (38.952, 6.682),
        (11.620, 1.917),
    ];
    assert_matches(&at_depth("rogue", 13), reference);
}

#[test]
fn nethack_matches_the_original() {
    let reference = [
        (7.535, 1.131),
        (7.176, 1.203),
        (3.928, 0.366),
        (207.478, 34.535),
        (145.464, 37.281),
        (19.388, 3.633),
        (1.596, 1.189),
        (7.533, 3.973),
        (1.000, 0.000),
        (34.659, 8.536),
        (39.595, 4.101),
        (9.643, 0.940),
    ];
    assert_matches(&original("nethack"), reference);
}

#[test]
fn nethacks_rogue_level_matches_the_original() {
    let reference = [
        (7.202, 1.184),
        (12.478, 2.390),
        (3.166, 0.357),
        (284.366, 79.504),
        (112.104, 24.620),
        (14.266, 2.862),
        (0.470, 0.648),
        (0.955, 0.913),
        (1.000, 0.000),
        (15.068, 2.687),
        (39.004, 6.424),
        (9.997, 1.799),
    ];
    assert_matches(&original("nethack-rogue"), reference);
}

#[test]
fn as_many_cells_hold_bare_junctions_as_in_the_originals() {
    assert_junction_cells(&at_depth("rogue", 13), &[0.251, 0.251, 0.248, 0.25, 0.0]);
    let shares = [0.132, 0.3, 0.308, 0.179, 0.064, 0.015];
    assert_junction_cells(&original("nethack-rogue"), &shares);
}

#[test]
fn rogue_darkens_and_grows_mazes_with_depth_as_the_original_does() {
    for (depth, dark, maze) in [
        (1, 0.0, 0.0),
        (2, 0.1, 0.0066),
        (6, 0.5005, 0.0328),
        (10, 0.9003, 0.0605),
        (11, 1.0, 0.067),
        (26, 1.0, 0.067),
    ] {
        let recipe = at_depth("rogue", depth);
        assert_share(&recipe, |kind| kind != RoomKind::Lit, dark);
        assert_share(&recipe, |kind| kind == RoomKind::Maze, maze);
    }
}

#[test]
fn nethack_lights_as_many_rooms_as_the_original() {
    let is_lit = |kind| kind == RoomKind::Lit;
    assert_share(&at_depth("nethack", 5), is_lit, 0.987);
    assert_share(&at_depth("nethack", 19), is_lit, 0.987 / 2.0);
    assert_share(&original("nethack-rogue"), is_lit, 0.1416);
}

/// The vault is never drawn, but a playback outlines its two-by-two floor.
#[test]
fn nethack_reserves_a_vault_as_often_as_the_original() {
    let has_vault = |recipe: &Recipe, seed| {
        let mut playback = recipe.clone().with_seed(Seed(seed)).record().unwrap();
        let end_of_placing = playback.phases().nth(1).unwrap().first_step;
        playback.seek(end_of_placing);
        let is_vault = |mark| matches!(mark, Mark::Outline(rect) if rect.size() == Size::new(2, 2));
        playback.marks().any(is_vault)
    };
    let recipe = original("nethack");
    let vaults = (0..LEVELS).filter(|&seed| has_vault(&recipe, seed));
    assert_near(&recipe, vaults.count(), LEVELS as usize, 0.6487);
}

#[test]
fn depth_leaves_nethacks_layout_alone() {
    let (shallow, deep) = (at_depth("nethack", 1), at_depth("nethack", 40));
    let text = |level: Level| Vec::from_iter(level.tiles.cells().iter().map(|tile| tile.symbol()));
    assert!(
        levels(&shallow, 50)
            .map(text)
            .eq(levels(&deep, 50).map(text))
    );
}

#[test]
fn listed_rooms_are_whole_and_are_entered_only_by_doors() {
    for name in ["rogue", "nethack", "nethack-rogue"] {
        for seed in (0..60).map(Seed) {
            let recipe = original(name).with_size(Size::new(170, 60)).unwrap();
            let recipe = recipe.with_rolled_knobs(seed).with_seed(seed);
            let level = recipe.build().unwrap();
            for room in &level.rooms {
                let floor = match room.kind {
                    RoomKind::Lit => Tile::LitRoom,
                    RoomKind::Dark => Tile::Room,
                    _ => continue,
                };
                for pos in room.bounds.grown(1).positions() {
                    let allowed: &[Tile] = match room.bounds.contains(pos) {
                        true => &[floor],
                        false => &[Tile::Rock, Tile::Door],
                    };
                    assert!(allowed.contains(&level.tiles[pos]), "{recipe} at {pos:?}");
                }
            }
        }
    }
}

#[test]
fn a_larger_map_has_more_rooms_of_the_same_size() {
    for name in ["rogue", "nethack", "nethack-rogue"] {
        let small = original(name);
        let Size { width, height } = small.size();
        let large = Size::new(width * 10, height * 10);
        let floors = |recipe: &Recipe, count| {
            let rooms: Vec<_> = levels(recipe, count)
                .flat_map(|level| level.rooms)
                .collect();
            let tiles: usize = rooms.iter().map(|room| room.bounds.size().area()).sum();
            [rooms.len() as f64, tiles as f64 / rooms.len() as f64]
        };
        let (many_small, few_large) = (
            floors(&small, 400),
            floors(&small.with_size(large).unwrap(), 4),
        );
        for (small, large) in many_small.into_iter().zip(few_large) {
            assert!(
                (large / small - 1.0).abs() < 0.1,
                "{name}: {small} and {large}"
            );
        }
    }
}
