//! The real window. These need Xvfb, xdotool, ImageMagick and a Vulkan driver; `scripts/test` runs them.

use darkways::{
    art::palette::{ACCENT, FIELD, FIRE},
    dungeon::Distances,
    generate::Recipe,
};

use crate::{
    desktop::{Area, Desktop, HEIGHT, Shot, WIDTH, darkways, start_screen},
    rig::recipe,
};

const PANEL: Area = [0, 0, 300, HEIGHT];
/// The dungeon, clear of the panel and the HUD.
const VIEW: Area = [360, 130, 880, 500];
/// Pot and the tiles next to it, at the walking zoom.
const ROUND_POT: Area = [760, 320, 80, 80];
/// Ten tiles and more to either side of Pot, who sees eight.
const OUT_OF_SIGHT: [Area; 2] = [[340, 130, 60, 500], [1200, 130, 60, 500]];
const PANEL_MIDDLE: Area = [100, 130, 200, 400];
const DRAWER: Area = [1010, 300, 250, 400];
const ALL_KNOBS: (usize, usize) = (160, 415);
const SEED_TAB: (usize, usize) = (270, 270);
const COPY_BUTTON: (usize, usize) = (278, 325);
const EXPORT_TAB: (usize, usize) = (276, 672);
const SLIDER_FILL: [u8; 3] = FIRE[1];

/// Holds at the start of any level, whatever the size of the room that the seed puts Pot in.
fn is_fogged(shot: &Shot) -> bool {
    let is_warm = |[red, _, blue]: &&[u8; 3]| *red > 120 && red / 4 * 3 > *blue;
    shot.pixels(ROUND_POT).filter(is_warm).count() > 2000
        && OUT_OF_SIGHT.iter().all(|&area| shot.lit(area) == 0.0)
}

fn is_open(shot: &Shot) -> bool {
    shot.lit(VIEW) > 0.95
}

fn shown(desktop: &Desktop) -> Option<Recipe> {
    desktop.title().strip_prefix("Darkways: ")?.parse().ok()
}

#[test]
#[ignore = "opens a window"]
fn a_player_walks_through_the_fog_to_the_flame_and_gets_a_new_dungeon() {
    let recipe = recipe("bsp", 3)
        .with_size("41x25".parse().unwrap())
        .unwrap();
    let mut desktop = Desktop::open(&format!("play --code {recipe}"));
    desktop.see("Pot's light in the fog", is_fogged);

    let level = recipe.build().unwrap();
    let way = Distances::measure(&level.tiles, level.start)
        .way_to(level.flame)
        .unwrap();
    for &[from, to] in way.array_windows() {
        let key = ["Up", "Right", "s", "a"][from.dir_to(to).unwrap() as usize];
        desktop.xdo(&format!("key --delay 1 {key} sleep 0.1"));
    }
    desktop.see("the celebration", |shot| {
        shot.lit([500, 150, 600, 400]) > 0.95
    });
    desktop.until("a new dungeon", |desktop| {
        shown(desktop).filter(|next| next.seed != recipe.seed)
    });
    desktop.see("the fog again", is_fogged);
}

#[test]
#[ignore = "opens a window"]
fn a_knob_morphs_the_open_map_and_the_panel_keeps_its_own_input() {
    let mut desktop = Desktop::open("play --seed 7");
    desktop.xdo("key m");
    let before = desktop.see_at_rest("the open map", VIEW, is_open);
    assert!(!is_fogged(&before));
    desktop.click_on(SLIDER_FILL, PANEL_MIDDLE);
    let turned = desktop.until("the knob", |desktop| {
        shown(desktop).filter(|shown| *shown != recipe("blend", 7))
    });
    assert_eq!(turned.clone().with_defaults(), recipe("blend", 7));
    let after = desktop.see_at_rest("another map", VIEW, |shot| {
        is_open(shot) && shot.unlike(&before, VIEW) > 0.1
    });

    // The slider has just been clicked, and the pointer is over the panel.
    desktop.xdo("key Left Left Right Up click 4 click 4 click 4 sleep 1.5");
    assert_eq!(shown(&desktop), Some(turned.clone()));
    assert!(
        desktop.see("the map", is_open).unlike(&after, VIEW) < 0.02,
        "the wheel reached the game"
    );

    desktop.click(ALL_KNOBS);
    desktop.click(SEED_TAB);
    desktop.click_on(FIELD, PANEL_MIDDLE);
    desktop.xdo("type --delay 150 nmb");
    desktop.xdo("key --delay 150 BackSpace BackSpace BackSpace 4 2 Return");
    desktop.until("the typed seed", |desktop| {
        shown(desktop).filter(|shown| *shown == turned.clone().with_seed("42".parse().unwrap()))
    });

    let copied = shown(&desktop);
    desktop.click(COPY_BUTTON);
    desktop.xdo("key r");
    desktop.until("rolled knobs", |desktop| {
        (shown(desktop) != copied).then_some(())
    });
    desktop.xdo("key ctrl+v");
    desktop.until("the pasted code", |desktop| {
        (shown(desktop) == copied).then_some(())
    });

    let fitted = desktop.see_at_rest("the map", VIEW, is_open);
    desktop.xdo("mousemove 800 360 sleep 0.3 click 4 click 4 click 4");
    desktop.see("the zoom", |shot| shot.unlike(&fitted, VIEW) > 0.2);
    for _ in 0..3 {
        desktop
            .xdo("mousemove 400 200 sleep 0.2 mousedown 1 mousemove 1270 600 sleep 0.2 mouseup 1");
    }
    desktop.see("the map dragged aside", |shot| shot.lit(VIEW) < 0.6);
}

#[test]
#[ignore = "opens a window"]
fn the_ai_plays_level_after_level_through_any_resizing() {
    let mut desktop = Desktop::open("play --size 25x17 --seed 1");
    desktop.xdo("key b Tab");
    desktop.see("the panel to fold", |shot| shot.lit(PANEL) < 0.9);
    desktop.xdo("key Tab");
    for (width, height) in [(1, 1), (800, 600), (40, 700), (WIDTH, HEIGHT)] {
        desktop.resize(width, height);
    }
    desktop.until("the next level", |desktop| {
        shown(desktop).filter(|shown| shown.seed.0 != 1)
    });
    desktop.see("the panel", |shot| shot.lit(PANEL) > 0.99);
}

#[test]
#[ignore = "opens a window"]
fn the_largest_map_opens_whole_and_the_panel_exports() {
    let mut desktop = Desktop::open("play --size 4097x4097 --seed 1");
    desktop.xdo("key m");
    desktop.see("the whole map", |shot| {
        shot.lit([520, 130, 560, 500]) > 0.99 && shot.lit([330, 130, 120, 500]) == 0.0
    });
    drop(desktop);

    let mut desktop = Desktop::open("play --seed 9");
    desktop.click(EXPORT_TAB);
    desktop.click_on(ACCENT, DRAWER);
    let image = desktop.until("the file", |desktop| {
        // With no system dialog, the game's own comes up with a name to accept.
        desktop.xdo("key Return");
        std::fs::read(desktop.home.path().join("blend-9.png")).ok()
    });
    assert!(image.starts_with(b"\x89PNG"));
}

#[test]
#[ignore = "opens a window"]
fn memory_stays_flat_while_the_knobs_are_rolled() {
    let desktop = Desktop::open("play --seed 1");
    let after_rolls = |rolls: u32| {
        desktop.xdo(&format!("key --repeat {rolls} --repeat-delay 150 r"));
        desktop.megabytes()
    };
    let (warm, later) = (after_rolls(20), after_rolls(50));
    assert!(later < warm + 40, "from {warm} MB to {later} MB");
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_driver_it_says_what_to_install() {
    let (mut screen, display) = start_screen();
    let home = tempfile::tempdir().unwrap();
    let output = darkways(&home)
        .env("DISPLAY", display)
        // With no program to show the dialog, nobody has to close it.
        .env("PATH", "")
        .env("VK_DRIVER_FILES", "none")
        .env("VK_ICD_FILENAMES", "none")
        .output()
        .unwrap();
    screen.kill().and_then(|()| screen.wait()).unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(1)
            && said.contains("Vulkan driver")
            && !said.contains("panicked"),
        "{said}"
    );
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_says_what_to_do() {
    let output = darkways(&tempfile::tempdir().unwrap()).output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(1)
            && said.contains("no display")
            && !said.contains("panicked"),
        "{said}"
    );
}
