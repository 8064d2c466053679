//! One seat's intents over a round.

use std::fmt::{self, Write};

use serde::{Deserialize, Serialize};

use super::{BadReplay, LONGEST_GAME};
use crate::{
    dungeon::Dir,
    rules::{Intent, Ticks, Trail},
};

/// How long a run stands still at its start, in place of the time that its runner took to begin.
pub(in crate::rules) const LEAD_IN: Ticks = Ticks::seconds(1);

const LETTERS: [(char, Intent); 7] = [
    ('N', Intent::Step(Dir::North)),
    ('E', Intent::Step(Dir::East)),
    ('S', Intent::Step(Dir::South)),
    ('W', Intent::Step(Dir::West)),
    ('L', Intent::Shade),
    ('K', Intent::Kindle),
    ('T', Intent::Throw),
];

/// Each intent other than rest, with the time on the clock when it was formed, in order.
///
/// It is stored as text: a letter for each intent, after the number of ticks of rest before it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(in crate::rules) struct Log(Vec<(Ticks, Intent)>);

impl Log {
    pub fn push(&mut self, time: Ticks, intent: Intent) {
        self.0.push((time, intent));
    }

    pub fn at(&self, time: Ticks) -> Intent {
        let found = self.0.binary_search_by_key(&time, |&(time, _)| time);
        found.map_or(Intent::Rest, |index| self.0[index].1)
    }

    pub fn entries(&self) -> &[(Ticks, Intent)] {
        &self.0
    }

    /// The steps that made `trail`, without the bumps into walls that only keys make.
    pub fn steps_of(&self, trail: &Trail) -> Self {
        let mut taken = trail.dirs().peekable();
        let mut steps = self.clone();
        // A bump is never in the direction of the next step, since the wall is still there.
        (steps.0)
            .retain(|&(_, intent)| taken.next_if(|&dir| intent == Intent::Step(dir)).is_some());
        steps
    }

    /// The same intents, beginning just after the [`LEAD_IN`].
    pub fn led_in(mut self) -> Self {
        let first = self.0.first().map_or(Ticks(0), |&(time, _)| time);
        for (time, _) in &mut self.0 {
            *time = LEAD_IN + (*time - first);
        }
        self
    }
}

impl fmt::Display for Log {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut next = Ticks(0);
        for &(time, intent) in &self.0 {
            if let Some(&(letter, _)) = LETTERS.iter().find(|(_, known)| *known == intent) {
                if time > next {
                    write!(f, "{}", (time - next).0)?;
                }
                f.write_char(letter)?;
                next = time + Ticks(1);
            }
        }
        Ok(())
    }
}

impl From<Log> for String {
    fn from(log: Log) -> Self {
        log.to_string()
    }
}

impl TryFrom<String> for Log {
    type Error = BadReplay;

    fn try_from(text: String) -> Result<Self, BadReplay> {
        let (mut log, mut next, mut rest) = (Self::default(), Ticks(0), 0);
        for symbol in text.chars() {
            if let Some(digit) = symbol.to_digit(10) {
                rest = rest * 10 + u64::from(digit);
            } else {
                let known = LETTERS.iter().find(|(letter, _)| *letter == symbol);
                let time = next + Ticks(std::mem::take(&mut rest));
                log.push(time, known.ok_or(BadReplay::UnknownIntent(symbol))?.1);
                next = time + Ticks(1);
            }
            if next + Ticks(rest) > LONGEST_GAME {
                return Err(BadReplay::TooLong);
            }
        }
        Ok(log)
    }
}
