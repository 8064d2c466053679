//! `darkways generate`.

use super::{
    Outcome, batch,
    level::LevelArgs,
    output::{self, Report},
};
use crate::export::{json, text};

#[derive(clap::Args)]
pub struct Args {
    /// How many levels, from the seed upward
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = batch::count, allow_negative_numbers = true)]
    count: u64,
    /// What to write
    #[arg(short, long, value_enum, default_value_t, ignore_case = true)]
    format: Report,
    #[command(flatten)]
    level: LevelArgs,
}

impl Args {
    pub fn run(self) -> Outcome {
        let source = self.level.source()?;
        let levels = batch::in_order(&source, self.count, |seed| source.build(seed));
        output::print(|out| {
            for (nth, built) in levels.enumerate() {
                let built = built?;
                match self.format {
                    Report::Text => {
                        if nth > 0 {
                            writeln!(out)?;
                        }
                        text::write(out, &built.level)?;
                    }
                    Report::Json => json::write(out, &built.level, built.recipe.as_ref())?,
                }
            }
            Ok(())
        })?;
        if self.format == Report::Text {
            source.mention_fresh_seed();
        }
        Ok(())
    }
}
