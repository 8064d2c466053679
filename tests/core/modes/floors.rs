//! What every floor of the adventure promises.

use std::collections::BTreeSet;

use darkways::{
    dice::Seed,
    dungeon::{AreaId, Distances, Level, Metrics, Pos, PropKind, Purpose, Tile},
    explore::{BrainKind, Sight},
    rules::{
        Darkness, Ending, Event, Game, HeadlessRound, Lair, Lineup, Name, Pilot, Setup, Terms,
        Thing, Trial, floor, floor_recipe, solve,
    },
};

/// Floors of every kind, near the top and far below where any run ends.
fn floors() -> impl Iterator<Item = (String, Setup)> {
    let near = (0..12).flat_map(|seed| (1..=18).map(move |depth| (seed, depth)));
    let far = (19..=45)
        .chain([100, 499])
        .map(|depth| (u64::MAX - depth as u64, depth));
    (near.chain(far)).map(|(seed, depth)| {
        (
            format!("seed {seed}, floor {depth}"),
            floor(Seed(seed), depth),
        )
    })
}

fn floors_to(deepest: usize) -> impl Iterator<Item = (String, Setup)> {
    let floor = |seed, depth| {
        (
            format!("seed {seed}, floor {depth}"),
            floor(Seed(seed), depth),
        )
    };
    (0..12).flat_map(move |seed| (1..=deepest).map(move |depth| floor(seed, depth)))
}

/// The vault or hidden room that `pos` is in.
fn hoard_at(level: &Level, pos: Pos) -> Option<AreaId> {
    let layout = level.layout();
    let is_hoard = |id: &AreaId| {
        matches!(
            layout.areas[id.index()].purpose,
            Some(Purpose::Vault | Purpose::Hidden)
        )
    };
    layout.id_at(pos).filter(is_hoard)
}

#[test]
fn no_floor_is_over_at_a_glance() {
    for (seed, depth) in (0..100).flat_map(|seed| (1..=3).map(move |depth| (Seed(seed), depth))) {
        let steps = floor(seed, depth).level.shortest.unwrap();
        assert!(steps >= 40, "seed {seed}, floor {depth}: {steps} steps");
    }
}

#[test]
fn vaults_and_hidden_rooms_hold_a_heartfire_and_a_hound() {
    let (mut rooms, mut guarded) = (0, 0);
    for (which, setup) in floors_to(12) {
        let level = &setup.level;
        let hoards = BTreeSet::from_iter(
            level
                .size()
                .rect()
                .positions()
                .filter_map(|pos| hoard_at(level, pos)),
        );
        for room in hoards {
            let is_inside = |pos| hoard_at(level, pos) == Some(room);
            let things = Vec::from_iter(setup.things.iter().filter(|it| is_inside(it.0)));
            assert!(!things.is_empty(), "{which}");
            let mut lairs = setup.darkness().unwrap().lairs.iter();
            rooms += 1;
            guarded += u32::from(
                things.iter().any(|it| it.1 == Thing::Heartfire)
                    && lairs.any(|lair| matches!(*lair, Lair::Hound(at) if is_inside(at))),
            );
        }
    }
    // One that is too cramped for a hound holds an ember.
    assert!(
        rooms > 100 && guarded * 50 >= rooms * 49,
        "{guarded} of {rooms}"
    );
}

#[test]
fn every_brazier_and_web_can_be_lit_and_the_places_own_are_used_first() {
    let is_tinder = |kind| matches!(kind, PropKind::Brazier | PropKind::Web);
    let mut kept = BTreeSet::new();
    for (seed, depth) in (0..4).flat_map(|seed| (1..=12).map(move |depth| (Seed(seed), depth))) {
        let (setup, place) = (floor(seed, depth), floor_recipe(seed, depth).build());
        assert!(
            !setup.level.props.iter().any(|it| is_tinder(it.kind)),
            "{seed}, {depth}"
        );
        let dark = setup.darkness().unwrap();
        let lit = dark.braziers.iter().chain(&dark.tangles);
        kept.extend(lit.filter_map(|&pos| {
            place
                .as_ref()
                .ok()?
                .props
                .at(pos)
                .filter(|&it| is_tinder(it))
        }));
    }
    assert_eq!(kept.len(), 2);
}

#[test]
fn standing_unshaded_draws_a_hunter_within_a_minute_on_every_floor() {
    for (which, setup) in floors_to(12).step_by(5) {
        let player = (Name::default(), Pilot::Player);
        let mut table = HeadlessRound::new(Lineup::new(setup, player, Vec::new()));
        let events = super::wait(&mut table, 60);
        assert!(
            events.iter().any(|it| matches!(it, Event::Noticed { .. })),
            "{which}"
        );
    }
}

#[test]
fn the_first_nine_floors_are_solved_on_their_light_alone_and_no_lock_can_be_walked_round() {
    let mut locks = 0;
    for (which, setup) in floors_to(9) {
        let level = setup.level.clone();
        for lock in &level.locks {
            let mut tiles = level.tiles.clone();
            lock.door.iter().for_each(|&leaf| tiles[leaf] = Tile::Rock);
            let near_side = Distances::measure(&tiles, level.start);
            let shut_out = level.distances().reached() - near_side.reached();
            assert!(
                shut_out > lock.door.len() && near_side.to(lock.key_at).is_some(),
                "{which}"
            );
            locks += 1;
        }

        let darkness = Darkness {
            lairs: Vec::new(),
            tangles: Vec::new(),
            ..setup.darkness().unwrap().clone()
        };
        let (light, terms) = (darkness.light, Terms::Descent(darkness));
        let player = (Name::default(), Pilot::Player);
        let mut table =
            HeadlessRound::new(Lineup::new(Setup { terms, ..setup }, player, Vec::new()));
        for dir in solve(level, BrainKind::Optimal, Seed(0), Sight::MIN)
            .trail
            .dirs()
        {
            super::walk(&mut table, dir, 1);
        }
        assert_eq!(table.round().ending(), Some(Ending::Reached(0)), "{which}");
        assert!(table.round().now() <= light, "{which}");
    }
    assert!(locks > 40, "{locks}");
}

#[test]
fn no_creature_starts_near_pot_and_hounds_keep_to_floors_with_loops() {
    let mut hounds = 0;
    for (which, setup) in floors() {
        let (level, lairs) = (&setup.level, &setup.darkness().unwrap().lairs);
        for pos in lairs.iter().flat_map(|lair| lair.ends()) {
            let is_shut_in = hoard_at(level, pos).is_some();
            assert!(
                level.tiles.is_walkable(pos)
                    && (is_shut_in || pos.distance_squared(level.start) > 13 * 13),
                "{which}"
            );
        }
        let heartfires = || setup.things.iter().filter(|it| it.1 == Thing::Heartfire);
        let guards = |lair: &Lair, at| matches!(lair, Lair::Hound(pos) if pos.manhattan(at) <= 3);
        assert!(
            heartfires().all(|it| lairs.iter().any(|lair| guards(lair, it.0))),
            "{which}"
        );
        let roams = |lair| !heartfires().any(|it| guards(lair, it.0));
        if lairs
            .iter()
            .any(|lair| matches!(lair, Lair::Hound(_)) && roams(lair))
        {
            assert!(Metrics::of(level).loops >= 2, "{which}");
            hounds += 1;
        }
        let spots: BTreeSet<_> = setup
            .things
            .iter()
            .map(|&(pos, _)| pos)
            .chain([level.start, level.flame])
            .collect();
        assert_eq!(
            spots.len(),
            setup.things.len() + 2,
            "{which}: two things share a tile"
        );
    }
    assert!(hounds > 60, "{hounds}");
}

#[test]
fn nine_floors_show_nine_generators_in_their_own_palettes_and_the_next_nine_are_bigger_and_darker()
{
    let mut pairs = BTreeSet::new();
    for seed in (0..4).map(Seed) {
        let [upper, lower] = [1..=9, 10..=18].map(|depths| {
            let mut floors: Vec<_> = depths
                .map(|depth| {
                    (
                        floor_recipe(seed, depth).generator().name,
                        floor(seed, depth),
                    )
                })
                .collect();
            floors.sort_by_key(|&(name, _)| name);
            floors
        });
        for ((name, above), (same, below)) in upper.iter().zip(&lower) {
            let [bright, dim] = [above, below].map(|setup| setup.darkness().unwrap().sight);
            assert!(
                name == same
                    && dim < bright
                    && below.level.size().area() > above.level.size().area()
            );
            pairs.insert((*name, above.palette));
        }
    }
    let palettes: BTreeSet<_> = pairs.iter().map(|&(_, palette)| palette).collect();
    assert_eq!([pairs.len(), palettes.len()], [9; 2]);
}

#[test]
fn most_embers_lie_in_dead_ends_and_side_rooms() {
    let (mut embers, mut hidden) = (0, 0);
    for (seed, depth) in (0..5).flat_map(|seed| (1..=18).map(move |depth| (Seed(seed), depth))) {
        let Setup { level, things, .. } = floor(seed, depth);
        let way = Distances::measure(&level.tiles, level.start)
            .way_to(level.flame)
            .unwrap();
        let layout = level.layout();
        let on_way: BTreeSet<_> = way.iter().map(|&pos| layout.id_at(pos)).collect();
        for &(pos, _) in things.iter().filter(|(_, thing)| *thing == Thing::Ember) {
            embers += 1;
            hidden +=
                u32::from(level.tiles.is_dead_end(pos) || !on_way.contains(&layout.id_at(pos)));
        }
    }
    println!("{hidden} of {embers}");
    assert!(hidden * 3 > embers * 2, "{hidden} of {embers}");
}

#[test]
fn every_floor_is_a_place_unlike_the_five_above_and_none_is_mostly_rubble() {
    let mut settings = Vec::new();
    for (which, Setup { level, .. }) in floors().take(12 * 18) {
        if which.ends_with("floor 1") {
            settings.clear();
        }
        let setting = level.setting().expect(&which);
        assert!(
            !settings.iter().rev().take(5).any(|&above| above == setting),
            "{which}"
        );
        settings.push(setting);
        let count = |is: fn(Tile) -> bool| level.tiles.cells().iter().filter(|&&it| is(it)).count();
        assert!(
            count(|tile| tile == Tile::Rubble) < count(Tile::is_walkable),
            "{which}"
        );
    }
    let course = Trial::new(Name::default(), Seed(0)).lineup();
    assert!(course.round.level().setting().is_some());
}
