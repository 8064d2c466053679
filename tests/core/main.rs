//! Everything that runs with no window.

mod art;
mod classics;
#[cfg(unix)]
mod docs;
mod explorer;
mod generators;
mod metrics;
mod survey;
