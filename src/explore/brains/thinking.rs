//! A brain's thoughts, for showing on screen.

use crate::{
    dungeon::{Dir, Pos, Rect},
    explore::Knowledge,
};

/// What a brain has in mind.
#[derive(Clone, Copy, Debug)]
pub struct Thinking<'a> {
    pub(super) knowledge: &'a Knowledge,
    /// The tile that it has chosen to make for.
    pub target: Option<Pos>,
    /// The tiles that it means to step on next, in order.
    pub way: &'a [Pos],
    /// The odds at the fork where it made its latest decision, if that was at one.
    pub odds: Option<ForkOdds>,
    /// How it feels.
    pub mood: Mood,
}

impl<'a> Thinking<'a> {
    /// The darkways that it knows of within `area`.
    pub fn darkways(&self, area: Rect) -> impl Iterator<Item = Pos> + use<'a> {
        self.knowledge.darkways(area)
    }
}

/// The chance of each way on from a fork.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ForkOdds {
    /// The fork.
    pub at: Pos,
    /// In ten-thousandths, clockwise from north.
    pub(super) shares: [u16; 4],
}

impl ForkOdds {
    /// Each way on, with its chance from 0 to 1.
    pub fn ways(self) -> impl Iterator<Item = (Dir, f32)> {
        let ways = Dir::ALL.into_iter().zip(self.shares);
        ways.filter(|&(_, share)| share > 0)
            .map(|(dir, share)| (dir, f32::from(share) / 10_000.0))
    }
}

/// What the sign over an explorer's head shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    /// Nothing: it is getting on with it.
    #[default]
    Calm,
    /// It has stopped to think.
    Hesitating,
    /// It has seen its goal and is on its way there.
    Spotted,
}
