//! The generators, one to a file or folder.

mod architect;
mod backtracker;
mod blend;
mod bsp;
mod buck;
mod cave;
mod cells;
mod krall;
mod maze;
mod nethack;
mod nethack_rogue;
mod rogue;
mod walled_room;

use super::Generator;

/// Every generator, the default first.
pub static GENERATORS: &[&Generator] = &[
    &blend::BLEND,
    &backtracker::BACKTRACKER,
    &buck::BUCK,
    &cave::CAVE,
    &bsp::BSP,
    &krall::KRALL,
    &rogue::ROGUE,
    &nethack::NETHACK,
    &nethack_rogue::NETHACK_ROGUE,
    &architect::ARCHITECT,
    &maze::MAZE,
];
