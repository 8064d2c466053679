//! The story of a run that is over.

use std::fmt;

use super::{Boon, Risk};
use crate::{
    dungeon::Distances,
    rules::{Ending, RoundResult, Species, Summary, Tale, Ticks},
};

/// A bite this near the end is what ended the run.
const FATAL: Ticks = Ticks::seconds(3);
const NEAR_MISSES_TOLD: usize = 3;
/// So few steps from the Flame are worth an epitaph.
const ALMOST: u32 = 15;
/// One bar of the card stands for so much light.
const BAR: Ticks = Ticks::seconds(5);

/// What there is to tell of a run. It prints as a card to share.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Story {
    /// Who, how deep and how long.
    pub headline: String,
    /// How and where it ended.
    pub cause: String,
    /// What took the last of the light, if a creature did.
    pub killer: Option<Species>,
    /// The boons, in the order that they were taken.
    pub boons: Vec<Boon>,
    /// The closest calls, the closest first.
    pub near_misses: Vec<String>,
    /// Bites, braziers, throws and heartfires, in a line.
    pub deeds: String,
    /// A line for the stone.
    pub epitaph: &'static str,
    /// The least light on each floor.
    pub least_light: Vec<Ticks>,
}

impl Story {
    /// A floor that was survived with less light than this was a near miss.
    pub const NEAR: Ticks = Ticks::seconds(10);

    /// The story of an adventure's floors; none if there are none.
    pub fn of(summary: &Summary, legs: &[RoundResult]) -> Option<Self> {
        let (last, survived) = legs.split_last()?;
        let darkness = last.setup().darkness()?;
        let level = last.level();
        let end = last.trails[0].positions().last().unwrap_or(level.start);
        let short_by = Distances::measure(&level.tiles, end).to(level.flame);
        let killer = (last.tale.last_bite)
            .filter(|&(_, when)| last.ending == Ending::LightOut && last.time() - when <= FATAL)
            .map(|(species, _)| species);

        let how = match (last.ending, killer) {
            (_, Some(Species::Sentry)) => "Trampled by a sentry",
            (_, Some(Species::Hound)) => "Run down by a hound",
            (_, Some(Species::Moth)) => "Smothered by a moth",
            (_, Some(Species::Snuffer)) => "Put out by the Snuffer",
            (Ending::LightOut, None) => "Burnt out",
            _ => "Turned back",
        };
        let place = (darkness
            .risk
            .filter(|risk| risk.is_set_piece())
            .map(Risk::title))
        .or(level.place.as_ref().map(|place| place.title.as_str()))
        .map_or(String::new(), |title| format!(" in {title}"));
        let short = (short_by.filter(|&steps| steps > 0)).map_or(String::new(), |steps| {
            format!(", {} from the Flame", count(steps, "step"))
        });

        let least = |leg: &RoundResult| leg.tale.least_light.unwrap_or(darkness.light);
        let mut calls: Vec<_> = survived.iter().map(least).zip(1..).collect();
        calls.retain(|&(light, _): &(Ticks, usize)| light < Self::NEAR);
        calls.sort();
        let tell = |&(light, floor): &(Ticks, usize)| {
            let seconds = light.0.div_ceil(Ticks::PER_SECOND);
            format!("down to {seconds} s on floor {floor}")
        };

        let total = |of: fn(&Tale) -> u32| legs.iter().map(|leg| of(&leg.tale)).sum::<u32>();
        let (bites, heartfires) = (total(|it| it.bites), total(|it| it.heartfires));
        let epitaph = match killer {
            _ if last.ending != Ending::LightOut => "It knew when to go home.",
            _ if short_by.is_some_and(|steps| steps <= ALMOST) => "It could feel the warmth.",
            _ if bites == 0 => "Nothing ever laid a tooth on it.",
            _ if last.tale.heartfires > 0 => "It wanted just one more.",
            Some(Species::Snuffer) => "It should not have looked back.",
            Some(Species::Hound) => "It did not let them lie.",
            Some(Species::Moth) => "It was much admired.",
            Some(Species::Sentry) => "It had the right of way.",
            None if calls.len() >= NEAR_MISSES_TOLD => "It had been lucky so often.",
            None => "It was sure of the next corner.",
        };
        Some(Self {
            headline: summary.to_string(),
            cause: format!("{how}{place}{short}."),
            killer,
            boons: darkness.boons.clone(),
            near_misses: calls.iter().take(NEAR_MISSES_TOLD).map(tell).collect(),
            deeds: format!(
                "{}, {} kindled, {} thrown, {}",
                count(bites, "bite"),
                count(total(|it| it.braziers), "brazier"),
                count(total(|it| it.throws), "ember"),
                count(heartfires, "heartfire"),
            ),
            epitaph,
            least_light: legs.iter().map(least).collect(),
        })
    }
}

fn count(number: u32, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

impl fmt::Display for Story {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
        let bar = |light: &Ticks| BARS[((light.0 / BAR.0) as usize).min(BARS.len() - 1)];
        writeln!(f, "Darkways · {}", self.headline)?;
        writeln!(f, "{}", String::from_iter(self.least_light.iter().map(bar)))?;
        writeln!(f, "{}", self.cause)?;
        if !self.boons.is_empty() {
            let titles: Vec<_> = self.boons.iter().map(|boon| boon.title()).collect();
            writeln!(f, "Boons: {}", titles.join(", "))?;
        }
        if !self.near_misses.is_empty() {
            writeln!(f, "Near misses: {}", self.near_misses.join(", "))?;
        }
        writeln!(f, "{}\n“{}”", self.deeds, self.epitaph)
    }
}
