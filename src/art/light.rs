//! Coloured light that walls block, for any rectangle of a level.

use super::{
    Scenery,
    palette::Rgb,
    rays::{Blocker, Rays},
};
use crate::dungeon::{Bulk, Glow, Grid, Pos, PropKind, Rect, Setting, Size, Tile};

/// No prop or liquid gives light farther than this many tiles.
const FARTHEST: i32 = 8;
/// How brightly a lake shines on its shore, and on itself.
const LAKE: [f32; 2] = [1.1, 0.55];
/// The shadow of something low is this many tiles long, and this deep where it begins.
const LOW_SHADOW: [f32; 2] = [1.5, 0.95];

/// The light that falls everywhere on the open map of a place, which leaves room for its lamps.
pub const AMBIENT: [f32; 3] = [0.68, 0.7, 0.8];

/// How a light changes with time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Waver {
    /// Not at all.
    #[default]
    Steady,
    /// As a flame does, out of step with those that have another number.
    Flickers(u8),
    /// Slowly, as a crystal does.
    Breathes(u8),
}

/// Something that gives light.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lamp {
    /// Its tile, which casts no shadow.
    pub tile: Pos,
    /// Where in that tile it is, from 0 to 1 each way.
    pub within: [f32; 2],
    /// Its light close by, each part from 0 to 1.
    pub colour: [f32; 3],
    /// The distance in tiles at which its light gives out.
    pub reach: f32,
    /// How it changes with time.
    pub waver: Waver,
}

impl Lamp {
    /// A steady light in the middle of a tile.
    pub fn new(tile: Pos, glow: Glow, strength: f32) -> Self {
        Self {
            tile,
            within: [0.5; 2],
            colour: glow.colour.map(|part| f32::from(part) / 255.0 * strength),
            reach: f32::from(glow.radius) + 0.5,
            waver: Waver::Steady,
        }
    }

    fn of(kind: PropKind, at: Pos) -> Option<Self> {
        let glow = kind.glow()?;
        let number = at.scatter(2) as u8;
        let [red, green, blue] = glow.colour;
        // What lies on the floor comes in patches, so each piece gives less.
        let strength = if kind.bulk() == Bulk::Flat { 0.62 } else { 1.0 };
        let lamp = Self {
            waver: match red > green && green > blue {
                true => Waver::Flickers(number),
                false => Waver::Breathes(number),
            },
            ..Self::new(at, glow, strength)
        };
        Some(match kind.bulk() {
            Bulk::Hung => Self {
                tile: at.offset(0, 1),
                within: [0.5, 0.2],
                ..lamp
            },
            _ => lamp,
        })
    }
}

/// Casts light in one level.
pub struct Lights<'a, F> {
    scenery: Scenery<'a>,
    is_open: F,
}

impl<'a, F: Fn(Pos) -> bool> Lights<'a, F> {
    /// Light passes the doors of which `is_open` is true.
    pub fn new(scenery: Scenery<'a>, is_open: F) -> Self {
        Self { scenery, is_open }
    }

    /// The light of the level's props and liquid, and of `others`, on `area`, with `grain` samples
    /// along a tile. It does not depend on where the area ends, and takes time in proportion to the
    /// area with 8 tiles added on each side.
    pub fn on(&self, area: Rect, grain: i32, others: &[Lamp]) -> LightMap {
        let (level, mut sum) = (self.scenery.level, Sum::new(area, grain));
        let near = area.grown(FARTHEST + 2).overlap(level.size().rect());
        if let Some(glow) = level.setting().and_then(|setting| setting.liquid().glow()) {
            self.add_lakes(&mut sum, near, glow);
        }
        let shown = (level.props.within(near))
            .filter_map(|prop| Lamp::of(prop.kind, prop.at).zip(Some(prop.at)))
            .filter_map(|(lamp, at)| self.scenery.prop(at).and(Some(lamp)));
        for lamp in shown.chain(others.iter().copied()) {
            self.add::<false>(&mut sum, &lamp, |sum, more| sum + more);
        }
        self.finish(sum)
    }

    /// The light of a carried lamp alone, wherever on `area` it reaches. It stays bright for longer
    /// than a standing one's, and is held so low that even low furniture throws a short shadow.
    pub fn carried(&self, lamp: &Lamp, area: Rect, grain: i32) -> LightMap {
        let reached = Rect::around(lamp.tile, lamp.reach as i32 + 2);
        let mut sum = Sum::new(reached.overlap(area), grain);
        self.add::<true>(&mut sum, lamp, f32::max);
        self.finish(sum)
    }

    #[inline]
    fn blocker(&self, pos: Pos) -> Blocker {
        match self.scenery.tiles.at(pos) {
            Tile::TallProp if self.scenery.prop(pos) != Some(PropKind::Shelf) => Blocker::Round,
            tile if tile.blocks_light(|| (self.is_open)(pos)) => Blocker::Whole,
            _ => Blocker::Nothing,
        }
    }

    /// A lake is one light, however large, and only its edge needs to cast any.
    fn add_lakes(&self, sum: &mut Sum, near: Rect, glow: Glow) {
        let is_lake = |pos: &Pos| self.scenery.tiles.at(*pos) == Tile::Water;
        let waver = Waver::Breathes(0);
        let edge = |pos: &Pos| is_lake(pos) && !pos.neighbours().iter().all(is_lake);
        for pos in near.positions().filter(edge) {
            let mut lamp = Lamp::new(pos, glow, LAKE[0]);
            (lamp.waver, lamp.reach) = (waver, lamp.reach + 1.5);
            self.add::<false>(sum, &lamp, f32::max);
        }
        for pos in sum.map.area.positions().filter(is_lake) {
            sum.claim(pos, LAKE[1], waver);
            for (index, _) in sum.map.samples_of(pos) {
                sum.squares[index] = Lamp::new(pos, glow, LAKE[1]).colour.map(|part| part * part);
            }
        }
    }

    #[inline]
    fn add<const IS_CARRIED: bool>(
        &self,
        sum: &mut Sum,
        lamp: &Lamp,
        join: impl Fn(f32, f32) -> f32,
    ) {
        let reached = Rect::around(lamp.tile, lamp.reach as i32 + 1).overlap(sum.map.area);
        if reached.is_empty() {
            return;
        }
        let per_quarter = (lamp.reach as usize * sum.map.grain as usize * 2).clamp(6, 128);
        let from = (lamp.tile, lamp.within);
        (sum.rays).cast(from, lamp.reach, per_quarter, |pos| self.blocker(pos));
        let squares = lamp.colour.map(|part| part * part);
        let strength = lamp.colour.into_iter().fold(0.0, f32::max);
        let mut furniture = Vec::new();
        for pos in reached.positions() {
            let left = (pos.x - lamp.tile.x) as f32 - lamp.within[0];
            let top = (pos.y - lamp.tile.y) as f32 - lamp.within[1];
            let is_beyond = (left + 0.5) * (left + 0.5) + (top + 0.5) * (top + 0.5)
                > (lamp.reach + 0.6) * (lamp.reach + 0.6);
            if is_beyond || self.blocker(pos) == Blocker::Whole {
                continue;
            }
            furniture.clear();
            let is_low = |pos: &Pos| self.scenery.tiles.at(*pos) == Tile::LowProp;
            if IS_CARRIED && !is_low(&pos) {
                let near = Rect::around(pos, 1).positions().filter(is_low);
                let from_lamp =
                    |at: Pos| [left + (at.x - pos.x) as f32, top + (at.y - pos.y) as f32];
                furniture.extend(near.map(|at| from_lamp(at).map(|part| part + 0.5)));
            }
            let mut most = 0.0f32;
            for (index, [x, y]) in sum.map.samples_of(pos) {
                let (x, y) = (left + x, top + y);
                let distance = (x * x + y * y).sqrt();
                let mut light = falloff(distance, lamp.reach);
                if IS_CARRIED {
                    light *= 1.4 / (light + 0.4);
                }
                light *= sum.rays.share([x, y], distance);
                for &middle in &furniture {
                    light *= 1.0 - low_shadow(middle, [x, y], distance);
                }
                for (total, square) in sum.squares[index].iter_mut().zip(squares) {
                    *total = join(*total, square * light * light);
                }
                most = most.max(light);
            }
            sum.claim(pos, most * strength, lamp.waver);
        }
    }

    fn finish(&self, sum: Sum) -> LightMap {
        let (mut map, most_light) = (sum.map, 255.0 * exposure(self.scenery.level.setting()));
        // Where lights pile up they keep their hue, and do not run to white.
        map.samples.extend(sum.squares.iter().map(|squares| {
            let most = squares.iter().fold(1.0f32, |most, &part| most.max(part));
            squares.map(|part| ((part / most).sqrt() * most_light) as u8)
        }));
        let walls = map.area.grown(-1).positions();
        for wall in walls.filter(|&pos| self.blocker(pos) == Blocker::Whole) {
            for next in Rect::around(wall, 1).positions() {
                let is_lit = sum.strongest[map.local(next)] > 0.0;
                if is_lit && self.blocker(next) != Blocker::Whole {
                    map.spill(next, wall);
                }
            }
        }
        map
    }
}

/// Pale stone takes less light before it runs to white.
const fn exposure(setting: Option<Setting>) -> f32 {
    match setting {
        Some(Setting::Temple) => 0.66,
        Some(Setting::Keep) => 0.85,
        Some(Setting::Grotto) | None => 0.92,
        Some(Setting::Crypt | Setting::Library | Setting::Mine) => 1.0,
    }
}

/// How deep a point lies in the shadow of something low. Both are measured from the light.
#[inline]
fn low_shadow(middle: [f32; 2], [x, y]: [f32; 2], distance: f32) -> f32 {
    let [way_x, way_y] = [x, y].map(|part| part / distance.max(0.01));
    let along = middle[0] * way_x + middle[1] * way_y;
    let aside = (middle[0] * way_y - middle[1] * way_x).abs();
    let tail = (1.0 - (distance - along - 0.5) / (LOW_SHADOW[0] - 0.5)).clamp(0.0, 1.0);
    let is_behind = along > 0.0 && distance > along;
    f32::from(is_behind) * LOW_SHADOW[1] * tail * ((0.55 - aside) * 4.0).clamp(0.0, 1.0)
}

/// How bright a light is at a distance, from 1 at its heart to 0 at its reach.
#[inline]
pub fn falloff(distance: f32, reach: f32) -> f32 {
    let nearness = (1.0 - distance / reach).max(0.0);
    nearness * nearness * (1.7 - nearness * (1.5 - 0.8 * nearness))
}

/// A colour of a place's art as it looks on the open map, with this much lamplight on it.
/// The window's shader does the same.
#[inline]
pub fn lit(colour: Rgb, light: [f32; 3]) -> Rgb {
    let colour = colour.map(f32::from);
    let grey = 0.3 * colour[0] + 0.55 * colour[1] + 0.15 * colour[2];
    let most = light[0].max(light[1]).max(light[2]);
    std::array::from_fn(|part| {
        let lamp = (0.85 * colour[part] + 0.3 * grey + 12.0) * light[part];
        (colour[part] * AMBIENT[part] * (1.0 - 0.35 * most) + lamp) as u8
    })
}

/// Light being added up. It adds as its squares do, since colours are in sRGB.
struct Sum {
    map: LightMap,
    squares: Vec<[f32; 3]>,
    strongest: Grid<f32>,
    rays: Rays,
}

impl Sum {
    fn new(area: Rect, grain: i32) -> Self {
        // One tile more lets samples be blended at the edge, and another lights the walls of that.
        let area = area.grown(2);
        let map = LightMap {
            area,
            grain,
            samples: Vec::new(),
            wavers: Grid::filled(area.size(), Waver::Steady),
        };
        Self {
            squares: vec![[0.0; 3]; map.size().area()],
            strongest: Grid::filled(area.size(), 0.0),
            rays: Rays::default(),
            map,
        }
    }

    /// A tile wavers with the strongest light on it.
    fn claim(&mut self, pos: Pos, strength: f32, waver: Waver) {
        let at = self.map.local(pos);
        if strength > self.strongest[at] {
            (self.strongest[at], self.map.wavers[at]) = (strength, waver);
        }
    }
}

/// The light on a rectangle of tiles.
pub struct LightMap {
    /// Two tiles more on each side than were asked for.
    area: Rect,
    grain: i32,
    samples: Vec<Rgb>,
    wavers: Grid<Waver>,
}

impl LightMap {
    /// The tiles that it was made for.
    pub fn area(&self) -> Rect {
        self.area.grown(-2)
    }

    /// One sample in the area. They are counted from the level's corner, `grain` to a tile.
    #[inline]
    pub fn sample(&self, sample: Pos) -> Rgb {
        self.samples[self.index(sample)]
    }

    /// The light at a point in the area, given in tiles, blended from the nearest samples.
    /// Each part is from 0 to 1.
    #[inline]
    pub fn at(&self, x: f32, y: f32) -> [f32; 3] {
        let [x, y] = [x, y].map(|tiles| tiles * self.grain as f32 + 0.5);
        let (across, down) = (x - (x as i32) as f32, y - (y as i32) as f32);
        let first = self.index(Pos::new(x as i32 - 1, y as i32 - 1));
        let width = self.size().width as usize;
        let corners = [0, 1, width, width + 1].map(|step| self.samples[first + step]);
        std::array::from_fn(|part| {
            let [a, b, c, d] = corners.map(|corner| f32::from(corner[part]));
            let (upper, lower) = (a + (b - a) * across, c + (d - c) * across);
            (upper + (lower - upper) * down) / 255.0
        })
    }

    /// How the light on a tile changes with time.
    #[inline]
    pub fn waver(&self, pos: Pos) -> Waver {
        self.wavers.get(self.local(pos)).unwrap_or_default()
    }

    #[inline]
    fn size(&self) -> Size {
        Size::new(self.area.width * self.grain, self.area.height * self.grain)
    }

    #[inline]
    fn local(&self, pos: Pos) -> Pos {
        pos.offset(-self.area.x, -self.area.y)
    }

    #[inline]
    fn index(&self, sample: Pos) -> usize {
        let at = sample.offset(-self.area.x * self.grain, -self.area.y * self.grain);
        (at.y * self.size().width + at.x) as usize
    }

    /// The index of each sample of a tile, and where in the tile it lies.
    #[inline]
    fn samples_of(&self, pos: Pos) -> impl Iterator<Item = (usize, [f32; 2])> + use<> {
        let (grain, width) = (self.grain as usize, self.size().width as usize);
        let first = self.index(Pos::new(pos.x * self.grain, pos.y * self.grain));
        let step = 1.0 / grain as f32;
        let middle = move |at: usize| (at as f32 + 0.5) * step;
        (0..grain).flat_map(move |y| {
            (0..grain).map(move |x| (first + y * width + x, [middle(x), middle(y)]))
        })
    }

    /// A wall takes the light of the floor beside it, which dies before it gets to the far side.
    fn spill(&mut self, floor: Pos, wall: Pos) {
        let grain = self.grain;
        let floor_samples = Rect::new(floor.x * grain, floor.y * grain, grain, grain);
        for sample in Rect::new(wall.x * grain, wall.y * grain, grain, grain).positions() {
            let nearest = Pos::new(
                sample.x.clamp(floor_samples.x, floor_samples.right()),
                sample.y.clamp(floor_samples.y, floor_samples.bottom()),
            );
            let depth = (sample.x - nearest.x)
                .abs()
                .max((sample.y - nearest.y).abs());
            let kept = ((grain - depth) * 512 / grain).min(256);
            let (light, index) = (self.sample(nearest), self.index(sample));
            for (part, more) in self.samples[index].iter_mut().zip(light) {
                *part = (*part).max(((i32::from(more) * kept) >> 8) as u8);
            }
        }
        let (floor, wall) = (self.local(floor), self.local(wall));
        self.wavers[wall] = self.wavers[floor];
    }
}
