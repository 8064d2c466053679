//! The tile layers, their tilesets, and the one image that those share.
//!
//! A picture may stand on a solid tile in one place and on an open one in another, as a wall does
//! on a secret door. So the image is a tileset twice over, once with collision and once without.

use std::io::{self, Write};

use png::{ColorType, Encoder, Filter};

use super::{KINDS_LAYER, OBJECTS_LAYER_ID};
use crate::{
    art::{DoorState, Picture, Scenery, TILE, Theme, overview_colour},
    dungeon::{Level, Tile},
    export::{draw::art, image::COMPRESSION},
};

/// The game shows it in the colour of rock, but a developer must see it.
const SECRET_DOOR: [u8; 4] = [0xd0, 0x58, 0xc8, 0xff];

pub struct Tileset {
    pub name: &'static str,
    pub first_gid: u32,
    /// The tiles that have something to say.
    pub tiles: Vec<Described>,
}

pub struct Described {
    pub id: u32,
    pub class: &'static str,
    /// If so, it has a collision shape that fills it.
    pub is_solid: bool,
}

pub struct Layer {
    pub id: usize,
    pub name: String,
    pub is_visible: bool,
    /// Row by row; 0 is no tile.
    gids: Vec<u16>,
}

pub struct Tiles {
    /// The image's width and height.
    pub image: [u32; 2],
    pub tilesets: [Tileset; 3],
    /// The picture, bottom first.
    pub art: Vec<Layer>,
    pub kinds: Layer,
    width: usize,
    /// Each gid in figures, with a comma.
    spelled: Vec<([u8; 8], u8)>,
}

fn class(tile: Tile) -> &'static str {
    match tile {
        Tile::Rock | Tile::Rubble => "wall",
        Tile::LowProp | Tile::TallProp => "furniture",
        Tile::Water | Tile::Chasm | Tile::Bridge => tile.name(),
        _ if tile.is_door() => "door",
        _ => "floor",
    }
}

impl Tiles {
    pub fn of(level: &Level) -> Self {
        let sheet = sheet(level);
        let (columns, rows) = (sheet.width / TILE, sheet.height / TILE);
        let (count, area) = (columns * rows, level.size().area());
        let [open, solid, kinds] = [0, 1, 2].map(|nth| 1 + nth * count);
        let (scenery, mut art) = (Scenery::new(level), vec![vec![0; area]]);
        // The kinds of tile that each gid of the bottom layer is used for, a bit each.
        let mut uses = vec![0u16; kinds as usize];
        let positions = level.size().rect().positions().zip(level.tiles.cells());
        for (index, (pos, &tile)) in positions.enumerate() {
            for (depth, cell) in scenery
                .stack(pos, DoorState::Shut)
                .cells()
                .iter()
                .enumerate()
            {
                let first = if depth == 0 && !tile.is_walkable() {
                    solid
                } else {
                    open
                };
                if depth == art.len() {
                    art.push(vec![0; area]);
                }
                art[depth][index] = (first + columns) as u16 + cell.first;
            }
            uses[usize::from(art[0][index])] |= 1 << tile as u8;
        }
        let picture_set = |name, first_gid: u32, is_solid, mixed| {
            let describe = |id: u32| {
                let used = uses[(first_gid + id) as usize];
                let used = Tile::ALL
                    .into_iter()
                    .filter(|&tile| used >> tile as u8 & 1 == 1);
                let class = used
                    .map(class)
                    .reduce(|a, b| if a == b { a } else { mixed })?;
                Some(Described {
                    id,
                    class,
                    is_solid,
                })
            };
            Tileset {
                name,
                first_gid,
                tiles: (0..count).filter_map(describe).collect(),
            }
        };
        let each_kind = Tile::ALL.map(|tile| Described {
            id: tile as u32,
            class: tile.name(),
            is_solid: !tile.is_walkable(),
        });
        let picture_layer = |(depth, gids)| Layer {
            id: if depth == 0 {
                1
            } else {
                OBJECTS_LAYER_ID + 1 + depth
            },
            name: if depth == 0 {
                "dungeon".into()
            } else {
                format!("details {depth}")
            },
            is_visible: true,
            gids,
        };
        let kind_gids = level
            .tiles
            .cells()
            .iter()
            .map(|&tile| kinds as u16 + tile as u16);
        Self {
            image: [sheet.width, sheet.height],
            tilesets: [
                picture_set("darkways", open, false, "floor"),
                picture_set("darkways-solid", solid, true, "obstacle"),
                Tileset {
                    name: "kinds",
                    first_gid: kinds,
                    tiles: each_kind.into(),
                },
            ],
            art: art.into_iter().enumerate().map(picture_layer).collect(),
            kinds: Layer {
                id: OBJECTS_LAYER_ID + 1,
                name: KINDS_LAYER.into(),
                is_visible: false,
                gids: kind_gids.collect(),
            },
            width: level.size().width as usize,
            spelled: (0..kinds + columns).map(spelled).collect(),
        }
    }

    pub fn columns(&self) -> u32 {
        self.image[0] / TILE
    }

    /// The tiles in each tileset.
    pub fn count(&self) -> u32 {
        self.columns() * (self.image[1] / TILE)
    }

    pub fn next_layer_id(&self) -> usize {
        OBJECTS_LAYER_ID + 1 + self.art.len()
    }

    /// Writes a layer's gids with commas between them, and `gap` before each row.
    pub fn write_gids(&self, out: &mut impl Write, layer: &Layer, gap: &str) -> io::Result<()> {
        let (mut line, rows) = (vec![0; 8 * self.width], layer.gids.len() / self.width);
        for (nth, row) in (1..).zip(layer.gids.chunks(self.width)) {
            let mut end = 0;
            for &gid in row {
                let (bytes, length) = self.spelled[usize::from(gid)];
                line[end..end + 8].copy_from_slice(&bytes);
                end += usize::from(length);
            }
            out.write_all(gap.as_bytes())?;
            out.write_all(&line[..end - usize::from(nth == rows)])?;
        }
        Ok(())
    }
}

/// Formatting each tile's number afresh would take most of the time.
fn spelled(gid: u32) -> ([u8; 8], u8) {
    let (text, mut bytes) = (format!("{gid},"), [0; 8]);
    bytes[..text.len()].copy_from_slice(text.as_bytes());
    (bytes, text.len() as u8)
}

/// A row with a plain square for each kind of tile, and below it the game's own sheet.
fn sheet(level: &Level) -> Picture {
    let mut sheet = art::sheet(level);
    let line = (0..sheet.width).flat_map(|x| match Tile::ALL.get((x / TILE) as usize) {
        Some(Tile::SecretDoor) => SECRET_DOOR,
        Some(&tile) => {
            let [red, green, blue] = overview_colour(tile, Theme::default());
            [red, green, blue, u8::MAX]
        }
        None => [0; 4],
    });
    sheet
        .rgba
        .splice(0..0, Vec::from_iter(line).repeat(TILE as usize));
    sheet.height += TILE;
    sheet
}

/// Writes the tilesets' image as a PNG.
pub fn write_sheet(out: impl Write, level: &Level) -> io::Result<()> {
    let sheet = sheet(level);
    let mut encoder = Encoder::new(out, sheet.width, sheet.height);
    encoder.set_color(ColorType::Rgba);
    encoder.set_deflate_compression(COMPRESSION);
    encoder.set_filter(Filter::NoFilter);
    let mut file = encoder.write_header()?;
    file.write_image_data(&sheet.rgba)?;
    Ok(file.finish()?)
}
