//! Pot's thoughts in words, at a rate that can be read.

mod lines;
mod scene;

use scene::Scene;

use super::{Mind, Ploy, Round, Ticks};
use crate::{
    dice::{Dice, Seed},
    explore::{Knowledge, Reason, Remark},
};

/// A line shows for this long, and longer for each letter.
const GLANCE: Ticks = Ticks(60);
const PER_LETTER: u64 = 2;
/// The silence that small talk waits for.
const QUIET: Ticks = Ticks::seconds(2);
/// How long a weighty thought may wait for its turn, by the round's clock.
const FRESH: Ticks = Ticks::seconds(2);
/// How many of its latest lines it avoids saying again.
const MEMORY: usize = 12;

#[derive(Clone, Copy, Debug)]
enum Thought {
    Reason(Reason),
    Ploy(Ploy),
}

/// Puts one explorer's decisions into words. Make a new one with each new mind.
#[derive(Clone, Debug)]
pub struct Narrator {
    dice: Dice,
    heard: Option<Remark>,
    heard_ploy: Option<(Ploy, Ticks)>,
    waiting: Option<(Thought, Ticks)>,
    said: Vec<&'static str>,
    line: Option<(String, Ticks)>,
}

impl Narrator {
    /// One that has said nothing yet. The seed picks among the ways of putting a thing.
    pub fn new(seed: Seed) -> Self {
        Self {
            dice: Dice::new(seed, "narrator"),
            heard: None,
            heard_ploy: None,
            waiting: None,
            said: Vec::new(),
            line: None,
        }
    }

    /// Listens after a tick, and gives the line if a new one begins. `now` is the reader's clock,
    /// which need not be the round's: a run that is sped up says less, and no faster.
    pub fn listen(
        &mut self,
        round: &Round,
        mind: &Mind,
        knowledge: &Knowledge,
        now: Ticks,
    ) -> Option<&str> {
        let (remark, stale) = (mind.brain().remark(), round.now() + FRESH);
        let is_new = std::mem::replace(&mut self.heard, remark) != remark;
        let reason = remark.filter(|_| is_new).map(|remark| remark.reason);
        if let Some(reason) = reason.filter(|reason| reason.is_weighty()) {
            self.waiting = Some((Thought::Reason(reason), stale));
        }
        if std::mem::replace(&mut self.heard_ploy, mind.ploy()) != mind.ploy() {
            self.waiting = (mind.ploy()).map(|(ploy, _)| (Thought::Ploy(ploy), stale));
        }
        let has_been_silent = |time| (self.line.as_ref()).is_none_or(|&(_, end)| now >= end + time);
        let small_talk = reason.filter(|_| has_been_silent(QUIET));
        let may_speak = has_been_silent(Ticks(0));
        let weighty = self
            .waiting
            .take_if(|_| may_speak)
            .filter(|&(_, stale)| round.now() <= stale);
        let thought = (weighty.map(|it| it.0)).or(small_talk.map(Thought::Reason))?;

        let (lines, words) = match thought {
            Thought::Reason(reason) => Scene { round, knowledge }.lines_for(reason),
            Thought::Ploy(ploy) => (lines::on(ploy), Default::default()),
        };
        let line = self.choose(lines)?;
        let line = lines::fill(line, &words);
        let ends = now + GLANCE + Ticks(PER_LETTER * line.len() as u64);
        Some(&self.line.insert((line, ends)).0)
    }

    /// The line to show at `now`, and how much longer it has.
    pub fn showing(&self, now: Ticks) -> Option<(&str, Ticks)> {
        let (line, ends) = self.line.as_ref().filter(|&&(_, ends)| now < ends)?;
        Some((line, *ends - now))
    }

    /// One of `lines` that it has not said lately, or else the one that it said longest ago.
    fn choose(&mut self, lines: &[&'static str]) -> Option<&'static str> {
        let mut unsaid = lines.to_vec();
        unsaid.retain(|line| !self.said.contains(line));
        let oldest = self.said.iter().copied().find(|line| lines.contains(line));
        let line = self.dice.pick(&unsaid).or(oldest)?;
        self.said.retain(|&old| old != line);
        self.said.push(line);
        self.said.drain(..self.said.len().saturating_sub(MEMORY));
        Some(line)
    }
}
