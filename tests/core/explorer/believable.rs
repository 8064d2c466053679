//! The believable brain's routes.

use std::{collections::BTreeSet, sync::Arc};

use darkways::{
    dice::{Dice, Seed},
    dungeon::{Dir, Level, Pos, Rect, Tile},
    explore::{Brain, BrainKind, Errand, Knowledge, Mood, Persona, Reason, Sight},
    rules::{Pace, Solver, solve},
};

use super::{dug, hall, rolled_levels, room, run, walk};

#[test]
fn it_always_arrives_however_far_it_sees() {
    for (recipe, level) in rolled_levels(12) {
        let level = Arc::new(level);
        for sight in [Sight::MIN, Sight::default(), Sight::MAX] {
            let run = solve(level.clone(), BrainKind::Believable, recipe.seed, sight);
            assert_eq!(
                run.trail.latest_first().next(),
                Some(level.flame),
                "{recipe} {sight}"
            );
        }
    }
}

#[test]
fn changing_what_it_has_not_seen_changes_none_of_its_moves() {
    for (recipe, level) in rolled_levels(3) {
        for brain in [
            BrainKind::Believable,
            BrainKind::Nearest,
            BrainKind::WallFollower,
        ] {
            let whole = run(&level, brain, 0);
            let steps = whole.trail.steps() / 2;
            let mut solver = Solver::new(Arc::new(level.clone()), brain, Seed(0), Sight::default());
            while (solver.body.steps() as usize) < steps {
                solver.tick();
            }
            // A tile can cast a shadow without being seen, so those beside known floor stay.
            let known = &solver.knowledge;
            let is_hidden = |&pos: &Pos| {
                let mut block = Rect::around(pos, 1).positions();
                known.tile(pos).is_none() && !block.any(|pos| known.is_walkable(pos))
            };
            let (mut other, mut dice) = (level.clone(), Dice::new(recipe.seed, "scramble"));
            for pos in level.size().rect().grown(-1).positions().filter(is_hidden) {
                other.tiles[pos] = dice.pick(&[Tile::Rock, Tile::Cave, Tile::Door]).unwrap();
                if known.goal().is_none() && other.tiles.is_walkable(pos) {
                    other.flame = pos;
                }
            }
            other.tiles[other.flame] = match known.goal() {
                Some(flame) => level.tiles[flame],
                None => Tile::Cave,
            };
            let changed = run(&other, brain, 0);
            let same_moves = changed
                .trail
                .dirs()
                .take(steps + 1)
                .eq(whole.trail.dirs().take(steps + 1));
            assert!(same_moves, "{brain} {recipe}");
            assert_eq!(
                changed.times[..=steps],
                whole.times[..=steps],
                "{brain} {recipe}"
            );
        }
    }
}

#[test]
fn it_leaves_alone_a_dead_end_that_it_can_see() {
    let level = dug(
        &[hall([1, 1, 60, 1]), hall([20, 1, 20, 7])],
        (1, 1),
        (60, 1),
    );
    for seed in 0..40 {
        assert_eq!(walk(&level, seed).len(), 60, "{seed}");
    }
}

#[test]
fn it_notices_a_dead_end_at_once_or_a_step_or_two_late() {
    let level = dug(&[hall([1, 1, 80, 1])], (60, 1), (1, 1));
    let wall_shows = 81 - Sight::default().radius();
    let farthest = |seed| {
        walk(&level, seed)
            .iter()
            .map(|pos| pos.x - wall_shows)
            .max()
    };
    let late: BTreeSet<_> = (0..80).filter_map(farthest).filter(|&by| by >= 0).collect();
    assert_eq!(late, BTreeSet::from([0, 1, 2]));
}

fn turns(path: &[Pos]) -> usize {
    let bends = |three: &&[Pos]| three[0].dir_to(three[1]) != three[1].dir_to(three[2]);
    path.windows(3).filter(bends).count()
}

#[test]
fn it_crosses_a_room_to_its_doorway_without_mowing_it() {
    let blocks = [
        hall([1, 3, 9, 3]),
        room([10, 1, 22, 11]),
        hall([23, 8, 50, 8]),
    ];
    let level = dug(&blocks, (1, 3), (50, 8));
    for seed in 0..40 {
        let path = walk(&level, seed);
        assert!(
            path.len() as u32 <= level.shortest.unwrap() + 9,
            "{seed}: {path:?}"
        );
        assert!(turns(&path) <= 10, "{seed}: {path:?}");
    }
}

fn believable(level: Level, seed: Seed) -> Solver {
    Solver::new(
        Arc::new(level),
        BrainKind::Believable,
        seed,
        Sight::default(),
    )
}

#[test]
fn it_turns_round_only_for_something_new_or_a_turning_that_it_missed() {
    let (mut missed, mut long_ways) = (0, 0);
    for (recipe, level) in rolled_levels(20) {
        let mut solver = believable(level, recipe.seed);
        let (mut seen_at_last_turn, mut heard) = (0, None);
        while !solver.is_over() {
            let (from, heading) = (solver.body.pos(), solver.knowledge.heading());
            let seen = solver.knowledge.seen();
            solver.tick();
            let Some(dir) = from.dir_to(solver.body.pos()) else {
                continue;
            };
            let remark = solver.mind.brain().remark();
            let is_new = std::mem::replace(&mut heard, remark) != remark;
            match remark.filter(|_| is_new).map(|remark| remark.reason) {
                Some(Reason::Overshot) => missed += 1,
                reason => {
                    long_ways += u32::from(reason == Some(Reason::LongWayRound));
                    if heading == Some(dir.back()) {
                        assert!(
                            seen > seen_at_last_turn,
                            "{recipe}: twice for nothing at {from:?}"
                        );
                        seen_at_last_turn = seen;
                    }
                }
            }
        }
    }
    assert!(missed > 50 && long_ways > 5, "{missed} {long_ways}");
}

/// In how many of 200 seeds it sets off east from the start, knowing every tile but the `unseen`.
fn sets_off_east(level: &Level, unseen: &[[i32; 2]]) -> usize {
    let mut knowledge = Knowledge::new(level.size());
    let tiles = level.size().rect().positions();
    knowledge.reveal(level, tiles.filter(|&pos| !unseen.contains(&pos.into())));
    knowledge.look(level, level.start, Sight::default());
    let goes_east = |&seed: &u64| {
        let mut brain = Brain::new(BrainKind::Believable, Seed(seed), level);
        brain.decide(&knowledge, &Errand::default());
        brain.thinking(&knowledge).target.unwrap().x > level.start.x
    };
    (0..200).filter(goes_east).count()
}

#[test]
fn a_darkway_nearly_as_near_may_win_and_one_much_farther_never() {
    let level = dug(&[hall([1, 1, 200, 1])], (100, 1), (1, 1));
    let wins = |steps: i32| sets_off_east(&level, &[[59, 1], [101 + steps, 1]]);
    assert!((80..120).contains(&wins(40)), "{}", wins(40));
    assert!((30..80).contains(&wins(44)), "{}", wins(44));
    assert_eq!(wins(62), 0);
}

#[test]
fn an_unseen_corner_is_worth_a_glance_but_not_a_journey() {
    let wins = |steps: i32, hall_steps: i32| {
        let corner = [299 + steps, 5];
        let blocks = [
            hall([1, 1, 300, 1]),
            room([296 + steps, 1, corner[0], 5]),
            hall([300, 1, 295 + steps, 1]),
        ];
        sets_off_east(
            &dug(&blocks, (297, 1), (1, 1)),
            &[corner, [296 - hall_steps, 1]],
        )
    };
    assert_eq!(wins(10, 120), 200);
    assert_eq!(wins(50, 250), 0);
}

#[test]
fn its_pace_changes_its_time_but_never_its_route() {
    for (recipe, level) in rolled_levels(1) {
        let [hasty, slow] = [Pace(0), Pace(300)].map(|pace| {
            let mut solver = believable(level.clone(), recipe.seed);
            solver.mind.set_pace(pace);
            while !solver.is_over() {
                solver.tick();
            }
            solver
        });
        assert_eq!(hasty.body.trail(), slow.body.trail(), "{recipe}");
        assert!(hasty.round.now() < slow.round.now(), "{recipe}");
    }
}

#[test]
fn it_shows_the_odds_at_a_fork_and_its_mood() {
    let level = dug(
        &[hall([1, 1, 41, 1]), hall([21, 1, 21, 6])],
        (21, 6),
        (41, 1),
    );
    let mut solver = believable(level, Seed(0));
    let (mut forks, mut moods) = (Vec::new(), Vec::new());
    while !solver.is_over() {
        moods.push(solver.mind.thinking(&solver.knowledge).mood);
        solver.tick();
        forks.extend(solver.mind.thinking(&solver.knowledge).odds);
    }
    forks.dedup();
    let forks: Vec<_> = forks
        .iter()
        .map(|odds| (odds.at, Vec::from_iter(odds.ways())))
        .collect();
    assert_eq!(
        forks,
        [(Pos::new(21, 1), vec![(Dir::East, 0.68), (Dir::West, 0.32)])]
    );
    assert_eq!(
        (moods[1], moods.last()),
        (Mood::Hesitating, Some(&Mood::Spotted))
    );
}

#[test]
fn a_tapper_does_not_look_puzzled_at_every_step() {
    let mut solver = believable(dug(&[hall([1, 1, 400, 1])], (1, 1), (400, 1)), Seed(0));
    solver.mind = solver.mind.with_character(Persona::Tallow.character());
    let mut puzzled_at = BTreeSet::new();
    while !solver.is_over() {
        solver.tick();
        if solver.mind.thinking(&solver.knowledge).mood == Mood::Hesitating {
            puzzled_at.insert(solver.body.pos());
        }
    }
    assert!((20..90).contains(&puzzled_at.len()), "{}", puzzled_at.len());
}
