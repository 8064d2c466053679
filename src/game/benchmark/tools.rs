//! Times the workshop's tools, from the click to the result.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::remote::{LARGE, LARGEST, Remote, SMALL, fresh};
use crate::{
    game::{
        request::Request,
        workshop::{Construction, Measurements, Overlay, ShowConstruction, ShowOverlay},
    },
    generate::GENERATORS,
};

pub fn measure(game: &Remote) -> Option<()> {
    println!("\n| Click to result | {SMALL} | {LARGE} | {LARGEST} |\n|---|---|---|---|");
    for overlay in Overlay::ALL {
        row(
            game,
            overlay.title(),
            || ShowOverlay(Some(overlay)),
            |world| world.resource::<Measurements>().tints.is_some(),
        )?;
    }
    let is_recorded = |world: &World| {
        world
            .get_resource::<Construction>()
            .is_some_and(|construction| construction.playback.is_some())
    };
    row(
        game,
        "Watch it build",
        || ShowConstruction(true),
        is_recorded,
    )
}

fn row<R: Request>(
    game: &Remote,
    name: &str,
    request: impl Fn() -> R,
    is_done: fn(&World) -> bool,
) -> Option<()> {
    let time = |size| -> Option<Duration> {
        game.send(ShowOverlay(None))?;
        game.build(fresh(GENERATORS[0], size, true)?)?;
        game.wait(10)?;
        game.send(request())?;
        let began = Instant::now();
        while !game.frame(move |world| is_done(world))? {}
        Some(began.elapsed())
    };
    println!(
        "| {name} | {:.0?} | {:.0?} | {:.0?} |",
        time(SMALL)?,
        time(LARGE)?,
        time(LARGEST)?
    );
    Some(())
}
