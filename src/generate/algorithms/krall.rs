//! The Krall dungeon: little square rooms, grown lumpy and then joined.

use crate::{
    dice::Dice,
    dungeon::{Rect, Room, RoomKind, Setting, Tile},
    generate::{
        Generator, Knob, KnobValues, Pipeline, Preset,
        canvas::Canvas,
        passes::{Patch, scaled_to_area},
    },
};

const ROOMS: Knob = Knob::number(
    "rooms",
    "Rooms",
    "Squares to scatter, for every 81x51 tiles of map",
)
.allows(2..=80)
.rolls(17..=28)
.starts_at(21)
.slides(|_| 8..=50);
const SIDE: Knob = Knob::number(
    "side",
    "Square size",
    "The side of a square before it grows, in tiles",
)
.allows(3..=9)
.rolls(4..=6)
.starts_at(5)
.in_tiles();
const PASSES: Knob = Knob::number(
    "passes",
    "Growth passes",
    "Times that the noisy rule eats into the walls",
)
.allows(0..=12)
.rolls(2..=4)
.starts_at(3)
.in_tiles();
const SOFT: Knob = Knob::percent(
    "soft",
    "Soft rock",
    "Patches of rock that the rooms can grow into",
)
.rolls(50..=70)
.starts_at(55)
.needs(&PASSES, 1..=12)
.slides(|_| 10..=100);
const LOOPS: Knob = Knob::percent(
    "loops",
    "Loops",
    "Neighbouring rooms that get a tunnel they do not need",
)
.rolls(0..=70)
.starts_at(30);

pub static KRALL: Generator = Generator {
    name: "krall",
    title: "Krall dungeon",
    about: "Scatters little square rooms, grows them lumpy with a noisy automaton, and tunnels between them.",
    min_size: Generator::SMALLEST,
    original_size: None,
    knobs: &[ROOMS, SIDE, PASSES, SOFT, LOOPS],
    presets: &[
        Preset {
            name: "Warren",
            values: &[
                (&ROOMS, 48),
                (&SIDE, 3),
                (&PASSES, 1),
                (&SOFT, 70),
                (&LOOPS, 45),
            ],
            in_window: &[Preset::setting(Setting::Mine)],
        },
        Preset {
            name: "Great burrows",
            values: &[
                (&ROOMS, 8),
                (&SIDE, 7),
                (&PASSES, 7),
                (&SOFT, 65),
                (&LOOPS, 50),
            ],
            in_window: &[Preset::setting(Setting::Grotto), (&Pipeline::HALLS, 2)],
        },
        Preset {
            name: "Bare squares",
            values: &[(&PASSES, 0), (&ROOMS, 30)],
            in_window: &[],
        },
    ],
    carve,
    roll_together: None,
    pocket_switch: None,
};

fn carve(canvas: &mut Canvas, knobs: &KnobValues, dice: &mut Dice) {
    let area = canvas.inside();
    let asked = scaled_to_area(knobs.get(&ROOMS), canvas.tiles().size()).max(2);
    canvas.phase("Scatter little square rooms, each well clear of the others.");
    let mut floor = scatter_squares(canvas, area, asked, knobs.get(&SIDE), dice);
    canvas.phase("Pass after pass, the walls crumble at random wherever the rock is soft, and the rooms grow lumps.");
    // Growth has dice of its own, so that more passes only add to the lumps.
    let (passes, soft) = (knobs.get(&PASSES), knobs.get(&SOFT));
    floor.crumble(passes, soft, &mut dice.fork(), |floor| {
        floor.preview(canvas, Tile::Room)
    });
    floor.paint(canvas, Tile::Room);
    let rooms = floor.pockets();
    canvas.phase("Tunnel between the rooms through the thinnest rock, until all are joined.");
    rooms.tunnel(canvas, knobs.get(&LOOPS), dice);
    let room = |bounds: Rect| Room {
        bounds,
        kind: RoomKind::Dark,
    };
    canvas.rooms = rooms.bounds().into_iter().map(room).collect();
    canvas.rooms_asked = Some(asked);
}

/// As many of `count` squares as fit. Each has a plot of its own, which
/// spreads them evenly with no search.
fn scatter_squares(
    canvas: &mut Canvas,
    area: Rect,
    count: u32,
    side: i32,
    dice: &mut Dice,
) -> Patch {
    let mut floor = Patch::rock(area);
    let (count, fitting) = (count as i32, |length: i32| (length / (side + 1)).max(1));
    let spacing = (area.size().area() / count as usize).isqrt().max(1) as i32;
    let rows = ((area.height + spacing / 2) / spacing).clamp(1, count.min(fitting(area.height)));
    // Where the nth of so many squares starts along a length, kept a little off its plot's ends.
    let mut spot = |nth: i32, of: i32, length: i32| {
        let (start, end) = (nth * length / of, (nth + 1) * length / of - side - 1);
        let margin = (end - start) / 6;
        dice.between(start + margin, end - margin)
    };
    for row in 0..rows {
        let columns = (count * (row + 1) / rows - count * row / rows).min(fitting(area.width));
        for column in 0..columns {
            let (x, y) = (
                spot(column, columns, area.width),
                spot(row, rows, area.height),
            );
            let square = Rect::new(x, y, side, side).moved(area.corner());
            floor.open(square);
            if canvas.is_recording() {
                canvas.fill(square, Tile::Room);
            }
        }
    }
    floor
}
