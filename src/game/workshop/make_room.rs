//! Keeps a large build from holding two dungeons in memory at once.
//!
//! While one runs, the level on screen is stripped of its rooms, and stands still. It gets them back
//! if nothing comes to replace it.

use std::sync::Arc;

use bevy::prelude::*;

use super::{construction::Construction, editor::RecipeEditor};
use crate::{
    dungeon::{Layout, Level, Place},
    game::{
        job::{Job, is_large},
        level::{CurrentLevel, CurrentRound, FogMode},
        modes::explore,
        states::{Mode, Phase},
        tick::RunTicks,
    },
    generate::Playback,
};

/// Builds a stripped level again.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Restoring(Job<Option<Arc<Level>>>);

pub(super) fn plugin(app: &mut App) {
    let is_stripped = |current: Res<CurrentLevel>| current.is_stripped();
    let is_comparing = in_state(Mode::Compare).and_then(is_replacing);
    app.init_resource::<Restoring>()
        .configure_sets(
            Update,
            RunTicks.run_if(not(is_comparing.clone().or_else(is_stripped))),
        )
        .add_systems(
            Update,
            (
                call_back.run_if(condition_changed_to(true, is_comparing)),
                drop_playback.run_if(is_replacing),
                strip.run_if(needs_room.and_then(not(is_stripped))),
                restore,
            )
                .chain()
                .in_set(Phase::Respond),
        );
}

fn is_replacing(editor: Res<RecipeEditor>) -> bool {
    editor.is_building() && is_large(editor.source().size())
}

fn needs_room(editor: Res<RecipeEditor>, construction: Option<Res<Construction>>) -> bool {
    is_replacing(editor) || construction.is_some_and(|it| it.is_recording())
}

/// Compare's explorers go back to the start, so that what they remember is freed.
fn call_back(world: &mut World) {
    let CurrentLevel { level, source, .. } = world.resource::<CurrentLevel>().clone();
    explore(world, level, source, *world.resource::<FogMode>());
}

fn drop_playback(mut construction: If<ResMut<Construction>>) {
    if construction
        .tiles()
        .is_some_and(|tiles| is_large(tiles.size()))
    {
        construction.playback = None;
    }
}

fn strip(mut current: ResMut<CurrentLevel>, mut round: ResMut<CurrentRound>) {
    let level = &*current.level;
    let Some(place) = level.place.as_ref().filter(|_| is_large(level.size())) else {
        return;
    };
    let stripped = Arc::new(Level {
        tiles: level.tiles.clone(),
        props: level.props.clone(),
        locks: level.locks.clone(),
        rooms: Vec::new(),
        pieces: Vec::new(),
        place: Some(Place {
            title: place.title.clone(),
            story: place.story.clone(),
            layout: Layout::empty(),
            ..*place
        }),
        ..*level
    });
    round.swap_level(stripped.clone());
    // What has been drawn of it still stands.
    current.bypass_change_detection().level = stripped;
}

fn restore(
    (mut current, mut round): (ResMut<CurrentLevel>, ResMut<CurrentRound>),
    (editor, construction): (Res<RecipeEditor>, Option<Res<Construction>>),
    mut job: ResMut<Restoring>,
) {
    let rebuilt = job.poll().flatten();
    let playback = construction.as_ref().and_then(|it| it.playback.as_ref());
    if !current.is_stripped() || needs_room(editor, construction.as_ref().map(Res::clone)) {
        return job.abandon();
    }
    if let Some(recorded) = playback.map(Playback::level) {
        // A change would have it recorded again.
        current.bypass_change_detection().level = Arc::new(Level {
            tiles: current.level.tiles.clone(),
            props: current.level.props.clone(),
            ..recorded.clone()
        });
    } else if let Some(rebuilt) = rebuilt {
        current.level = rebuilt;
    } else if !job.is_busy() {
        let current = current.clone();
        job.over(current.level.size())
            .request(move || current.whole().ok());
    }
    round.swap_level(current.level.clone());
}
