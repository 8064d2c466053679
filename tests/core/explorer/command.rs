//! `darkways solve` in places.

use darkways::{
    dice::Seed,
    dungeon::{Pos, Setting},
    generate::{Pipeline, Recipe},
};

use crate::program::Desk;

#[test]
fn every_brain_goes_down_through_every_floor_in_one_unbroken_path() {
    let desk = Desk::new();
    let level = "--seed 4 --set setting=keep floors=3 locks=2";
    let recipe = Recipe::default().with_seed(Seed(4));
    let recipe = recipe.with_pipeline(Pipeline::default().with_setting(Setting::Keep));
    let recipe = recipe
        .with_knob("floors", 3)
        .unwrap()
        .with_knob("locks", 2)
        .unwrap();
    let floors = Vec::from_iter(recipe.floors().map(Result::unwrap));
    for brain in ["believable", "nearest", "wall-follower", "optimal"] {
        let run = &desk.objects(&format!("solve {level} --brain {brain} --format json"))[0];
        let path: Vec<Pos> = serde_json::from_value(run["path"].clone()).unwrap();
        assert!(
            path.windows(2).all(|pair| pair[0].manhattan(pair[1]) == 1),
            "{brain}"
        );
        let mut steps = 0;
        for (nth, floor) in floors.iter().enumerate() {
            steps += run["floor_steps"][nth].as_u64().unwrap() as usize;
            assert_eq!(path[steps], floor.flame, "{brain}");
        }
        assert_eq!(
            (floors.len(), path.len(), &run["solved"]),
            (3, steps + 1, &true.into())
        );
        assert_eq!(run["shortest"] == steps, brain == "optimal");
    }
}

#[test]
fn a_character_is_chosen_by_name_and_thinks_aloud() {
    let desk = Desk::new();
    let run = |who| {
        desk.objects(&format!("solve -s 7 --character {who} --think -f json"))
            .remove(0)
    };
    let [spark, tallow] = ["spark", "Tallow"].map(run);
    assert_ne!(spark["times_ms"], tallow["times_ms"]);
    let first = tallow["thoughts"][0]["text"].as_str().unwrap();
    assert!(
        desk.printed("solve -s 7 --character tallow --think")
            .contains(first)
    );
    desk.refuses("solve --brain nearest --character spark", "believable");
}
