//! A level for serde. Unlike the JSON export it needs no share code, and keeps everything.

use std::{borrow::Cow, collections::BTreeMap};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{
    Area, Grid, Layout, Level, Lock, Place, Pos, Prop, PropKind, Rect, Room, Setting, Size, Tile,
    is_ground,
};
use crate::dice::Seed;

#[derive(Serialize, Deserialize)]
struct StoredLevel<'a> {
    /// A [`Tile::letter`] for each tile.
    rows: Vec<String>,
    start: Pos,
    /// Replays of version 1 call it the goal.
    #[serde(alias = "goal")]
    flame: Pos,
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    rooms: Cow<'a, [Room]>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rooms_asked: Option<u32>,
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    pieces: Cow<'a, [Rect]>,
    #[serde(default)]
    rerolls: u32,
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    locks: Cow<'a, [Lock]>,
    /// The tiles of each kind of prop.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    props: BTreeMap<PropKind, Vec<Pos>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    place: Option<StoredPlace<'a>>,
}

#[derive(Serialize, Deserialize)]
struct StoredPlace<'a> {
    setting: Setting,
    floor: u32,
    floors: u32,
    title: Cow<'a, str>,
    story: Cow<'a, str>,
    seed: Seed,
    areas: Cow<'a, [Area]>,
    /// The area of each run of ground in reading order, as its number from 1 and its length.
    runs: Vec<(u32, u32)>,
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let spell = |row: &[Tile]| row.iter().map(|tile| char::from(tile.letter())).collect();
        let mut props = BTreeMap::<_, Vec<_>>::new();
        self.props
            .iter()
            .for_each(|Prop { kind, at }| props.entry(kind).or_default().push(at));
        let place = self.place.as_ref().map(|place| StoredPlace {
            setting: place.setting,
            floor: place.floor,
            floors: place.floors,
            title: Cow::from(&place.title),
            story: Cow::from(&place.story),
            seed: place.seed,
            areas: Cow::from(&place.layout.areas),
            runs: area_runs(&place.layout, &self.tiles),
        });
        let stored = StoredLevel {
            rows: self.tiles.rows().map(spell).collect(),
            start: self.start,
            flame: self.flame,
            rooms: Cow::from(&self.rooms),
            rooms_asked: self.rooms_asked,
            pieces: Cow::from(&self.pieces),
            rerolls: self.rerolls,
            locks: Cow::from(&self.locks),
            props,
            place,
        };
        stored.serialize(serializer)
    }
}

fn area_runs(layout: &Layout, tiles: &Grid<Tile>) -> Vec<(u32, u32)> {
    let mut runs = Vec::new();
    for pos in tiles
        .size()
        .rect()
        .positions()
        .filter(|&pos| is_ground(tiles[pos]))
    {
        let mark = layout.marks.at(pos);
        match runs.last_mut() {
            Some((last, length)) if *last == mark => *length += 1,
            _ => runs.push((mark, 1)),
        }
    }
    runs
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        StoredLevel::deserialize(deserializer)?
            .level()
            .map_err(D::Error::custom)
    }
}

impl StoredLevel<'_> {
    fn level(self) -> Result<Level, Box<dyn std::error::Error>> {
        let mut level = Level {
            rooms: self.rooms.into_owned(),
            rooms_asked: self.rooms_asked,
            pieces: self.pieces.into_owned(),
            rerolls: self.rerolls,
            locks: self.locks.into_owned(),
            ..Level::unmeasured(tiles(&self.rows)?, self.start, self.flame)
        };
        level.check()?;
        let size = level.size();
        if !level
            .rooms
            .iter()
            .map(|room| &room.bounds)
            .chain(&level.pieces)
            .all(|&block| lies_in(block, size))
        {
            return Err("a room lies outside the level".into());
        }
        for (kind, at) in self
            .props
            .iter()
            .flat_map(|(&kind, all)| all.iter().map(move |&at| (kind, at)))
        {
            level.tiles.get(at).ok_or("a prop lies outside the level")?;
            level.props.set(at, Some(kind));
        }
        level.place = self.place.map(|place| place.of(&level)).transpose()?;
        level.shortest = level.distances().to(level.flame);
        Ok(level)
    }
}

fn lies_in(block: Rect, size: Size) -> bool {
    let fits = |from: i32, length: i32, side: i32| {
        (0..side).contains(&from) && (0..=side - from).contains(&length)
    };
    fits(block.x, block.width, size.width) && fits(block.y, block.height, size.height)
}

fn tiles(rows: &[String]) -> Result<Grid<Tile>, String> {
    let width = rows.first().map_or(0, String::len);
    let fits = |side: usize| (3..=Size::MAX_SIDE as usize).contains(&side);
    if !fits(width) || !fits(rows.len()) || rows.iter().any(|row| row.len() != width) {
        return Err(format!(
            "a level's rows are all one length, and its sides from 3 to {}",
            Size::MAX_SIDE
        ));
    }
    let mut tiles = Grid::filled(Size::new(width as i32, rows.len() as i32), Tile::Rock);
    for (tile, letter) in tiles
        .cells_mut()
        .iter_mut()
        .zip(rows.iter().flat_map(|row| row.chars()))
    {
        *tile =
            Tile::from_letter(letter).ok_or_else(|| format!("{letter:?} is no kind of tile"))?;
    }
    Ok(tiles)
}

impl StoredPlace<'_> {
    fn of(self, level: &Level) -> Result<Place, &'static str> {
        const MISFIT: &str = "the areas do not match the level's floor";
        let mut marks = Grid::filled(level.size(), 0);
        let mut stored = self
            .runs
            .iter()
            .flat_map(|&(mark, length)| std::iter::repeat_n(mark, length as usize));
        let ground = marks
            .cells_mut()
            .iter_mut()
            .zip(level.tiles.cells())
            .filter(|(_, tile)| is_ground(**tile));
        for (mark, _) in ground {
            *mark = stored
                .next()
                .filter(|&mark| mark as usize <= self.areas.len())
                .ok_or(MISFIT)?;
        }
        if stored.next().is_some()
            || !self
                .areas
                .iter()
                .all(|area| lies_in(area.bounds, level.size()))
        {
            return Err(MISFIT);
        }
        let mut layout = Layout::linking(level, self.areas.into_owned(), marks);
        layout.shrink();
        Ok(Place {
            setting: self.setting,
            floor: self.floor,
            floors: self.floors,
            title: self.title.into_owned(),
            story: self.story.into_owned(),
            layout,
            seed: self.seed,
        })
    }
}
