//! Wide halls.

use darkways::{
    dice::Seed,
    dungeon::{Door, Level, Metrics, Pos, Rect, Size, Tile},
    generate::{GENERATORS, Pipeline, RecipeError},
};

use super::{SKETCH, built, named, placed, tiles_that, typed};

fn is_in_block(level: &Level, pos: Pos, side: i32) -> bool {
    let mut corners = Rect::new(pos.x - side + 1, pos.y - side + 1, side, side).positions();
    corners.any(|at| {
        Rect::new(at.x, at.y, side, side)
            .positions()
            .all(|pos| level.tiles.is_walkable(pos))
    })
}

#[test]
fn nineteen_in_twenty_corridor_tiles_are_wide() {
    for &generator in GENERATORS {
        for (seed, halls, setting) in [(1, 2, 0), (2, 2, 1), (3, 3, 0), (4, 2, 1)] {
            let recipe = placed(generator, seed, &[("halls", halls), ("setting", setting)]);
            let level = built(&recipe);
            assert_eq!(level.size(), recipe.size(), "{recipe}");
            let corridors = tiles_that(&level, |tile| tile == Tile::Corridor);
            let wide = corridors
                .iter()
                .filter(|&&pos| is_in_block(&level, pos, halls as i32));
            assert!(wide.count() * 20 >= corridors.len() * 19, "{recipe}");
        }
    }
}

#[test]
fn a_wide_maze_gains_no_loop() {
    for seed in 0..10 {
        let knobs = [("loops", 0), ("halls", 2 + seed % 2), ("setting", 0)];
        assert_eq!(
            Metrics::of(&built(&placed(named("backtracker"), seed as u64, &knobs))).loops,
            0
        );
    }
}

#[test]
fn wide_halls_have_double_doors() {
    for name in ["bsp", "nethack", "buck"] {
        let level = built(&placed(named(name), 5, &[("halls", 2), ("doors", 100)]));
        let layout = level.layout();
        let leaves = Vec::from_iter(
            layout
                .links()
                .filter(|link| link.door == Door::Plain)
                .map(|link| link.tiles.len()),
        );
        assert!(
            leaves.len() >= 4 && leaves.iter().all(|&count| count == 2),
            "{name}: {leaves:?}"
        );
    }
}

#[test]
fn a_typed_plan_grows_and_its_corridors_stay_passages() {
    let (plan, wide) = (
        typed(SKETCH),
        Pipeline::default().with_knob("halls", 2).unwrap(),
    );
    let level = wide.apply(&plan, Seed(0)).unwrap();
    assert_eq!(level.size(), Size::new(52, 22));
    assert_eq!(
        (plan.layout().rooms().len(), level.layout().rooms().len()),
        (4, 4)
    );

    let long = format!("#@{}*#", ".".repeat(3000));
    let wall = "#".repeat(long.len());
    let refusal = wide.apply(&typed(&[&wall, &long, &wall]), Seed(0));
    std::assert_matches!(refusal, Err(RecipeError::TooWide { .. }));
}
