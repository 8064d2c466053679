//! A level while the stages work on it.

use super::{Knob, KnobValues, Pipeline, Storey, recorder::Recorder, stages::doors::Doorway};
use crate::{
    dice::{Dice, Seed},
    dungeon::{Dir, Distances, Level, Place, Pos, PropKind, Rect, Setting, Size, Tile},
};

/// One step after the carving. [`Pipeline::with_stage`] adds one of your own.
#[derive(Debug)]
pub struct Stage {
    /// The permanent name, in lower-case letters and hyphens. It also names the stage's dice.
    pub name: &'static str,
    /// Its own knobs.
    pub knobs: &'static [Knob],
    /// Does the work. If the result breaks the promise, it is run again with other dice.
    pub run: fn(&mut Site, &KnobValues, &mut Dice),
}

impl PartialEq for Stage {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Stage {}

/// Where a plan came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    Generated,
    /// Someone drew it, so its markers and doors are meant.
    Drawn,
}

/// The level that a [`Stage`] changes. What is done to it shows in the playback.
pub struct Site {
    pub(super) level: Level,
    pub(super) recorder: Option<Recorder>,
    pub(super) origin: Origin,
    /// The start and the Flame that the generator had in mind.
    pub(super) suggested: Option<[Pos; 2]>,
    pub(super) seed: Seed,
    pub(super) storey: Storey,
    pub(super) floors: u32,
    pub(super) halls: i32,
    /// The size once it is widened.
    pub(super) size: Size,
    /// The setting that the knob asks for.
    pub(super) setting: Option<Setting>,
    /// How many times the stages have failed on this plan.
    pub(super) attempt: u32,
    /// What the plan was before, if it was a place already.
    pub(super) earlier: Option<Place>,
    /// The steps from the start, for as long as no way has changed.
    distances: Option<Distances>,
    /// The steps from the start before any furniture stood.
    pub(super) unfurnished: Option<Distances>,
    pub(super) doorways: Vec<Doorway>,
    /// Where a door opened on rock and was walled up, and the way that it led.
    pub(super) blind_doors: Vec<(Pos, Dir)>,
    /// The floor that was dug behind secret doors.
    pub(super) hidden: Vec<Rect>,
    /// A tile of each room that a lock shuts off by itself.
    pub(super) vaults: Vec<Pos>,
}

impl Site {
    pub(super) fn new(
        mut level: Level,
        recorder: Option<Recorder>,
        origin: Origin,
        pipeline: &Pipeline,
        seed: Seed,
        storey: Storey,
        size: Size,
    ) -> Self {
        Self {
            earlier: level.place.take(),
            level,
            recorder,
            origin,
            seed,
            storey,
            floors: pipeline.floor_count(),
            halls: pipeline.halls(),
            size,
            setting: pipeline.setting(seed),
            suggested: None,
            attempt: 0,
            distances: None,
            unfurnished: None,
            doorways: Vec::new(),
            blind_doors: Vec::new(),
            hidden: Vec::new(),
            vaults: Vec::new(),
        }
    }

    /// The level as it stands, with its start and its Flame.
    #[inline]
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// Everything but the border.
    pub fn inside(&self) -> Rect {
        self.level.size().rect().grown(-1)
    }

    /// Starts a phase of the construction, with its caption.
    pub fn phase(&mut self, caption: &'static str) {
        if let Some(recorder) = &mut self.recorder {
            recorder.phase(caption);
        }
    }

    /// Changes one tile.
    #[inline]
    pub fn set(&mut self, pos: Pos, tile: Tile) {
        if let Some(recorder) = &mut self.recorder {
            recorder.fill(&self.level.tiles, Rect::around(pos, 0), tile);
        }
        self.level.tiles[pos] = tile;
        self.forget_distances();
    }

    /// Changes every tile of `area`.
    #[inline]
    pub fn fill(&mut self, area: Rect, tile: Tile) {
        if let Some(recorder) = &mut self.recorder {
            recorder.fill(&self.level.tiles, area, tile);
        }
        self.level.tiles.fill(area, tile);
        self.forget_distances();
    }

    #[inline]
    pub(super) fn forget_distances(&mut self) {
        if self.distances.is_some() {
            self.distances = None;
        }
    }

    /// Puts a prop on a tile that has none, and makes the tile solid if the prop is.
    #[inline]
    pub fn put_prop(&mut self, pos: Pos, kind: PropKind) {
        if self.level.props.at(pos).is_some() {
            return;
        }
        if let Some(recorder) = &mut self.recorder {
            recorder.prop(pos, kind);
        }
        self.level.props.set(pos, Some(kind));
        if let Some(tile) = kind.solid_tile() {
            self.set(pos, tile);
        }
    }

    /// A stage's own dice, which differ from floor to floor.
    pub(super) fn dice(&self, stage: &str) -> Dice {
        Dice::new(
            self.seed.plus(u64::from(self.attempt) << 40),
            &self.storey.purpose(stage),
        )
    }

    /// The steps from the start. Doors change none, so give them back after adding only those.
    pub(super) fn take_distances(&mut self) -> Distances {
        self.distances
            .take()
            .unwrap_or_else(|| self.level.distances())
    }

    pub(super) fn keep_distances(&mut self, distances: Distances) {
        self.distances = Some(distances);
    }

    /// The setting, for a stage that runs only with one.
    pub(super) fn setting(&self) -> Setting {
        self.setting
            .expect("the built-in stages run only with a setting")
    }
}
