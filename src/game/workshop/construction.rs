//! Plays back the building of the dungeon on screen.

use bevy::prelude::*;

use crate::{
    dungeon::{Grid, Tile},
    game::{
        Phase,
        command::{Carry, Command, Dialog, Orders},
        input::Action,
        job::Job,
        notice::Notices,
        stage::{Stage, Veil},
        tick::frame_seconds,
    },
    generate::Playback,
};

/// It is there while a construction is shown, and counts as changed when its tiles have.
#[derive(Resource)]
pub struct Construction {
    /// None until the generator has run.
    pub playback: Option<Playback>,
    pub playing: bool,
    /// A multiple of each phase's own pace.
    pub speed: f32,
    recording: Job<Option<Playback>>,
    owed: f32,
}

impl Construction {
    pub const SPEEDS: std::ops::RangeInclusive<f32> = 0.1..=20.0;

    pub fn tiles(&self) -> Option<&Grid<Tile>> {
        self.playback.as_ref().map(Playback::tiles)
    }

    /// Moves to the position that `to` picks, and says whether that is short of the end.
    fn seek(&mut self, to: impl FnOnce(&Playback) -> usize) -> bool {
        self.playback.as_mut().is_none_or(|playback| {
            playback.seek(to(playback));
            playback.position() < playback.len()
        })
    }
}

pub(super) fn plugin(app: &mut App) {
    let showing = resource_exists::<Construction>;
    let is_stale = resource_changed::<Stage>.or_eager(resource_added::<Construction>);
    app.add_systems(Last, (open, control.run_if(showing)).in_set(Carry))
        .add_systems(
            Update,
            (
                record.run_if(is_stale),
                play.run_if(not(resource_exists::<Dialog>)),
            )
                .chain()
                .distributive_run_if(showing)
                .in_set(Phase::Respond),
        );
}

fn open(mut commands: Commands, orders: Res<Orders>) {
    if orders.contains(&Command::ShowConstruction(true)) {
        commands.remove_resource::<crate::game::modes::Celebration>();
        commands.insert_resource(Construction {
            playback: None,
            playing: true,
            speed: 1.0,
            recording: default(),
            owed: 0.0,
        });
    }
}

fn control(mut commands: Commands, orders: Res<Orders>, mut construction: ResMut<Construction>) {
    for order in orders.iter() {
        match order {
            Command::Do(Action::Pause) => {
                construction.playing ^= true;
                construction.seek(|playback| playback.position() % playback.len().max(1));
            }
            Command::Do(Action::Step) => {
                construction.playing = false;
                construction.seek(|playback| playback.position() + 1);
            }
            &Command::Scrub(step) => {
                construction.playing = false;
                construction.seek(|_| step);
            }
            Command::Do(action) if action.dir().is_some() => commands.queue(Construction::close),
            Command::ShowConstruction(false)
            | Command::Play
            | Command::Compare(_)
            | Command::Overlay(_)
            | Command::Do(Action::Map | Action::HandOver) => commands.queue(Construction::close),
            _ => {}
        }
    }
}

impl Construction {
    pub fn close(world: &mut World) {
        if world.remove_resource::<Self>().is_some() {
            world.resource_mut::<Stage>().set_changed();
        }
    }
}

fn record(
    mut commands: Commands,
    stage: Res<Stage>,
    mut construction: ResMut<Construction>,
    mut veil: ResMut<Veil>,
    mut notices: ResMut<Notices>,
) {
    let Some(recipe) = stage.source.recipe().cloned() else {
        notices.tell("A map from a file has no construction to watch.");
        return commands.queue(Construction::close);
    };
    *veil = Veil::Lifted;
    (construction.playback, construction.playing) = (None, true);
    construction.recording.replace(move || recipe.record().ok());
}

fn play(time: Res<Time<Real>>, mut construction: ResMut<Construction>) {
    let quietly = construction.bypass_change_detection();
    if let Some(playback) = quietly.recording.poll() {
        construction.playback = playback;
    } else if let Some(playback) = quietly.playback.as_ref().filter(|_| quietly.playing) {
        let owed = quietly.owed + frame_seconds(&time) * playback.pace() * quietly.speed;
        quietly.owed = owed.fract();
        if owed >= 1.0 {
            // Each phase has its own pace, so a fast one must not run on into a slow one.
            let next_phase = playback
                .phases()
                .map(|phase| phase.first_step + 1)
                .find(|&first| first > playback.position());
            let to = (playback.position() + owed as usize).min(next_phase.unwrap_or(usize::MAX));
            construction.playing = construction.seek(|_| to);
        }
    }
}
