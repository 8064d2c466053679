//! `darkways play`.

use std::time::Instant;

use super::{Outcome, level::LevelArgs, solve::brains, source::Built};
use crate::{
    explore::BrainKind,
    launch::{Generated, Launch, Mode, Opening},
};

#[derive(clap::Args)]
pub struct Args {
    /// Go straight into this mode
    #[arg(long, ignore_case = true)]
    mode: Option<Mode>,
    /// Start with the AI driving Pot
    #[arg(long)]
    ai: bool,
    /// The AI's brain
    #[arg(short, long, value_name = "NAME", value_parser = brains(), ignore_case = true)]
    brain: Option<BrainKind>,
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
            seed: self.level.given_seed(),
            mode: self.mode,
            ai: self.ai,
            brain: self.brain,
            benchmark: self.benchmark,
        })
    }

    fn opening(&self) -> Outcome<Option<Opening>> {
        if self.level.is_empty() {
            return Ok(None);
        }
        let source = self.level.source()?;
        let seed = source.first_seed();
        let began = Instant::now();
        let Built { level, recipe } = source.build(seed)?;
        let took = began.elapsed();
        Ok(match self.level.map.clone().zip(source.map()) {
            Some((path, map)) => Some(Opening::Map {
                path,
                map: Box::new(map.clone()),
                level,
                seed,
            }),
            None => recipe.map(|recipe| {
                Opening::Recipe(Generated {
                    recipe,
                    level,
                    took,
                })
            }),
        })
    }
}
