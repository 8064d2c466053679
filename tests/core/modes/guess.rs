use darkways::{
    dice::Seed,
    dungeon::Dir,
    explore::{Character, Gait, Manner},
    rules::{
        Difficulty, Ending, Event, Game, Guess, Habits, HeadlessRound, Intent, Length, Mind, Name,
        Pace, Pilot, Race, Replay, Runner, Ticks, Trial, Unfit,
    },
    store::{Counted, Store},
};

use super::{handed_over, hold, keys, mind, played};

/// A run that starts late and bumps into a wall whenever it stands beside one.
fn clumsy_run(seed: u64) -> Replay {
    let mut trial = Trial::new(Name::new("Runner"), Seed(seed));
    let mut table = HeadlessRound::new(trial.lineup());
    hold(&mut table, Intent::Rest, Ticks::seconds(7));
    let mut player = mind(&table, 1);
    while table.round().ending().is_none() {
        let here = table.lineup.entrants[0].body.pos();
        let wall = (Dir::ALL.into_iter())
            .find(|&dir| !table.round().level().tiles.is_walkable(here.step(dir)));
        table.tick(match keys(&table, &mut player) {
            Intent::Rest => wall.map_or(Intent::Rest, Intent::Step),
            step => step,
        });
    }
    trial.finish_round(table.round());
    trial.replay().unwrap()
}

#[test]
fn either_run_is_shown_in_just_the_same_way() {
    let recording = clumsy_run(1);
    let (mut looks, mut persons) = (Vec::new(), 0);
    for secret in 0..40 {
        let mut guess = Guess::new(&recording, Seed(secret)).unwrap();
        let mut table = HeadlessRound::new(guess.lineup());
        let [runner] = &table.lineup.entrants[..] else {
            panic!("one seat")
        };
        std::assert_matches!(runner.pilot, Pilot::Script(_));
        let (name, standing) = (runner.name.clone(), table.round().standing(0).cloned());
        let mut events = hold(&mut table, Intent::Rest, Ticks(51));
        looks.push((
            name,
            standing,
            table.round().setup().cloned(),
            table.lineup.entrants[0].body.stride_left(),
        ));
        while table.round().ending().is_none() {
            events.extend(table.tick(Intent::Rest));
        }
        assert!(
            !events
                .iter()
                .any(|event| matches!(event, Event::Bumped { .. } | Event::Lesson(_)))
        );
        assert_eq!(table.round().ending(), Some(Ending::Reached(0)));

        guess.finish_round(table.round());
        assert!(guess.is_over() && guess.replay().is_none());
        if guess.answer(Name::default(), Runner::Person).is_right() {
            assert_eq!(guess.legs()[0].trails, recording.legs()[0].trails);
            persons += 1;
        }
    }
    assert!(
        looks
            .iter()
            .all(|look| *look == looks[0] && look.3 == Ticks::STEP)
    );
    assert!((10..=30).contains(&persons), "{persons} of 40");
}

/// How the one runner of a game's round moves, driven by `mind` or else by its script.
fn habits_in(game: &mut impl Game, mut mind: Option<Mind>) -> Habits {
    let (mut table, mut times) = (HeadlessRound::new(game.lineup()), Vec::new());
    let mut last = Ticks(0);
    while table.round().ending().is_none() {
        let pressed = mind
            .as_mut()
            .map_or(Intent::Rest, |mind| keys(&table, mind));
        if matches!(table.tick(pressed), [Event::Stepped { .. }, ..]) {
            let now = table.round().now();
            times.push(now - std::mem::replace(&mut last, now));
        }
    }
    game.finish_round(table.round());
    Habits::of(table.lineup.entrants[0].body.trail(), &times)
}

#[test]
fn the_ai_takes_on_the_persons_gait_and_stops_as_often_and_for_as_long() {
    let people = [
        (Gait::Holder, 0, 0),
        (Gait::Holder, 250, 60),
        (Gait::Tapper { beat: 150 }, 30, 400),
        (Gait::Tapper { beat: 300 }, 160, 100),
    ];
    for (seed, (gait, doubt, dwell)) in (0..).map(Seed).zip(people) {
        let mut trial = Trial::new(Name::default(), seed);
        let person = Character {
            gait,
            doubt,
            dwell,
            manner: Manner::Thorough,
        };
        let player = mind(&HeadlessRound::new(trial.lineup()), 1).with_character(person);
        let theirs = habits_in(&mut trial, Some(player));
        let guesses =
            (0..8).map(|secret| Guess::new(&trial.replay().unwrap(), Seed(secret)).unwrap());
        let is_machine = |guess: &Guess| guess.answer(Name::default(), Runner::Machine).is_right();
        for mut guess in guesses.filter(is_machine) {
            let own = habits_in(&mut guess, None);
            let [stops, step] = [|it: &Habits| it.stops.per_mille(), Habits::mean_step];
            assert!(
                own.plain.0.abs_diff(theirs.plain.0) <= u64::from(gait != Gait::Holder)
                    && stops(&own).abs_diff(stops(&theirs)) <= 40
                    && step(&own).abs_diff(step(&theirs)) * 10 <= step(&theirs),
                "{person:?}: {own:?} against {theirs:?}"
            );
        }
    }
}

#[test]
fn rounds_that_the_ai_played_or_the_rival_won_are_never_a_persons() {
    let race = || Race::new(Name::default(), Seed(2), Length::Long, Difficulty::Easy);
    let mut idle = race();
    while !idle.is_over() {
        idle.finish_round(HeadlessRound::new(idle.lineup()).play_out());
    }
    let trial = handed_over(Trial::new(Name::default(), Seed(2)));
    for recording in [handed_over(race()).replay(), idle.replay(), trial.replay()] {
        let recording = recording.unwrap();
        assert!(!Guess::can_judge(&recording));
        assert_eq!(
            Guess::new(&recording, Seed(0)).err(),
            Some(Unfit::NoPersonsRun)
        );
    }
    let own = played(race(), Pace(0)).replay().unwrap();
    assert!(Guess::can_judge(&own) && Guess::new(&own, Seed(0)).is_ok());
}

#[test]
fn a_tally_counts_each_of_other_peoples_runs_once() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(folder.path());
    let [first, second] = [1, 2].map(|seed| Guess::new(&clumsy_run(seed), Seed(seed)).unwrap());
    let say = |guess: &Guess, who, right| {
        let verdicts = Runner::ALL.map(|answer| guess.answer(Name::new(who), answer));
        let verdict = verdicts.iter().find(|verdict| verdict.is_right() == right);
        store.add_guess(verdict.unwrap()).unwrap()
    };
    assert_eq!(say(&first, " RUNNER", true).1, Counted::OwnRun);
    assert_eq!(say(&first, "Watcher", true).1, Counted::Yes);
    assert_eq!(say(&first, "watcher", true).1, Counted::SeenBefore);
    assert_eq!(say(&first, "Other", false).1, Counted::Yes);
    let (records, _) = say(&second, "WATCHER", false);
    let tally = |who| {
        records
            .tally(&Name::new(who))
            .map(|tally| (tally.right, tally.guesses))
    };
    assert_eq!(
        ["Watcher", "Other", "Runner"].map(tally),
        [Some((1, 2)), Some((0, 1)), None]
    );
}
