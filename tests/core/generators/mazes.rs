//! The textbook mazes: each is perfect, has its known share of dead ends, and shows its idea.

use std::collections::{BTreeSet, HashSet};

use darkways::{
    dungeon::{Metrics, Pos, Rect},
    generate::{Mark, Playback, Recipe},
};

use super::{built, playback::watch, recipe, seeded, sized};

const METHODS: [&str; 9] = [
    "prim",
    "kruskal",
    "wilson",
    "aldous-broder",
    "eller",
    "hunt-and-kill",
    "sidewinder",
    "binary-tree",
    "division",
];

fn maze(method: &str, width: i32, height: i32) -> Recipe {
    let number = METHODS.iter().position(|&known| known == method).unwrap();
    sized(&recipe(&format!("maze method={number}")), width, height)
}

#[test]
fn every_method_joins_every_cell_by_exactly_one_way_watched_or_not() {
    for method in METHODS {
        for (width, height) in [(15, 15), (16, 18), (41, 27), (201, 15), (15, 200)] {
            for seed in 0..4 {
                let recipe = seeded(&maze(method, width, height), seed);
                let level = built(&recipe);
                let metrics = Metrics::of(&level);
                assert_eq!((metrics.loops, level.rerolls), (0, 0), "{recipe}");
                if width % 2 == 1 && height % 2 == 1 {
                    let cells = Rect::new(0, 0, width / 2, height / 2);
                    let tile = |cell: Pos| Pos::new(2 * cell.x + 1, 2 * cell.y + 1);
                    assert!(
                        cells
                            .positions()
                            .all(|cell| level.tiles.is_walkable(tile(cell)))
                    );
                    assert_eq!(metrics.floor_tiles as usize, 2 * cells.size().area() - 1);
                }
                let mut playback = recipe.record().unwrap();
                playback.seek(usize::MAX);
                assert!(*playback.tiles() == level.tiles, "{recipe}");
            }
        }
    }
}

#[test]
fn shares_of_dead_ends_match_mazelibs() {
    for (method, theirs) in [
        ("wilson", 29.1),
        ("aldous-broder", 29.1),
        ("kruskal", 30.4),
        ("sidewinder", 27.6),
        ("binary-tree", 24.9),
        ("hunt-and-kill", 10.6),
    ] {
        let dead_ends = |seed| Metrics::of(&built(&seeded(&maze(method, 81, 81), seed))).dead_ends;
        let ours = f64::from((0..30).map(dead_ends).sum::<u32>()) / 30.0 / 16.0;
        assert!((ours - theirs).abs() < 0.6, "{method}: {ours}%");
    }
}

fn cells(playback: &Playback) -> impl Iterator<Item = Pos> {
    let all = playback.tiles().size().rect().positions();
    all.filter(|pos| pos.x % 2 == 1 && pos.y % 2 == 1)
}

fn tints(playback: &Playback) -> Vec<(Rect, u32)> {
    let tint = |mark| match mark {
        Mark::Tint(tiles, group) => Some((tiles, group)),
        _ => None,
    };
    playback.marks().filter_map(tint).collect()
}

fn threads(playback: &Playback) -> Vec<Rect> {
    let thread = |mark| match mark {
        Mark::Thread(tiles) => Some(tiles),
        _ => None,
    };
    playback.marks().filter_map(thread).collect()
}

/// The ends of a thread that neither forks nor closes, or none for no thread.
fn loose_ends(threads: &[Rect]) -> BTreeSet<Pos> {
    let ends = |tiles: &Rect| [tiles.corner(), Pos::new(tiles.right(), tiles.bottom())];
    let knots = BTreeSet::from_iter(threads.iter().flat_map(ends));
    assert!(threads.is_empty() || knots.len() == threads.len() + 1);
    let is_loose = |knot: &Pos| threads.iter().filter(|tiles| tiles.contains(*knot)).count() == 1;
    knots.into_iter().filter(is_loose).collect()
}

#[test]
fn the_backtrackers_string_runs_from_its_first_cell_to_the_digger() {
    let (mut anchors, mut longest) = (BTreeSet::new(), 0);
    watch(&sized(&recipe("backtracker loops=0"), 21, 21), |playback| {
        let string = threads(playback);
        longest = longest.max(string.len());
        let mut ends = loose_ends(&string);
        if let Some(Mark::Digger(pos) | Mark::Backtrack(pos)) = playback.marks().last() {
            assert!(string.is_empty() || ends.remove(&pos));
        }
        anchors.append(&mut ends);
    });
    assert!(anchors.len() == 1 && longest > 20, "{anchors:?} {longest}");
}

#[test]
fn prims_tints_are_the_solid_cells_beside_the_maze() {
    watch(&maze("prim", 21, 15), |playback| {
        let is_dug = |pos| playback.tiles().is_walkable(pos);
        let is_beside = |pos: Pos| {
            [(0, 2), (0, -2), (2, 0), (-2, 0)]
                .iter()
                .any(|&(x, y)| is_dug(pos.offset(x, y)))
        };
        let frontier = cells(playback).filter(|&pos| !is_dug(pos) && is_beside(pos));
        let tinted = tints(playback).into_iter().map(|(tiles, _)| tiles.corner());
        if playback.position() > 1 {
            assert_eq!(BTreeSet::from_iter(tinted), BTreeSet::from_iter(frontier));
        }
    });
}

#[test]
fn kruskal_has_one_colour_for_each_set() {
    let mut most = 0;
    watch(&maze("kruskal", 21, 15), |playback| {
        let tints = tints(playback);
        let colours = HashSet::<u32>::from_iter(tints.iter().map(|&(_, group)| group)).len();
        let dug = cells(playback).filter(|&pos| playback.tiles().is_walkable(pos));
        // A forest has as many trees as it has more cells than passages.
        assert!(tints.is_empty() || colours == dug.count() - tints.len());
        most = most.max(colours);
    });
    assert!(most > 8, "{most}");
}

#[test]
fn wilsons_trail_never_keeps_a_loop() {
    let (mut before, mut erased) = (0, 0);
    watch(&maze("wilson", 21, 21), |playback| {
        let trail = threads(playback);
        std::assert_matches!(loose_ends(&trail).len(), 0 | 2);
        let is_walking = matches!(playback.marks().last(), Some(Mark::Wander(_)));
        erased += usize::from(is_walking && trail.len() + 2 < before);
        before = trail.len();
    });
    assert!(erased > 0);
}

#[test]
fn the_row_methods_tint_one_row_at_a_time_from_the_top_down() {
    for method in ["eller", "sidewinder"] {
        let mut seen = Vec::new();
        watch(&maze(method, 31, 21), |playback| {
            let rows = BTreeSet::from_iter(tints(playback).iter().map(|(tiles, _)| tiles.y));
            assert!(rows.len() <= 1, "{method}: {rows:?}");
            seen.extend(rows);
        });
        seen.dedup();
        assert!(seen.is_sorted() && seen.len() > 3, "{method}: {seen:?}");
    }
}

#[test]
fn division_starts_open_and_ends_with_half_of_it_wall() {
    let mut playback = maze("division", 21, 21).record().unwrap();
    let mut floor_at = |step| {
        playback.seek(step);
        let tiles = playback.tiles().cells().iter();
        tiles.filter(|tile| tile.is_walkable()).count()
    };
    assert_eq!([floor_at(1), floor_at(usize::MAX)], [19 * 19, 199]);
}
