//! Exports, read back by other people's code, and own maps.

mod animations;
mod cards;
mod floors;
mod images;
mod maps;
mod pages;
mod players;
mod saving;
mod tiled_maps;
mod vtt;

use std::{collections::BTreeSet, io::Cursor};

use darkways::{
    dice::Seed,
    dungeon::{Grid, Level, Pos, Size, Tile},
    export::{Export, Format, Options, Style},
    generate::{Generator, Recipe},
};

/// A level that is neither square nor symmetric, with its recipe.
struct Sample {
    recipe: Recipe,
    level: Level,
}

impl Sample {
    fn of(generator: &str) -> Self {
        let recipe = Recipe::new(Generator::named(generator).unwrap()).with_seed(Seed(u64::MAX));
        let recipe = recipe.with_size(Size::new(58, 27)).unwrap();
        let level = recipe.build().unwrap();
        Self { recipe, level }
    }

    /// A crypt with a lock, a secret door and water.
    fn place() -> Self {
        let plain = Recipe::default().with_size(Size::new(46, 31)).unwrap();
        let knobs = [("setting", 2), ("secrets", 100), ("water", 60)];
        let plain =
            (knobs.iter()).fold(plain, |it, &(key, value)| it.with_knob(key, value).unwrap());
        let wanted = [
            Tile::LockedDoor,
            Tile::SecretDoor,
            Tile::Water,
            Tile::TallProp,
        ];
        let samples = (0..100).map(|seed| {
            let recipe = plain.clone().with_seed(Seed(987_654_000 + seed));
            let level = recipe.build().unwrap();
            Self { recipe, level }
        });
        let mut rich = samples.filter(|it| {
            wanted
                .iter()
                .all(|tile| it.level.tiles.cells().contains(tile))
        });
        rich.next().unwrap()
    }

    fn export(&self, format: Format, options: Options) -> Export<'_> {
        Export::new(&self.level, Some(&self.recipe), format, options).unwrap()
    }

    fn bytes(&self, format: Format, options: Options) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.export(format, options).write(&mut bytes).unwrap();
        bytes
    }

    fn text(&self, format: Format, options: Options) -> String {
        String::from_utf8(self.bytes(format, options)).unwrap()
    }
}

/// A level in the letters of [`Tile::letter`], from its top left floor tile to `flame`.
fn drawn(rows: &[&str], flame: Pos) -> Level {
    let mut tiles = Grid::filled(
        Size::new(rows[0].len() as i32, rows.len() as i32),
        Tile::Rock,
    );
    for (tile, letter) in tiles.cells_mut().iter_mut().zip(rows.concat().chars()) {
        *tile = Tile::from_letter(letter).unwrap();
    }
    let start = tiles
        .size()
        .rect()
        .positions()
        .find(|&pos| tiles.is_walkable(pos));
    Level::new(tiles, start.unwrap(), flame).unwrap()
}

fn written(level: &Level, format: Format, options: Options) -> Vec<u8> {
    let mut bytes = Vec::new();
    Export::new(level, None, format, options)
        .unwrap()
        .write(&mut bytes)
        .unwrap();
    bytes
}

fn printed_at(scale: u32) -> Options {
    Options {
        style: Style::Print,
        scale: Some(scale),
        ..Options::default()
    }
}

fn for_players() -> Options {
    Options {
        players: true,
        ..Options::default()
    }
}

/// A decoded PNG.
struct Image {
    width: i32,
    height: i32,
    pixels: Vec<[u8; 3]>,
}

impl Image {
    fn decode(file: &[u8]) -> Self {
        let mut decoder = png::Decoder::new(Cursor::new(file));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut reader = decoder.read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut bytes).unwrap();
        let rgb = |pixel: &[u8]| pixel.first_chunk().copied().unwrap_or([pixel[0]; 3]);
        Self {
            width: frame.width as i32,
            height: frame.height as i32,
            pixels: bytes.chunks(frame.color_type.samples()).map(rgb).collect(),
        }
    }

    fn at(&self, x: i32, y: i32) -> [u8; 3] {
        self.pixels[(y * self.width + x) as usize]
    }

    /// The tiles, `scale` pixels a side, in which two images differ.
    fn tiles_unlike(&self, other: &Self, scale: i32) -> BTreeSet<Pos> {
        assert_eq!((self.width, self.height), (other.width, other.height));
        let pixels = Size::new(self.width, self.height).rect().positions();
        let unlike = pixels.filter(|pixel| self.at(pixel.x, pixel.y) != other.at(pixel.x, pixel.y));
        unlike
            .map(|pixel| [pixel.x / scale, pixel.y / scale].into())
            .collect()
    }
}

#[test]
fn every_export_but_text_carries_its_share_code() {
    let sample = Sample::of("buck");
    let code = sample.recipe.to_string();
    for format in Format::ALL {
        let options = Options {
            scale: Some(4),
            ..Options::default()
        };
        let bytes = sample.bytes(format, options);
        let carried = String::from_utf8_lossy(&bytes).contains(&code);
        assert_eq!(carried, format != Format::Text, "{format:?}");
    }
}
