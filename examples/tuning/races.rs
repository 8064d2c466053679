//! Lets the AI race each rival at several paces of its own.

use darkways::{
    dice::Seed,
    rules::{Difficulty, Game, Length, Name, Pace, Race},
};
use rayon::prelude::*;

use super::played;

const LENGTH: Length = Length::Medium;

pub fn report(runs: u64) {
    println!("{runs} races of {} a line", LENGTH.title());
    println!("Rival   player's pace  won%  rounds  player's steps/s  rival's steps/s");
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
                "{:<7} {:>13} {:>5.0} {:>7.1} {:>17.1} {:>16.1}",
                difficulty.title(),
                pace.0,
                mean(&|race| usize::from(race.summary().winner() == Some(0))) * 100.0,
                mean(&|race| race.legs().len()),
                speed(0),
                speed(1),
            );
        }
    }
}
