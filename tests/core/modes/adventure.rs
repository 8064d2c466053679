//! Whole runs, and saving them.

use darkways::{
    dice::Seed,
    explore::BrainKind,
    rules::{
        Adventure, Ending, Event, Game, HeadlessRound, Intent, Lineup, Mind, Name, Pace, Pilot,
        Save, Setup, Terms, Ticks, Trial, daily_seed, floor,
    },
};

use super::{handed_over, keys, mind, play_round, wait};

fn run(seed: u64) -> Adventure {
    Adventure::new(Name::new("Diver"), Seed(seed))
}

fn through_a_file(save: &Save) -> Adventure {
    Adventure::resume(&serde_json::from_slice(&serde_json::to_vec(save).unwrap()).unwrap())
}

#[test]
fn one_seed_gives_the_whole_run_and_it_ends_when_the_light_goes_out() {
    let [once, again] = [1, 1].map(|seed| handed_over(run(seed)));
    assert_eq!(once.replay(), again.replay());
    let summary = once.summary();
    assert!(summary.assisted && summary.ending == Ending::LightOut);
    assert_eq!(
        (summary.rounds, summary.time),
        (once.depth(), once.legs().iter().map(|leg| leg.time()).sum())
    );
    assert_ne!(run(1).lineup().round.level(), run(2).lineup().round.level());
}

#[test]
fn the_first_three_floors_are_kind_to_a_slow_player() {
    let survives = |&seed: &u64| {
        let mut run = run(seed);
        while !run.is_over() && run.depth() <= 3 {
            play_round(&mut run, Pace(130));
        }
        !run.is_over()
    };
    assert!((0..100).filter(survives).count() >= 98);
}

#[test]
fn a_resumed_run_goes_on_tick_for_tick_as_the_original_does() {
    let mut run = run(3);
    let mut lessons = Vec::new();
    while !run.is_over() && run.depth() <= 8 {
        let mut table = HeadlessRound::new(run.lineup());
        let (mut player, mut twin) = (mind(&table, 9), None::<HeadlessRound>);
        while table.round().ending().is_none() {
            // Odd moments, so that most fall in mid-stride.
            if table.round().now().0.is_multiple_of(997) {
                let resumed = through_a_file(&run.save(table.round()));
                assert_eq!((resumed.depth(), resumed.legs()), (run.depth(), run.legs()));
                twin = Some(HeadlessRound::new(resumed.lineup()));
            }
            let (pressed, twin) = (keys(&table, &mut player), twin.as_mut().unwrap());
            let events = table.tick(pressed);
            assert_eq!(twin.tick(pressed), events);
            lessons.extend(
                events
                    .iter()
                    .filter(|event| matches!(event, Event::Lesson(_)))
                    .copied(),
            );

            let [ours, theirs] = [&table, twin].map(|table| {
                let (pot, round) = (&table.lineup.entrants[0], table.round());
                let creatures: Vec<_> = round
                    .creatures()
                    .iter()
                    .map(|it| (it.body(), it.temper()))
                    .collect();
                (
                    &pot.body,
                    pot.knowledge.seen(),
                    round.standing(0),
                    creatures,
                )
            });
            assert!(ours == theirs && matches!(twin.lineup.entrants[0].pilot, Pilot::Player));
        }
        run.finish_round(table.round());
    }
    assert!(lessons.len() >= 5, "{lessons:?}");
    assert!(
        (0..lessons.len()).all(|at| !lessons[..at].contains(&lessons[at])),
        "{lessons:?}"
    );
}

#[test]
fn a_save_between_floors_or_in_the_dark_resumes_as_it_should() {
    let mut run = run(4);
    let mut table = HeadlessRound::new(run.lineup());
    table.hand_over(0, mind(&table, 1));
    let before = run.save(table.play_out());
    run.finish_round(table.round());
    assert_eq!(run.save(table.round()), before);
    let resumed = through_a_file(&before);
    assert_eq!(
        (resumed.depth(), resumed.lineup().round.now()),
        (2, Ticks(0))
    );

    let ended = through_a_file(&resumed.save(HeadlessRound::new(resumed.lineup()).play_out()));
    assert!(ended.is_over() && ended.replay().is_some());
}

#[test]
fn one_moment_of_help_marks_the_run_even_across_a_save() {
    let run = run(5);
    let mut table = HeadlessRound::new(run.lineup());
    wait(&mut table, 1);
    assert!(!run.save(table.round()).summary().assisted);
    table.lineup.round.mark_assisted(0);
    table.tick(Intent::Rest);
    let mut resumed = through_a_file(&run.save(table.round()));
    resumed.finish_round(&resumed.lineup().round);
    let summary = resumed.replay().unwrap().summary().clone();
    assert_eq!(
        summary.to_string(),
        "Adventure 5: Diver reached floor 1 in 0:01 (AI helped)"
    );
    assert_eq!(summary.ending, Ending::Stopped);
}

#[test]
fn any_brain_that_explores_can_take_over_in_mid_round_and_fetch_a_key() {
    fn takes_over(lineup: Lineup, brain: BrainKind) -> Option<Ending> {
        let mut table = HeadlessRound::new(lineup);
        let mut player = mind(&table, 1);
        for _ in 0..100 {
            table.tick(keys(&table, &mut player));
        }
        table.hand_over(0, Mind::new(brain, Seed(2), table.round().level()));
        table.play_out().ending()
    }
    let is_locked = |setup: &Setup| !setup.level.locks.is_empty();
    for (seed, mut locked) in (0..)
        .map(Seed)
        .map(|seed| (seed, floor(seed, 3)))
        .filter(|(_, setup)| is_locked(setup))
        .take(5)
    {
        // It is the errand that is tried here, and not the thrift.
        if let Terms::Descent(darkness) = &mut locked.terms {
            darkness.light = Ticks::seconds(300);
        }
        for brain in [
            BrainKind::Believable,
            BrainKind::Nearest,
            BrainKind::Optimal,
        ] {
            let descent = Lineup::new(locked.clone(), (Name::default(), Pilot::Player), Vec::new());
            for lineup in [descent, Trial::new(Name::default(), seed).lineup()] {
                assert_eq!(
                    takes_over(lineup, brain),
                    Some(Ending::Reached(0)),
                    "{brain}, seed {seed}"
                );
            }
        }
    }
}

#[test]
fn the_daily_seed_spells_the_date() {
    let today = || jiff::Timestamp::now().strftime("%Y%m%d").to_string();
    let (before, seed, after) = (today(), daily_seed().to_string(), today());
    assert!(seed == before || seed == after, "{seed}");
}
