//! Everything that runs with no window.

mod art;
mod classics;
mod cli;
#[cfg(unix)]
mod docs;
mod explorer;
mod export;
mod generators;
mod metrics;
mod program;
mod survey;
