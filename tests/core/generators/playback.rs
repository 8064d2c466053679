//! Watching a dungeon being built.

use darkways::{
    dice::{Dice, Seed},
    dungeon::Tile,
    generate::{GENERATORS, Mark, Playback, Recipe},
};

use super::{built, recipe, rolled, sized};

/// Every generator at its defaults, its presets, and rolled knobs on small and even maps.
fn recipes() -> impl Iterator<Item = Recipe> {
    GENERATORS.iter().flat_map(|generator| {
        let usual = Recipe::new(generator);
        let presets = generator
            .presets
            .iter()
            .map(|preset| usual.clone().with_preset(preset));
        let rolls =
            (0..12).map(|seed| rolled(&sized(&usual, 15 + 9 * seed, 15 + 5 * seed), seed as u64));
        Vec::from_iter(presets.chain(rolls).chain([usual.clone()]))
    })
}

/// Steps through the whole construction.
pub fn watch(recipe: &Recipe, mut see: impl FnMut(&Playback)) {
    let mut playback = recipe.record().unwrap();
    for step in 0..=playback.len() {
        playback.seek(step);
        see(&playback);
    }
}

#[test]
fn a_playback_runs_from_solid_rock_to_the_very_level_that_is_built_unwatched() {
    for recipe in recipes() {
        let mut playback = recipe.record().unwrap();
        let solid = playback.tiles().clone();
        assert!(
            solid.cells().iter().all(|&tile| tile == Tile::Rock),
            "{recipe}"
        );
        playback.seek(usize::MAX);
        assert_eq!(playback.position(), playback.len());
        assert!(*playback.tiles() == built(&recipe).tiles, "{recipe}");
        assert_eq!(playback.marks().count(), 0, "{recipe}");
        playback.seek(0);
        assert!(*playback.tiles() == solid, "{recipe}");
    }
}

#[test]
fn scrubbing_shows_what_stepping_shows() {
    let dice = &mut Dice::new(Seed(1), "scrub");
    let frame = |playback: &Playback| {
        (
            playback.tiles().clone(),
            playback.caption(),
            Vec::from_iter(playback.marks()),
        )
    };
    for generator in GENERATORS {
        let (recipe, mut frames) = (sized(&Recipe::new(generator), 60, 31), Vec::new());
        watch(&recipe, |playback| frames.push(frame(playback)));
        let mut playback = recipe.record().unwrap();
        for _ in 0..100 {
            let step = dice.below(frames.len());
            playback.seek(step);
            assert!(frame(&playback) == frames[step], "{recipe} at step {step}");
        }
    }
}

#[test]
fn every_phase_has_steps_a_pace_and_a_caption_of_its_own() {
    for recipe in recipes() {
        let mut playback = recipe.record().unwrap();
        let phases: Vec<_> = playback.phases().collect();
        assert_eq!(phases[0].first_step, 0, "{recipe}");
        for (nth, phase) in phases.iter().enumerate() {
            playback.seek(phase.first_step + 1);
            assert_eq!(playback.caption(), phase.caption, "{recipe}");
            assert!(
                playback.pace() > 0.0 && phase.caption.ends_with('.'),
                "{recipe}: {phase:?}"
            );
            assert!(
                phases[..nth]
                    .iter()
                    .all(|earlier| earlier.caption != phase.caption),
                "{recipe}"
            );
        }
    }
}

#[test]
fn each_generator_tells_its_story_in_order() {
    let stories: [(&str, &[&str]); 13] = [
        (
            "blend",
            &[
                "Cut",
                "caves",
                "mazes",
                "room",
                "Krall",
                "every cut",
                "loops",
            ],
        ),
        ("backtracker", &["string", "loops"]),
        (
            "architect loops=100",
            &["axis", "Wings", "Side rooms", "loops"],
        ),
        (
            "maze method=2 loops=20",
            &["erasing each loop", "the same", "loops"],
        ),
        ("maze method=4", &["one row", "last row"]),
        ("buck", &["straight", "dead end", "dig on", "room"]),
        ("cave", &["static", "five", "fill in the pockets"]),
        (
            "cave rule=1 rock=50 passes=1 tunnels=1",
            &["static", "48", "tunnel"],
        ),
        (
            "bsp rough=1",
            &["Cut", "room", "roughs", "every cut", "loops"],
        ),
        ("krall", &["square", "crumble", "Tunnel", "loop"]),
        ("rogue extra=16", &["grid", "room", "tree", "loops"]),
        (
            "nethack",
            &[
                "sectors",
                "free rectangles",
                "left to right",
                "connected",
                "extra",
                "neighbouring",
            ],
        ),
        ("nethack-rogue", &["grid", "room", "walk"]),
    ];
    for (knobs, words) in stories {
        let playback = recipe(knobs).record().unwrap();
        let captions: Vec<_> = playback.phases().map(|phase| phase.caption).collect();
        let tells = captions
            .iter()
            .zip(words)
            .all(|(caption, word)| caption.contains(word));
        assert!(
            tells && captions.len() == words.len(),
            "{knobs}: {captions:#?}"
        );
    }
}

#[test]
fn the_digger_stands_on_floor_and_is_seen_to_backtrack() {
    let (mut dug, mut backtracked) = (0, 0);
    watch(&recipe("backtracker straight=0 loops=0"), |playback| {
        for mark in playback.marks() {
            let (count, pos) = match mark {
                Mark::Digger(pos) => (&mut dug, pos),
                Mark::Backtrack(pos) => (&mut backtracked, pos),
                Mark::Thread(_) => continue,
                other => panic!("a maze has no {other:?}"),
            };
            assert!(playback.tiles().is_walkable(pos));
            *count += 1;
        }
    });
    // One step into each of the 40x25 cells but the first, and one back; the last frame is bare.
    assert_eq!((dug, backtracked), (999, 998));
}

#[test]
fn the_cuts_end_in_an_outline_round_every_piece() {
    for name in ["bsp", "blend", "rogue", "nethack-rogue", "nethack"] {
        let mut playback = recipe(name).record().unwrap();
        let end_of_cutting = playback.phases().nth(1).unwrap().first_step;
        playback.seek(end_of_cutting);
        let (shown, pieces) = (
            Vec::from_iter(playback.marks()),
            built(&recipe(name)).pieces,
        );
        assert_eq!(shown.len(), pieces.len(), "{name}");
        assert!(
            pieces
                .iter()
                .all(|&piece| shown.contains(&Mark::Outline(piece))),
            "{name}"
        );
    }
}

#[test]
fn a_big_map_is_recorded_in_few_steps_and_a_few_bytes_a_tile() {
    let busiest = [
        "cave passes=12 rock=50 tunnels=1",
        "buck trims=30",
        "maze method=1",
        "maze method=2",
        "maze method=8",
        "blend piece=7",
        "bsp piece=5",
        "rogue cell-width=8 cell-height=6",
    ];
    for knobs in GENERATORS
        .iter()
        .map(|generator| generator.name)
        .chain(busiest)
    {
        let recipe = sized(&recipe(knobs), 513, 513);
        let mut playback = recipe.record().unwrap();
        assert!(playback.len() <= 4096 * playback.phases().len(), "{recipe}");
        assert!(
            playback.bytes() <= 8 * recipe.size().area(),
            "{recipe}: {} bytes",
            playback.bytes()
        );
        playback.seek(playback.len());
        assert!(*playback.tiles() == built(&recipe).tiles, "{recipe}");
    }
}
