//! The brains that the believable one is compared with.

use std::sync::Arc;

use darkways::{
    dice::Seed,
    dungeon::Tile,
    explore::{BrainKind, Defeat, Pathfinder, Sight},
    generate::{Generator, Recipe},
    rules::Solver,
};

use super::{dug, hall, rolled_levels, room, run};

#[test]
fn optimal_takes_a_shortest_way_and_nearest_always_arrives() {
    for (recipe, level) in rolled_levels(10) {
        let steps = run(&level, BrainKind::Optimal, 0).trail.steps();
        assert_eq!(Some(steps as u32), level.shortest, "{recipe}");
        assert_eq!(run(&level, BrainKind::Nearest, 0).defeat, None, "{recipe}");
    }
}

#[test]
fn nearest_never_sets_out_for_a_farther_darkway() {
    for (recipe, level) in rolled_levels(1) {
        let mut finder = Pathfinder::new(level.size());
        let mut solver = Solver::new(Arc::new(level), BrainKind::Nearest, Seed(0), Sight::MIN);
        let mut last_target = None;
        while solver.body.steps() < 200 && solver.knowledge.goal().is_none() {
            let before = solver.knowledge.clone();
            solver.tick();
            let target = solver.mind.thinking(&before).target;
            if std::mem::replace(&mut last_target, target) != target {
                let mut steps_to = |pos| finder.way_to(&before, pos).map(<[_]>::len);
                let darkways = before.darkways(before.seen_bounds());
                let least = darkways.filter_map(&mut steps_to).min();
                assert_eq!(steps_to(target.unwrap()), least, "{recipe}");
            }
        }
    }
}

#[test]
fn the_wall_follower_solves_every_perfect_maze() {
    let maze = Recipe::new(Generator::named("backtracker").unwrap());
    let maze = maze.with_knob("loops", 0).unwrap();
    for seed in 0..10 {
        let level = maze.clone().with_seed(Seed(seed)).build().unwrap();
        assert_eq!(
            run(&level, BrainKind::WallFollower, 0).defeat,
            None,
            "{seed}"
        );
    }
}

#[test]
fn the_wall_follower_says_when_it_is_circling_an_island() {
    let island = (Tile::Rock, [20, 20, 22, 22]);
    let level = dug(&[room([1, 1, 41, 41]), island], (21, 23), (1, 1));
    let lap = run(&level, BrainKind::WallFollower, 0);
    assert_eq!(
        (lap.defeat, lap.trail.steps()),
        (Some(Defeat::Circling), 16)
    );
}

#[test]
fn every_brain_stops_and_says_so_when_the_flame_is_walled_off() {
    let blocks = [
        room([1, 1, 12, 9]),
        hall([13, 5, 40, 5]),
        hall([41, 6, 45, 6]),
    ];
    let level = dug(&blocks, (2, 2), (41, 6));
    let walled_in = dug(&[hall([1, 1, 1, 1]), hall([3, 1, 3, 1])], (1, 1), (3, 1));
    for brain in BrainKind::ALL {
        for level in [&level, &walled_in] {
            assert_eq!(
                run(level, brain, 0).defeat,
                Some(Defeat::Unreachable),
                "{brain}"
            );
        }
    }
}
