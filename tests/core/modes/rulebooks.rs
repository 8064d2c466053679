//! Stored games outlive changes to the rules, and never pass the limits of a recording.

use darkways::{
    dice::Seed,
    dungeon::Dir,
    rules::{
        Adventure, Ending, Game, HeadlessRound, Lineup, Name, Pace, Pilot, Replay, Rulebook,
        RulesId, Save, Setup, Terms, Ticks,
    },
};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::{descent, handed_over, play_round, walk};

const RELEASED_ADVENTURE: &str = include_str!("../../fixtures/adventure-v1.json");
const RELEASED_SAVE: &str = include_str!("../../fixtures/save-v1.json");

fn data(file: &str) -> Value {
    serde_json::from_str::<Value>(file).unwrap()["data"].take()
}

fn stored<T: serde::Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_slice(&serde_json::to_vec(value).unwrap()).unwrap()
}

#[test]
fn a_replay_plays_by_its_own_figures_whatever_the_games_are() {
    let retuned = Rulebook {
        march: Ticks(9),
        open_burn: 2,
        shaded_burn: 1,
        step: Ticks(5),
        ..Rulebook::CURRENT
    };
    let [today, tomorrow] = [Rulebook::CURRENT, retuned].map(|rules| {
        let run = Adventure::new(Name::default(), Seed(78)).with_rules(rules);
        handed_over(run).replay().unwrap()
    });
    let released: Replay = serde_json::from_value(data(RELEASED_ADVENTURE)).unwrap();
    assert_ne!(today.summary().time, tomorrow.summary().time);
    for (replay, rules) in [
        (&released, Rulebook::RELEASED),
        (&today, Rulebook::CURRENT),
        (&tomorrow, retuned),
    ] {
        assert!(stored(replay) == *replay);
        assert_eq!(replay.legs()[0].setup().rules, rules);
        assert_eq!(
            replay.summary().rules.is_current(),
            rules == Rulebook::CURRENT
        );
    }
    assert_eq!(released.summary().rules, RulesId::RELEASED);

    // Had the figures not come with it, the new ones would have spoiled it.
    let mut rerun = data(RELEASED_ADVENTURE);
    for round in rerun["rounds"].as_array_mut().unwrap() {
        round["setup"]["rules"] = json!(Rulebook {
            step: Ticks(7),
            ..retuned
        });
    }
    let refusal = serde_json::from_value::<Replay>(rerun).unwrap_err();
    assert!(
        refusal.to_string().contains("does not play out"),
        "{refusal}"
    );
}

#[test]
fn a_figure_that_could_not_be_played_is_refused_by_name() {
    let mut replay = data(RELEASED_ADVENTURE);
    replay["rounds"][0]["setup"]["rules"] = json!({ "open_burn": 0 });
    let refusal = serde_json::from_value::<Replay>(replay).unwrap_err();
    assert!(
        refusal.to_string().contains("open_burn is out of range"),
        "{refusal}"
    );
}

#[test]
fn a_released_save_goes_on_by_its_own_rules_and_is_saved_again() {
    let mut run = Adventure::resume(&serde_json::from_value(data(RELEASED_SAVE)).unwrap());
    play_round(&mut run, Pace::NATURAL);
    assert_eq!(run.depth(), 6);
    let save = run.save(&run.lineup().round);
    assert!(stored(&save) == save);
    let replay = handed_over(Adventure::resume(&save)).replay().unwrap();
    assert!(stored(&replay) == replay);
    assert_eq!(replay.summary().rules, RulesId::RELEASED);
    for leg in replay.legs() {
        let dark = leg.setup().darkness().unwrap();
        assert!(dark.boons.is_empty() && dark.braziers.is_empty() && dark.tangles.is_empty());
        assert_eq!((dark.risk, dark.ember), (None, Ticks::seconds(20)));
        assert_eq!(leg.tale.throws + leg.tale.heartfires, 0);
    }
}

/// Takes a run through a floor of one step, after waiting on it for `wait`.
fn short_floor(run: &mut Adventure, wait: Ticks) {
    let mut setup = Setup::clone(descent(&["@*"]).round().setup().unwrap());
    if let Terms::Descent(darkness) = &mut setup.terms {
        darkness.light = wait + Ticks::seconds(1);
    }
    let player = (Name::default(), Pilot::Player);
    let mut table = HeadlessRound::new(Lineup::new(setup, player, Vec::new()));
    table.play_until(wait);
    walk(&mut table, Dir::East, 1);
    run.finish_round(table.round());
}

#[test]
fn a_run_ends_where_its_recording_would_be_too_long_and_can_still_be_read() {
    let [mut deep, mut long] = [1, 2].map(|seed| Adventure::new(Name::default(), Seed(seed)));
    while !deep.is_over() {
        short_floor(&mut deep, Ticks(0));
    }
    assert_eq!(stored(&deep.replay().unwrap()).summary().rounds, 500);

    let limit = Ticks::seconds(6 * 3600);
    short_floor(&mut long, limit - Ticks(100));
    let mut table = HeadlessRound::new(long.lineup());
    let save: Save = long.save(table.play_until(Ticks(50)));
    let mut resumed = Adventure::resume(&save);
    resumed.finish_round(HeadlessRound::new(resumed.lineup()).play_out());
    for save in [long.save(table.play_out()), resumed.save(table.round())] {
        assert_eq!(
            (save.summary().time, save.summary().ending),
            (limit, Ending::Stopped)
        );
        assert_eq!(save.check_limits(), Ok(()));
    }
}
