//! Levels as files.

pub(crate) mod json;
pub(crate) mod text;
