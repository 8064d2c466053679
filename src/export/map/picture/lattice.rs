//! Finding the grid of tiles in a picture.

use super::{COLOURS, Fault, Pixels};
use crate::{
    dungeon::{Pos, Rect},
    export::map::text::{outline, pitch},
};

/// Cells up to this many pixels wide were drawn at a pixel a tile.
const WIDEST_PIXELS: usize = 3;
/// Soft edges and ruled lines make bands up to this many pixels wide.
const FRINGE: usize = 2;
/// Anything fits a grid of fewer tiles than this.
const FEWEST_SOFT_TILES: usize = 25;

/// The widths of runs of like columns, or the heights of runs of like rows.
type Bands = Vec<usize>;

pub struct Lattice {
    /// The middle pixel of each column of tiles, and of each row.
    pub middles: [Vec<i32>; 2],
    /// Whether the tiles go post, line, post.
    pub has_posts: bool,
}

/// The pixels of one colour.
pub struct Ink<'a> {
    pixels: &'a Pixels,
    inked: [bool; COLOURS],
    /// The picture without its margin.
    frame: Rect,
}

impl<'a> Ink<'a> {
    pub fn new(pixels: &'a Pixels, inked: [bool; COLOURS]) -> Self {
        let is_ink = |colour: &u8| inked[usize::from(*colour)];
        let runs = (0..).zip(pixels.rows()).filter_map(|(y, row)| {
            let ends = [row.iter().position(is_ink)?, row.iter().rposition(is_ink)?];
            let [first, last] = ends.map(|x| Pos::new(x as i32, y));
            Some(Rect::spanning(first, last))
        });
        // Unless a wall runs round most of the ink, the blank outside it is floor.
        let is_walled = |block: &Rect| {
            let ring = outline(block.size()).map(|pos| pixels[pos.offset(block.x, block.y)]);
            let ring = Vec::from_iter(ring);
            3 * ring.iter().filter(|colour| is_ink(colour)).count() >= 2 * ring.len()
        };
        let frame = runs.reduce(Rect::union).filter(is_walled);
        Self {
            pixels,
            inked,
            frame: frame.unwrap_or(pixels.size().rect()),
        }
    }

    fn at(&self, x: i32, y: i32) -> bool {
        self.inked[usize::from(self.pixels[Pos::new(x, y)])]
    }

    fn rows(&self) -> impl Iterator<Item = Vec<bool>> {
        let (left, width) = (self.frame.x as usize, self.frame.width as usize);
        (self.frame.y..=self.frame.bottom()).map(move |y| {
            let row = self.pixels.row(y)[left..][..width].iter();
            row.map(|&colour| self.inked[usize::from(colour)]).collect()
        })
    }

    /// A tile for each cell and each line, if the walls are thin lines between larger cells.
    pub fn thin_walls(&self) -> Option<Lattice> {
        // A line is a column or a row with a long run of ink, whatever its ends look like.
        let width = self.frame.width as usize;
        let (mut longest, mut running) = ([vec![0; width], Vec::new()], vec![0; width]);
        let mut times = vec![0; width + 1];
        for row in self.rows() {
            for ((run, longest), &is_ink) in running.iter_mut().zip(&mut longest[0]).zip(&row) {
                *run = if is_ink { *run + 1 } else { 0 };
                *longest = *run.max(longest);
            }
            let runs = row.split(|is_ink| !is_ink).map(<[bool]>::len);
            longest[1].push(runs.inspect(|&run| times[run] += 1).max().unwrap_or(0));
        }
        let thickness = (1..=width).max_by_key(|&run| times[run])?;
        let [across, down] = longest.map(|runs| {
            let is_line = |run: &usize| *run > 2 * thickness;
            let bands = runs.chunk_by(|a, b| is_line(a) == is_line(b));
            let bands = is_line(runs.first()?).then(|| evened(bands.map(<[_]>::len).collect()));
            bands.filter(|bands| are_thin(bands))
        });
        let (across, down) = across.zip(down)?;
        let xs = middles(self.frame.x, &across, None);
        let ys = middles(self.frame.y, &down, None);
        // A door narrower than its cell would be missed.
        let is_even = |bands: &Bands, mut from: i32, ink: &dyn Fn(i32) -> bool| {
            bands.iter().enumerate().all(|(nth, &band)| {
                let inside = from + 1..from + band as i32 - 1;
                from += band as i32;
                nth % 2 == 0 || inside.clone().all(|at| ink(at) == ink(inside.start))
            })
        };
        let is_even_row = |&y: &i32| is_even(&across, self.frame.x, &|x| self.at(x, y));
        let is_even_column = |&x: &i32| is_even(&down, self.frame.y, &|y| self.at(x, y));
        let fits = ys.iter().all(is_even_row) && xs.iter().all(is_even_column);
        fits.then_some(Lattice {
            middles: [xs, ys],
            has_posts: true,
        })
    }

    /// Square tiles of one size, which is a pixel only if the picture `is_crisp`.
    pub fn blocks(&self, is_crisp: bool) -> Result<Lattice, Fault> {
        let mut starts =
            [self.frame.width, self.frame.height].map(|side| vec![false; side as usize]);
        let mut above = Vec::new();
        for (y, row) in self.rows().enumerate() {
            if row != above {
                for (start, pair) in starts[0][1..].iter_mut().zip(row.windows(2)) {
                    *start |= pair[0] != pair[1];
                }
                (starts[1][y], above) = (true, row);
            }
        }
        let mut bands: [Bands; 2] = starts.map(|starts| {
            let bands = starts.chunk_by(|_, &starts| !starts);
            bands.map(<[bool]>::len).collect()
        });
        if !is_crisp {
            bands = bands.map(|bands| {
                let fringed = bands.chunk_by(|&band, _| band <= FRINGE);
                let mut bands = Bands::from_iter(fringed.map(|bands| bands.iter().sum()));
                bands.pop_if(|band| *band <= 2 * FRINGE);
                bands
            });
        }
        let all = || bands.iter().flatten().copied();
        let thinnest = all().min().ok_or(Fault::NotAMaze)?;
        // In sixteenths of a pixel. Scaling by a fraction gives bands of nearly one width.
        let unit = match pitch(all()) {
            1 if thinnest > 1 => {
                let thin = Vec::from_iter(all().filter(|&band| 2 * band < 3 * thinnest + 1));
                16 * thin.iter().sum::<usize>() / thin.len()
            }
            exact => 16 * exact,
        };
        let xs = middles(self.frame.x, &bands[0], Some(unit));
        let ys = middles(self.frame.y, &bands[1], Some(unit));

        if !is_crisp && !self.is_flat(&xs, &ys, unit / 16) {
            return Err(Fault::NotAMaze);
        }
        Ok(Lattice {
            middles: [xs, ys],
            has_posts: false,
        })
    }

    /// Whether tiles of this side are one colour inside their fringes, but for a few with markers,
    /// and show the ink that the picture has, so that no thin lines were lost between them.
    fn is_flat(&self, xs: &[i32], ys: &[i32], side: usize) -> bool {
        let reach = (side / 2).saturating_sub(FRINGE) as i32;
        let row = |&y: &i32| xs.iter().map(move |&x| Pos::new(x, y));
        let middles = || ys.iter().flat_map(row);
        let is_mottled = |&middle: &Pos| {
            let mut inside = Rect::around(middle, reach).overlap(self.frame).positions();
            inside.any(|pos| self.pixels[pos] != self.pixels[middle])
        };
        let tiles = xs.len() * ys.len();
        if reach == 0
            || tiles < FEWEST_SOFT_TILES
            || middles().filter(is_mottled).count() > (tiles / 100).max(2)
        {
            return false;
        }
        let walls = middles().filter(|pos| self.at(pos.x, pos.y)).count();
        let inked = self.rows().flatten().filter(|&is_ink| is_ink).count();
        let shown = (walls as u64 * self.frame.size().area() as u64 / tiles as u64) as usize;
        3 * shown.abs_diff(inked) <= inked
    }
}

/// A line that has no wall on it makes no band. If the bands keep to a grid, this gives them all.
fn evened(bands: Bands) -> Bands {
    let wall = bands[0];
    let Some(&cell) = bands.iter().filter(|&&band| band > wall).min() else {
        return bands;
    };
    let (mut end, period) = (0, wall + cell);
    let fits = bands.iter().all(|band| {
        end += band;
        [0, wall].contains(&(end % period))
    });
    if !fits || end % period != wall {
        return bands;
    }
    Vec::from_iter((0..=end / period * 2).map(|nth| [wall, cell][nth % 2]))
}

/// Whether the bands go wall, cell, wall, and the cells are no small multiple of the walls.
fn are_thin(bands: &[usize]) -> bool {
    let [_, inner @ .., _] = bands else {
        return false;
    };
    let wall = inner.iter().skip(1).step_by(2).max();
    let cell = inner.iter().step_by(2).min();
    wall.zip(cell).is_some_and(|(&wall, &cell)| {
        let is_multiple = cell == 2 * wall || cell <= WIDEST_PIXELS;
        inner.len() % 2 == 1 && 2 * cell > 3 * wall && !is_multiple
    })
}

/// The middle pixel of each tile. A tile is `unit` sixteenths of a pixel, or else a whole band.
fn middles(mut from: i32, bands: &[usize], unit: Option<usize>) -> Vec<i32> {
    let mut middles = Vec::new();
    for &band in bands {
        let tiles = unit.map_or(1, |unit| ((16 * band + unit / 2) / unit).max(1));
        middles.extend((0..tiles).map(|tile| from + ((2 * tile + 1) * band / (2 * tiles)) as i32));
        from += band as i32;
    }
    middles
}
