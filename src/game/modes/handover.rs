//! Gives Pot to the AI and takes it back, in every mode.

use bevy::prelude::*;

use super::{Bout, explore};
use crate::{
    dice::Seed,
    explore::BrainKind,
    game::{
        command::{Carry, Command, Orders},
        explorer::{Driver, Explorer},
        input::Action,
        stage::{Play, Stage, Veil},
    },
    rules::{Mind, Pilot, Round},
};

/// Who explores.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct Outing {
    pub ai: bool,
    pub brain: BrainKind,
    pub comparing: bool,
}

impl Outing {
    /// The AI for the player's seat. The round no longer counts as a person's.
    pub(super) fn take_over(self, round: &mut Round, seed: Seed) -> Pilot {
        round.mark_assisted(0);
        Mind::new(self.brain, seed, round.level()).into()
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, carry_out.run_if(Bout::has_a_player).in_set(Carry));
}

fn carry_out(
    mut commands: Commands,
    orders: Res<Orders>,
    mut outing: ResMut<Outing>,
    (stage, mut play): (Res<Stage>, ResMut<Play>),
    mut drivers: Query<(&Explorer, &mut Driver)>,
) {
    let before = *outing;
    for order in orders.iter() {
        match *order {
            Command::Do(Action::HandOver) => (outing.ai, outing.comparing) = (!outing.ai, false),
            Command::Do(action) if action.dir().is_some() => {
                (outing.ai, outing.comparing) = (false, false)
            }
            Command::Play => (outing.ai, outing.comparing) = (false, false),
            Command::WalkTo(_) if !outing.comparing => outing.ai = false,
            Command::PickBrain(brain) => outing.brain = brain,
            Command::Compare(comparing) => (outing.comparing, outing.ai) = (comparing, comparing),
            _ => {}
        }
    }
    if outing.comparing != before.comparing || orders.contains(&Command::Compare(true)) {
        let (Stage { level, source, .. }, veil) = (
            stage.clone(),
            if outing.comparing {
                Veil::Seen
            } else {
                Veil::Fog
            },
        );
        commands.queue(move |world: &mut World| explore(world, level, source, veil));
    } else if (outing.ai, outing.brain) != (before.ai, before.brain)
        && !outing.comparing
        && let Some((_, mut driver)) = drivers.iter_mut().find(|(explorer, _)| explorer.seat == 0)
    {
        driver.0 = if outing.ai {
            outing.take_over(&mut play, stage.source.seed())
        } else {
            Pilot::Player
        };
    }
}
