//! Lets the AI race each rival at several paces of its own, and run alone for the guessing game.

use darkways::{
    dice::Seed,
    explore::{BrainKind, Persona},
    rules::{
        Difficulty, Game, HeadlessRound, Length, Lineup, Mind, Name, Pace, Race, Setup, Ticks,
        Trial,
    },
};
use rayon::prelude::*;

use super::played;

const LENGTH: Length = Length::Short;

pub fn report(runs: u64) {
    rivals(runs);
    trials(runs);
    codes(runs);
}

fn rivals(runs: u64) {
    println!("{runs} races of {} a line", LENGTH.title());
    println!(
        "Rival   player's pace  rival won%  rounds finished  player's steps/s  rival's steps/s"
    );
    for difficulty in Difficulty::ALL {
        for pace in [20, 100, 260].map(Pace) {
            let race = |seed| {
                played(
                    Race::new(Name::default(), seed, LENGTH, difficulty),
                    seed,
                    pace,
                )
            };
            let races: Vec<_> = (0..runs).into_par_iter().map(Seed).map(race).collect();
            let mean = |of: &dyn Fn(&Race) -> usize| {
                races.iter().map(of).sum::<usize>() as f64 / runs as f64
            };
            let speed = |seat: usize| {
                let steps =
                    mean(&|race| race.legs().iter().map(|leg| leg.trails[seat].steps()).sum());
                steps * 1000.0 / LENGTH.time().millis() as f64
            };
            println!(
                "{:<7} {:>13} {:>11.0} {:>16.1} {:>17.1} {:>16.1}",
                difficulty.title(),
                pace.0,
                mean(&|race| usize::from(race.summary().winner() == Some(1))) * 100.0,
                mean(&|race| race
                    .legs()
                    .iter()
                    .filter(|leg| leg.ending.is_arrival())
                    .count()),
                speed(0),
                speed(1),
            );
        }
    }
}

fn trials(runs: u64) {
    println!("\n{runs} runs for the guessing game a line, in seconds");
    println!("Runner  10th percentile  median  90th  out of time  median with no cue");
    for persona in Persona::ALL {
        let [times, uncued] = [true, false].map(|warmth| {
            let run = |seed| alone(persona, Seed(seed), warmth);
            let mut times: Vec<_> = (0..runs).into_par_iter().map(run).collect();
            times.sort_unstable();
            times
        });
        let seconds = |times: &[Ticks], tenths: usize| {
            (times.get(times.len() * tenths / 10)).map_or(0.0, |time| time.millis() as f64 / 1000.0)
        };
        let [quick, median, slow] = [1, 5, 9].map(|tenths| seconds(&times, tenths));
        let late = times.iter().filter(|&&time| time == Trial::TIME).count();
        println!(
            "{:<7} {quick:>15.1} {median:>7.1} {slow:>5.1} {late:>12} {:>19.1}",
            persona.title(),
            seconds(&uncued, 5),
        );
    }
}

fn alone(persona: Persona, seed: Seed, warmth: bool) -> Ticks {
    let round = Trial::new(Name::default(), seed).lineup().round;
    let mut setup = Setup::clone(round.setup().expect("a trial has a setup"));
    setup.rules.warmth = warmth;
    let mind = Mind::new(BrainKind::Believable, seed, round.level());
    let runner = (
        Name::default(),
        mind.with_character(persona.character()).into(),
    );
    HeadlessRound::new(Lineup::new(setup, runner, Vec::new()))
        .play_out()
        .now()
}

fn codes(runs: u64) {
    println!("\n{runs} challenge codes a line, in characters");
    println!("Race       median  longest");
    for length in Length::ALL {
        let code = |seed| {
            let race = Race::new(Name::default(), Seed(seed), length, Difficulty::Hard);
            Some(
                played(race, Seed(seed), Pace::NATURAL)
                    .replay()?
                    .code()
                    .ok()?
                    .len(),
            )
        };
        let lengths: Option<Vec<_>> = (0..runs).into_par_iter().map(code).collect();
        let mut lengths = lengths.expect("every finished race has a code");
        lengths.sort_unstable();
        if let (Some(median), Some(longest)) = (lengths.get(lengths.len() / 2), lengths.last()) {
            println!("{:<10} {median:>6} {longest:>8}", length.title());
        }
    }
}
