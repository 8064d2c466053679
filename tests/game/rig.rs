//! The game's logic in an app with no window, a clock of our own and fake keys.

use std::{path::Path, time::Duration};

use bevy::{
    input::{
        ButtonState, InputPlugin,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
    time::TimeUpdateStrategy,
};
use darkways::{
    dice::Seed,
    dungeon::{Dir, Distances, Pos},
    export::Map,
    game::{
        self,
        dialog::Question,
        input::Steering,
        level::{CurrentLevel, CurrentRound},
        modes::Driving,
        notice::Notices,
        request::AnyRequest,
        states::{Dialog, state},
        workshop::{BackgroundWork, Construction},
    },
    generate::{Generator, Recipe},
    launch::{Generated, Launch, Opening},
    rules::{Body, Ticks},
    store::Store,
};

pub const TICK: Duration = Duration::from_millis(1000 / Ticks::PER_SECOND);

pub struct Rig {
    pub app: App,
}

pub fn recipe(generator: &str, seed: u64) -> Recipe {
    Recipe::new(Generator::named(generator).unwrap()).with_seed(Seed(seed))
}

pub fn opening(recipe: Recipe) -> Opening {
    Opening::Recipe(Generated::of(recipe).unwrap())
}

pub fn arrow(dir: Dir) -> KeyCode {
    [
        KeyCode::ArrowUp,
        KeyCode::ArrowRight,
        KeyCode::ArrowDown,
        KeyCode::ArrowLeft,
    ][dir as usize]
}

impl Rig {
    pub fn launch(launch: Launch, folder: Option<&Path>) -> Self {
        Self::with_store(launch, folder.map(Store::at))
    }

    pub fn with_store(launch: Launch, store: Option<Store>) -> Self {
        let mut app = App::new();
        app.add_plugins((
            MinimalPlugins,
            bevy::state::app::StatesPlugin,
            InputPlugin,
            WindowPlugin::default(),
        ));
        game::settings::load(&mut app, store.map(Ok));
        game::logic(&mut app, launch);
        let mut rig = Self { app };
        rig.set_frame(TICK);
        rig.frames(1);
        rig
    }

    pub fn on(recipe: Recipe) -> Self {
        Self::launch(
            Launch {
                level: Some(opening(recipe)),
                ..default()
            },
            None,
        )
    }

    pub fn on_map(text: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let (path, seed) = (folder.path().join("map.txt"), Seed(1));
        std::fs::write(&path, text).unwrap();
        let map = Box::new(Map::open(&path).unwrap());
        let level = map.level(seed).unwrap();
        Self::launch(
            Launch {
                level: Some(Opening::Map {
                    path,
                    map,
                    level,
                    seed,
                }),
                ..default()
            },
            None,
        )
    }

    pub fn set_frame(&mut self, length: Duration) {
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(length));
    }

    pub fn frames(&mut self, count: u64) {
        (0..count).for_each(|_| self.app.update());
    }

    /// Runs frames until `done`, leaving time for work in the background.
    #[track_caller]
    pub fn until(&mut self, mut done: impl FnMut(&mut Self) -> bool) {
        for _ in 0..200_000 {
            self.frames(1);
            if done(self) {
                return;
            }
            std::thread::sleep(Duration::from_micros(50));
        }
        panic!("it never happened");
    }

    /// Runs frames until the workshop has nothing left to do.
    pub fn settle(&mut self) {
        self.frames(1);
        let busy = |work: BackgroundWork| work.under_way();
        self.until(|rig| {
            rig.has::<Construction>() || !rig.app.world_mut().run_system_cached(busy).unwrap()
        });
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn has<R: Resource>(&self) -> bool {
        self.app.world().contains_resource::<R>()
    }

    pub fn dialog(&self) -> Dialog {
        state(self.app.world())
    }

    pub fn is_ai_driving(&mut self) -> bool {
        Driving::is_driving_in(self.app.world_mut())
    }

    pub fn post(&mut self, request: impl Into<AnyRequest>) {
        self.app.world_mut().write_message(request.into());
    }

    pub fn say_yes(&mut self) {
        assert_eq!(self.dialog(), Dialog::Question);
        self.post(Dialog::Closed);
        self.send(self.get::<Question>().on_yes.clone());
    }

    pub fn send(&mut self, request: impl Into<AnyRequest>) {
        self.post(request);
        self.settle();
    }

    pub fn key(&mut self, key_code: KeyCode, types: &str, state: ButtonState) {
        let logical_key = if types.is_empty() {
            Key::Dead(None)
        } else {
            Key::Character(types.into())
        };
        let window = Entity::PLACEHOLDER;
        self.app.world_mut().write_message(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window,
        });
    }

    /// Presses and lets go within one frame, on a layout where that key types `types`.
    pub fn tap_typing(&mut self, code: KeyCode, types: &str) {
        self.key(code, types, ButtonState::Pressed);
        self.key(code, types, ButtonState::Released);
        self.frames(1);
    }

    /// Taps a key of a QWERTY keyboard.
    pub fn tap(&mut self, code: KeyCode) {
        let name = format!("{code:?}").to_lowercase();
        self.tap_typing(code, name.strip_prefix("key").unwrap_or_default());
    }

    /// Taps the keys for a shortest way, and waits until they have all been taken.
    pub fn walk_to(&mut self, goal: Pos) {
        let level = self.get::<CurrentRound>().level().clone();
        let way = Distances::measure(&level.tiles, self.pot().pos())
            .way_to(goal)
            .unwrap();
        for &[from, to] in way.array_windows() {
            // A shut door may take a push before it takes a step.
            for tries in 0.. {
                if self.pot().pos() == to || self.get::<CurrentRound>().ending().is_some() {
                    break;
                }
                assert!(tries < 3, "Pot cannot step to {to:?}");
                self.tap(arrow(from.dir_to(to).unwrap()));
                self.until(|rig| {
                    rig.get::<Steering>().is_idle() || rig.get::<CurrentRound>().ending().is_some()
                });
            }
        }
    }

    /// Every body, in seat order.
    pub fn bodies(&mut self) -> Vec<Body> {
        let world = self.app.world_mut();
        let mut bodies = Vec::from_iter(world.query::<&Body>().iter(world).cloned());
        bodies.sort_by_key(Body::seat);
        bodies
    }

    pub fn pot(&mut self) -> Body {
        self.bodies().remove(0)
    }

    pub fn staged(&self) -> Recipe {
        self.get::<CurrentLevel>().source.recipe().unwrap().clone()
    }

    pub fn notices(&self) -> String {
        self.get::<Notices>()
            .iter()
            .map(|notice| notice.text.clone())
            .collect()
    }
}
