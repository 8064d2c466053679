//! Keeps a large build from holding two dungeons in memory at once.
//!
//! While one runs, the level on screen is stripped of its rooms, and stands still. It gets them back
//! if nothing comes to replace it.

use std::sync::Arc;

use bevy::prelude::*;

use super::{construction::Construction, editor::RecipeEditor};
use crate::{
    dungeon::{Grid, Layout, Level, Size, Tile},
    game::{
        job::{Job, is_large},
        level::{CurrentLevel, CurrentRound, FogMode},
        modes::explore,
        states::{Mode, Phase},
        tick::RunTicks,
    },
    generate::Playback,
    rules::Round,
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

pub(super) fn needs_room(
    editor: Res<RecipeEditor>,
    construction: Option<Res<Construction>>,
) -> bool {
    let is_recording = construction.is_some_and(|it| it.is_recording());
    is_recording && is_large(editor.source().size()) || is_replacing(editor)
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

/// It tries again in each frame until nothing else holds the level.
fn strip(mut current: ResMut<CurrentLevel>, mut round: ResMut<CurrentRound>) {
    quietly(&mut current, &mut round, |level| {
        if let Some(level) = Arc::get_mut(level).filter(|level| is_large(level.size()))
            && let Some(place) = &mut level.place
        {
            (place.layout, level.rooms, level.pieces) = (Layout::empty(), Vec::new(), Vec::new());
        }
    });
}

/// Changes the level on screen in place, with no copy of it, and with nothing drawn or walked afresh.
fn quietly(
    current: &mut ResMut<CurrentLevel>,
    round: &mut Round,
    change: impl FnOnce(&mut Arc<Level>),
) {
    let nowhere = Level::unmeasured(
        Grid::filled(Size::new(0, 0), Tile::Rock),
        default(),
        default(),
    );
    round.swap_level(Arc::new(nowhere));
    change(&mut current.bypass_change_detection().level);
    round.swap_level(current.level.clone());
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
        quietly(&mut current, &mut round, |level| {
            let level = Arc::make_mut(level);
            level.place.clone_from(&recorded.place);
            level.rooms.clone_from(&recorded.rooms);
            level.pieces.clone_from(&recorded.pieces);
        });
    } else if let Some(rebuilt) = rebuilt {
        round.swap_level(rebuilt.clone());
        current.level = rebuilt;
    } else if !job.is_busy() {
        let current = current.clone();
        job.over(current.level.size())
            .request(move || current.whole().ok());
    }
}
