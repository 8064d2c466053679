//! The figures of a level, against drawn examples and a plain tile-by-tile count.

use darkways::{
    dice::{Dice, Seed},
    dungeon::{Grid, Level, Metric, Metrics, Pos, Size, Tile},
};

/// Any tiles at all as a level, whose Flame is nowhere.
fn level(tiles: Grid<Tile>) -> Level {
    Level {
        tiles,
        start: Pos::new(1, 1),
        flame: Pos::new(0, 0),
        rooms: Vec::new(),
        ..darkways::generate::Recipe::default().build().unwrap()
    }
}

/// Measures rows of `#` and `.`, inside a border.
fn drawn(rows: &[&str]) -> Metrics {
    let size = Size::new(rows[0].len() as i32 + 2, rows.len() as i32 + 2);
    let mut tiles = Grid::filled(size, Tile::Rock);
    for (pos, symbol) in size.rect().grown(-1).positions().zip(rows.concat().bytes()) {
        if symbol == b'.' {
            tiles[pos] = Tile::Room;
        }
    }
    Metrics::of(&level(tiles))
}

/// The groups of tiles that `is_in`, joined by their sides, and by their corners too if asked.
pub fn groups(size: Size, by_corners: bool, is_in: impl Fn(Pos) -> bool) -> Vec<Vec<Pos>> {
    let mut seen = Grid::filled(size, false);
    let mut groups = Vec::new();
    for first in size.rect().positions() {
        let (mut group, mut stack) = (Vec::new(), vec![first]);
        while let Some(pos) = stack.pop() {
            if seen.get(pos) == Some(false) && is_in(pos) {
                seen[pos] = true;
                group.push(pos);
                stack.extend(pos.neighbours());
                if by_corners {
                    stack.extend(
                        [(1, 1), (1, -1), (-1, 1), (-1, -1)].map(|(x, y)| pos.offset(x, y)),
                    );
                }
            }
        }
        if !group.is_empty() {
            groups.push(group);
        }
    }
    groups
}

#[test]
fn drawn_maps_have_the_dead_ends_junctions_and_loops_that_one_sees() {
    let examples: [(&[&str], [u32; 3]); 7] = [
        (&["....", "....", "...."], [0, 0, 0]),
        (&["#.#", "...", "#.#"], [4, 1, 0]),
        (&["...", ".#.", "..."], [0, 0, 1]),
        // A room is passed through if it has two ways out, and is one junction if it has more.
        (&["#...#", ".....", "#...#"], [2, 0, 0]),
        (&["##.##", "#...#", ".....", "#...#"], [3, 1, 0]),
        (&[".....", ".....", "..#..", ".....", "....."], [0, 1, 1]),
        (&["...#...", ".#.#.#.", "...#..."], [0, 0, 2]),
    ];
    for (rows, expected) in examples {
        let found = drawn(rows);
        let found = [found.dead_ends, found.junctions, found.loops];
        assert_eq!(found, expected, "{rows:#?}");
    }
}

#[test]
fn the_figures_of_noise_match_a_count_made_tile_by_tile() {
    for seed in 0..300 {
        let mut dice = Dice::new(Seed(seed), "noise");
        let width = dice.pick(&[3, 20, 63, 64, 65, 66, 128, 150]).unwrap();
        let (size, share) = (Size::new(width, dice.between(3, 20)), dice.between(0, 100));
        let mut tiles = Grid::filled(size, Tile::Rubble);
        for pos in size.rect().grown(-1).positions() {
            if dice.percent(share) {
                tiles[pos] = dice.pick(&Tile::ALL[2..]).unwrap();
            }
        }

        let is_floor = |pos| tiles.is_walkable(pos);
        let is_wide = |pos: Pos| {
            let block = |(x, y)| [(0, 0), (x, 0), (0, y), (x, y)].map(|(x, y)| pos.offset(x, y));
            let blocks = [(1, 1), (1, -1), (-1, 1), (-1, -1)].map(block);
            blocks
                .iter()
                .any(|block| block.iter().all(|&pos| is_floor(pos)))
        };
        let is_passage = |pos| is_floor(pos) && !is_wide(pos);
        let is_fork = |pos: Pos| {
            is_passage(pos)
                && pos
                    .neighbours()
                    .into_iter()
                    .filter(|&pos| is_floor(pos))
                    .count()
                    >= 3
        };
        let count =
            |is: &dyn Fn(Pos) -> bool| size.rect().positions().filter(|&pos| is(pos)).count();
        let holes = |is: &dyn Fn(Pos) -> bool| groups(size, true, |pos| !is(pos)).len() - 1;
        let crossroads = groups(size, false, is_wide).into_iter().filter(|chamber| {
            let around = chamber.iter().flat_map(|pos| pos.neighbours());
            around.filter(|&pos| is_passage(pos)).count() >= 3
        });
        let expected = [
            count(&is_floor),
            count(&|pos| tiles.is_dead_end(pos)),
            count(&is_fork) + crossroads.count() + holes(&is_wide),
            holes(&is_floor),
        ];

        let found = Metrics::of(&level(tiles));
        let found = [
            found.floor_tiles,
            found.dead_ends,
            found.junctions,
            found.loops,
        ];
        assert_eq!(found.map(|figure| figure as usize), expected, "seed {seed}");
    }
}

#[test]
fn a_figure_reads_as_people_write_it_and_a_missing_one_is_none() {
    let metrics = drawn(&["#.#", "...", "#.#"]);
    assert_eq!(Metric::FloorShare.value(&metrics), Some(20.0));
    assert_eq!(Metric::FloorShare.text(&metrics).unwrap(), "20.00%");
    assert_eq!(Metric::DeadEnds.text(&metrics).unwrap(), "4");
    assert_eq!(Metric::Shortest.text(&metrics), None);
}
