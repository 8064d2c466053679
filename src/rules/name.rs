//! What people call themselves.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A name that is safe to show: one short line, never empty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Name(String);

impl Name {
    /// The most characters that a name keeps.
    pub const LONGEST: usize = 32;

    /// The name that `text` spells, or the default one if it spells none.
    pub fn new(text: &str) -> Self {
        let visible = text.replace(|c: char| c.is_control() && !c.is_whitespace(), "");
        let short: String = tidy_name(&visible).chars().take(Self::LONGEST).collect();
        match short.trim_end() {
            "" => Self::default(),
            name => Self(name.to_owned()),
        }
    }

    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether the two differ in letter case at most.
    pub fn is(&self, other: &Self) -> bool {
        same_name(&self.0, &other.0)
    }
}

impl Default for Name {
    fn default() -> Self {
        Self("Pot".to_owned())
    }
}

impl From<String> for Name {
    fn from(text: String) -> Self {
        Self::new(&text)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0)
    }
}

pub(crate) fn tidy_name(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub(crate) fn same_name(a: &str, b: &str) -> bool {
    tidy_name(a).to_lowercase() == tidy_name(b).to_lowercase()
}
