//! The most memory that the window takes, with everything open on the largest place.

use super::remote::{LARGEST, Remote, fresh};
use crate::{
    game::{
        modes::Compare,
        tick::Clock,
        ui::{Drawer, Layout},
        workshop::{Construction, Gallery, Overlay, ShowConstruction, ShowOverlay},
    },
    generate::Generator,
};

/// The two whose places take most.
const GENERATORS: [&str; 2] = ["cave", "architect"];

pub fn measure(game: &Remote) -> Option<()> {
    println!("\n| At {LARGEST} with a setting | Memory | Peak so far |\n|---|---|---|");
    let open = |drawer| game.frame(move |world| world.resource_mut::<Layout>().drawer = drawer);
    let fill_the_gallery = || {
        open(Some(Drawer::Gallery))?;
        game.wait(2)?;
        while game.frame(|world| world.resource::<Gallery>().exhibits.len() < 4)? {}
        Some(())
    };
    for name in GENERATORS {
        let rebuild = || game.build(fresh(Generator::named(name).ok()?, LARGEST, true)?);
        let row = |scene| {
            println!(
                "| {name}: {scene} | {} | {} |",
                figure("VmRSS"),
                figure("VmHWM")
            )
        };
        rebuild()?;
        game.frame(|world| world.resource_mut::<Clock>().speed = *Clock::SPEEDS.end())?;
        game.send(Compare(true))?;
        fill_the_gallery()?;
        game.wait(300)?;
        row("Compare at 1000× and Gallery");
        rebuild()?;
        row("a knob turned in Compare");

        game.send(ShowConstruction(true))?;
        for scene in ["Build and Gallery", "a knob turned in Build"] {
            game.wait(2)?;
            while game.frame(|world| world.resource::<Construction>().playback.is_none())? {}
            fill_the_gallery()?;
            row(scene);
            rebuild()?;
        }
        game.send(ShowOverlay(Some(Overlay::Locks)))?;
        for drawer in [Drawer::Measure, Drawer::Export] {
            open(Some(drawer))?;
            rebuild()?;
            game.wait(60)?;
        }
        row("an overlay, Measure and Export");
        game.send(ShowOverlay(None))?;
        open(None)?;
    }
    Some(())
}

/// One of the figures that Linux keeps on a process.
pub fn figure(name: &str) -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kilobytes = status.lines().find_map(|line| {
        line.strip_prefix(name)?
            .split_whitespace()
            .nth(1)?
            .parse::<u64>()
            .ok()
    });
    kilobytes.map_or("unknown".into(), |kilobytes| {
        format!("{} MB", kilobytes * 1024 / 1_000_000)
    })
}
