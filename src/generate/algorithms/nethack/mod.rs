//! NetHack 3.6's ordinary level: rooms dropped into free rectangles and joined from left to right.
//!
//! NetHack's rules suit one screen, so a larger map is cut into sectors, each a level of its own.

mod digger;
mod free;
mod joins;
mod knobs;
mod rooms;

use self::{
    digger::Digger,
    joins::Sector,
    knobs::{EXTRA, KNOBS, PATIENCE, PRESETS, SECTOR_HEIGHT, SECTOR_WIDTH},
    rooms::Rules,
};
use crate::{
    dice::Dice,
    dungeon::{Rect, Size},
    generate::{Generator, KnobValues, Mark, canvas::Canvas},
};

pub static NETHACK: Generator = Generator {
    name: "nethack",
    title: "NetHack",
    about: "NetHack's rooms, dropped into free rectangles and joined from left to right by a digger that can give up.",
    min_size: Size::new(20, 15),
    original_size: Some(Size::new(80, 21)),
    knobs: KNOBS,
    presets: PRESETS,
    carve,
    roll_together: None,
    pocket_switch: None,
};

fn carve(canvas: &mut Canvas, knobs: &KnobValues, dice: &mut Dice) {
    let map = canvas.tiles().size();
    let count = Size::new(
        (map.width / knobs.get(&SECTOR_WIDTH)).max(1),
        (map.height / knobs.get(&SECTOR_HEIGHT)).max(1),
    );
    let areas = cut_evenly(map, count);
    if areas.len() > 1 {
        canvas.phase("Cut the map into sectors, each a NetHack level of its own.");
        for &area in &areas {
            canvas.mark(Mark::Outline(area));
        }
    }

    canvas.phase("Drop rooms into the free rectangles, until one does not fit.");
    let rules = Rules::new(knobs);
    let mut sectors: Vec<Sector> = areas
        .iter()
        .map(|&area| Sector::new(area, rooms::place(canvas, area, &rules, dice)))
        .collect();
    canvas.pieces = areas;

    let mut digger = Digger::new(canvas);
    digger.phase("Join each room to the next, from left to right.");
    for sector in &mut sectors {
        sector.join_in_order(&mut digger, dice);
    }
    digger.phase("Join the rooms that do not seem to be connected yet.");
    for sector in &mut sectors {
        sector.join_the_rest(&mut digger, dice);
    }

    digger.phase("Dig extra corridors. A digger that gives up leaves a dead end.");
    let (share, patience) = (knobs.get(&EXTRA), knobs.get(&PATIENCE));
    let mut extra_dice = dice.fork();
    for sector in &sectors {
        sector.join_extras(&mut digger, share, patience, &mut extra_dice);
    }

    if sectors.len() > 1 {
        digger.phase("Join neighbouring sectors by their nearest rooms.");
    }
    for row in sectors.chunks(count.width as usize) {
        for pair in row.windows(2) {
            pair[0].join_to(&pair[1], &mut digger, dice);
        }
    }
    for (upper, lower) in sectors.iter().zip(&sectors[count.width as usize..]) {
        upper.join_to(lower, &mut digger, dice);
    }
}

/// `count` columns and rows of sectors, in reading order.
fn cut_evenly(map: Size, count: Size) -> Vec<Rect> {
    let left = |column: i32| column * map.width / count.width;
    let top = |row: i32| row * map.height / count.height;
    count
        .rect()
        .positions()
        .map(|sector| {
            let (x, y) = (left(sector.x), top(sector.y));
            Rect::new(x, y, left(sector.x + 1) - x, top(sector.y + 1) - y)
        })
        .collect()
}
