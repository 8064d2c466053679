//! Documents whose fields stand alone, as settings do: a bad one costs no other, and two copies of
//! the game can each change their own.

use std::path::PathBuf;

use serde_json::{Map, Value};

use super::{Kept, Store, StoreError, document, folders::PATIENCE};
use crate::file::Existing;

/// How deep fields stand alone: a setting, and one key among the keys.
const DEPTH: u32 = 2;
/// The largest damaged file that is copied aside. Anything larger is left where it is.
const LARGEST_SET_ASIDE: u64 = 64_000_000;

type Fields = Map<String, Value>;

/// A [`Kept`] object of which any part deserializes.
pub trait Piecemeal: Kept {}

/// What could be read of a document.
#[derive(Debug)]
pub struct Salvage<D> {
    /// The good fields, and defaults for the rest.
    pub value: D,
    /// What was wrong, which the player should be told.
    pub trouble: Option<StoreError>,
}

/// The good fields of a file, and what was wrong with the rest.
struct Sorted {
    good: Fields,
    fault: Option<String>,
}

impl Store {
    /// Reads what is good of `D`. A file with anything bad in it is set aside, and rewritten without.
    pub fn salvage<D: Piecemeal>(&self) -> Salvage<D> {
        let (good, trouble) = match self.sorted::<D>() {
            Ok(Sorted { good, fault: None }) => (good, None),
            Ok(Sorted { good, .. }) => (good, self.edit::<D>(|_| ()).unwrap_or_else(Some)),
            Err(error) => (Fields::new(), Some(error)),
        };
        let value = serde_json::from_value(good.into()).unwrap_or_default();
        Salvage { value, trouble }
    }

    /// Writes the fields in which `after` differs from `before`, and leaves the others as they are
    /// stored. Gives word of any damage that it had to set aside first.
    pub fn merge<D: Piecemeal>(
        &self,
        before: &D,
        after: &D,
    ) -> Result<Option<StoreError>, StoreError> {
        let [before, after] = [before, after].map(|value| match serde_json::to_value(value) {
            Ok(Value::Object(fields)) => fields,
            _ => Fields::new(),
        });
        self.edit::<D>(|stored| carry_over(&before, &after, stored, DEPTH))
    }

    fn edit<D: Piecemeal>(
        &self,
        change: impl FnOnce(&mut Fields),
    ) -> Result<Option<StoreError>, StoreError> {
        let path = self.path::<D>();
        let _turn = self.storage.lock(&path, PATIENCE)?;
        let Sorted { mut good, fault } = self.sorted::<D>()?;
        let mut word = None;
        if let Some(fault) = fault {
            let (path, copy) = (path.clone(), self.set_aside::<D>()?);
            word = Some(StoreError::SetAside { path, fault, copy });
        }
        change(&mut good);
        let json = document::wrap::<D>(&path, &good)?;
        self.storage.write(&path, Existing::Replace, &json)?;
        Ok(word)
    }

    /// Copies the file, rather than moving it, so that a link to it stays a link.
    fn set_aside<D: Kept>(&self) -> Result<PathBuf, StoreError> {
        let bytes = self.storage.read(&self.path::<D>(), LARGEST_SET_ASIDE)?;
        let stem = format!("{}-damaged", D::KIND);
        self.write_new(self.folder(D::SHELF), &stem, &bytes)
    }

    fn sorted<D: Piecemeal>(&self) -> Result<Sorted, StoreError> {
        let path = self.path::<D>();
        let bytes = match self.storage.read(&path, LARGEST_SET_ASIDE) {
            Err(error) if error.is_missing() => Vec::new(),
            read => read?,
        };
        let nothing = |fault: Option<&str>| Sorted {
            good: Fields::new(),
            fault: fault.map(str::to_owned),
        };
        if bytes.trim_ascii().is_empty() {
            return Ok(nothing(None));
        }
        if bytes.len() as u64 > D::LIMIT {
            return Ok(nothing(Some("it was too large")));
        }
        match document::decode::<D, Fields>(&path, &bytes) {
            Ok(fields) => Ok(sort::<D>(fields)),
            Err(StoreError::Damaged { cause, .. }) => Ok(nothing(Some(&cause))),
            Err(error) => Err(error),
        }
    }
}

fn sort<D: Piecemeal>(mut fields: Fields) -> Sorted {
    let alone = |name: &str, value: Value| Value::from_iter([(name, value)]);
    let reads = |name: &str, value: Value| serde_json::from_value::<D>(alone(name, value)).is_ok();
    let mut bad = Vec::new();
    fields.retain(|name, value| {
        if reads(name, value.clone()) {
            return true;
        }
        bad.push(format!("'{name}'"));
        if let Value::Object(inner) = value {
            inner.retain(|key, part| reads(name, alone(key, part.clone())));
        }
        reads(name, value.clone())
    });
    let fault = format!("{} could not be read", document::excerpt(bad.join(", ")));
    Sorted {
        good: fields,
        fault: (!bad.is_empty()).then_some(fault),
    }
}

/// Does to `stored` what turned `before` into `after`.
fn carry_over(before: &Fields, after: &Fields, stored: &mut Fields, depth: u32) {
    stored.retain(|name, _| after.contains_key(name) || !before.contains_key(name));
    for (name, new) in after {
        match (before.get(name), new, stored.get_mut(name)) {
            (Some(old), ..) if old == new => {}
            (Some(Value::Object(old)), Value::Object(new), Some(Value::Object(held)))
                if depth > 1 =>
            {
                carry_over(old, new, held, depth - 1)
            }
            _ => drop(stored.insert(name.clone(), new.clone())),
        }
    }
}
