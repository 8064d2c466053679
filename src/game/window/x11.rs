//! What an X server knows and the engine does not tell.

use x11rb::{
    connection::Connection,
    protocol::xproto::{AtomEnum, ConnectionExt},
    rust_connection::RustConnection,
};

use crate::game::keys::{KeyboardLayout, PLACES};

/// X's code for the first key in each row of [`PLACES`].
const ROW_STARTS: [u8; 3] = [24, 38, 52];

pub struct Server(RustConnection, usize);

impl Server {
    pub fn connect() -> Option<Self> {
        let (connection, screen) = x11rb::connect(None).ok()?;
        Some(Self(connection, screen))
    }

    /// The first of the player's layouts.
    pub fn keyboard(&self) -> Option<KeyboardLayout> {
        let mut layout = KeyboardLayout::default();
        for (row, start) in PLACES.into_iter().zip(ROW_STARTS) {
            let asked = self.0.get_keyboard_mapping(start, row.len() as u8).ok()?;
            let keys = asked.reply().ok()?;
            let unshifted = (keys.keysyms.iter()).step_by(keys.keysyms_per_keycode.max(1).into());
            for (&place, &symbol) in row.iter().zip(unshifted) {
                // X numbers the symbols of Latin-1 as Unicode does.
                if let Ok(symbol @ b'!'..) = u8::try_from(symbol) {
                    layout.set(place, symbol.into());
                }
            }
        }
        Some(layout)
    }

    /// Whether anything puts frames round windows and bars beside them.
    pub fn has_window_manager(&self) -> Option<bool> {
        let root = self.0.setup().roots.get(self.1)?.root;
        let name = self
            .0
            .intern_atom(false, b"_NET_SUPPORTING_WM_CHECK")
            .ok()?;
        let name = name.reply().ok()?.atom;
        let asked = self.0.get_property(false, root, name, AtomEnum::ANY, 0, 1);
        Some(asked.ok()?.reply().ok()?.value_len > 0)
    }
}
