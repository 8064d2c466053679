//! Knobs, history, playback, overlays and the gallery.

use std::{fs, sync::Arc};

use bevy::prelude::*;
use darkways::{
    dungeon::{Metrics, Size},
    game::{
        level::{CurrentLevel, CurrentRound, FogMode},
        source::Source,
        workshop::{
            Construction, Edit, Gallery, Measurements, Overlay, PlaybackControl, RecipeEditor,
            ShowConstruction, ShowOverlay, UnclearMap,
        },
    },
};

use crate::rig::{Rig, recipe};

#[test]
fn a_knob_rebuilds_with_the_same_seed_and_opens_the_map() {
    let mut rig = Rig::on(recipe("cave", 9));
    let turned = recipe("cave", 9).with_knob("rock", 40).unwrap();
    rig.send(Edit::Build(turned.clone()));
    let level = turned.build().unwrap();
    assert_eq!(*rig.get::<CurrentLevel>().level, level);
    assert_eq!(*rig.get::<FogMode>(), FogMode::Lifted);
    assert_eq!(rig.get::<Measurements>().metrics, Some(Metrics::of(&level)));
}

#[test]
fn the_newest_request_wins() {
    let mut rig = Rig::on(recipe("cave", 0));
    for seed in 1..20 {
        let large = recipe("buck", seed).with_size(Size::new(601, 601)).unwrap();
        rig.post(Edit::Build(large));
        rig.frames(1);
    }
    rig.send(Edit::Build(recipe("rogue", 7)));
    assert_eq!(rig.staged(), recipe("rogue", 7));
}

#[test]
fn knobs_that_leave_no_dungeon_are_named_and_the_last_level_stays() {
    let mut rig = Rig::on(recipe("cave", 9));
    let level = rig.get::<CurrentLevel>().level.clone();
    rig.send(Edit::Build(
        recipe("cave", 9).with_knob("rock", 100).unwrap(),
    ));
    assert!(Arc::ptr_eq(&level, &rig.get::<CurrentLevel>().level));
    assert!(
        rig.get::<RecipeEditor>()
            .trouble
            .as_ref()
            .unwrap()
            .to_lowercase()
            .contains("rock")
    );
    rig.send(Edit::Undo);
    assert_eq!(rig.get::<RecipeEditor>().trouble, None);
}

#[test]
fn undo_and_redo_step_through_recipes() {
    let [first, second, third] = [recipe("cave", 1), recipe("bsp", 1), recipe("krall", 2)];
    let mut rig = Rig::on(first.clone());
    rig.send(Edit::Build(second.clone()));
    rig.send(Edit::Build(third.clone()));
    for (action, expected) in [
        (Edit::Undo, &second),
        (Edit::Undo, &first),
        (Edit::Undo, &first),
        (Edit::Redo, &second),
        (Edit::Redo, &third),
    ] {
        rig.send(action);
        assert_eq!(rig.staged(), *expected);
    }
}

#[test]
fn a_construction_plays_to_the_level_on_screen_and_scrubs_back() {
    let mut rig = Rig::on(recipe("rogue", 3));
    rig.send(ShowConstruction(true));
    rig.until(|rig| !rig.get::<Construction>().playing);
    assert_eq!(
        rig.get::<Construction>().tiles(),
        Some(&rig.get::<CurrentLevel>().level.tiles)
    );
    rig.send(PlaybackControl::Scrub(0));
    assert!(
        rig.get::<Construction>()
            .tiles()
            .unwrap()
            .cells()
            .iter()
            .all(|tile| !tile.is_walkable())
    );
    rig.tap(KeyCode::ArrowUp);
    assert!(!rig.has::<Construction>());
}

#[test]
fn overlays_mark_what_the_figures_count() {
    let mut rig = Rig::on(recipe("buck", 6));
    let metrics = Metrics::of(&rig.get::<CurrentLevel>().level);
    for (overlay, tiles) in [
        (Overlay::Way, metrics.shortest.unwrap() + 1),
        (Overlay::DeadEnds, metrics.dead_ends),
        (Overlay::Distance, metrics.floor_tiles),
    ] {
        rig.send(ShowOverlay(Some(overlay)));
        let tints = rig
            .get::<Measurements>()
            .tints_under(*rig.get::<FogMode>())
            .unwrap();
        assert_eq!(
            tints
                .tiles
                .cells()
                .iter()
                .filter(|&&tint| tint != 0)
                .count() as u32,
            tiles,
            "{overlay:?}"
        );
    }
}

#[test]
fn the_gallery_follows_the_knobs_and_holds_still_when_a_picture_is_picked() {
    let mut rig = Rig::on(recipe("cave", 1));
    rig.app.world_mut().resource_mut::<Gallery>().is_open = true;
    let shown = |rig: &mut Rig, first| {
        rig.until(|rig| rig.get::<Gallery>().exhibits.len() == 12);
        assert_eq!(rig.get::<Gallery>().exhibits[0].0, Source::Recipe(first));
    };
    shown(&mut rig, recipe("cave", 2));
    rig.send(Edit::Build(recipe("cave", 7)));
    shown(&mut rig, recipe("cave", 2));
    rig.send(Edit::Build(recipe("bsp", 7)));
    shown(&mut rig, recipe("bsp", 8));
}

#[test]
fn a_dropped_map_opens_and_a_bad_one_says_where() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::on(recipe("bsp", 1));
    for text in ["\u{feff}#####\r\n#@.*#\r\n#####\r\n", "#####\n#@?*#\n#####"] {
        let path_buf = folder.path().join("mine.txt");
        fs::write(&path_buf, text).unwrap();
        rig.app
            .world_mut()
            .write_message(FileDragAndDrop::DroppedFile {
                window: Entity::PLACEHOLDER,
                path_buf,
            });
        rig.settle();
        assert_eq!(rig.get::<CurrentLevel>().level.size(), Size::new(5, 3));
    }
    assert_eq!(rig.dialog(), darkways::game::states::Dialog::Legend);
    let cause = &rig.get::<UnclearMap>().question.cause;
    assert!(cause.contains("line 2, column 3"), "{cause}");
}

#[test]
fn a_large_place_makes_room_for_a_build_and_is_whole_again_if_that_fails() {
    let large = (recipe("cave", 9).with_size(Size::new(1251, 1251)))
        .and_then(|recipe| recipe.with_knob("setting", 2))
        .unwrap();
    let (whole, mut rig) = (large.build().unwrap(), Rig::on(large.clone()));
    let is_stripped = |rig: &mut Rig| rig.get::<CurrentLevel>().is_stripped();

    rig.post(ShowConstruction(true));
    rig.until(is_stripped);
    assert!(*rig.get::<CurrentLevel>().whole().unwrap() == whole);
    rig.until(|rig| !is_stripped(rig));
    assert!(*rig.get::<CurrentLevel>().level == whole);
    rig.send(ShowConstruction(false));

    rig.post(Edit::Build(large.with_knob("rock", 100).unwrap()));
    rig.until(|rig| is_stripped(rig) || rig.get::<RecipeEditor>().trouble.is_some());
    rig.until(|rig| !is_stripped(rig));
    rig.settle();
    assert!(rig.get::<RecipeEditor>().trouble.is_some());
    assert!(*rig.get::<CurrentLevel>().level == whole);
    assert!(**rig.get::<CurrentRound>().level() == whole);
    assert_eq!(rig.get::<Measurements>().metrics, Some(Metrics::of(&whole)));
}
