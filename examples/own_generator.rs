//! A generator and a stage of your own, each with a knob. Darkways places the start and the Flame,
//! keeps the promise, and gives you the playback, the figures and the exports.

use darkways::{
    dice::{Dice, Seed},
    dungeon::{Dir, Metrics, PropKind, Setting, Size, Tile},
    export::{Export, Format, Options},
    generate::{Canvas, Generator, Knob, KnobValues, Mark, Pipeline, Recipe, Site, Stage},
};

const STEPS: Knob = Knob::number("steps", "Steps", "How far the digger staggers")
    .allows(100..=9000)
    .starts_at(900);
static DRUNKARD: Generator =
    Generator::new("drunkard", "A digger staggers about.", &[STEPS], stagger);

fn stagger(canvas: &mut Canvas, knobs: &KnobValues, dice: &mut Dice) {
    canvas.phase("Stagger about, digging.");
    let mut here = canvas.inside().centre();
    for _ in 0..knobs.get(&STEPS) {
        canvas.mark(Mark::Digger(here));
        canvas.set(here, Tile::Cave);
        let next = here.step(Dir::ALL[dice.below(4)]);
        if canvas.inside().contains(next) {
            here = next;
        }
    }
}

const CRUMBS: Knob =
    Knob::percent("crumbs", "Crumbs", "Tiles of the way that show a coin").starts_at(20);
static TRAIL: Stage = Stage {
    name: "trail",
    knobs: &[CRUMBS],
    run: drop_coins,
};

fn drop_coins(site: &mut Site, knobs: &KnobValues, dice: &mut Dice) {
    site.phase("Drop coins along the way to the Flame.");
    let way = site.level().distances().way_to(site.level().flame);
    for pos in way.unwrap_or_default() {
        if dice.percent(knobs.get(&CRUMBS)) {
            site.put_prop(pos, PropKind::Coins);
        }
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let pipeline = Pipeline::default()
        .with_stage(&TRAIL)
        .with_setting(Setting::Mine);
    let recipe = Recipe::new(&DRUNKARD)
        .with_pipeline(pipeline)
        .with_size(Size::new(60, 24))?
        .with_seed(Seed(3))
        .with_knob("steps", 2500)?
        .with_knob("crumbs", 50)?;
    let level = recipe.build()?;
    Export::new(&level, Some(&recipe), Format::Text, Options::default())?
        .write(&mut std::io::stdout())?;
    println!("{:?}", Metrics::of(&level));
    for phase in recipe.record()?.phases() {
        println!("{}", phase.caption);
    }
    assert!(level.props.iter().any(|prop| prop.kind == PropKind::Coins));
    Ok(())
}
