//! The last few steps, which is all that a walker's legs remember.

use crate::dungeon::Dir;

/// A turn this soon after another is part of a winding stretch.
const WINDING: u32 = 3;
/// The most steps to the side in a hook.
const HOOK: u32 = 2;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stride {
    pub heading: Option<Dir>,
    /// How many steps it has taken that way.
    pub run: u32,
    /// The way that it went before that.
    earlier: Option<Dir>,
    /// How many steps it has taken since it last saw anything new.
    pub since_news: u32,
}

impl Stride {
    /// Notes a step.
    pub fn take(&mut self, dir: Dir) {
        if self.heading != Some(dir) {
            (self.earlier, self.heading, self.run) = (self.heading, Some(dir), 0);
        }
        self.run += 1;
        self.since_news = self.since_news.saturating_add(1);
    }

    /// Whether a step toward `dir` is to the left or the right.
    pub fn turns(self, dir: Dir) -> bool {
        self.heading.is_some_and(|it| it != dir && it != dir.back())
    }

    /// Whether it has only just turned.
    pub fn is_winding(self) -> bool {
        self.earlier.is_some() && self.run <= WINDING
    }

    /// Whether a step toward `dir` ends a hook: a step or two aside, and back the way it came.
    pub fn ends_hook(self, dir: Dir) -> bool {
        self.turns(dir) && self.run <= HOOK && self.earlier == Some(dir.back())
    }

    /// Whether these next steps make a hook.
    pub fn begins_hook(mut self, way: impl Iterator<Item = Dir>) -> bool {
        let back = self.heading.map(Dir::back);
        way.take(HOOK as usize + 1).any(|dir| {
            let ends = self.ends_hook(dir) && Some(dir) == back;
            self.take(dir);
            ends
        })
    }
}
