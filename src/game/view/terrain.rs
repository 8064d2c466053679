//! The level to draw: the one on screen without its secrets, or the generator's so far while its
//! construction is played.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::secrets::Secrets;
use crate::{
    art::{DoorState, Scenery, Stack, Theme},
    dungeon::{Grid, Level, Pos, Rect as Tiles, Tile},
    game::{explorer::Watched, level::CurrentLevel, tick::TickEvents, workshop::Construction},
    generate::Playback,
    rules::{Body, Event},
};

#[derive(SystemParam)]
pub struct Terrain<'w, 's> {
    current: Res<'w, CurrentLevel>,
    construction: Option<Res<'w, Construction>>,
    secrets: Res<'w, Secrets>,
    ticks: Res<'w, TickEvents>,
    watched: Query<'w, 's, &'static Body, With<Watched>>,
    newly_watched: Query<'w, 's, (), Added<Watched>>,
}

impl Terrain<'_, '_> {
    pub fn playback(&self) -> Option<&Playback> {
        self.construction.as_ref()?.playback.as_ref()
    }

    pub fn level(&self) -> &Level {
        self.playback().map_or(&self.current.level, Playback::level)
    }

    pub fn tiles(&self) -> &Grid<Tile> {
        match self.playback() {
            Some(playback) => playback.tiles(),
            None => self.secrets.tiles(&self.current.level),
        }
    }

    pub fn scenery(&self) -> Scenery<'_> {
        Scenery::new(self.level()).showing(self.tiles())
    }

    pub fn theme(&self) -> Theme {
        self.current.theme
    }

    /// Whether these are other tiles than when the system last ran.
    pub fn is_new(&self) -> bool {
        self.current.is_changed()
            || self.secrets.is_changed()
            || self.construction.as_ref().is_some_and(Res::is_changed)
    }

    /// A block round every tile that looks different from when the system last ran.
    pub fn changed(&self) -> Tiles {
        if self.is_new() || !self.newly_watched.is_empty() {
            return Tiles::new(0, 0, i32::MAX, i32::MAX);
        }
        (self.ticks.events.iter()).fold(Tiles::default(), |block, event| match event {
            Event::DoorOpened { at, .. } => block.including(*at),
            _ => block,
        })
    }

    /// Whether the door at `pos` stands open. A secret one also does wherever secrets are shown.
    pub fn is_open(&self, pos: Pos) -> bool {
        let is_secret = self.tiles().at(pos) == Tile::SecretDoor;
        match self.playback() {
            Some(_) => is_secret,
            None if is_secret && self.secrets.are_shown => true,
            None => self.watched.iter().any(|body| body.has_opened(pos)),
        }
    }

    pub fn stack_at(&self, pos: Pos) -> Stack {
        let door = match self.tiles()[pos].is_door() && self.is_open(pos) {
            true => DoorState::Open,
            false => DoorState::Shut,
        };
        self.scenery().stack(pos, door)
    }
}
