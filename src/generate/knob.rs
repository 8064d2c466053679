//! Knobs. Each is declared once; sliders, `--set`, rolling, share codes and docs all read that.

use std::ops::RangeInclusive;

use super::{RecipeError, error::nearest};

/// One whole-number setting of a generator.
#[derive(Clone, Debug)]
pub struct Knob {
    /// The permanent name, in lower-case letters and hyphens.
    pub key: &'static str,
    /// The name on its slider.
    pub label: &'static str,
    /// One line on what it does.
    pub help: &'static str,
    /// How its value reads.
    pub kind: KnobKind,
    /// The values it may take.
    pub range: RangeInclusive<i32>,
    /// The values that "Roll the knobs" draws from; none leaves it at its default.
    pub rolls: Option<RangeInclusive<i32>>,
    /// Its value until someone turns it.
    pub default: i32,
    /// Whether it is a length on the map, which shrinks with the plan when halls are wide.
    pub is_in_tiles: bool,
    /// Whether it is seldom wanted, so that a panel folds it away.
    pub is_rare: bool,
    /// A sentence on each of its choices, if it has them.
    pub notes: &'static [&'static str],
    pub(super) suggested: Option<i32>,
    pub(super) slider: Option<fn(&KnobValues) -> RangeInclusive<i32>>,
    pub(super) need: Option<(&'static Knob, RangeInclusive<i32>)>,
}

impl PartialEq for Knob {
    fn eq(&self, other: &Self) -> bool {
        (self.key, self.help, self.default) == (other.key, other.help, other.default)
    }
}

impl Eq for Knob {}

/// How a knob's value reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KnobKind {
    /// A count or a length.
    Number,
    /// Parts in a hundred.
    Percent,
    /// Off (0) or on (1).
    Switch,
    /// An index into these names.
    Choice(&'static [&'static str]),
}

impl Knob {
    const fn new(
        key: &'static str,
        label: &'static str,
        help: &'static str,
        kind: KnobKind,
        max: i32,
    ) -> Self {
        Self {
            key,
            label,
            help,
            kind,
            range: 0..=max,
            rolls: None,
            default: 0,
            is_in_tiles: false,
            is_rare: false,
            notes: &[],
            suggested: None,
            slider: None,
            need: None,
        }
    }

    /// A count or a length. Give it a range with [`allows`](Self::allows).
    pub const fn number(key: &'static str, label: &'static str, help: &'static str) -> Self {
        Self::new(key, label, help, KnobKind::Number, 0)
    }

    /// A knob from 0 to 100%.
    pub const fn percent(key: &'static str, label: &'static str, help: &'static str) -> Self {
        Self::new(key, label, help, KnobKind::Percent, 100)
    }

    /// A knob that is off or on.
    pub const fn switch(key: &'static str, label: &'static str, help: &'static str) -> Self {
        Self::new(key, label, help, KnobKind::Switch, 1)
    }

    /// A choice among names.
    pub const fn choice(
        key: &'static str,
        label: &'static str,
        help: &'static str,
        names: &'static [&'static str],
    ) -> Self {
        Self::new(
            key,
            label,
            help,
            KnobKind::Choice(names),
            names.len() as i32 - 1,
        )
    }

    /// The same knob with another range.
    pub const fn allows(self, range: RangeInclusive<i32>) -> Self {
        Self { range, ..self }
    }

    /// The same knob, which "Roll the knobs" draws from these values.
    pub const fn rolls(self, range: RangeInclusive<i32>) -> Self {
        Self {
            rolls: Some(range),
            ..self
        }
    }

    /// The same knob with another default.
    pub const fn starts_at(self, default: i32) -> Self {
        Self { default, ..self }
    }

    /// The same knob, marked as a length on the map.
    pub const fn in_tiles(self) -> Self {
        Self {
            is_in_tiles: true,
            ..self
        }
    }

    /// The same knob, which a panel folds away.
    pub const fn rare(self) -> Self {
        Self {
            is_rare: true,
            ..self
        }
    }

    /// The same choice, with a sentence on each of its names.
    pub const fn explained(self, notes: &'static [&'static str]) -> Self {
        Self { notes, ..self }
    }

    /// The same knob, which the window starts at `value`. A default is part of every share code,
    /// so it stays even when another value looks better.
    pub const fn suggests(self, value: i32) -> Self {
        Self {
            suggested: Some(value),
            ..self
        }
    }

    /// The same knob, whose slider spans only the values that make a difference, given the others.
    pub const fn slides(self, slider: fn(&KnobValues) -> RangeInclusive<i32>) -> Self {
        Self {
            slider: Some(slider),
            ..self
        }
    }

    /// The same knob, which does nothing unless `other` is among these values.
    pub const fn needs(self, other: &'static Self, values: RangeInclusive<i32>) -> Self {
        Self {
            need: Some((other, values)),
            ..self
        }
    }

    /// The sentence on one of its choices, if it has one.
    pub fn note(&self, value: i32) -> Option<&'static str> {
        self.notes.get(usize::try_from(value).ok()?).copied()
    }

    /// Finds one of `owner`'s knobs by key, in any letter case.
    pub(super) fn find(
        owner: &'static str,
        key: &str,
        knobs: impl Iterator<Item = &'static Self>,
    ) -> Result<&'static Self, RecipeError> {
        let (key, knobs) = (key.trim(), Vec::from_iter(knobs));
        let found = knobs.iter().find(|knob| knob.key.eq_ignore_ascii_case(key));
        found.copied().ok_or_else(|| RecipeError::UnknownKnob {
            generator: owner,
            key: key.to_owned(),
            hint: nearest(key, knobs.iter().map(|knob| knob.key)),
        })
    }

    /// The value, if the knob may take it.
    pub fn check(&self, value: i64) -> Result<i32, RecipeError> {
        let allowed = i32::try_from(value)
            .ok()
            .filter(|value| self.range.contains(value));
        allowed.ok_or(RecipeError::KnobOutOfRange {
            key: self.key,
            value,
            min: *self.range.start(),
            max: *self.range.end(),
        })
    }
}

/// A value for each knob of one generator.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KnobValues {
    knobs: &'static [Knob],
    values: Vec<i32>,
}

impl KnobValues {
    pub(crate) fn defaults(knobs: &'static [Knob]) -> Self {
        Self {
            knobs,
            values: knobs.iter().map(|knob| knob.default).collect(),
        }
    }

    /// Each knob with its value, in the generator's order.
    pub fn iter(&self) -> impl Iterator<Item = (&'static Knob, i32)> {
        self.knobs.iter().zip(self.values.iter().copied())
    }

    /// The knob's value, or its default if this generator does not have it.
    pub fn get(&self, knob: &Knob) -> i32 {
        self.slot(knob)
            .map_or(knob.default, |slot| self.values[slot])
    }

    /// Whether a switch is on.
    pub fn is_on(&self, knob: &Knob) -> bool {
        self.get(knob) != 0
    }

    /// Turns a knob to a value in its range, if this generator has it.
    pub fn set(&mut self, knob: &Knob, value: i32) {
        debug_assert!(knob.range.contains(&value), "{}={value}", knob.key);
        if let Some(slot) = self.slot(knob) {
            self.values[slot] = value;
        }
    }

    /// The values for a plan that is about to be stretched `times` over.
    pub(super) fn shrunk(&self, times: i32) -> Self {
        let shrink = |(knob, value): (&Knob, i32)| match knob.is_in_tiles {
            true => ((value + times - 1) / times).max(*knob.range.start()),
            false => value,
        };
        Self {
            knobs: self.knobs,
            values: self.iter().map(shrink).collect(),
        }
    }

    fn slot(&self, knob: &Knob) -> Option<usize> {
        self.knobs.iter().position(|known| known.key == knob.key)
    }
}
