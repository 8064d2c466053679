//! Goals, treats and dangers, which the race and the adventure give to a brain.

use darkways::{
    dice::Seed,
    dungeon::{Level, Pos},
    explore::{Brain, BrainKind, Decision, Errand, Knowledge, Sight, Treat},
};

use super::{dug, hall, room};

/// Where a believable brain stands at each decision, until it reaches the Flame or gives up.
fn errand_run(level: &Level, mut brief: impl FnMut(&Knowledge, &mut Errand)) -> Vec<Pos> {
    let mut brain = Brain::new(BrainKind::Believable, Seed(1), level);
    let mut knowledge = Knowledge::new(level.size());
    let (mut here, mut path) = (level.start, vec![level.start]);
    while here != level.flame {
        assert!(path.len() < 2000, "it never ends: {path:?}");
        knowledge.look(level, here, Sight::default());
        let mut errand = Errand {
            goal: knowledge.goal(),
            ..Errand::default()
        };
        brief(&knowledge, &mut errand);
        match brain.decide(&knowledge, &errand) {
            Decision::Step { dir, .. } => here = here.step(dir),
            Decision::Wait => {}
            Decision::GiveUp(_) => break,
        }
        path.push(here);
    }
    path
}

#[test]
fn it_fetches_a_treat_that_is_worth_the_detour_and_leaves_one_that_is_not() {
    let level = dug(
        &[hall([1, 1, 30, 1]), hall([10, 1, 10, 6])],
        (6, 1),
        (13, 1),
    );
    let pos = Pos::new(10, 6);
    for (detour, fetched) in [(4, false), (5, true)] {
        let path = errand_run(&level, |knowledge, errand| {
            if knowledge.is_walkable(pos) && !knowledge.has_stood(pos) {
                errand.treats.push(Treat { pos, detour });
            }
        });
        assert_eq!(path.contains(&pos), fetched);
        assert_eq!(path.last(), Some(&level.flame));
    }
}

#[test]
fn it_steps_off_danger_and_goes_round_it() {
    let level = dug(&[room([1, 1, 9, 5])], (2, 3), (9, 3));
    let danger = [(2, 3), (3, 3), (5, 2), (5, 3), (5, 4)].map(|(x, y)| Pos::new(x, y));
    let path = errand_run(&level, |_, errand| errand.avoid.extend(danger));
    assert!(
        !path[1..].iter().any(|pos| danger.contains(pos)),
        "{path:?}"
    );
    assert_eq!(path.last(), Some(&level.flame));
}

#[test]
fn it_waits_for_danger_before_its_goal_to_pass_and_crosses_if_it_does_not() {
    let level = dug(&[hall([1, 1, 60, 1])], (54, 1), (60, 1));
    let turns_when_it_lasts = |mut lasts: u32| {
        let path = errand_run(&level, |_, errand| {
            errand.avoid.extend((lasts > 0).then_some(Pos::new(57, 1)));
            lasts = lasts.saturating_sub(1);
        });
        assert!(path.iter().all(|pos| pos.x >= 54), "it wandered off");
        path.len() - 1
    };
    assert_eq!(turns_when_it_lasts(3), 3 + 6);
    assert_eq!(turns_when_it_lasts(u32::MAX), 12 + 6);
}

#[test]
fn it_does_not_pace_for_ever_between_two_guards_that_it_sees_in_turn() {
    let level = dug(&[hall([1, 1, 90, 1])], (45, 1), (90, 1));
    let path = errand_run(&level, |knowledge, errand| {
        for guard in [Pos::new(20, 1), Pos::new(70, 1)] {
            if knowledge.in_view(guard) {
                errand
                    .avoid
                    .extend([-1, 0, 1].map(|dx| guard.offset(dx, 0)));
            }
        }
    });
    assert_eq!(path.last(), Some(&level.flame));
}

#[test]
fn it_never_crosses_a_barred_tile_and_comes_back_once_that_opens() {
    let level = dug(&[hall([1, 1, 40, 1])], (35, 1), (40, 1));
    let (lock, key) = (Pos::new(38, 1), Pos::new(1, 1));
    let locked_out = errand_run(&level, |_, errand| {
        errand.barred.push(lock);
        errand.avoid.push(Pos::new(20, 1));
    });
    assert!(!locked_out.contains(&lock));

    let path = errand_run(&level, |knowledge, errand| {
        if !knowledge.has_stood(key) {
            errand.barred.push(lock);
            errand.goal = knowledge.is_walkable(key).then_some(key).or(errand.goal);
        }
    });
    assert_eq!(path.len() - 1, 34 + 39);
}
