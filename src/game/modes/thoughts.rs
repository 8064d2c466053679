//! What the AI that is being watched says to itself.

use bevy::prelude::*;

use super::{ai::AiControl, matches::Match};
use crate::{
    explore::Knowledge,
    game::{
        explorer::{Explorer, Watched},
        level::{CurrentLevel, CurrentRound},
        states::Phase,
        tick::{TickEvents, frame_seconds},
    },
    rules::{Body, Narrator, Pilot, Ticks},
};

#[derive(Resource, Default)]
pub struct Thoughts {
    /// Whose they are, by seat.
    narrator: Option<(usize, Narrator)>,
    /// The reader's clock, which runs at real speed and stops in a pause.
    seconds: f64,
}

impl Thoughts {
    fn now(&self) -> Ticks {
        Ticks((self.seconds * Ticks::PER_SECOND as f64) as u64)
    }

    /// The line to show, and for how much longer.
    pub fn showing(&self) -> Option<(&str, Ticks)> {
        self.narrator.as_ref()?.1.showing(self.now())
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Thoughts>()
        .add_observer(|_: On<Add<Explorer>>, mut thoughts: ResMut<Thoughts>| {
            thoughts.narrator = None
        })
        .add_systems(Update, listen.in_set(Phase::Respond));
}

fn listen(
    mut thoughts: ResMut<Thoughts>,
    (control, game): (Res<AiControl>, Option<Res<Match>>),
    (current, round): (Res<CurrentLevel>, Res<CurrentRound>),
    (time, ticks): (Res<Time<Real>>, Res<TickEvents>),
    watched: Query<(&Body, &Pilot, &Knowledge), With<Watched>>,
) {
    // A thought would give the guessing game away.
    let may_speak = control.thinks_aloud && game.is_none_or(|game| game.kind.is_played());
    let speaker = watched
        .single()
        .ok()
        .filter(|(body, ..)| may_speak && body.finished_at().is_none() && round.ending().is_none());
    let Some((body, mind, knowledge)) =
        speaker.and_then(|(body, pilot, knowledge)| Some((body, pilot.mind()?, knowledge)))
    else {
        return thoughts.narrator = None;
    };
    if ticks.speed > 0.0 {
        thoughts.seconds += f64::from(frame_seconds(&time));
    }
    let now = thoughts.now();
    thoughts.narrator.take_if(|(seat, _)| *seat != body.seat());
    let fresh = || (body.seat(), Narrator::new(current.source.seed()));
    thoughts
        .narrator
        .get_or_insert_with(fresh)
        .1
        .listen(&round, mind, knowledge, now);
}
