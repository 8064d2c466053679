//! The figures of the level on screen, and the overlay that colours its map.

use bevy::prelude::*;

use crate::{
    art::palette::{CRYSTAL, FIRE, Rgb, VIOLET},
    dungeon::{Distances, Grid, Level, Metrics, RoomKind},
    game::{
        job::Job,
        level::{CurrentLevel, FogMode},
        request::{Request, Takeover},
        states::{Mode, Phase, enter, state},
    },
};

/// Lighter means nearer, so that it reads without telling hues apart.
const NEAR_TO_FAR: [Rgb; 5] = [FIRE[5], FIRE[3], FIRE[1], VIOLET[0], CRYSTAL[0]];
const ROOM_KINDS: [(RoomKind, &str, Rgb); 4] = [
    (RoomKind::Dark, "Room", CRYSTAL[1]),
    (RoomKind::Lit, "Lit room", FIRE[5]),
    (RoomKind::Cave, "Cave", FIRE[3]),
    (RoomKind::Maze, "Maze", VIOLET[1]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    Distance,
    Way,
    DeadEnds,
    Rooms,
}

/// An overlay worked out for one level.
pub struct Tints {
    /// For each tile, an index into `colours`. Zero is no tint.
    pub tiles: Grid<u8>,
    pub colours: Vec<[u8; 4]>,
    pub legend: Vec<(String, Rgb)>,
}

#[derive(Resource, Default)]
pub struct Measurements {
    pub metrics: Option<Metrics>,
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
        if let Some(overlay) = self.overlay {
            let level = current.level.clone();
            self.tinting.request(move || overlay.tints(&level));
        }
    }
}

impl Overlay {
    pub const ALL: [Self; 4] = [Self::Distance, Self::Way, Self::DeadEnds, Self::Rooms];

    pub fn title(self) -> &'static str {
        match self {
            Self::Distance => "Distance from the start",
            Self::Way => "Shortest way",
            Self::DeadEnds => "Dead ends",
            Self::Rooms => "Rooms and pieces",
        }
    }

    fn tints(self, level: &Level) -> Tints {
        let mut tiles = Grid::filled(level.size(), 0);
        let everywhere = level.size().rect().positions();
        let distances = || Distances::measure(&level.tiles, level.start);
        let legend = match self {
            Self::Distance => return distance_tints(tiles, &distances()),
            Self::Way => {
                distances()
                    .way_to(level.flame)
                    .into_iter()
                    .flatten()
                    .for_each(|pos| tiles[pos] = 1);
                vec![("A shortest way to the Flame".into(), FIRE[4])]
            }
            Self::DeadEnds => {
                everywhere
                    .filter(|&pos| level.tiles.is_dead_end(pos))
                    .for_each(|pos| tiles[pos] = 1);
                vec![("A tile with one way out".into(), CRYSTAL[2])]
            }
            Self::Rooms => {
                let kinds = ROOM_KINDS
                    .iter()
                    .filter(|(kind, ..)| level.rooms.iter().any(|room| room.kind == *kind));
                for (&(kind, ..), tint) in kinds.clone().zip(1..) {
                    let rooms = level.rooms.iter().filter(|room| room.kind == kind);
                    let floor = rooms
                        .flat_map(|room| room.bounds.positions())
                        .filter(|&pos| level.tiles.is_walkable(pos));
                    floor.for_each(|pos| tiles[pos] = tint);
                }
                kinds
                    .map(|&(_, name, colour)| (name.into(), colour))
                    .collect()
            }
        };
        Tints {
            tiles,
            colours: palette(legend.iter().map(|entry| entry.1)),
            legend,
        }
    }
}

fn distance_tints(mut tiles: Grid<u8>, distances: &Distances) -> Tints {
    const SHADES: u64 = 254;
    let farthest = u64::from(distances.farthest().max(1));
    for pos in tiles.size().rect().positions() {
        if let Some(steps) = distances.to(pos) {
            tiles[pos] = (1 + u64::from(steps) * SHADES / farthest) as u8;
        }
    }
    let spans = NEAR_TO_FAR.len() - 1;
    let shade = |shade: u64| {
        let along = shade as f32 / SHADES as f32 * spans as f32;
        let span = (along as usize).min(spans - 1);
        let [from, to] = [span, span + 1].map(|stop| NEAR_TO_FAR[stop].map(f32::from));
        std::array::from_fn(|part| from[part].lerp(to[part], along - span as f32) as u8)
    };
    let legend = (0..)
        .zip(NEAR_TO_FAR)
        .map(|(stop, colour)| (format!("{} steps", farthest * stop / spans as u64), colour));
    Tints {
        tiles,
        colours: palette((0..=SHADES).map(shade)),
        legend: legend.collect(),
    }
}

fn palette(colours: impl Iterator<Item = Rgb>) -> Vec<[u8; 4]> {
    std::iter::once([0; 4])
        .chain(colours.map(|[red, green, blue]| [red, green, blue, 225]))
        .collect()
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
    let level = current.level.clone();
    measured.measuring.request(move || Metrics::of(&level));
    measured.retint(&current);
}

/// Counts as a change only when there are new tints to paint.
fn collect(mut measured: ResMut<Measurements>) {
    let quietly = measured.bypass_change_detection();
    quietly.metrics = quietly.measuring.poll().or(quietly.metrics);
    if let Some(tints) = quietly.tinting.poll() {
        measured.tints = Some(tints);
    }
}
