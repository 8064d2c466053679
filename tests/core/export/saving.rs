//! A write either succeeds whole or changes nothing.

use std::{fs, path::Path};

use darkways::{
    export::{Export, Format, Legend, Map, NamedFile, Options},
    file::Existing,
};

use super::Sample;
use crate::program::Desk;

/// The files in a ZIP archive, each checked against its checksum.
fn unzipped(bytes: &[u8]) -> Vec<NamedFile> {
    let archive = rawzip::ZipArchive::from_slice(bytes).unwrap();
    let files = archive.entries().map(Result::unwrap).map(|entry| {
        let packed = archive.get_entry(entry.wayfinder()).unwrap().data();
        let bytes = miniz_oxide::inflate::decompress_to_vec(packed).unwrap();
        assert_eq!(crc32fast::hash(&bytes), entry.crc32());
        let name = entry.file_path().try_normalize().unwrap().as_ref().into();
        NamedFile { name, bytes }
    });
    files.collect()
}

#[test]
fn the_files_in_memory_are_those_on_disk_and_several_make_an_archive() {
    let recipe = Sample::place().recipe.with_knob("floors", 2).unwrap();
    let floors = Vec::from_iter(recipe.floors().map(Result::unwrap));
    let options = Options {
        scale: Some(2),
        ..Options::default()
    };
    for format in Format::ALL {
        let export = Export::of_floors(&floors, Some(&recipe), format, options).unwrap();
        let (desk, name) = (Desk::new(), format!("café.{}", format.extension()));
        let saved = export.save(&desk.path(&name), Existing::Keep).unwrap();
        let saved = Vec::from_iter(saved.iter().map(|path| NamedFile {
            name: path.file_name().unwrap().display().to_string(),
            bytes: fs::read(path).unwrap(),
        }));
        let single = export.single_file(&name).unwrap();
        if format.holds_floors() {
            assert!(saved == [single], "{format:?}");
        } else {
            assert_eq!(single.name, "café.zip");
            assert!(saved == unzipped(&single.bytes), "{format:?}");
        }
    }
}

#[test]
fn a_map_in_memory_that_needs_another_file_names_it() {
    let map = r#"<map width="2" height="1" tilewidth="16" tileheight="16">
        <tileset firstgid="1" source="kinds.tsx"/>
        <layer name="kinds"><data encoding="csv">1,1</data></layer></map>"#;
    let refusal = Map::from_bytes(Path::new("d.tmx"), map.as_bytes(), &Legend::default());
    let refusal = refusal.unwrap_err().to_string();
    assert!(
        refusal.contains(r#"another file, "kinds.tsx""#),
        "{refusal}"
    );
}

#[test]
fn a_missing_folder_is_named() {
    Desk::new().refuses("generate -o nowhere/map.png", "there is no folder nowhere");
}

/// A limit on file size stands in for a full disk.
#[cfg(unix)]
#[test]
fn a_write_that_fails_midway_leaves_the_earlier_file_whole() {
    for format in Format::ALL {
        let (desk, name) = (Desk::new(), format!("map.{}", format.extension()));
        desk.write(&name, "earlier");
        let output = std::process::Command::new("sh")
            .args([
                "-c",
                r#"trap '' XFSZ; ulimit -f 1; exec "$0" generate -s 1 -o "$1""#,
            ])
            .args([env!("CARGO_BIN_EXE_darkways"), &name])
            .current_dir(desk.path(""))
            .output()
            .unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(
            message.contains("cannot write map.") && message.contains("too large"),
            "{message}"
        );
        assert_eq!(output.status.code(), Some(1));
        assert_eq!(desk.read(&name), b"earlier");
        assert_eq!(desk.files(), [name]);
    }
}

#[test]
fn a_level_that_cannot_be_built_leaves_the_earlier_file_whole() {
    let desk = Desk::new();
    desk.write("map.txt", "earlier");
    desk.refuses("generate -a cave --set rock=100 -o map.txt", "rock");
    assert_eq!(desk.read("map.txt"), b"earlier");
    assert_eq!(desk.files(), ["map.txt"]);
}

#[test]
fn a_tiled_map_is_not_written_without_its_tileset() {
    let desk = Desk::new();
    desk.write("map.tmx", "earlier");
    fs::create_dir(desk.path("map.tiles.png")).unwrap();
    desk.refuses("generate -o map.tmx", "cannot write map.tiles.png");
    assert_eq!(desk.read("map.tmx"), b"earlier");
}

#[test]
fn nothing_is_overwritten_when_it_is_to_be_kept() {
    let sample = Sample::of("cave");
    let export = sample.export(Format::Tmj, Options::default());
    for name in ["map.tmj", "map.tiles.png"] {
        let desk = Desk::new();
        desk.write(name, "earlier");
        let refusal = export
            .save(&desk.path("map.tmj"), Existing::Keep)
            .unwrap_err();
        assert!(
            refusal
                .to_string()
                .ends_with(&format!("{name} already exists"))
        );
        assert_eq!(desk.read(name), b"earlier");
        assert_eq!(desk.files(), [name]);
    }
}

#[test]
fn the_map_being_read_is_replaced_only_by_force_whatever_path_reaches_it() {
    let (desk, map) = (Desk::new(), b"#####\n#@.*#\n#####\n");
    desk.write("keep.txt", map);
    fs::create_dir(desk.path("sub")).unwrap();
    fs::hard_link(desk.path("keep.txt"), desk.path("hard.txt")).unwrap();
    let mut names = vec!["keep.txt", "sub/../keep.txt", "hard.txt"];
    #[cfg(unix)]
    std::os::unix::fs::symlink("keep.txt", desk.path("soft.txt")).unwrap();
    names.extend(cfg!(unix).then_some("soft.txt"));
    for name in names {
        for format in ["text", "svg"] {
            let line = format!("generate --map keep.txt --players -f {format} -o {name}");
            desk.refuses(&line, "--force");
            assert_eq!(desk.read("keep.txt"), map);
        }
    }
    desk.printed("generate --map keep.txt --players -o keep.txt --force");
    assert!(!desk.read("keep.txt").contains(&b'*'));
}

#[test]
fn a_different_tileset_image_is_replaced_only_by_force() {
    let desk = Desk::new();
    desk.write("d.tiles.png", "mine");
    desk.refuses("generate -o d.tmj", "d.tiles.png already holds");
    assert_eq!(desk.files(), ["d.tiles.png"]);
    assert_eq!(desk.read("d.tiles.png"), b"mine");
    desk.printed("generate -s 1 -o d.tmj --force");
    assert!(desk.read("d.tiles.png").starts_with(b"\x89PNG"));
    let first = desk.read("d.tmj");
    desk.printed("generate -s 2 -o d.tmj");
    assert_ne!(desk.read("d.tmj"), first);
}

#[cfg(unix)]
#[test]
fn an_interrupted_export_leaves_nothing_behind() {
    let desk = Desk::new();
    desk.write("all.txt", "earlier");
    let endless = "generate --size 15x15 -n 1000000000 -o all.txt";
    let mut export = desk.command(endless).spawn().unwrap();
    while desk.files().len() < 2 {
        assert_eq!(export.try_wait().unwrap(), None);
        std::thread::yield_now();
    }
    // A test runner may ignore a signal, and then the program rightly handles none.
    let heeds = |signal| !shell(&format!("kill -{signal} $$")).success();
    shell(&format!("kill -TERM {}", export.id()));
    assert!(!export.wait().unwrap().success());
    assert_eq!(desk.read("all.txt"), b"earlier");
    if ["INT", "HUP"].into_iter().all(heeds) {
        assert_eq!(desk.files(), ["all.txt"]);
    }
}

#[cfg(unix)]
fn shell(line: &str) -> std::process::ExitStatus {
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", line]).status().unwrap()
}
