//! Caves worn out of static by a cellular automaton.

use crate::{
    dice::Dice,
    dungeon::{Pos, Rect, Regions, Tile},
    generate::{
        Generator, Knob, KnobValues, Preset,
        canvas::{Brush, Canvas},
        passes::{
            automata::{erode_by_48_neighbours, erode_by_five_of_nine, scatter_rock},
            tunnels::tunnel_between,
        },
    },
};

const ROCK: Knob = Knob::percent("rock", "Rock", "Tiles that start as rock")
    .rolls(40..=50)
    .starts_at(46);
const PASSES: Knob = Knob::number(
    "passes",
    "Smoothing passes",
    "Times that the rule wears the static down",
)
.allows(0..=12)
.rolls(2..=6)
.starts_at(4);
const RULE: Knob = Knob::choice(
    "rule",
    "Rule",
    "What a tile follows: five of its block of nine (0), or most of its 48 neighbours, as in 2012 (1)",
    &["Five of nine", "2012: 48 neighbours"],
);
const TUNNELS: Knob = Knob::switch(
    "tunnels",
    "Tunnels",
    "Dig tunnels to the cut-off pockets instead of filling them in",
)
.rolls(0..=1);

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
        },
        Preset {
            name: "Grottoes",
            values: &[(&ROCK, 54), (&PASSES, 5), (&TUNNELS, 1)],
        },
        Preset {
            name: "Blobs of 2012",
            values: &[(&ROCK, 48), (&PASSES, 2), (&RULE, 1), (&TUNNELS, 1)],
        },
        Preset {
            name: "Raw static",
            values: &[(&ROCK, 38), (&PASSES, 0)],
        },
    ],
    carve,
    roll_together: Some(roll_together),
    advice: |_| format!("lower '{}'", ROCK.key),
};

fn carve(canvas: &mut Canvas, knobs: &KnobValues, dice: &mut Dice) {
    let area = canvas.inside();
    canvas.phase("Flip a coin for every tile: rock or floor. It looks like static.");
    let mut floor = scatter_rock(area.size(), knobs.get(&ROCK), dice);
    canvas.preview(area.corner(), &floor, Brush::CAVE);
    let erode = if knobs.is_on(&RULE) {
        canvas.phase("Pass after pass, each tile becomes whatever most of its 48 neighbours are.");
        erode_by_48_neighbours
    } else {
        canvas.phase("Pass after pass, each tile becomes rock if five of its block of nine are rock, and floor if not.");
        erode_by_five_of_nine
    };
    for _ in 0..knobs.get(&PASSES) {
        erode(&mut floor);
        canvas.preview(area.corner(), &floor, Brush::CAVE);
    }
    canvas.paint(area.corner(), &floor, Brush::CAVE);
    let caves = Regions::find(&floor);
    if knobs.is_on(&TUNNELS) {
        canvas.phase("Find each separate cave, and tunnel between them through the thinnest rock.");
        tunnel_between(canvas, area, &caves, 0, dice);
    } else {
        canvas.phase("Find each separate cave, keep the biggest, and fill in the pockets.");
        fill_pockets(canvas, area.corner(), &caves);
    }
}

/// Turns all but the largest of the regions painted at `corner` to rubble.
fn fill_pockets(canvas: &mut Canvas, corner: Pos, regions: &Regions) {
    let Some((largest, _)) = regions.largest() else {
        return;
    };
    for pocket in regions.runs(|region| region != largest) {
        canvas.fill(pocket.tiles.moved(corner), Tile::Rubble);
    }
}

/// Carves one cave that fills a good part of a small `area`, and returns its bounds.
pub(super) fn carve_grotto(canvas: &mut Canvas, area: Rect, dice: &mut Dice) -> Rect {
    // Walls press in on a small cave from every side, so it needs less rock than a big one.
    // Each try has less, and none at all leaves one open cave.
    let mut rock = 44 - 80 / area.width.min(area.height).max(4);
    loop {
        let mut floor = scatter_rock(area.size(), rock, dice);
        let noise = canvas.is_recording().then(|| floor.clone());
        erode_by_five_of_nine(&mut floor);
        erode_by_five_of_nine(&mut floor);
        let caves = Regions::find(&floor);
        match caves.largest() {
            Some((largest, tiles)) if tiles as usize * 5 >= area.size().area() * 2 => {
                if let Some(noise) = noise {
                    canvas.paint(area.corner(), &noise, Brush::CAVE);
                }
                canvas.paint(area.corner(), &floor, Brush::CAVE);
                fill_pockets(canvas, area.corner(), &caves);
                return caves.bounds()[largest as usize].moved(area.corner());
            }
            _ => rock = (rock - 3).max(0),
        }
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
