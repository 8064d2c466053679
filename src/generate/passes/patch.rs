//! A block of the map that is worked on as bits, and the separate pockets of floor in it.

use super::{
    automata::{KrallRule, scatter_rock},
    tunnels::tunnel_between,
};
use crate::{
    dice::Dice,
    dungeon::{BitGrid, Rect, Regions, Tile},
    generate::canvas::Canvas,
};

/// Floor and rock for a block of the map, which automata change sixty-four tiles at a time.
///
/// Positions are the map's. Nothing reaches the canvas until it is [painted](Self::paint).
#[derive(Clone)]
pub struct Patch {
    area: Rect,
    floor: BitGrid,
}

impl Patch {
    /// Solid rock.
    pub fn rock(area: Rect) -> Self {
        let floor = BitGrid::new(area.size());
        Self { area, floor }
    }

    /// Static: a coin flip for every tile.
    pub fn noise(area: Rect, rock_percent: i32, dice: &mut Dice) -> Self {
        let floor = scatter_rock(area.size(), rock_percent, dice);
        Self { area, floor }
    }

    /// Makes floor of as much of `block` as lies in the patch.
    pub fn open(&mut self, block: Rect) {
        self.floor.fill(block.seen_from(self.area.corner()));
    }

    /// One pass in which each tile becomes whatever five or more of its block of nine are.
    pub fn erode_by_five_of_nine(&mut self) {
        self.floor.evolve_near(|tile| tile.floor_count.at_least(5));
    }

    /// One pass in which each tile becomes whatever most of its 48 neighbours are. In a tie it stays.
    pub fn erode_by_48_neighbours(&mut self) {
        self.floor.evolve_far(|tile| tile.floor_count.at_least(25));
    }

    /// Grows the floor lumpy by the Krall rule, into rock of which `soft_percent` gives way.
    /// `after_each` sees the patch after each of the passes.
    pub fn crumble(
        &mut self,
        passes: i32,
        soft_percent: i32,
        dice: &mut Dice,
        mut after_each: impl FnMut(&Self),
    ) {
        let rule = KrallRule::new(self.area.size(), soft_percent, dice);
        for _ in 0..passes {
            rule.crumble(&mut self.floor, dice);
            after_each(self);
        }
    }

    /// The smallest block that holds all the floor.
    pub fn bounds(&self) -> Rect {
        self.floor.bounds().moved(self.area.corner())
    }

    /// Covers its block of the canvas with rock and with this kind of floor.
    pub fn paint(&self, canvas: &mut Canvas, floor: Tile) {
        canvas.paint(self.area.corner(), &self.floor, floor);
    }

    /// Paints work in progress, if anyone is watching.
    #[inline]
    pub fn preview(&self, canvas: &mut Canvas, floor: Tile) {
        if canvas.is_recording() {
            self.paint(canvas, floor);
        }
    }

    /// Finds the separate stretches of floor.
    pub fn pockets(&self) -> Pockets {
        Pockets {
            area: self.area,
            regions: Regions::find(&self.floor),
        }
    }
}

/// The separate stretches of floor in a [`Patch`]. Once it is painted, they can be made one.
pub struct Pockets {
    area: Rect,
    regions: Regions,
}

impl Pockets {
    /// The smallest block around each.
    pub fn bounds(&self) -> Vec<Rect> {
        let bounds = self.regions.bounds().into_iter();
        bounds.map(|own| own.moved(self.area.corner())).collect()
    }

    /// Which of the [`bounds`](Self::bounds) is the largest pocket's, and how many tiles that has.
    pub fn largest(&self) -> Option<(usize, usize)> {
        let (index, tiles) = self.regions.largest()?;
        Some((index as usize, tiles as usize))
    }

    /// Turns all but the largest to rubble.
    pub fn fill_in(&self, canvas: &mut Canvas) {
        let Some((largest, _)) = self.regions.largest() else {
            return;
        };
        for pocket in self.regions.runs(|region| region != largest) {
            canvas.fill(pocket.tiles.moved(self.area.corner()), Tile::Rubble);
        }
    }

    /// Joins them all by winding tunnels, through the thinnest rock first. Two neighbours that are
    /// already joined some other way get a tunnel too, `loop_percent` times in a hundred.
    pub fn tunnel(&self, canvas: &mut Canvas, loop_percent: i32, dice: &mut Dice) {
        tunnel_between(canvas, self.area, &self.regions, loop_percent, dice);
    }
}
