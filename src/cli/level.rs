//! The arguments that name a level, which most commands share.

use std::{
    ffi::OsStr,
    path::{Path, PathBuf},
};

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};

use super::{
    Outcome, output,
    source::{Kind, Source},
};
use crate::{
    dice::Seed,
    dungeon::Size,
    export::{Legend, Map},
    generate::{GENERATORS, Generator, Knob, KnobKind, Pipeline, Preset, Recipe, nearest},
};

/// `LEVEL`, as typed.
#[derive(Debug, Default, PartialEq, clap::Args)]
#[command(next_help_heading = "Level")]
pub struct LevelArgs {
    /// The generator; `darkways algorithms` lists their knobs [default: blend]
    #[arg(short, long, value_name = "NAME", value_parser = GeneratorName)]
    algorithm: Option<String>,
    /// Tiles across and down, border included [default: 81x51]
    #[arg(long, value_name = "WxH", allow_hyphen_values = true)]
    size: Option<String>,
    /// Any unsigned 64-bit number [default: a fresh one]
    #[arg(short, long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// Turn knobs, after any --preset or --roll
    #[arg(long, value_name = "KEY=VALUE", num_args = 1.., value_delimiter = ',')]
    set: Vec<String>,
    /// Roll the knobs from each seed
    #[arg(long)]
    roll: bool,
    /// Start from one of the generator's presets
    #[arg(long, value_name = "NAME", conflicts_with = "roll")]
    preset: Option<String>,
    /// A share code, which stands for all of the above
    #[arg(long, conflicts_with_all = PLAN_PARTS, conflicts_with_all = ["seed", "set"])]
    code: Option<String>,
    /// A map of your own: text, CSV, a picture, a One Page Dungeon or one of our exports
    #[arg(long, value_name = "FILE", conflicts_with_all = PLAN_PARTS, conflicts_with = "code")]
    pub map: Option<PathBuf>,
    /// What the map's characters mean, such as 'wall=X floor=space start=S flame=E'
    #[arg(
        long,
        value_name = "SPEC",
        requires = "map",
        allow_hyphen_values = true
    )]
    legend: Option<Legend>,
}

/// What decides a generated floor plan, and so has no meaning beside a code or a map.
const PLAN_PARTS: [&str; 4] = ["algorithm", "size", "roll", "preset"];

/// Offers the generators to help and completion, and leaves the checking to [`Generator::named`].
#[derive(Clone)]
struct GeneratorName;

impl TypedValueParser for GeneratorName {
    type Value = String;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue>>> {
        Some(Box::new(
            GENERATORS.iter().map(|generator| generator.name.into()),
        ))
    }
}

impl LevelArgs {
    /// Whether none of the arguments was given.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Whether they pick out one level, rather than a kind of level.
    pub fn names_one_level(&self) -> bool {
        self.code.is_some() || self.map.is_some()
    }

    /// The seed that was typed, by itself or in a share code.
    pub fn given_seed(&self) -> Option<Seed> {
        let coded = || Some(self.code.as_ref()?.parse::<Recipe>().ok()?.seed);
        self.seed.or_else(coded)
    }

    /// Checks the arguments.
    pub fn source(&self) -> Outcome<Source> {
        let (kind, seed) = if let Some(code) = &self.code {
            let recipe: Recipe = code.parse()?;
            let seed = recipe.seed;
            (Kind::Fixed(recipe), Some(seed))
        } else if let Some(path) = &self.map {
            (self.own_map(path)?, self.seed)
        } else {
            (self.recipes()?, self.seed)
        };
        Ok(Source::new(kind, seed))
    }

    fn own_map(&self, path: &Path) -> Outcome<Kind> {
        let turns = self.set.iter().map(|text| turn(text, shared_knob));
        let turns: Vec<_> = turns.collect::<Outcome<_>>()?;
        let map = Map::open_with(path, &self.legend.clone().unwrap_or_default())?;
        let mut pipeline = map.pipeline().clone();
        for &(knob, value) in &turns {
            pipeline = pipeline.with_knob(knob.key, value)?;
        }
        mention_idle_knobs(&pipeline, &turns);
        Ok(Kind::Map(map.with_pipeline(pipeline)))
    }

    fn recipes(&self) -> Outcome<Kind> {
        let mut recipe = Recipe::default();
        if let Some(name) = &self.algorithm {
            recipe = recipe.with_generator(Generator::named(name)?);
        }
        let generator = recipe.generator();
        if let Some(text) = &self.size {
            recipe = recipe.with_size(size(generator, text)?)?;
        }
        if let Some(name) = &self.preset {
            recipe = recipe.with_preset(preset(generator, name)?);
        }
        let mut turns = Vec::new();
        for text in &self.set {
            let (knob, value) = turn(text, |key| Ok(generator.knob(key)?))?;
            recipe = recipe.with_knob(knob.key, value)?;
            turns.push((knob, value));
        }
        mention_idle_knobs(&recipe.pipeline, &turns);
        Ok(if self.roll {
            Kind::Rolled(recipe, turns)
        } else {
            Kind::Fixed(recipe)
        })
    }
}

/// A map from a file has only the shared knobs.
pub fn shared_knob(key: &str) -> Outcome<&'static Knob> {
    let (key, knobs) = (key.trim(), || Pipeline::KNOBS.iter());
    let found = knobs().find(|knob| knob.key.eq_ignore_ascii_case(key));
    let hint = || nearest(key, knobs().map(|knob| knob.key));
    Ok(found.ok_or_else(|| format!("a map has no knob called '{key}'; {}", hint()))?)
}

/// Nobody should believe that a knob did something when it did not.
fn mention_idle_knobs(pipeline: &Pipeline, turns: &[(&Knob, i64)]) {
    let idle = turns.iter().filter(|(knob, _)| pipeline.ignores(knob));
    let keys = Vec::from_iter(idle.map(|(knob, _)| knob.key)).join(", ");
    if !keys.is_empty() {
        output::note(format_args!(
            "{keys}: no effect without a setting; add --set setting=any"
        ));
    }
}

fn size(generator: &Generator, text: &str) -> Result<Size, String> {
    let (min, max) = (generator.min_size, Size::MAX_SIDE);
    text.parse()
        .map_err(|_| format!("a size is WIDTHxHEIGHT, from {min} to {max}x{max}, not '{text}'"))
}

/// A name in the form that is easiest to type: `Great halls` as `great-halls`.
pub fn typed_form(name: &str) -> String {
    let words = name.split(|c: char| !c.is_alphanumeric());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    words.join("-").to_lowercase()
}

fn preset(generator: &Generator, name: &str) -> Result<&'static Preset, String> {
    let presets = generator.presets;
    let known: Vec<_> = presets.iter().map(|known| typed_form(known.name)).collect();
    let found = known.iter().position(|known| *known == typed_form(name));
    found.map(|index| &presets[index]).ok_or_else(|| {
        let hint = nearest(name, known.iter().map(String::as_str));
        format!("{} has no preset called '{name}'; {hint}", generator.name)
    })
}

/// Reads `KEY=VALUE`.
fn turn(
    text: &str,
    knob: impl Fn(&str) -> Outcome<&'static Knob>,
) -> Outcome<(&'static Knob, i64)> {
    let (key, value) = text
        .split_once('=')
        .ok_or_else(|| format!("--set takes KEY=VALUE, not '{text}'"))?;
    let knob = knob(key)?;
    Ok((knob, knob_value(knob, value)?))
}

/// Reads a number. A switch also takes on and off, and a choice its name.
pub fn knob_value(knob: &Knob, text: &str) -> Result<i64, String> {
    let text = text.trim();
    let (number, names) = match knob.kind {
        KnobKind::Number => (text, &[][..]),
        KnobKind::Percent => (text.strip_suffix('%').unwrap_or(text), &[][..]),
        KnobKind::Switch => (text, &["off", "on"][..]),
        KnobKind::Choice(names) => (text, names),
    };
    let names = Vec::from_iter(names.iter().map(|name| typed_form(name)));
    let named = (0..).zip(&names).find(|it| *it.1 == typed_form(text));
    number.parse().ok().or(named.map(|it| it.0)).ok_or_else(|| {
        let (key, min, max) = (knob.key, knob.range.start(), knob.range.end());
        let mut allowed = format!("a whole number from {min} to {max}");
        if matches!(knob.kind, KnobKind::Choice(_)) {
            allowed = format!("one of {}, or {allowed}", names.join(", "));
        }
        format!("{key} is {allowed}, so it cannot be '{text}'")
    })
}
