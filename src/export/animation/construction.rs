//! A level being built, phase by phase.

use std::io::{self, Write};

use super::{
    film::{Film, LAST_PAUSE, WRITING, blend},
    palette::Census,
};
use crate::{
    art::{Sprite, palette::Rgb},
    dungeon::{Level, Pos, Rect, Tile},
    export::{Floor, draw::art::Painter, image::POT},
    generate::{Mark, Playback, Recipe, RecipeError, Storey},
};

/// Each frame's time, and the pause after a phase, in hundredths of a second.
const DELAY: u16 = 8;
const PAUSE: u16 = 70;
const MOST_FRAMES: usize = 150;
/// Fewer frames are shot of a large map, so that about this many tiles are drawn in all.
const TILES_IN_ALL: usize = 12_000_000;
/// A tile's picture depends on the tiles this near.
const REACH: i32 = 2;
/// And its light on the lamps this near.
const LIGHT_REACH: i32 = 9;
const OUTLINE: Rgb = [0x70, 0xc8, 0xff];
const DIGGER: Rgb = [0xff, 0xd4, 0x66];
const TINTS: [Rgb; 5] = [
    OUTLINE,
    DIGGER,
    [0xe8, 0x58, 0x68],
    [0x58, 0xd0, 0x88],
    [0xb8, 0x78, 0xff],
];
const TINT_COVER: u8 = 110;
/// More marks than this would only be a haze.
const MOST_MARKS: usize = 4_000;

pub fn write(out: &mut impl Write, floor: &Floor) -> io::Result<()> {
    let recipe = floor.recipe.ok_or(io::ErrorKind::InvalidInput)?;
    let mut playback = record(recipe, floor.number().unwrap_or(1)).map_err(io::Error::other)?;
    let (level, scale) = (&*floor.level, floor.scale as usize);
    let (size, mut painter) = (level.size(), Painter::new(level, scale));
    if playback.tiles().size() != size {
        return Err(io::Error::other("the recipe does not build this level"));
    }
    let width = size.width as usize * scale;
    let mut rgb = vec![0; 3 * width * scale];
    let ends = [(level.start, POT), (level.flame, Sprite::Flame)];

    let mut census = Census::new();
    for y in 0..size.height {
        painter.paint_row(level, y, &ends, &mut rgb);
        census.count(rgb.as_chunks().0.iter().copied());
    }
    let mut film = Film::new(out, floor, census, &[&TINTS[..], &[WRITING]].concat())?;
    let mut paint = |film: &mut Film<_>, level: &Level, y: i32, sprites: &[_], marks: &[Mark]| {
        painter.paint_row(level, y, sprites, &mut rgb);
        for (y, line) in (y * scale as i32..).zip(rgb.as_chunks_mut().0.chunks_mut(width)) {
            marks
                .iter()
                .for_each(|&mark| draw_mark(line, y, mark, scale as i32));
            film.paint(Pos::new(0, y), line);
        }
    };

    let (mut last, mut last_marks): (Option<Level>, Vec<Mark>) = (None, Vec::new());
    for (position, delay) in shots(&playback, TILES_IN_ALL / size.area()) {
        playback.seek(position);
        let (mut now, marks) = (
            playback.level().clone(),
            Vec::from_iter(playback.marks().take(MOST_MARKS)),
        );
        let is_fitted = |&leaf: &Pos| now.tiles[leaf] == Tile::LockedDoor;
        now.locks.retain(|lock| lock.door.iter().any(is_fitted));
        let is_changed = |y| last.as_ref().is_none_or(|last| differ(last, &now, y));
        let reach = now.props.iter().next().map_or(REACH, |_| LIGHT_REACH);
        let changed = Vec::from_iter((0..size.height).map(is_changed));
        for y in 0..size.height {
            let near = (y - reach).max(0) as usize..(y + reach + 1).min(size.height) as usize;
            let [old, new] = [&last_marks, &marks].map(|marks| {
                let is_in_row = |mark: &Mark| (block(*mark).y..=block(*mark).bottom()).contains(&y);
                Vec::from_iter(marks.iter().copied().filter(is_in_row))
            });
            if changed[near].contains(&true) || old != new {
                paint(&mut film, &now, y, &[], &new);
            }
        }
        film.set_caption(vec![(playback.caption().to_owned(), WRITING)]);
        film.shoot(delay)?;
        (last, last_marks) = (Some(now), marks);
    }
    (0..size.height).for_each(|y| paint(&mut film, level, y, &ends, &[]));
    let name = floor.heading().unwrap_or_else(|| recipe.to_string());
    film.set_caption(vec![(name, WRITING)]);
    film.shoot(LAST_PAUSE)?;
    film.finish()
}

fn record(recipe: &Recipe, floor: u32) -> Result<Playback, RecipeError> {
    let mut storey = Storey::TOP;
    for above in recipe.floors().take(floor as usize - 1) {
        storey = Storey::below(&above?).unwrap_or(storey);
    }
    recipe.record_floor(storey)
}

/// The position and the time of each frame. A phase has frames by the root of its steps, so that
/// a short one is seen and a long one does not drag.
fn shots(playback: &Playback, frames: usize) -> Vec<(usize, u16)> {
    let starts = playback.phases().map(|phase| phase.first_step);
    let bounds = Vec::from_iter(starts.chain([playback.len()]));
    let wanted = |phase: &[usize]| (2 * (phase[1] - phase[0]).isqrt()).min(phase[1] - phase[0]);
    let (in_all, frames) = (
        bounds.windows(2).map(wanted).sum::<usize>(),
        frames.min(MOST_FRAMES),
    );
    let mut shots = Vec::new();
    for phase in bounds.windows(2) {
        let count = (wanted(phase) * frames / in_all.max(frames)).max(1);
        shots.extend((1..=count).map(|nth| {
            let position = phase[0] + ((phase[1] - phase[0]) * nth).div_ceil(count);
            (position, if nth == count { PAUSE } else { DELAY })
        }));
    }
    shots
}

fn differ(one: &Level, other: &Level, y: i32) -> bool {
    let row = Rect::new(0, y, one.size().width, 1);
    let keys = |level: &Level| level.locks.iter().filter(|lock| lock.key_at.y == y).count();
    keys(one) != keys(other)
        || one.tiles.row(y) != other.tiles.row(y)
        || !one.props.within(row).eq(other.props.within(row))
}

fn block(mark: Mark) -> Rect {
    match mark {
        Mark::Digger(pos) | Mark::Backtrack(pos) | Mark::Wander(pos) => Rect::around(pos, 0),
        Mark::Outline(block) | Mark::Thread(block) | Mark::Tint(block, _) | Mark::Erase(block) => {
            block
        }
    }
}

/// The part of a mark that lies in one line of pixels.
fn draw_mark(line: &mut [Rgb], y: i32, mark: Mark, scale: i32) {
    let (tiles, pen) = (block(mark), (scale / 8).max(1));
    let whole = Rect::new(
        tiles.x * scale,
        tiles.y * scale,
        tiles.width * scale,
        tiles.height * scale,
    );
    let (colour, cover, shape, hole) = match mark {
        Mark::Tint(_, group) => (TINTS[group as usize % TINTS.len()], TINT_COVER, whole, None),
        Mark::Thread(_) => (DIGGER, u8::MAX, whole.grown(-(scale - pen) / 2), None),
        Mark::Outline(_) => (OUTLINE, u8::MAX, whole, Some(whole.grown(-pen))),
        _ => (DIGGER, u8::MAX, whole, Some(whole.grown(-2 * pen))),
    };
    let [shape, hole] = [shape, hole.unwrap_or_default()]
        .map(|block| block.overlap(Rect::new(0, y, line.len() as i32, 1)));
    let spans = match hole.is_empty() {
        true => [shape.x..shape.x + shape.width * shape.height, 0..0],
        false => [shape.x..hole.x, hole.right() + 1..shape.right() + 1],
    };
    for x in spans.into_iter().flatten() {
        line[x as usize] = blend(line[x as usize], colour, cover);
    }
}
