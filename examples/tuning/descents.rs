//! Lets the AI play whole adventures, and prints how deep it got and what each floor cost it.

use std::collections::BTreeMap;

use darkways::{
    dice::Seed,
    rules::{
        Adventure, Boon, Ending, Game, HeadlessRound, Name, Pace, Ploy, Risk, Rulebook, Tale,
        Ticks, Turning,
    },
};
use rayon::prelude::*;

use super::ai_for;

/// Figures so kind that a run passes this floor would take hours to measure.
const DEEPEST: usize = 30;

/// What happened on one floor.
struct Visit {
    depth: usize,
    risk: &'static str,
    time: Ticks,
    tale: Tale,
    ploys: Vec<Ploy>,
    fatal: bool,
}

/// Which boons the AI takes.
#[derive(Clone, Copy)]
enum Taking {
    ItsOwn,
    /// This one or none at the first Flame, and none after.
    Only(Option<Boon>),
}

/// The current rules with some figures changed, from JSON such as `{"light_scale": 70}`.
pub fn retuned(changes: &str) -> serde_json::Result<Rulebook> {
    type Figures = serde_json::Map<String, serde_json::Value>;
    let mut figures: Figures = serde_json::from_value(serde_json::to_value(Rulebook::CURRENT)?)?;
    figures.extend(serde_json::from_str::<Figures>(changes)?);
    serde_json::from_value(figures.into())
}

pub fn report(runs: u64, pace: Pace, rules: Rulebook) {
    let runs = play(runs, pace, rules, Taking::ItsOwn);
    println!(
        "Percentiles 0, 10, 25, 50, 75, 90 and 100 of {} runs",
        runs.len()
    );
    spread("Depth", runs.iter().map(Vec::len));
    let time = |run: &Vec<Visit>| run.iter().map(|visit| visit.time).sum::<Ticks>();
    spread("Time", runs.iter().map(time));
    let fitting = Ticks::seconds(10 * 60)..=Ticks::seconds(20 * 60);
    let fit = runs
        .iter()
        .filter(|run| fitting.contains(&time(run)))
        .count();
    println!(
        "From 10 to 20 minutes: {:.1}%",
        100.0 * fit as f64 / runs.len() as f64
    );
    println!(
        "Mean depth {}",
        estimate(runs.iter().map(|run| run.len() as f64))
    );
    let mut ploys = BTreeMap::<Ploy, usize>::new();
    for &ploy in runs.iter().flatten().flat_map(|visit| &visit.ploys) {
        *ploys.entry(ploy).or_default() += 1;
    }
    println!("Ploys in all: {ploys:?}");
    tabulate("Floors", &runs, |visit| {
        ["1 to 3", "4 on"][usize::from(visit.depth >= 4)]
    });
    tabulate("Floor", &runs, |visit| visit.depth);
    tabulate("Risk", &runs, |visit| visit.risk);
}

/// The mean depth of an AI that can never spare the light for a fire.
pub fn report_unlit(runs: u64, rules: Rulebook) {
    let never = Ticks::seconds(600);
    let unlit = Rulebook {
        kindle_cost: never,
        throw_cost: never,
        burn_cost: never,
        ..rules
    };
    let depths = play(runs, Pace::NATURAL, unlit, Taking::ItsOwn);
    let depth = estimate(depths.iter().map(|run| run.len() as f64));
    println!("Mean depth of {runs} runs that spend no light: {depth}");
}

/// What each boon adds to the depth when it is the only one. Each run is set against that of the
/// same seed with no boon, which has the same floors.
pub fn report_boons(runs: u64, rules: Rulebook) {
    let play = |boon| play(runs, Pace::NATURAL, rules, Taking::Only(boon));
    let bare = Vec::from_iter(play(None).iter().map(|run| run.len() as f64));
    println!(
        "Mean depth of {runs} runs with no boon: {}",
        estimate(bare.iter().copied())
    );
    for boon in Boon::ALL {
        let runs = play(Some(boon));
        let gains = runs
            .iter()
            .zip(&bare)
            .map(|(run, bare)| run.len() as f64 - bare);
        println!("{:<14} {}", boon.title(), estimate(gains));
    }
}

fn play(runs: u64, pace: Pace, rules: Rulebook, taking: Taking) -> Vec<Vec<Visit>> {
    let descend = |seed| descend(Seed(seed), pace, rules, taking);
    (0..runs).into_par_iter().map(descend).collect()
}

/// The mean, and its standard error.
fn estimate(values: impl Iterator<Item = f64>) -> String {
    let values = Vec::from_iter(values);
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
    format!(
        "{mean:.2} ± {:.2}",
        (squares / (count - 1.0) / count).sqrt()
    )
}

fn descend(seed: Seed, pace: Pace, rules: Rulebook, taking: Taking) -> Vec<Visit> {
    let mut run = Adventure::new(Name::default(), seed).with_rules(rules);
    let mut ploys_by_floor = Vec::new();
    while !run.is_over() && run.depth() <= DEEPEST {
        if let (Taking::Only(boon), Some(crossroads)) = (taking, run.crossroads()) {
            let way = crossroads.advice(&[]).way;
            run.choose(Turning { boon, way });
        }
        let (mut table, mut ploys) = (HeadlessRound::new(run.lineup()), Vec::new());
        let mut mind = ai_for(&run, table.round(), seed, pace);
        while table.round().ending().is_none() {
            let (pot, now) = (&table.lineup.entrants[0], table.round().now());
            let keys = mind.think(table.round(), &pot.body, &pot.knowledge);
            ploys.extend(mind.ploy().filter(|it| it.1 == now).map(|it| it.0));
            table.tick(keys);
        }
        run.finish_round(table.round());
        ploys_by_floor.push(ploys);
    }
    let visits = (1..)
        .zip(run.legs())
        .zip(ploys_by_floor)
        .map(|((depth, leg), ploys)| Visit {
            ploys,
            depth,
            risk: (leg.setup().darkness().and_then(|it| it.risk)).map_or("None", Risk::title),
            time: leg.time(),
            tale: leg.tale,
            fatal: leg.ending == Ending::LightOut,
        });
    visits.collect()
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
    println!(
        "\n{title:<14} visits  ended  ended%  seconds  bites  embers     low%  braziers  throws  heartfires"
    );
    for (key, visits) in groups {
        let sum = |of: fn(&Visit) -> f64| visits.iter().map(|&visit| of(visit)).sum::<f64>();
        let mean = |of| sum(of) / visits.len() as f64;
        println!(
            "{key:<14} {:>6} {:>6} {:>7.1} {:>8.0} {:>6.2} {:>7.1} {:>8.0} {:>9.2} {:>7.2} {:>11.2}",
            visits.len(),
            sum(|visit| visit.fatal.into()),
            mean(|visit| visit.fatal.into()) * 100.0,
            mean(|visit| visit.time.millis() as f64) / 1000.0,
            mean(|visit| visit.tale.bites.into()),
            mean(|visit| visit.tale.embers.into()),
            mean(|visit| visit.tale.ran_low.into()) * 100.0,
            mean(|visit| visit.tale.braziers.into()),
            mean(|visit| visit.tale.throws.into()),
            mean(|visit| visit.tale.heartfires.into()),
        );
    }
}
