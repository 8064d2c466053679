//! The generators, one to a file or folder.

mod cells;
mod nethack;
mod nethack_rogue;
mod rogue;
mod walled_room;

use super::Generator;

/// Every generator, the default first.
pub static GENERATORS: &[&Generator] = &[
    &rogue::ROGUE,
    &nethack::NETHACK,
    &nethack_rogue::NETHACK_ROGUE,
];
