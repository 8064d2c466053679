//! The symbol of each prop, in the shorthand of [`sketch`](super::sketch).
//!
//! A thing with a back has it to the north. A hung thing's wall runs across the middle.

use std::fmt::Write;

use super::symbols::Sides;
use crate::dungeon::{
    Dir,
    PropKind::{self, *},
};

/// Whether it is turned to stand with its back to a wall.
pub fn has_back(kind: PropKind) -> bool {
    matches!(
        kind,
        Throne | Bed | Coffin | Tomb | Desk | Chest | WeaponRack | Altar | Furnace
    )
}

/// Whether it is turned at random.
pub fn lies_anyhow(kind: PropKind) -> bool {
    matches!(
        kind,
        Debris | Bones | Mould | Ivy | Books | Shells | Tools | Ferns | Coins | Flowers
    )
}

/// `joined` has the sides on which the piece goes on.
pub fn sketch(kind: PropKind, joined: Sides) -> String {
    let upright = joined.has(Dir::North) || joined.has(Dir::South);
    let upright = upright && !joined.has(Dir::East) && !joined.has(Dir::West);
    let piece = match kind {
        Rug => slab(joined, 0, "wash", "trace"),
        Mosaic => slab(joined, 0, "white", "trace"),
        Table => slab(joined, 5, "white", "line"),
        Pew => slab(joined, 8, "wash", "hair"),
        Shelf => slab(joined, 5, "wash", "line"),
        Rails => rails(joined),
        _ => String::new(),
    };
    let detail = match kind {
        Pew if upright => "hair 20,8 20,24",
        Shelf if upright => "hair 10,9 22,9; hair 10,14 22,14; hair 10,19 22,19; hair 10,24 22,23",
        _ => detail(kind),
    };
    piece + detail
}

/// A block that is `inset` from the tile's edges, but for the sides on which it goes on.
pub fn slab(joined: Sides, inset: i32, fill: &str, edge: &str) -> String {
    let [north, east, south, west] = Dir::ALL.map(|dir| {
        if joined.has(dir) {
            -inset.min(1)
        } else {
            inset
        }
    });
    let corners = [
        (west, north),
        (32 - east, north),
        (32 - east, 32 - south),
        (west, 32 - south),
    ]
    .map(|(x, y)| format!("{x},{y}"));
    let mut sketch = format!("{fill} box {} {};", corners[0], corners[2]);
    for side in (0..4).filter(|&side| !joined.has(Dir::ALL[side])) {
        let (from, to) = (&corners[side], &corners[(side + 1) % 4]);
        let _ = write!(sketch, "{edge} {from} {to};");
    }
    sketch
}

fn rails(joined: Sides) -> String {
    const ACROSS: &str = "trace 8,7 8,25; trace 24,7 24,25; hair 0,11 32,11; hair 0,21 32,21;";
    const DOWN: &str = "trace 7,8 25,8; trace 7,24 25,24; hair 11,0 11,32; hair 21,0 21,32;";
    let bend = |x: i32, y: i32| {
        let toward = |edge: i32, reach: i32| (edge - reach).abs();
        let rail = |reach| {
            let (bend_x, bend_y) = (toward(x, reach), toward(y, reach));
            format!("hair {bend_x},{y} ~{bend_x},{bend_y} {x},{bend_y};")
        };
        let [near, far] = [6, 19].map(|reach| format!("{},{}", toward(x, reach), toward(y, reach)));
        format!("trace {near} {far};{}{}", rail(11), rail(21))
    };
    match Dir::ALL.map(|dir| joined.has(dir)) {
        [false, _, false, _] => ACROSS.into(),
        [_, false, _, false] => DOWN.into(),
        [north, east, south, west] if north != south && east != west => {
            bend(32 * i32::from(east), 32 * i32::from(south))
        }
        _ => [ACROSS, DOWN].concat(),
    }
}

#[rustfmt::skip]
fn detail(kind: PropKind) -> &'static str {
    match kind {
        Pillar => "black disc 16,16 10",
        Statue => "solid disc 16,16 12; black 16,6 18.5,12.7 25.5,13 20,17.4 22,24 16,20.3 10,24 12,17.4 6.5,13 13.5,12.7",
        Brazier => "solid disc 16,16 11; black 16,7 ~23,15 ~21,23 16,23 ~11,23 ~9,15",
        Torch => "line 16,16 16,22; thin 16,32 ~22,26 ~20,21 16,21 ~12,21 ~10,26",
        Candles => "line 10,17 10,25; line 16,14 16,25; line 22,18 22,25; trace 10,11 10,13; trace 16,8 16,10; trace 22,12 22,14",
        Chest => "solid box 5,7 27,23; hair 10,7 10,23; hair 22,7 22,23; black box 14,19 18,26",
        Coins => "faint disc 11,20 4; faint disc 20,21 4; faint disc 16,12 4",
        Barrel => "solid disc 16,16 11; hair 12,6 12,26; hair 20,6 20,26",
        Crate => "solid box 6,6 26,26; hair 6,6 26,26; hair 26,6 6,26",
        Table | Rails => "",
        Well => "solid disc 16,16 13; hair rays 16,16 7,13 8; black disc 16,16 7.5",
        Rug => "trace 16,12 20,16 16,20 12,16 16,12",
        Debris => "faint 7,19 11,15 16,18 15,24 9,25; faint 19,9 24,8 26,13 21,15; faint 21,21 25,21 23,25",
        Bones => "trace 9,11 23,22; trace 23,11 9,22; faint disc 8,10 2; faint disc 24,10 2; faint disc 8,23 2; faint disc 24,23 2",
        Web => "trace rays 16,16 0,13 6; trace 16,7 ~19,11 24,11.5 ~22,16 24,20.5 ~19,21 16,25 ~13,21 8,20.5 ~10,16 8,11.5 ~13,11 16,7",
        Shallows => "wash box 2,4 30,28; trace 8,16 12,16; trace 19,16 23,16",
        Tomb => "solid box 6,2 26,30; hair box 10,6 22,26; hair 16,10 16,22; hair 13,14 19,14",
        Coffin => "solid 12,3 20,3 24,11 20,29 12,29 8,11; hair 16,8 16,18; hair 13,11 19,11",
        Gravestone => "grey 9,26 9,13 ~9,5 16,5 ~23,5 23,13 23,26; line 5,26 27,26",
        Urn => "thin 11,6 21,6 19,10 ~28,16 19,27 13,27 ~4,16 13,10; hair 10,16 22,16",
        Skulls => "thin 11,26 11,21 ~5,18 ~7,6 16,6 ~25,6 ~27,18 21,21 21,26; black disc 12.5,15 2.5; black disc 19.5,15 2.5; hair 16,22 16,26",
        Niche => "thin 7,17 7,11 ~7,4 16,4 ~25,4 25,11 25,17; black disc 16,11 3",
        GhostLamp => "hair rays 16,16 10,14 8; grey disc 16,16 7",
        Mould => "trace disc 11,12 2; trace disc 20,18 3; trace disc 12,22 1; trace disc 21,9 1",
        Throne => "solid box 6,5 26,27; black box 5,3 27,11; hair 11,11 11,27; hair 21,11 21,27",
        Banner => "grey 9,16 23,16 23,30 16,25 9,30",
        WeaponRack => "solid box 3,10 29,17; line 9,4 9,27; line 16,4 16,27; line 23,4 23,27",
        Armour => "solid 7,6 25,6 25,15 ~25,24 16,28 ~7,24 7,15; black 16,6 25,6 25,15 ~25,24 16,28",
        Bed => "solid box 7,2 25,30; grey box 7,13 25,30; hair box 11,5.5 21,9.5",
        Hearth => "solid box 4,8 28,23; black 9,23 9,18 ~9,12 16,12 ~23,12 23,18 23,23",
        Chains => "hair disc 10,20 2.5; hair disc 10,25 2.5; hair disc 22,20 2.5; hair disc 22,25 2.5",
        Cage => "solid box 5,5 27,27; hair 10.5,5 10.5,27; hair 16,5 16,27; hair 21.5,5 21.5,27",
        Weeds => "trace 15,23 ~14,16 9,13; trace 16,23 17,10; trace 18,23 ~19,17 24,15",
        Altar => "solid box 2,8 30,24; black disc 9,16 2.5; black disc 23,16 2.5; grey box 13,8 19,24",
        Pew => "hair 8,20 24,20",
        Idol => "solid 16,3 29,27 3,27; black disc 16,19 4",
        Fountain => "solid disc 16,16 13; wash disc 16,16 11; hair rays 16,16 5,9 6; black disc 16,16 2.5",
        Censer => "solid disc 16,20 7; black disc 16,20 2.5; hair 16,12 ~11,9 ~21,6 16,3",
        Bell => "black disc 16,26 3; solid 5,24 ~10,21 10,13 ~10,5 16,5 ~22,5 22,13 ~22,21 27,24",
        Mosaic => "wash 16,5 27,16 16,27 5,16",
        StainedGlass => "thin box 4,9 28,19; hair 4,19 10,9 16,19 22,9 28,19",
        Flowers => "trace rays 12,13 2,5 5; trace rays 21,21 2,5 5",
        Shelf => "hair 9,10 9,22; hair 14,10 14,22; hair 19,10 19,22; hair 24,10 23,22",
        Desk => "thin disc 16,24 5; solid box 3,5 29,20; hair box 12,9 20,16",
        Lectern => "line 16,18 16,27; line 11,27 21,27; thin 5,7 16,9 27,7 27,18 16,20 5,18; hair 16,9 16,20",
        Globe => "solid disc 16,16 10; hair 6,16 26,16; hair 16,6 ~7,16 16,26 ~25,16 16,6",
        Alembic => "thin 13,5 19,5 19,13 26,26 6,26 13,13; grey 9.5,20 22.5,20 26,26 6,26",
        Lamp => "hair rays 16,16 10,14 8; solid disc 16,16 6",
        Books => "faint 7,12 17,9 19,16 9,19; faint 14,18 25,19 24,26 13,25",
        Runes => "trace disc 16,16 11; trace 13,23 13,9 20,13 13,17 20,23",
        Portrait => "solid box 7,15 25,24; black disc 16,19.5 2",
        Ivy => "trace 6,25 ~14,22 ~17,11 26,7; faint 12,20 8,14 14,15; faint 18,14 24,16 19,20",
        Cart => "black box 7,4 13,28; black box 19,4 25,28; solid box 3,8 29,24; grey box 8,12 24,20",
        Timber => "black box 8,8 24,24",
        Vein => "thin 9,12 13,17 9,22 5,17; thin 21,9 26,16 21,23 16,16",
        Ore => "grey 4,25 9,14 15,7 23,12 28,25; hair 9,14 16,18 23,12; hair 16,18 15,25",
        Lantern => "hair 16,16 16,21; thin box 12,21 20,30; black disc 16,25.5 1.8",
        Tools => "trace 9,25 21,10; trace 12,8 ~22,7 26,18",
        Anvil => "black 3,9 27,9 27,15 21,17 21,21 25,25 9,25 13,21 13,17 ~6,15",
        Furnace => "black box 3,3 29,29; white 9,29 9,21 ~9,13 16,13 ~23,13 23,21 23,29; black 16,18 ~22,28 16,28 ~10,28",
        Toadstools => "trace 11,16 11,21; faint 6,16 ~11,7 16,16; trace 21,21 21,25; faint 17,21 ~21,13 25,21",
        Stalagmite => "black 16,4 23,7 28,15 24,25 15,28 7,24 4,15 9,7; chalk 16,10 21,14 19,20 13,21 11,15 16,10",
        Boulder => "solid 5,17 10,7 21,5 28,14 25,25 12,27; hair 13,22 21,21 23,15",
        Crystal => "solid 16,3 24,12 21,28 11,28 8,12; hair 8,12 16,15 24,12; hair 16,15 16,28",
        Mushroom => "thin box 13,16 19,28; solid 4,18 ~5,5 16,5 ~27,5 28,18; black disc 12,12 1.8; black disc 20,13 1.8",
        Fungus => "trace rays 16,16 6,9 6; faint disc 16,16 3",
        Menhir => "black 9,28 10,10 16,3 22,8 24,28; chalk 14,12 18,16 14,21",
        Nest => "thin disc 16,16 11; hair rays 16,16 9,14 11; grey disc 13,16 3; grey disc 19,17 3",
        Shells => "faint 16,24 8,14 ~16,4 24,14; trace 16,24 13,11; trace 16,24 19,11",
        Roots => "hair 9,16 ~11,22 7,27; hair 16,16 ~13,23 17,30; hair 23,16 ~21,21 25,25",
        Ferns => "trace 16,26 16,7; trace 10,17 16,22 22,17; trace 11,12 16,17 21,12; trace 13,8 16,12 19,8",
    }
}
