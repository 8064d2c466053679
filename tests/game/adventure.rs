//! The adventure's choices, fires and story, through the interface.

use bevy::prelude::*;
use darkways::{
    dice::Seed,
    export::Card,
    file::Existing,
    game::{
        file_dialog::FileAnswer,
        level::CurrentRound,
        modes::{Kind, Leave, Match, MatchPhase, Plan},
        notice::Notices,
        states::Dialog,
    },
    launch::{Launch, Mode},
    rules::{Crossroads, Event},
};

use crate::{rig::Rig, screen::Screen};

fn offer(rig: &Rig) -> Crossroads {
    match &rig.get::<Match>().kind {
        Kind::Adventure(run) => run.crossroads().unwrap(),
        _ => panic!("no adventure"),
    }
}

#[test]
fn a_choice_waits_through_a_restart_and_leads_to_a_floor_whose_story_can_be_saved() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::launch(Launch::default(), Some(folder.path()));
    rig.send(Plan::Adventure(Seed(3)));
    rig.until(|rig| rig.get::<Match>().phase == MatchPhase::Playing);
    rig.tap(KeyCode::KeyE);
    assert!(rig.notices().contains("Nothing here will burn"));
    rig.tap(KeyCode::KeyQ);
    rig.frames(2);
    let round = rig.get::<CurrentRound>();
    assert!(round.standing(0).unwrap().fires().ember().is_some());
    rig.walk_to(round.level().flame);
    rig.until(|rig| rig.dialog() == Dialog::Crossroads);
    let first = offer(&rig);
    rig.tap(KeyCode::Escape);
    assert_eq!(rig.dialog(), Dialog::Menu);
    rig.send(Dialog::Closed);
    rig.send(Leave);
    rig.until(|rig| !rig.has::<Match>());
    drop(rig);

    let mode = Some(Mode::Adventure);
    let mut rig = Rig::launch(Launch { mode, ..default() }, Some(folder.path()));
    rig.until(|rig| rig.dialog() == Dialog::Crossroads);
    assert_eq!(offer(&rig), first);
    let (mut screen, boon, way) = (Screen::new(rig), first.boons[1], first.ways[1]);
    screen.expect(&["Take a boon", boon.gift()]);
    screen.click(boon.title());
    screen.expect(&["The way to floor 2", way.risk.danger(), way.risk.reward()]);
    screen.click(&format!("{} {}", way.risk.title(), way.setting.title()));
    let rig = screen.rig();
    let setup = rig.get::<CurrentRound>().setup().unwrap();
    let dark = setup.darkness().unwrap();
    assert_eq!((&dark.boons[..], dark.risk), (&[boon][..], Some(way.risk)));

    rig.set_frame(std::time::Duration::from_millis(250));
    rig.until(|rig| rig.dialog() == Dialog::Results);
    screen.expect(&["from the Flame", "1 ember thrown", boon.title()]);
    screen.click("Save the card…");
    let path = folder.path().join("card.png");
    screen
        .rig()
        .send(FileAnswer(Some(path.clone()), Existing::Keep));
    screen.rig().until(|rig| rig.notices().contains("Saved"));
    let game = screen.rig().get::<Match>().kind.rules();
    let card = Card::of(game.replay().unwrap().summary(), game.legs()).unwrap();
    assert!(std::fs::read(path).unwrap() == card.png());
    assert_eq!(screen.rig().dialog(), Dialog::Results);
}

#[test]
fn a_hint_leaves_once_it_is_followed_or_a_dialog_is_up() {
    let mut rig = Rig::launch(Launch::default(), None);
    rig.send(Plan::Adventure(Seed(3)));
    rig.until(|rig| rig.get::<Match>().phase == MatchPhase::Playing);
    let mut notices = rig.app.world_mut().resource_mut::<Notices>();
    notices.tell("News!");
    notices.hint("Kindle!", |event| matches!(event, Event::Kindled { .. }));
    notices.hint("Throw!", |event| matches!(event, Event::Thrown { .. }));
    assert_eq!(rig.notices(), "News!Throw!", "one hint at a time");
    rig.tap(KeyCode::KeyQ);
    rig.frames(2);
    assert!(!rig.notices().contains("Throw!"));
    (rig.app.world_mut().resource_mut::<Notices>()).hint("Run!", |_| false);
    rig.tap(KeyCode::Escape);
    rig.frames(1);
    assert_eq!(rig.notices(), "News!");
}
