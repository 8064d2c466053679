//! What a recording must keep to before any of it is played.

use super::{GameKind, RoundRecording, Summary};
use crate::{
    dungeon::{BadLevel, Grid, KeyKind, Pos, Size, Tile},
    rules::{Boon, Setup, Terms, Thing, Ticks},
};

const LONGEST_HOURS: u64 = 6;
/// The most game time in a recording.
pub(in crate::rules) const LONGEST_GAME: Ticks = Ticks::seconds(LONGEST_HOURS * 3600);
pub(in crate::rules) const MOST_ROUNDS: usize = 500;
pub(in crate::rules) const LONGEST_SIDE: i32 = 255;
const MOST_THINGS: usize = 500;
pub(in crate::rules) const MOST_CREATURES: usize = 40;
// Each of these multiplies the time that a round takes to check, and no game comes near them.
const MOST_SCRAPS: usize = 4;
const LONGEST_SIGHT: u8 = 12;

/// What is wrong with a recording.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says what its fields hold")]
pub enum BadReplay {
    #[error("it must hold from 1 to {MOST_ROUNDS} rounds")]
    Rounds,
    #[error("it lasts more than {LONGEST_HOURS} hours")]
    TooLong,
    #[error("it lasts longer than its clock allows")]
    Overtime,
    #[error("a level is more than {LONGEST_SIDE} tiles across")]
    VastLevel,
    #[error(transparent)]
    Level(#[from] BadLevel),
    #[error("something at [{}, {}] is not on the floor", .0.x, .0.y)]
    OffTheFloor(Pos),
    #[error(
        "a round holds more than {MOST_THINGS} things, {MOST_SCRAPS} map scraps or {MOST_CREATURES} creatures"
    )]
    Crowded,
    #[error("a round's {0} is out of range")]
    OutOfRange(&'static str),
    #[error("{0:?} is not a move")]
    UnknownIntent(char),
    #[error("its players or its rules do not fit its mode")]
    WrongMode,
    #[error("round {0} does not play out as it was recorded")]
    Diverges(usize),
    #[error("its summary does not match what its rounds come to")]
    WrongSummary,
}

fn ensure(holds: bool, otherwise: BadReplay) -> Result<(), BadReplay> {
    holds.then_some(()).ok_or(otherwise)
}

pub(in crate::rules) fn fits_a_recording(size: Size) -> bool {
    size.width.max(size.height) <= LONGEST_SIDE
}

pub(super) fn on_floor(
    tiles: &Grid<Tile>,
    spots: impl IntoIterator<Item = Pos>,
) -> Result<(), BadReplay> {
    let stray = spots.into_iter().find(|&pos| !tiles.is_walkable(pos));
    stray.map_or(Ok(()), |pos| Err(BadReplay::OffTheFloor(pos)))
}

/// Passes only what can be played with no panic and in bounded time.
pub(super) fn game(summary: &Summary, takes: &[&RoundRecording]) -> Result<(), BadReplay> {
    ensure((1..=MOST_ROUNDS).contains(&takes.len()), BadReplay::Rounds)?;
    let time: Ticks = takes.iter().map(|take| take.ticks).sum();
    ensure(time <= LONGEST_GAME, BadReplay::TooLong)?;
    ensure(time <= summary.kind.longest(), BadReplay::Overtime)?;
    let seats = summary.kind.seats();
    takes.iter().try_for_each(|take| {
        let is_dark = take.setup.darkness().is_some();
        let terms_fit = match take.setup.terms {
            Terms::Race { .. } => matches!(summary.kind, GameKind::Race { .. } | GameKind::Trial),
            Terms::Descent(_) => summary.kind == GameKind::Adventure,
            Terms::Plain(_) => summary.kind.is_plain() && takes.len() == 1,
        };
        let fits = terms_fit
            // Boons and risks change the figures from floor to floor.
            && (take.setup.rules == takes[0].setup.rules || is_dark && takes[0].setup.rules.perils)
            && [take.intents.len(), summary.names.len()] == [seats; 2];
        ensure(fits, BadReplay::WrongMode)?;
        setup(&take.setup)
    })
}

fn setup(
    Setup {
        level,
        palette,
        things,
        terms,
        rules,
    }: &Setup,
) -> Result<(), BadReplay> {
    let lasts = |time: &Ticks, what| {
        ensure(
            (Ticks(1)..=LONGEST_GAME).contains(time),
            BadReplay::OutOfRange(what),
        )
    };
    ensure(*palette < Setup::PALETTES, BadReplay::OutOfRange("palette"))?;
    let scraps = things.iter().filter(|(_, thing)| *thing == Thing::MapScrap);
    ensure(
        things.len() <= MOST_THINGS && scraps.count() <= MOST_SCRAPS,
        BadReplay::Crowded,
    )?;
    ensure(fits_a_recording(level.size()), BadReplay::VastLevel)?;
    let leaves: usize = level.locks.iter().map(|lock| lock.door.len()).sum();
    let has_few_locks = level.locks.len() <= KeyKind::ALL.len() && leaves <= MOST_THINGS;
    ensure(has_few_locks, BadReplay::OutOfRange("number of locks"))?;
    rules.check()?;
    on_floor(&level.tiles, things.iter().map(|&(pos, _)| pos))?;
    match terms {
        Terms::Race { limit } => lasts(limit, "limit"),
        Terms::Plain(_) => Ok(()),
        Terms::Descent(darkness) => {
            lasts(&darkness.light, "light")?;
            lasts(&darkness.ember, "ember")?;
            lasts(&darkness.bite, "bite")?;
            ensure(
                darkness.sight <= LONGEST_SIGHT,
                BadReplay::OutOfRange("sight"),
            )?;
            ensure(darkness.lairs.len() <= MOST_CREATURES, BadReplay::Crowded)?;
            ensure(
                darkness.braziers.len() <= MOST_CREATURES
                    && darkness.tangles.len() <= MOST_THINGS
                    && darkness.boons.len() <= Boon::ALL.len(),
                BadReplay::OutOfRange("number of braziers, tangles or boons"),
            )?;
            let tinder = darkness.braziers.iter().chain(&darkness.tangles);
            on_floor(&level.tiles, tinder.copied())?;
            on_floor(
                &level.tiles,
                darkness.lairs.iter().flat_map(|lair| lair.ends()),
            )
        }
    }
}
