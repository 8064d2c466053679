//! The JSON of Watabou's One Page Dungeon.

use serde::Deserialize;

use super::{error::Fault, sketch::Sketch, words::Label};
use crate::dungeon::{
    Grid, Pos, Prop, PropKind, Purpose, Rect, Room, RoomKind, Setting, Size, Tile,
};

pub const NAME: &str = "a One Page Dungeon";

/// The words in a title that suggest each setting. Anything else is a keep.
#[rustfmt::skip]
const SETTINGS: [(Setting, &str); 5] = [
    (Setting::Crypt, "crypt tomb catacombs sepulcher sepulchre mausoleum barrow grave"),
    (Setting::Temple, "temple shrine chapel abbey monastery sanctum sanctuary basilica"),
    (Setting::Library, "library archive archives observatory academy"),
    (Setting::Mine, "mine mines pit forge"),
    (Setting::Grotto, "grotto cave caves cavern caverns"),
];

// The types of door that matter here. The rest are openings and steps.
const SHUT: [u8; 4] = [1, 4, 5, 7];
const WAY_OUT: u8 = 3;
const SECRET: u8 = 6;
const STAIRS_DOWN: u8 = 8;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Page {
    rects: Vec<Block>,
    doors: Vec<Door>,
    notes: Vec<Note>,
    columns: Vec<Point>,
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
    /// The tile that it lies in, once it is moved `back` on both axes.
    fn tile(&self, back: f32) -> Pos {
        Pos::from([self.x, self.y].map(|at| i32::from((at - back).floor() as i16)))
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
    let rooms = || page.rects.iter().filter(|block| block.is_room());
    sketch.set_rooms(rooms().map(|block| Room {
        bounds: block.bounds(),
        kind: RoomKind::Dark,
    }))?;

    // The main entrance is at the origin, and any other is a back door.
    let doors = |kind| (page.doors.iter().filter(move |it| it.kind == kind)).map(Door::tile);
    let start = doors(WAY_OUT).min_by_key(|pos| pos.manhattan(Pos::new(0, 0)));
    let last_room = rooms().find(|block| block.ending).map(Block::bounds);
    let stairs = doors(STAIRS_DOWN).next();
    let flame = stairs.or(last_room.map(Rect::centre));
    sketch.mark(start, flame)?;
    let goal = stairs.map_or("last room", |_| "stairs down");
    let remarks = [
        Some(format!("read {NAME}")),
        start.map(|_| "took its entrance as the start".to_owned()),
        flame.map(|_| format!("took its {goal} as the Flame")),
    ];
    sketch.remarks.extend(remarks.into_iter().flatten());

    for column in &page.columns {
        stand_column(&mut sketch, column);
    }
    // Its water is waded through, and often lies across the only way.
    for water in &page.water {
        sketch.add_prop(Prop {
            kind: PropKind::Shallows,
            at: water.tile(0.0),
        });
    }
    for note in &page.notes {
        let tile = note.pos.tile(0.0);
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
    let lower = title.to_lowercase();
    let suggested = lower.split_whitespace().find_map(|word| {
        (SETTINGS.iter()).find(|(_, words)| words.split(' ').any(|known| known == word))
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
    let mut sizes = blocks().map(|block| block.bounds().size());
    if whole.width.max(whole.height) > Size::MAX_SIDE {
        return Err(Fault::TooLarge);
    }
    let most = 2 * whole.size().area();
    (sizes.try_fold(most, |left, size| left.checked_sub(size.area())))
        .ok_or(Fault::RoomsOverlap)?;
    let mut tiles = Grid::filled(whole.size(), Tile::Rock);
    let on_tiles = |pos: Pos| pos.offset(-whole.x, -whole.y);
    for block in blocks() {
        let (bounds, across) = (block.bounds(), i32::from(block.w.max(block.h)));
        let floor = match block.is_room() {
            true => Tile::Room,
            false => Tile::Corridor,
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
    let corner = column.tile(0.5);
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
