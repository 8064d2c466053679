//! Making one dungeon out of many separate regions, by winding tunnels through the thinnest rock.

use crate::{
    dice::Dice,
    dungeon::{Groups, Pos, Rect, Regions, Run, Tile},
    generate::{Mark, canvas::Canvas},
};

/// No tunnel is longer than this unless it is needed.
const LONGEST_LOOP: u16 = 20;
/// How far sideways the top of a region looks for others above it.
const WIDEST_LOOK: i32 = 12;
/// A tunnel runs about this far before it may bend.
const STRETCH: i32 = 3;
const NONE: u32 = u32::MAX;

/// The rock between a tile of one region and a tile of another. A big map has millions.
#[derive(Clone, Copy)]
struct Gap {
    /// The lower number first.
    regions: [u32; 2],
    ends: [(i16, i16); 2],
    length: u16,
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
    let mut gaps = Gaps::of(area, regions).gaps;
    gaps.sort_by_key(|gap| gap.length);
    let (mut joined, mut apart) = (Groups::new(regions.count()), regions.count());
    let (mut spare, mut route) = (Vec::new(), Vec::new());
    let ends = |gap: Gap| {
        gap.ends
            .map(|(x, y)| area.corner().offset(x.into(), y.into()))
    };
    for gap in gaps {
        if joined.merge(gap.regions[0], gap.regions[1]) {
            apart -= 1;
            wind(&mut route, ends(gap), area, dice);
            dig(canvas, &route);
        } else if loop_percent > 0 && gap.length <= LONGEST_LOOP {
            spare.push(gap);
        }
    }
    if apart > 1 {
        // Regions that never face each other are joined in reading order.
        let centre = |run: Run| run.tiles.moved(area.corner()).centre();
        for (from, to) in regions.runs(|_| true).zip(regions.runs(|_| true).skip(1)) {
            if joined.merge(from.region, to.region) {
                wind(&mut route, [from, to].map(centre), area, dice);
                dig(canvas, &route);
            }
        }
    }
    canvas.phase("Everything is joined. Some neighbours get a tunnel that they do not need, which makes a loop.");
    for gap in spare {
        // Each gap has dice of its own, so that turning the knob up only adds tunnels.
        let (wanted, mut dice) = (dice.percent(loop_percent), dice.fork());
        if wanted {
            wind(&mut route, ends(gap), area, &mut dice);
            if runs_through_solid_rock(canvas, &route) {
                dig(canvas, &route);
            }
        }
    }
}

/// Plans a way from one end to the other that strays up to a tile from the straight line.
fn wind(route: &mut Vec<Pos>, [from, to]: [Pos; 2], area: Rect, dice: &mut Dice) {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let runs_down = dy.abs() > dx.abs();
    let stretches = (dx.abs().max(dy.abs()) / STRETCH).max(1);
    route.clear();
    route.push(from);
    let mut here = from;
    for done in 1..stretches + 1 {
        let mut bend = to;
        if done < stretches {
            bend = from.offset(dx * done / stretches, dy * done / stretches);
            let stray = dice.between(-1, 1);
            let strayed = if runs_down {
                bend.offset(stray, 0)
            } else {
                bend.offset(0, stray)
            };
            if area.contains(strayed) {
                bend = strayed;
            }
        }
        while here != bend {
            let (dx, dy) = ((bend.x - here.x).signum(), (bend.y - here.y).signum());
            let goes_down = if runs_down { dy != 0 } else { dx == 0 };
            here = if goes_down {
                here.offset(0, dy)
            } else {
                here.offset(dx, 0)
            };
            route.push(here);
        }
    }
}

fn dig(canvas: &mut Canvas, route: &[Pos]) {
    for &pos in route {
        if !canvas.tiles()[pos].is_walkable() {
            canvas.mark(Mark::Digger(pos));
            canvas.set(pos, Tile::Corridor);
        }
    }
}

/// Whether a tunnel would touch no floor but at its two ends.
fn runs_through_solid_rock(canvas: &Canvas, route: &[Pos]) -> bool {
    let is_rock = |&pos: &Pos| !canvas.tiles()[pos].is_walkable();
    let middle = route.get(2..route.len() - 2).unwrap_or_default();
    middle
        .iter()
        .all(|pos| pos.neighbours().iter().all(is_rock))
}

/// The thinnest rock between each two regions that face each other.
struct Gaps {
    gaps: Vec<Gap>,
    /// Each region's gaps to those numbered below it are a linked list, the latest first.
    latest: Vec<u32>,
    earlier: Vec<u32>,
}

impl Gaps {
    /// Sweeps down the map, and has each run of floor look to its left and upward.
    fn of(area: Rect, regions: &Regions) -> Self {
        let mut survey = Self {
            gaps: Vec::new(),
            latest: vec![NONE; regions.count()],
            earlier: Vec::new(),
        };
        // The region and the row of the last floor seen in each column.
        let mut above = vec![(NONE, -WIDEST_LOOK); area.width as usize];
        let mut previous: Option<Run> = None;
        for run @ Run { tiles, region } in regions.runs(|_| true) {
            let (left, right, y) = (tiles.x, tiles.right(), tiles.y);
            if let Some(other) = previous.replace(run).filter(|other| other.tiles.y == y) {
                let ends = [Pos::new(other.tiles.right(), y), tiles.corner()];
                survey.offer([other.region, region], ends);
            }
            let over = &above[left as usize..=right as usize];
            let thinnest = over
                .iter()
                .map(|&(_, row)| y - row - 1)
                .fold(WIDEST_LOOK, i32::min);
            let (mut facing, mut best) = (region, (0, 0));
            let nearest = |x: i32| x.clamp(left, right);
            let mut offer = |other, (length, x): (i32, i32)| {
                let across = (x - nearest(x)).abs();
                let ends = [Pos::new(x, y + across - length), Pos::new(nearest(x), y)];
                survey.offer([other, region], ends);
            };
            for x in (left - thinnest).max(0)..(right + thinnest + 1).min(area.width) {
                let (other, row) = above[x as usize];
                let here = (y - row + (x - nearest(x)).abs(), x);
                if other == facing {
                    best = best.min(here);
                } else {
                    offer(facing, best);
                    (facing, best) = (other, here);
                }
            }
            offer(facing, best);
            above[left as usize..=right as usize].fill((region, y));
        }
        survey
    }

    /// Keeps a gap unless a thinner one between the same regions is known.
    #[inline]
    fn offer(&mut self, [a, b]: [u32; 2], ends: [Pos; 2]) {
        if a == b || a == NONE {
            return;
        }
        let gap = Gap {
            regions: [a.min(b), a.max(b)],
            ends: ends.map(|end| (end.x as i16, end.y as i16)),
            length: ends[0].manhattan(ends[1]) as u16,
        };
        let head = &mut self.latest[gap.regions[1] as usize];
        let mut at = *head;
        while let Some(known) = self.gaps.get_mut(at as usize) {
            if known.regions == gap.regions {
                if gap.length < known.length {
                    *known = gap;
                }
                return;
            }
            at = self.earlier[at as usize];
        }
        self.earlier
            .push(std::mem::replace(head, self.gaps.len() as u32));
        self.gaps.push(gap);
    }
}
