//! What the race and the adventure add to a round: things, light, creatures and an ending.

mod advice;
mod caution;
mod craft;
mod creature;
mod dodge;
mod fires;
mod lantern;
mod lesson;
mod pack;
mod setup;
mod standing;
mod tale;

use std::sync::Arc;

pub(super) use caution::Caution;
pub use craft::Ploy;
pub use creature::{Creature, Lair, Species, Temper};
pub use fires::{Brazier, Fires, Tinder};
pub use lantern::Lantern;
pub use lesson::Lesson;
pub(super) use lesson::Tutor;
use pack::Pack;
pub use setup::{Darkness, Setup, Terms, Thing};
pub use standing::Standing;
use standing::Turn;
pub use tale::Tale;

use super::{Body, Ending, Event, Pace, Seat, Ticks};

#[derive(Clone, Debug)]
pub(super) struct Contest {
    pub setup: Arc<Setup>,
    pub standings: Vec<Standing>,
    pub ending: Option<Ending>,
    pub tutor: Tutor,
    /// The pace that the second seat's mind keeps while it is level with the first, if it is a pacer.
    pub pacer: Option<Pace>,
    /// Where the recording that is being shown breaks off, or the one being made would be full.
    pub cut: Option<Ticks>,
    pack: Option<Pack>,
}

impl Contest {
    pub fn new(setup: Arc<Setup>, seats: usize, tutor: Tutor) -> Self {
        Self {
            standings: vec![Standing::new(&setup); seats],
            ending: None,
            tutor,
            pacer: None,
            cut: None,
            pack: setup.darkness().map(|darkness| Pack::new(&setup, darkness)),
            setup,
        }
    }

    pub fn creatures(&self) -> &[Creature] {
        self.pack.as_ref().map_or(&[], |pack| &pack.creatures)
    }

    pub fn advance(&mut self, now: &mut Ticks, seats: &mut [Seat<'_>], events: &mut Vec<Event>) {
        if self.ending.is_some() {
            return self.settle(seats);
        }
        if self.cut.is_none_or(|cut| *now < cut) {
            *now += Ticks(1);
            self.play(*now, seats, events);
        }
        self.ending = self.judge(*now, seats);
        events.extend(self.ending.map(Event::Ended));
    }

    fn play(&mut self, now: Ticks, seats: &mut [Seat<'_>], events: &mut Vec<Event>) {
        let (setup, earlier) = (&*self.setup, events.len());
        for (seat, (Seat { body, intent }, standing)) in
            seats.iter_mut().zip(&mut self.standings).enumerate()
        {
            let mut turn = Turn {
                setup,
                seat,
                now,
                events,
            };
            standing.act(body, *intent, &mut turn);
            if let Some(pack) = self.pack.as_mut().filter(|_| body.finished_at.is_none()) {
                endure(pack, body, standing, &mut turn);
            }
            if let Some(lantern) = &standing.lantern {
                standing.tale.note(lantern, now, &events[earlier..]);
            }
        }
        if let Some(Seat { body, .. }) = seats.first() {
            let creatures = self.pack.as_ref().map_or(&[][..], |pack| &pack.creatures);
            (self.tutor).watch(
                setup,
                body,
                &self.standings[0],
                creatures,
                &events[earlier..],
            );
            events.extend(self.tutor.speak().map(Event::Lesson));
        }
    }

    fn judge(&self, now: Ticks, seats: &[Seat<'_>]) -> Option<Ending> {
        let mut arrivals = (0..seats.len()).filter(|&seat| seats[seat].body.finished_at.is_some());
        if let Some(first) = arrivals.next() {
            return Some(
                arrivals
                    .next()
                    .map_or(Ending::Reached(first), |_| Ending::DeadHeat),
            );
        }
        if self.standings[0]
            .lantern()
            .is_some_and(|lantern| lantern.left() == Ticks(0))
        {
            return Some(Ending::LightOut);
        }
        if self.setup.limit().is_some_and(|limit| now >= limit) {
            return Some(Ending::TimeUp);
        }
        self.cut.filter(|&cut| now >= cut).map(|_| Ending::Stopped)
    }

    /// Lets everyone come to rest on a tile.
    fn settle(&mut self, seats: &mut [Seat<'_>]) {
        let creatures = self.pack.iter_mut().flat_map(|pack| &mut pack.creatures);
        let explorers = seats.iter_mut().map(|seat| &mut *seat.body);
        for body in explorers.chain(creatures.map(|creature| &mut creature.body)) {
            body.recover();
        }
    }
}

/// One tick of the dark: the creatures move and bite, and the light burns.
fn endure(pack: &mut Pack, pot: &mut Body, standing: &mut Standing, turn: &mut Turn) {
    let was_low = standing.lantern().is_some_and(Lantern::is_low);
    // A shade or a flare from this very tick counts with the creatures.
    pot.sight = standing.lantern().map_or(pot.sight, Lantern::sight);
    pack.tick(pot, standing, turn);
    standing.fires.burn();
    if let Some(lantern) = &mut standing.lantern {
        lantern.burn(standing.fires.shelters(pot.pos()));
        if let Some(light) = lantern.revive() {
            let seat = turn.seat;
            turn.events.push(Event::Gained { seat, light });
        }
        pot.sight = lantern.sight();
        if lantern.is_low() && !was_low {
            turn.events.push(Event::LightLow { seat: turn.seat });
        }
    }
}
