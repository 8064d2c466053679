//! The JSON of Watabou's One Page Dungeon.

use serde::Deserialize;

use super::{error::Fault, sketch::Sketch, words::Label};
use crate::dungeon::{
    Grid, Pos, Prop, PropKind, Purpose, Rect, Room, RoomKind, Setting, Size, Tile,
};

pub const NAME: &str = "a One Page Dungeon";

/// The words in a title that suggest each setting. Anything else is a keep.
const SETTINGS: [(Setting, &str); 5] = [
    (
        Setting::Crypt,
        "crypt tomb catacombs sepulcher sepulchre mausoleum barrow grave",
    ),
    (
        Setting::Temple,
        "temple shrine chapel abbey monastery sanctum sanctuary basilica",
    ),
    (
        Setting::Library,
        "library archive archives observatory academy",
    ),
    (Setting::Mine, "mine mines pit forge"),
    (Setting::Grotto, "grotto cave caves cavern caverns"),
];

// The types of door that matter here. The rest are openings and steps.
const SHUT: [u8; 4] = [1, 4, 5, 7];
const WAY_OUT: u8 = 3;
const SECRET: u8 = 6;
const STAIRS_DOWN: u8 = 8;

#[derive(Deserialize)]
struct Page {
    rects: Vec<Block>,
    #[serde(default)]
    doors: Vec<Door>,
    #[serde(default)]
    notes: Vec<Note>,
    #[serde(default)]
    columns: Vec<Point>,
    #[serde(default)]
    water: Vec<Point>,
    title: Option<String>,
    story: Option<String>,
}

#[derive(Deserialize)]
struct Block {
    x: i16,
    y: i16,
    w: u16,
    h: u16,
    #[serde(default)]
    rotunda: bool,
    #[serde(default)]
    ending: bool,
}

#[derive(Deserialize)]
struct Door {
    x: i16,
    y: i16,
    #[serde(rename = "type", default)]
    kind: u8,
}

#[derive(Deserialize)]
struct Note {
    text: String,
    pos: Point,
}

#[derive(Deserialize)]
struct Point {
    x: f32,
    y: f32,
}

impl Point {
    fn tile(&self) -> Pos {
        Pos::new(
            (self.x.floor() as i16).into(),
            (self.y.floor() as i16).into(),
        )
    }
}

impl Door {
    fn tile(&self) -> Pos {
        Pos::new(self.x.into(), self.y.into())
    }
}

impl Block {
    fn bounds(&self) -> Rect {
        Rect::new(self.x.into(), self.y.into(), self.w.into(), self.h.into())
    }

    fn is_room(&self) -> bool {
        self.w.min(self.h) > 1
    }
}

pub fn read(text: &str) -> Result<Sketch, Fault> {
    let page: Page = serde_json::from_str(text).map_err(Fault::damaged(NAME))?;
    let mut sketch = carve(&page)?;
    let rooms = || {
        page.rects
            .iter()
            .filter(|block| block.is_room() && !block.bounds().is_empty())
    };
    sketch.set_rooms(rooms().map(|block| Room {
        bounds: block.bounds(),
        kind: RoomKind::Dark,
    }))?;

    // The main entrance is at the origin, and any other is a back door.
    let doors = |kind| {
        page.doors
            .iter()
            .filter(move |door| door.kind == kind)
            .map(Door::tile)
    };
    let start = doors(WAY_OUT).min_by_key(|pos| pos.manhattan(Pos::new(0, 0)));
    let last_room = rooms().find(|block| block.ending).map(Block::bounds);
    let stairs = doors(STAIRS_DOWN).next();
    let flame = stairs.or(last_room.map(Rect::centre));
    sketch.mark(start, flame)?;
    sketch.remarks.push(format!("read {NAME}"));
    sketch
        .remarks
        .extend(start.map(|_| "took its entrance as the start".to_owned()));
    let goal = if stairs.is_some() {
        "stairs down"
    } else {
        "last room"
    };
    sketch
        .remarks
        .extend(flame.map(|_| format!("took its {goal} as the Flame")));

    for column in &page.columns {
        stand_column(&mut sketch, column);
    }
    // Its water is waded through, and often lies across the only way.
    for water in &page.water {
        sketch.add_prop(Prop {
            kind: PropKind::Shallows,
            at: water.tile(),
        });
    }
    for note in &page.notes {
        let tile = note.pos.tile();
        sketch.add_label(Label {
            blocks: vec![Rect::around(tile, 0), Rect::around(tile, 1)],
            note: Some(note.text.clone()),
            ..Label::default()
        });
    }
    sketch.add_label(Label {
        blocks: last_room.into_iter().collect(),
        purpose: Some(Purpose::Sanctum),
        ..Label::default()
    });
    let title = page.title.unwrap_or_default();
    let suggested = title.split_whitespace().find_map(|word| {
        let suggests = |words: &str| {
            words
                .split(' ')
                .any(|known| known.eq_ignore_ascii_case(word))
        };
        SETTINGS.iter().find(|(_, words)| suggests(words))
    });
    sketch.words.setting = Some(suggested.map_or(Setting::Keep, |&(setting, _)| setting));
    (sketch.words.title, sketch.words.story) = (title, page.story.unwrap_or_default());
    Ok(sketch)
}

fn carve(page: &Page) -> Result<Sketch, Fault> {
    let blocks = || page.rects.iter().filter(|block| !block.bounds().is_empty());
    let doors = page.doors.iter().map(|door| Rect::around(door.tile(), 0));
    let whole = blocks().map(Block::bounds).chain(doors).reduce(Rect::union);
    let whole = whole.ok_or(Fault::Empty)?.grown(1);
    if whole.width.max(whole.height) > Size::MAX_SIDE {
        return Err(Fault::TooLarge);
    } else if blocks()
        .map(|block| block.bounds().size().area())
        .fold(0, usize::saturating_add)
        > 2 * whole.size().area()
    {
        return Err(Fault::RoomsOverlap);
    }
    let mut tiles = Grid::filled(whole.size(), Tile::Rock);
    let on_tiles = |pos: Pos| pos.offset(-whole.x, -whole.y);
    for block in blocks() {
        let (bounds, across) = (block.bounds(), i32::from(block.w.max(block.h)));
        let floor = if block.is_room() {
            Tile::Room
        } else {
            Tile::Corridor
        };
        for pos in bounds.positions() {
            if !block.rotunda || from_middle(bounds, pos) <= across * across {
                tiles[on_tiles(pos)] = floor;
            }
        }
    }
    for door in &page.doors {
        tiles[on_tiles(door.tile())] = match door.kind {
            SECRET => Tile::SecretDoor,
            kind if SHUT.contains(&kind) => Tile::Door,
            _ => Tile::Corridor,
        };
    }
    Ok(Sketch {
        origin: whole.corner(),
        ..Sketch::new(tiles)
    })
}

/// The square of the distance from the middle of `block` to the middle of `pos`, in half tiles.
fn from_middle(block: Rect, pos: Pos) -> i32 {
    let middle = Pos::new(2 * block.x + block.width, 2 * block.y + block.height);
    middle.distance_squared(Pos::new(2 * pos.x + 1, 2 * pos.y + 1))
}

/// A column stands where four tiles meet. It gets the one nearest the wall, unless it would be in
/// the way there.
fn stand_column(sketch: &mut Sketch, column: &Point) {
    let corner = Point {
        x: column.x - 0.5,
        y: column.y - 0.5,
    };
    let corner = corner.tile();
    let Some(block) = sketch.inside(Rect::new(corner.x, corner.y, 2, 2)) else {
        return;
    };
    let tiles = &sketch.tiles;
    let is_room = |pos: &Pos| matches!(tiles.at(*pos), Tile::Room | Tile::TallProp);
    let openness = |pos: &Pos| Rect::around(*pos, 2).positions().filter(is_room).count();
    let outermost = block.positions().filter(is_room).min_by_key(openness);
    let is_clear = |&pos: &Pos| {
        // It parts nothing if the floor around it is one unbroken arc, and none of that a doorway.
        let ring = Pos::RING.map(|(dx, dy)| tiles.is_walkable(pos.offset(dx, dy)));
        let arcs = (0..8).filter(|&at| ring[at] && !ring[(at + 1) % 8]).count();
        let is_doorway = |near: Pos| tiles.is_walkable(near) && tiles[near] != Tile::Room;
        arcs <= 1 && !pos.neighbours().into_iter().any(is_doorway) && Some(pos) != sketch.flame
    };
    if let Some(pos) = outermost.filter(is_clear) {
        sketch.tiles[pos] = Tile::TallProp;
    }
}
