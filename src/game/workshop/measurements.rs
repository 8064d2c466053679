//! The figures of the level on screen, and the overlay that colours its map.

use bevy::prelude::*;

use super::overlay::{Overlay, Tints};
use crate::{
    dungeon::Metrics,
    game::{
        job::Job,
        level::{CurrentLevel, FogMode},
        request::{Request, Takeover},
        states::{Mode, Phase, enter, state},
    },
};

#[derive(Resource, Default)]
pub struct Measurements {
    pub metrics: Option<Metrics>,
    /// Nobody is looking at the figures, so they can wait.
    pub is_unread: bool,
    is_stale: bool,
    pub overlay: Option<Overlay>,
    pub tints: Option<Tints>,
    measuring: Job<Metrics>,
    tinting: Job<Tints>,
}

impl Measurements {
    pub fn is_busy(&self) -> bool {
        self.measuring.is_busy() || self.tinting.is_busy()
    }

    /// The tints to draw. They would give the dungeon away under fog.
    pub fn tints_under(&self, fog_mode: FogMode) -> Option<&Tints> {
        self.tints.as_ref().filter(|_| fog_mode == FogMode::Lifted)
    }

    fn retint(&mut self, current: &CurrentLevel) {
        self.tints = None;
        self.tinting.abandon();
        if let Some(overlay) = self.overlay.filter(|_| !current.is_stripped()) {
            let level = current.level.clone();
            self.tinting
                .over(level.size())
                .request(move || overlay.tints(&level));
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Measurements>().add_systems(
        Update,
        (begin.run_if(resource_changed::<CurrentLevel>), collect)
            .chain()
            .in_set(Phase::Respond),
    );
}

/// Puts an overlay on the open map, or takes it off.
pub struct ShowOverlay(pub Option<Overlay>);

impl Request for ShowOverlay {
    fn apply(&self, world: &mut World) {
        if state::<Mode>(world) == Mode::Construction {
            enter(world, Mode::Explore);
        }
        let current = world.resource::<CurrentLevel>().clone();
        let mut measured = world.resource_mut::<Measurements>();
        measured.overlay = self.0;
        measured.retint(&current);
        if self.0.is_some() {
            world.resource_mut::<FogMode>().set_if_neq(FogMode::Lifted);
        }
    }

    fn takeover(&self) -> Takeover {
        self.0.map_or(Takeover::None, |_| Takeover::Leaves)
    }
}

fn begin(current: Res<CurrentLevel>, mut measured: ResMut<Measurements>) {
    measured.is_stale = true;
    measured.retint(&current);
}

/// Counts as a change only when there are new tints to paint.
fn collect(current: Res<CurrentLevel>, mut measured: ResMut<Measurements>) {
    let quietly = measured.bypass_change_detection();
    if quietly.is_stale && quietly.is_unread {
        quietly.metrics = None;
        quietly.measuring.abandon();
    } else if !current.is_stripped() && std::mem::take(&mut quietly.is_stale) {
        let level = current.level.clone();
        (quietly.measuring.over(level.size())).request(move || Metrics::of_unedited(&level));
    }
    quietly.metrics = quietly.measuring.poll().or(quietly.metrics);
    if let Some(tints) = quietly.tinting.poll() {
        measured.tints = Some(tints);
    }
}
