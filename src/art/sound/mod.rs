//! The sound effects, and each setting's ambience.

mod ambience;
mod synth;

use std::sync::LazyLock;

pub use ambience::ambience;
use synth::{Track, Voice};

/// A sound effect. They are balanced against each other, so play them all at one volume.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    /// One of Pot's footfalls.
    StepLeft,
    /// The other, a little higher.
    StepRight,
    /// A door opens.
    Door,
    /// A crystal is collected.
    Crystal,
    /// The key is found.
    Key,
    /// An ember feeds Pot's light.
    Ember,
    /// Anything else is picked up.
    Pickup,
    /// A lock turns.
    Unlock,
    /// A creature bites.
    Hurt,
    /// The fanfare for reaching the Flame.
    Flame,
    /// Pot goes down the stairs.
    Stairs,
    /// The light goes out, or the rival wins.
    Lose,
    /// A menu click.
    Click,
    /// Each number of the race's countdown.
    Countdown,
    /// The race begins.
    Go,
    /// The rival has found the key.
    RivalKey,
}

impl Sound {
    /// Every sound, in the order of their numbers.
    pub const ALL: [Self; 16] = [
        Self::StepLeft,
        Self::StepRight,
        Self::Door,
        Self::Crystal,
        Self::Key,
        Self::Ember,
        Self::Pickup,
        Self::Unlock,
        Self::Hurt,
        Self::Flame,
        Self::Stairs,
        Self::Lose,
        Self::Click,
        Self::Countdown,
        Self::Go,
        Self::RivalKey,
    ];

    /// A whole WAV file: mono, 22,050 Hz, 16-bit.
    pub fn wav(self) -> &'static [u8] {
        match self {
            Self::StepLeft => include_bytes!("../../../assets/sounds/step-left.wav"),
            Self::StepRight => include_bytes!("../../../assets/sounds/step-right.wav"),
            Self::Door => include_bytes!("../../../assets/sounds/door.wav"),
            Self::Crystal => include_bytes!("../../../assets/sounds/crystal.wav"),
            Self::Key => include_bytes!("../../../assets/sounds/key.wav"),
            Self::Ember => include_bytes!("../../../assets/sounds/ember.wav"),
            Self::Pickup => include_bytes!("../../../assets/sounds/pickup.wav"),
            Self::Unlock => include_bytes!("../../../assets/sounds/unlock.wav"),
            Self::Hurt => include_bytes!("../../../assets/sounds/hurt.wav"),
            Self::Flame => include_bytes!("../../../assets/sounds/flame.wav"),
            Self::Stairs => include_bytes!("../../../assets/sounds/stairs.wav"),
            Self::Lose => include_bytes!("../../../assets/sounds/lose.wav"),
            Self::Click => include_bytes!("../../../assets/sounds/click.wav"),
            Self::Countdown => &COUNTDOWN,
            Self::Go => &GO,
            Self::RivalKey => &RIVAL_KEY,
        }
    }
}

static COUNTDOWN: LazyLock<Vec<u8>> = LazyLock::new(|| tune(0.05, &[(0.0, 440.0)]));
static GO: LazyLock<Vec<u8>> = LazyLock::new(|| tune(0.14, &[(0.0, 880.0), (0.0, 1318.5)]));
/// It falls by a tritone, since it is bad news.
static RIVAL_KEY: LazyLock<Vec<u8>> =
    LazyLock::new(|| tune(0.09, &[(0.0, 784.0), (0.12, 740.0), (0.24, 523.3)]));

/// Notes on a small wooden xylophone, each as its time in seconds and its pitch in hertz.
fn tune(decay: f32, notes: &[(f32, f32)]) -> Vec<u8> {
    let voice = Voice {
        partials: &[(1.0, 1.0), (2.0, 0.3), (4.0, 0.12)],
        attack: 0.002,
        decay,
        glide: 0.0,
    };
    let mut track = Track::silent(1.0);
    for &(at, pitch) in notes {
        track.strike(voice, at, pitch, 1.0);
    }
    track.wav(0.16)
}
