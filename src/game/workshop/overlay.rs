//! The ways to colour the open map.

use bevy::prelude::*;

use crate::{
    art::palette::{CRYSTAL, FIRE, Rgb, VIOLET},
    dungeon::{Area, AreaKind, Distances, Grid, Level, Lock, Purpose, RoomKind, Tile},
};

/// Lighter means nearer, so that it reads without telling hues apart.
const NEAR_TO_FAR: [Rgb; 5] = [FIRE[5], FIRE[3], FIRE[1], VIOLET[0], CRYSTAL[0]];

const ROOM_KINDS: [(RoomKind, &str, Rgb); 4] = [
    (RoomKind::Dark, "Room", CRYSTAL[1]),
    (RoomKind::Lit, "Lit room", FIRE[5]),
    (RoomKind::Cave, "Cave", FIRE[3]),
    (RoomKind::Maze, "Maze", VIOLET[1]),
];

const PURPOSES: [(Purpose, &str, Rgb); 5] = [
    (Purpose::Entrance, "Entrance", CRYSTAL[2]),
    (Purpose::Hall, "Hall", FIRE[3]),
    (Purpose::Side, "Side room", CRYSTAL[0]),
    (Purpose::Vault, "Vault", VIOLET[1]),
    (Purpose::Sanctum, "Sanctum", FIRE[5]),
];

type Legend = Vec<(String, Rgb)>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    Distance,
    Way,
    DeadEnds,
    Rooms,
    Locks,
    Secrets,
}

/// An overlay worked out for one level.
pub struct Tints {
    /// For each tile, an index into `colours`. Zero is no tint.
    pub tiles: Grid<u8>,
    pub colours: Vec<[u8; 4]>,
    pub legend: Legend,
}

impl Overlay {
    pub const ALL: [Self; 6] = [
        Self::Distance,
        Self::Way,
        Self::DeadEnds,
        Self::Rooms,
        Self::Locks,
        Self::Secrets,
    ];

    pub fn title(self) -> &'static str {
        match self {
            Self::Distance => "Distance from the start",
            Self::Way => "Shortest way",
            Self::DeadEnds => "Dead ends",
            Self::Rooms => "Rooms and pieces",
            Self::Locks => "Locks and keys",
            Self::Secrets => "Secrets",
        }
    }

    pub(super) fn tints(self, level: &Level) -> Tints {
        let mut tiles = Grid::filled(level.size(), 0);
        let everywhere = level.size().rect().positions();
        let distances = || level.distances();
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
            Self::Locks => lock_tints(&mut tiles, level),
            Self::Secrets => secret_tints(&mut tiles, level),
            Self::Rooms if level.place.is_some() => purpose_tints(&mut tiles, level),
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

fn purpose_tints(tiles: &mut Grid<u8>, level: &Level) -> Legend {
    let layout = level.layout();
    let purpose_of = |area: &Area| area.purpose.filter(|_| area.kind == AreaKind::Room);
    let mut present = PURPOSES.to_vec();
    present.retain(|known| {
        layout
            .areas
            .iter()
            .any(|area| purpose_of(area) == Some(known.0))
    });
    for pos in level.size().rect().positions() {
        let purpose = layout.area_at(pos).and_then(purpose_of);
        let place = present.iter().position(|known| Some(known.0) == purpose);
        tiles[pos] = place.map_or(0, |place| place as u8 + 1);
    }
    present
        .into_iter()
        .map(|(_, name, colour)| (name.into(), colour))
        .collect()
}

/// Later locks lie behind earlier ones, so each tile is left in the colour of the last that it needs.
fn lock_tints(tiles: &mut Grid<u8>, level: &Level) -> Legend {
    let open = level.distances();
    for (lock, tint) in level.locks.iter().zip(1..) {
        let mut barred = level.tiles.clone();
        lock.door.iter().for_each(|&leaf| barred[leaf] = Tile::Rock);
        let shut = Distances::measure(&barred, level.start);
        let behind = level
            .size()
            .rect()
            .positions()
            .filter(|&pos| open.to(pos).is_some() && shut.to(pos).is_none());
        behind.for_each(|pos| tiles[pos] = tint);
    }
    let entry = |lock: &Lock| {
        (
            format!("Behind the {} lock", lock.key.key()),
            lock.key.colour(),
        )
    };
    level.locks.iter().map(entry).collect()
}

fn secret_tints(tiles: &mut Grid<u8>, level: &Level) -> Legend {
    if !level.tiles.cells().contains(&Tile::SecretDoor) {
        return Legend::new();
    }
    let open = level.distances();
    for pos in level.size().rect().positions() {
        tiles[pos] = match level.tiles[pos] {
            Tile::SecretDoor => 1,
            tile if tile.is_walkable() && open.to(pos).is_none() => 2,
            _ => 0,
        };
    }
    vec![
        ("A secret door".into(), FIRE[5]),
        ("What it hides".into(), VIOLET[1]),
    ]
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
