//! The believable brain's timing, against recordings of people.

use std::{collections::BTreeSet, sync::Arc};

use darkways::{
    dice::Seed,
    dungeon::{Dir, Level, Pos, Size, Tile},
    explore::{Brain, BrainKind, Character, Gait, Manner, Persona, Sight},
    generate::{Generator, Recipe},
    rules::{Crowd, Habits, Run, Share, Ticks, Trail, solve},
};

use super::{dug, hall, rolled_levels, room, run};

fn run_as(character: Character, level: &Level, seed: u64) -> Run {
    let brain = Brain::new(BrainKind::Believable, Seed(seed), level).with_character(character);
    solve(Arc::new(level.clone()), brain, Seed(seed), Sight::default())
}

fn habits(run: Run) -> Habits {
    Habits::of(&run.trail, &run.times)
}

fn median(mut times: Vec<Ticks>) -> f64 {
    times.sort();
    times[times.len() / 2].0 as f64 / Ticks::STEP.0 as f64
}

#[test]
fn habits_are_measured_as_they_were_for_people() {
    use Dir::{East, North, West};
    let mut trail = Trail::new(Pos::new(0, 0));
    for dir in [East, East, East, East, West, North, North, East] {
        trail.push(dir);
    }
    let habits = Habits::of(&trail, &[90, 8, 8, 15, 30, 41, 8, 14].map(Ticks));
    let share = |count, of| Share { count, of };
    assert_eq!(
        (habits.plain, habits.turning_back),
        (Ticks(8), vec![Ticks(30)])
    );
    assert_eq!(
        [
            habits.stops,
            habits.stops_at_turns,
            habits.long_stops,
            habits.overshoots
        ],
        [share(2, 6), share(1, 2), share(1, 6), share(1, 8)]
    );
}

#[test]
fn it_moves_as_people_do_on_generated_levels_and_in_small_mazes() {
    let maze = Recipe::new(Generator::named("backtracker").unwrap());
    let maze = maze.with_size(Size::new(15, 15)).unwrap();
    let mazes = (0..1000).map(|seed| maze.clone().with_seed(Seed(seed)).build().unwrap());
    let generated = rolled_levels(25).map(|(_, level)| level);
    for levels in [Vec::from_iter(mazes), Vec::from_iter(generated)] {
        let walk = |(level, seed)| habits(run(level, BrainKind::Believable, seed));
        let crowd = Crowd::of(&Vec::from_iter(levels.iter().zip(0..).map(walk)));
        let aims = [
            (crowd.stops, 10.0..=22.0),
            (crowd.stops_at_turns, 20.0..=40.0),
            (crowd.stops_on_trodden, 4.0..=12.0),
            (crowd.long_stops, 0.4..=2.0),
            (crowd.turning_back_spread, 0.4..=0.6),
            (crowd.overshoots, 0.12..=0.45),
            (crowd.slow_over_quick, 1.6..=2.2),
        ];
        assert!(
            aims.iter().all(|(figure, aim)| aim.contains(figure)),
            "{crowd:?}"
        );
    }
}

#[test]
fn it_hesitates_where_people_do_and_for_as_long() {
    let median_leaving = |level: &Level, x, y| {
        let time = |run: Run| {
            let nth = run.trail.positions().position(|at| at == Pos::new(x, y))?;
            run.times.get(nth).copied()
        };
        median(
            (0..300)
                .filter_map(|seed| time(run_as(Character::ORDINARY, level, seed)))
                .collect(),
        )
    };
    // A hall with a corner and a door, and beyond that a room with no way on.
    let blocks = [
        hall([1, 1, 20, 1]),
        hall([20, 1, 20, 14]),
        (Tile::Door, [20, 15, 20, 15]),
        room([14, 16, 26, 40]),
        hall([1, 40, 1, 40]),
    ];
    let level = dug(&blocks, (1, 1), (1, 40));
    assert!((4.4..=5.8).contains(&median_leaving(&level, 1, 1)), "first");
    assert_eq!(median_leaving(&level, 8, 1), 1.0, "plain");
    assert_eq!(median_leaving(&level, 20, 1), 1.0, "corner");
    assert!(
        (1.8..=2.2).contains(&median_leaving(&level, 20, 15)),
        "room"
    );
}

#[test]
fn turning_round_costs_the_same_by_a_hook_and_a_winding_hall_slows_it() {
    let (mut back, mut hooks) = (Vec::new(), Vec::new());
    let (mut winding, mut lone) = (Vec::new(), Vec::new());
    for (seed, (_, level)) in (0..).zip(rolled_levels(20)) {
        let run = run_as(Character::ORDINARY, &level, seed);
        let (dirs, path) = (
            Vec::from_iter(run.trail.dirs()),
            Vec::from_iter(run.trail.positions()),
        );
        for at in 4..dirs.len().saturating_sub(1) {
            let ([before, now, next], time) =
                ([dirs[at - 1], dirs[at], dirs[at + 1]], run.times[at]);
            let is_in_the_open = level.tiles.is_walkable(path[at - 1].step(now));
            if now == before.back() {
                back.push(time);
            } else if now != before && next == before.back() && is_in_the_open {
                hooks.push(time.max(run.times[at + 1]));
            } else if now != before && level.tiles[path[at]] == Tile::Corridor {
                let is_lone = dirs[at - 4..at].iter().all(|&dir| dir == before);
                if is_lone { &mut lone } else { &mut winding }.push(time.0);
            }
        }
    }
    assert!(hooks.len() > 30, "{}", hooks.len());
    for pause in [median(back), median(hooks)] {
        assert!((2.2..=3.0).contains(&pause), "{pause}");
    }
    let mean = |times: Vec<u64>| times.iter().sum::<u64>() as f64 / times.len() as f64;
    assert!(mean(winding) > mean(lone));
}

#[test]
fn each_seed_and_each_name_is_a_different_person() {
    let people = Vec::from_iter((0..40).map(Seed).map(Character::of));
    let kinds = people
        .iter()
        .map(|it| (it.gait == Gait::Holder, it.manner == Manner::Bold));
    assert_eq!(BTreeSet::from_iter(kinds).len(), 4);

    let level = Recipe::default().build().unwrap();
    let paces = Persona::ALL.map(|who| habits(run_as(who.character(), &level, 1)).mean_step());
    assert!(paces.is_sorted_by(|quick, slow| quick < slow), "{paces:?}");
}

#[test]
fn nobody_outruns_a_player_or_seems_to_hang_and_only_the_believable_brain_pauses() {
    for (seed, (recipe, level)) in (0..).zip(rolled_levels(4)) {
        for brain in BrainKind::ALL {
            let times = run(&level, brain, seed).times;
            let allowed = Ticks::STEP..Ticks::seconds(3);
            assert!(times.iter().all(|time| allowed.contains(time)), "{recipe}");
            let pauses = times.iter().any(|&time| time > Ticks::STEP);
            assert_eq!(pauses, brain == BrainKind::Believable, "{brain} {recipe}");
        }
    }
}
