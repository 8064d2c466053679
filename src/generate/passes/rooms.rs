//! Things to fill a plot with: a room, a rough room, a cave or a little maze.

use super::{Maze, Patch};
use crate::{
    dice::Dice,
    dungeon::{Rect, Tile},
    generate::canvas::Canvas,
};

/// A random room that spans from `least` to `most` percent of `plot` each way, and at least three tiles.
#[inline]
pub fn room_within(plot: Rect, least: i32, most: i32, dice: &mut Dice) -> Rect {
    let mut span = |start: i32, space: i32| {
        let share = |percent: i32| ((space * percent + 50) / 100).max(3).min(space);
        let length = dice.between(share(least), share(most));
        (start + dice.between(0, space - length), length)
    };
    let ((x, width), (y, height)) = (span(plot.x, plot.width), span(plot.y, plot.height));
    Rect::new(x, y, width, height)
}

/// Grows one room by the Krall rule, no farther than the edge of `plot`, and returns its new bounds.
pub fn roughen(
    canvas: &mut Canvas,
    room: Rect,
    plot: Rect,
    passes: i32,
    soft_percent: i32,
    dice: &mut Dice,
) -> Rect {
    let mut patch = Patch::rock(room.grown(passes).overlap(plot));
    patch.open(room);
    patch.crumble(passes, soft_percent, dice, |_| {});
    patch.paint(canvas, Tile::Room);
    patch.bounds()
}

/// Carves one cave that fills a good part of a small `area`, and returns its bounds.
pub fn carve_grotto(canvas: &mut Canvas, area: Rect, dice: &mut Dice) -> Rect {
    // Walls press in on a small cave from every side, so it needs less rock than a big one.
    // Each try has less, and none at all leaves one open cave.
    let mut rock = 44 - 80 / area.width.min(area.height).max(4);
    loop {
        let mut patch = Patch::noise(area, rock, dice);
        let noise = canvas.is_recording().then(|| patch.clone());
        patch.erode_by_five_of_nine();
        patch.erode_by_five_of_nine();
        let caves = patch.pockets();
        match caves.largest() {
            Some((largest, tiles)) if tiles * 5 >= area.size().area() * 2 => {
                if let Some(noise) = noise {
                    noise.paint(canvas, Tile::Cave);
                }
                patch.paint(canvas, Tile::Cave);
                caves.fill_in(canvas);
                return caves.bounds()[largest];
            }
            // The rule wears a very narrow cave away altogether.
            _ if rock == 0 => {
                canvas.fill(area, Tile::Cave);
                return area;
            }
            _ => rock = (rock - 3).max(0),
        }
    }
}

/// Carves a perfect maze in a plot at least three tiles each way, and returns its bounds.
pub fn carve_maze(canvas: &mut Canvas, plot: Rect, dice: &mut Dice) -> Rect {
    let odd = |side: i32| side - 1 + side % 2;
    let area = Rect::new(plot.x, plot.y, odd(plot.width), odd(plot.height));
    let mut maze = Maze::new(area);
    maze.dig_by_backtracking(canvas, maze.random_place(dice), 0, dice);
    maze.paint(canvas);
    area
}
