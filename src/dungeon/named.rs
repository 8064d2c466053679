//! Declares an enum and its table of content together, a row for each kind.

/// Each row is `Variant "key" => data`. The enum gets `ALL`, `key`, `from_key`, a private `row`
/// that returns the data, and serde by its key.
macro_rules! named_kinds {
    (
        $(#[$about:meta])*
        pub enum $name:ident: $row:ty {
            $($variant:ident $key:literal => $data:expr,)+
        }
    ) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[repr(u8)]
        pub enum $name {
            $(#[doc = concat!("`", $key, "`")] #[serde(rename = $key)] $variant,)+
        }

        impl $name {
            /// Every kind, in the order of their numbers.
            pub const ALL: [Self; [$($key),+].len()] = [$(Self::$variant),+];

            /// The permanent name, in lower-case letters and hyphens.
            pub const fn key(self) -> &'static str {
                const KEYS: &[&str] = &[$($key),+];
                KEYS[self as usize]
            }

            /// The kind that has this [`key`](Self::key).
            pub fn from_key(key: &str) -> Option<Self> {
                Self::ALL.into_iter().find(|kind| kind.key() == key)
            }

            #[inline]
            const fn row(self) -> &'static $row {
                const ROWS: &[$row] = &[$($data),+];
                &ROWS[self as usize]
            }
        }
    };
}

pub(crate) use named_kinds;
