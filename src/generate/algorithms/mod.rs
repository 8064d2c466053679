//! The generators, one to a file or folder.

mod cells;
mod walled_room;

use super::Generator;

/// Declares each generator's module and lists the generator, so that a new one is one line.
macro_rules! generators {
    ($($module:ident::$generator:ident,)+) => {
        $(mod $module;)+

        /// Every generator, the default first.
        pub static GENERATORS: &[&Generator] = &[$(&$module::$generator),+];
    };
}

generators! {
    blend::BLEND,
    backtracker::BACKTRACKER,
    buck::BUCK,
    cave::CAVE,
    bsp::BSP,
    krall::KRALL,
    rogue::ROGUE,
    nethack::NETHACK,
    nethack_rogue::NETHACK_ROGUE,
    architect::ARCHITECT,
    maze::MAZE,
}
