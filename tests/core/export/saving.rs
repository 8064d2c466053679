//! A write either succeeds whole or changes nothing.

use std::fs;

use darkways::{
    export::{Format, Options},
    file::Existing,
};

use super::Sample;
use crate::program::Desk;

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
