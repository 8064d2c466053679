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
    let is_rock = |pixel: [u8; 3]| pixel.iter().all(|&part| part < 25);
    desktop.until("lava that moves while the rock stands still", |desktop| {
        let earlier = desktop.shot();
        std::thread::sleep(std::time::Duration::from_millis(300));
        let later = desktop.shot();
        let changed = |is: &dyn Fn([u8; 3]) -> bool| {
            let pairs = earlier.pixels(VIEW).zip(later.pixels(VIEW));
            pairs.filter(|&(then, now)| is(*then) != is(*now)).count()
        };
        let is_at_rest = changed(&is_rock) * 50 < count(&earlier, is_rock);
        (is_open(&earlier) && is_at_rest && changed(&is_lava) > 500).then_some(())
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
