//! Settings and their like: one bad field costs no other, and two copies keep each other's changes.

use std::{collections::BTreeMap, fs, io::ErrorKind, path::Path, sync::Arc};

use darkways::store::{Document, Kept, Memory, Piecemeal, Presets, Shelf, Store};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{assert_named_and_kept, empty_store, fixture_json, spoiled};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Choices {
    name: String,
    volume: u32,
    keys: BTreeMap<String, char>,
}

impl Document for Choices {
    const KIND: &'static str = "choices";
    const VERSION: u64 = 1;
}

impl Kept for Choices {
    const SHELF: Shelf = Shelf::Config;
}

impl Piecemeal for Choices {}

fn choices(name: &str, volume: u32, keys: &[(&str, char)]) -> Choices {
    let keys = keys.iter().map(|&(action, key)| (action.into(), key));
    Choices {
        name: name.into(),
        volume,
        keys: keys.collect(),
    }
}

#[test]
fn each_copy_writes_only_what_it_changed() {
    let (_folder, store) = empty_store();
    let launch = choices("", 70, &[("zoom", 'Z')]);
    store.merge(&Choices::default(), &launch).unwrap();
    store
        .merge(&launch, &choices("Ann", 70, &[("map", 'K')]))
        .unwrap();
    store
        .merge(&launch, &choices("", 10, &[("zoom", 'Z'), ("roll", 'L')]))
        .unwrap();
    assert_eq!(
        store.load::<Choices>().unwrap(),
        choices("Ann", 10, &[("map", 'K'), ("roll", 'L')])
    );
}

#[test]
fn the_good_fields_are_kept_and_the_original_is_set_aside_once() {
    let (folder, store) = empty_store();
    let data = json!({"name": "Ann", "volume": "loud", "keys": {"map": "K", "roll": 7}});
    let original = json!({"darkways": "choices", "version": 1, "data": data}).to_string();
    fs::write(store.path::<Choices>(), &original).unwrap();
    let [first, second] = [(); 2].map(|()| store.salvage::<Choices>());
    assert_eq!(first.value, choices("Ann", 0, &[("map", 'K')]));
    let word = first.trouble.unwrap().to_string();
    assert!(
        word.contains("'volume'") && word.contains("choices-damaged.json"),
        "{word}"
    );
    let aside = fs::read_to_string(folder.path().join("choices-damaged.json"));
    assert_eq!(aside.unwrap(), original);
    assert!(second.value == first.value && second.trouble.is_none());
}

#[test]
fn a_spoiled_file_never_stops_later_writes_unless_it_is_newer() {
    let good: Presets = serde_json::from_value(fixture_json("presets")["data"].take()).unwrap();
    for (bytes, cause) in spoiled("presets") {
        let bytes = &bytes[..bytes.len().min(Presets::LIMIT as usize + 1)];
        let (folder, store) = empty_store();
        let path = store.path::<Presets>();
        fs::write(&path, bytes).unwrap();
        let salvage = store.salvage::<Presets>();
        assert_eq!(salvage.trouble.is_none(), bytes.is_empty());
        let written = store.merge(&salvage.value, &good);
        if cause.contains("newer") {
            assert_named_and_kept(&written.unwrap_err(), cause, &path, bytes);
        } else {
            assert_eq!(store.load::<Presets>().unwrap(), good);
            let aside = fs::read(folder.path().join("presets-damaged.json"));
            assert!(aside.unwrap_or_default() == bytes);
        }
    }
}

#[test]
fn good_fields_are_used_even_where_nothing_can_be_set_aside() {
    use darkways::{file::Existing, store::Storage};
    let memory = Arc::new(Memory::default());
    let store = Store::on(memory.clone(), Path::new("kept"));
    let json = br#"{"darkways":"choices","version":1,"data":{"name":"Ann","volume":-1}}"#;
    memory
        .write(&store.path::<Choices>(), Existing::Keep, json)
        .unwrap();
    memory.refuse_changes(Some(ErrorKind::ReadOnlyFilesystem));
    let salvage = store.salvage::<Choices>();
    assert!(salvage.value.name == "Ann" && salvage.trouble.is_some());
}
