//! Lets the AI play whole adventures, and prints how deep it got and what each floor cost it.

use std::collections::BTreeMap;

use darkways::{
    dice::Seed,
    rules::{Adventure, Ending, Event, Game, Intent, Name, Pace, Thing, Ticks, floor_recipe},
};
use rayon::prelude::*;

use super::with_ai;

/// What happened on one floor.
struct Visit {
    depth: usize,
    generator: &'static str,
    time: Ticks,
    bites: u32,
    embers: u32,
    locked: bool,
    fatal: bool,
}

pub fn report(runs: u64, pace: Pace) {
    let runs: Vec<_> = (0..runs)
        .into_par_iter()
        .map(|seed| descend(Seed(seed), pace))
        .collect();

    println!(
        "Percentiles 0, 10, 25, 50, 75, 90 and 100 of {} runs",
        runs.len()
    );
    spread("Depth", runs.iter().map(Vec::len));
    spread(
        "Time",
        runs.iter()
            .map(|run| run.iter().map(|visit| visit.time).sum::<Ticks>()),
    );
    tabulate("Floor", &runs, |visit| visit.depth);
    tabulate("Generator", &runs, |visit| visit.generator);
}

fn descend(seed: Seed, pace: Pace) -> Vec<Visit> {
    let (mut run, mut visits) = (Adventure::new(Name::default(), seed), Vec::new());
    while !run.is_over() {
        let (mut table, depth) = (with_ai(&run, seed, pace), run.depth());
        let locked = !table.round().level().locks.is_empty();
        let (mut bites, mut embers) = (0, 0);
        while table.round().ending().is_none() {
            for event in table.tick(Intent::Rest) {
                bites += u32::from(matches!(event, Event::Bitten { .. }));
                embers += u32::from(matches!(
                    event,
                    Event::Took {
                        thing: Thing::Ember,
                        ..
                    }
                ));
            }
        }
        let round = table.round();
        visits.push(Visit {
            depth,
            generator: floor_recipe(seed, depth).generator().name,
            time: round.now(),
            bites,
            embers,
            locked,
            fatal: round.ending() == Some(Ending::LightOut),
        });
        run.finish_round(round);
    }
    visits
}

fn spread<T: Ord + std::fmt::Display>(title: &str, values: impl Iterator<Item = T>) {
    let mut values: Vec<_> = values.collect();
    values.sort();
    print!("{title:<6}");
    for percent in [0, 10, 25, 50, 75, 90, 100] {
        if let Some(value) = values.get(values.len().saturating_sub(1) * percent / 100) {
            print!("{value:>7}");
        }
    }
    println!();
}

fn tabulate<K: Ord + std::fmt::Display>(
    title: &str,
    runs: &[Vec<Visit>],
    key: impl Fn(&Visit) -> K,
) {
    let mut groups = BTreeMap::<K, Vec<&Visit>>::new();
    for visit in runs.iter().flatten() {
        groups.entry(key(visit)).or_default().push(visit);
    }
    println!("\n{title:<14} visits  ended  ended%  seconds  bites  embers  locked%");
    for (key, visits) in groups {
        let sum = |of: fn(&Visit) -> f64| visits.iter().map(|&visit| of(visit)).sum::<f64>();
        let mean = |of| sum(of) / visits.len() as f64;
        println!(
            "{key:<14} {:>6} {:>6} {:>7.1} {:>8.0} {:>6.2} {:>7.1} {:>8.0}",
            visits.len(),
            sum(|visit| visit.fatal.into()),
            mean(|visit| visit.fatal.into()) * 100.0,
            mean(|visit| visit.time.millis() as f64) / 1000.0,
            mean(|visit| visit.bites.into()),
            mean(|visit| visit.embers.into()),
            mean(|visit| visit.locked.into()) * 100.0,
        );
    }
}
