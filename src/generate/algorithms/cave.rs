//! Caves worn out of static by a cellular automaton.

use std::ops::RangeInclusive;

use crate::{
    dice::Dice,
    dungeon::{Setting, Tile},
    generate::{Canvas, Generator, Knob, KnobValues, Pipeline, Preset, passes::Patch},
};

const ROCK: Knob = Knob::percent("rock", "Rock", "Tiles that start as rock")
    .rolls(40..=50)
    .starts_at(46)
    .slides(rock_that_makes_caves);
const PASSES: Knob = Knob::number(
    "passes",
    "Smoothing passes",
    "Times that the rule wears the static down",
)
.allows(0..=12)
.rolls(2..=6)
.starts_at(4)
.slides(|_| 0..=8);
const RULE: Knob = Knob::choice(
    "rule",
    "Rule",
    "What a tile follows: five of its block of nine (0), or most of its 48 neighbours, as in 2012 (1)",
    &["Five of nine", "2012: 48 neighbours"],
).needs(&PASSES, 1..=12);
const TUNNELS: Knob = Knob::switch(
    "tunnels",
    "Tunnels",
    "Dig tunnels to the cut-off pockets instead of filling them in",
)
.rolls(0..=1)
.suggests(1);

pub static CAVE: Generator = Generator {
    name: "cave",
    title: "Cellular automata",
    about: "Coin flips make static, and a rule that has each tile follow its neighbours wears it down into caverns.",
    min_size: Generator::SMALLEST,
    original_size: None,
    knobs: &[ROCK, PASSES, RULE, TUNNELS],
    presets: &[
        Preset {
            name: "Open cavern",
            values: &[(&ROCK, 41), (&PASSES, 6)],
            in_window: &[Preset::setting(Setting::Grotto), (&Pipeline::WATER, 55)],
        },
        Preset {
            name: "Grottoes",
            values: &[(&ROCK, 54), (&PASSES, 5), (&TUNNELS, 1)],
            in_window: &[
                Preset::setting(Setting::Grotto),
                (&Pipeline::WATER, 70),
                (&Pipeline::PROPS, 80),
            ],
        },
        Preset {
            name: "Blobs of 2012",
            values: &[(&ROCK, 48), (&PASSES, 2), (&RULE, 1), (&TUNNELS, 1)],
            in_window: &[],
        },
        Preset {
            name: "Raw static",
            values: &[(&ROCK, 38), (&PASSES, 0)],
            in_window: &[],
        },
    ],
    carve,
    roll_together: Some(roll_together),
    pocket_switch: Some(&TUNNELS),
};

fn carve(canvas: &mut Canvas, knobs: &KnobValues, dice: &mut Dice) {
    canvas.phase("Flip a coin for every tile: rock or floor. It looks like static.");
    let mut patch = Patch::noise(canvas.inside(), knobs.get(&ROCK), dice);
    patch.preview(canvas, Tile::Cave);
    let erode = if knobs.is_on(&RULE) {
        canvas.phase("Pass after pass, each tile becomes whatever most of its 48 neighbours are.");
        Patch::erode_by_48_neighbours
    } else {
        canvas.phase("Pass after pass, each tile becomes rock if five of its block of nine are rock, and floor if not.");
        Patch::erode_by_five_of_nine
    };
    for _ in 0..knobs.get(&PASSES) {
        erode(&mut patch);
        patch.preview(canvas, Tile::Cave);
    }
    patch.paint(canvas, Tile::Cave);
    let caves = patch.pockets();
    if knobs.is_on(&TUNNELS) {
        canvas.phase("Find each separate cave, and tunnel between them through the thinnest rock.");
        caves.tunnel(canvas, 0, dice);
    } else {
        canvas.phase("Find each separate cave, keep the biggest, and fill in the pockets.");
        caves.fill_in(canvas);
    }
}

/// The 2012 rule is rolled one time in four. It only makes caves close to half rock, and a
/// rocky start of either kind falls apart into pockets unless they are joined.
fn roll_together(knobs: &mut KnobValues, dice: &mut Dice) {
    if dice.chance(1, 4) {
        knobs.set(&RULE, 1);
        knobs.set(&ROCK, dice.between(46, 48));
        knobs.set(&PASSES, dice.between(1, 3));
    }
    if knobs.get(&ROCK) > 46 {
        knobs.set(&TUNNELS, 1);
    }
}

/// Less rock than this leaves an open field, and more a puddle or a few crumbs on strings.
fn rock_that_makes_caves(knobs: &KnobValues) -> RangeInclusive<i32> {
    let (least, most_without_tunnels, most) = match (knobs.get(&PASSES), knobs.is_on(&RULE)) {
        (0, _) => (20, 42, 55),
        (_, true) => (43, 48, 50),
        (_, false) => (39, 51, 57),
    };
    least..=if knobs.is_on(&TUNNELS) {
        most
    } else {
        most_without_tunnels
    }
}
