//! Which mode is on, which dialog is up, and the order of a frame.

use bevy::{prelude::*, state::state::FreelyMutableState};

/// What the dungeon's view is being used for.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mode {
    /// Pot looks for the Flame in the panel's dungeon.
    #[default]
    Explore,
    /// Every brain goes through it at once.
    Compare,
    /// Its building is played back.
    Construction,
    /// A race, an adventure, the guessing game or a replay.
    Match,
}

/// The dialog that is up. The game stands still behind it.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Dialog {
    #[default]
    Closed,
    Menu,
    Controls,
    Settings,
    Lobby(Lobby),
    /// What to do with the recording that has been opened.
    Recording,
    Results,
    /// Which boon to take from a Flame, and which way to go down.
    Crossroads,
    Question,
    /// Which file to open or to write.
    File,
    /// What the characters of a map mean.
    Legend,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lobby {
    Race,
    Adventure,
    Guess,
    Replays,
}

impl Lobby {
    pub fn title(self) -> &'static str {
        match self {
            Self::Race => "Race",
            Self::Adventure => "Adventure",
            Self::Guess => "Human or AI?",
            Self::Replays => "Replays",
        }
    }
}

/// The parts of `Update`, in order. The interface is drawn after it, and requests are applied in
/// `Last`, so that a knob's dungeon is being built while the frame that turned it is drawn.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Phase {
    Input,
    /// Work that has finished in the background comes in.
    Collect,
    Tick,
    /// The modes respond to what happened in this frame's ticks.
    Respond,
    Draw,
}

pub(super) fn plugin(app: &mut App) {
    use Phase::*;
    app.init_state::<Mode>()
        .init_state::<Dialog>()
        .configure_sets(Update, (Input, Collect, Tick, Respond, Draw).chain());
}

pub fn state<S: States + Copy>(world: &World) -> S {
    **world.resource::<State<S>>()
}

/// Changes a state at once, so that no system sees it out of step with the resources that it brings.
pub fn enter<S: FreelyMutableState>(world: &mut World, state: S) {
    NextState::set_if_different(&mut world.resource_mut(), state);
    // Within another transition the schedule is out, and the change waits for the next frame.
    world.try_run_schedule(StateTransition).ok();
}
