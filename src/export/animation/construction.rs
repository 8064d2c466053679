//! A level being built, phase by phase.

use std::io::{self, Write};

use super::{
    film::{Film, LAST_PAUSE, WRITING},
    palette::Census,
};
use crate::{
    art::{Sprite, palette::Rgb},
    dungeon::{Level, Pos, Rect, Tile},
    export::{
        Floor,
        draw::{art::Painter, blend},
        image::POT,
    },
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
    let (side, row) = (scale as i32, |y| Rect::new(0, y, size.width, 1));
    let mut rgb = vec![0; 3 * size.width as usize * scale * scale];
    let ends = [(level.start, POT), (level.flame, Sprite::Flame)];

    let mut census = Census::new();
    for y in 0..size.height {
        painter.paint_row(level, y, &ends, &mut rgb);
        census.count(rgb.as_chunks().0.iter().copied());
    }
    let mut film = Film::new(out, floor, census, &[&TINTS[..], &[WRITING]].concat())?;
    let mut paint =
        |film: &mut Film<_>, level: &Level, stretch: Rect, sprites: &[_], marks: &[Mark]| {
            let (from, width) = (
                Pos::new(stretch.x * side, stretch.y * side),
                stretch.width * side,
            );
            let rgb = &mut rgb[..3 * width as usize * scale];
            painter.paint(level, stretch, sprites, rgb);
            for (down, line) in (0..).zip(rgb.as_chunks_mut().0.chunks_mut(width as usize)) {
                let from = from.offset(0, down);
                (marks.iter()).for_each(|&mark| draw_mark(line, from, mark, side));
                film.paint(from, line);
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
        let reach = now.props.iter().next().map_or(REACH, |_| LIGHT_REACH);
        let change = |y| {
            last.as_ref()
                .map_or(row(y), |last| difference(last, &now, y))
        };
        let changes = Vec::from_iter((0..size.height).map(change));
        for y in 0..size.height {
            let near = (y - reach).max(0) as usize..(y + reach + 1).min(size.height) as usize;
            let near = changes[near].iter().filter(|it| !it.is_empty());
            let [old, new] = [&last_marks, &marks].map(|marks| {
                let is_in_row = |mark: &Mark| (block(*mark).y..=block(*mark).bottom()).contains(&y);
                Vec::from_iter(marks.iter().copied().filter(is_in_row))
            });
            let moved = old.iter().chain(&new).filter(|_| old != new);
            let stale = near
                .map(|it| it.grown(reach))
                .chain(moved.copied().map(block));
            let stretch = stale.fold(Rect::default(), Rect::union).overlap(row(y));
            if !stretch.is_empty() {
                paint(&mut film, &now, stretch, &[], &new);
            }
        }
        film.set_caption(vec![(playback.caption().to_owned(), WRITING)]);
        film.shoot(delay)?;
        (last, last_marks) = (Some(now), marks);
    }
    (0..size.height).for_each(|y| paint(&mut film, level, row(y), &ends, &[]));
    let name = floor.heading().unwrap_or_else(|| recipe.to_string());
    film.set_caption(vec![(name, WRITING)]);
    film.shoot(LAST_PAUSE)?;
    film.finish()
}

fn record(recipe: &Recipe, floor: u32) -> Result<Playback, RecipeError> {
    let above = recipe
        .floors()
        .take(floor as usize - 1)
        .last()
        .transpose()?;
    recipe.record_floor(
        above
            .as_ref()
            .and_then(Storey::below)
            .unwrap_or(Storey::TOP),
    )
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

/// The stretch of a row that holds every difference in it.
fn difference(one: &Level, other: &Level, y: i32) -> Rect {
    let row = Rect::new(0, y, one.size().width, 1);
    let has_key = |level: &Level, pos| level.locks.iter().any(|lock| lock.key_at == pos);
    let look = |level: &Level, pos| (level.tiles[pos], level.props.at(pos), has_key(level, pos));
    let changed = row
        .positions()
        .filter(|&pos| look(one, pos) != look(other, pos));
    changed.fold(Rect::default(), Rect::including)
}

fn block(mark: Mark) -> Rect {
    match mark {
        Mark::Digger(pos) | Mark::Backtrack(pos) | Mark::Wander(pos) => Rect::around(pos, 0),
        Mark::Outline(block) | Mark::Thread(block) | Mark::Tint(block, _) | Mark::Erase(block) => {
            block
        }
    }
}

/// The part of a mark that lies in one line of pixels, which begins at `from`.
fn draw_mark(line: &mut [Rgb], from: Pos, mark: Mark, scale: i32) {
    let (tiles, pen) = (block(mark), (scale / 8).max(1));
    let whole = Rect::new(
        tiles.x * scale - from.x,
        tiles.y * scale - from.y,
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
        .map(|block| block.overlap(Rect::new(0, 0, line.len() as i32, 1)));
    let spans = match hole.is_empty() {
        true => [shape.x..shape.x + shape.width * shape.height, 0..0],
        false => [shape.x..hole.x, hole.right() + 1..shape.right() + 1],
    };
    for x in spans.into_iter().flatten() {
        line[x as usize] = blend(line[x as usize], colour, cover);
    }
}
