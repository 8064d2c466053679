//! NetHack's knobs. Each default is the original's constant.

use crate::{
    dungeon::Setting,
    generate::{Knob, Pipeline, Preset},
};

pub const ROOM_WIDTH: Knob = Knob::number("room-width", "Widest room", "The widest floor")
    .allows(3..=30)
    .rolls(8..=18)
    .starts_at(14)
    .in_tiles();
pub const ROOM_HEIGHT: Knob = Knob::number("room-height", "Tallest room", "The tallest floor")
    .allows(3..=14)
    .rolls(4..=9)
    .starts_at(6)
    .in_tiles();
pub const ROOM_AREA: Knob = Knob::number(
    "room-area",
    "Largest room",
    "A room is flattened until (width - 1) x (height - 1) is no more than this",
)
.allows(4..=300)
.rolls(35..=100)
.starts_at(50)
.slides(|knobs| {
    let largest = (knobs.get(&ROOM_WIDTH) - 1) * (knobs.get(&ROOM_HEIGHT) - 1);
    (largest / 4).max(4)..=largest.clamp(5, 300)
});
pub const MARGIN_X: Knob = Knob::number(
    "margin-x",
    "Gap across",
    "Columns kept clear on each side of a room's floor",
)
.allows(2..=8)
.rolls(2..=5)
.starts_at(4)
.in_tiles()
.rare();
pub const MARGIN_Y: Knob = Knob::number(
    "margin-y",
    "Gap down",
    "Rows kept clear above and below a room's floor",
)
.allows(2..=6)
.rolls(2..=3)
.starts_at(3)
.in_tiles()
.rare();
pub const EXTRA: Knob = Knob::percent(
    "extra",
    "Extra corridors",
    "Tries at an extra corridor, as a share of what NetHack makes",
)
.allows(0..=400)
.rolls(30..=200)
.starts_at(100);
pub const PATIENCE: Knob = Knob::number(
    "patience",
    "Dead-end length",
    "The digger of an extra corridor gives up at one step in this many, leaving a dead end",
)
.allows(2..=200)
.rolls(15..=70)
.starts_at(35)
.needs(&EXTRA, 1..=400)
.slides(|_| 2..=80);
pub const DEPTH: Knob = Knob::number(
    "depth",
    "Dark rooms",
    "From depth 10 on, more and more rooms are dark; the layout stays the same",
)
.allows(1..=50)
.rolls(1..=30)
.starts_at(1)
.needs(&Pipeline::SETTING, 0..=0)
.slides(|_| 9..=50);
pub const ROOMS: Knob = Knob::number("rooms", "Most rooms", "The most rooms in one sector")
    .allows(1..=40)
    .starts_at(40)
    .slides(|_| 3..=10)
    .rare();
pub const TRIES: Knob = Knob::number(
    "tries",
    "Crowding",
    "Tries at fitting a room; the first room to use them all ends the placing",
)
.allows(1..=300)
.starts_at(101)
.slides(|_| 1..=30)
.rare();
pub const VAULT: Knob = Knob::switch(
    "vault",
    "Space for a vault",
    "Keeps space free for a sealed vault, which is not drawn",
)
.starts_at(1)
.needs(&ROOMS, 7..=40)
.rare();
pub const SECTOR_WIDTH: Knob = Knob::number(
    "sector-width",
    "Sector width",
    "The least width of a sector, which is a NetHack level of its own",
)
.allows(20..=160)
.starts_at(80)
.in_tiles()
.slides(|_| 20..=41)
.rare();
pub const SECTOR_HEIGHT: Knob = Knob::number(
    "sector-height",
    "Sector height",
    "The least height of a sector",
)
.allows(15..=60)
.rolls(21..=25)
.starts_at(21)
.in_tiles()
.slides(|_| 15..=26)
.rare();

pub const KNOBS: &[Knob] = &[
    ROOM_WIDTH,
    ROOM_HEIGHT,
    ROOM_AREA,
    MARGIN_X,
    MARGIN_Y,
    EXTRA,
    PATIENCE,
    DEPTH,
    ROOMS,
    TRIES,
    VAULT,
    SECTOR_WIDTH,
    SECTOR_HEIGHT,
];

pub const PRESETS: &[Preset] = &[
    Preset {
        name: "Warren",
        values: &[
            (&ROOM_WIDTH, 6),
            (&ROOM_HEIGHT, 4),
            (&MARGIN_X, 2),
            (&MARGIN_Y, 2),
            (&VAULT, 0),
        ],
        in_window: &[Preset::setting(Setting::Mine)],
    },
    Preset {
        name: "Great halls",
        values: &[
            (&ROOM_WIDTH, 24),
            (&ROOM_HEIGHT, 12),
            (&ROOM_AREA, 220),
            (&MARGIN_X, 3),
            (&EXTRA, 40),
            (&VAULT, 0),
        ],
        in_window: &[Preset::setting(Setting::Temple)],
    },
    Preset {
        name: "Abandoned diggings",
        values: &[(&EXTRA, 400), (&PATIENCE, 10), (&DEPTH, 30)],
        in_window: &[Preset::setting(Setting::Mine), (&Pipeline::WATER, 55)],
    },
    Preset {
        name: "Plain and tidy",
        values: &[(&EXTRA, 0), (&VAULT, 0)],
        in_window: &[
            Preset::setting(Setting::Keep),
            (&Pipeline::WATER, 0),
            (&Pipeline::PROPS, 25),
            (&Pipeline::SECRETS, 0),
        ],
    },
];
