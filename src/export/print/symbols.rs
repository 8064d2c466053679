//! The symbols of a printed map, each drawn in the tile at the origin.

use tiny_skia::Transform;

use super::{furniture, hatch, marks::Shape, sketch};
use crate::dungeon::{Dir, KeyKind, PropKind};

/// A thing that has a symbol, in the order of the legend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Symbol {
    Start,
    StairsUp,
    StairsDown,
    Flame,
    Door,
    SecretDoor,
    LockedDoor(KeyKind),
    Key(KeyKind),
    /// A sample of the route's line.
    Route,
    /// A sample of a lake.
    Water,
    Lava,
    Chasm,
    Bridge,
    Prop(PropKind),
    /// These are textures, which no legend lists.
    Wave,
    Crust,
    Grit,
    Hatch(u8),
}

/// Some of a tile's four sides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sides(u8);

impl Sides {
    pub fn that(is_in: impl Fn(Dir) -> bool) -> Self {
        let bits = Dir::ALL.map(|dir| u8::from(is_in(dir)) << dir as u8);
        Self(bits.iter().sum())
    }

    pub fn has(self, dir: Dir) -> bool {
        self.0 >> dir as u8 & 1 == 1
    }
}

/// A symbol as it stands in one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stamp {
    pub symbol: Symbol,
    /// Where the symbol's top points.
    pub top: Dir,
    /// The sides, before it is turned, on which it goes on into the next tile.
    pub joined: Sides,
}

impl From<Symbol> for Stamp {
    fn from(symbol: Symbol) -> Self {
        Self {
            symbol,
            top: Dir::North,
            joined: Sides::default(),
        }
    }
}

impl Stamp {
    /// Its shapes, bottom first.
    pub fn shapes(self) -> Vec<Shape> {
        let sketch = match self.symbol {
            Symbol::Hatch(patch) => return Vec::from_iter(hatch::strokes(patch)),
            Symbol::Prop(kind) => furniture::sketch(kind, self.joined),
            Symbol::Door => door(self.joined),
            Symbol::LockedDoor(key) => door(self.joined) + "thin disc 16,16 12.5;" + &emblem(key, 16, 8),
            Symbol::Key(key) => format!("line 14,16 30,16; line 24,16 24,23; line 29,16 29,23;{}", emblem(key, 9, 7)),
            Symbol::Bridge => bridge(self.joined),
            Symbol::Start => "solid disc 16,16 12; black 12,9 24,16 12,23".into(),
            Symbol::StairsUp => "solid box 2,2 30,30; hair 2,7.6 30,7.6; hair 2,13.2 30,13.2; \
                hair 2,18.8 30,18.8; hair 2,24.4 30,24.4; black 16,7 24,22 8,22".into(),
            Symbol::StairsDown => "solid box 2,2 30,30; line 6,7 26,7; line 8.5,12 23.5,12; \
                line 11,17 21,17; line 13,22 19,22; line 15,26.5 17,26.5".into(),
            Symbol::Flame => "black 15,1 ~23,6 22,14 ~25,12 25,9 ~29,16 28,21 ~27,30 16,30 ~5,30 \
                4,21 ~4,15 9,11 ~9,14 11,14 ~16,9; white 16,16 ~21,20 21,24 ~20,27 16,27 ~12,27 \
                11,24 ~11,21".into(),
            Symbol::SecretDoor => "bar 0,16 32,16; thin disc 16,16 12; \
                line 20.5,11 ~19,8.5 16,8.5 ~11,8.5 ~11,14.5 16,16 ~21,17.5 ~21,23.5 16,23.5 ~13,23.5 11.5,21".into(),
            Symbol::Route => "black disc 4,16 3.5; black disc 16,16 3.5; black disc 28,16 3.5".into(),
            Symbol::Water => format!("wash box 2,4 30,28; hair box 2,4 30,28;{WAVE}"),
            Symbol::Lava => format!("grey box 2,4 30,28;{CRUST}"),
            Symbol::Chasm => "grey box 2,4 30,28; black box 2,14 30,28; hair 8,4 8,14; hair 13.5,4 13.5,14; hair 19,4 19,14; hair 24.5,4 24.5,14".into(),
            Symbol::Wave => WAVE.into(),
            Symbol::Crust => CRUST.into(),
            Symbol::Grit => "trace 8,11 8.4,11; trace 21,8 21.4,8.4; trace 17,22 18.4,22.4".into(),
        };
        let turn = Transform::from_rotate_at(90.0 * f32::from(self.top as u8), 0.5, 0.5);
        let shapes = sketch::shapes(&sketch).into_iter();
        shapes
            .flat_map(|shape| shape.transformed(turn, 1.0))
            .collect()
    }
}

const WAVE: &str = "trace 6,17 ~10,20 12.5,14 ~16,21 19.5,14 ~22,20 26,17";
const CRUST: &str = "chalk 6,19 12,13 18,19 26,12";

/// A leaf, with a jamb wherever the door ends.
fn door(joined: Sides) -> String {
    let [left, right] = [Dir::West, Dir::East].map(|dir| if joined.has(dir) { 0 } else { 5 });
    format!("bar 0,16 32,16; solid box {left},10 {},22;", 32 - right)
}

/// The shape that tells a key and its lock from the others, about a point on the middle line.
fn emblem(key: KeyKind, x: i32, radius: i32) -> String {
    let (left, right, top, bottom) = (x - radius, x + radius, 16 - radius, 16 + radius);
    match key {
        KeyKind::Brass => format!(
            "black disc {x},16 {radius}; white disc {x},16 {}",
            radius / 2
        ),
        KeyKind::Silver => format!(
            "black disc {x},16 {radius}; white disc {},14 {}",
            x - 3,
            radius * 2 / 3 + 1
        ),
        KeyKind::Jade => format!(
            "black {x},{} {},16 {x},{} {},16",
            top - 2,
            right + 1,
            bottom + 2,
            left - 1
        ),
        KeyKind::Garnet => format!(
            "black box {},{top} {},{bottom}; white box {},14 {},18",
            left + 1,
            right - 1,
            x - 2,
            x + 2
        ),
    }
}

/// Planks that lead north and south, with a rail on each side that one cannot step off.
fn bridge(joined: Sides) -> String {
    let [left, right] = [Dir::West, Dir::East].map(|dir| if joined.has(dir) { -1 } else { 3 });
    let planks = [5.3, 16.0, 26.7].map(|y| format!("trace {left},{y} {},{y};", 32 - right));
    furniture::slab(joined, 3, "white", "line") + &planks.concat()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_prop_has_a_symbol_of_its_own_however_it_is_joined() {
        let drawn = |kind, sides| {
            let stamp = Stamp {
                joined: Sides(sides),
                ..Symbol::Prop(kind).into()
            };
            let paths = stamp.shapes().into_iter().map(|shape| shape.path);
            format!("{:?}", Vec::from_iter(paths))
        };
        for sides in 0..16 {
            let looks = BTreeSet::from(PropKind::ALL.map(|kind| drawn(kind, sides)));
            assert_eq!(looks.len(), PropKind::ALL.len());
            assert!(!looks.contains("[]"));
        }
    }
}
