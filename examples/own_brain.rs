//! A brain of your own, run by the game's rules and compared with the built-in ones.
//!
//! `cargo run --no-default-features --example own_brain`

use std::{collections::BTreeMap, error::Error, sync::Arc};

use darkways::{
    dice::Seed,
    dungeon::{Dir, Pos},
    explore::{BrainKind, Decide, Decision, Defeat, Errand, Knowledge, Pause, Sight},
    generate::Recipe,
    solve,
};

/// Chalks each tile as it passes, and steps to the neighbour with the fewest marks.
#[derive(Default)]
struct Chalk {
    marks: BTreeMap<Pos, u32>,
}

impl Decide for Chalk {
    fn decide(&mut self, knowledge: &Knowledge, _: &Errand) -> Decision {
        let here = knowledge.here();
        *self.marks.entry(here).or_default() += 1;
        let open = (Dir::ALL.into_iter()).filter(|&dir| knowledge.is_walkable(here.step(dir)));
        match open.min_by_key(|&dir| self.marks.get(&here.step(dir))) {
            Some(dir) => Decision::Step {
                dir,
                pause: Pause(0),
            },
            None => Decision::GiveUp(Defeat::Unreachable),
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let (seed, sight) = (Seed(7), Sight::default());
    let level = Arc::new(Recipe::default().with_seed(seed).build()?);

    let own = solve(level.clone(), Chalk::default(), seed, sight);
    if let Some(defeat) = own.defeat {
        return Err(defeat.into());
    }
    println!("{:<14} {:>6} steps", "chalk", own.trail.steps());
    for brain in BrainKind::ALL {
        let run = solve(level.clone(), brain, seed, sight);
        println!("{brain:<14} {:>6} steps", run.trail.steps());
    }
    Ok(())
}
