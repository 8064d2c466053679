//! The light of props and lava.

use darkways::{
    art::{
        Scenery,
        light::{Lamp, LightMap, Lights},
    },
    dungeon::{Glow, Grid, Level, Place, Pos, PropKind, Rect, Setting, Size, Tile},
};

const GRAIN: i32 = 4;

/// A mine, in the tiles' own letters, with `B` for a brazier and `C` for a crystal.
fn mine(rows: &[&str]) -> Level {
    let size = Size::new(rows[0].len() as i32, rows.len() as i32);
    let letter = |pos: Pos| char::from(rows[pos.y as usize].as_bytes()[pos.x as usize]);
    let mut tiles = Grid::filled(size, Tile::Rock);
    for pos in size.rect().positions() {
        tiles[pos] = Tile::from_letter(letter(pos)).unwrap_or(Tile::Room);
    }
    let mut level = Level::new(tiles, Pos::new(1, 1), Pos::new(2, 1)).unwrap();
    level.place = Some(Place::new(Setting::Mine, level.layout().into_owned()));
    for pos in size.rect().positions() {
        match letter(pos) {
            'B' => level.put_prop(pos, PropKind::Brazier),
            'C' => level.put_prop(pos, PropKind::Crystal),
            'I' => level.put_prop(pos, PropKind::Pillar),
            _ => {}
        }
    }
    level
}

fn light(level: &Level, doors_are_open: bool) -> LightMap {
    Lights::new(Scenery::new(level), |_| doors_are_open).on(level.size().rect(), GRAIN, &[])
}

fn on(map: &LightMap, x: i32, y: i32) -> [f32; 3] {
    map.at(x as f32 + 0.5, y as f32 + 0.5)
}

#[test]
fn light_has_the_colour_of_what_gives_it_and_fades_with_distance() {
    let level = mine(&[
        "########################",
        "#......................#",
        "#.B........~~.......C..#",
        "########################",
    ]);
    let map = light(&level, false);
    let [warm, lava, cold] = [3, 10, 19].map(|x| on(&map, x, 2));
    assert!(warm[0] > 2.0 * warm[2] && lava[0] > 2.0 * lava[2] && cold[2] > 2.0 * cold[0]);
    assert!(warm[0] > on(&map, 5, 2)[0] && on(&map, 5, 2)[0] > on(&map, 7, 2)[0]);
    assert!(on(&map, 2, 3)[0] > 0.3, "the wall beside it is lit");
}

#[test]
fn walls_and_shut_doors_let_no_light_through() {
    for door in ['+', 'S'] {
        let middle = format!("#.~B{door}...#");
        let level = mine(&["#########", "#..~#...#", &middle, "#..B#...#", "#########"]);
        let shut = light(&level, false);
        for sample in Rect::new(5 * GRAIN - 1, 0, 4 * GRAIN, 5 * GRAIN).positions() {
            assert_eq!(shut.sample(sample), [0; 3], "at {sample:?}");
        }
        assert!(on(&light(&level, true), 5, 2)[0] > 0.3);
    }
}

#[test]
fn a_pillar_is_lit_and_throws_a_shadow() {
    let level = mine(&[
        "###########",
        "#.........#",
        "#..I......#",
        "#.........#",
        "###########",
    ]);
    let glow = Glow {
        colour: [255; 3],
        radius: 8,
    };
    let lamp = Lamp::new(Pos::new(5, 2), glow, 1.0);
    let map =
        Lights::new(Scenery::new(&level), |_| false).carried(&lamp, level.size().rect(), GRAIN);
    assert_eq!(on(&map, 3, 2), on(&map, 7, 2));
    assert!(on(&map, 9, 2)[0] > 0.15 && on(&map, 1, 2)[0] == 0.0);
}

#[test]
fn any_rectangle_is_lit_as_it_is_in_the_whole() {
    let level = mine(&[
        "################",
        "#.....#..~~~~..#",
        "#.B...+..~~~~I.#",
        "#..I..#..~~~~..#",
        "###.###.C....#.#",
        "#.......#...B..#",
        "################",
    ]);
    let whole = light(&level, true);
    for corner in level.size().rect().positions() {
        let area = Rect::new(corner.x, corner.y, 3, 1).overlap(level.size().rect());
        let part = Lights::new(Scenery::new(&level), |_| true).on(area, GRAIN, &[]);
        for offset in [0.0, 0.4, 0.99] {
            let (x, y) = (corner.x as f32 + offset, corner.y as f32 + offset);
            assert_eq!(part.at(x, y), whole.at(x, y), "at {x}, {y}");
        }
    }
}

#[test]
fn no_light_reaches_farther_than_is_looked_for() {
    let glows = PropKind::ALL.iter().filter_map(|kind| kind.glow());
    assert!(glows.map(|glow| glow.radius).max() <= Some(8));
}
