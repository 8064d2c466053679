//! What holds of every place, whatever its generator, setting, size and knobs.

use std::collections::BTreeSet;

use darkways::{
    dice::Seed,
    dungeon::{AreaKind, Bulk, Door, Grid, KeyKind, Level, Pos, PropKind, Tile},
    generate::{GENERATORS, Knob, Pipeline, Recipe, Stage, Storey},
};

use super::{SKETCH, assorted, built, named, placed, steps, tiles_that, typed};

/// What someone reaches who takes every key that they come to, but one.
fn reach(level: &Level, pushes: bool, withheld: Option<KeyKind>) -> Grid<Option<u32>> {
    let mut held = Vec::new();
    loop {
        let is_locked = |pos| {
            level
                .lock_at(pos)
                .is_some_and(|lock| !held.contains(&lock.key))
        };
        let reached = steps(level, |pos| {
            is_locked(pos) || (!pushes && level.tiles[pos] == Tile::SecretDoor)
        });
        let found = level
            .locks
            .iter()
            .filter(|lock| reached[lock.key_at].is_some() && Some(lock.key) != withheld);
        let found = Vec::from_iter(found.map(|lock| lock.key));
        if found == held {
            return reached;
        }
        held = found;
    }
}

fn assert_playable(level: &Level, name: &str) {
    level.check().unwrap();
    let (plain, all) = (reach(level, false, None), reach(level, true, None));
    let floor = tiles_that(level, Tile::is_walkable);
    assert!(
        floor.iter().all(|&pos| all[pos].is_some()),
        "{name}: floor is cut off"
    );
    assert!(
        level.start != level.flame
            && plain[level.flame] == level.shortest
            && level.shortest.is_some(),
        "{name}"
    );
    let farthest = plain.cells().iter().flatten().max().unwrap();
    assert!(
        2 * level.shortest.unwrap() >= *farthest,
        "{name}: the Flame is near"
    );
    for lock in &level.locks {
        assert!(
            plain[lock.key_at].is_some(),
            "{name}: a key is out of reach"
        );
        // Not even a secret door gets round a lock.
        let without = reach(level, true, Some(lock.key));
        let is_guarded = |pos: &Pos| {
            plain[*pos].is_some() && without[*pos].is_none() && !lock.door.contains(pos)
        };
        assert!(
            floor.iter().any(is_guarded),
            "{name}: {lock:?} guards nothing"
        );
    }
    let locked = tiles_that(level, |tile| tile == Tile::LockedDoor);
    assert!(
        locked.iter().all(|&pos| level.lock_at(pos).is_some()),
        "{name}"
    );
}

fn assert_graph_matches_tiles(level: &Level, name: &str) {
    let layout = level.layout();
    let area_of = |pos: Pos| layout.id_at(pos).filter(|_| level.tiles.is_walkable(pos));
    let joined = BTreeSet::from_iter(layout.links().map(|link| link.areas));
    for pos in tiles_that(level, |tile| tile.is_walkable() && !tile.is_door()) {
        let area = area_of(pos).unwrap_or_else(|| panic!("{name}: {pos:?} is in no area"));
        assert!(layout.areas[area.index()].bounds.contains(pos), "{name}");
        for other in pos
            .neighbours()
            .into_iter()
            .filter_map(area_of)
            .filter(|&other| other > area)
        {
            assert!(
                joined.contains(&[area, other][..]),
                "{name}: no link at {pos:?}"
            );
        }
    }
    let mut leaves = Vec::new();
    for link in layout.links().filter(|link| link.door != Door::None) {
        let beside = BTreeSet::from_iter(
            link.tiles
                .iter()
                .flat_map(|pos| pos.neighbours())
                .filter_map(area_of),
        );
        assert_eq!(Vec::from_iter(beside), link.areas, "{name}");
        leaves.extend(link.tiles.iter().copied());
    }
    leaves.sort_by_key(|pos: &Pos| (pos.y, pos.x));
    assert_eq!(leaves, tiles_that(level, Tile::is_door), "{name}");
    let rooms = layout
        .areas
        .iter()
        .filter(|area| area.kind == AreaKind::Room)
        .count() as u32;
    assert!(
        layout
            .rooms()
            .iter()
            .map(|(_, room)| room.number.unwrap())
            .eq(1..=rooms),
        "{name}"
    );
    assert!(
        layout
            .area_at(level.start)
            .and_then(|area| area.number)
            .is_none_or(|first| first == 1),
        "{name}"
    );
}

fn assert_props_stand_right(level: &Level, name: &str) {
    for prop in level.props.iter() {
        let tile = level.tiles[prop.at];
        let is_right = match prop.kind.bulk() {
            Bulk::Flat => tile.is_plain_floor(),
            Bulk::Low | Bulk::Tall => {
                Some(tile) == prop.kind.solid_tile()
                    && !prop
                        .at
                        .neighbours()
                        .iter()
                        .any(|&pos| level.tiles[pos].is_door())
            }
            Bulk::Hung => tile == Tile::Rock && !level.tiles.at(prop.at.offset(0, 1)).is_wall(),
        };
        assert!(is_right, "{name}: {prop:?} on {tile:?}");
    }
    let solid = tiles_that(level, |tile| matches!(tile, Tile::LowProp | Tile::TallProp));
    assert!(
        solid.iter().all(|&pos| level.props.at(pos).is_some()),
        "{name}"
    );
}

fn assert_sound(floors: impl Iterator<Item = Level>, count: u32, name: &str) {
    let floors = Vec::from_iter(floors);
    assert_eq!(floors.len() as u32, count, "{name}");
    for level in &floors {
        assert_playable(level, name);
        assert_graph_matches_tiles(level, name);
        assert_props_stand_right(level, name);
    }
    for pair in floors.windows(2) {
        assert_eq!(
            pair[0].flame, pair[1].start,
            "{name}: the stairs do not line up"
        );
        let [above, below] = [0, 1].map(|at| pair[at].place.as_ref().unwrap());
        assert_eq!(
            (above.floor + 1, &above.title, above.setting),
            (below.floor, &below.title, below.setting),
            "{name}"
        );
    }
}

fn assert_promise(seeds: std::ops::Range<u64>) {
    for recipe in assorted(seeds) {
        let floors = recipe
            .floors()
            .map(|floor| floor.unwrap_or_else(|error| panic!("{recipe}: {error}")));
        let sized =
            floors.inspect(|level| assert_eq!(level.size(), recipe.level_size(), "{recipe}"));
        assert_sound(sized, recipe.pipeline.floor_count(), &recipe.to_string());
    }
}

#[test]
fn every_place_keeps_the_promise() {
    assert_promise(0..40);
}

#[test]
#[ignore = "takes minutes"]
fn every_place_keeps_the_promise_at_length() {
    assert_promise(40..4000);
}

#[test]
fn a_bare_level_has_areas_and_links_too() {
    for recipe in assorted(0..10) {
        let recipe = recipe.with_pipeline(Pipeline::default());
        assert_graph_matches_tiles(&built(&recipe), &recipe.to_string());
    }
}

#[test]
fn a_typed_plan_becomes_a_place_and_keeps_its_markers_and_doors() {
    let plan = typed(SKETCH);
    for seed in 0..30 {
        let pipeline = Pipeline::default().with_any_setting();
        let top = pipeline
            .clone()
            .with_knob("doors", 0)
            .unwrap()
            .apply(&plan, Seed(seed))
            .unwrap();
        assert_eq!((top.start, top.flame), (plan.start, plan.flame));
        assert!(top.tiles[Pos::new(6, 2)].is_door());
        assert!(
            top.layout()
                .rooms()
                .iter()
                .filter(|(_, room)| room.name.is_some())
                .count()
                >= 3
        );

        let wide = pipeline
            .with_knob("halls", 1 + seed as i64 % 3)
            .unwrap()
            .with_knob("floors", 3)
            .unwrap();
        let floor = |storey| wide.apply_floor(&plan, Seed(seed), storey).unwrap();
        assert_sound(
            std::iter::successors(Some(floor(Storey::TOP)), |above| {
                Storey::below(above).map(floor)
            }),
            3,
            &format!("seed {seed}"),
        );
    }
}

#[test]
fn a_playback_ends_on_the_finished_place_and_rewinds_to_rock() {
    for recipe in assorted(0..3) {
        let (mut playback, level) = (recipe.record().unwrap(), built(&recipe));
        playback.seek(playback.len());
        assert!(*playback.level() == level, "{recipe}");
        playback.seek(0);
        assert!(
            tiles_that(playback.level(), |tile| tile != Tile::Rock).is_empty(),
            "{recipe}"
        );
        assert_eq!(playback.level().props.count(), 0, "{recipe}");
    }
    let playback = placed(named("bsp"), 1, &[("halls", 2), ("extra", 0)])
        .record()
        .unwrap();
    let captions = String::from_iter(playback.phases().map(|phase| phase.caption));
    for stage in [
        "Stretch",
        "lakes",
        "Hang doors",
        "Lock gates",
        "hidden",
        "furnish",
    ] {
        assert!(captions.contains(stage), "no phase says '{stage}'");
    }
}

#[test]
fn a_place_comes_back_whole_from_its_code_and_from_serde() {
    for recipe in assorted(0..4) {
        assert_eq!(recipe.to_string().parse::<Recipe>().unwrap(), recipe);
        let level = built(&recipe);
        let stored = serde_json::to_string(&level).unwrap();
        assert!(
            serde_json::from_str::<Level>(&stored).unwrap() == level,
            "{recipe}"
        );
    }
}

#[test]
fn a_damaged_stored_level_is_refused_with_the_cause() {
    let stored = serde_json::to_value(built(&placed(named("bsp"), 1, &[]))).unwrap();
    for (field, value, cause) in [
        ("/start", serde_json::json!([0, 0]), "start at (0, 0)"),
        ("/rows/0", ".".repeat(81).into(), "border"),
        ("/rows/1", "#".into(), "one length"),
        (
            "/place/runs/0",
            serde_json::json!([99_999, 1]),
            "areas do not match",
        ),
        (
            "/place/areas/0/bounds/width",
            i32::MAX.into(),
            "areas do not match",
        ),
        ("/locks/0/door/0", serde_json::json!([-1, 4]), "locked door"),
    ] {
        let mut damaged = stored.clone();
        *damaged.pointer_mut(field).unwrap() = value;
        let error = serde_json::from_value::<Level>(damaged)
            .unwrap_err()
            .to_string();
        assert!(error.contains(cause), "{field}: {error}");
    }
}

#[test]
fn knobs_that_need_a_setting_change_nothing_without_one() {
    for &generator in GENERATORS {
        let bare = Recipe::new(generator);
        let turned = Pipeline::KNOBS
            .iter()
            .filter(|knob| bare.pipeline.ignores(knob));
        let turned = turned.fold(bare.clone(), |recipe, knob| {
            recipe
                .with_knob(knob.key, (*knob.range.end()).into())
                .unwrap()
        });
        assert_ne!(turned, bare);
        assert!(turned.floors().map(Result::unwrap).eq([built(&bare)]));
    }
}

#[test]
fn a_stage_of_ones_own_is_held_to_the_promise() {
    const WALL_IN: Knob = Knob::switch("wall-in", "Wall in", "Buries Pot");
    static STAGE: Stage = Stage {
        name: "bones",
        knobs: &[WALL_IN],
        run: |site, knobs, _| {
            let start = site.level().start;
            site.put_prop(start, PropKind::Bones);
            for pos in start
                .neighbours()
                .into_iter()
                .filter(|_| knobs.is_on(&WALL_IN))
            {
                site.set(pos, Tile::Rock);
            }
        },
    };
    let recipe = Recipe::default().with_pipeline(Pipeline::default().with_stage(&STAGE));
    let level = built(&recipe);
    assert_eq!(level.props.at(level.start), Some(PropKind::Bones));
    assert!(
        recipe.to_string().parse::<Recipe>().is_err(),
        "its code must not mean another level"
    );
    let small = recipe.with_size(named("blend").min_size).unwrap();
    assert!(small.with_knob("wall-in", 1).unwrap().build().is_err());
}
