//! Measures the race and the adventure with the AI in the player's seat.
//!
//! `cargo run --release --no-default-features --example tuning -- descents`

mod descents;
mod habits;
mod races;
mod timings;

use clap::Parser;
use darkways::{
    dice::Seed,
    explore::{BrainKind, Character},
    rules::{Game, HeadlessRound, Mind, Pace, Round, Rulebook},
};

#[derive(Parser)]
enum Measure {
    /// How deep adventures go, and what each floor costs
    Descents {
        /// Seeds to play, from 0
        #[arg(long, default_value_t = 1000)]
        runs: u64,
        /// The length of the player's pauses, in percent
        #[arg(long, default_value_t = Pace::NATURAL.0)]
        pace: u32,
        /// Figures of the rulebook to change, as JSON
        #[arg(long, default_value = "{}", value_parser = descents::retuned)]
        rules: Rulebook,
    },
    /// What each boon adds to an adventure's depth
    Boons {
        /// Seeds to play, from 0
        #[arg(long, default_value_t = 1000)]
        runs: u64,
        /// Figures of the rulebook to change, as JSON
        #[arg(long, default_value = "{}", value_parser = descents::retuned)]
        rules: Rulebook,
    },
    /// How deep adventures go with no light spent on fires
    Unlit {
        /// Seeds to play, from 0
        #[arg(long, default_value_t = 1000)]
        runs: u64,
        /// Figures of the rulebook to change, as JSON
        #[arg(long, default_value = "{}", value_parser = descents::retuned)]
        rules: Rulebook,
    },
    /// How the believable brain moves: its stops, its overshoots and its pace
    Habits {
        /// Seeds to play, from 0
        #[arg(long, default_value_t = 300)]
        runs: u64,
    },
    /// How each rival does against quick and slow players
    Races {
        /// Seeds to play, from 0
        #[arg(long, default_value_t = 200)]
        runs: u64,
    },
    /// What laying out, playing, saving and resuming a run cost
    Timings,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    match Measure::parse() {
        Measure::Descents { runs, pace, rules } => descents::report(runs, Pace(pace), rules),
        Measure::Boons { runs, rules } => descents::report_boons(runs, rules),
        Measure::Unlit { runs, rules } => descents::report_unlit(runs, rules),
        Measure::Habits { runs } => habits::report(runs)?,
        Measure::Races { runs } => races::report(runs),
        Measure::Timings => timings::report()?,
    }
    Ok(())
}

/// The believable brain as an ordinary person, for a game's next `round`.
fn ai_for(game: &impl Game, round: &Round, seed: Seed, pace: Pace) -> Mind {
    let whim = seed.plus(game.legs().len() as u64 + 1);
    let mut mind =
        Mind::new(BrainKind::Believable, whim, round.level()).with_character(Character::ORDINARY);
    mind.set_pace(pace);
    mind
}

/// A game's next round, handed over to the AI.
fn with_ai(game: &impl Game, seed: Seed, pace: Pace) -> HeadlessRound {
    let mut table = HeadlessRound::new(game.lineup());
    table.hand_over(0, ai_for(game, table.round(), seed, pace));
    table
}

fn played<G: Game>(mut game: G, seed: Seed, pace: Pace) -> G {
    while !game.is_over() {
        game.finish_round(with_ai(&game, seed, pace).play_out());
    }
    game
}
