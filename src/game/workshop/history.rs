//! The dungeons that Undo and Redo step through.

use crate::game::source::Source;

const MOST_UNDOS: usize = 200;

/// Whether a widget is being dragged: all that one drag does is one step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Gesture {
    #[default]
    None,
    Begun,
    Recorded,
}

#[derive(Default)]
pub struct History {
    undos: Vec<Source>,
    redos: Vec<Source>,
    pub gesture: Gesture,
}

impl History {
    pub fn can_undo(&self) -> bool {
        !self.undos.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redos.is_empty()
    }

    pub(super) fn record(&mut self, old: Source) {
        match self.gesture {
            Gesture::Recorded => return,
            Gesture::Begun => self.gesture = Gesture::Recorded,
            Gesture::None => {}
        }
        self.undos.push(old);
        self.undos
            .drain(..self.undos.len().saturating_sub(MOST_UNDOS));
        self.redos.clear();
    }

    /// Puts the dungeon before `source` in its place, and says whether there was one.
    pub(super) fn undo(&mut self, source: &mut Source) -> bool {
        step(&mut self.undos, source, &mut self.redos)
    }

    pub(super) fn redo(&mut self, source: &mut Source) -> bool {
        step(&mut self.redos, source, &mut self.undos)
    }
}

fn step(from: &mut Vec<Source>, source: &mut Source, to: &mut Vec<Source>) -> bool {
    from.pop()
        .map(|next| to.push(std::mem::replace(source, next)))
        .is_some()
}
