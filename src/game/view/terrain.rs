//! The tiles to draw: the level's, or the generator's so far while its construction is played.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    art::{DoorState, Theme, tile_art},
    dungeon::{Grid, Pos, Rect as Tiles, Tile},
    explore::Knowledge,
    game::{explorer::Watched, level::CurrentLevel, tick::TickEvents, workshop::Construction},
    rules::Event,
};

#[derive(SystemParam)]
pub struct Terrain<'w, 's> {
    current: Res<'w, CurrentLevel>,
    construction: Option<Res<'w, Construction>>,
    ticks: Res<'w, TickEvents>,
    watched: Query<'w, 's, &'static Knowledge, With<Watched>>,
    newly_watched: Query<'w, 's, (), Added<Watched>>,
}

impl Terrain<'_, '_> {
    pub fn tiles(&self) -> &Grid<Tile> {
        self.construction
            .as_ref()
            .and_then(|construction| construction.tiles())
            .unwrap_or(&self.current.level.tiles)
    }

    pub fn theme(&self) -> Theme {
        self.current.theme
    }

    /// Whether these are other tiles than when the system last ran.
    pub fn is_new(&self) -> bool {
        self.current.is_changed() || self.construction.as_ref().is_some_and(Res::is_changed)
    }

    /// A block round every tile that looks different from when the system last ran.
    pub fn changed(&self) -> Tiles {
        if self.is_new() || !self.newly_watched.is_empty() {
            return Tiles::new(0, 0, i32::MAX, i32::MAX);
        }
        self.ticks
            .events
            .iter()
            .fold(Tiles::default(), |block, event| match event {
                Event::DoorOpened { at, .. } => block.including(*at),
                _ => block,
            })
    }

    pub fn art_at(&self, pos: Pos) -> u32 {
        let opened =
            self.tiles()[pos] == Tile::Door && self.watched.iter().any(|fog| fog.has_stood(pos));
        tile_art(
            self.tiles(),
            pos,
            if opened {
                DoorState::Open
            } else {
                DoorState::Shut
            },
        )
        .0
    }
}
