//! Fingers, and the interface on an upright phone.

use bevy::{input::touch::TouchPhase, prelude::*};
use bevy_egui::egui;
use darkways::{
    dungeon::Pos,
    game::{
        camera::{Aim, CameraRig, middle},
        modes::ToggleMap,
        states::{Dialog, Lobby},
    },
};
use egui_kittest::kittest::{NodeT, Queryable};

use crate::{
    rig::{Rig, recipe},
    screen::Screen,
};

const HALL: &str = "############\n#@,,,,,,,,,#\n##########,#\n#*,,,,,,,,,#\n############";
const PHONE: egui::Vec2 = egui::vec2(390.0, 844.0);

fn touch(rig: &mut Rig, id: u64, phase: TouchPhase, position: Vec2) {
    rig.app.world_mut().write_message(TouchInput {
        phase,
        position,
        window: Entity::PLACEHOLDER,
        force: None,
        id,
    });
    rig.frames(1);
}

#[test]
fn a_tap_walks_there_and_a_held_swipe_runs_and_turns_with_the_finger() {
    let mut rig = Rig::on_map(HALL);
    let at = rig.get::<CameraRig>().to_pixels(middle(Pos::new(4, 1)));
    touch(&mut rig, 1, TouchPhase::Started, at);
    touch(&mut rig, 1, TouchPhase::Ended, at);
    rig.frames(100);
    assert_eq!(rig.pot().pos(), Pos::new(4, 1));

    touch(&mut rig, 2, TouchPhase::Started, at);
    for (swipe, arrival) in [(vec2(40.0, 0.0), (10, 1)), (vec2(40.0, 40.0), (10, 3))] {
        touch(&mut rig, 2, TouchPhase::Moved, at + swipe);
        rig.frames(100);
        assert_eq!(rig.pot().pos(), Pos::new(arrival.0, arrival.1));
    }
    touch(&mut rig, 2, TouchPhase::Moved, at + vec2(0.0, 40.0));
    touch(&mut rig, 2, TouchPhase::Ended, at + vec2(0.0, 40.0));
    rig.frames(100);
    assert_eq!(rig.pot().pos(), Pos::new(9, 3), "a flick is one step");
}

#[test]
fn a_pinch_zooms_and_moves_nobody() {
    let mut rig = Rig::on_map(HALL);
    rig.send(ToggleMap);
    let (before, at) = (rig.get::<CameraRig>().scale(), vec2(600.0, 300.0));
    touch(&mut rig, 1, TouchPhase::Started, at);
    touch(&mut rig, 2, TouchPhase::Started, at + Vec2::X * 50.0);
    touch(&mut rig, 2, TouchPhase::Moved, at + Vec2::X * 100.0);
    touch(&mut rig, 2, TouchPhase::Ended, at + Vec2::X * 100.0);
    touch(&mut rig, 1, TouchPhase::Ended, at);
    rig.frames(50);
    let aim = rig.get::<CameraRig>().aim;
    assert!(
        matches!(aim, Aim::Free(shot) if shot.scale == 2.0 * before),
        "{aim:?}"
    );
    assert_eq!(rig.pot().steps(), 0);
}

#[test]
fn every_button_is_within_a_phone_s_width() {
    let mut screen = Screen::sized(Rig::on(recipe("architect", 3)), PHONE);
    let check = |screen: &mut Screen, scene: &str| {
        screen.settle();
        let buttons = Vec::from_iter(screen.0.query_all_by_role(egui::accesskit::Role::Button));
        assert!(buttons.len() > 1, "{scene}");
        for button in buttons {
            let (rect, name) = (button.rect(), button.accesskit_node().label());
            assert!(
                rect.left() >= 0.0 && rect.right() <= PHONE.x,
                "{scene}: {name:?} {rect}"
            );
        }
    };
    check(&mut screen, "the panel");
    for drawer in ["Brains", "Measure", "Gallery", "Export"] {
        screen.click(drawer);
        check(&mut screen, drawer);
        screen.click("Close");
    }
    let lobbies = [Lobby::Race, Lobby::Adventure, Lobby::Guess, Lobby::Replays].map(Dialog::Lobby);
    for dialog in lobbies
        .into_iter()
        .chain([Dialog::Menu, Dialog::Settings, Dialog::Controls])
    {
        screen.rig().send(dialog);
        check(&mut screen, &format!("{dialog:?}"));
    }
    screen.rig().send(Dialog::Lobby(Lobby::Adventure));
    screen.click("Descend");
    screen.expect(&["Shade", "Kindle", "Throw"]);
    check(&mut screen, "an adventure");
}
