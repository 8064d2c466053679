//! `darkways play`.

use super::{Outcome, level::LevelArgs};
use crate::launch::{Launch, Mode, Opening};

#[derive(clap::Args)]
pub struct Args {
    /// Go straight into this mode
    #[arg(long, ignore_case = true)]
    mode: Option<Mode>,
    /// Start with the AI driving Pot
    #[arg(long)]
    ai: bool,
    /// Measure the window's speed and memory instead of playing
    #[arg(long)]
    benchmark: bool,
    #[command(flatten)]
    level: LevelArgs,
}

impl Args {
    /// The request for the game. A bad level is refused here, before any window opens.
    pub fn launch(self) -> Outcome<Launch> {
        Ok(Launch {
            level: self.opening()?,
            mode: self.mode,
            ai: self.ai,
            benchmark: self.benchmark,
        })
    }

    fn opening(&self) -> Outcome<Option<Opening>> {
        if self.level.is_empty() {
            return Ok(None);
        }
        let source = self.level.source()?;
        let built = source.build(source.first_seed())?;
        Ok(built.recipe.map(Opening::Recipe))
    }
}
