//! Lakes and chasms. Each is tried in a square of its own, and kept only if bridges can join
//! again all that was joined there before. So no lake ever cuts the way.

use super::{
    blocks,
    content::Content,
    spot,
    square::{BitSquare, SIDE},
};
use crate::{
    dice::Dice,
    dungeon::{BitGrid, Dir, Pos, PropKind, Rect, Tile},
    generate::{KnobValues, Pipeline, Site},
};

/// There is at most one lake in each block of about this side.
const BLOCK: i32 = 23;
/// Land of no more tiles than this that a lake cuts off goes under, and gets no bridge.
const SMALLEST_ISLAND: u32 = 7;
/// With more water than this, a lake that finds no other place breaks into rooms.
const BREACHING: i32 = 55;
const TRIES: u32 = 6;
const LONGEST_BRIDGE: i32 = 14;
const MIDDLE: Pos = Pos::new(SIDE / 2, SIDE / 2);

/// The map as the lakes see it.
struct Land {
    walkable: BitGrid,
    corridors: BitGrid,
    /// What no lake may cover: doors with their jambs, the markers, keys, props and other lakes.
    dry: BitGrid,
    /// Built rooms with their walls, which most lakes leave standing.
    rooms: BitGrid,
}

pub(super) fn flood(site: &mut Site, knobs: &KnobValues, dice: &mut Dice) {
    let amount = knobs.get(&Pipeline::WATER);
    if amount == 0 {
        return;
    }
    site.phase("Let in lakes and open chasms, with a bridge wherever the way would be cut.");
    let mut land = Land::of(site);
    let content = Content::of(site.setting());
    for (block, mut dice) in blocks(site.inside(), BLOCK, amount, dice) {
        let is_chasm = dice.percent(content.chasms);
        let reach = 3 + amount / 25 + dice.between(0, 1);
        for attempt in 0..TRIES {
            let Some(centre) = shore(site, &land, block, &mut dice) else {
                continue;
            };
            let corner = centre.offset(-MIDDLE.x, -MIDDLE.y);
            let shape = if attempt % 2 == 0 && !land.rooms.has(centre) {
                blob(reach, is_chasm, &mut dice) & !BitSquare::cut(&land.rooms, corner)
            } else if attempt + 1 == TRIES && amount > BREACHING {
                blob(reach * 2 / 3, is_chasm, &mut dice)
            } else {
                basin(site, &land, corner)
            };
            if let Some(lake) = Lake::fit(site, &land, corner, shape) {
                lake.pour(site, &mut land, is_chasm);
                break;
            }
        }
    }
}

/// A square-cut pool with a walk round it, if the square's middle lies in a room that is large enough.
fn basin(site: &Site, land: &Land, corner: Pos) -> BitSquare {
    let (tiles, centre) = (&site.level.tiles, corner.offset(MIDDLE.x, MIDDLE.y));
    let block = Rect::around(centre, SIDE / 2 - 2).overlap(site.inside());
    let is_room = |&pos: &Pos| block.contains(pos) && tiles[pos] == Tile::Room;
    let [north, east, south, west] = Dir::ALL.map(|dir| {
        let line = std::iter::successors(Some(centre), |pos| Some(pos.step(dir)));
        line.take_while(is_room).last().unwrap_or(centre)
    });
    let room = Rect::spanning(Pos::new(west.x, north.y), Pos::new(east.x, south.y));
    let pool = room.grown(if room.width.min(room.height) >= 7 {
        -2
    } else {
        -1
    });
    match !pool.is_empty()
        && land.dry.is_clear(pool)
        && pool.grown(1).positions().all(|pos| is_room(&pos))
    {
        true => BitSquare::block(pool.seen_from(corner)),
        false => BitSquare::default(),
    }
}

impl Land {
    fn of(site: &Site) -> Self {
        let level = &site.level;
        let fixed = |tile: Tile| !(tile.is_wall() | tile.is_plain_floor());
        let mut dry = BitGrid::of(&level.tiles, fixed)
            .union(&level.props.bits())
            .dilated();
        for marker in [level.start, level.flame] {
            dry.fill(Rect::around(marker, 4 + site.halls));
        }
        let keys = level.locks.iter().map(|lock| lock.key_at);
        keys.for_each(|pos| dry.fill(Rect::around(pos, 1)));
        Self {
            walkable: BitGrid::walkable(&level.tiles),
            corridors: BitGrid::of(&level.tiles, |tile| tile == Tile::Corridor),
            dry,
            rooms: BitGrid::of(&level.tiles, |tile| tile == Tile::Room).dilated(),
        }
    }
}

/// A spot in `block` for a lake. Water finds caves first, then corridors, and spares rooms if it can.
fn shore(site: &Site, land: &Land, block: Rect, dice: &mut Dice) -> Option<Pos> {
    let appeal = |&pos: &Pos| match site.level.tiles[pos] {
        Tile::Cave => 2,
        _ => i32::from(!land.rooms.has(pos)),
    };
    let spots = (0..12).map(|_| spot(block, dice));
    spots
        .filter(|&pos| land.walkable.has(pos) && !land.dry.has(pos))
        .max_by_key(appeal)
}

/// Overlapping discs along a wandering line. A chasm's line is longer, and its discs smaller.
fn blob(reach: i32, is_chasm: bool, dice: &mut Dice) -> BitSquare {
    let mut blob = BitSquare::default();
    let (discs, radius) = if is_chasm {
        (reach / 2 + 2, reach / 3 + 1)
    } else {
        (2, reach * 2 / 3 + 1)
    };
    let (dx, dy) = dice
        .pick(&[(2, 0), (2, 1), (1, 2), (0, 2), (-1, 2), (-2, 1)])
        .unwrap_or((2, 0));
    for way in [1, -1] {
        let mut centre = MIDDLE;
        for disc in 0..discs {
            let radius = (radius - disc / 2 - dice.between(0, 1)).max(1);
            for down in -radius..=radius {
                let half = (radius * radius + radius - down * down).isqrt();
                blob.add(Rect::new(centre.x - half, centre.y + down, 2 * half + 1, 1));
            }
            let stride = way * (radius + 1) / 2;
            centre = centre.offset(
                dx * stride + dice.between(-1, 1),
                dy * stride + dice.between(-1, 1),
            );
        }
    }
    blob & !BitSquare::rim().grown()
}

struct Lake {
    corner: Pos,
    deep: BitSquare,
    bridges: BitSquare,
    shore: BitSquare,
}

impl Lake {
    fn fit(site: &Site, land: &Land, corner: Pos, shape: BitSquare) -> Option<Self> {
        if shape.is_empty() {
            return None;
        }
        let inside = BitSquare::block(site.inside().seen_from(corner));
        let dry = BitSquare::cut(&land.dry, corner);
        let shape = rounded(shape & inside & !dry);
        let mut deep = shape
            .parts_touching(BitSquare::block(Rect::around(MIDDLE, 2)))
            .next()?;
        let before = BitSquare::cut(&land.walkable, corner);
        // Corridors stay, as walkways.
        let mut bridges = deep & BitSquare::cut(&land.corridors, corner);
        deep = deep & !bridges;
        let walkways = bridges;
        for joined in before.parts_touching(deep) {
            let mut pieces = Vec::from_iter((joined & !deep).parts_touching(deep.grown()));
            pieces.retain(|&piece| {
                // A scrap of land may carry a bridge that was built for another shore.
                let needed = dry | BitSquare::rim() | bridges & !walkways;
                let is_kept = piece.count() > SMALLEST_ISLAND || !(piece & needed).is_empty();
                if !is_kept {
                    (deep, bridges) = (deep | piece, bridges & !piece);
                }
                is_kept
            });
            let mut reached = pieces.pop()?;
            while !pieces.is_empty() {
                let others = pieces
                    .iter()
                    .fold(BitSquare::default(), |all, &piece| all | piece);
                let bridge = [true, false].into_iter().find_map(|in_open| {
                    shortest_bridge(reached, deep, others, site.halls, in_open)
                })?;
                (deep, bridges, reached) = (deep & !bridge, bridges | bridge, reached | bridge);
                let beside = bridge.grown();
                for piece in pieces.extract_if(.., |&mut piece| !(piece & beside).is_empty()) {
                    reached = reached | piece;
                }
            }
        }
        (deep.count() >= 9).then(|| Self {
            corner,
            deep,
            bridges,
            shore: deep.grown() & before & !deep & !bridges,
        })
    }

    fn pour(self, site: &mut Site, land: &mut Land, is_chasm: bool) {
        let filling = if is_chasm { Tile::Chasm } else { Tile::Water };
        for (square, tile) in [(self.deep, filling), (self.bridges, Tile::Bridge)] {
            for run in square.runs().map(|run| run.moved(self.corner)) {
                site.fill(run, tile);
                land.dry.fill(run.grown(2));
                if tile == Tile::Bridge {
                    land.walkable.fill(run);
                } else {
                    land.walkable.clear(run);
                }
            }
        }
        for pos in self.shore.tiles().filter(|_| !is_chasm) {
            let pos = pos.offset(self.corner.x, self.corner.y);
            if !land.rooms.has(pos) && site.level.is_free(pos) {
                site.put_prop(pos, PropKind::Shallows);
            }
        }
    }
}

/// Without the spikes and threads that dry land has cut it to.
fn rounded(shape: BitSquare) -> BitSquare {
    let pairs = shape & shape.shifted(Dir::East);
    let corners = pairs & pairs.shifted(Dir::South);
    let pairs = corners | corners.shifted(Dir::North);
    pairs | pairs.shifted(Dir::West)
}

/// The shortest straight way over `deep` from one shore to another, as wide as the halls if it can be.
/// One that is `in_open` keeps off the banks.
fn shortest_bridge(
    from: BitSquare,
    deep: BitSquare,
    to: BitSquare,
    halls: i32,
    in_open: bool,
) -> Option<BitSquare> {
    let course = |dir: Dir| match in_open {
        true => deep & deep.shifted(dir.left()) & deep.shifted(dir.right()),
        false => deep,
    };
    let mut rays = Dir::ALL.map(|dir| (dir, from, course(dir)));
    for length in 1..=LONGEST_BRIDGE {
        for (dir, ray, course) in &mut rays {
            *ray = ray.shifted(*dir) & *course;
            let landings = *ray & to.shifted(dir.back());
            if !landings.is_empty() {
                let end = landings.tiles().nth(landings.count() as usize / 2)?;
                let line = Rect::spanning(end, end.steps(dir.back(), length - 1));
                let (dx, dy) = dir.delta();
                let beside = line.moved(Pos::new(dy.abs() * (halls - 1), dx.abs() * (halls - 1)));
                return Some(BitSquare::block(line.union(beside)) & deep);
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        dice::Seed,
        dungeon::Size,
        generate::{Generator, Recipe, RecipeError, Storey, build::count_floor, site::Origin},
    };

    /// The stage is run alone, because the pipeline would hide a cut way by trying again.
    #[test]
    fn no_lake_cuts_the_way_even_in_static() -> Result<(), RecipeError> {
        let cave = Recipe::new(Generator::named("cave")?)
            .with_size(Size::new(257, 257))?
            .with_knob("passes", 0)?
            .with_knob("tunnels", 1)?;
        let pipeline = Pipeline::default().with_any_setting();
        let pipeline = pipeline.with_knob("water", 100)?;
        for seed in (0..4).map(Seed) {
            let (plan, size) = (cave.clone().with_seed(seed).build()?, cave.size());
            let mut site = Site::new(
                plan,
                None,
                Origin::Drawn,
                &pipeline,
                seed,
                Storey::TOP,
                size,
            );
            flood(&mut site, pipeline.values(), &mut Dice::new(seed, "water"));
            let level = site.level();
            assert!(level.tiles.cells().contains(&Tile::Bridge));
            assert_eq!(
                level.distances().reached(),
                count_floor(&level.tiles),
                "seed {seed}"
            );
        }
        Ok(())
    }
}
