//! When a brain stops shying from danger and walks through it.

/// How many times in a row it waits or backs off for danger to pass.
const PATIENCE: u32 = 12;
/// How many times it turns away from danger without finding anything new. Danger that is out of
/// sight is out of mind, so it could otherwise pace between two guarded halls for ever.
const SETBACKS: u32 = 3;

#[derive(Clone, Debug, Default)]
pub(super) struct Nerve {
    held_back: u32,
    setbacks: u32,
    seen_at_setback: usize,
}

impl Nerve {
    /// Whether it still keeps off dangerous tiles.
    pub(super) fn is_wary(&self) -> bool {
        self.held_back < PATIENCE
    }

    /// Notes a turn spent waiting or backing off.
    pub(super) fn hold_back(&mut self) {
        self.held_back += 1;
    }

    /// Notes that the way ahead is safe.
    pub(super) fn relax(&mut self) {
        self.held_back = 0;
    }

    /// Notes that danger lies across its way when it knows `seen` tiles, and says whether it will
    /// look for another once more.
    pub(super) fn turns_away(&mut self, seen: usize) -> bool {
        if std::mem::replace(&mut self.seen_at_setback, seen) != seen {
            self.setbacks = 0;
        }
        self.setbacks += 1;
        if self.setbacks > SETBACKS {
            (self.held_back, self.setbacks) = (PATIENCE, 0);
        }
        self.is_wary()
    }
}
