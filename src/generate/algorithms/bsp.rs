//! The BSP tree: a room in every piece, and a corridor over every cut.

use crate::{
    dice::Dice,
    dungeon::{Room, RoomKind, Setting, Tile},
    generate::{
        Generator, Knob, KnobValues, Pipeline, Preset,
        canvas::Canvas,
        passes::{Partition, room_within, roughen},
    },
};

const PIECE: Knob = Knob::number(
    "piece",
    "Piece size",
    "The shortest side of a piece, in tiles",
)
.allows(5..=40)
.rolls(6..=14)
.starts_at(9)
.in_tiles()
.slides(|_| 5..=25);
const ROOM_MIN: Knob = Knob::percent(
    "room-min",
    "Smallest room",
    "The least of its piece that a room spans",
)
.allows(10..=100)
.rolls(35..=75)
.starts_at(55)
.slides(|knobs| 20..=knobs.get(&ROOM_MAX).max(25));
const ROOM_MAX: Knob = Knob::percent(
    "room-max",
    "Largest room",
    "The most of its piece that a room spans",
)
.allows(10..=100)
.rolls(75..=100)
.starts_at(100)
.slides(|_| 30..=100);
pub(super) const EXTRA: Knob = Knob::percent(
    "extra",
    "Extra corridors",
    "Neighbouring pieces that get a corridor they do not need, making a loop",
)
.rolls(0..=60)
.starts_at(20);
const ROUGH: Knob = Knob::switch(
    "rough",
    "Rough walls",
    "Run one pass of an automaton over the rooms, as in 2012, so that they look dug",
)
.rolls(0..=1);

pub static BSP: Generator = Generator {
    name: "bsp",
    title: "BSP tree",
    about: "Cuts the map in two, again and again, puts a room in each piece, and runs a corridor over every cut.",
    min_size: Generator::SMALLEST,
    original_size: None,
    knobs: &[PIECE, ROOM_MIN, ROOM_MAX, EXTRA, ROUGH],
    presets: &[
        Preset {
            name: "One way only",
            values: &[(&EXTRA, 0)],
            in_window: &[
                Preset::setting(Setting::Keep),
                (&Pipeline::LOCKS, 3),
                (&Pipeline::SECRETS, 0),
            ],
        },
        Preset {
            name: "Grand hotel",
            values: &[(&PIECE, 6), (&ROOM_MIN, 100), (&EXTRA, 35)],
            in_window: &[
                Preset::setting(Setting::Keep),
                (&Pipeline::DOORS, 100),
                (&Pipeline::WATER, 0),
                (&Pipeline::PROPS, 85),
            ],
        },
        Preset {
            name: "Great halls",
            values: &[(&PIECE, 14), (&ROOM_MIN, 70), (&EXTRA, 60)],
            in_window: &[Preset::setting(Setting::Temple), (&Pipeline::HALLS, 2)],
        },
        Preset {
            name: "Dug in 2012",
            values: &[(&PIECE, 11), (&ROOM_MAX, 85), (&EXTRA, 0), (&ROUGH, 1)],
            in_window: &[],
        },
    ],
    carve,
    roll_together: None,
    pocket_switch: None,
};

fn carve(canvas: &mut Canvas, knobs: &KnobValues, dice: &mut Dice) {
    let partition = Partition::cut(canvas, knobs.get(&PIECE), dice);
    canvas.phase_among_pieces("Put a room somewhere inside each piece.");
    let most = knobs.get(&ROOM_MAX);
    let least = knobs.get(&ROOM_MIN).min(most);
    for piece in 0..canvas.pieces.len() {
        let bounds = room_within(canvas.pieces[piece].grown(-1), least, most, dice);
        canvas.fill(bounds, Tile::Room);
        canvas.rooms.push(Room {
            bounds,
            kind: RoomKind::Dark,
        });
    }
    if knobs.is_on(&ROUGH) {
        canvas.phase_among_pieces("One pass of a noisy automaton roughs up the walls, so that they look dug instead of built.");
        for piece in 0..canvas.pieces.len() {
            let (plot, room) = (canvas.pieces[piece].grown(-1), canvas.rooms[piece].bounds);
            canvas.rooms[piece].bounds = roughen(canvas, room, plot, 1, 65, dice);
        }
    }
    partition.join(canvas, knobs.get(&EXTRA), dice);
}
