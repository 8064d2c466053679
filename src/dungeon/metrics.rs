//! The figures that describe a level. The panel, `stats` and `search` all read [`Metric`].

use super::{
    BitGrid, Door, Grid, Layout, Level, Pos, Tile, is_ground,
    regions::Labels,
    word::{Word, ones},
};

/// What was measured of one level. [`Metric::help`] says what each figure means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Metrics {
    /// Tiles on the map, border included.
    pub area: u32,
    /// Tiles that one can stand on.
    pub floor_tiles: u32,
    /// Rooms placed.
    pub rooms: u32,
    /// Rooms asked for, where a generator can fall short.
    pub rooms_asked: Option<u32>,
    /// Tiles with one way out.
    pub dead_ends: u32,
    /// Places where the way parts.
    pub junctions: u32,
    /// Masses of rock that one can walk round.
    pub loops: u32,
    /// Steps from the start to the Flame, if there is a way.
    pub shortest: Option<u32>,
    /// Dungeons thrown away before this one.
    pub rerolls: u32,
    /// What a setting has brought, if the level has one.
    pub contents: Option<Contents>,
}

/// What was counted in a level that has a setting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Contents {
    /// Doors of every kind. A double door is one.
    pub doors: u32,
    /// Locked doors.
    pub locked_doors: u32,
    /// Secret doors.
    pub secret_doors: u32,
    /// Tiles of deep water or chasm.
    pub water_tiles: u32,
    /// Tiles that have a prop.
    pub prop_tiles: u32,
}

impl Contents {
    fn of(level: &Level, layout: &Layout) -> Self {
        let doors = |wanted: fn(Door) -> bool| {
            layout.links().filter(|link| wanted(link.door)).count() as u32
        };
        let deeps = BitGrid::of(&level.tiles, Tile::is_deep);
        Self {
            doors: doors(|door| door != Door::None),
            locked_doors: level.locks.len() as u32,
            secret_doors: doors(|door| door == Door::Secret),
            water_tiles: deeps.count_selected(|word| word.here()),
            prop_tiles: level.props.count() as u32,
        }
    }
}

impl Metrics {
    /// Measures a level, in time proportional to its area.
    pub fn of(level: &Level) -> Self {
        Self {
            shortest: level.distances().to(level.flame),
            ..Self::of_unedited(level)
        }
    }

    /// The same, sooner: it takes [`Level::shortest`] on trust, so the fields must not have been
    /// changed since the level was made.
    pub fn of_unedited(level: &Level) -> Self {
        let walkable = BitGrid::walkable(&level.tiles);
        let layout = level.place.as_ref().map(|place| &place.layout);
        // A pillar makes no loop, and the gap between two tombs is no dead end.
        let unfurnished =
            layout.map(|_| BitGrid::of(&level.tiles, |tile| is_ground(tile) | tile.is_door()));
        let floor = unfurnished.as_ref().unwrap_or(&walkable);
        let rooms = |layout: &Layout| {
            layout
                .areas
                .iter()
                .filter(|area| area.number.is_some())
                .count()
        };
        Self {
            area: level.size().area() as u32,
            floor_tiles: walkable.count_selected(|word| word.here()),
            rooms: layout.map_or(level.rooms.len(), rooms) as u32,
            rooms_asked: level.rooms_asked.filter(|_| layout.is_none()),
            dead_ends: floor.count_selected(with_one_way_out),
            junctions: junctions(floor),
            loops: Labels::find(floor).holes,
            shortest: level.shortest,
            rerolls: level.rerolls,
            contents: layout.map(|layout| Contents::of(level, layout)),
        }
    }
}

/// Floor that is at least two tiles wide makes up chambers, and the rest is passage. A fork in
/// a passage is a junction, as is a chamber with three ways out, and each island in a chamber.
fn junctions(floor: &BitGrid) -> u32 {
    let chambers = floor.two_wide();
    let passages = floor.select(|word| word.here() & !word.within(&chambers).here());
    let forks =
        floor.count_selected(|word| word.within(&passages).here() & with_three_ways_out(word));

    let labels = Labels::find(&chambers);
    let mut ways_out = vec![0u32; labels.regions];
    for word in chambers.each_word().filter(|word| word.here() != 0) {
        for passage in word.within(&passages).neighbours() {
            for bit in ones(word.here() & passage) {
                ways_out[labels.region_at(word, bit)] += 1;
            }
        }
    }
    let crossroads = ways_out.iter().filter(|&&ways| ways >= 3).count() as u32;
    forks + crossroads + labels.holes
}

#[inline]
pub(super) fn with_one_way_out(word: Word) -> u64 {
    let [north, east, south, west] = word.neighbours();
    word.here() & ((north ^ south) & !(east | west) | (east ^ west) & !(north | south))
}

/// Three or more.
#[inline]
fn with_three_ways_out(word: Word) -> u64 {
    let [north, east, south, west] = word.neighbours();
    word.here() & (north & south & (east | west) | east & west & (north | south))
}

impl Grid<Tile> {
    /// Whether `pos` is floor with exactly one way out.
    pub fn is_dead_end(&self, pos: Pos) -> bool {
        self.is_walkable(pos) && self.ways_out(pos) == 1
    }

    /// How many of the tiles beside `pos` one can stand on.
    pub(crate) fn ways_out(&self, pos: Pos) -> usize {
        let sides = pos.neighbours().into_iter();
        sides.filter(|&next| self.is_walkable(next)).count()
    }
}

/// One figure of [`Metrics`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Metric {
    /// The percentage of the map that is floor.
    FloorShare,
    /// Rooms placed.
    Rooms,
    /// Rooms asked for.
    RoomsAsked,
    /// Tiles with one way out.
    DeadEnds,
    /// Places where the way parts.
    Junctions,
    /// Masses of rock that one can walk round.
    Loops,
    /// Steps from the start to the Flame.
    Shortest,
    /// Dungeons thrown away before this one.
    Rerolls,
    /// Doors of every kind; a double door is one.
    Doors,
    /// Locked doors, each with its key.
    LockedDoors,
    /// Doors that look like wall.
    SecretDoors,
    /// Tiles of deep water, lava or chasm.
    WaterTiles,
    /// Tiles with furniture, growth or a light.
    PropTiles,
}

impl Metric {
    /// Every metric, in the order in which they are shown.
    pub const ALL: [Self; 13] = [
        Self::FloorShare,
        Self::Rooms,
        Self::RoomsAsked,
        Self::DeadEnds,
        Self::Junctions,
        Self::Loops,
        Self::Shortest,
        Self::Rerolls,
        Self::Doors,
        Self::LockedDoors,
        Self::SecretDoors,
        Self::WaterTiles,
        Self::PropTiles,
    ];

    /// The permanent name, in JSON, CSV and conditions.
    pub const fn key(self) -> &'static str {
        self.wording()[0]
    }

    /// The name in the panel.
    pub const fn label(self) -> &'static str {
        self.wording()[1]
    }

    /// One line on what it counts.
    pub const fn help(self) -> &'static str {
        self.wording()[2]
    }

    const fn wording(self) -> [&'static str; 3] {
        match self {
            Self::FloorShare => [
                "floor_percent",
                "Floor share",
                "Tiles in a hundred that one can stand on",
            ],
            Self::Rooms => [
                "rooms",
                "Rooms",
                "Rooms placed, with the caves and mazes that stand in for them",
            ],
            Self::RoomsAsked => [
                "rooms_asked",
                "Rooms asked for",
                "Rooms that the knobs asked for, where a generator can fall short",
            ],
            Self::DeadEnds => ["dead_ends", "Dead ends", "Tiles with only one way out"],
            Self::Junctions => [
                "junctions",
                "Junctions",
                "Forks in passages, chambers with three or more ways out, and islands in chambers",
            ],
            Self::Loops => [
                "loops",
                "Loops",
                "Masses of rock that one can walk all the way round",
            ],
            Self::Shortest => [
                "shortest",
                "Shortest way",
                "Steps on the shortest way from the start to the Flame",
            ],
            Self::Doors => [
                "doors",
                "Doors",
                "Doors of every kind; a double door is one",
            ],
            Self::LockedDoors => ["locked_doors", "Locks", "Locked doors, each with its key"],
            Self::SecretDoors => ["secret_doors", "Secret doors", "Doors that look like wall"],
            Self::WaterTiles => ["water_tiles", "Water", "Tiles of deep water, lava or chasm"],
            Self::PropTiles => [
                "prop_tiles",
                "Props",
                "Tiles with furniture, growth or a light",
            ],
            Self::Rerolls => [
                "rerolls",
                "Rerolls",
                "Dungeons thrown away before one kept the promise",
            ],
        }
    }

    /// How many decimals its [`value`](Self::value) has.
    pub const fn decimals(self) -> usize {
        match self {
            Self::FloorShare => 2,
            _ => 0,
        }
    }

    /// The figure, if the level has it.
    pub fn value(self, metrics: &Metrics) -> Option<f64> {
        let count = match self {
            Self::FloorShare => {
                let share = f64::from(metrics.floor_tiles) / f64::from(metrics.area.max(1));
                return Some((share * 10_000.0).round() / 100.0);
            }
            Self::Rooms => metrics.rooms,
            Self::RoomsAsked => metrics.rooms_asked?,
            Self::DeadEnds => metrics.dead_ends,
            Self::Junctions => metrics.junctions,
            Self::Loops => metrics.loops,
            Self::Shortest => metrics.shortest?,
            Self::Rerolls => metrics.rerolls,
            Self::Doors => metrics.contents?.doors,
            Self::LockedDoors => metrics.contents?.locked_doors,
            Self::SecretDoors => metrics.contents?.secret_doors,
            Self::WaterTiles => metrics.contents?.water_tiles,
            Self::PropTiles => metrics.contents?.prop_tiles,
        };
        Some(f64::from(count))
    }

    /// The figure as people read it, such as `14` or `31.25%`, if the level has it.
    pub fn text(self, metrics: &Metrics) -> Option<String> {
        let unit = if self == Self::FloorShare { "%" } else { "" };
        Some(format!(
            "{:.*}{unit}",
            self.decimals(),
            self.value(metrics)?
        ))
    }
}
