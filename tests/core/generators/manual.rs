//! The manual's tables say what the declarations say.

use darkways::{
    dungeon::Metric,
    generate::{GENERATORS, Generator, KnobKind},
};

fn knob_table(generator: &Generator) -> String {
    let mut table = String::from("| Knob | Range | Default | What it sets |\n|---|---|---|---|\n");
    for knob in generator.knobs {
        let unit = if knob.kind == KnobKind::Percent {
            "%"
        } else {
            ""
        };
        let (key, help, default) = (knob.key, knob.help, knob.default);
        let (min, max) = knob.range.clone().into_inner();
        table += &format!("| `{key}` | {min}–{max}{unit} | {default} | {help} |\n");
    }
    table
}

fn preset_table(generator: &Generator) -> String {
    let mut table = String::from("| Preset | Knobs |\n|---|---|\n");
    for preset in generator.presets {
        let values = preset
            .values
            .iter()
            .map(|(knob, value)| format!("{}={value}", knob.key));
        table += &format!(
            "| {} | `{}` |\n",
            preset.name,
            Vec::from_iter(values).join(" ")
        );
    }
    table
}

#[test]
fn each_generators_section_ends_with_its_knobs_and_presets() {
    let page = include_str!("../../../docs/generators.md").replace('\r', "") + "\n";
    let mut stale = String::new();
    for generator in GENERATORS {
        let heading = format!("`{}`", generator.name);
        let section = page.split("## ").find(|text| text.starts_with(&heading));
        let tables = format!("{}\n{}\n", knob_table(generator), preset_table(generator));
        if !section.is_some_and(|text| text.ends_with(&tables)) {
            stale += &format!("## {heading}\n\n{tables}");
        }
    }
    assert!(stale.is_empty(), "docs/generators.md needs:\n{stale}");
}

#[test]
fn every_metric_is_defined() {
    let page = include_str!("../../../docs/measuring.md");
    for metric in Metric::ALL {
        let row = format!("| `{}` | {} |", metric.key(), metric.help());
        assert!(page.contains(&row), "docs/measuring.md needs:\n{row}");
    }
}
