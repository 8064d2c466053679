//! The pictures of places, and the rules that pick them.

use std::collections::{BTreeSet, HashSet};

use darkways::{
    art::{Atlas, DoorState, Overview, Picture, Scenery, Stack, TILE, Theme},
    dice::Seed,
    dungeon::{
        Bulk, Dir, Grid, KeyKind, Level, Lock, Place, Pos, PropKind, Rect, Setting, Size, Tile,
    },
    generate::{GENERATORS, Recipe},
};

const MIDDLE: Pos = Pos::new(4, 4);

/// A room nine tiles square, walls included.
fn room(setting: Option<Setting>) -> Level {
    hall(setting, 9)
}

fn hall(setting: Option<Setting>, side: i32) -> Level {
    let mut tiles = Grid::filled(Size::new(side, side), Tile::Rock);
    tiles.fill(tiles.size().rect().grown(-1), Tile::Room);
    let mut level = Level::new(tiles, Pos::new(1, 7), Pos::new(7, 7)).unwrap();
    level.place = setting.map(|setting| Place::new(setting, level.layout().into_owned()));
    level
}

/// A room cut in two through its middle by a wall that runs `along`, with `leaves` of door in it.
fn divided(setting: Option<Setting>, along: Dir, door: Tile, leaves: i32) -> Level {
    let (mut level, (dx, dy)) = (room(setting), along.delta());
    for step in -3..=3 {
        let is_door = (-(leaves / 2)..leaves - leaves / 2).contains(&step);
        level.tiles[MIDDLE.offset(dx * step, dy * step)] = if is_door { door } else { Tile::Rock };
    }
    level
}

fn with_and_without_settings() -> impl Iterator<Item = (Option<Setting>, Picture)> {
    let settings = Setting::ALL.map(Some).into_iter().chain([None]);
    settings.map(|setting| (setting, Atlas::of(&room(setting), Theme::Slate).picture()))
}

fn stack(level: &Level, pos: Pos) -> Stack {
    Scenery::new(level).stack(pos, DoorState::Shut)
}

/// The colours that show, leaving out what is translucent.
fn picture(atlas: &Picture, stack: Stack) -> Vec<[u8; 4]> {
    let mut pixels = vec![[0; 4]; (TILE * TILE) as usize];
    for cell in stack.cells() {
        let over = atlas.cell_pixels(cell.first.into());
        (pixels.iter_mut().zip(over))
            .filter(|(_, over)| over[3] > 127)
            .for_each(|(under, over)| *under = over);
    }
    pixels
}

fn differing(atlas: &Picture, one: Stack, other: Stack) -> usize {
    let pairs = picture(atlas, one).into_iter().zip(picture(atlas, other));
    pairs.filter(|(one, other)| one != other).count()
}

#[test]
fn every_prop_has_a_picture_of_its_own_in_every_setting() {
    for setting in Setting::ALL {
        let (atlas, bare) = (Atlas::Place(setting).picture(), room(Some(setting)));
        let mut pictures = HashSet::new();
        for kind in PropKind::ALL {
            let is_hung = kind.bulk() == Bulk::Hung;
            let (mut level, at) = (bare.clone(), Pos::new(5, if is_hung { 0 } else { 4 }));
            level.put_prop(at, kind);
            let drawn = stack(&level, at);
            let changed = differing(&atlas, drawn, stack(&bare, at));
            assert!(changed >= 15, "{setting:?} {kind:?}: {changed} pixels");
            assert!(pictures.insert(picture(&atlas, drawn)), "{kind:?}");
            let above = at.step(Dir::North);
            let rises = stack(&level, above) != stack(&bare, above);
            assert_eq!(rises, kind.bulk() == Bulk::Tall, "{kind:?}");
        }
    }
}

#[test]
fn what_burns_moves() {
    let atlas = Atlas::Place(Setting::Keep).picture();
    for kind in [PropKind::Brazier, PropKind::Candles, PropKind::Furnace] {
        let mut level = room(Some(Setting::Keep));
        level.put_prop(MIDDLE, kind);
        let cell = *stack(&level, MIDDLE).cells().last().unwrap();
        let frames = (0..cell.frames).map(|frame| u32::from(cell.first + u16::from(frame)));
        let frames = BTreeSet::from_iter(frames.map(|at| Vec::from_iter(atlas.cell_pixels(at))));
        assert_eq!(frames.len(), 4, "{kind:?}");
    }
}

#[test]
fn props_that_make_one_piece_join_their_neighbours() {
    let atlas = Atlas::Place(Setting::Temple).picture();
    for kind in PropKind::ALL.into_iter().filter(|kind| kind.joins()) {
        let mut level = room(Some(Setting::Temple));
        level.put_prop(MIDDLE, kind);
        for dir in Dir::ALL {
            let mut longer = level.clone();
            longer.put_prop(MIDDLE.step(dir), kind);
            let changed = differing(&atlas, stack(&level, MIDDLE), stack(&longer, MIDDLE));
            assert!(changed > 0, "{kind:?} {dir:?}");
        }
    }
}

#[test]
fn a_rug_shows_no_hole_where_something_was_left_out_but_two_rugs_stay_apart() {
    let with_rug = |block: Rect, bare: Rect| {
        let mut level = room(Some(Setting::Keep));
        let laid = block.positions().filter(|&pos| !bare.contains(pos));
        laid.for_each(|pos| level.put_prop(pos, PropKind::Rug));
        [MIDDLE, Pos::new(4, 3), Pos::new(3, 4)].map(|pos| stack(&level, pos))
    };
    let (none, hole) = (Rect::default(), Rect::around(MIDDLE, 0));
    for width in 1..=3 {
        let runner = Rect::new(5 - width, 2, width, 5);
        assert_eq!(with_rug(runner, hole), with_rug(runner, none), "{width}");
    }
    let apart = with_rug(Rect::new(3, 3, 3, 3), Rect::new(4, 0, 1, 9));
    assert_eq!(apart[..2], with_rug(none, none)[..2]);
}

#[test]
fn a_throne_turns_its_back_on_the_nearest_wall() {
    let cells = [(4, 6), (2, 4), (4, 2), (6, 4)].map(|(x, y)| {
        let mut level = room(Some(Setting::Keep));
        level.put_prop(Pos::new(x, y), PropKind::Throne);
        stack(&level, Pos::new(x, y)).cells().last().unwrap().first
    });
    assert_eq!(cells.map(|cell| cell - cells[0]), [0, 1, 2, 3]);
}

#[test]
fn generated_places_have_opaque_ground_and_use_no_missing_cell() {
    for setting in Setting::ALL {
        let atlas = Atlas::Place(setting).picture();
        assert!(atlas.width.max(atlas.height) <= 2048);
        let mut used = BTreeSet::new();
        for (seed, generator) in (0..).zip(GENERATORS.iter()) {
            let mut recipe = Recipe::new(generator).with_seed(Seed(seed));
            recipe.pipeline = recipe.pipeline.with_setting(setting);
            let level = recipe.build().unwrap();
            for pos in level.size().rect().grown(1).positions() {
                let stack = stack(&level, pos);
                used.insert((stack.cells()[0].first, true));
                let props = level.props.at(pos).and(stack.cells().last());
                used.extend(props.map(|cell| (cell.first + u16::from(cell.frames) - 1, false)));
            }
        }
        let cells = atlas.width / TILE * (atlas.height / TILE);
        for (cell, is_ground) in used {
            assert!(u32::from(cell) < cells, "{setting:?} has no cell {cell}");
            let is_opaque = atlas.cell_pixels(cell.into()).all(|pixel| pixel[3] == 255);
            assert!(is_opaque || !is_ground, "{setting:?} cell {cell}");
        }
    }
}

#[test]
fn settings_are_not_recolourings_of_each_other() {
    // Where each pixel differs from the next says what the drawing is, whatever its colours.
    let edges = |atlas: &Picture, stack| {
        Vec::from_iter(picture(atlas, stack).windows(2).map(|two| two[0] == two[1]))
    };
    for pos in [MIDDLE, Pos::new(4, 0)] {
        let drawings = Setting::ALL.map(|setting| {
            edges(
                &Atlas::Place(setting).picture(),
                stack(&room(Some(setting)), pos),
            )
        });
        assert_eq!(BTreeSet::from(drawings).len(), Setting::ALL.len());
    }
}

#[test]
fn on_every_floor_a_corridor_is_clearly_lighter_than_its_walls() {
    for setting in Setting::ALL {
        let (atlas, mut level) = (Atlas::Place(setting).picture(), hall(Some(setting), 41));
        level.tiles.fill(Rect::new(1, 1, 39, 1), Tile::Corridor);
        for floor in 1..=Place::DISTRICTS as u32 {
            level.place.as_mut().unwrap().floor = floor;
            let [wall, corridor] = [0, 1].map(|y| {
                let row = (2..34).flat_map(|x| picture(&atlas, stack(&level, Pos::new(x, y))));
                let parts = row.map(|pixel| pixel.map(u32::from));
                parts.map(|[r, g, b, _]| 3 * r + 6 * g + b).sum::<u32>() / (10 * 32 * TILE * TILE)
            });
            assert!(
                corridor > wall + 40,
                "{setting:?} {floor}: {corridor} {wall}"
            );
        }
    }
}

#[test]
fn every_leaf_of_a_door_lies_along_its_wall_and_opens() {
    for (setting, atlas) in with_and_without_settings() {
        for (along, leaves) in [Dir::East, Dir::South]
            .into_iter()
            .flat_map(|along| [1, 2, 3].map(|leaves| (along, leaves)))
        {
            let level = divided(setting, along, Tile::Door, leaves);
            let crossed = divided(setting, along.right(), Tile::Door, leaves);
            let [shut, open] = [DoorState::Shut, DoorState::Open]
                .map(|state| Scenery::new(&level).stack(MIDDLE, state));
            let what = format!("{setting:?} {along:?} {leaves}");
            assert!(differing(&atlas, shut, open) > 40, "{what}");
            assert!(
                differing(&atlas, shut, stack(&crossed, MIDDLE)) > 100,
                "{what}"
            );
            // Face on, a door fills its tile. Edge on, it is a strip with floor on either side.
            let gap = divided(setting, along, Tile::Corridor, leaves);
            let floor = picture(&atlas, stack(&gap, MIDDLE));
            let mut door = picture(&atlas, shut);
            door.retain(|pixel| !floor.contains(pixel));
            assert_eq!(door.len() > 180, along == Dir::East, "{what}");
        }
    }
}

#[test]
fn a_lock_shows_the_colour_of_its_key_until_it_is_open() {
    for (setting, atlas) in with_and_without_settings() {
        for (key, along) in KeyKind::ALL.into_iter().zip(Dir::ALL) {
            let mut level = divided(setting, along, Tile::LockedDoor, 1);
            let (key_at, door) = (level.start, vec![MIDDLE]);
            level.locks.push(Lock { key, key_at, door });
            let [shut, open] = [DoorState::Shut, DoorState::Open].map(|state| {
                let pixels = picture(&atlas, Scenery::new(&level).stack(MIDDLE, state));
                pixels.iter().filter(|at| at[..3] == key.colour()).count()
            });
            assert!(shut >= 10 && open < 5, "{setting:?} {key:?}: {shut} {open}");
        }
    }
}

#[test]
fn a_secret_door_is_wall_but_for_a_small_tell() {
    for (setting, atlas) in with_and_without_settings() {
        for along in [Dir::East, Dir::South] {
            let [secret, wall] =
                [Tile::SecretDoor, Tile::Rock].map(|tile| divided(setting, along, tile, 1));
            for pos in secret.size().rect().positions() {
                let changed = differing(&atlas, stack(&secret, pos), stack(&wall, pos));
                let allowed = if pos == MIDDLE { 5..40 } else { 0..1 };
                assert!(allowed.contains(&changed), "{setting:?} {pos:?}: {changed}");
            }
            let open = Scenery::new(&secret).stack(MIDDLE, DoorState::Open);
            assert!(differing(&atlas, open, stack(&wall, MIDDLE)) > 128);
            let [secret, wall] = [&secret, &wall]
                .map(|level| Overview::of(Scenery::new(level), Theme::Slate).thumbnail(9));
            assert_eq!(secret, wall);
        }
    }
}

#[test]
fn a_room_that_is_shown_as_rock_shows_none_of_its_props() {
    let empty = room(Some(Setting::Crypt));
    let (mut level, rock) = (empty.clone(), Grid::filled(empty.size(), Tile::Rock));
    level.put_prop(MIDDLE, PropKind::Pillar);
    level.put_prop(Pos::new(2, 2), PropKind::Coins);
    level.put_prop(Pos::new(4, 0), PropKind::Torch);
    for pos in level.size().rect().positions() {
        let [furnished, empty] =
            [&level, &empty].map(|of| Scenery::new(of).showing(&rock).stack(pos, DoorState::Shut));
        assert_eq!(furnished, empty, "{pos:?}");
    }
}

#[test]
fn stairs_show_where_floors_meet() {
    let only = room(Some(Setting::Mine));
    let mut between = only.clone();
    let place = between.place.as_mut().unwrap();
    (place.floor, place.floors) = (2, 3);
    let layers = |scenery: Scenery| {
        [only.start, only.flame].map(|pos| scenery.stack(pos, DoorState::Shut).cells().len())
    };
    let [start, flame] = layers(Scenery::new(&only));
    assert_eq!(layers(Scenery::new(&between)), [start + 1, flame + 1]);
    let hidden = Scenery::new(&between).hiding_way_down();
    assert_eq!(layers(hidden), [start + 1, flame]);
}

#[test]
fn earth_spills_over_the_paving_beside_it() {
    for (setting, atlas) in with_and_without_settings() {
        let (paved, mut level) = (room(setting), room(setting));
        level.tiles.fill(Rect::new(5, 1, 3, 7), Tile::Cave);
        let [plain, spilt] = [&paved, &level].map(|level| picture(&atlas, stack(level, MIDDLE)));
        let rows = plain.chunks(TILE as usize).zip(spilt.chunks(TILE as usize));
        let reaches = rows.map(|(plain, spilt)| plain.iter().zip(spilt).position(|(a, b)| a != b));
        assert!(BTreeSet::from_iter(reaches).len() >= 4, "{setting:?}");
    }
}

#[test]
fn districts_and_floors_differ_from_afar() {
    for setting in Setting::ALL {
        let mut level = hall(Some(setting), 641);
        let colours = |level: &Level| {
            let picture = Overview::of(Scenery::new(level), Theme::Slate).thumbnail(641);
            let inside = level.size().rect().grown(-1).positions().step_by(97);
            let colour = |pos| picture.rgba.as_chunks::<4>().0[level.tiles.index_of(pos)];
            (colour(MIDDLE), BTreeSet::from_iter(inside.map(colour)))
        };
        let (first, all) = colours(&level);
        assert_eq!(all.len(), Place::DISTRICTS, "{setting:?}");
        for (one, other) in all
            .iter()
            .flat_map(|one| all.range(..*one).map(move |b| (one, b)))
        {
            let gaps = one
                .iter()
                .zip(other)
                .map(|(a, b)| u32::from(a.abs_diff(*b)));
            assert!(gaps.sum::<u32>() >= 30, "{setting:?}: {one:?} {other:?}");
        }
        level.place.as_mut().unwrap().floor = 2;
        assert_ne!(colours(&level).0, first, "{setting:?}");
    }
}
