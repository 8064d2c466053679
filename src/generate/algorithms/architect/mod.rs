//! The architect: buildings with an axis, mirrored wings and doors in the middle of walls.

mod building;
mod city;
mod frame;
mod loops;
mod motif;
mod shape;
mod style;

use self::{
    building::{Builder, Building},
    city::City,
    loops::add_loops,
};
use crate::{
    dice::Dice,
    dungeon::{Setting, Tile},
    generate::{Generator, Knob, KnobValues, Pipeline, Preset, canvas::Canvas},
};

const SYMMETRY: Knob = Knob::percent(
    "symmetry",
    "Symmetry",
    "How faithfully each wing mirrors its twin",
)
.rolls(55..=100)
.starts_at(80);
const ROOM: Knob = Knob::number(
    "room",
    "Room size",
    "The side of an ordinary room, in tiles",
)
.allows(3..=13)
.rolls(4..=7)
.starts_at(5)
.in_tiles()
.slides(|_| 3..=10);
const SHAPES: Knob = Knob::percent(
    "shapes",
    "Shaped rooms",
    "How often a room is round, octagonal, cross-shaped or apsed; grand rooms are the first",
)
.rolls(15..=80)
.starts_at(45);
const LOOPS: Knob = Knob::percent(
    "loops",
    "Loops",
    "Spare doorways that get a passage to a neighbour, where one fits",
)
.rolls(10..=70)
.starts_at(40);
const PACKING: Knob = Knob::percent(
    "packing",
    "Packing",
    "From a few rooms on long passages to a plan filled wall to wall",
)
.rolls(35..=90)
.starts_at(60);

pub static ARCHITECT: Generator = Generator {
    name: "architect",
    title: "The architect",
    about: "Lays an axis from an entrance to a sanctum, and grows wings from it that mirror each other, or nearly. A big map is a city of such buildings.",
    min_size: Generator::SMALLEST,
    original_size: None,
    knobs: &[SYMMETRY, ROOM, SHAPES, LOOPS, PACKING],
    presets: &[
        Preset {
            name: "High temple",
            values: &[(&SYMMETRY, 100), (&ROOM, 7), (&SHAPES, 85), (&PACKING, 55)],
            in_window: &[Preset::setting(Setting::Temple), (&Pipeline::WATER, 15)],
        },
        Preset {
            name: "Royal tombs",
            values: &[(&SYMMETRY, 90), (&ROOM, 4), (&LOOPS, 10), (&PACKING, 35)],
            in_window: &[
                Preset::setting(Setting::Crypt),
                (&Pipeline::LOCKS, 2),
                (&Pipeline::SECRETS, 70),
            ],
        },
        Preset {
            name: "Citadel",
            values: &[(&SHAPES, 20), (&LOOPS, 60), (&PACKING, 95)],
            in_window: &[Preset::setting(Setting::Keep), (&Pipeline::WATER, 15)],
        },
        Preset {
            name: "Rambling archive",
            values: &[(&SYMMETRY, 15), (&LOOPS, 55), (&PACKING, 75)],
            in_window: &[Preset::setting(Setting::Library), (&Pipeline::PROPS, 80)],
        },
    ],
    carve,
    roll_together: None,
    pocket_switch: None,
};

fn carve(canvas: &mut Canvas, knobs: &KnobValues, dice: &mut Dice) {
    canvas.phase("Streets cut the map into plots, one for each building.");
    let city = City::lay_out(canvas, 22 + 4 * knobs.get(&ROOM), dice);
    canvas.pieces = city.plots.iter().map(|plot| plot.area).collect();

    canvas
        .phase("Lay the main axis: a porch, halls one after another, and the sanctum at the end.");
    let mut builder = Builder::new(canvas);
    let mut buildings = Vec::with_capacity(city.plots.len());
    for plot in &city.plots {
        let ahead = plot.way_in(dice);
        let building = Building::along_axis(&mut builder, plot.area, ahead, knobs, dice.fork());
        if city.has_streets() {
            builder
                .canvas
                .set(building.entrance.pos(0, -1), Tile::Corridor);
        }
        buildings.push(building);
    }
    for (most_turns, caption) in [
        (
            1,
            "Wings grow from the grandest halls first, each the mirror of its twin.",
        ),
        (
            i32::MAX,
            "Side rooms open from the middle of walls, wherever they fit. Now and then the twins differ.",
        ),
    ] {
        builder.canvas.phase(caption);
        for building in &mut buildings {
            building.grow_wings(&mut builder, most_turns);
        }
    }

    canvas.phase(
        "Some of the doorways that are left get a passage to a neighbour, which makes loops.",
    );
    for building in &mut buildings {
        add_loops(canvas, building, knobs.get(&LOOPS));
    }
    canvas.phase("Streets end at their last door.");
    city.trim_streets(canvas);
    if let (Some(first), Some(last)) = (buildings.first(), buildings.last()) {
        canvas.markers = Some([first.entrance.origin, last.heart()]);
    }
}
