//! Watching the AI: its thoughts, its characters, and Compare from countdown to podium.

use bevy::prelude::*;
use darkways::{
    explore::Persona,
    game::{
        camera::{CameraRig, Subject, middle},
        modes::{AiControl, Compare, Comparison, Thoughts},
        settings::Settings,
        tick::Clock,
    },
    generate::Recipe,
    store::Store,
};

use crate::{
    rig::{Rig, recipe},
    screen::Screen,
};

#[test]
fn pot_thinks_aloud_until_that_is_switched_off() {
    let mut screen = Screen::new(Rig::on(recipe("backtracker", 3)));
    screen.click("Brains");
    screen.pick("New with each seed", Persona::Tallow.title());
    screen.click("Watch");
    screen
        .rig()
        .until(|rig| rig.get::<Thoughts>().showing().is_some());
    let line = screen
        .rig()
        .get::<Thoughts>()
        .showing()
        .unwrap()
        .0
        .to_owned();
    let (pot, map) = (
        middle(screen.rig().pot().pos()),
        Recipe::DEFAULT_SIZE.rect(),
    );
    screen
        .rig()
        .app
        .world_mut()
        .resource_mut::<CameraRig>()
        .approach(
            &Subject {
                pot,
                map,
                whole: map,
            },
            1.0,
        );
    screen.expect(&[&line, "AI: Tallow"]);
    screen.click("Think aloud");
    for _ in 0..1000 {
        screen.rig().frames(1);
        assert_eq!(screen.rig().get::<Thoughts>().showing(), None);
    }
}

#[test]
fn compare_counts_down_and_puts_the_quickest_on_the_podium() {
    let mut screen = Screen::new(Rig::on(recipe("bsp", 3)));
    let control = AiControl {
        compares_characters: true,
        ..default()
    };
    screen.rig().send(control);
    screen.rig().send(Compare(true));
    let rig = screen.rig();
    rig.until(|rig| rig.get::<Comparison>().count < 0.1);
    assert!(rig.bodies().iter().all(|body| body.steps() == 0));
    rig.app.world_mut().resource_mut::<Clock>().speed = 1000.0;
    rig.until(|rig| rig.get::<Comparison>().is_decided && rig.get::<Comparison>().count < -1.0);
    let bodies = rig.bodies();
    let first = bodies
        .iter()
        .filter(|body| body.finished_at().is_some())
        .min_by_key(|body| (body.finished_at(), body.steps()));
    let winner = Persona::ALL[first.unwrap().seat()].title();
    screen.expect(&[&format!("{winner} wins")]);
    screen.click("Done");
    assert_eq!(screen.rig().bodies().len(), 1);
}

#[test]
fn the_character_and_thinking_aloud_are_kept_for_the_next_launch() {
    let folder = tempfile::tempdir().unwrap();
    let control = AiControl {
        persona: Some(Persona::Tallow),
        thinks_aloud: false,
        ..default()
    };
    let mut rig = Rig::launch(default(), Some(folder.path()));
    rig.send(control);
    let store = Store::at(folder.path());
    rig.until(|_| store.salvage::<Settings>().value.character.is_some());
    let next = Rig::launch(default(), Some(folder.path()));
    assert_eq!(*next.get::<AiControl>(), control);
}
