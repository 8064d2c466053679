//! The textbook mazes beside knossos.

use darkways::{
    dice::Seed,
    dungeon::Size,
    generate::{Generator, Recipe},
};
use knossos::maze::{self, Algorithm, OrthogonalMazeBuilder};

use crate::{
    clock::{race, timed},
    report::{figure, heading, versus, versus_heading},
};

/// On larger mazes some of knossos's methods take minutes.
const SIZES: [Size; 2] = [Size::new(81, 81), Size::new(257, 257)];
const TARGET: f64 = 5.0;

type Peer = fn() -> Box<dyn Algorithm>;

/// Our methods in the order of their knob, each with knossos's if it has one.
const METHODS: [(&str, Option<Peer>); 9] = [
    ("prim", Some(|| Box::new(maze::Prim::new()))),
    ("kruskal", Some(|| Box::new(maze::Kruskal))),
    ("wilson", None),
    ("aldous-broder", Some(|| Box::new(maze::AldousBroder))),
    ("eller", Some(|| Box::new(maze::Eller))),
    ("hunt-and-kill", Some(|| Box::new(maze::HuntAndKill::new()))),
    ("sidewinder", Some(|| Box::new(maze::Sidewinder))),
    (
        "binary-tree",
        Some(|| Box::new(maze::BinaryTree::new(maze::Bias::NorthEast))),
    ),
    ("division", Some(|| Box::new(maze::RecursiveDivision))),
];

fn recipe(method: i64, size: Size) -> Recipe {
    let recipe = Recipe::new(Generator::named("maze").expect("it is one of ours"));
    (recipe.with_knob("method", method))
        .and_then(|recipe| recipe.with_size(size))
        .expect("the method and the size are in range")
}

/// Ours is timed to the finished tiles, and knossos only to its grid of cells.
pub fn mazes(seed: u64) {
    versus_heading("Textbook mazes, against knossos", "ms");
    for (method, (name, peer)) in (0..).zip(METHODS) {
        let Some(peer) = peer else { continue };
        for size in SIZES {
            let recipe = recipe(method, size);
            let ours = &mut timed(|seed| recipe.clone().with_seed(Seed(seed)).carve());
            let theirs = &mut timed(|seed| {
                OrthogonalMazeBuilder::new()
                    .width(size.width as usize / 2)
                    .height(size.height as usize / 2)
                    .algorithm(peer())
                    .seed(Some(seed))
                    .build()
            });
            versus(
                &format!("{name} {size}"),
                race(seed, [ours, theirs]),
                TARGET,
            );
        }
    }
}

pub fn largest_mazes(seed: u64) {
    heading("The largest finished mazes", &["Method", "ms"]);
    for (method, (name, _)) in (0..).zip(METHODS) {
        let recipe = recipe(method, Size::new(Size::MAX_SIDE, Size::MAX_SIDE));
        let [time] = race(
            seed,
            [&mut timed(|seed| {
                recipe.clone().with_seed(Seed(seed)).build()
            })],
        );
        println!("| {name} | {} |", figure(time));
    }
}
