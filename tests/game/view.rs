//! What the real window makes of a place. These need what the tests in `window.rs` need.

use crate::desktop::{Area, Desktop, Shot};

/// The dungeon, clear of the panel and the HUD.
const VIEW: Area = [360, 130, 880, 500];

fn count(shot: &Shot, is_wanted: impl Fn([u8; 3]) -> bool) -> usize {
    shot.pixels(VIEW).filter(|&&pixel| is_wanted(pixel)).count()
}

fn is_open(shot: &Shot) -> bool {
    count(shot, |pixel| pixel != [0; 3]) > 400_000
}

#[test]
#[ignore = "opens a window"]
fn a_mines_lava_glows_and_moves() {
    let mut desktop = Desktop::open("play --seed 3 -a cave --set setting=mine --set water=100");
    desktop.xdo("key m");
    let is_lava = |[red, _, blue]: [u8; 3]| red > 200 && blue < 80;
    let first = desktop.see("lava", |shot| is_open(shot) && count(shot, is_lava) > 5000);
    desktop.see("the same lava, moved", |shot| {
        let pairs = shot.pixels(VIEW).zip(first.pixels(VIEW));
        let moved = pairs.filter(|&(now, then)| is_lava(*now) != is_lava(*then));
        (500..count(&first, is_lava)).contains(&moved.count())
    });
}

#[test]
#[ignore = "opens a window"]
fn a_grotto_is_lit_in_its_own_colours_up_close_and_from_afar() {
    for size in ["81x51", "257x161"] {
        let mut desktop = Desktop::open(&format!(
            "play --seed 4 --size {size} --set setting=grotto --set water=0 --set props=100"
        ));
        desktop.xdo("key m");
        let is_green = |[red, green, _]: [u8; 3]| green > 140 && green / 3 * 2 > red;
        desktop.see("the light of fungus", |shot| {
            count(shot, |pixel| pixel != [0; 3]) > 300_000 && count(shot, is_green) > 1500
        });
    }
}
