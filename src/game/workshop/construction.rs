//! Plays back the building of the dungeon on screen.

use bevy::prelude::*;

use crate::{
    dungeon::{Grid, Tile},
    game::{
        job::Job,
        level::{CurrentLevel, FogMode},
        modes::{Celebration, Compare},
        notice::Notices,
        request::{Request, Takeover},
        states::{Dialog, Mode, Phase, enter, state},
        tick::frame_seconds,
    },
    generate::{Playback, Storey},
};

/// How long the intro takes, whatever the dungeon.
const INTRO_SECONDS: f32 = 3.0;

/// It is there while a construction is shown, and counts as changed when its tiles have.
#[derive(Resource)]
pub struct Construction {
    /// None until the generator has run.
    pub playback: Option<Playback>,
    pub playing: bool,
    /// A multiple of each phase's own pace.
    pub speed: f32,
    /// It greets the player at launch: it runs quickly, with no controls, and any key ends it.
    pub is_intro: bool,
    recording: Job<Option<Playback>>,
    owed: f32,
}

impl Construction {
    pub const SPEEDS: std::ops::RangeInclusive<f32> = 0.1..=20.0;

    pub fn tiles(&self) -> Option<&Grid<Tile>> {
        self.playback.as_ref().map(Playback::tiles)
    }

    pub(super) fn is_recording(&self) -> bool {
        self.recording.is_busy()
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
    let showing = in_state(Mode::Construction);
    let is_stale = resource_changed::<CurrentLevel>.or_eager(resource_added::<Construction>);
    app.add_systems(OnEnter(Mode::Construction), open)
        .add_systems(OnExit(Mode::Construction), close)
        .add_systems(
            Update,
            (
                record.run_if(is_stale),
                play.run_if(in_state(Dialog::Closed)),
            )
                .chain()
                .distributive_run_if(showing)
                .in_set(Phase::Respond),
        );
}

fn open(mut commands: Commands) {
    commands.remove_resource::<Celebration>();
    commands.insert_resource(Construction {
        playback: None,
        playing: true,
        speed: 1.0,
        is_intro: false,
        recording: default(),
        owed: 0.0,
    });
}

fn close(mut commands: Commands, mut current: ResMut<CurrentLevel>) {
    commands.remove_resource::<Construction>();
    current.set_changed();
}

/// Starts or stops the playback of the level's construction.
pub struct ShowConstruction(pub bool);

impl Request for ShowConstruction {
    fn apply(&self, world: &mut World) {
        if state::<Mode>(world) == Mode::Compare {
            Compare(false).apply(world);
        }
        enter(
            world,
            if self.0 {
                Mode::Construction
            } else {
                Mode::Explore
            },
        );
    }

    fn takeover(&self) -> Takeover {
        Takeover::Leaves
    }
}

pub enum PlaybackControl {
    /// Pauses, or carries on.
    Pause,
    Step,
    /// Goes to this step.
    Scrub(usize),
}

impl Request for PlaybackControl {
    fn apply(&self, world: &mut World) {
        let Some(mut construction) = world.get_resource_mut::<Construction>() else {
            return;
        };
        construction.playing = matches!(self, Self::Pause) && !construction.playing;
        construction.seek(|playback| match *self {
            Self::Pause => playback.position() % playback.len().max(1),
            Self::Step => playback.position() + 1,
            Self::Scrub(step) => step,
        });
    }
}

fn record(
    mut commands: Commands,
    current: Res<CurrentLevel>,
    mut construction: ResMut<Construction>,
    mut fog_mode: ResMut<FogMode>,
    mut notices: ResMut<Notices>,
) {
    let Some(recipe) = current.source.recipe().cloned() else {
        notices.tell("A map from a file has no construction to watch.");
        return commands.queue(|world: &mut World| enter(world, Mode::Explore));
    };
    *fog_mode = FogMode::Lifted;
    (construction.playback, construction.playing) = (None, true);
    let floor = current.level.place.as_ref().map_or(1, |place| place.floor);
    construction.recording.over(recipe.size()).replace(move || {
        let above = recipe.floors().take(floor as usize - 1).last();
        let storey = above.map_or(Some(Storey::TOP), |above| Storey::below(&above.ok()?))?;
        recipe.record_floor(storey).ok()
    });
}

fn play(time: Res<Time<Real>>, mut construction: ResMut<Construction>) {
    let quietly = construction.bypass_change_detection();
    if let Some(playback) = quietly.recording.poll() {
        construction.playback = playback;
    } else if let Some(playback) = quietly.playback.as_ref().filter(|_| quietly.playing) {
        let pace = if quietly.is_intro {
            intro_pace(playback)
        } else {
            playback.pace() * quietly.speed
        };
        let owed = quietly.owed + frame_seconds(&time) * pace;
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

/// Every phase gets an equal share of the time.
fn intro_pace(playback: &Playback) -> f32 {
    let starts = || playback.phases().map(|phase| phase.first_step);
    let start = starts()
        .take_while(|&start| start < playback.position())
        .last()
        .unwrap_or(0);
    let end = starts().find(|&end| end > start).unwrap_or(playback.len());
    (end - start) as f32 * starts().count() as f32 / INTRO_SECONDS
}
