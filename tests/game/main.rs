//! The game itself: driven by fake keys with no window, and by real ones in a real window.
#![cfg(feature = "gui")]

mod adventure;
mod challenges;
mod comfort;
mod desktop;
mod dialogs;
mod files;
mod imports;
mod matches;
mod panel;
mod phone;
mod places;
mod play;
mod rig;
mod saving;
mod screen;
mod view;
mod watching;
mod window;
mod workshop;
