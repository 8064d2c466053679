//! Challenges: a finished game copied as a code, and a friend's ghost in an adventure.

use bevy::prelude::*;

use super::state::Match;
use crate::{
    game::{
        disk::Disk,
        job::is_large,
        level::{CurrentLevel, CurrentRound},
        modes::celebration::Celebration,
        notice::Notices,
        platform,
        request::Request,
        settings::Settings,
        states::{Mode, Phase},
    },
    generate::Recipe,
    rules::{Body, NoCode, Pilot, Replay, Round},
};

/// Text for the interface to put on the clipboard.
#[derive(Message)]
pub struct ToClipboard(pub String);

/// The last plain level in which the player found the Flame.
#[derive(Resource, Clone)]
pub struct LastLevel {
    recipe: Option<Recipe>,
    round: Round,
    body: Body,
}

pub enum CopyChallenge {
    Game(Replay),
    LastLevel,
}

impl Request for CopyChallenge {
    fn apply(&self, world: &mut World) {
        let player = world.resource::<Settings>().player();
        match (self, world.get_resource::<LastLevel>().cloned()) {
            (Self::Game(replay), _) => {
                let replay = replay.clone();
                copy(world, move || replay.code());
            }
            (Self::LastLevel, Some(last)) => copy(world, move || {
                Replay::of_level(player, last.recipe.as_ref(), &last.round, &last.body)?.code()
            }),
            (Self::LastLevel, None) => {}
        }
    }
}

/// A code is checked by playing it, which is too slow for a frame.
fn copy(world: &mut World, code: impl FnOnce() -> Result<String, NoCode> + Send + Sync + 'static) {
    world.resource_mut::<Disk>().run(
        |_| code(),
        |code, world| {
            let mut notices = world.resource_mut::<Notices>();
            if let Some(code) = notices.check(code) {
                notices.tell(match platform::IN_A_PAGE {
                    true => "Copied. Send the link to a friend.",
                    false => "Copied. A friend pastes it into their game.",
                });
                world.write_message(ToClipboard(platform::shareable(&code)));
            }
        },
    );
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ToClipboard>().add_systems(
        Update,
        (
            walk_beside.run_if(in_state(Mode::Match)),
            remember.run_if(in_state(Mode::Explore).and_then(resource_added::<Celebration>)),
        )
            .in_set(Phase::Respond),
    );
}

fn remember(
    mut commands: Commands,
    pot: Single<(&Body, &Pilot)>,
    (current, round): (Res<CurrentLevel>, Res<CurrentRound>),
) {
    // A level too large for a challenge is not worth its memory.
    if is_large(current.level.size()) {
        commands.remove_resource::<LastLevel>();
    } else if let (body, Pilot::Player) = *pot {
        commands.insert_resource(LastLevel {
            recipe: current.source.recipe().cloned(),
            round: round.0.clone(),
            body: body.clone(),
        });
    }
}

fn walk_beside(mut game: ResMut<Match>, round: Res<CurrentRound>) {
    if let Some(ghost) = &mut game.ghost {
        ghost.body = ghost.descent.beside(&round).cloned();
    }
}
