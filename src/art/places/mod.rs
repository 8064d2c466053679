//! Picks the cells of a setting's sheet.

mod colours;
pub(super) mod sheet;

pub(super) use colours::colours;
use sheet::*;

use super::{
    Cell, DoorState, Scenery, Stack,
    autotile::{damp_corners, shadow},
    door::{self, Leaf},
    props,
    shape::{Around, EAST, SIDES, SOUTH, Shapes, WEST, mask, ring},
};
use crate::dungeon::{AreaKind, Dir, KeyKind, Place, Pos, PropKind, Purpose, Tile};

/// One floor tile in this many has litter, and one face of natural rock in that many a detail.
const LITTER_RARITY: u32 = 23;
const CRAG_DETAIL_RARITY: u32 = 4;
/// The rows of wall faces, as often as each is wanted. The first is the plainest.
const FACE_ROWS: [u32; 10] = [0, 0, 0, 0, 1, 1, 1, 2, 2, 3];
/// Farther than any bridge is wide.
const BRIDGE_REACH: i32 = 4;
/// The face that has room for something to hang on it.
const BLANK_FACE: u32 = 1;

/// What a floor is made of.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Material {
    Room,
    /// The floor of every other room.
    OtherRoom,
    /// The floor of halls, vaults and the sanctum.
    Fine,
    Corridor,
    Earth,
}

impl Material {
    /// The first cell of its texture in a district.
    fn texture(self, district: u32) -> u32 {
        FLOORS + (district * MATERIALS + self as u32) * TEXTURE
    }
}

/// The material of `ground` at `pos`, and the tile whose district it takes: a built room is all of
/// a piece.
#[inline]
fn material(place: &Place, pos: Pos, ground: Tile) -> (Material, Pos) {
    if ground == Tile::Cave {
        return (Material::Earth, pos);
    }
    let area = place.layout.area_at(pos);
    let room = area.filter(|area| area.kind == AreaKind::Room);
    let centre = room.map(|room| room.bounds.centre());
    let material = match (ground, room.and_then(|room| room.purpose)) {
        _ if area.is_some() && room.is_none() => Material::Corridor,
        (Tile::Room | Tile::LitRoom, Some(Purpose::Hall | Purpose::Vault | Purpose::Sanctum)) => {
            Material::Fine
        }
        (Tile::Room | Tile::LitRoom, _) if centre.is_some_and(|at| at.scatter(0) & 1 == 1) => {
            Material::OtherRoom
        }
        (Tile::Room | Tile::LitRoom, _) => Material::Room,
        _ => Material::Corridor,
    };
    (material, centre.unwrap_or(pos))
}

/// Which district's materials lie at `pos`. They move round by one on each floor down.
#[inline]
pub(super) fn district(place: &Place, pos: Pos) -> u32 {
    (place.district(pos) as u32 + place.floor.saturating_sub(1) % DISTRICTS) % DISTRICTS
}

pub(super) fn stack(
    scenery: &Scenery,
    place: &Place,
    pos: Pos,
    door: DoorState,
    key: Option<KeyKind>,
) -> Stack {
    let around = Around::new(pos, |pos| scenery.ground(pos));
    let mut spot = Spot {
        scenery,
        place,
        pos,
        around,
        solid: around.mask(Tile::is_wall),
        luck: pos.scatter(0),
        stack: Stack::default(),
    };
    match (scenery.tiles.at(pos), door) {
        (Tile::Rock | Tile::Rubble, _) | (Tile::SecretDoor, DoorState::Shut) => spot.wall(),
        (Tile::Door | Tile::LockedDoor | Tile::SecretDoor, _) => spot.door(door, key),
        (Tile::Water | Tile::Chasm | Tile::Bridge, _) => spot.depths(),
        _ => spot.floor(),
    }
    spot.stack.extend(props::top(scenery, pos.step(Dir::South)));
    spot.stack
}

fn is_paving(tile: Tile) -> bool {
    tile.is_plain_floor() && tile != Tile::Cave
}

/// One tile, and its picture so far.
struct Spot<'a> {
    scenery: &'a Scenery<'a>,
    place: &'a Place,
    pos: Pos,
    around: Around,
    solid: u8,
    luck: u32,
    stack: Stack,
}

impl Spot<'_> {
    /// This tile's cell of a texture.
    fn weave(&self) -> u32 {
        self.pos.y as u32 % WEAVE * WEAVE + self.pos.x as u32 % WEAVE
    }

    /// 0 and 1 in a chequer, for outlines that repeat every second tile.
    fn parity(&self) -> u32 {
        (self.pos.x ^ self.pos.y) as u32 & 1
    }

    fn district(&self, pos: Pos) -> u32 {
        district(self.place, pos)
    }

    fn lay(&mut self, material: Material, district: u32) {
        self.stack.push(material.texture(district) + self.weave());
    }

    /// One of the [`DETAILS`], for one tile in `rarity`.
    fn detail(&self, rarity: u32) -> Option<u32> {
        (self.luck.is_multiple_of(rarity)).then_some(self.luck / rarity % DETAILS)
    }

    fn wall(&mut self) {
        let Self {
            scenery,
            pos,
            solid,
            ..
        } = *self;
        let tile = scenery.tiles.at(pos);
        if solid == u8::MAX {
            let first = match tile {
                Tile::Rubble => RUBBLE,
                _ => DEEP_ROCK,
            };
            return self.stack.push(first + self.weave());
        }
        let hung = props::cell(scenery, pos);
        let (earth, paving) = (
            self.around.mask(|tile| tile == Tile::Cave),
            self.around.mask(|tile| is_paving(tile) || tile.is_door()),
        );
        // What the face looks on decides, then the sides, then the corners.
        let nearest = [SOUTH, SIDES, u8::MAX]
            .into_iter()
            .find(|near| (earth | paving) & near != 0);
        if nearest.is_none_or(|near| earth & near != 0) {
            self.lay(Material::Earth, self.district(pos));
            self.stack
                .push(CRAGS + self.parity() * MASKS + u32::from(solid));
            if solid & (EAST | SOUTH | WEST) == EAST | WEST && hung.is_none() {
                let detail = self.detail(CRAG_DETAIL_RARITY);
                self.stack.extend(detail.map(|cell| CRAG_DETAILS + cell));
            }
        } else {
            let row = FACE_ROWS[self.luck as usize % FACE_ROWS.len()];
            self.stack.push(match hung {
                Some(_) => FACES + BLANK_FACE,
                None => FACES + row * WEAVE + pos.x as u32 % WEAVE,
            });
            self.stack
                .push(CAPS + 2 * Shapes::WALL.fitting(solid) + self.parity());
        }
        self.stack.extend(hung);
        if tile == Tile::SecretDoor {
            self.stack.push(TELLS + door::tell(scenery.tiles, pos));
        }
    }

    fn door(&mut self, state: DoorState, key: Option<KeyKind>) {
        let Self { scenery, pos, .. } = *self;
        let is_on_earth = self.around.mask(is_paving) & SIDES == 0
            && self.around.mask(|tile| tile == Tile::Cave) != 0;
        let material = match is_on_earth {
            true => Material::Earth,
            false => Material::Corridor,
        };
        self.lay(material, self.district(pos));
        self.shade(material);
        let leaf = Leaf::at(scenery.tiles, pos);
        let look = match (scenery.tiles.at(pos), state) {
            (Tile::SecretDoor, _) => 3,
            (Tile::LockedDoor, DoorState::Shut) => 2,
            _ => state as u32,
        };
        self.stack.push(DOORS + look * Leaf::FORMS + leaf.form());
        let key = key.filter(|_| state == DoorState::Shut);
        self.stack.extend(key.map(|key| PLATES + leaf.plate(key)));
    }

    fn floor(&mut self) {
        let Self { scenery, pos, .. } = *self;
        let (material, anchor) = material(self.place, pos, scenery.ground(pos));
        let district = self.district(anchor);
        self.lay(material, district);
        let (under, prop) = (props::beneath(scenery, pos), props::cell(scenery, pos));
        let earth = self.around.mask(|tile| tile == Tile::Cave);
        let litter = self.detail(LITTER_RARITY).filter(|_| prop.is_none());
        match material {
            Material::Earth => {
                self.mottle(DAMP, earth);
                self.stack
                    .extend(litter.map(|cell| LITTER + DETAILS + cell));
            }
            Material::Fine => {
                let laid = self
                    .around
                    .mask(|tile| !(tile.is_wall() || tile.is_door() || tile == Tile::Corridor));
                let border = BORDERS + Shapes::BLOB.fitting(laid);
                self.stack.extend((laid != u8::MAX).then_some(border));
            }
            _ => self.stack.extend(litter.map(|cell| LITTER + cell)),
        }
        if earth & SIDES != 0 {
            self.fringe((material == Material::Earth).then_some(district), earth);
        }
        let is_flat = scenery.tiles.is_walkable(pos);
        self.stack.extend(under);
        self.stack.extend(prop.filter(|_| is_flat));
        self.shade(material);
        self.stack.extend(prop.filter(|_| !is_flat));
        if scenery.prop(pos) == Some(PropKind::Table) {
            self.stack.push(TABLEWARE + self.luck % DETAILS);
        }
        if pos == scenery.level.flame && scenery.shows_way_down && self.place.has_floor_below() {
            self.stack.push(STAIRS);
        } else if pos == scenery.level.start && self.place.floor > 1 {
            self.stack.push(STAIRS + 1);
        }
    }

    /// Darker patches, which keep to the neighbours that are `alike`.
    fn mottle(&mut self, first: u32, alike: u8) {
        let corners = damp_corners(alike, self.pos);
        if corners != 0 {
            self.stack
                .push(first + self.parity() * SIDE_MASKS + corners);
        }
    }

    /// Earth spills over paving, and over the earth of a district with a lower number.
    fn fringe(&mut self, own: Option<u32>, earth: u8) {
        let districts = Dir::ALL
            .map(|dir| (earth >> dir as u8 & 1 == 1).then(|| self.district(self.pos.step(dir))));
        let highest = districts.into_iter().max().flatten();
        if let Some(district) = highest.filter(|_| highest > own) {
            let sides = mask(districts, |side| side == highest);
            self.stack
                .push(FRINGES + district * SIDE_MASKS + u32::from(sides));
        }
    }

    /// The shadows of the walls, and beside natural rock its rounded corners.
    fn shade(&mut self, material: Material) {
        let cell = match (material, shadow(self.solid)) {
            (Material::Earth, _) if self.solid != 0 => CRAG_SHADOWS + u32::from(self.solid),
            (_, 0) => return,
            (_, shadow) => WALL_SHADOWS + shadow,
        };
        self.stack.push(cell);
    }

    /// A liquid or a chasm, and any bridge over it.
    fn depths(&mut self) {
        let Self { scenery, pos, .. } = *self;
        let tile = scenery.tiles.at(pos);
        let is_chasm = match tile {
            Tile::Bridge => self.around.mask(|tile| tile == Tile::Chasm) != 0,
            _ => tile == Tile::Chasm,
        };
        let depth = if is_chasm { Tile::Chasm } else { Tile::Water };
        let mut open = (self.around).mask(|tile| tile == depth || tile == Tile::Bridge);
        if is_chasm {
            self.stack.push(VOID + self.weave());
        } else {
            self.stack
                .push(Cell::nth(LIQUID, self.weave(), Cell::FRAMES));
            self.mottle(DEEPS, open);
            if open != u8::MAX {
                self.stack.push(SHOALS + Shapes::BLOB.fitting(open));
                open |= mask(ring(pos), |at| scenery.prop(at) == Some(PropKind::Shallows));
            }
        }
        if open != u8::MAX {
            let is_built = self.around.mask(is_paving) != 0;
            let (material, brink) = match is_built {
                true => (Material::Room, 0),
                false => (Material::Earth, 1 + self.district(pos)),
            };
            let first = if is_chasm { CLIFFS } else { SHORES };
            self.stack
                .push(first + brink * BLOBS + Shapes::BLOB.fitting(open));
            self.shade(material);
        }
        if tile == Tile::Bridge {
            let joined = (self.around).mask(Tile::is_walkable);
            let deck = 2 * Shapes::BLOB.fitting(joined) + u32::from(self.bridge_runs_north());
            self.stack.push(DECKS + deck);
        }
    }

    /// Whether the bridge goes farther north and south from here than east and west.
    fn bridge_runs_north(&self) -> bool {
        let length = |dir: Dir| {
            let ((dx, dy), tiles) = (dir.delta(), self.scenery.tiles);
            let ahead = (1..=BRIDGE_REACH).map(|far| tiles.at(self.pos.offset(dx * far, dy * far)));
            let deck = ahead.take_while(|&tile| tile == Tile::Bridge).count();
            2 * deck + usize::from(tiles.is_walkable(self.pos.step(dir)))
        };
        length(Dir::North) + length(Dir::South) > length(Dir::East) + length(Dir::West)
    }
}
