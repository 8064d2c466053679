//! The keys that someone has picked up.

use crate::dungeon::KeyKind;

/// A set of keys. A key stays on the ring once it has opened its lock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct KeyRing(u8);

const _: () = assert!(KeyKind::ALL.len() <= u8::BITS as usize);

impl KeyRing {
    /// Whether it holds this key.
    #[inline]
    pub const fn has(self, key: KeyKind) -> bool {
        self.0 >> key as u8 & 1 == 1
    }

    /// The same ring with this key on it.
    pub const fn with(self, key: KeyKind) -> Self {
        Self(self.0 | 1 << key as u8)
    }

    /// Its keys.
    pub fn iter(self) -> impl Iterator<Item = KeyKind> {
        KeyKind::ALL.into_iter().filter(move |&key| self.has(key))
    }
}
