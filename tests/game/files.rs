//! The export form and the opening of files, clicked through.

use std::{fs, path::Path};

use bevy::prelude::*;
use darkways::{
    export::{Format, Map},
    game::{
        file_dialog::FileDialogs,
        level::CurrentLevel,
        settings::Settings,
        shortcuts::open_file,
        states::Dialog,
        workshop::{ExportOrder, ExportRequest},
    },
    generate::Recipe,
};

use crate::{
    rig::{Rig, recipe},
    screen::Screen,
};

const SEED: u64 = 987_654_321;

fn crypt() -> Recipe {
    let small = recipe("bsp", SEED)
        .with_size("31x21".parse().unwrap())
        .unwrap();
    let place = small.with_knob("setting", 2).unwrap();
    place.with_knob("floors", 2).unwrap()
}

fn form(folder: &Path) -> Screen {
    let mut screen = Screen::new(Rig::on(crypt()));
    let world = screen.rig().app.world_mut();
    world.resource_mut::<Settings>().folder = folder.to_str().map(Into::into);
    screen.click("Export");
    screen
}

/// Saves under the suggested name.
fn save(screen: &mut Screen) {
    screen.click("Save as...");
    screen.click("Save");
}

fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap().flatten();
    let mut names = Vec::from_iter(entries.map(|entry| entry.file_name().display().to_string()));
    names.sort();
    names
}

#[test]
fn tonights_game_is_exported_from_the_form() {
    let folder = tempfile::tempdir().unwrap();
    let mut screen = form(folder.path());
    screen.pick("PNG image", "PDF to print");
    screen.click("Letter");
    screen.expect(&["All 2 floors", "Grid", " pages"]);
    save(&mut screen);
    screen.click("Players' version");
    screen.click("Battle map");
    save(&mut screen);
    screen.pick("PDF to print", "Universal VTT");
    screen.click("Black on white");
    screen.expect(&["walls"]);
    screen.pick("Universal VTT", "SVG drawing");
    save(&mut screen);
    screen.pick("SVG drawing", "Key in Markdown");
    assert!(!screen.shows("Players' version"));
    save(&mut screen);
    let written = names(folder.path());
    let expected = [
        "bsp-987654321.md",
        "bsp-987654321.pdf",
        "players-battle-map.pdf",
        "players-map-floor1.svg",
        "players-map-floor2.svg",
    ];
    assert_eq!(written, expected);
    for name in written {
        let bytes = fs::read(folder.path().join(&name)).unwrap();
        let has_seed = String::from_utf8_lossy(&bytes).contains(&SEED.to_string());
        assert_eq!(has_seed, !name.starts_with("players"), "{name}");
    }
}

#[test]
fn each_route_and_each_film_gives_a_file_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let mut screen = form(folder.path());
    screen.click("All 2 floors");
    save(&mut screen);
    for [from, to] in [
        ["None", "The shortest way"],
        ["The shortest way", "The AI's way"],
    ] {
        screen.pick(from, to);
        save(&mut screen);
    }
    screen.pick("PNG image", "Animated GIF");
    save(&mut screen);
    for [from, to] in [
        ["The dungeon being built", "The AI's run"],
        ["The AI's run", "Compare"],
    ] {
        screen.pick(from, to);
        save(&mut screen);
    }
    let read = |name| fs::read(folder.path().join(name)).unwrap();
    let files = std::collections::BTreeSet::from_iter(names(folder.path()).into_iter().map(read));
    let count = |magic: &[u8]| files.iter().filter(|file| file.starts_with(magic)).count();
    assert_eq!([count(b"\x89PNG"), count(b"GIF89a")], [3, 3]);
}

#[test]
fn no_file_is_replaced_until_the_player_has_been_asked_about_it_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let [map, tiles] = ["d.tmj", "d.tiles.png"].map(|name| folder.path().join(name));
    let is_mine = |path: &Path| fs::read(path).unwrap() == b"mine";
    [&map, &tiles]
        .map(|path| fs::write(path, "mine"))
        .into_iter()
        .for_each(Result::unwrap);
    let mut screen = Screen::new(Rig::on(recipe("bsp", 1)));
    let order = ExportOrder {
        format: Format::Tmj,
        ..default()
    };
    screen.rig().send(ExportRequest::new(order, map.clone()));
    for name in ["d.tmj", "d.tiles.png"] {
        screen.expect(&[&format!("{name} already exists")]);
        assert!(is_mine(&map) && is_mine(&tiles));
        screen.click("Replace");
    }
    assert!(!is_mine(&map) && !is_mine(&tiles));
}

#[test]
fn an_export_in_progress_is_finished_when_the_game_ends_without_warning() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("map.png");
    let mut rig = Rig::on(recipe("bsp", 1));
    let order = ExportOrder {
        format: Format::Png,
        ..default()
    };
    rig.post(ExportRequest::new(order, path.clone()));
    rig.frames(1);
    rig.app.world_mut().clear_all();
    assert_eq!(Map::open(&path).unwrap().recipe(), Some(&recipe("bsp", 1)));
}

#[test]
fn a_typed_path_opens_a_map_and_another_notation_is_remarked_on() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("maze.txt");
    fs::write(&path, "XXXXX\nXS EX\nXXXXX\n").unwrap();
    let mut screen = Screen::new(Rig::on(recipe("bsp", 1)));
    screen.rig().tap(KeyCode::Escape);
    screen.click("Open a file");
    screen
        .rig()
        .app
        .world_mut()
        .resource_mut::<FileDialogs>()
        .typed = format!(" '{}' ", path.display());
    screen.click("Open");
    let rig = screen.rig();
    assert_eq!(
        (rig.dialog(), rig.get::<CurrentLevel>().level.shortest),
        (Dialog::Closed, Some(2))
    );
    assert!(rig.notices().contains("X as wall"), "{}", rig.notices());
}

#[test]
fn an_unclear_map_opens_by_the_legend_that_the_player_gives() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("odd.txt");
    fs::write(&path, "#######\n#@.?.*#\n#.###.#\n#.....#\n#######\n").unwrap();
    let refusal = Map::open(&path).unwrap_err();
    let mut asked = refusal.question().unwrap().symbols.iter();
    let guess = asked.find(|asked| asked.symbol == '?').unwrap().guess;
    let mut screen = Screen::new(Rig::on(recipe("bsp", 1)));
    screen.rig().send(open_file(path));
    screen.expect(&["What is what?", "odd.txt"]);
    // The rarest characters come last.
    let rows = egui_kittest::kittest::Queryable::query_all_by_value(&screen.0, guess.title());
    rows.last().unwrap().click();
    screen.click("Deep water");
    screen.click("Open");
    let rig = screen.rig();
    assert_eq!(
        (rig.dialog(), rig.get::<CurrentLevel>().level.shortest),
        (Dialog::Closed, Some(8))
    );
}
