//! The two ways to make one cave out of many: fill in the pockets, or tunnel to them.

use crate::{
    dice::Dice,
    dungeon::{Groups, Pos, Rect, Regions, Run, Tile},
    generate::canvas::Canvas,
};

/// Turns all but the largest of the regions painted at `corner` to rubble.
pub fn fill_pockets(canvas: &mut Canvas, corner: Pos, regions: &Regions) {
    let Some((largest, _)) = regions.largest() else {
        return;
    };
    for pocket in regions.runs(|region| region != largest) {
        canvas.fill(pocket.tiles.moved(corner), Tile::Rubble);
    }
}

/// Straight rock between two regions.
#[derive(Clone, Copy)]
struct Gap {
    /// The regions at its ends, the lower number first.
    regions: [u32; 2],
    x: i16,
    y: i16,
    length: i16,
    runs_down: bool,
}

impl Gap {
    fn new(a: u32, b: u32, start: Pos, length: i32, runs_down: bool) -> Self {
        Self {
            regions: [a.min(b), a.max(b)],
            x: start.x as i16,
            y: start.y as i16,
            length: length as i16,
            runs_down,
        }
    }

    fn tiles(self) -> Rect {
        let (width, height) = if self.runs_down {
            (1, self.length)
        } else {
            (self.length, 1)
        };
        Rect::new(self.x.into(), self.y.into(), width.into(), height.into())
    }
}

/// Joins all the regions painted in `area`, through the thinnest rock first. Two neighbours
/// that are already joined some other way get a tunnel too, `loop_percent` times in a hundred.
pub fn tunnel_between(
    canvas: &mut Canvas,
    area: Rect,
    regions: &Regions,
    loop_percent: i32,
    dice: &mut Dice,
) {
    const LONGEST_LOOP: i16 = 12;
    let corner = area.corner();
    let mut gaps = thinnest_gaps(area, regions);
    gaps.sort_by_key(|gap| gap.length);
    let mut joined = Groups::new(regions.count());
    let mut apart = regions.count();
    for gap in gaps {
        let needed = joined.merge(gap.regions[0], gap.regions[1]);
        apart -= usize::from(needed);
        let tiles = gap.tiles().moved(corner);
        if needed
            || gap.length <= LONGEST_LOOP
                && dice.percent(loop_percent)
                && runs_through_solid_rock(canvas, tiles, gap.runs_down)
        {
            canvas.fill(tiles, Tile::Corridor);
        }
    }
    if apart > 1 {
        join_out_of_line(canvas, corner, regions, &mut joined);
    }
}

/// The thinnest rock between each two regions that face each other along a row or a column.
fn thinnest_gaps(area: Rect, regions: &Regions) -> Vec<Gap> {
    const NONE: u32 = u32::MAX;
    // Each region's gaps to those numbered below it are a linked list through `gaps`.
    let (mut gaps, mut earlier) = (Vec::<Gap>::new(), Vec::new());
    let mut latest = vec![NONE; regions.count()];
    let mut offer = |gap: Gap| {
        let head = &mut latest[gap.regions[1] as usize];
        let mut at = *head;
        while let Some(known) = gaps.get_mut(at as usize) {
            if known.regions == gap.regions {
                if gap.length < known.length {
                    *known = gap;
                }
                return;
            }
            at = earlier[at as usize];
        }
        earlier.push(std::mem::replace(head, gaps.len() as u32));
        gaps.push(gap);
    };
    // The region and the row of the last floor seen in each column.
    let mut above = vec![(NONE, 0); area.width as usize];
    let mut previous: Option<Run> = None;
    for run @ Run { tiles, region } in regions.runs(|_| true) {
        if let Some(left) = previous
            .replace(run)
            .filter(|left| left.tiles.y == tiles.y && left.region != region)
        {
            let start = Pos::new(left.tiles.right() + 1, tiles.y);
            offer(Gap::new(
                left.region,
                region,
                start,
                tiles.x - start.x,
                false,
            ));
        }
        for (x, seen) in (tiles.x..).zip(&mut above[tiles.x as usize..][..tiles.width as usize]) {
            let (other, y) = std::mem::replace(seen, (region, tiles.y));
            if other != region && other != NONE {
                offer(Gap::new(
                    other,
                    region,
                    Pos::new(x, y + 1),
                    tiles.y - y - 1,
                    true,
                ));
            }
        }
    }
    gaps
}

/// Whether a tunnel would have rock on both sides all the way.
fn runs_through_solid_rock(canvas: &Canvas, tunnel: Rect, runs_down: bool) -> bool {
    let (dx, dy) = if runs_down { (1, 0) } else { (0, 1) };
    let is_rock = |pos| !canvas.tiles()[pos].is_walkable();
    tunnel
        .positions()
        .all(|pos| is_rock(pos.offset(dx, dy)) && is_rock(pos.offset(-dx, -dy)))
}

/// Reaches the regions that no straight tunnel can, by tunnels with a bend.
fn join_out_of_line(canvas: &mut Canvas, corner: Pos, regions: &Regions, joined: &mut Groups) {
    for (from, to) in regions.runs(|_| true).zip(regions.runs(|_| true).skip(1)) {
        if joined.merge(from.region, to.region) {
            let (from, to) = (
                from.tiles.moved(corner).centre(),
                to.tiles.moved(corner).centre(),
            );
            let bend = Pos::new(from.x, to.y);
            canvas.tunnel(Rect::spanning(from, bend));
            canvas.tunnel(Rect::spanning(bend, to));
        }
    }
}
