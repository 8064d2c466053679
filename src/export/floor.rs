//! One floor as a format sees it. What is not here cannot get into a file.

use std::borrow::Cow;

use super::{Export, Format, Options, Runner, players_version, solution::shortest_way};
use crate::{
    dungeon::{AreaId, Level, Pos, Rect, RoomKind, Tile},
    generate::Recipe,
};

pub struct Floor<'a> {
    pub level: Cow<'a, Level>,
    pub recipe: Option<&'a Recipe>,
    pub format: Format,
    pub options: Options,
    /// Pixels to a tile's side.
    pub scale: u32,
    /// A walk to draw, if it is not empty.
    pub route: Cow<'a, [Pos]>,
    pub runners: &'a [Runner],
}

/// A room of the key.
pub struct NumberedRoom {
    pub number: u32,
    pub bounds: Rect,
    /// Its area, where the level has a setting.
    pub area: Option<AreaId>,
    pub kind: RoomKind,
}

impl<'a> Floor<'a> {
    pub fn of(export: &Export<'a>, level: &'a Level) -> Self {
        let Export {
            format,
            options,
            scale,
            ..
        } = *export;
        let mut floor = Self {
            level: Cow::Borrowed(level),
            recipe: None,
            format,
            options,
            scale,
            route: Cow::default(),
            runners: &[],
        };
        if options.players {
            floor.level = Cow::Owned(players_version(level));
        } else {
            floor.recipe = export.recipe;
            floor.runners = export.runners;
            floor.route = match export.runners.first() {
                Some(runner) => runner.path.as_slice().into(),
                None if options.solution && format.draws_routes() => shortest_way(level).into(),
                None => Cow::default(),
            };
        }
        floor
    }

    /// The same floor with rock in place of each secret door.
    pub fn with_secret_doors_walled(&self) -> Floor<'_> {
        let mut level = Cow::Borrowed(&*self.level);
        if level.tiles.cells().contains(&Tile::SecretDoor) {
            let tiles = level.to_mut().tiles.cells_mut();
            tiles.iter_mut().for_each(|tile| *tile = tile.disguised());
        }
        Floor {
            level,
            route: Cow::Borrowed(&self.route),
            ..*self
        }
    }

    /// The Flame or the stairs down, unless it is hidden.
    pub fn goal(&self) -> Option<Pos> {
        (!self.options.players || self.level.has_floor_below()).then_some(self.level.flame)
    }

    /// The floor's number, if it is known to be one of several.
    pub fn number(&self) -> Option<u32> {
        let place = self.level.place.as_ref()?;
        (place.floors > 1).then_some(place.floor)
    }

    /// The share code, and after it the floor if there are several.
    pub fn code(&self) -> Option<String> {
        let recipe = self.recipe?;
        Some(match self.number() {
            Some(number) => format!("{recipe} floor {number}"),
            None => recipe.to_string(),
        })
    }

    pub fn title(&self) -> Option<String> {
        let title = one_line(&self.level.place.as_ref()?.title);
        (!title.is_empty()).then_some(title)
    }

    pub fn story(&self) -> String {
        let place = self.level.place.as_ref();
        place.map_or_else(String::new, |place| one_line(&place.story))
    }

    /// The title and the floor's number, as far as it has them.
    pub fn heading(&self) -> Option<String> {
        match (self.title(), self.number()) {
            (Some(title), Some(number)) => Some(format!("{title}, floor {number}")),
            (None, Some(number)) => Some(format!("Floor {number}")),
            (title, None) => title,
        }
    }

    /// A place's rooms in walking order, or else the generator's in its own.
    pub fn rooms(&self) -> Vec<NumberedRoom> {
        if self.options.players {
            return Vec::new();
        }
        let Some(place) = &self.level.place else {
            let rooms = (1..).zip(&self.level.rooms);
            return Vec::from_iter(rooms.map(|(number, room)| NumberedRoom {
                number,
                bounds: room.bounds,
                area: None,
                kind: room.kind,
            }));
        };
        let rooms = (1..).zip(place.layout.rooms());
        Vec::from_iter(rooms.map(|(number, (id, area))| NumberedRoom {
            number: area.number.unwrap_or(number),
            bounds: area.bounds,
            area: Some(id),
            kind: match area.floor {
                Tile::Cave => RoomKind::Cave,
                _ => RoomKind::Dark,
            },
        }))
    }

    /// The smallest block that holds all that is not rock, and the rock beside it.
    pub fn used(&self) -> Rect {
        let mut used = Rect::default();
        for (y, row) in (0..).zip(self.level.tiles.rows()) {
            let ends = [
                row.iter().position(|tile| !tile.is_wall()),
                row.iter().rposition(|tile| !tile.is_wall()),
            ];
            for x in ends.into_iter().flatten() {
                used = used.including(Pos::new(x as i32, y));
            }
        }
        used.grown(1)
    }
}

/// Anyone's text with single spaces, and with nothing that XML or a terminal would act on.
pub fn one_line(text: &str) -> String {
    let is_gap =
        |c: char| c.is_whitespace() || c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    let words = text.split(is_gap).filter(|word| !word.is_empty());
    Vec::from_iter(words).join(" ")
}
