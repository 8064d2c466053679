//! Lets the AI race each rival at several paces of its own, and run alone for the guessing game.

use darkways::{
    dice::Seed,
    explore::{BrainKind, Persona},
    rules::{Difficulty, Game, HeadlessRound, Length, Mind, Name, Pace, Race, Ticks, Trial},
};
use rayon::prelude::*;

use super::played;

const LENGTH: Length = Length::Short;

pub fn report(runs: u64) {
    rivals(runs);
    trials(runs);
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
    println!("Runner  10th percentile  median  90th  out of time");
    for persona in Persona::ALL {
        let run = |seed| {
            let mut table = HeadlessRound::new(Trial::new(Name::default(), seed).lineup());
            let mind = Mind::new(BrainKind::Believable, seed, table.round().level());
            table.hand_over(0, mind.with_character(persona.character()));
            table.play_out().now()
        };
        let mut times: Vec<_> = (0..runs).into_par_iter().map(Seed).map(run).collect();
        times.sort_unstable();
        let [quick, median, slow] = [1, 5, 9].map(|tenths| {
            (times.get(times.len() * tenths / 10)).map_or(0, |time| time.0 / Ticks::PER_SECOND)
        });
        let late = times.iter().filter(|&&time| time == Trial::TIME).count();
        println!(
            "{:<7} {quick:>15} {median:>7} {slow:>5} {late:>12}",
            persona.title()
        );
    }
}
