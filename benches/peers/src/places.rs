//! What a setting costs.

use darkways::{
    dungeon::Size,
    generate::{GENERATORS, Generator, Pipeline, Recipe},
};

use crate::{
    Args, LARGEST, MILLION_TILES,
    clock::{race, timed},
    library::{built, usual},
};

fn placed(generator: &'static Generator, size: Size) -> Recipe {
    usual(generator, size).with_pipeline(Pipeline::default().with_any_setting())
}

/// Each generator's finished place, as a multiple of a bare `blend` of the same size.
pub fn places(args: &Args) {
    println!("\n## Places, in ms and against a bare blend (at most 6×)\n");
    println!("| Generator | 81x51 | {MILLION_TILES} | {LARGEST} | Growth |\n|---|---|---|---|---|");
    for generator in GENERATORS {
        print!("| `{}` |", generator.name);
        let per_tile = [Recipe::DEFAULT_SIZE, MILLION_TILES, LARGEST].map(|size| {
            let (place, bare) = (placed(generator, size), usual(GENERATORS[0], size));
            let [place, bare] = race(
                args.seed,
                [
                    &mut timed(|seed| built(&place, seed)),
                    &mut timed(|seed| built(&bare, seed)),
                ],
            );
            print!(
                " {place:.*}, {:.1}× |",
                if place < 1.0 { 3 } else { 0 },
                place / bare
            );
            place / size.area() as f64
        });
        println!(" {:.2} |", per_tile[2] / per_tile[1]);
    }
}
