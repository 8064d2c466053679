//! The believable brain's routes.

use std::sync::Arc;

use darkways::{
    dice::{Dice, Seed},
    dungeon::{Level, Pos, Tile},
    explore::{BrainKind, Sight},
    rules::{Solver, solve},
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
                let mut block = darkways::dungeon::Rect::spanning(pos, pos)
                    .grown(1)
                    .positions();
                known.tile(pos).is_none() && !block.any(|pos| known.is_walkable(pos))
            };
            let (mut other, mut dice) = (level.clone(), Dice::new(recipe.seed, "scramble"));
            for pos in level.size().rect().grown(-1).positions().filter(is_hidden) {
                other.tiles[pos] = dice.pick(&[Tile::Rock, Tile::Cave, Tile::Door]).unwrap();
                if known.goal().is_none() {
                    other.flame = pos;
                }
            }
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
    let level = dug(&[hall([1, 1, 80, 1])], (60, 1), (1, 1));
    let farthest = (0..40)
        .flat_map(|seed| walk(&level, seed))
        .map(|pos| pos.x)
        .max();
    assert_eq!(
        farthest,
        Some(81 - Sight::default().radius()),
        "where the end wall shows"
    );
}

fn turns(path: &[Pos]) -> usize {
    let bends = |three: &&[Pos]| three[0].dir_to(three[1]) != three[1].dir_to(three[2]);
    path.windows(3).filter(bends).count()
}

fn crossing() -> Level {
    let blocks = [
        hall([1, 3, 9, 3]),
        room([10, 1, 22, 11]),
        hall([23, 8, 50, 8]),
    ];
    dug(&blocks, (1, 3), (50, 8))
}

#[test]
fn it_crosses_a_room_to_its_doorway_without_mowing_it() {
    let level = crossing();
    for seed in 0..40 {
        let path = walk(&level, seed);
        assert!(
            path.len() as u32 <= level.shortest.unwrap() + 9,
            "{seed}: {path:?}"
        );
        assert!(turns(&path) <= 10, "{seed}: {path:?}");
    }
}
