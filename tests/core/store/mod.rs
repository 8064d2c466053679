//! What is kept on disk.

mod fields;
mod files;
mod fixtures;
mod fuzz;
mod processes;
mod records;
mod replays;
mod saves;

use std::{
    fs,
    path::{Path, PathBuf},
};

use darkways::store::Store;
use serde_json::Value;
use tempfile::TempDir;

fn empty_store() -> (TempDir, Store) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(folder.path());
    (folder, store)
}

fn fixture(name: &str) -> PathBuf {
    fixture_of(name, 1)
}

fn fixture_of(name: &str, version: u32) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/{name}-v{version}.json"))
}

fn fixture_json(name: &str) -> Value {
    serde_json::from_slice(&fs::read(fixture(name)).unwrap()).unwrap()
}

/// Every way that a good file goes bad, with what the refusal must say of it.
fn spoiled(name: &str) -> Vec<(Vec<u8>, &'static str)> {
    let good = fs::read(fixture(name)).unwrap();
    let with = |key: &str, value: Value| {
        let mut json = fixture_json(name);
        json[key] = value;
        serde_json::to_vec(&json).unwrap()
    };
    vec![
        (Vec::new(), "is damaged"),
        (good[..good.len() / 2].to_vec(), "is damaged"),
        (vec![0xff, 0xfe, 0, 1], "is damaged"),
        (with("data", 7.into()), "is damaged"),
        (
            with("darkways", "shopping".into()),
            "its kind is 'shopping'",
        ),
        (with("version", 99.into()), "newer Darkways"),
        ([good, vec![b' '; 64_000_000]].concat(), "too large"),
    ]
}

#[track_caller]
fn assert_named_and_kept(refusal: &dyn ToString, cause: &str, path: &Path, bytes: &[u8]) {
    let refusal = refusal.to_string();
    assert!(
        refusal.contains(cause) && refusal.contains(path.to_str().unwrap()),
        "{refusal}"
    );
    assert!(fs::read(path).unwrap() == bytes, "{refusal}");
}
