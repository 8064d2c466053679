//! Everything that runs with no window.

mod art;
mod classics;
mod cli;
#[cfg(unix)]
mod docs;
mod explorer;
mod export;
mod generators;
mod light;
mod metrics;
mod modes;
mod places;
mod program;
mod store;
mod survey;
