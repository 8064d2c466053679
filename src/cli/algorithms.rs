//! `darkways algorithms`.

use std::io::{self, Write};

use serde_json::{Map, Value, json};

use super::{
    Outcome,
    level::typed_form,
    output::{self, Report},
};
use crate::generate::{GENERATORS, Generator, Knob, KnobKind, Pipeline, Preset};

#[derive(clap::Args)]
pub struct Args {
    /// How to list them
    #[arg(short, long, value_enum, default_value_t, ignore_case = true)]
    format: Report,
}

impl Args {
    pub fn run(self) -> Outcome {
        output::print(|out| {
            for generator in GENERATORS {
                match self.format {
                    Report::Text => describe(out, generator)?,
                    Report::Json => output::json_line(out, &generator_json(generator))?,
                }
            }
            if let Report::Text = self.format {
                writeln!(out, "Shared knobs, for every generator and for --map")?;
                writeln!(out, "  From doors down, they need a setting.")?;
                describe_knobs(out, Pipeline::KNOBS)?;
            }
            Ok(())
        })
    }
}

fn describe(out: &mut dyn Write, generator: &Generator) -> io::Result<()> {
    let Generator {
        name,
        title,
        about,
        min_size,
        ..
    } = generator;
    writeln!(out, "{name}: {title}, {min_size} and up\n  {about}")?;
    describe_knobs(out, generator.knobs)?;
    let presets = generator.presets.iter();
    let presets: Vec<_> = presets.map(|preset| typed_form(preset.name)).collect();
    if !presets.is_empty() {
        writeln!(out, "  Presets: {}", presets.join(", "))?;
    }
    writeln!(out)
}

fn describe_knobs(out: &mut dyn Write, knobs: &[Knob]) -> io::Result<()> {
    for knob in knobs {
        let setting = format!("{}={}", knob.key, knob.default);
        let range = format!("{} to {}", knob.range.start(), knob.range.end());
        writeln!(out, "    {setting:<20} {range:<10} {}", knob.help)?;
        if let KnobKind::Choice(names) = knob.kind {
            for (value, name) in (0..).zip(names) {
                let choice = format!("      {value}: {:<26}", typed_form(name));
                let line = format!("{choice} {}", knob.note(value).unwrap_or_default());
                writeln!(out, "{}", line.trim_end())?;
            }
        }
    }
    Ok(())
}

fn generator_json(generator: &Generator) -> Value {
    json!({
        "name": generator.name,
        "title": generator.title,
        "about": generator.about,
        "min_size": [generator.min_size.width, generator.min_size.height],
        "knobs": generator.knobs.iter().map(knob_json).collect::<Value>(),
        "shared_knobs": Pipeline::KNOBS.iter().map(knob_json).collect::<Value>(),
        "presets": generator.presets.iter().map(preset_json).collect::<Value>(),
    })
}

fn knob_json(knob: &Knob) -> Value {
    json!({
        "key": knob.key,
        "min": knob.range.start(),
        "max": knob.range.end(),
        "default": knob.default,
        "help": knob.help,
        "choices": match knob.kind {
            KnobKind::Choice(names) => names.iter().map(|name| typed_form(name)).collect(),
            _ => Value::Null,
        },
    })
}

fn preset_json(preset: &Preset) -> Value {
    let values = preset.values.iter();
    let knobs: Map<_, _> = values
        .map(|&(knob, value)| (knob.key.to_owned(), value.into()))
        .collect();
    json!({ "name": typed_form(preset.name), "knobs": knobs })
}
