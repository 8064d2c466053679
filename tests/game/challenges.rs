//! The race's rival, and games passed to a friend as one word.

use bevy::prelude::*;
use bevy_egui::egui;
use darkways::{
    art::Face,
    dice::Seed,
    explore::Persona,
    game::{
        explorer::Explorer,
        level::CurrentRound,
        modes::{CopyChallenge, Kind, Match, MatchPhase, Plan, ToClipboard},
        shortcuts::OpenCode,
        states::{Dialog, Lobby},
        tick::Clock,
    },
    launch::Launch,
};
use egui_kittest::kittest::Queryable;

use crate::{
    rig::{Rig, recipe},
    screen::Screen,
};

#[derive(Resource, Default)]
struct Clipboard(Option<String>);

fn with_clipboard(mut rig: Rig) -> Screen {
    let keep = |mut copied: MessageReader<ToClipboard>, mut clipboard: ResMut<Clipboard>| {
        copied
            .read()
            .for_each(|it| clipboard.0 = Some(it.0.clone()));
    };
    rig.app.init_resource::<Clipboard>().add_systems(Last, keep);
    Screen::new(rig)
}

fn copied(screen: &mut Screen) -> String {
    let text = screen.rig().get::<Clipboard>().0.clone();
    text.unwrap_or_else(|| panic!("nothing was copied: {}", screen.rig().notices()))
}

/// Another copy of the game, into which `code` has been pasted.
fn friend_with(code: String) -> Screen {
    let mut friend = Screen::new(Rig::on(recipe("cave", 1)));
    friend.rig().send(OpenCode(code));
    friend.expect(&["A challenge!"]);
    friend
}

fn run_to_the_results(rig: &mut Rig) {
    rig.app.world_mut().resource_mut::<Clock>().speed = 1000.0;
    rig.set_frame(std::time::Duration::from_millis(250));
    rig.until(|rig| rig.dialog() == Dialog::Results);
}

#[test]
fn a_race_has_a_named_rival_and_its_code_brings_a_ghost_to_the_same_dungeon() {
    let mut screen = with_clipboard(Rig::launch(Launch::default(), None));
    screen.rig().send(Dialog::Lobby(Lobby::Race));
    screen.click("Spark");
    screen.click("1 minute");
    screen.click("Race");
    let rig = screen.rig();
    let first = rig.get::<CurrentRound>().level().tiles.clone();
    let world = rig.app.world_mut();
    let faces = Vec::from_iter(world.query::<&Explorer>().iter(world).map(|it| it.face));
    assert!(faces.contains(&Face::Pot) && faces.contains(&Face::Rival(Persona::Spark)));
    assert!(
        ["Cold", "Cool", "Warm", "Hot"]
            .iter()
            .any(|heat| screen.shows(heat))
    );
    screen
        .rig()
        .until(|rig| rig.notices().contains("Spark has the key!"));
    run_to_the_results(screen.rig());
    screen.expect(&["Spark wins"]);
    screen.click("Copy a challenge");

    let code = copied(&mut screen);
    assert!(code.len() <= 2000, "{}", code.len());
    let mut friend = friend_with(format!("https://example.org/index.html#{code}\n"));
    friend.click("Race its ghost");
    assert!(friend.rig().get::<CurrentRound>().level().tiles == first);

    let mut stranger = Rig::on(recipe("cave", 1));
    stranger.send(OpenCode(code[..code.len() - 9].into()));
    assert_eq!(stranger.dialog(), Dialog::Closed);
    assert!(
        stranger.notices().contains("code"),
        "{}",
        stranger.notices()
    );
}

#[test]
fn a_plain_level_can_be_raced_and_its_ghost_arrives_when_the_player_did() {
    let small = recipe("bsp", 3)
        .with_size("31x21".parse().unwrap())
        .unwrap();
    let mut screen = with_clipboard(Rig::on(small));
    let flame = screen.rig().get::<CurrentRound>().level().flame;
    screen.rig().walk_to(flame);
    let steps = screen.rig().pot().steps();
    screen.expect(&["The Flame!", "Copy a challenge"]);
    screen.rig().send(CopyChallenge::LastLevel);

    let mut friend = friend_with(copied(&mut screen));
    friend.click("Race its ghost");
    run_to_the_results(friend.rig());
    let ghost = friend.rig().bodies().remove(1);
    assert_eq!((ghost.pos(), ghost.steps()), (flame, steps));
    friend.click("Once more");
    std::assert_matches!(friend.rig().get::<Match>().kind, Kind::Race(_));
}

#[test]
fn an_adventure_s_code_gives_the_same_descent_with_a_depth_to_beat() {
    let mut screen = with_clipboard(Rig::launch(Launch::default(), None));
    screen.rig().send(Plan::Adventure(Seed(3)));
    let first = screen.rig().get::<CurrentRound>().level().tiles.clone();
    run_to_the_results(screen.rig());
    screen.click("Copy a challenge");

    let mut friend = friend_with(copied(&mut screen));
    friend.click("Race its ghost");
    friend.expect(&["fell on floor 1"]);
    let rig = friend.rig();
    rig.until(|rig| rig.get::<Match>().phase == MatchPhase::Playing);
    assert!(rig.get::<CurrentRound>().level().tiles == first);
    assert!(rig.get::<Match>().ghost.as_ref().unwrap().body.is_some());
}

#[test]
fn arrows_reach_every_button_of_a_dialog_that_lies_over_the_panel() {
    let mut screen = with_clipboard(Rig::on(recipe("bsp", 3)));
    let flame = screen.rig().get::<CurrentRound>().level().flame;
    screen.rig().walk_to(flame);
    screen.settle();
    screen.rig().send(CopyChallenge::LastLevel);
    let code = copied(&mut screen);

    let mut friend = Screen::sized(Rig::on(recipe("blend", 1)), egui::vec2(800.0, 600.0));
    friend.rig().send(OpenCode(code));
    friend.settle();
    for label in ["Human or AI?", "Watch it", "Back", "Back"] {
        friend.0.key_press(egui::Key::ArrowDown);
        friend.settle();
        let mut buttons = friend.0.query_all_by_label(label);
        assert!(buttons.any(|button| button.is_focused()), "{label}");
    }
}
