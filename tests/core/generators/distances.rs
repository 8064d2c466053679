//! The distance field against a textbook search.

use darkways::dungeon::{Distances, Grid, Pos, Tile};

use super::{built, recipe, sized, steps_from};

fn assert_matches_search(tiles: &Grid<Tile>, origin: Pos) -> Distances {
    let (distances, expected) = (Distances::measure(tiles, origin), steps_from(tiles, origin));
    for pos in tiles.size().rect().grown(1).positions() {
        assert_eq!(
            distances.to(pos),
            expected.get(pos).flatten(),
            "{pos:?} of {}",
            tiles.size()
        );
    }
    let reached = || expected.cells().iter().flatten();
    assert_eq!(distances.reached(), reached().count());
    assert_eq!(Some(&distances.farthest()), reached().max());
    distances
}

#[test]
fn distances_are_right_at_every_width() {
    for width in 15..100 {
        let level = built(&sized(
            &recipe("cave rock=25 passes=0"),
            width,
            15 + width % 7,
        ));
        let way = assert_matches_search(&level.tiles, level.start)
            .way_to(level.flame)
            .unwrap();
        assert_eq!(
            (way[0], Some(way.len() as u32 - 1)),
            (level.start, level.shortest)
        );
        assert!(
            way.windows(2)
                .all(|step| step[0].manhattan(step[1]) == 1 && level.tiles.is_walkable(step[1]))
        );
    }
}

#[test]
fn nothing_is_reached_from_beyond_the_edge() {
    let level = built(&recipe("cave"));
    for origin in [Pos::new(-1, 5), Pos::new(5, 51), Pos::new(900, 900)] {
        let distances = Distances::measure(&level.tiles, origin);
        assert_eq!((distances.reached(), distances.to(level.start)), (0, None));
    }
}

#[test]
fn a_walk_too_long_for_sixteen_bits_is_measured_in_full() {
    let level = built(&sized(
        &recipe("backtracker straight=0 loops=0"),
        1025,
        1025,
    ));
    assert!(assert_matches_search(&level.tiles, level.flame).farthest() > 1 << 16);
}
