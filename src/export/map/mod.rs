//! Opening the maps that people have: text, pictures, other programs' dungeons and our exports.

mod error;
mod formats;
mod legend;
mod one_page;
mod picture;
mod record;
mod shown;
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
use shown::Shown;
use sketch::Sketch;

use crate::{
    dice::Seed,
    dungeon::{Level, Size},
    file,
    generate::{Pipeline, Recipe, Storey},
};

/// A map from a file. Its border is solid, but it may still lack a start or a Flame.
///
/// Cloning one is cheap.
#[derive(Clone, Debug)]
pub struct Map {
    path: PathBuf,
    content: Arc<Content>,
    /// What makes a place of it, on top of what the file holds.
    pipeline: Pipeline,
    /// Whether the shared knobs turn its recipe instead, as it is a place already.
    is_rebuilt: bool,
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

type Floors<'a> = Box<dyn Iterator<Item = Result<Level, Fault>> + 'a>;

/// The top floor of a map file, with any missing marker placed by `seed`.
pub fn open_level(path: &Path, seed: Seed) -> Result<Level, MapError> {
    Map::open(path)?.level(seed)
}

impl Map {
    /// The largest file that it reads: room for the JSON of the largest level with the most rooms.
    pub const MAX_BYTES: u64 = 100_000_000;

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
        Self::from_bytes(path, &file::read(path, Self::MAX_BYTES)?, legend)
    }

    /// Reads a file's contents, and no other file. Messages call it `path`.
    pub fn from_bytes(path: &Path, bytes: &[u8], legend: &Legend) -> Result<Self, MapError> {
        if bytes.len() as u64 > Self::MAX_BYTES {
            let (path, limit) = (path.to_owned(), Self::MAX_BYTES);
            return Err(file::FileError::TooLarge { path, limit }.into());
        }
        let read = || formats::read(path, bytes, legend)?.into_map(path);
        read().map_err(|fault| fault.in_file(path))
    }

    /// One line on how it was read, unless it is in our own notation and says everything itself.
    pub fn remark(&self) -> Option<&str> {
        self.remark.as_deref()
    }

    /// The shared knobs: those of its share code, or else the defaults, until they are turned.
    pub fn pipeline(&self) -> &Pipeline {
        let rebuilt = self.recipe.as_ref().filter(|_| self.is_rebuilt);
        rebuilt.map_or(&self.pipeline, |recipe| &recipe.pipeline)
    }

    /// The same map under other shared knobs, which make a place of its plan.
    ///
    /// A place that is just as its share code builds it is built afresh instead.
    pub fn with_pipeline(mut self, pipeline: Pipeline) -> Self {
        match &*self.content {
            Content::Coded(recipe, floors) if self.is_rebuilt => {
                let is_as_deep = pipeline.floor_count() == recipe.pipeline.floor_count();
                let floors = match is_as_deep {
                    true => floors.clone(),
                    false => 0..usize::MAX,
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
        let floors = self.placed(seed);
        floors.map(|floor| floor.map_err(|fault| fault.in_file(&self.path)))
    }

    fn placed(&self, seed: Seed) -> Floors<'_> {
        let (count, mut plans) = (self.plan_count(), self.plans(seed));
        let apply = move |plan: &Level, storey| self.pipeline.apply_floor(plan, seed, storey);
        if self.pipeline.is_idle() {
            return plans;
        } else if count > 1 {
            // A map of several floors has no use for more.
            return Box::new((1..).zip(plans).map(move |(number, plan)| {
                let mut level = apply(&plan?, Storey::TOP).map_err(Fault::Pipeline)?;
                number_floor(&mut level, number, count);
                Ok(level)
            }));
        }
        match plans.next() {
            Some(Ok(plan)) => {
                let floors = Storey::descend(move |storey| apply(&plan, storey));
                let floors = floors.take(self.pipeline.floor_count() as usize);
                Box::new(floors.map(|floor| floor.map_err(Fault::Pipeline)))
            }
            failed => Box::new(failed.into_iter()),
        }
    }

    /// The number of its top floor. That is 1, unless the file holds only lower floors.
    pub fn first_floor(&self) -> u32 {
        match &*self.content {
            _ if !self.pipeline.is_idle() => 1,
            Content::Drawn(_) => 1,
            Content::Annotated(levels) => levels[0].place.as_ref().map_or(1, |place| place.floor),
            Content::Coded(_, floors) => floors.start as u32 + 1,
        }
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

    fn plans(&self, seed: Seed) -> Floors<'_> {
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
        let sizes = match &*self.content {
            Content::Drawn(sketches) => sketches.iter().map(|it| it.tiles.size()).collect(),
            Content::Annotated(levels) => levels.iter().map(Level::size).collect(),
            Content::Coded(recipe, _) => vec![recipe.level_size()],
        };
        let plan = sizes.into_iter().max_by_key(|size| size.area());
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
