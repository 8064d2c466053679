//! The one step that keeps the promise: carve, place, check, and reroll if need be.

use super::{
    Playback, Recipe, RecipeError, Site, Storey,
    canvas::Canvas,
    recorder::Recorder,
    site::Origin,
    spots::{FarSpot, any_spot},
    stages::widen,
};
use crate::{
    dice::Dice,
    dungeon::{Grid, Level, Pos, Size, Tile},
};

/// Less floor than this is no dungeon.
pub(super) const LEAST_FLOOR: usize = 20;

/// How many dungeons may be carved in search of a good one. Luck matters less the bigger the
/// map, so small maps get many tries and hopeless big ones fail fast.
fn tries(size: Size) -> u32 {
    ((1 << 22) / size.area()).clamp(2, 256) as u32
}

impl Recipe {
    /// Builds the dungeon, or its top floor. Its border is solid, its floor is one region, and the
    /// Flame is at least half as far from the start as the farthest tile.
    pub fn build(&self) -> Result<Level, RecipeError> {
        self.build_floor(Storey::TOP)
    }

    /// Builds one floor. [`Storey::below`] says which comes next.
    pub fn build_floor(&self, storey: Storey) -> Result<Level, RecipeError> {
        Ok(self.build_on(Canvas::new, storey)?.0)
    }

    /// Every floor from the top, built as it is asked for.
    pub fn floors(&self) -> impl Iterator<Item = Result<Level, RecipeError>> {
        Storey::descend(|storey| self.build_floor(storey))
    }

    /// Builds the dungeon as [`build`](Self::build) does, and returns its construction to watch.
    pub fn record(&self) -> Result<Playback, RecipeError> {
        self.record_floor(Storey::TOP)
    }

    /// The construction of one floor.
    pub fn record_floor(&self, storey: Storey) -> Result<Playback, RecipeError> {
        let (level, recorder) = self.build_on(Canvas::recording, storey)?;
        Ok(Playback::new(level, recorder.unwrap_or_default().finish()))
    }

    /// Runs the generator once and stops there: no start, no Flame, no check and no reroll.
    pub fn carve(&self) -> Grid<Tile> {
        let mut canvas = Canvas::new(self.size());
        (self.generator().carve)(
            &mut canvas,
            self.settings(),
            &mut Dice::new(self.seed, "carve"),
        );
        canvas.into_level().tiles
    }

    /// The size of the finished level. It is [`size`](Self::size), unless the generator's smallest
    /// plan stretches to more than that for wide halls.
    pub fn level_size(&self) -> Size {
        self.stretched_size().at_least(self.size())
    }

    fn stretched_size(&self) -> Size {
        self.pipeline.size_of(self.plan_size())
    }

    fn plan_size(&self) -> Size {
        widen::shrunk(self.size(), self.pipeline.halls()).at_least(self.generator().min_size)
    }

    fn build_on(
        &self,
        blank: fn(Size) -> Canvas,
        storey: Storey,
    ) -> Result<(Level, Option<Recorder>), RecipeError> {
        storey.check(self.stretched_size())?;
        self.try_on(blank, storey)
            .ok_or_else(|| RecipeError::NoDungeon {
                advice: self.advice(|recipe| {
                    storey.check(recipe.stretched_size()).is_ok()
                        && recipe.try_on(Canvas::new, storey).is_some()
                }),
            })
    }

    fn try_on(
        &self,
        blank: fn(Size) -> Canvas,
        storey: Storey,
    ) -> Option<(Level, Option<Recorder>)> {
        let mut carving = Dice::new(self.seed, &storey.purpose("carve"));
        let mut placing = Dice::new(self.seed, "place");
        let (size, knobs) = (
            self.plan_size(),
            self.settings().shrunk(self.pipeline.halls()),
        );
        for rerolls in 0..tries(size) {
            let first_roll = carving.clone();
            let mut carve = || {
                carving = first_roll.clone();
                let mut canvas = blank(size);
                (self.generator().carve)(&mut canvas, &knobs, &mut carving);
                let (recorder, markers) = (canvas.take_recorder(), canvas.markers);
                (
                    Level {
                        rerolls,
                        ..canvas.into_level()
                    },
                    recorder,
                    markers,
                )
            };
            if self.pipeline.is_idle() {
                let (mut level, recorder, markers) = carve();
                if let Some((start, flame)) = place_and_check(&level.tiles, markers, &mut placing) {
                    (level.start, level.flame, level.shortest) =
                        (start, flame.pos, Some(flame.steps));
                    return Some((level, recorder));
                }
            } else {
                let (pipeline, seed, size) = (&self.pipeline, self.seed, self.level_size());
                let plan = || {
                    let (level, recorder, markers) = carve();
                    let mut site = Site::new(
                        level,
                        recorder,
                        Origin::Generated,
                        pipeline,
                        seed,
                        storey,
                        size,
                    );
                    site.suggested = markers;
                    site
                };
                if let Some(site) = pipeline.finish(plan) {
                    return Some((site.level, site.recorder));
                }
            }
        }
        None
    }
}

/// The start and the Flame, if the map keeps the promise. The flood that finds the Flame never
/// enters the border, so reaching all the floor also shows that the border is solid.
fn place_and_check(
    tiles: &Grid<Tile>,
    suggested: Option<[Pos; 2]>,
    dice: &mut Dice,
) -> Option<(Pos, FarSpot)> {
    let floor = count_floor(tiles);
    if floor < LEAST_FLOOR {
        return None;
    }
    let keeps_promise =
        |(_, flame): &(Pos, FarSpot)| flame.reached == floor && 2 * flame.steps >= flame.farthest;
    let suggested =
        suggested.and_then(|[start, flame]| Some((start, FarSpot::at(tiles, start, flame)?)));
    suggested.filter(keeps_promise).or_else(|| {
        let start = any_spot(tiles, dice)?;
        Some((start, FarSpot::seek(tiles, start, dice)?)).filter(keeps_promise)
    })
}

pub(super) fn count_floor(tiles: &Grid<Tile>) -> usize {
    // Counting in bytes lets the compiler take many tiles at once.
    let in_block = |block: &[Tile]| {
        block
            .iter()
            .map(|tile| u8::from(tile.is_walkable()))
            .sum::<u8>()
    };
    tiles
        .cells()
        .chunks(224)
        .map(|block| usize::from(in_block(block)))
        .sum()
}
