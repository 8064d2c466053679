//! Opening the maps that people have: text, pictures, other programs' dungeons and our exports.

mod error;
mod formats;
mod legend;
mod one_page;
mod picture;
mod record;
mod sketch;
mod text;
mod tiled;
mod words;

use std::{
    ops::Range,
    path::{Path, PathBuf},
    sync::Arc,
};

use error::Fault;
pub use error::MapError;
pub use legend::{Asked, BadLegend, Legend, Meaning, Question};
use sketch::Sketch;

use crate::{
    dice::Seed,
    dungeon::{Level, Size},
    file,
    generate::{Pipeline, Recipe, Storey},
};

/// Room for the JSON of the largest level with the most rooms.
const MAX_BYTES: u64 = 100_000_000;

/// A map from a file. Its border is solid, but it may still lack a start or a Flame.
///
/// Cloning one is cheap.
#[derive(Clone, Debug)]
pub struct Map {
    path: PathBuf,
    content: Arc<Content>,
    /// What makes a place of it, on top of what the file holds.
    pipeline: Pipeline,
    recipe: Option<Recipe>,
    remark: Option<String>,
}

#[derive(Debug)]
enum Content {
    Drawn(Vec<Sketch>),
    /// Floors that the share code builds, with the words that someone has added.
    Annotated(Vec<Level>),
    /// These floors of the share code, counted from 0, and nothing more.
    Coded(Box<Recipe>, Range<usize>),
}

/// What a reader finds in a file.
#[derive(Default)]
struct Shown {
    /// None if it has only a share code.
    floors: Vec<Sketch>,
    /// The recipe that it claims to come from.
    recipe: Option<Recipe>,
    /// Which of that recipe's floors comes first, if it says.
    floor: Option<u32>,
    /// How the file was taken, unless the floors turn out to be the recipe's.
    remarks: Vec<String>,
}

/// The top floor of a map file, with any missing marker placed by `seed`.
pub fn open_level(path: &Path, seed: Seed) -> Result<Level, MapError> {
    Map::open(path)?.level(seed)
}

impl Map {
    /// What the files that it reads are commonly called. A file is known by its content.
    pub const EXTENSIONS: &[&str] = &[
        "txt", "text", "maze", "map", "lay", "ber", "csv", "tsv", "json", "jsonl", "ndjson", "png",
        "gif", "svg", "pdf", "md", "tmj", "tmx", "uvtt", "dd2vtt", "df2vtt",
    ];

    /// Reads a map file. Where floor reaches its edge, a wall is added all round it.
    pub fn open(path: &Path) -> Result<Self, MapError> {
        Self::open_with(path, &Legend::default())
    }

    /// The same, with a legend for some or all of its characters.
    pub fn open_with(path: &Path, legend: &Legend) -> Result<Self, MapError> {
        Self::from_bytes(path, &file::read(path, MAX_BYTES)?, legend)
    }

    /// Reads a file's contents. Messages call it `path`.
    pub fn from_bytes(path: &Path, bytes: &[u8], legend: &Legend) -> Result<Self, MapError> {
        let read = || formats::read(path, bytes, legend)?.into_map(path);
        read().map_err(|fault| fault.in_file(path))
    }

    /// One line on how it was read, unless it is in our own notation and says everything itself.
    pub fn remark(&self) -> Option<&str> {
        self.remark.as_deref()
    }

    /// The shared knobs: those of its share code, or else the defaults, until they are turned.
    pub fn pipeline(&self) -> &Pipeline {
        match (&*self.content, &self.recipe) {
            (Content::Coded(..), Some(recipe)) if recipe.pipeline.has_setting() => &recipe.pipeline,
            _ => &self.pipeline,
        }
    }

    /// The same map under other shared knobs, which make a place of its plan.
    ///
    /// A place that is just as its share code builds it is built afresh instead.
    pub fn with_pipeline(mut self, pipeline: Pipeline) -> Self {
        match &*self.content {
            Content::Coded(recipe, floors) if recipe.pipeline.has_setting() => {
                let is_as_deep = pipeline.floor_count() == recipe.pipeline.floor_count();
                let floors = if is_as_deep {
                    floors.clone()
                } else {
                    0..usize::MAX
                };
                let recipe = Recipe::clone(recipe).with_pipeline(pipeline);
                self.content = Arc::new(Content::Coded(Box::new(recipe.clone()), floors));
                self.recipe = Some(recipe);
            }
            _ => self.pipeline = pipeline,
        }
        self
    }

    /// The top floor, with any missing marker placed by `seed`. Its Flame may be out of reach.
    pub fn level(&self, seed: Seed) -> Result<Level, MapError> {
        self.floors(seed)
            .next()
            .unwrap_or_else(|| Err(Fault::Empty.in_file(&self.path)))
    }

    /// Every floor from the top, built as it is asked for.
    pub fn floors(&self, seed: Seed) -> impl Iterator<Item = Result<Level, MapError>> {
        let count = self.plan_count();
        let mut plans = (1..).zip(self.plans(seed));
        let (mut plan, mut storey) = (None, None);
        let floors = std::iter::from_fn(move || {
            if storey.is_none() {
                let (number, next) = plans.next()?;
                match next {
                    Ok(level) if !self.pipeline.is_idle() => plan = Some((number, level)),
                    as_it_is => return Some(as_it_is),
                }
            }
            let (number, plan) = plan.as_ref()?;
            let this = storey.take().unwrap_or(Storey::TOP);
            let placed = self
                .pipeline
                .apply_floor(plan, seed.plus(u64::from(number - 1)), this);
            Some(placed.map_err(Fault::Pipeline).map(|mut level| {
                // A map of several floors has no use for more.
                match count {
                    1 if this.number() < self.pipeline.floor_count() => {
                        storey = Storey::below(&level)
                    }
                    1 => {}
                    _ => number_floor(&mut level, *number, count),
                }
                level
            }))
        });
        floors.map(|floor| floor.map_err(|fault| fault.in_file(&self.path)))
    }

    /// How many floors it gives.
    pub fn floor_count(&self) -> u32 {
        match self.plan_count() {
            1 => self.pipeline.floor_count(),
            count => count,
        }
    }

    fn plan_count(&self) -> u32 {
        match &*self.content {
            Content::Drawn(sketches) => sketches.len() as u32,
            Content::Annotated(levels) => levels.len() as u32,
            Content::Coded(recipe, floors) => {
                (floors.end.min(recipe.pipeline.floor_count() as usize) - floors.start) as u32
            }
        }
    }

    fn plans(&self, seed: Seed) -> Box<dyn Iterator<Item = Result<Level, Fault>> + '_> {
        match &*self.content {
            Content::Drawn(sketches) => {
                Box::new((1..).zip(sketches).map(move |(number, sketch)| {
                    let mut level = sketch.plan(seed)?;
                    sketch.words.write_on(&mut level);
                    number_floor(&mut level, number, sketches.len() as u32);
                    Ok(level)
                }))
            }
            Content::Annotated(levels) => Box::new(levels.iter().cloned().map(Ok)),
            Content::Coded(recipe, wanted) => {
                let floors = recipe.floors().take(wanted.end).enumerate();
                let floors =
                    floors.filter(|(index, floor)| wanted.contains(index) || floor.is_err());
                Box::new(floors.map(|(_, floor)| Ok(floor?)))
            }
        }
    }

    /// The recipe that builds it, if it was generated and has not been edited since. Names and
    /// notes that someone added are no edit, so take the level from the map.
    pub fn recipe(&self) -> Option<&Recipe> {
        self.recipe.as_ref().filter(|_| self.pipeline.is_idle())
    }

    /// The width and height of its largest floor, border included.
    pub fn size(&self) -> Size {
        let largest = |sizes: &mut dyn Iterator<Item = Size>| sizes.max_by_key(|size| size.area());
        let plan = match &*self.content {
            Content::Drawn(sketches) => {
                largest(&mut sketches.iter().map(|sketch| sketch.tiles.size()))
            }
            Content::Annotated(levels) => largest(&mut levels.iter().map(Level::size)),
            Content::Coded(recipe, _) => Some(recipe.level_size()),
        };
        self.pipeline.size_of(plan.unwrap_or(Size::new(1, 1)))
    }

    /// Whether the seed makes a difference to it.
    pub fn needs_a_seed(&self) -> bool {
        let lacks_a_marker = |sketch: &Sketch| sketch.start.and(sketch.flame).is_none();
        self.pipeline.has_setting()
            || matches!(&*self.content, Content::Drawn(sketches) if sketches.iter().any(lacks_a_marker))
    }
}

fn number_floor(level: &mut Level, floor: u32, floors: u32) {
    if let Some(place) = &mut level.place {
        (place.floor, place.floors) = (floor, floors);
    }
}

impl From<Sketch> for Shown {
    fn from(sketch: Sketch) -> Self {
        Self {
            floors: vec![sketch],
            ..Self::default()
        }
    }
}

impl Shown {
    fn coded(recipe: Recipe, floor: Option<u32>) -> Self {
        Self {
            floors: Vec::new(),
            remarks: vec![format!("rebuilt the level from its share code, {recipe}")],
            recipe: Some(recipe),
            floor,
        }
    }

    fn into_map(mut self, path: &Path) -> Result<Map, Fault> {
        let first = self.floor.unwrap_or(1).saturating_sub(1) as usize;
        let content = match self.recipe.clone() {
            Some(recipe) if self.floors.is_empty() => {
                if first >= recipe.pipeline.floor_count() as usize {
                    return Err(Fault::NoSuchFloor(first + 1));
                }
                let end = if self.floor.is_some() {
                    first + 1
                } else {
                    usize::MAX
                };
                Content::Coded(Box::new(recipe), first..end)
            }
            recipe => recipe
                .and_then(|recipe| self.as_built(recipe, first))
                .unwrap_or_else(|| {
                    self.recipe = None;
                    self.remarks
                        .extend(self.floors.iter().take(1).flat_map(Sketch::remarks));
                    Content::Drawn(std::mem::take(&mut self.floors))
                }),
        };
        Ok(Map {
            path: path.to_owned(),
            content: Arc::new(content),
            pipeline: Pipeline::default(),
            recipe: self.recipe,
            remark: (!self.remarks.is_empty()).then(|| self.remarks.join("; ")),
        })
    }

    /// The floors as `recipe` builds them, if those are what the file shows.
    fn as_built(&mut self, recipe: Recipe, first: usize) -> Option<Content> {
        if self.floors[0].tiles.size() != recipe.level_size() {
            return None;
        }
        let (mut levels, mut is_annotated) = (Vec::new(), false);
        let mut built = recipe.floors().skip(first);
        for sketch in &self.floors {
            let built = built.next()?.ok().filter(|built| sketch.shows(built))?;
            let mut level = built.clone();
            sketch.words.write_on(&mut level);
            is_annotated |= level.place != built.place;
            levels.push(level);
        }
        drop(built);
        self.remarks.extend(self.floors[0].words.remark());
        Some(match is_annotated {
            true => Content::Annotated(levels),
            false => Content::Coded(Box::new(recipe), first..first + levels.len()),
        })
    }
}
