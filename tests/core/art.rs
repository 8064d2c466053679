//! The sheets, and the rules that pick from them.

mod places;
mod sounds;

use std::{collections::BTreeSet, time::Duration};

use darkways::{
    art::{
        DoorState, Face, Glaze, Mood, Picture, Pose, SHEET_COLUMNS, Sign, Sprite, TILE, Theme,
        TileArt, icon, logo, overview_colour,
        palette::{EARTH, FIRE, PAVING, RAMPS, Rgb},
        sprite_sheet, tile_art, tile_sheet,
    },
    dungeon::{Dir, Grid, KeyKind, Pos, Rect, Size, Tile},
    explore::Persona,
    rules::Boon,
};

const FLOORS: [Tile; 4] = [Tile::Room, Tile::LitRoom, Tile::Corridor, Tile::Cave];
const MIDDLE: Pos = Pos::new(1, 1);

fn cell_count(sheet: &Picture) -> u32 {
    assert_eq!(sheet.width, SHEET_COLUMNS * TILE);
    sheet.height / TILE * SHEET_COLUMNS
}

fn pixels(sheet: &Picture, cell: u32) -> Vec<[u8; 4]> {
    let rows = sheet.cell_rows(cell);
    rows.flat_map(|row| row.as_chunks().0).copied().collect()
}

fn colours(sheet: &Picture, art: TileArt) -> Vec<Rgb> {
    let pixels = pixels(sheet, art.0).into_iter();
    pixels.map(|[r, g, b, _]| [r, g, b]).collect()
}

fn lightness([red, green, blue]: Rgb) -> u32 {
    (3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue)) / 10
}

fn mean_lightness(sheet: &Picture, art: TileArt) -> u32 {
    colours(sheet, art).into_iter().map(lightness).sum::<u32>() / (TILE * TILE)
}

/// `middle` amid each of the 256 arrangements of rock and `floor`.
fn neighbourhoods(middle: Tile, floor: Tile) -> impl Iterator<Item = Grid<Tile>> {
    (0..=u8::MAX).map(move |rocks| {
        let mut tiles = Grid::filled(Size::new(3, 3), floor);
        let ring = tiles.size().rect().positions().filter(|&pos| pos != MIDDLE);
        for (_, pos) in ring.enumerate().filter(|(bit, _)| rocks >> bit & 1 == 1) {
            tiles[pos] = Tile::Rock;
        }
        tiles[MIDDLE] = middle;
        tiles
    })
}

fn every_sprite() -> Vec<Sprite> {
    let rivals = Persona::ALL.map(Face::Rival);
    let faces = [Face::Pot, Face::Ghost].into_iter().chain(rivals);
    let portraits = faces.flat_map(|face| Mood::ALL.map(|mood| Sprite::Face(face, mood)));
    let icons = Boon::ALL.map(Sprite::Boon);
    portraits.chain(icons).chain(level_sprites()).collect()
}

fn level_sprites() -> Vec<Sprite> {
    use Sprite::*;
    let mut sprites = vec![
        Flame,
        Spark,
        Crystal,
        Key,
        Stairs,
        Ember,
        MapScrap,
        Flare,
        Magnet,
        Sentry,
        Hound,
        Moth,
        Start,
        Target,
        Dot,
        Snuffer,
        Heartfire,
        Brazier,
        Web,
        Thicket,
        SleepingHound,
    ];
    sprites.extend(KeyKind::ALL.map(DoorKey));
    sprites.extend(SIGNS.map(Sign));
    for glaze in Glaze::ALL {
        for facing in Dir::ALL {
            let poses = [Pose::Idle, Pose::Walk, Pose::Happy, Pose::Hurt];
            sprites.extend(poses.map(|pose| Pot {
                glaze,
                facing,
                pose,
            }));
        }
    }
    sprites
}

const SIGNS: [Sign; 4] = [
    Sign::Question,
    Sign::Exclamation,
    Sign::Ellipsis,
    Sign::Sleep,
];

#[test]
fn every_pixel_is_clear_or_in_the_palette() {
    let mut palette = RAMPS.concat();
    palette.extend(KeyKind::ALL.map(KeyKind::colour));
    for (name, picture) in [
        ("tiles", tile_sheet(Theme::default())),
        ("sprites", sprite_sheet()),
        ("logo", logo()),
        ("icon", icon()),
    ] {
        for (at, &[r, g, b, alpha]) in picture.rgba.as_chunks().0.iter().enumerate() {
            let (x, y) = (at as u32 % picture.width, at as u32 / picture.width);
            let clear = alpha == 0;
            let painted = alpha == u8::MAX && palette.contains(&[r, g, b]);
            assert!(clear || painted, "{name}.png at {x},{y}");
        }
    }
}

#[test]
fn the_tile_sheet_has_exactly_the_cells_that_the_rules_count() {
    assert_eq!(cell_count(&tile_sheet(Theme::default())), TileArt::COUNT);
}

#[test]
fn in_every_theme_and_neighbourhood_floor_is_lighter_than_wall() {
    for theme in Theme::ALL {
        let sheet = tile_sheet(theme);
        let levels: Vec<_> = (0..TileArt::COUNT)
            .map(|cell| mean_lightness(&sheet, TileArt(cell)))
            .collect();
        let level = |tiles| levels[tile_art(&tiles, MIDDLE, DoorState::Shut).0 as usize];
        for floor in FLOORS {
            let darkest_floor = neighbourhoods(floor, floor).map(level).min().unwrap();
            let walls = [Tile::Rock, Tile::Rubble].map(|wall| neighbourhoods(wall, floor));
            let lightest_wall = walls.into_iter().flatten().map(level).max().unwrap();
            assert!(
                darkest_floor > lightest_wall + 15,
                "{theme:?} {floor:?}: floor {darkest_floor}, wall {lightest_wall}"
            );
        }
    }
}

#[test]
fn masonry_shows_a_face_exactly_where_floor_lies_to_its_south() {
    let sheet = tile_sheet(Theme::default());
    for tiles in neighbourhoods(Tile::Rock, Tile::Corridor) {
        let wall = colours(&sheet, tile_art(&tiles, MIDDLE, DoorState::Shut));
        // The cap's lit edge crosses the middle of the tile above a face.
        let edge = &wall[(6 * TILE + 4) as usize..][..8];
        let lit = edge
            .iter()
            .filter(|&&colour| lightness(colour) > 100)
            .count();
        let open = tiles.is_walkable(MIDDLE.step(Dir::South));
        assert_eq!(lit >= 2, open, "{tiles:?}");
    }
}

#[test]
fn each_floor_is_drawn_in_its_own_varied_cells() {
    let sheet = tile_sheet(Theme::default());
    let mut used = BTreeSet::new();
    for (floor, ramp) in FLOORS.into_iter().zip([PAVING, EARTH, PAVING, EARTH]) {
        let tiles = Grid::filled(Size::new(64, 64), floor);
        let inside = tiles.size().rect().grown(-1).positions();
        let cells: BTreeSet<_> = inside
            .map(|pos| tile_art(&tiles, pos, DoorState::Shut))
            .collect();
        assert!(cells.len() >= 16, "{floor:?} has {} variants", cells.len());
        for cell in cells {
            assert!(used.insert(cell), "{floor:?} shares {cell:?}");
            let own = colours(&sheet, cell)
                .iter()
                .filter(|colour| ramp.contains(colour))
                .count();
            assert!(own > 200, "{cell:?} does not look like {floor:?}");
        }
    }
}

#[test]
fn doors_turn_with_their_wall_and_open() {
    let mut cells = BTreeSet::new();
    for passage in [Rect::new(1, 0, 1, 3), Rect::new(0, 1, 3, 1)] {
        let mut tiles = Grid::filled(Size::new(3, 3), Tile::Rock);
        tiles.fill(passage, Tile::Corridor);
        tiles[MIDDLE] = Tile::Door;
        cells.extend([DoorState::Shut, DoorState::Open].map(|door| tile_art(&tiles, MIDDLE, door)));
    }
    assert_eq!(cells.len(), 4);
    let sheet = tile_sheet(Theme::default());
    for cell in cells {
        assert!(
            colours(&sheet, cell).contains(&FIRE[4]),
            "{cell:?} has no handle"
        );
    }
}

#[test]
fn beyond_the_edge_is_dark_rock() {
    let sheet = tile_sheet(Theme::default());
    let tiles = Grid::filled(Size::new(3, 3), Tile::Room);
    for pos in [Pos::new(-2, -2), Pos::new(5, 1), Pos::new(-90_000, 90_000)] {
        let level = mean_lightness(&sheet, tile_art(&tiles, pos, DoorState::Shut));
        assert!(level < 25, "{pos:?} has lightness {level}");
    }
}

#[test]
fn overview_colours_are_distinct_and_come_from_the_theme_s_sheet() {
    let mut rooms = BTreeSet::new();
    for theme in Theme::ALL {
        let kinds = [Tile::Rock, Tile::Door, Tile::Water, Tile::Chasm];
        let kinds = kinds.into_iter().chain(FLOORS);
        let overview = BTreeSet::from_iter(kinds.clone().map(|tile| overview_colour(tile, theme)));
        assert_eq!(overview.len(), kinds.count(), "{theme:?}");
        let sheet = tile_sheet(theme).rgba;
        for colour in overview {
            let drawn = sheet.chunks(4).any(|pixel| pixel[..3] == colour);
            assert!(drawn, "{theme:?} never draws {colour:?}");
        }
        assert!(
            rooms.insert(overview_colour(Tile::Room, theme)),
            "{theme:?} is a repeat"
        );
    }
}

#[test]
fn the_drawn_cells_of_the_sprite_sheet_are_exactly_the_named_ones() {
    let sheet = sprite_sheet();
    let drawn: Vec<_> = (0..cell_count(&sheet))
        .filter(|&cell| pixels(&sheet, cell).iter().any(|pixel| pixel[3] > 0))
        .collect();
    let mut named = Vec::new();
    for sprite in every_sprite() {
        let span = sprite.side() / TILE;
        for part in 0..span * span {
            let offset = part / span * SHEET_COLUMNS + part % span;
            named.extend(sprite.frames().map(|cell| cell + offset));
        }
    }
    named.sort_unstable();
    assert_eq!(named, drawn);
}

#[test]
fn no_two_faces_or_boons_look_alike() {
    let sheet = sprite_sheet();
    let mut sprites = every_sprite();
    sprites.retain(|sprite| matches!(sprite, Sprite::Face(..) | Sprite::Boon(_)));
    for (nth, &one) in sprites.iter().enumerate() {
        for &other in sprites[..nth].iter().filter(|it| it.side() == one.side()) {
            let [a, b] = [one, other].map(|sprite| sheet.cut_out(sprite).rgba);
            let pairs = a.chunks(4).zip(b.chunks(4));
            let unlike = pairs.filter(|(a, b)| a != b).count();
            assert!(unlike > 80, "{one:?} and {other:?} differ in {unlike}");
        }
    }
}

#[test]
fn animations_show_every_frame_and_no_other() {
    for sprite in every_sprite() {
        let shown: BTreeSet<_> = (0..100)
            .map(|tick| sprite.frame_at(Duration::from_millis(tick * 50)))
            .collect();
        assert_eq!(shown, sprite.frames().collect(), "{sprite:?}");
    }
}
