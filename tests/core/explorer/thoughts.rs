//! What Pot says.

use std::{collections::BTreeSet, sync::Arc};

use darkways::{
    dice::Seed,
    dungeon::{Level, Pos, PropKind},
    explore::{BrainKind, Persona, Sight},
    generate::{Pipeline, Recipe},
    rules::{Narrator, Solver, Ticks},
};

use super::locks::drawn;

/// Each line of a run that is watched at so many times its speed, with the reader's time.
fn thoughts(level: &Level, who: Persona, seed: u64, speed: u64) -> Vec<(Ticks, String)> {
    let (level, seed) = (Arc::new(level.clone()), Seed(seed));
    let mut solver = Solver::new(level, BrainKind::Believable, seed, Sight::default());
    solver.mind = solver.mind.with_character(who.character());
    let (mut narrator, mut lines) = (Narrator::new(seed), Vec::new());
    while !solver.is_over() {
        solver.tick();
        let now = Ticks(solver.round.now().0 / speed);
        let line = narrator.listen(&solver.round, &solver.mind, &solver.knowledge, now);
        lines.extend(line.map(|line| (now, line.to_owned())));
    }
    lines
}

#[test]
fn thoughts_are_short_varied_and_slow_enough_to_read_at_any_speed() {
    let recipe = Recipe::default().with_pipeline(Pipeline::default().with_any_setting());
    let (mut all, mut naming_rooms) = (BTreeSet::new(), 0);
    for (seed, speed) in (0..12).zip([1, 1, 8].into_iter().cycle()) {
        let level = recipe.clone().with_seed(Seed(seed)).build().unwrap();
        let lines = thoughts(&level, Persona::Wick, seed, speed);
        for pair in lines.windows(2) {
            let [(from, line), (to, next)] = pair else {
                unreachable!()
            };
            let letters_a_second = line.len() as u64 * Ticks::PER_SECOND / (*to - *from).0;
            assert!(letters_a_second <= 17 && line != next, "{pair:?}");
        }
        let layout = level.layout();
        let names = Vec::from_iter(layout.areas.iter().filter_map(|area| area.name.as_deref()));
        for (_, line) in lines {
            assert!(line.len() <= 72 && !line.contains(['{', '[']), "{line}");
            naming_rooms += u32::from(names.iter().any(|name| line.contains(name)));
            all.insert(line);
        }
    }
    assert!(
        all.len() > 60 && naming_rooms > 10,
        "{} {naming_rooms}",
        all.len()
    );
}

#[test]
fn at_a_lock_it_remembers_where_it_saw_the_key() {
    let (hall, wall) = (",".repeat(40), "#".repeat(40));
    let rows = [format!("@{hall},,1,*"), format!(",{wall}#####")];
    let mut rows = Vec::from(rows);
    rows.extend(vec![rows[1].clone(); 5]);
    rows.push(format!("a#{}#####", &wall[1..]));
    rows.push(format!("#{wall}#####"));
    let mut level = drawn(&Vec::from_iter(rows.iter().map(String::as_str)));
    level.props.set(Pos::new(1, 9), Some(PropKind::Well));
    let says = |who, words: &[&str]| {
        let lines = thoughts(&level, who, 0, 1);
        (lines.iter()).any(|(_, line)| words.iter().all(|word| line.contains(word)))
    };
    assert!(says(Persona::Tinder, &["brass", "key", "by the well"]));
    assert!(
        !says(Persona::Tallow, &["by the well"]),
        "it has the key by then"
    );
}
