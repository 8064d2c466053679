//! Everything that runs with no window.

mod classics;
mod metrics;
