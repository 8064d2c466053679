//! Everything that runs with no window.

mod art;
mod classics;
#[cfg(unix)]
mod docs;
mod explorer;
mod metrics;
mod survey;
