//! Darkways beside its peers, in this process and on one thread.

use bracket_pathfinding::prelude::{BaseMap, DijkstraMap, SmallVec};
use darkways::{
    dice::Seed,
    dungeon::{Distances, Grid, Level, Pos, Size, Tile},
    explore::Sight,
    generate::{GENERATORS, Generator, Recipe},
};

use crate::{
    Args, MILLION_TILES,
    clock::{race, timed},
    forge::Job,
    report::{versus, versus_heading},
};

/// Our recipe for the map that terrain-forge carves.
pub fn like(job: Job, size: Size) -> Recipe {
    let (name, knobs): (_, &[_]) = match job {
        Job::Maze => ("backtracker", &[("straight", 0), ("loops", 0)]),
        Job::Cave => ("cave", &[("rock", 45), ("passes", 4), ("tunnels", 0)]),
        Job::Bsp => ("bsp", &[("piece", 8), ("room-min", 10), ("extra", 0)]),
    };
    let recipe = usual(Generator::named(name).expect("it is one of ours"), size);
    knobs.iter().fold(recipe, |recipe, &(key, value)| {
        recipe.with_knob(key, value).expect("the value is in range")
    })
}

/// A generator's default knobs.
pub fn usual(generator: &'static Generator, size: Size) -> Recipe {
    let recipe = Recipe::new(generator).with_size(size);
    recipe.expect("sizes are checked with the arguments")
}

pub fn seeded(recipe: &Recipe, seed: u64) -> Recipe {
    recipe.clone().with_seed(Seed(seed))
}

pub fn built(recipe: &Recipe, seed: u64) -> Level {
    let level = seeded(recipe, seed).build();
    level.expect("these knobs always give a level")
}

fn forged(job: Job, size: Size) -> impl FnMut(u64) -> f64 {
    timed(move |seed| job.carve(size.width as usize, size.height as usize, seed))
}

pub fn carving(args: &Args) {
    versus_heading("Carving, against terrain-forge", "ms");
    for (job, target) in [(Job::Maze, 5.0), (Job::Cave, 25.0), (Job::Bsp, 2.0)] {
        for &size in &args.sizes {
            let recipe = like(job, size);
            let ours = &mut timed(|seed| seeded(&recipe, seed).carve());
            let times = race(args.seed, [ours, &mut forged(job, size)]);
            versus(&format!("{} {size}", job.name()), times, target);
        }
    }
}

pub fn finished_levels(args: &Args) {
    versus_heading("Finished levels, against terrain-forge's bare maze", "ms");
    for generator in GENERATORS {
        let recipe = usual(generator, MILLION_TILES);
        let ours = &mut timed(|seed| built(&recipe, seed));
        let times = race(args.seed, [ours, &mut forged(Job::Maze, MILLION_TILES)]);
        versus(&format!("{} {MILLION_TILES}", generator.name), times, 1.0);
    }
}

/// Our tiles as bracket-pathfinding reads a map.
struct Exits<'a>(&'a Grid<Tile>);

impl BaseMap for Exits<'_> {
    fn get_available_exits(&self, at: usize) -> SmallVec<[(usize, f32); 10]> {
        let width = self.0.size().width as usize;
        let mut exits = SmallVec::new();
        for next in [at - width, at - 1, at + 1, at + width] {
            if self.0.cells()[next].is_walkable() {
                exits.push((next, 1.0));
            }
        }
        exits
    }
}

pub fn distances(args: &Args) {
    versus_heading("Distance fields, against bracket-pathfinding", "ms");
    for &size in &args.sizes {
        // On one small map over and over, the processor would learn every branch by heart.
        let count = (MILLION_TILES.area() / size.area()).max(1) as u64;
        let recipe = like(Job::Cave, size);
        let caves = Vec::from_iter((0..count).map(|nth| built(&recipe, args.seed ^ nth)));
        let (mut our_caves, mut their_caves) = (caves.iter().cycle(), caves.iter().cycle());
        let ours = &mut timed(|_| {
            let cave = our_caves.next()?;
            Some(Distances::measure(&cave.tiles, cave.start))
        });
        let theirs = &mut timed(|_| {
            let cave = their_caves.next()?;
            let (start, map) = ([cave.tiles.index_of(cave.start)], Exits(&cave.tiles));
            Some(DijkstraMap::new(
                size.width,
                size.height,
                &start,
                &map,
                f32::MAX,
            ))
        });
        let target = if size.width == Size::MAX_SIDE {
            4.0
        } else {
            8.0
        };
        versus(
            &format!("cave {size}"),
            race(args.seed, [ours, theirs]),
            target,
        );
    }
}

/// Looks from one floor tile of a cave after another, and marks what is seen in a grid.
pub fn sight(args: &Args) {
    const EYES: usize = 2000;
    versus_heading("Sight, against adam_fov_rs", "µs");
    for &size in &args.sizes {
        let tiles = built(&like(Job::Cave, size), args.seed).tiles;
        let floor = size
            .rect()
            .positions()
            .filter(|&pos| tiles.is_walkable(pos));
        let eyes = Vec::from_iter(floor.step_by(size.area().div_ceil(2 * EYES)));
        let (mut we_saw, mut they_saw) = (Grid::filled(size, false), Grid::filled(size, false));
        let blocks_light = |pos| !tiles.is_walkable(pos);
        for radius in [8, 32] {
            let ours = &mut timed(|_| {
                for &eye in &eyes {
                    Sight::clamped(radius).look(eye, blocks_light, |pos| we_saw[pos] = true);
                }
            });
            let theirs = &mut timed(|_| {
                for eye in &eyes {
                    adam_fov_rs::compute_fov(
                        [eye.x, eye.y],
                        radius as usize,
                        [size.width as u32, size.height as u32],
                        |pos| blocks_light(Pos::new(pos.x, pos.y)),
                        |pos| they_saw[Pos::new(pos.x, pos.y)] = true,
                    );
                }
            });
            let times = race(args.seed, [ours, theirs]).map(|ms| ms * 1e3 / eyes.len() as f64);
            versus(&format!("radius {radius}, cave {size}"), times, 1.0);
        }
        std::hint::black_box((we_saw, they_saw));
    }
}
