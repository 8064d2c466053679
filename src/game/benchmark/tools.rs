//! Times the workshop's tools, from the click to the result.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::{LARGE, LARGEST, SMALL, fresh, remote::Remote};
use crate::{
    game::{
        command::Command,
        workshop::{Construction, Overlay, Survey},
    },
    generate::GENERATORS,
};

pub fn measure(game: &Remote) -> Option<()> {
    println!("\n| Click to result | {SMALL} | {LARGE} | {LARGEST} |\n|---|---|---|---|");
    for overlay in Overlay::ALL {
        row(
            game,
            overlay.title(),
            &Command::Overlay(Some(overlay)),
            |world| world.resource::<Survey>().tints.is_some(),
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
        &Command::ShowConstruction(true),
        is_recorded,
    )
}

fn row(game: &Remote, name: &str, command: &Command, is_done: fn(&World) -> bool) -> Option<()> {
    let time = |size| -> Option<Duration> {
        game.send(Command::Overlay(None))?;
        game.build(fresh(GENERATORS[0], size)?)?;
        game.wait(10)?;
        game.send(command.clone())?;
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
