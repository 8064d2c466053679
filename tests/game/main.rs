//! The game itself: driven by fake keys with no window, and by real ones in a real window.
#![cfg(feature = "gui")]

mod bouts;
mod comfort;
mod desktop;
mod play;
mod rig;
mod window;
mod workshop;
