//! Everything that runs with no window.
