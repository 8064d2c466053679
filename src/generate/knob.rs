//! Knobs. Each is declared once; sliders, `--set`, rolling, share codes and docs all read that.

use std::ops::RangeInclusive;

/// One whole-number setting of a generator.
#[derive(Clone, Debug, PartialEq, Eq)]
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
}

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
        }
    }

    pub(crate) const fn number(key: &'static str, label: &'static str, help: &'static str) -> Self {
        Self::new(key, label, help, KnobKind::Number, 0)
    }

    pub(crate) const fn percent(
        key: &'static str,
        label: &'static str,
        help: &'static str,
    ) -> Self {
        Self::new(key, label, help, KnobKind::Percent, 100)
    }

    pub(crate) const fn switch(key: &'static str, label: &'static str, help: &'static str) -> Self {
        Self::new(key, label, help, KnobKind::Switch, 1)
    }

    pub(crate) const fn choice(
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

    pub(crate) const fn allows(self, range: RangeInclusive<i32>) -> Self {
        Self { range, ..self }
    }

    pub(crate) const fn rolls(self, range: RangeInclusive<i32>) -> Self {
        Self {
            rolls: Some(range),
            ..self
        }
    }

    pub(crate) const fn starts_at(self, default: i32) -> Self {
        Self { default, ..self }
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
    pub(crate) fn get(&self, knob: &Knob) -> i32 {
        self.slot(knob)
            .map_or(knob.default, |slot| self.values[slot])
    }

    pub(crate) fn is_on(&self, knob: &Knob) -> bool {
        self.get(knob) != 0
    }

    pub(crate) fn set(&mut self, knob: &Knob, value: i32) {
        debug_assert!(knob.range.contains(&value), "{}={value}", knob.key);
        if let Some(slot) = self.slot(knob) {
            self.values[slot] = value;
        }
    }

    fn slot(&self, knob: &Knob) -> Option<usize> {
        self.knobs.iter().position(|known| known.key == knob.key)
    }
}
