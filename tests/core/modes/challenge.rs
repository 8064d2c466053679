//! Challenge codes, and the plain levels and descents that they make into races.

use std::sync::Arc;

use darkways::{
    dice::{Dice, Seed},
    dungeon::{Dir, Size},
    explore::Sight,
    generate::Recipe,
    rules::{
        Adventure, BadCode, DescentGhost, Difficulty, Ending, Game, GameKind, Guess, HeadlessRound,
        Intent, Length, Lineup, Name, NoCode, Pace, Pilot, PlainLevel, Race, Replay, Runner, Ticks,
        Trial, Turning, Unfit, is_challenge,
    },
    store::Board,
};
use serde_json::{Value, json};

use super::{handed_over, hold, keys, mind, play_round, played};
use crate::program::Desk;

const ALPHABET: &[u8; 32] = b"abcdefghijklmnopqrstuvwxyz234567";

fn sample() -> Name {
    Name::new("Sample")
}

fn race() -> Replay {
    let race = Race::new(sample(), Seed(3), Length::Short, Difficulty::Normal);
    handed_over(race).replay().unwrap()
}

fn recipe(width: i32, knobs: &[(&str, i64)]) -> Recipe {
    let plain = Recipe::default().with_size(Size::new(width, 31)).unwrap();
    let turn = |recipe: Recipe, &(key, value): &(&str, i64)| recipe.with_knob(key, value).unwrap();
    knobs.iter().fold(plain.with_seed(Seed(7)), turn)
}

/// The last floor of a recipe, with a player at the keys.
fn exploring(recipe: &Recipe) -> HeadlessRound {
    let level = Arc::new(recipe.floors().last().unwrap().unwrap());
    let player = (sample(), Pilot::Player);
    HeadlessRound::new(Lineup::exploring(level, Sight::clamped(11), [player]))
}

fn explore_to(table: &mut HeadlessRound, steps: u32) {
    let mut player = mind(table, 1);
    let is_under_way = |table: &HeadlessRound| {
        let pot = &table.lineup.entrants[0].body;
        pot.finished_at().is_none() && pot.steps() < steps
    };
    while is_under_way(table) {
        table.tick(keys(table, &mut player));
    }
}

fn recorded(recipe: Option<&Recipe>, table: &HeadlessRound) -> Result<Replay, NoCode> {
    let pot = &table.lineup.entrants[0].body;
    Replay::of_level(sample(), recipe, table.round(), pot)
}

fn explored(recipe: &Recipe) -> Replay {
    let mut table = exploring(recipe);
    explore_to(&mut table, u32::MAX);
    recorded(Some(recipe), &table).unwrap()
}

/// A run that takes the last boon and the last way at each Flame, and ends on its fourth floor.
fn descent() -> Replay {
    let mut run = Adventure::new(sample(), Seed(20270104));
    while run.depth() < 4 && !run.is_over() {
        play_round(&mut run, Pace::NATURAL);
        if let Some(offer) = run.crossroads() {
            let (boon, way) = (offer.boons.last().copied(), offer.ways[1]);
            run.choose(Turning { boon, way });
        }
    }
    if !run.is_over() {
        run.finish_round(HeadlessRound::new(run.lineup()).play_until(Ticks(99)));
    }
    run.replay().unwrap()
}

fn bits(numbers: impl Iterator<Item = u8>, from: usize, to: usize) -> Vec<u8> {
    let row: String = numbers.map(|it| format!("{it:0from$b}")).collect();
    let number = |bits: &[u8]| format!("{:0<to$}", String::from_utf8_lossy(bits));
    let numbers = row.as_bytes().chunks(to).map(number);
    Vec::from_iter(numbers.map(|it| u8::from_str_radix(&it, 2).unwrap()))
}

/// A well-spelled code with one value in it changed.
fn altered(code: &str, place: &str, value: Value) -> String {
    let body = code[..code.len() - 8].rsplit('_').next().unwrap().bytes();
    let digits = body.map(|letter| ALPHABET.iter().position(|&it| it == letter).unwrap() as u8);
    let json = miniz_oxide::inflate::decompress_to_vec(&bits(digits, 5, 8)).unwrap();
    let mut json: Value = serde_json::from_slice(&json).unwrap();
    *json.pointer_mut(place).unwrap() = value;
    let packed = miniz_oxide::deflate::compress_to_vec(json.to_string().as_bytes(), 6);
    let letter = |digit: u8| char::from(ALPHABET[usize::from(digit)]);
    let body = String::from_iter(bits(packed.into_iter(), 8, 5).into_iter().map(letter));
    let sum = crc32fast::hash(body.as_bytes());
    format!("dwr1_{}_{body}{sum:08x}", body.len() + 8)
}

#[test]
fn every_kind_of_game_comes_back_from_its_code() {
    let trial = played(Trial::new(sample(), Seed(2)), Pace::NATURAL).replay();
    let trial = trial.unwrap();
    let place = explored(&recipe(45, &[("setting", 1), ("locks", 1), ("floors", 2)]));
    let ghost_of = |replay: &Replay| {
        let race = Race::against_ghost(Name::new("Zoë \"2\""), replay).unwrap();
        played(race, Pace(0)).replay().unwrap()
    };
    let ghosts = [&race(), &trial, &place].map(ghost_of);
    let others = [race(), trial, place, explored(&recipe(41, &[])), descent()];
    for replay in others.into_iter().chain(ghosts) {
        let (code, summary) = (replay.code().unwrap(), replay.summary());
        let is_one_word = code
            .bytes()
            .all(|it| it.is_ascii_alphanumeric() || it == b'_');
        assert!(is_one_word && is_challenge(&code), "{code}");
        assert!(Replay::from_code(&code).unwrap() == replay, "{summary}");
        let stored: Replay = serde_json::from_value(json!(replay)).unwrap();
        assert_eq!(stored.code().as_ref(), Ok(&code), "{summary}");
    }
}

/// If this fails, codes that people have sent each other no longer open. Before a release, the
/// message has the lines to put in the fixture; after one, the change needs a new edition.
#[test]
fn version_1_codes_still_open() {
    let line = |replay: &Replay, code: &str| format!("{code} {}\n", replay.summary());
    let mut helped = exploring(&recipe(41, &[]));
    helped.hand_over(0, mind(&helped, 1));
    helped.play_until(Ticks::seconds(600));
    let today = [race(), recorded(Some(&recipe(41, &[])), &helped).unwrap()];
    let today = String::from_iter(today.iter().map(|it| line(it, &it.code().unwrap())));

    let fixture = include_str!("../../fixtures/challenges-v1.txt").replace('\r', "");
    let codes = fixture.lines().map(|line| line.split(' ').next().unwrap());
    let opened = codes.map(|code| Replay::from_code(code).map(|replay| line(&replay, code)));
    let opened: Result<String, _> = opened.collect();
    assert!(
        opened.as_ref() == Ok(&fixture) && fixture.lines().count() == 2,
        "{opened:?}\ntests/fixtures/challenges-v1.txt would now be:\n{today}"
    );
}

#[test]
fn a_minute_of_mashed_keys_under_the_longest_names_fits_in_2000_characters() {
    let mut dice = Dice::new(Seed(1), "keys");
    let mut mashed = |mut race: Race| {
        while !race.is_over() {
            let mut table = HeadlessRound::new(race.lineup());
            while table.round().ending().is_none() {
                let dir = dice.pick(&Dir::ALL).filter(|_| dice.percent(70));
                table.tick(dir.map_or(Intent::Rest, Intent::Step));
            }
            race.finish_round(table.round());
        }
        race.replay().unwrap()
    };
    let name = |from: u32| {
        let letters = (0..32).map(|nth| char::from_u32(from + nth * 1237).unwrap());
        Name::new(&String::from_iter(letters))
    };
    let (seed, hard) = (Seed(u64::MAX), Difficulty::Hard);
    let first = mashed(Race::new(name(0x20000), seed, Length::Short, hard));
    let second = mashed(Race::against_ghost(name(0x20100), &first).unwrap());
    for replay in [first, second] {
        let code = replay.code().unwrap();
        assert!(code.len() <= 2000, "{}", code.len());
        let opened = Replay::from_code(&code).unwrap();
        assert_eq!(opened.summary(), replay.summary());
        let mut rounds = opened.legs().iter().zip(replay.legs());
        assert!(rounds.all(|(now, then)| now.trails == then.trails));
    }
}

#[test]
fn a_code_opens_however_it_was_pasted() {
    let (replay, share_code) = (race(), Recipe::default().to_string());
    let code = replay.code().unwrap();
    let lines = Vec::from_iter(code.as_bytes().chunks(7).map(String::from_utf8_lossy));
    for paste in [
        format!("\u{feff} \t{code}\r\n"),
        format!("“{code}”."),
        format!("`{}`", code.to_uppercase()),
        format!("> {}", lines.join("\r\n> ")),
        format!("<https://example.org/my_dwr/index.html#{code}>"),
        format!("Beat this: {code} and good luck"),
    ] {
        assert!(is_challenge(&paste), "{paste}");
        assert!(Replay::from_code(&paste).as_ref() == Ok(&replay), "{paste}");
    }
    for other in ["", "dwr", "race-2027-01-04.json", &share_code] {
        assert!(!is_challenge(other));
        assert_eq!(Replay::from_code(other).err(), Some(BadCode::NotACode));
    }
}

#[test]
fn a_damaged_code_is_refused_with_the_cause() {
    let code = race().code().unwrap();
    let refusal = |text: &str| Replay::from_code(text).err();
    for at in "dwr1_".len()..code.len() {
        assert_eq!(refusal(&code[..at]), Some(BadCode::CutShort), "{at}");
    }
    for at in code.rfind('_').unwrap() + 1..code.len() {
        let wrong = if &code[at..=at] == "a" { "b" } else { "a" };
        let mistyped = [&code[..at], wrong, &code[at + 1..]].concat();
        assert_eq!(refusal(&mistyped), Some(BadCode::Damaged), "{at}");
    }
    assert_eq!(refusal(&code.replace("dwr1", "dwr2")), Some(BadCode::Newer));
    assert_eq!(refusal(&code.repeat(500)), Some(BadCode::Oversized));
    assert_eq!(refusal("dwr1_60001_a"), Some(BadCode::Oversized));
}

#[test]
fn a_well_spelled_code_must_still_hold_a_game_that_plays_out() {
    let [race, level, run] = [race(), explored(&recipe(41, &[])), descent()];
    let [race, level, run] = [race, level, run].map(|replay| replay.code().unwrap());
    assert!(Replay::from_code(&altered(&race, "/names/0", json!("Other"))).is_ok());
    let vast = Size::new(4097, 4097);
    let huge = json!(Recipe::default().with_size(vast).unwrap());
    #[rustfmt::skip]
    let cases = [
        (&race, "/seed", json!("4"), BadCode::Diverges),
        (&race, "/outcome", json!(0), BadCode::Diverges),
        (&race, "/rounds/0/2/0", json!("NNNN"), BadCode::Diverges),
        (&race, "/rounds/0/0", json!(u64::MAX), BadCode::Unreadable),
        (&race, "/rounds/0/2", json!([]), BadCode::Unreadable),
        (&race, "/rounds", json!([]), BadCode::Unreadable),
        (&race, "/names", json!([]), BadCode::Unreadable),
        (&race, "/names/0", json!(" ".repeat(2_000_000)), BadCode::Oversized),
        (&race, "/game", json!({"mode": "duel"}), BadCode::Unreadable),
        (&race, "/edition", json!(99), BadCode::OtherRules),
        (&level, "/deal/plain/level/recipe", huge, BadCode::VastLevel(vast)),
        (&level, "/deal/plain/floor", json!(0), BadCode::Diverges),
        (&level, "/deal/plain/floor", json!(u32::MAX), BadCode::Diverges),
        (&run, "/deal/descent/rules", json!(1), BadCode::OtherRules),
        (&run, "/deal/descent/choices", json!([]), BadCode::Diverges),
    ];
    for (code, place, value, cause) in cases {
        let refusal = Replay::from_code(&altered(code, place, value)).err();
        assert_eq!(refusal, Some(cause), "{place}");
    }
}

#[test]
fn a_plain_level_is_raced_and_judged_from_its_first_step() {
    let recipe = recipe(45, &[("setting", 1), ("locks", 1)]);
    let mut table = exploring(&recipe);
    hold(&mut table, Intent::Rest, PlainLevel::LIMIT);
    explore_to(&mut table, u32::MAX);
    let (replay, pot) = (explored(&recipe), &table.lineup.entrants[0].body);
    assert!(recorded(Some(&recipe), &table).unwrap() == replay);
    assert_eq!(&replay.legs()[0].trails[0], pot.trail());

    let mut duel = Race::against_ghost(Name::default(), &replay).unwrap();
    let mut idle = HeadlessRound::new(duel.lineup());
    assert_eq!(idle.lineup.entrants[0].body.sight, pot.sight);
    assert_eq!(idle.round().warmth(&idle.lineup.entrants[0].body), None);
    assert_eq!(idle.tick(Intent::Rest), []);
    duel.finish_round(idle.play_out());
    let summary = duel.replay().unwrap().summary().clone();
    assert_eq!((summary.kind, summary.winner()), (GameKind::Duel, Some(1)));
    assert_eq!(summary.time, replay.summary().time);
    assert_eq!(summary.rival().unwrap().persona, None);
    assert_eq!(Board::of(&summary), None);

    let mut persons = 0;
    for secret in 0..8 {
        let guess = Guess::new(&replay, Seed(secret)).unwrap();
        let mut shown = HeadlessRound::new(guess.lineup());
        assert_eq!(shown.play_out().ending(), Some(Ending::Reached(0)));
        if guess.answer(Name::default(), Runner::Person).is_right() {
            assert_eq!(shown.lineup.entrants[0].body.trail(), pot.trail());
            assert_eq!(shown.round().now(), summary.time);
            persons += 1;
        }
    }
    assert!((1..8).contains(&persons), "{persons} of 8");
}

#[test]
fn a_plain_level_that_the_ai_helped_with_is_never_a_persons() {
    let recipe = recipe(41, &[]);
    let mut helped = exploring(&recipe);
    explore_to(&mut helped, 5);
    helped.hand_over(0, mind(&helped, 1));
    let (level, ai) = (helped.round().level().clone(), mind(&helped, 1).into());
    let watched = Lineup::exploring(level, Sight::default(), [(sample(), ai)]);
    for mut table in [helped, HeadlessRound::new(watched)] {
        table.play_until(Ticks::seconds(600));
        let code = recorded(Some(&recipe), &table).unwrap().code().unwrap();
        let guess = Guess::new(&Replay::from_code(&code).unwrap(), Seed(0));
        assert_eq!(guess.err(), Some(Unfit::NoPersonsRun));
    }
}

#[test]
fn what_cannot_be_a_code_says_why() {
    let (small, wide) = (recipe(41, &[]), recipe(257, &[]));
    let mut table = exploring(&small);
    explore_to(&mut table, 5);
    assert_eq!(recorded(Some(&small), &table), Err(NoCode::Unfinished));
    hold(&mut table, Intent::Rest, PlainLevel::LIMIT);
    explore_to(&mut table, u32::MAX);
    assert_eq!(recorded(Some(&small), &table), Err(NoCode::TooSlow));
    assert_eq!(recorded(None, &table), Err(NoCode::OwnMap));

    let mut table = exploring(&wide);
    explore_to(&mut table, u32::MAX);
    let refusal = NoCode::VastLevel(wide.size());
    assert_eq!(recorded(Some(&wide), &table), Err(refusal));
}

#[test]
fn a_descents_ghost_walks_beside_whoever_takes_the_same_ways() {
    let friend = descent();
    let mut ghost = DescentGhost::new(friend.clone()).unwrap();
    let mut run = Adventure::new(Name::default(), ghost.summary().seed);
    play_round(&mut run, Pace::NATURAL);
    let (offer, choice) = (run.crossroads().unwrap(), ghost.choice(2).unwrap());
    assert_eq!(choice.boon, offer.boons.last().copied());
    assert_eq!((ghost.choice(1), ghost.choice(5)), (None, None));

    for way in offer.ways {
        let mut run = run.clone();
        run.choose(Turning { boon: None, way });
        let mut table = HeadlessRound::new(run.lineup());
        let seen = ghost.beside(table.play_until(Ticks::seconds(4)));
        assert_eq!(seen.is_some(), way.risk == choice.risk);
        if let Some(trail) = seen.map(|body| body.trail()) {
            let theirs = friend.legs()[1].trails[0].dirs();
            assert!(trail.steps() > 5 && theirs.take(trail.steps()).eq(trail.dirs()));
        }
    }
    assert!(DescentGhost::new(race()).is_none());
}

#[test]
fn the_command_turns_a_replay_into_a_code_and_back() {
    let desk = Desk::new();
    let file = json!({"darkways": "replay", "version": 2, "data": race()});
    desk.write("dwr1_race.json", file.to_string());
    desk.write("old.json", include_str!("../../fixtures/race-v1.json"));
    let code = desk.printed("replay dwr1_race.json --format code");
    assert_eq!(code, race().code().unwrap() + "\n");
    for format in ["text", "json", "code"] {
        let print = |game: &str| desk.printed(&format!("replay {game} --format {format}"));
        assert_eq!(print(&code), print("dwr1_race.json"));
    }
    desk.refuses(&format!("replay {}", &code[..300]), "cut short");
    desk.refuses("replay old.json --format code", "send its replay file");
}
