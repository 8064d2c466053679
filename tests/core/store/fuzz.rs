//! Seeded damage to replays and saves. `DARKWAYS_FUZZ=1000000` makes it a long run.

use darkways::{
    dice::{Dice, Seed},
    rules::{Adventure, Game, Guess, HeadlessRound, Name, Race, Replay, ReplayViewer, Save, Ticks},
};
use serde_json::{Value, json};

use super::fixture_json;
use crate::modes::mind;

/// Recordings to start from. Those cut to their first instant still play out as they say after
/// most damage to their levels, so the game gets to play on strange ones.
fn originals() -> Vec<Value> {
    let mut whole = ["race", "trial", "adventure", "save"]
        .map(|name| fixture_json(name)["data"].take())
        .to_vec();
    for mut game in whole.clone() {
        let mut round = game["rounds"].as_array_mut().unwrap().pop().unwrap();
        let seats = round["intents"].as_array().unwrap().len();
        (round["ticks"], round["intents"]) = (json!(0), json!(vec![""; seats]));
        game["rounds"] = json!([round]);
        let summary = &mut game["summary"];
        (summary["ticks"], summary["rounds"]) = (json!(0), json!(1));
        (summary["ending"], summary["scores"]) = (json!("stopped"), json!(vec![0; seats]));
        whole.push(game);
    }
    whole
}

fn damage(value: &mut Value, dice: &mut Dice) {
    let odd_numbers = [
        0,
        1,
        -1,
        2,
        255,
        256,
        1_080_000,
        i32::MAX.into(),
        i32::MIN.into(),
        i64::MAX,
    ];
    match value {
        _ if dice.percent(2) => {
            *value =
                [json!(null), json!([]), json!({}), json!(""), json!(0.5)][dice.below(5)].clone()
        }
        Value::Object(fields) if !fields.is_empty() => {
            // Most of what can go wrong lies under these keys.
            let deep = ["rounds", "setup"]
                .into_iter()
                .find(|&key| fields.contains_key(key) && dice.percent(80));
            let any = fields.keys().nth(dice.below(fields.len())).unwrap().clone();
            damage(&mut fields[deep.unwrap_or(&any)], dice);
        }
        Value::Array(items) if !items.is_empty() => {
            let (one, other) = (dice.below(items.len()), dice.below(items.len()));
            match dice.below(12) {
                0 => drop(items.remove(one)),
                1 => items.insert(other, items[one].clone()),
                2 => items.swap(one, other),
                _ => damage(&mut items[one], dice),
            }
        }
        Value::Number(number) if dice.percent(70) => {
            *value = json!(
                number
                    .as_i64()
                    .unwrap_or(0)
                    .saturating_add(dice.between(-4, 4).into())
            );
        }
        Value::String(text) if !text.is_empty() => {
            let mut symbols: Vec<_> = text.chars().collect();
            let (from, new) = (
                dice.below(symbols.len()),
                dice.pick(&['#', '.', 'o', '+', ',', 'N', 'L', '9', 'é']),
            );
            symbols
                .iter_mut()
                .skip(from)
                .take(1 + dice.below(6))
                .for_each(|symbol| *symbol = new.unwrap());
            *text = symbols.into_iter().collect();
        }
        Value::Bool(flag) => *flag = !*flag,
        _ => *value = json!(dice.pick(&odd_numbers)),
    }
}

fn play_a_little(mut game: impl Game, is_watched: bool) {
    if !game.is_over() {
        let mut table = HeadlessRound::new(game.lineup());
        if !is_watched {
            table.hand_over(0, mind(&table, 1));
        }
        game.finish_round(table.play_until(Ticks::seconds(20)));
    }
    if let Some(replay) = game.replay() {
        let again: Replay = serde_json::from_value(json!(replay)).expect("the game's own replay");
        assert!(again == replay);
    }
}

#[test]
fn a_damaged_recording_is_refused_or_else_plays_in_every_mode() {
    let cases = std::env::var("DARKWAYS_FUZZ").map_or(600, |cases| cases.parse().unwrap());
    let (originals, mut accepted) = (originals(), 0);
    for case in 0..cases {
        let mut dice = Dice::new(Seed(case), "fuzz");
        let mut game = originals[dice.below(originals.len())].clone();
        (0..=dice.below(3)).for_each(|_| damage(&mut game, &mut dice));
        let mut bytes = game.to_string().into_bytes();
        if dice.percent(10) {
            let at = dice.below(bytes.len());
            bytes[at] ^= 1 << dice.below(8);
        }
        let outcome = std::panic::catch_unwind(|| {
            let replay: Replay = serde_json::from_slice(&bytes).ok()?;
            Race::against_ghost(Name::default(), &replay)
                .into_iter()
                .for_each(|race| play_a_little(race, false));
            Guess::new(&replay, Seed(case))
                .into_iter()
                .for_each(|guess| play_a_little(guess, true));
            play_a_little(ReplayViewer::new(replay), true);
            if let Ok(save) = serde_json::from_slice::<Save>(&bytes) {
                play_a_little(Adventure::resume(&save), false);
            }
            Some(())
        });
        accepted += u64::from(outcome.unwrap_or_else(|_| panic!("case {case}")).is_some());
    }
    println!("{accepted} of {cases} were accepted");
    assert!(
        (cases / 10..cases * 9 / 10).contains(&accepted),
        "{accepted} of {cases}"
    );
}
