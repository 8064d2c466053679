//! Finding the rooms and passages of any map, from its tiles alone.

use super::{
    Area, AreaId, AreaKind, BitGrid, Distances, Grid, Layout, Level, Purpose, Rect, Regions, Tile,
    area_map::AreaMap, chambers, links,
};

/// Less open floor than this is a wide place in a passage.
const SMALLEST_ROOM: u32 = 6;

impl Layout {
    /// Finds a level's areas and links, in time proportional to its area. The rooms have numbers,
    /// and no roles or words.
    pub fn find(level: &Level) -> Self {
        let mut layout = Self::find_along(level, &level.distances());
        layout.shrink();
        layout
    }

    /// The same, given the steps from the start, and not yet [shrunk](Self::shrink).
    pub(crate) fn find_along(level: &Level, distances: &Distances) -> Self {
        let tiles = &level.tiles;
        let ground = BitGrid::of(tiles, is_ground);
        let open = open_floor(tiles, &ground);
        let narrow = ground.select(|word| word.here() & !word.within(&open).here());

        let (mut areas, mut marks) = (Vec::new(), Grid::filled(tiles.size(), 0));
        add_regions(&open, AreaKind::Room, tiles, &mut areas, &mut marks);
        chambers::split_caves(&open, &mut areas, &mut marks);
        add_regions(&narrow, AreaKind::Passage, tiles, &mut areas, &mut marks);
        for area in areas.iter_mut().filter(|area| area.tiles < SMALLEST_ROOM) {
            area.kind = AreaKind::Passage;
        }
        let mut layout = Self::linking(level, areas, marks);
        layout.number_rooms(level, distances);
        layout
    }

    /// The layout of these areas, with the links that the tiles show.
    pub(super) fn linking(level: &Level, areas: Vec<Area>, marks: Grid<u32>) -> Self {
        Self {
            links: links::find(level, &marks),
            areas,
            marks: AreaMap::Plain(marks),
        }
    }

    /// Rooms count in the order in which a walk from the start comes to them, hidden ones last.
    fn number_rooms(&mut self, level: &Level, distances: &Distances) {
        let mut arrivals = vec![u32::MAX; self.areas.len()];
        for link in self.links().filter(|link| link.door != super::Door::Secret) {
            let steps = distances
                .to(link.tiles[0])
                .map_or(u32::MAX, |steps| steps + 1);
            for area in link.areas {
                arrivals[area.index()] = arrivals[area.index()].min(steps);
            }
        }
        if let Some(first) = self.id_at(level.start) {
            arrivals[first.index()] = 0;
        }
        let is_room = |&index: &usize| self.areas[index].kind == AreaKind::Room;
        let rooms = (0..self.areas.len()).filter(is_room);
        let mut order =
            Vec::from_iter(rooms.map(|index| (u64::from(arrivals[index]) << 32) | index as u64));
        order.sort_unstable();
        for (number, room) in (1..).zip(order) {
            self.areas[room as u32 as usize].number = Some(number);
        }
    }

    /// Adds a block of floor that lies behind secret doors. A room gets the next number.
    pub(crate) fn add_hidden(&mut self, block: Rect, kind: AreaKind, floor: Tile) -> AreaId {
        let is_room = kind == AreaKind::Room;
        let number = || match self
            .areas
            .iter()
            .rfind(|area| area.purpose == Some(Purpose::Hidden))
        {
            Some(last) => last.number,
            None => self.areas.iter().filter_map(|area| area.number).max(),
        };
        self.areas.push(Area {
            bounds: block,
            tiles: block.size().area() as u32,
            number: is_room.then(|| number().unwrap_or(0) + 1),
            purpose: is_room.then_some(Purpose::Hidden),
            ..Area::new(kind, floor)
        });
        self.marks.plain().fill(block, self.areas.len() as u32);
        AreaId(self.areas.len() as u32 - 1)
    }

    /// Finds the links through secret doors afresh.
    pub(crate) fn link_secrets(&mut self, level: &Level) {
        self.links.drop_secrets();
        links::add_secrets(level, self.marks.plain(), &mut self.links);
    }

    /// Gives each room the role and words of the room that stood in its place in `earlier`.
    pub fn with_words_of(mut self, earlier: &Self) -> Self {
        for (old, area) in earlier.rooms() {
            let tiles = area
                .bounds
                .positions()
                .filter(|&pos| earlier.id_at(pos) == Some(old));
            let mut heirs = std::iter::once(earlier.middle(old))
                .chain(tiles)
                .filter_map(|pos| self.id_at(pos));
            let is_free = |id: &AreaId| {
                let heir = &self.areas[id.index()];
                heir.kind == AreaKind::Room && heir.name.is_none()
            };
            if let Some(id) = heirs.find(is_free) {
                let heir = &mut self.areas[id.index()];
                (heir.purpose, heir.role) = (area.purpose, area.role.clone());
                (heir.name, heir.note) = (area.name.clone(), area.note.clone());
            }
        }
        self
    }
}

impl Area {
    pub(super) fn new(kind: AreaKind, floor: Tile) -> Self {
        Self {
            kind,
            bounds: Rect::default(),
            tiles: 0,
            floor,
            number: None,
            purpose: None,
            role: None,
            name: None,
            note: None,
        }
    }

    /// Adds a run of tiles no higher than those that it has.
    #[inline]
    pub(super) fn add_run(&mut self, run: Rect) {
        let known = if self.tiles == 0 { run } else { self.bounds };
        let (left, right) = (known.x.min(run.x), known.right().max(run.right()));
        self.bounds = Rect::new(left, known.y, right - left + 1, run.y - known.y + 1);
        self.tiles += run.width as u32;
    }
}

#[inline]
pub(crate) fn is_ground(tile: Tile) -> bool {
    tile.is_plain_floor()
        | (tile == Tile::Bridge)
        | (tile == Tile::LowProp)
        | (tile == Tile::TallProp)
}

/// Floor that is no corridor and is two tiles wide or more, with the notches in its walls.
pub(crate) fn open_floor(tiles: &Grid<Tile>, ground: &BitGrid) -> BitGrid {
    let ways = BitGrid::of(tiles, |tile| {
        (tile == Tile::Corridor) | (tile == Tile::Bridge)
    });
    let roomy = ground.select(|word| word.here() & !word.within(&ways).here());
    // The walk round a pool belongs to the room, however narrow it is.
    let wide = roomy.union(&BitGrid::of(tiles, Tile::is_deep)).two_wide();
    let wide = wide.select(|word| word.here() & word.within(&roomy).here());
    wide.select(|word| {
        let sides = word.within(ground).neighbours();
        let leads_on = (sides[0] & sides[2]) | (sides[1] & sides[3]);
        let notch = word.within(&roomy).here() & word.beside() & !leads_on;
        word.here() | notch
    })
}

fn add_regions(
    floor: &BitGrid,
    kind: AreaKind,
    tiles: &Grid<Tile>,
    areas: &mut Vec<Area>,
    marks: &mut Grid<u32>,
) {
    let (regions, first) = (Regions::find(floor), areas.len());
    let paving = match kind {
        AreaKind::Room => Tile::Room,
        AreaKind::Passage => Tile::Corridor,
    };
    areas.resize(first + regions.count(), Area::new(kind, paving));
    // Each run votes with its first tile, for earth or against.
    let mut votes = vec![0; regions.count()];
    for run in regions.runs(|_| true) {
        let index = first + run.region as usize;
        areas[index].add_run(run.tiles);
        marks.fill(run.tiles, index as u32 + 1);
        let tile = tiles[run.tiles.corner()];
        let vote = 2 * i32::from(tile == Tile::Cave) - i32::from(tile.is_plain_floor());
        votes[run.region as usize] += vote * run.tiles.width;
    }
    for (area, votes) in areas[first..].iter_mut().zip(votes) {
        if votes > 0 {
            area.floor = Tile::Cave;
        }
    }
}
