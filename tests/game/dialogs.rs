//! Every dialog and the scoreboard, drawn and clicked through.

use bevy::prelude::*;
use darkways::{
    game::{
        level::CurrentRound, modes::Match, settings::Settings, states::Dialog, tick::Clock,
        workshop::Construction,
    },
    launch::Launch,
    rules::Thing,
};

use crate::{
    rig::{Rig, recipe},
    screen::Screen,
};

fn screen(folder: &tempfile::TempDir) -> Screen {
    Screen::new(Rig::launch(Launch::default(), Some(folder.path())))
}

fn let_the_ai_finish(screen: &mut Screen) {
    screen.rig().tap(KeyCode::KeyB);
    see_results(screen);
}

fn see_results(screen: &mut Screen) {
    screen.rig().app.world_mut().resource_mut::<Clock>().speed = 1000.0;
    screen.rig().until(|rig| rig.dialog() == Dialog::Results);
}

#[test]
fn the_menu_leads_to_the_settings_and_the_controls_and_esc_goes_back_one_screen() {
    let folder = tempfile::tempdir().unwrap();
    let mut screen = screen(&folder);
    screen.rig().tap(KeyCode::Escape);
    screen.expect(&["Paused", "Resume", "Quit"]);
    screen.click("Settings");
    screen.click("Reduced motion: no flicker, flashes or gliding");
    assert!(screen.rig().get::<Settings>().reduced_motion);
    screen.rig().tap(KeyCode::Escape);
    screen.click("Controls");
    screen.expect(&["Open or close the map"]);
    screen.rig().tap(KeyCode::Escape);
    screen.click("Resume");
    assert_eq!(screen.rig().dialog(), Dialog::Closed);
}

#[test]
fn a_race_goes_from_its_lobby_by_its_scoreboard_to_its_results_and_its_recording() {
    let folder = tempfile::tempdir().unwrap();
    let mut screen = screen(&folder);
    screen.rig().app.world_mut().resource_mut::<Settings>().name = "Kettle".into();
    screen.click("Race");
    screen.expect(&["Length", "Wick"]);
    screen.click("Race");
    screen.expect(&["Round 1", "Kettle"]);
    screen.rig().tap(KeyCode::KeyN);
    screen.expect(&["End this game?"]);
    screen.click("Play on");
    let_the_ai_finish(&mut screen);
    screen.expect(&["Once more", "Kettle"]);
    screen.click("Leave");
    screen.click("Replays");
    let listed = screen
        .labels()
        .into_iter()
        .rfind(|label| label.contains("Kettle"));
    screen.click(&listed.expect("the race is listed"));
    screen.expect(&["Recording", "Race its ghost"]);
    screen.click("Watch it");
    screen.click("Stop watching");
    assert!(!screen.rig().has::<Match>());
}

#[test]
fn an_adventure_shows_its_floor_and_no_recipe_and_is_summed_up_when_abandoned() {
    let folder = tempfile::tempdir().unwrap();
    let mut screen = screen(&folder);
    screen.click("Adventure");
    screen.click("Descend");
    screen.click("» Panel");
    screen.expect(&["Floor 1", "Back to the knobs"]);
    assert!(!screen.shows("Generator") && !screen.shows("_81x51_"));
    screen.rig().tap(KeyCode::KeyN);
    screen.click("Abandon");
    screen.expect(&["in the records", "Once more"]);
    screen.click("Leave");
    screen.expect(&["Generator"]);
}

#[test]
fn the_guessing_game_passes_the_keyboard_asks_and_tells() {
    let folder = tempfile::tempdir().unwrap();
    let mut screen = screen(&folder);
    screen.click("Human or AI?");
    screen.click("Run a dungeon");
    let round = screen.rig().get::<CurrentRound>().0.clone();
    let mut things = round.things(0, round.level().size().rect());
    screen
        .rig()
        .walk_to(things.find(|thing| thing.1 == Thing::Key).unwrap().0);
    screen.rig().walk_to(round.level().flame);
    see_results(&mut screen);
    screen.expect(&["Pass the keyboard"]);
    screen.click("Watch");
    screen.rig().tap(KeyCode::Space);
    screen.expect(&["Who was that?"]);
    screen.click(darkways::rules::Runner::Machine.title());
    screen.expect(&["That was", "Once more"]);
    screen.rig().tap(KeyCode::Escape);
    screen.expect(&["The playback is over."]);
}

#[test]
fn escape_closes_a_drawer_or_a_playback_before_it_opens_the_menu() {
    let mut screen = Screen::new(Rig::on(recipe("bsp", 3)));
    for (button, sign) in [("Gallery", "More seeds"), ("Build", "Speed")] {
        screen.click(button);
        screen.rig().until(|rig| {
            !rig.has::<Construction>() || rig.get::<Construction>().playback.is_some()
        });
        screen.expect(&[sign]);
        screen.rig().tap(KeyCode::Escape);
        screen.settle();
        assert!(!screen.shows(sign), "{button}");
        assert_eq!(screen.rig().dialog(), Dialog::Closed);
    }
    screen.rig().tap(KeyCode::Escape);
    assert_eq!(screen.rig().dialog(), Dialog::Menu);
}
