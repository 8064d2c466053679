//! Plays any lineup with no window, by the same three calls as the game.

use super::{Event, Intent, Lineup, Mind, Round, Seat, Ticks};

/// A round being played with no window.
#[derive(Clone, Debug)]
pub struct HeadlessRound {
    /// The round and its explorers, as they stand now.
    pub lineup: Lineup,
    events: Vec<Event>,
}

impl HeadlessRound {
    /// Sits a lineup down.
    pub fn new(lineup: Lineup) -> Self {
        Self {
            lineup,
            events: Vec::new(),
        }
    }

    /// The round.
    pub fn round(&self) -> &Round {
        &self.lineup.round
    }

    /// Lets a mind drive a player's seat from now on, and marks the round as assisted.
    pub fn hand_over(&mut self, seat: usize, mind: Mind) {
        self.lineup.entrants[seat].pilot = mind.into();
        self.lineup.round.mark_assisted(seat);
    }

    /// Plays one tick: think, advance, look. Any player's seat does what `keys` says.
    pub fn tick(&mut self, keys: Intent) -> &[Event] {
        let Lineup {
            round, entrants, ..
        } = &mut self.lineup;
        let mut seats: Vec<_> = (entrants.iter_mut())
            .map(|entrant| {
                let intent = entrant
                    .pilot
                    .think(round, &entrant.body, &entrant.knowledge);
                Seat {
                    body: &mut entrant.body,
                    intent: intent.unwrap_or(keys),
                }
            })
            .collect();
        self.events.clear();
        round.advance(&mut seats, &mut self.events);
        for entrant in entrants {
            round.look(&entrant.body, &mut entrant.knowledge);
        }
        &self.events
    }

    /// Plays on, with no key pressed, until the round ends or its clock shows `time`.
    pub fn play_until(&mut self, time: Ticks) -> &Round {
        while self.round().ending().is_none() && self.round().now() < time {
            self.tick(Intent::Rest);
        }
        self.round()
    }

    /// Plays a round of a race or an adventure to its end, with no key pressed.
    pub fn play_out(&mut self) -> &Round {
        self.play_until(super::record::LONGEST_GAME)
    }
}
