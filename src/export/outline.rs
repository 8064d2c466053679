pub use crate::dungeon::outline::*;
