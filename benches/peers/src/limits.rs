//! Darkways against itself: the slowest knobs, the largest map, and what measuring costs.

use darkways::{
    dungeon::Metrics,
    generate::{GENERATORS, Recipe},
};

use crate::{
    Args, LARGEST, MILLION_TILES,
    clock::{race, timed},
    library::{built, seeded, usual},
    process::generating,
    report::{figure, heading, verdict},
};

/// Times a build, or the refusal of knobs that leave no dungeon.
fn building(recipe: &Recipe) -> impl FnMut(u64) -> f64 {
    timed(|seed| seeded(recipe, seed).build())
}

/// Each recipe that is `recipe` with one knob turned to one of its ends.
fn ends(recipe: &Recipe) -> impl Iterator<Item = Recipe> {
    recipe.settings().iter().flat_map(move |(knob, now)| {
        let ends = [*knob.range.start(), *knob.range.end()];
        let others = ends.into_iter().filter(move |&end| end != now);
        others.filter_map(|end| recipe.clone().with_knob(knob.key, end.into()).ok())
    })
}

/// The slowest of the [`ends`] that count, with its time.
fn slowest_end(recipe: &Recipe, seed: u64, counts: fn(&Recipe) -> bool) -> (Recipe, f64) {
    let timed_ends = ends(recipe).filter(counts).map(|end| {
        let time = [0, 1].map(|_| building(&end)(seed));
        (end, time[0].min(time[1]))
    });
    let slowest = timed_ends.max_by(|a, b| a.1.total_cmp(&b.1));
    slowest.expect("every generator has knobs")
}

/// The knobs that are off their defaults, as `--set` takes them.
pub fn turned_knobs(recipe: &Recipe) -> Vec<String> {
    let turned = (recipe.settings().iter()).filter(|(knob, value)| knob.default != *value);
    turned
        .map(|(knob, value)| format!("{}={value}", knob.key))
        .collect()
}

/// The slowest recipe with one knob at an end, and the slowest found by turning more and more.
pub fn slowest(recipe: &Recipe, seed: u64, counts: fn(&Recipe) -> bool) -> [Recipe; 2] {
    let (one_knob, mut time) = slowest_end(recipe, seed, counts);
    let mut many_knobs = one_knob.clone();
    loop {
        let (next, next_time) = slowest_end(&many_knobs, seed, counts);
        if next_time < 1.05 * time {
            return [one_knob, many_knobs];
        }
        (many_knobs, time) = (next, next_time);
    }
}

pub fn cliffs(args: &Args) {
    const MOST: f64 = 10.0;
    let columns = ["Generator", "Knobs", "ms", "Times the default", "At most"];
    let title = format!("The slowest knob, and the slowest mix found, at {MILLION_TILES}");
    heading(&title, &columns);
    for generator in GENERATORS {
        let recipe = usual(generator, MILLION_TILES);
        let mut slowest = slowest(&recipe, args.seed, |_| true).to_vec();
        slowest.dedup();
        for slow in slowest {
            let [usual, time] = race(args.seed, [&mut building(&recipe), &mut building(&slow)]);
            let (name, knobs, ratio) =
                (generator.name, turned_knobs(&slow).join(" "), time / usual);
            let (time, verdict) = (figure(time), verdict(ratio <= MOST));
            println!("| {name} | {knobs} | {time} | {ratio:.1} | {MOST}{verdict} |");
        }
    }
}

/// In one process the allocator hands a small map's memory back warm but a large one's cold,
/// so the growth is also given for whole processes, where both are cold.
pub fn scaling(args: &Args) {
    const MOST: f64 = 1.5;
    let growth = |[small, large]: [f64; 2]| {
        let growth = large / small * MILLION_TILES.area() as f64 / LARGEST.area() as f64;
        format!("{growth:.2}{}", verdict(growth <= MOST))
    };
    let (small, large) = (format!("{MILLION_TILES}, ms"), format!("{LARGEST}, ms"));
    let columns = ["Generator", &small, &large, "Growth", "Growth as a process"];
    heading(
        &format!("Growth of time over area, at most {MOST}"),
        &columns,
    );
    for generator in GENERATORS {
        let recipes = [MILLION_TILES, LARGEST].map(|size| usual(generator, size));
        let times = recipes
            .each_ref()
            .map(|recipe| race(args.seed, [&mut building(recipe)])[0]);
        let processes = recipes
            .each_ref()
            .map(|recipe| race(args.seed, [&mut generating(args, recipe)])[0]);
        let ([small, large], name) = (times.map(figure), generator.name);
        println!(
            "| {name} | {small} | {large} | {} | {} |",
            growth(times),
            growth(processes)
        );
    }
}

/// What `stats` and the panel spend on one level.
pub fn measuring(args: &Args) {
    let columns = ["Generator", "Size", "Build, ms", "Measure, ms"];
    heading("Building and measuring one level", &columns);
    for generator in GENERATORS {
        for size in [Recipe::DEFAULT_SIZE, MILLION_TILES] {
            let recipe = usual(generator, size);
            let count = (MILLION_TILES.area() / size.area()) as u64;
            let levels = Vec::from_iter((0..count).map(|nth| built(&recipe, args.seed ^ nth)));
            let mut levels = levels.iter().cycle();
            let measuring = &mut timed(|_| levels.next().map(Metrics::of_unedited));
            let [build, measure] = race(args.seed, [&mut building(&recipe), measuring]).map(figure);
            println!("| {} | {size} | {build} | {measure} |", generator.name);
        }
    }
}
