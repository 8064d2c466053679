//! What the knobs and the settings put in a place.

use std::collections::BTreeSet;

use darkways::{
    dice::Seed,
    dungeon::{
        AreaKind, BadLevel, Contents, KeyKind, Level, Lock, Metrics, Pos, PropKind, Purpose,
        Setting, Size, Tile,
    },
    export::{Export, Format, Options},
    generate::{GENERATORS, Pipeline, Storey},
};

use super::{SKETCH, built, named, placed, set_in, tiles_that, typed};

fn contents(level: &Level) -> Contents {
    Metrics::of(level).contents.unwrap()
}

#[test]
fn each_knob_runs_from_nothing_to_plenty_on_every_generator() {
    type Count = fn(Contents) -> u32;
    let knobs: [(&str, i64, Count); 5] = [
        ("doors", 100, |it| {
            it.doors - it.locked_doors - it.secret_doors
        }),
        ("water", 100, |it| it.water_tiles),
        ("props", 100, |it| it.prop_tiles),
        ("locks", 4, |it| it.locked_doors),
        ("secrets", 100, |it| it.secret_doors),
    ];
    for &generator in GENERATORS {
        for (key, most, count) in knobs {
            let total = |value| {
                let alone = knobs.map(|(other, ..)| (other, if other == key { value } else { 0 }));
                (0..6)
                    .map(|seed| count(contents(&built(&placed(generator, seed, &alone)))))
                    .sum::<u32>()
            };
            let totals = [0, most / 4, most].map(total);
            assert!(
                totals[0] == 0 && totals[1] < totals[2],
                "{} {key}: {totals:?}",
                generator.name
            );
        }
    }
}

#[test]
fn turning_a_later_knob_leaves_the_earlier_stages_alone() {
    for &generator in GENERATORS {
        let level = |key, value| built(&placed(generator, 3, &[(key, value)]));
        let usual = level("locks", 1);
        for (key, value) in [("props", 0), ("secrets", 100), ("doors", 0), ("water", 0)] {
            let turned = level(key, value);
            let name = format!("{} {key}", generator.name);
            assert_eq!(
                (turned.start, turned.flame),
                (usual.start, usual.flame),
                "{name}"
            );
            assert_eq!(
                turned.place.unwrap().title,
                usual.place.as_ref().unwrap().title,
                "{name}"
            );
            if matches!(key, "props" | "secrets") {
                assert_eq!(turned.locks, usual.locks, "{name}");
            }
        }
    }
}

#[test]
fn every_setting_has_roles_and_props_of_its_own() {
    let found = Setting::ALL.map(|setting| {
        let (mut roles, mut props) = (BTreeSet::new(), BTreeSet::new());
        for seed in 0..8 {
            let level = built(&set_in(
                setting,
                placed(named("blend"), seed, &[("locks", 2)]),
            ));
            roles.extend(
                level
                    .layout()
                    .rooms()
                    .iter()
                    .map(|(_, room)| room.role.clone().unwrap()),
            );
            props.extend(level.props.iter().map(|prop| prop.kind));
        }
        assert!(
            roles.len() >= 10 && props.len() >= 12,
            "{setting:?}: {roles:?}"
        );
        props
    });
    for (setting, props) in Setting::ALL.iter().zip(&found) {
        let is_own =
            |kind: &&PropKind| found.iter().filter(|others| others.contains(kind)).count() == 1;
        let own = props.iter().filter(is_own).count();
        assert!(
            own >= 6,
            "{setting:?} has {own} of {} to itself",
            props.len()
        );
    }
    assert!(
        PropKind::ALL
            .iter()
            .all(|kind| found.iter().any(|props| props.contains(kind)))
    );
}

#[test]
fn every_generator_has_rooms_to_remember_and_some_left_bare() {
    for &generator in GENERATORS {
        let (mut bare, mut furnished, mut sanctums) = (0, 0, 0);
        for seed in 0..10 {
            let level = built(&placed(generator, seed, &[]));
            for (_, room) in level.layout().rooms() {
                *(if room.role.as_deref() == Some("bare") {
                    &mut bare
                } else {
                    &mut furnished
                }) += 1;
                sanctums += u32::from(room.purpose == Some(Purpose::Sanctum));
            }
        }
        assert!(
            furnished >= 50 && bare >= furnished / 10 && sanctums >= 8,
            "{}: {furnished} {bare} {sanctums}",
            generator.name
        );
    }
}

#[test]
fn a_big_cave_is_split_into_chambers() {
    let recipe = placed(named("cave"), 2, &[("setting", 0)])
        .with_size(Size::new(200, 200))
        .unwrap();
    let level = built(&recipe);
    let layout = level.layout();
    let largest = layout
        .areas
        .iter()
        .filter(|area| area.kind == AreaKind::Room)
        .map(|area| area.tiles)
        .max();
    assert!(
        layout.rooms().len() > 50 && largest < Some(700),
        "{largest:?}"
    );
}

#[test]
fn a_huge_map_has_every_kind_of_district_and_a_small_one_only_the_first() {
    let districts = |side| {
        let level = built(
            &placed(named("rogue"), 2, &[])
                .with_size(Size::new(side, side))
                .unwrap(),
        );
        let corners = level.pieces.iter().map(|piece| piece.corner());
        BTreeSet::from_iter(corners.map(|pos| level.place.as_ref().unwrap().district(pos))).len()
    };
    assert_eq!([81, 700].map(districts), [1, 4]);
}

#[test]
fn an_edit_brings_the_figures_and_the_rooms_up_to_date() {
    let mut level = typed(SKETCH);
    assert_eq!(level.shortest, Some(22));
    level.tiles[Pos::new(18, 5)] = Tile::Rock;
    assert_eq!(Metrics::of(&level).shortest, None);
    assert_eq!(level.edit(|_| {}).unwrap().shortest, None);

    let level = built(&placed(
        named("bsp"),
        1,
        &[("locks", 0), ("props", 0), ("water", 0)],
    ));
    let names = |level: &Level| {
        BTreeSet::from_iter(
            level
                .layout()
                .rooms()
                .iter()
                .map(|(_, room)| room.name.clone()),
        )
    };
    let is_spare = |bounds: &darkways::dungeon::Rect| {
        !bounds.contains(level.start) && !bounds.contains(level.flame)
    };
    let filled = level
        .rooms
        .iter()
        .map(|room| room.bounds)
        .find(is_spare)
        .unwrap();
    let edited = level
        .clone()
        .edit(|level| level.tiles.fill(filled, Tile::Rock))
        .unwrap();
    assert_eq!(edited.rooms.len(), level.rooms.len() - 1);
    assert_eq!(names(&level).difference(&names(&edited)).count(), 1);
}

#[test]
fn an_edit_leaves_no_prop_in_rock_in_the_air_or_off_the_map() {
    let level = built(&placed(named("bsp"), 1, &[("props", 100)]));
    assert!(level.clone().edit(|_| {}).unwrap().props == level.props);
    let swapped = level.clone().edit(|edited| {
        for prop in level.props.within(level.size().rect().grown(-1)) {
            if level.locks.iter().all(|lock| lock.key_at != prop.at)
                && ![level.start, level.flame].contains(&prop.at)
            {
                let is_flat = level.tiles.is_walkable(prop.at);
                edited.tiles[prop.at] = if is_flat { Tile::Rock } else { Tile::Room };
            }
        }
    });
    let inside = level.size().rect().grown(-1);
    assert!(level.props.within(inside).count() > 100);
    assert!(swapped.unwrap().props.within(inside).count() <= 2 + level.locks.len());

    let small = typed(SKETCH);
    let cropped = level
        .edit(|level| {
            (level.start, level.flame) = (small.start, small.flame);
            (level.tiles, level.locks) = (small.tiles, Vec::new());
        })
        .unwrap();
    let stored = serde_json::to_string(&cropped).unwrap();
    assert!(serde_json::from_str::<Level>(&stored).unwrap() == cropped);
}

#[test]
fn stairs_from_a_larger_dungeon_are_refused() {
    let recipe = placed(named("bsp"), 1, &[("floors", 2)]);
    let mut above = built(&recipe);
    above.flame = Pos::new(70, 40);
    let storey = Storey::below(&above).unwrap();
    let small = recipe.with_size(Size::new(30, 30)).unwrap();
    for refused in [
        small.build_floor(storey),
        small.pipeline.apply_floor(&typed(SKETCH), Seed(1), storey),
    ] {
        assert!(
            refused
                .unwrap_err()
                .to_string()
                .contains("landing at (70, 40)")
        );
    }
}

#[test]
fn a_drawn_key_with_no_door_is_only_a_key() {
    let mut plan = typed(SKETCH);
    plan.locks.push(Lock {
        key: KeyKind::Jade,
        key_at: Pos::new(17, 2),
        door: Vec::new(),
    });
    let pipeline = Pipeline::default().with_any_setting();
    assert_eq!(pipeline.apply(&plan, Seed(1)).unwrap().locks, plan.locks);
}

#[test]
fn a_level_that_cannot_be_played_is_refused_where_it_is_made() {
    let level = typed(SKETCH);
    let in_border = Level::new(level.tiles.clone(), Pos::new(0, 2), level.flame);
    std::assert_matches!(in_border, Err(BadLevel::OffFloor { what: "start", .. }));
    let gap = Pos::new(0, 2);
    assert!(tiles_that(&level, Tile::is_wall).contains(&gap));
    assert_eq!(
        level.edit(|level| level.tiles[gap] = Tile::Room),
        Err(BadLevel::OpenBorder(gap))
    );
}

#[test]
fn a_vast_place_has_every_tile_in_its_area_and_is_stored_whole() {
    let recipe = placed(
        named("rogue"),
        1,
        &[("cell-width", 60), ("cell-height", 30)],
    );
    let level = built(&recipe.with_size(Size::new(1500, 1400)).unwrap());
    let layout = level.layout();
    for (id, spans) in layout.spans(&level.tiles).iter().enumerate() {
        let bounds = layout.areas[id].bounds;
        assert!(spans.iter().all(|&span| span.overlap(bounds) == span));
    }
    for pos in tiles_that(&level, Tile::is_plain_floor) {
        assert!(layout.area_at(pos).unwrap().bounds.contains(pos), "{pos:?}");
    }
    let stored = serde_json::to_string(&level).unwrap();
    assert!(serde_json::from_str::<Level>(&stored).unwrap() == level);
}

#[test]
fn the_walk_round_a_pool_is_a_room() {
    let level = typed(&[
        "#######", "#@....#", "#.~~~.#", "#.~~~.#", "#....*#", "#######",
    ]);
    assert_eq!(
        (level.layout().areas.len(), level.layout().rooms().len()),
        (1, 1)
    );
}

#[test]
fn the_players_map_is_the_same_with_and_without_secrets() {
    for (seed, &generator) in (0..).zip(GENERATORS) {
        let [plain, secretive] = [0, 100].map(|secrets| {
            let (level, mut json) = (
                built(&placed(generator, seed, &[("secrets", secrets)])),
                Vec::new(),
            );
            let options = Options {
                players: true,
                ..Options::default()
            };
            Export::new(&level, None, Format::Json, options)
                .unwrap()
                .write(&mut json)
                .unwrap();
            (contents(&level).secret_doors, json)
        });
        assert!(
            plain.0 < secretive.0 && plain.1 == secretive.1,
            "{}",
            generator.name
        );
    }
}
