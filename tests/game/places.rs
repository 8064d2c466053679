//! A place in the window: its words, locks and secrets, and the first seconds.

use bevy::{input::ButtonState, prelude::*};
use bevy_egui::egui;
use darkways::{
    dungeon::{Level, Pos, Purpose, Tile},
    game::{
        camera::{CameraRig, Subject, middle},
        level::{CurrentLevel, FogMode},
        workshop::{Construction, Measurements, Overlay, ShowOverlay, show_intro},
    },
    generate::Recipe,
    launch::Launch,
};

use crate::{
    rig::{Rig, arrow, recipe},
    screen::Screen,
};

/// The first crypt of which `suits` is true.
fn crypt(suits: impl Fn(&Level) -> bool) -> (Recipe, Level) {
    let recipes = (0..200).map(|seed| {
        recipe("bsp", seed)
            .with_knob("setting", 2)
            .unwrap()
            .with_knob("secrets", 100)
            .unwrap()
    });
    recipes
        .map(|recipe| (recipe.clone(), recipe.build().unwrap()))
        .find(|built| suits(&built.1))
        .unwrap()
}

fn point_at(screen: &mut Screen, pos: Pos) {
    let (pot, map) = (
        middle(pos),
        screen.rig().get::<CurrentLevel>().level.size().rect(),
    );
    let mut camera = screen.rig().app.world_mut().resource_mut::<CameraRig>();
    camera.cut();
    camera.approach(
        &Subject {
            pot,
            map,
            whole: map,
        },
        1.0,
    );
    let at = camera.to_pixels(pot);
    screen.0.hover_at(egui::pos2(at.x, at.y));
    screen.settle();
}

#[test]
fn the_window_opens_on_a_place_that_builds_itself_and_any_key_skips_that() {
    for key in [None, Some(KeyCode::KeyJ)] {
        let mut rig = Rig::launch(Launch::default(), None);
        assert!(
            rig.staged().pipeline.has_setting() && rig.get::<CurrentLevel>().level.place.is_some()
        );
        show_intro(rig.app.world_mut());
        rig.until(|rig| rig.get::<Construction>().playback.is_some());
        assert_eq!(*rig.get::<FogMode>(), FogMode::Lifted);
        match key {
            Some(key) => rig.tap(key),
            None => rig.until(|rig| !rig.has::<Construction>()),
        }
        assert_eq!(
            (rig.has::<Construction>(), *rig.get::<FogMode>()),
            (false, FogMode::Fog)
        );
    }
}

#[test]
fn the_title_greets_pot_and_a_room_is_named_once() {
    let recipe = crypt(|_| true).0.with_knob("locks", 0).unwrap();
    let level = recipe.build().unwrap();
    let (place, mut screen) = (level.place.as_ref().unwrap(), Screen::new(Rig::on(recipe)));
    screen.rig().tap(KeyCode::Tab);
    screen.expect(&[&place.title]);
    let way = level.distances().way_to(level.flame).unwrap();
    let is_elsewhere = |pos| place.layout.id_at(pos) != place.layout.id_at(level.start);
    let name_at = |pos| {
        place
            .layout
            .area_at(pos)?
            .name
            .as_deref()
            .filter(|_| is_elsewhere(pos))
    };
    let &[outside, inside] = way
        .array_windows()
        .find(|step| name_at(step[1]).is_some())
        .unwrap();
    screen.rig().walk_to(inside);
    screen.expect(&[name_at(inside).unwrap()]);
    screen.rig().frames(300);
    screen.rig().walk_to(outside);
    screen.rig().walk_to(inside);
    screen.settle();
    assert!(!screen.shows(name_at(inside).unwrap()));
}

#[test]
fn the_open_map_tells_a_rooms_note_but_not_a_hidden_rooms() {
    let with = |level: &Level, wanted: fn(&darkways::dungeon::Area) -> bool| {
        let layout = &level.place.as_ref()?.layout;
        let (id, area) = layout.rooms().into_iter().find(|room| wanted(room.1))?;
        Some((layout.middle(id), area.clone()))
    };
    let hidden = |level: &Level| with(level, |area| area.purpose == Some(Purpose::Hidden));
    let (recipe, level) = crypt(|level| hidden(level).is_some());
    let (noted, hidden) = (
        with(&level, |area| {
            area.note.is_some() && area.purpose != Some(Purpose::Hidden)
        })
        .unwrap(),
        hidden(&level).unwrap(),
    );
    let mut screen = Screen::new(Rig::on(recipe));
    screen.rig().tap(KeyCode::KeyM);
    screen.settle();
    point_at(&mut screen, noted.0);
    screen.expect(&[&noted.1.note.unwrap()]);
    let name = hidden.1.name.unwrap();
    point_at(&mut screen, hidden.0);
    assert!(!screen.shows(&name));
    screen.rig().send(ShowOverlay(Some(Overlay::Secrets)));
    screen.expect(&[&name]);
    let tints = screen.rig().get::<Measurements>().tints.as_ref().unwrap();
    assert!(tints.tiles[hidden.0] != 0 || level.tiles[hidden.0] != Tile::Room);
    assert_eq!(tints.tiles[level.start], 0);
}

#[test]
fn a_locked_door_names_its_key_and_the_key_shows_once_it_is_held() {
    let (recipe, level) = crypt(|level| level.locks.len() == 1);
    let (lock, mut screen) = (&level.locks[0], Screen::new(Rig::on(recipe)));
    let name = format!("{} key", lock.key.key());
    let way = level.distances().way_to(lock.door[0]).unwrap();
    let before = way[way.len() - 2];
    screen.rig().walk_to(before);
    let key = arrow(before.dir_to(lock.door[0]).unwrap());
    screen.rig().key(key, "", ButtonState::Pressed);
    screen.rig().frames(30);
    screen.rig().key(key, "", ButtonState::Released);
    screen.expect(&[&format!("Locked. It takes the {name}")]);
    screen.rig().walk_to(lock.key_at);
    screen.rig().frames(1500);
    screen.expect(&[&format!("The {name}")]);

    screen.rig().send(ShowOverlay(Some(Overlay::Locks)));
    let tints = &screen
        .rig()
        .get::<Measurements>()
        .tints
        .as_ref()
        .unwrap()
        .tiles;
    assert_eq!([lock.door[0], lock.key_at].map(|pos| tints[pos]), [1, 0]);
}
