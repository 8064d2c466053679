//! Lets a script on another thread work the game, a frame at a time.

use std::{
    sync::{Mutex, mpsc},
    thread,
    time::Duration,
};

use bevy::prelude::*;

use crate::{
    dice::Seed,
    dungeon::Size,
    game::{
        request::{AnyRequest, Request},
        workshop::{Edit, RecipeEditor},
    },
    generate::{Generator, Recipe},
};

pub const SMALL: Size = Recipe::DEFAULT_SIZE;
pub const LARGE: Size = Size::new(1025, 1025);
pub const LARGEST: Size = Size::new(Size::MAX_SIDE, Size::MAX_SIDE);

/// A recipe with a new seed, and so, if it is to be a place, with any of the settings.
pub fn fresh(generator: &'static Generator, size: Size, is_place: bool) -> Option<Recipe> {
    let mut recipe = Recipe::new(generator).with_seed(Seed::fresh());
    if is_place {
        recipe.pipeline = recipe.pipeline.with_any_setting();
    }
    recipe.with_size(size).ok()
}

pub fn median<T: Ord>(mut values: Vec<T>) -> T {
    values.sort();
    values.swap_remove(values.len() / 2)
}

type Deed = Box<dyn FnOnce(&mut World) + Send>;

pub struct Remote(mpsc::Sender<Deed>);

impl Remote {
    /// Runs `script` beside the game, which ends when the script does.
    pub fn attach(app: &mut App, script: fn(&Self) -> Option<()>) {
        let (sender, deeds) = mpsc::channel::<Deed>();
        thread::spawn(move || script(&Self(sender)));
        let deeds = Mutex::new(deeds);
        // The panel sends its requests at this point of a frame too.
        app.add_systems(PostUpdate, move |world: &mut World| {
            match deeds.lock().ok().and_then(|deeds| deeds.recv().ok()) {
                Some(deed) => deed(world),
                None => drop(world.write_message(AppExit::Success)),
            }
        });
    }

    /// Does something in the next frame. There is no answer once the window has been closed.
    pub fn frame<T: Send + 'static>(
        &self,
        deed: impl FnOnce(&mut World) -> T + Send + 'static,
    ) -> Option<T> {
        let (sender, answer) = mpsc::channel();
        self.0
            .send(Box::new(move |world| drop(sender.send(deed(world)))))
            .ok()?;
        answer.recv().ok()
    }

    pub fn send(&self, request: impl Request) -> Option<()> {
        self.frame(|world| world.write_message(AnyRequest::from(request)))
            .map(drop)
    }

    pub fn wait(&self, frames: usize) -> Option<()> {
        (0..frames).try_for_each(|_| self.frame(|_| ()))
    }

    /// Turns the knobs, and gives the length of each frame up to the one that draws the new dungeon.
    pub fn build(&self, recipe: Recipe) -> Option<Vec<Duration>> {
        self.send(Edit::Build(recipe))?;
        let mut frames = Vec::new();
        loop {
            let (length, building) = self.frame(|world| {
                (
                    frame_length(world),
                    world.resource::<RecipeEditor>().is_building(),
                )
            })?;
            frames.push(length);
            if !building {
                return Some(frames);
            }
        }
    }
}

pub fn frame_length(world: &World) -> Duration {
    world.resource::<Time<Real>>().delta()
}
