//! Whole files, and the documents in them.

use std::{fs, io};

use darkways::{
    file::{self, Draft, Existing, FileError},
    generate::Recipe,
    store::{Kept, Presets, Records, StoreError},
};

use super::{assert_named_and_kept, empty_store, fixture, spoiled};

#[test]
fn a_write_that_fails_or_is_dropped_leaves_the_old_file_and_no_litter() {
    let (folder, _) = empty_store();
    let path = folder.path().join("file");
    file::write(&path, Existing::Keep, b"old").unwrap();
    std::assert_matches!(
        file::write(&path, Existing::Keep, b"new"),
        Err(FileError::Exists { .. })
    );

    let mut draft = Draft::begin(&path, Existing::Replace).unwrap();
    draft.append(|out| out.write_all(&[1; 1 << 20])).unwrap();
    assert_eq!(fs::read(&path).unwrap(), b"old");
    let full = draft
        .append(|_| Err(io::ErrorKind::StorageFull.into()))
        .unwrap_err();
    drop(draft);
    assert_named_and_kept(&full, "cannot write", &path, b"old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);

    file::write(&path, Existing::Replace, b"new").unwrap();
    assert_eq!(file::read(&path, 3).unwrap(), b"new");
    std::assert_matches!(file::read(&path, 2), Err(FileError::TooLarge { .. }));
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_and_its_file_keeps_its_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (folder, _) = empty_store();
    let [target, link] = ["target", "link"].map(|name| folder.path().join(name));
    fs::write(&target, "old").unwrap();
    fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
    symlink("target", &link).unwrap();
    file::write(&link, Existing::Replace, b"new").unwrap();
    assert!(link.is_symlink() && fs::read(&target).unwrap() == b"new");
    assert_eq!(
        fs::metadata(&target).unwrap().permissions().mode() & 0o777,
        0o640
    );
}

#[test]
fn a_damaged_oversized_or_newer_document_is_named_and_never_overwritten() {
    fn check<D: Kept + std::fmt::Debug>() {
        let (_folder, store) = empty_store();
        let path = store.path::<D>();
        for (bytes, cause) in spoiled(D::KIND) {
            fs::write(&path, &bytes).unwrap();
            assert_named_and_kept(&store.load::<D>().unwrap_err(), cause, &path, &bytes);
            assert_named_and_kept(
                &store.update(|_: &mut D| {}).unwrap_err(),
                cause,
                &path,
                &bytes,
            );
        }
    }
    check::<Presets>();
    check::<Records>();
}

#[test]
fn a_document_saved_by_a_windows_editor_reads_the_same() {
    let (_folder, store) = empty_store();
    let clean = fs::read_to_string(fixture("records")).unwrap();
    let [clean, windows] = [
        clean.clone(),
        format!("\u{feff}{}\r\n", clean.replace('\n', "\r\n")),
    ]
    .map(|text| {
        fs::write(store.path::<Records>(), text).unwrap();
        store.load::<Records>().unwrap()
    });
    assert!(clean == windows && clean != Records::default());
}

#[test]
fn presets_are_kept_by_name_and_never_grow_past_what_can_be_read_back() {
    let (_folder, store) = empty_store();
    assert_eq!(store.load::<Presets>().unwrap(), Presets::default());
    let save =
        |name: &str| store.update(|presets: &mut Presets| presets.insert(name, Recipe::default()));
    save("my caves").unwrap();
    save(" My  Caves ").unwrap();
    std::assert_matches!(save(&"x".repeat(1_000_000)), Err(StoreError::Full { .. }));
    let presets = store.load::<Presets>().unwrap();
    assert!(presets.iter().eq([("My Caves", &Recipe::default())]));
}
