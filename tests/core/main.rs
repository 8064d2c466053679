//! Everything that runs with no window.

mod art;
mod classics;
mod metrics;
mod survey;
