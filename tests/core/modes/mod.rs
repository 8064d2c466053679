//! The race, the adventure and the guessing game.

mod adventure;
mod boons;
mod challenge;
mod creatures;
mod fires;
mod floors;
mod guess;
mod light;
mod ploys;
mod race;
mod rulebooks;
mod walking;

use darkways::{
    dice::Seed,
    dungeon::{Dir, Grid, KeyKind, Level, Lock, Pos, Size, Tile},
    explore::{BrainKind, Character},
    rules::{
        Darkness, Event, Game, HeadlessRound, Intent, Lair, Lantern, Lineup, Mind, Name, Pace,
        Pilot, Rulebook, Setup, Terms, Thing, Ticks,
    },
};

const LIGHT: Ticks = Ticks::seconds(60);
const EMBER: Ticks = Ticks::seconds(10);
const BITE: Ticks = Ticks::seconds(8);

/// A course from rows of text with `@` and `*`, walled all round. Any other letter is a thing
/// (crystal, key, ember, scrap, flare, magnet), a lair (Hound, Moth, and S to T for a beat), a
/// Lock with its brass key, or `?` for a secret door.
fn course(rows: &[&str], limit: Ticks) -> Setup {
    let size = Size::new(rows[0].len() as i32 + 2, rows.len() as i32 + 2);
    let (mut tiles, mut things) = (Grid::filled(size, Tile::Rock), Vec::new());
    for (pos, symbol) in symbols(rows) {
        tiles[pos] = match symbol {
            '#' => Tile::Rock,
            '+' => Tile::Door,
            'L' => Tile::LockedDoor,
            '?' => Tile::SecretDoor,
            _ => Tile::Corridor,
        };
        let thing = match symbol {
            'c' => Thing::Crystal,
            'k' => Thing::Key,
            'e' => Thing::Ember,
            's' => Thing::MapScrap,
            'f' => Thing::Flare,
            'm' => Thing::Magnet,
            'h' => Thing::Heartfire,
            _ => continue,
        };
        things.push((pos, thing));
    }
    let level = Level::new(tiles, spot(rows, '@'), spot(rows, '*')).unwrap();
    let level = level.edit(|level| {
        let door: Vec<_> = (symbols(rows).filter(|it| it.1 == 'L').map(|it| it.0)).collect();
        level.locks.extend((!door.is_empty()).then(|| Lock {
            key: KeyKind::Brass,
            key_at: spot(rows, 'b'),
            door,
        }));
    });
    Setup::new(level.unwrap(), 0, things, Terms::Race { limit })
}

/// A floor of the adventure, drawn as for [`course`], with a player at the keys.
/// It may have Braziers and webs too. The Snuffer stays away.
fn descent(rows: &[&str]) -> HeadlessRound {
    let unhaunted = Rulebook {
        snuffer_comes: 0,
        ..Rulebook::CURRENT
    };
    descent_by(unhaunted, rows)
}

fn descent_by(rules: Rulebook, rows: &[&str]) -> HeadlessRound {
    let lairs = symbols(rows).filter_map(|(pos, symbol)| match symbol {
        'H' => Some(Lair::Hound(pos)),
        'M' => Some(Lair::Moth(pos)),
        'S' => Some(Lair::Sentry(pos, spot(rows, 'T'))),
        _ => None,
    });
    let terms = Terms::Descent(Darkness {
        light: LIGHT,
        sight: 9,
        ember: EMBER,
        bite: BITE,
        lairs: lairs.collect(),
        seed: Seed(1),
        braziers: spots(rows, 'B'),
        tangles: spots(rows, 'w'),
        boons: Vec::new(),
        risk: None,
    });
    let setup = Setup {
        terms,
        rules,
        ..course(rows, LIGHT)
    };
    HeadlessRound::new(Lineup::new(
        setup,
        (Name::default(), Pilot::Player),
        Vec::new(),
    ))
}

fn symbols<'a>(rows: &'a [&str]) -> impl Iterator<Item = (Pos, char)> + 'a {
    (1..).zip(rows).flat_map(|(y, row)| {
        (1..)
            .zip(row.chars())
            .map(move |(x, symbol)| (Pos::new(x, y), symbol))
    })
}

fn spots(rows: &[&str], wanted: char) -> Vec<Pos> {
    Vec::from_iter(symbols(rows).filter(|it| it.1 == wanted).map(|it| it.0))
}

fn spot(rows: &[&str], wanted: char) -> Pos {
    symbols(rows)
        .find(|&(_, symbol)| symbol == wanted)
        .unwrap()
        .0
}

fn hold(table: &mut HeadlessRound, keys: Intent, time: Ticks) -> Vec<Event> {
    (0..time.0)
        .flat_map(|_| table.tick(keys).to_vec())
        .collect()
}

fn wait(table: &mut HeadlessRound, seconds: u64) -> Vec<Event> {
    hold(table, Intent::Rest, Ticks::seconds(seconds))
}

fn walk(table: &mut HeadlessRound, dir: Dir, steps: u64) -> Vec<Event> {
    hold(table, Intent::Step(dir), Ticks(steps * Ticks::STEP.0))
}

fn lantern(table: &HeadlessRound) -> &Lantern {
    table.round().standing(0).unwrap().lantern().unwrap()
}

fn bites(events: &[Event]) -> usize {
    events
        .iter()
        .filter(|event| matches!(event, Event::Bitten { .. }))
        .count()
}

pub fn mind(table: &HeadlessRound, seed: u64) -> Mind {
    Mind::new(BrainKind::Believable, Seed(seed), table.round().level())
        .with_character(Character::ORDINARY)
}

/// The keys that a mind would press for the first seat. The rules take them for a player's.
pub fn keys(table: &HeadlessRound, mind: &mut Mind) -> Intent {
    let player = &table.lineup.entrants[0];
    mind.think(table.round(), &player.body, &player.knowledge)
}

/// Plays a game's next round through the keys.
pub fn play_round(game: &mut impl Game, pace: Pace) {
    let mut table = HeadlessRound::new(game.lineup());
    let mut player = mind(&table, 77 + game.legs().len() as u64);
    player.set_pace(pace);
    while table.round().ending().is_none() {
        table.tick(keys(&table, &mut player));
    }
    game.finish_round(table.round());
}

/// Plays a game to its end through the keys.
pub fn played<G: Game>(mut game: G, pace: Pace) -> G {
    while !game.is_over() {
        play_round(&mut game, pace);
    }
    game
}

/// Plays a game to its end with the AI in the player's seat, as the B key does.
pub fn handed_over<G: Game>(mut game: G) -> G {
    while !game.is_over() {
        let mut table = HeadlessRound::new(game.lineup());
        table.hand_over(0, mind(&table, 5));
        game.finish_round(table.play_out());
    }
    game
}
