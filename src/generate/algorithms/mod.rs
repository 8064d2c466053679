//! The generators, one to a file or folder.

use super::Generator;

/// Every generator, the default first.
pub static GENERATORS: &[&Generator] = &[];
