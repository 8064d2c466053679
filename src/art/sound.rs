//! The embedded sounds.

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
}

impl Sound {
    /// Every sound, in the order of their numbers.
    pub const ALL: [Self; 13] = [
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
    ];

    /// A whole WAV file: mono, 22,050 Hz, 16-bit.
    pub const fn wav(self) -> &'static [u8] {
        match self {
            Self::StepLeft => include_bytes!("../../assets/sounds/step-left.wav"),
            Self::StepRight => include_bytes!("../../assets/sounds/step-right.wav"),
            Self::Door => include_bytes!("../../assets/sounds/door.wav"),
            Self::Crystal => include_bytes!("../../assets/sounds/crystal.wav"),
            Self::Key => include_bytes!("../../assets/sounds/key.wav"),
            Self::Ember => include_bytes!("../../assets/sounds/ember.wav"),
            Self::Pickup => include_bytes!("../../assets/sounds/pickup.wav"),
            Self::Unlock => include_bytes!("../../assets/sounds/unlock.wav"),
            Self::Hurt => include_bytes!("../../assets/sounds/hurt.wav"),
            Self::Flame => include_bytes!("../../assets/sounds/flame.wav"),
            Self::Stairs => include_bytes!("../../assets/sounds/stairs.wav"),
            Self::Lose => include_bytes!("../../assets/sounds/lose.wav"),
            Self::Click => include_bytes!("../../assets/sounds/click.wav"),
        }
    }
}
