//! What every floor of the adventure promises.

use std::collections::BTreeSet;

use darkways::{
    dice::Seed,
    dungeon::{Distances, Metrics, Tile},
    rules::{
        Darkness, Ending, HeadlessRound, Intent, Lair, Lineup, Name, Pilot, Setup, Terms, Thing,
        floor, floor_recipe,
    },
};

/// Floors of every kind, near the top and far below where any run ends.
fn floors() -> impl Iterator<Item = (String, Setup)> {
    let near = (0..20).flat_map(|seed| (1..=18).map(move |depth| (seed, depth)));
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

#[test]
fn every_floor_is_solved_on_half_its_light_and_no_lock_can_be_walked_round() {
    let mut locks = 0;
    for (which, setup) in floors() {
        let level = setup.level.clone();
        let key = level.locks.first().map(|lock| lock.key_at);
        if let Some(door) = level.locks.first().map(|lock| lock.door[0]) {
            let mut tiles = level.tiles.clone();
            tiles[door] = Tile::Rock;
            let near_side = Distances::measure(&tiles, level.start);
            assert!(
                near_side.to(level.flame).is_none() && near_side.to(key.unwrap()).is_some(),
                "{which}"
            );
            locks += 1;
        }

        let darkness = Darkness {
            lairs: Vec::new(),
            ..setup.darkness().unwrap().clone()
        };
        let (light, terms) = (darkness.light, Terms::Descent(darkness));
        let player = (Name::default(), Pilot::Player);
        let mut table =
            HeadlessRound::new(Lineup::new(Setup { terms, ..setup }, player, Vec::new()));
        for aim in key.into_iter().chain([level.flame]) {
            let from = table.lineup.entrants[0].body.pos();
            for pair in Distances::measure(&level.tiles, from)
                .way_to(aim)
                .unwrap()
                .windows(2)
            {
                for _ in 0..6 {
                    table.tick(Intent::Step(pair[0].dir_to(pair[1]).unwrap()));
                }
            }
        }
        assert_eq!(table.round().ending(), Some(Ending::Reached(0)), "{which}");
        assert!(table.round().now().0 * 2 <= light.0, "{which}");
    }
    assert!(locks > 80, "{locks}");
}

#[test]
fn no_creature_starts_near_pot_and_hounds_keep_to_floors_with_loops() {
    let mut hounds = 0;
    for (which, setup) in floors() {
        let (level, lairs) = (&setup.level, &setup.darkness().unwrap().lairs);
        for pos in lairs.iter().flat_map(|lair| lair.ends()) {
            assert!(
                level.tiles.is_walkable(pos) && pos.distance_squared(level.start) > 13 * 13,
                "{which}"
            );
        }
        if lairs.iter().any(|lair| matches!(lair, Lair::Hound(_))) {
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
    assert!(hounds > 100, "{hounds}");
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
        let Ok(level) = floor_recipe(seed, depth).build() else {
            continue;
        };
        let way = Distances::measure(&level.tiles, level.start)
            .way_to(level.flame)
            .unwrap();
        let side_rooms: Vec<_> = level
            .rooms
            .iter()
            .filter(|room| !way.iter().any(|&pos| room.bounds.contains(pos)))
            .collect();
        for &(pos, _) in floor(seed, depth)
            .things
            .iter()
            .filter(|(_, thing)| *thing == Thing::Ember)
        {
            embers += 1;
            hidden += u32::from(
                level.tiles.is_dead_end(pos)
                    || side_rooms.iter().any(|room| room.bounds.contains(pos)),
            );
        }
    }
    println!("{hidden} of {embers}");
    assert!(hidden * 3 > embers * 2, "{hidden} of {embers}");
}
