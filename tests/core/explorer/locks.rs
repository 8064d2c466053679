//! Every brain among keys, locks, secret doors, water and chasms.

use std::sync::Arc;

use darkways::{
    dice::{Dice, Seed},
    dungeon::{Dir, Grid, KeyKind, Level, Lock, Pos, Size, Tile},
    explore::{BrainKind, Decide, Decision, Defeat, Errand, Knowledge, Pause, Sight},
    generate::{GENERATORS, Pipeline, Recipe},
    solve,
};

use super::run;

/// A level from rows of tiles' letters, walled all round. `1` to `4` are locks, and `a` to `d` their keys.
pub fn drawn(rows: &[&str]) -> Level {
    let size = Size::new(rows[0].len() as i32 + 2, rows.len() as i32 + 2);
    let letters = || (size.rect().grown(-1).positions()).zip(rows.iter().flat_map(|it| it.chars()));
    let all = |wanted| letters().filter_map(move |(pos, it)| (it == wanted).then_some(pos));
    let mut tiles = Grid::filled(size, Tile::Rock);
    for (pos, letter) in letters() {
        tiles[pos] = match letter {
            '1'..='4' => Tile::LockedDoor,
            _ => Tile::from_letter(letter).unwrap_or(Tile::Corridor),
        };
    }
    let [start, flame] = ['@', '*'].map(|marker| all(marker).next().unwrap());
    let mut level = Level::new(tiles, start, flame).unwrap();
    for (key, (door, letter)) in KeyKind::ALL.into_iter().zip(('1'..).zip('a'..)) {
        let door = all(door).collect();
        level
            .locks
            .extend(all(letter).next().map(|key_at| Lock { key, key_at, door }));
    }
    level
}

/// The fewest steps to the Flame, by trying every tile with every set of keys.
fn fewest_steps(level: &Level, with_secrets: bool) -> Option<usize> {
    let mut seen = std::collections::BTreeSet::new();
    let (mut ring, mut steps) = (vec![(level.start, 0u8)], 0);
    while !ring.is_empty() {
        let mut next = Vec::new();
        for (pos, mut keys) in ring {
            if pos == level.flame {
                return Some(steps);
            }
            for lock in level.locks.iter().filter(|lock| lock.key_at == pos) {
                keys |= 1 << lock.key as u8;
            }
            let is_open = |&pos: &Pos| match level.tiles[pos] {
                Tile::LockedDoor => {
                    (level.lock_at(pos)).is_some_and(|it| keys >> it.key as u8 & 1 == 1)
                }
                Tile::SecretDoor => with_secrets,
                tile => tile.is_walkable(),
            };
            let ways = pos.neighbours().into_iter().filter(is_open);
            next.extend(
                ways.map(|pos| (pos, keys))
                    .filter(|&state| seen.insert(state)),
            );
        }
        (ring, steps) = (next, steps + 1);
    }
    None
}

/// Every brain arrives if and only if there is a way, and the optimal one by a shortest.
#[track_caller]
pub fn assert_every_brain_copes(level: &Level, sight: Sight, which: &str) -> bool {
    let fewest = fewest_steps(level, false).or_else(|| fewest_steps(level, true));
    for brain in BrainKind::ALL {
        let run = solve(Arc::new(level.clone()), brain, Seed(1), sight);
        let expected = fewest.is_none().then_some(Defeat::Unreachable);
        assert_eq!(run.defeat, expected, "{brain} on {which}");
        if brain == BrainKind::Optimal && fewest_steps(level, false).is_some() {
            assert_eq!(Some(run.trail.steps()), fewest, "{which}");
        }
    }
    fewest.is_some()
}

#[test]
fn every_brain_solves_any_jumble_that_can_be_solved() {
    let mut solved = 0;
    for seed in 0..400 {
        let mut dice = Dice::new(Seed(seed), "jumble");
        let bag = b",,,,,,....oo::=+####~^&IS1234";
        let mut letters: Vec<_> = (0..16 * 9).map(|_| bag[dice.below(bag.len())]).collect();
        for (nth, marker) in b"@*abcd".iter().enumerate() {
            letters[nth + 6 * dice.below(24)] = *marker;
        }
        let rows: Vec<_> = letters
            .chunks(16)
            .map(|it| str::from_utf8(it).unwrap())
            .collect();
        let sight = Sight::clamped(dice.between(2, 9));
        solved += u32::from(assert_every_brain_copes(
            &drawn(&rows),
            sight,
            &rows.join("\n"),
        ));
    }
    assert!((100..380).contains(&solved), "{solved}");
}

#[test]
fn every_brain_solves_every_floor_of_every_place() {
    for (generator, seed) in GENERATORS
        .iter()
        .flat_map(|it| (0..6).map(move |seed| (it, Seed(seed))))
    {
        let mut dice = Dice::new(seed, generator.name);
        let mut recipe = Recipe::new(generator).with_size(Size::new(55, 35)).unwrap();
        recipe = recipe.with_seed(seed).with_rolled_knobs(seed);
        recipe = recipe.with_pipeline(Pipeline::default().with_any_setting());
        for (knob, least, most) in [
            ("halls", 1, 3),
            ("water", 0, 100),
            ("props", 0, 100),
            ("locks", 1, 4),
            ("secrets", 0, 100),
            ("floors", 1, 2),
        ] {
            recipe = recipe
                .with_knob(knob, dice.between(least, most).into())
                .unwrap();
        }
        let sight = Sight::clamped(dice.between(2, 14));
        for level in recipe.floors() {
            let which = format!("{recipe}, sight {sight}");
            assert!(
                assert_every_brain_copes(&level.unwrap(), sight, &which),
                "{which}"
            );
        }
    }
}

#[test]
fn it_goes_straight_back_to_a_lock_that_it_remembers() {
    let level = drawn(&["*,1,,@,,,,,,,,,,,,,,,,,,,,a,,,,,,,,,,,,,,,,,,,,,,,,"]);
    for brain in [BrainKind::Believable, BrainKind::Nearest] {
        let farthest = run(&level, brain, 0)
            .trail
            .positions()
            .map(|pos| pos.x)
            .max();
        assert!(farthest.is_some_and(|x| (27..=29).contains(&x)), "{brain}");
    }
}

#[test]
fn a_secret_door_that_is_not_needed_changes_no_move() {
    let level = drawn(&["@S*", ",#,", ",#,", ",+,"]);
    let walled = drawn(&["@#*", ",#,", ",#,", ",+,"]);
    for brain in BrainKind::ALL {
        assert_eq!(run(&level, brain, 0), run(&walled, brain, 0), "{brain}");
    }
}

#[test]
fn floor_seen_across_a_chasm_is_not_chased() {
    let level = drawn(&[
        "....^..........",
        "...@^.*........",
        "....^..........",
        ",###########,##",
        ",,,,,,,,,,,,,##",
    ]);
    for brain in [BrainKind::Believable, BrainKind::Nearest] {
        let steps = run(&level, brain, 0).trail.steps() as u32;
        assert!(steps <= level.shortest.unwrap() + 4, "{brain}: {steps}");
    }
}

#[test]
fn a_level_that_cannot_be_played_is_a_defeat_and_no_panic() {
    let spoilers: [fn(&mut Level); 4] = [
        |level| level.start = Pos::new(0, 1),
        |level| level.flame = Pos::new(-7, 900),
        |level| level.tiles[Pos::new(0, 1)] = Tile::Water,
        |level| level.tiles = Grid::filled(Size::new(1, 1), Tile::Room),
    ];
    for (spoil, brain) in spoilers
        .iter()
        .flat_map(|it| BrainKind::ALL.map(|brain| (it, brain)))
    {
        let mut level = drawn(&["@,,*"]);
        spoil(&mut level);
        assert_eq!(run(&level, brain, 0).defeat, Some(Defeat::Unplayable));
    }
}

struct Always(Dir);

impl Decide for Always {
    fn decide(&mut self, _: &Knowledge, _: &Errand) -> Decision {
        Decision::Step {
            dir: self.0,
            pause: Pause(0),
        }
    }
}

#[test]
fn a_brain_of_ones_own_walks_by_the_same_rules_and_cannot_hang_solve() {
    let level = Arc::new(drawn(&["@a1S*"]));
    let [east, west] = [Dir::East, Dir::West]
        .map(|dir| solve(level.clone(), Always(dir), Seed(0), Sight::default()));
    assert_eq!((east.defeat, east.trail.steps()), (None, 4));
    assert_eq!((west.defeat, west.trail.steps()), (Some(Defeat::Lost), 0));
}
