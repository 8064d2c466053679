//! Keeps what lies behind secret doors off the open map until they are found.

use std::collections::HashMap;

use bevy::prelude::*;

use crate::{
    dungeon::{AreaId, Door, Grid, Layout, Level, Pos, Tile},
    game::{
        explorer::Watched,
        level::{CurrentLevel, FogMode},
        tick::TickEvents,
        workshop::{Measurements, Overlay},
    },
    rules::{Body, Event},
};

/// It counts as changed when the map looks different.
#[derive(Resource, Default)]
pub struct Secrets {
    /// The level's tiles with rock in place of what is hidden, if anything ever was.
    tiles: Option<Grid<Tile>>,
    /// Each hidden area, and the area that stands for all those that it is openly joined to.
    groups: HashMap<AreaId, usize>,
    /// The areas of each group that is yet to be found.
    hidden: HashMap<usize, Vec<AreaId>>,
    /// An overlay shows them all.
    pub are_shown: bool,
}

impl Secrets {
    /// The level's tiles as the player may see them.
    pub fn tiles<'a>(&'a self, level: &'a Level) -> &'a Grid<Tile> {
        let disguised = self.tiles.as_ref().filter(|_| !self.are_shown);
        disguised.unwrap_or(&level.tiles)
    }

    /// Hides whatever a secret door leads to and no open way from the start does.
    fn of(level: &Level) -> Self {
        let mut secrets = Self::default();
        let Some(layout) = level.place.as_ref().map(|place| &place.layout) else {
            return secrets;
        };
        let groups = open_groups(layout);
        let mut is_hidden = vec![false; groups.len()];
        let secret_links = layout.links().filter(|link| link.door == Door::Secret);
        for area in secret_links.flat_map(|link| link.areas) {
            is_hidden[groups[area.index()]] = true;
        }
        for plain in [level.start, level.flame].map(|pos| layout.id_at(pos)) {
            plain.inspect(|area| is_hidden[groups[area.index()]] = false);
        }
        for (area, &group) in (0..).map(AreaId).zip(&groups) {
            if is_hidden[group] {
                secrets.groups.insert(area, group);
                secrets.hidden.entry(group).or_default().push(area);
                let tiles = secrets.tiles.get_or_insert_with(|| level.tiles.clone());
                tiles_of(level, layout, area).for_each(|pos| tiles[pos] = Tile::Rock);
            }
        }
        secrets
    }

    /// Shows what lies on either side of a door.
    fn open(&mut self, level: &Level, door: Pos) {
        let (Some(place), Some(tiles)) = (&level.place, &mut self.tiles) else {
            return;
        };
        let groups = (door.neighbours().into_iter())
            .filter_map(|pos| self.groups.get(&place.layout.id_at(pos)?));
        for area in groups
            .filter_map(|group| self.hidden.remove(group))
            .flatten()
        {
            tiles_of(level, &place.layout, area).for_each(|pos| tiles[pos] = level.tiles[pos]);
        }
    }
}

/// An area's own tiles, and its plain doors.
fn tiles_of(level: &Level, layout: &Layout, area: AreaId) -> impl Iterator<Item = Pos> {
    let is_own = move |pos: Pos| layout.id_at(pos) == Some(area);
    let near = layout.areas[area.index()].bounds.grown(1).positions();
    near.filter(move |&pos| {
        is_own(pos) || level.tiles.at(pos) == Tile::Door && pos.neighbours().into_iter().any(is_own)
    })
}

/// For each area, the lowest of those that it is joined to without a secret door.
fn open_groups(layout: &Layout) -> Vec<usize> {
    fn root(parents: &mut [usize], mut area: usize) -> usize {
        while parents[area] != area {
            parents[area] = parents[parents[area]];
            area = parents[area];
        }
        area
    }
    let mut parents = Vec::from_iter(0..layout.areas.len());
    for link in layout.links().filter(|link| link.door != Door::Secret) {
        for pair in link.areas.array_windows::<2>() {
            let [a, b] = pair.map(|area| root(&mut parents, area.index()));
            parents[a.max(b)] = a.min(b);
        }
    }
    (0..parents.len())
        .map(|area| root(&mut parents, area))
        .collect()
}

pub fn keep(
    mut secrets: ResMut<Secrets>,
    (current, ticks): (Res<CurrentLevel>, Res<TickEvents>),
    (measured, fog_mode): (Res<Measurements>, Res<FogMode>),
    watched: Query<&Body, With<Watched>>,
) {
    let level = &current.level;
    if current.is_changed() {
        *secrets = Secrets::of(level);
        // A saved run may have been through some already.
        let links = level.place.iter().flat_map(|place| place.layout.links());
        for link in links.filter(|link| link.door == Door::Secret) {
            for &leaf in link.tiles {
                if watched.iter().any(|body| body.has_opened(leaf)) {
                    secrets.open(level, leaf);
                }
            }
        }
    }
    for event in &ticks.events {
        if let Event::DoorOpened { at, .. } = *event
            && level.tiles.at(at) == Tile::SecretDoor
            && watched.iter().any(|body| body.has_opened(at))
        {
            secrets.open(level, at);
        }
    }
    let are_shown = measured.overlay == Some(Overlay::Secrets) && *fog_mode == FogMode::Lifted;
    if secrets.are_shown != are_shown {
        secrets.are_shown = are_shown;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        dice::Seed,
        dungeon::Setting,
        generate::{GENERATORS, Pipeline, Recipe},
    };

    #[test]
    fn just_what_cannot_be_walked_to_is_hidden_until_its_door_opens() {
        let mut hidden = 0;
        for generator in GENERATORS.iter() {
            let mut recipe = Recipe::new(generator).with_seed(Seed(5));
            recipe.pipeline = Pipeline::default().with_setting(Setting::Keep);
            let level = recipe.build().unwrap();
            let (mut secrets, distances) = (Secrets::of(&level), level.distances());
            let everywhere = || level.size().rect().positions();
            for pos in everywhere().filter(|&pos| level.tiles[pos].is_plain_floor()) {
                let is_hidden = secrets.tiles(&level)[pos] == Tile::Rock;
                assert_eq!(is_hidden, distances.to(pos).is_none(), "{recipe} {pos:?}");
                hidden += usize::from(is_hidden);
            }
            for door in everywhere().filter(|&pos| level.tiles[pos] == Tile::SecretDoor) {
                secrets.open(&level, door);
            }
            assert!(*secrets.tiles(&level) == level.tiles, "{recipe}");
        }
        assert!(hidden > 0);
    }
}
