//! A level's lights, for tabletops and engines.

use super::Floor;
use crate::dungeon::{Bulk, Dir, Glow, Level, Pos, Prop, Rect, RoomKind, Size, Tile};

const FLAME: Glow = Glow {
    colour: [0xff, 0xa0, 0x40],
    radius: 6,
};
const LAMP: [u8; 3] = [0xff, 0xe6, 0xb8];
/// A glowing lake has one light in each block of this side.
const LAKE_SPACING: i32 = 3;

pub struct Light {
    /// In tiles.
    pub at: [f32; 2],
    pub range: f32,
    pub colour: [u8; 3],
}

impl Light {
    fn on(pos: Pos, glow: Glow) -> Self {
        Self {
            at: [pos.x as f32 + 0.5, pos.y as f32 + 0.5],
            range: glow.radius.into(),
            colour: glow.colour,
        }
    }

    /// The colour in hexadecimal, alpha first.
    pub fn hex(&self) -> String {
        let [red, green, blue] = self.colour;
        format!("ff{red:02x}{green:02x}{blue:02x}")
    }
}

/// The Flame, a lamp that reaches the corners of each lit room, and all that glows.
pub fn of<'a>(floor: &'a Floor) -> impl Iterator<Item = Light> + 'a {
    let level = &*floor.level;
    let flame = floor.goal().filter(|_| !level.has_floor_below());
    let lit = level.rooms.iter().filter(|room| room.kind == RoomKind::Lit);
    let lamps = lit.map(|room| {
        let Rect {
            x,
            y,
            width,
            height,
        } = room.bounds;
        let [across, down] = [width, height].map(|side| side as f32 / 2.0);
        Light {
            at: [x as f32 + across, y as f32 + down],
            range: across.hypot(down).ceil(),
            colour: LAMP,
        }
    });
    (flame.map(|pos| Light::on(pos, FLAME)).into_iter())
        .chain(lamps)
        .chain(level.props.iter().filter_map(|prop| of_prop(level, prop)))
        .chain(of_lakes(level))
}

/// A light inside something opaque would show nothing, so it stands just in front.
fn of_prop(level: &Level, Prop { kind, at }: Prop) -> Option<Light> {
    let mut light = Light::on(at, kind.glow()?);
    if matches!(kind.bulk(), Bulk::Hung | Bulk::Tall) {
        let sides = [Dir::South, Dir::East, Dir::West, Dir::North];
        let is_open = |&side: &Dir| !level.tiles.at(at.step(side)).blocks_light(|| false);
        let (dx, dy) = sides.into_iter().find(is_open)?.delta();
        light.at = [
            light.at[0] + 0.75 * dx as f32,
            light.at[1] + 0.75 * dy as f32,
        ];
    }
    Some(light)
}

fn of_lakes(level: &Level) -> impl Iterator<Item = Light> {
    let glow = level.setting().and_then(|setting| setting.liquid().glow());
    let Size { width, height } = level.size();
    let blocks = Size::new(width / LAKE_SPACING + 1, height / LAKE_SPACING + 1);
    glow.into_iter().flat_map(move |glow| {
        blocks.rect().positions().filter_map(move |block| {
            let middle = Pos::new(block.x * LAKE_SPACING + 1, block.y * LAKE_SPACING + 1);
            let mut tiles = [middle]
                .into_iter()
                .chain(Rect::around(middle, 1).positions());
            let pos = tiles.find(|&pos| level.tiles.at(pos) == Tile::Water)?;
            Some(Light::on(pos, glow))
        })
    })
}
