//! The Krall dungeon: little square rooms, grown lumpy and then joined.

use crate::{
    dice::Dice,
    dungeon::{BitGrid, Pos, Rect, Regions, Room, RoomKind, Tile},
    generate::{
        Generator, Knob, Preset, Settings,
        canvas::{Brush, Canvas},
        passes::{automata::crumble, pockets::tunnel_between, scaled_to_area},
    },
};

const ROOMS: Knob = Knob::number(
    "rooms",
    "Rooms",
    "Squares to scatter, for every 81x51 tiles of map",
)
.allows(2..=80)
.rolls(16..=40)
.starts_at(26);
const SIDE: Knob = Knob::number(
    "side",
    "Square size",
    "The side of a square before it grows, in tiles",
)
.allows(3..=9)
.rolls(3..=5)
.starts_at(4);
const PASSES: Knob = Knob::number(
    "passes",
    "Growth passes",
    "Times that the noisy rule eats into the walls",
)
.allows(0..=12)
.rolls(2..=6)
.starts_at(4);
const NOISE: Knob = Knob::percent(
    "noise",
    "Noise",
    "The chance that a tile of flat wall crumbles in a pass",
)
.rolls(15..=40)
.starts_at(25);
const LOOPS: Knob = Knob::percent(
    "loops",
    "Loops",
    "Neighbouring rooms that get a tunnel they do not need",
)
.rolls(0..=70)
.starts_at(30);

/// Places tried for each square before it is given up.
const TRIES: usize = 12;

pub static KRALL: Generator = Generator {
    name: "krall",
    title: "Krall dungeon",
    about: "Scatters little square rooms, grows them lumpy with a noisy automaton, and tunnels between them.",
    min_size: Generator::SMALLEST,
    original_size: None,
    knobs: &[ROOMS, SIDE, PASSES, NOISE, LOOPS],
    presets: &[
        Preset {
            name: "Warren",
            values: &[(&ROOMS, 60), (&SIDE, 3), (&PASSES, 2), (&LOOPS, 45)],
        },
        Preset {
            name: "Great burrows",
            values: &[(&ROOMS, 11), (&SIDE, 6), (&PASSES, 9), (&LOOPS, 50)],
        },
        Preset {
            name: "Bare squares",
            values: &[(&SIDE, 5), (&PASSES, 0), (&ROOMS, 36)],
        },
    ],
    carve,
    roll_together: None,
    advice: |_| format!("raise '{}' or '{}'", ROOMS.key, SIDE.key),
};

fn carve(canvas: &mut Canvas, knobs: &Settings, dice: &mut Dice) {
    let area = canvas.inside();
    let asked = scaled_to_area(knobs.get(&ROOMS), canvas.tiles().size()).max(2);
    canvas.phase("Scatter little square rooms, each well clear of the others.");
    let mut floor = scatter_squares(canvas, area, asked, knobs.get(&SIDE), dice);
    canvas.phase("Pass after pass, walls crumble at random, and the more floor is around a tile the likelier it goes.");
    for _ in 0..knobs.get(&PASSES) {
        crumble(&mut floor, knobs.get(&NOISE), dice);
        canvas.preview(area.corner(), &floor, Brush::ROOM);
    }
    canvas.paint(area.corner(), &floor, Brush::ROOM);
    let rooms = Regions::find(&floor);
    canvas.phase("Tunnel between the rooms through the thinnest rock, until all are joined.");
    tunnel_between(canvas, area, &rooms, knobs.get(&LOOPS), dice);
    let room = |bounds: Rect| Room {
        bounds: bounds.moved(area.corner()),
        kind: RoomKind::Dark,
    };
    canvas.rooms = rooms.bounds().into_iter().map(room).collect();
    canvas.rooms_asked = Some(asked);
}

/// Up to `count` squares, spread over `area` about as evenly as they will go.
fn scatter_squares(
    canvas: &mut Canvas,
    area: Rect,
    count: u32,
    side: i32,
    dice: &mut Dice,
) -> BitGrid {
    let mut floor = BitGrid::new(area.size());
    let spacing = (area.size().area() / count as usize).isqrt() as i32;
    let widest_gap = (spacing - side).clamp(2, 24);
    let margin = (widest_gap / 4).min((area.width.min(area.height) - side) / 4);
    let spots = area.size().rect().grown(-margin);
    for _ in 0..count {
        // Each miss makes the square a little less choosy about its distance from the others.
        let square = (0..TRIES as i32).find_map(|misses| {
            let x = dice.between(spots.x, spots.right() + 1 - side);
            let square = Rect::new(
                x,
                dice.between(spots.y, spots.bottom() + 1 - side),
                side,
                side,
            );
            let gap = (widest_gap - widest_gap * misses / (2 * TRIES as i32)).max(2);
            floor.is_clear(square.grown(gap)).then_some(square)
        });
        if let Some(square) = square {
            floor.fill(square);
            if canvas.is_recording() {
                canvas.fill(square.moved(area.corner()), Tile::Room);
            }
        }
    }
    floor
}

/// Grows one room by the Krall rule, no farther than the edge of `plot`, and returns its new bounds.
pub(super) fn roughen(
    canvas: &mut Canvas,
    room: Rect,
    plot: Rect,
    passes: i32,
    noise: i32,
    dice: &mut Dice,
) -> Rect {
    let area = room.grown(passes).overlap(plot);
    let mut floor = BitGrid::new(area.size());
    floor.fill(room.moved(Pos::new(-area.x, -area.y)));
    for _ in 0..passes {
        crumble(&mut floor, noise, dice);
    }
    canvas.paint(area.corner(), &floor, Brush::ROOM);
    floor.bounds().moved(area.corner())
}
