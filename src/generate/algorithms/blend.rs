//! The blend: BSP pieces, each filled with a room, a cave or a small maze.

use super::bsp::EXTRA;
use crate::{
    dice::Dice,
    dungeon::{Rect, Room, RoomKind, Setting, Tile},
    generate::{
        Generator, Knob, KnobValues, Pipeline, Preset,
        canvas::Canvas,
        passes::{Partition, carve_grotto, carve_maze, room_within, roughen},
    },
};

const ROOMS: Knob = Knob::number("rooms", "Rooms", "The share of rooms in the mix")
    .allows(0..=100)
    .rolls(15..=70)
    .starts_at(45);
const CAVES: Knob = Knob::number("caves", "Caves", "The share of caves in the mix")
    .allows(0..=100)
    .rolls(10..=60)
    .starts_at(30);
const MAZES: Knob = Knob::number("mazes", "Mazes", "The share of mazes in the mix")
    .allows(0..=100)
    .rolls(10..=50)
    .starts_at(25);
const PIECE: Knob = Knob::number(
    "piece",
    "Piece size",
    "The shortest side of a piece, in tiles",
)
.allows(7..=40)
.rolls(9..=14)
.starts_at(10)
.in_tiles()
.slides(|_| 7..=25);
const ROUGH: Knob = Knob::percent(
    "rough",
    "Rough walls",
    "How hard the Krall rule eats into the walls of the rooms",
)
.rolls(0..=60)
.starts_at(25)
.needs(&ROOMS, 1..=100);

pub static BLEND: Generator = Generator {
    name: "blend",
    title: "The blend",
    about: "Cuts the map up like a BSP tree, fills each piece with a room, a cave or a little maze, roughs up the rooms, and joins every cut.",
    min_size: Generator::SMALLEST,
    original_size: None,
    knobs: &[ROOMS, CAVES, MAZES, PIECE, ROUGH, EXTRA],
    presets: &[
        Preset {
            name: "Ruined keep",
            values: &[
                (&ROOMS, 75),
                (&CAVES, 10),
                (&MAZES, 15),
                (&PIECE, 9),
                (&ROUGH, 10),
            ],
            in_window: &[Preset::setting(Setting::Keep), (&Pipeline::WATER, 25)],
        },
        Preset {
            name: "Underdeep",
            values: &[
                (&ROOMS, 15),
                (&CAVES, 85),
                (&MAZES, 0),
                (&PIECE, 14),
                (&ROUGH, 50),
                (&EXTRA, 50),
            ],
            in_window: &[
                Preset::setting(Setting::Grotto),
                (&Pipeline::WATER, 65),
                (&Pipeline::DOORS, 20),
            ],
        },
        Preset {
            name: "Catacombs",
            values: &[
                (&ROOMS, 30),
                (&CAVES, 0),
                (&MAZES, 70),
                (&PIECE, 9),
                (&ROUGH, 0),
            ],
            in_window: &[
                Preset::setting(Setting::Crypt),
                (&Pipeline::PROPS, 80),
                (&Pipeline::WATER, 15),
                (&Pipeline::SECRETS, 60),
            ],
        },
        Preset {
            name: "Three realms",
            values: &[(&ROOMS, 30), (&CAVES, 40), (&MAZES, 30), (&PIECE, 20)],
            in_window: &[Preset::setting(Setting::Temple)],
        },
    ],
    carve,
    roll_together: None,
    pocket_switch: None,
};

fn carve(canvas: &mut Canvas, knobs: &KnobValues, dice: &mut Dice) {
    let partition = Partition::cut(canvas, knobs.get(&PIECE), dice);
    if !deal_kinds(canvas, knobs, dice) {
        return;
    }
    canvas.phase_among_pieces(
        "Some pieces become caves: static, worn down by the five-of-nine rule.",
    );
    fill_each(canvas, RoomKind::Cave, |canvas, plot, _| {
        carve_grotto(canvas, plot, dice)
    });
    canvas.phase_among_pieces("Some become little mazes, dug by the recursive backtracker.");
    fill_each(canvas, RoomKind::Maze, |canvas, plot, _| {
        carve_maze(canvas, plot, dice)
    });
    canvas.phase_among_pieces("The rest get a room.");
    fill_each(canvas, RoomKind::Dark, |canvas, plot, _| {
        let room = room_within(plot.grown(-1), 70, 100, dice);
        canvas.fill(room, Tile::Room);
        room
    });
    // Rough walls have dice of their own, so that their knob leaves everything else in place.
    let (noise, mut rough_dice) = (knobs.get(&ROUGH), dice.fork());
    if noise > 0 {
        canvas.phase_among_pieces(
            "The Krall rule, a noisy automaton, roughs up the walls of the rooms.",
        );
        fill_each(canvas, RoomKind::Dark, |canvas, plot, room| {
            roughen(canvas, room, plot, 2, noise, &mut rough_dice)
        });
    }
    partition.join(canvas, knobs.get(&EXTRA), dice);
}

fn mix(knobs: &KnobValues) -> [(RoomKind, usize); 3] {
    [
        (RoomKind::Cave, &CAVES),
        (RoomKind::Maze, &MAZES),
        (RoomKind::Dark, &ROOMS),
    ]
    .map(|(kind, knob)| (kind, knobs.get(knob) as usize))
}

/// Decides what fills each piece, and says whether the mix has anything in it.
///
/// The kinds are dealt like cards, not rolled, so that even a dozen pieces show the whole mix.
/// Big pieces tend to get the caves, which need the space.
fn deal_kinds(canvas: &mut Canvas, knobs: &KnobValues, dice: &mut Dice) -> bool {
    let mix = mix(knobs);
    let total: usize = mix.iter().map(|&(_, share)| share).sum();
    let mut claim = |piece: &Rect| piece.size().area() * (128 + dice.below(256));
    let mut order: Vec<_> = canvas
        .pieces
        .iter()
        .zip(0u32..)
        .map(|(piece, at)| (std::cmp::Reverse(claim(piece) as u32), at))
        .collect();
    canvas.rooms = canvas
        .pieces
        .iter()
        .map(|&bounds| Room {
            bounds,
            kind: RoomKind::Dark,
        })
        .collect();
    let (mut dealt, mut shares_dealt) = (0, 0);
    for (kind, share) in mix.into_iter().filter(|&(_, share)| share > 0) {
        shares_dealt += share;
        let until = (order.len() * shares_dealt + total / 2) / total;
        if until < order.len() {
            order[dealt..].select_nth_unstable(until - dealt);
        }
        for &(_, piece) in &order[dealt..until] {
            canvas.rooms[piece as usize].kind = kind;
        }
        dealt = until;
    }
    total > 0
}

/// Calls `fill` with the plot and present bounds of each room of a kind, and stores its new bounds.
fn fill_each(
    canvas: &mut Canvas,
    kind: RoomKind,
    mut fill: impl FnMut(&mut Canvas, Rect, Rect) -> Rect,
) {
    for piece in 0..canvas.pieces.len() {
        let (plot, room) = (canvas.pieces[piece].grown(-1), canvas.rooms[piece]);
        if room.kind == kind {
            canvas.rooms[piece].bounds = fill(canvas, plot, room.bounds);
        }
    }
}
