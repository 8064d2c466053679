//! What each setting sounds like when nothing is happening.

use super::synth::{Air, Track, Voice, share};
use crate::{
    dice::{Dice, Seed},
    dungeon::Setting,
};

const LOOP_SECONDS: f32 = 32.0;
/// 44 dB below full scale, so that its loudest moments are about as loud as a footstep.
const LOUDNESS: f32 = 0.0063;

/// Something that is heard now and then: a voice, struck once or in a run.
struct Call {
    voice: Voice,
    /// The most strikes in a run.
    strikes: u8,
    /// The seconds between them.
    gap: f32,
    /// How far the strikes of a run stray in time and pitch, from 0 to 1.
    disorder: f32,
}

const fn call(
    partials: &'static [(f32, f32)],
    [attack, decay, glide]: [f32; 3],
    (strikes, gap, disorder): (u8, f32, f32),
) -> Call {
    Call {
        voice: Voice {
            partials,
            attack,
            decay,
            glide,
        },
        strikes,
        gap,
        disorder,
    }
}

const PURE: &[(f32, f32)] = &[(1.0, 1.0)];
const BREATHY: &[(f32, f32)] = &[(1.0, 1.0), (1.007, 0.7), (2.0, 0.25)];
const BRONZE: &[(f32, f32)] = &[(0.5, 0.5), (1.0, 1.0), (1.19, 0.5), (2.0, 0.35)];
const GLASS: &[(f32, f32)] = &[(1.0, 1.0), (2.76, 0.2)];
const IRON: &[(f32, f32)] = &[(1.0, 1.0), (1.47, 0.7), (2.09, 0.5)];
const WOOD: &[(f32, f32)] = &[(1.0, 1.0), (2.3, 0.7), (3.9, 0.4)];
const ONCE: (u8, f32, f32) = (1, 0.0, 0.0);

const DRIP: Call = call(PURE, [0.001, 0.022, 0.16], (2, 0.21, 0.6));
const BUBBLES: Call = call(PURE, [0.006, 0.04, 0.25], (5, 0.15, 0.9));
const TRICKLE: Call = call(PURE, [0.002, 0.009, 0.1], (30, 0.06, 1.0));
const MOAN: Call = call(BREATHY, [2.5, 0.9, -0.015], ONCE);
const BELL: Call = call(BRONZE, [0.008, 0.9, 0.0], ONCE);
const BOWL: Call = call(BREATHY, [1.5, 1.2, 0.0], ONCE);
const CHIME: Call = call(GLASS, [0.003, 0.45, 0.0], ONCE);
const CHAIN: Call = call(IRON, [0.001, 0.025, 0.0], (7, 0.09, 0.6));
const PICK: Call = call(IRON, [0.001, 0.04, 0.0], (4, 0.85, 0.04));
const CREAK: Call = call(WOOD, [0.0005, 0.005, 0.0], (40, 0.02, 0.08));
const PEBBLES: Call = call(WOOD, [0.0005, 0.005, 0.0], (8, 0.09, 0.9));
const CRACKLE: Call = call(IRON, [0.0002, 0.001, 0.0], (4, 0.07, 1.0));
const PAGE: Call = call(IRON, [0.0005, 0.001, 0.0], (160, 0.003, 1.0));

/// A call, how often it comes in a loop, the pitches that it takes in hertz, and its level.
type Part = (Call, u8, &'static [f32], f32);

struct Scene {
    airs: [Air; 2],
    parts: &'static [Part],
    /// The seconds that an echo lasts.
    echo: f32,
}

const fn air(pitch: f32, width: f32, gusts: u8, lull: f32, level: f32) -> Air {
    Air {
        pitch,
        width,
        gusts,
        lull,
        level,
    }
}

#[rustfmt::skip]
const fn scene(setting: Option<Setting>) -> Scene {
    match setting {
        None => Scene {
            airs: [air(140.0, 0.9, 2, 0.4, 0.08), air(380.0, 0.3, 3, 0.9, 0.05)],
            parts: &[(DRIP, 6, &[820.0, 1050.0, 1240.0], 0.5), (PEBBLES, 1, &[700.0], 0.4)],
            echo: 2.2,
        },
        Some(Setting::Crypt) => Scene {
            airs: [air(85.0, 0.5, 1, 0.4, 0.08), air(290.0, 0.05, 3, 0.9, 0.05)],
            parts: &[
                (MOAN, 3, &[196.0, 233.1, 277.2], 0.45),
                (BELL, 1, &[293.7], 0.16),
                (DRIP, 3, &[560.0, 690.0], 0.4),
                (PEBBLES, 2, &[950.0, 1150.0], 0.25),
            ],
            echo: 3.6,
        },
        Some(Setting::Keep) => Scene {
            airs: [air(260.0, 0.7, 3, 0.75, 0.1), air(640.0, 0.07, 2, 1.0, 0.05)],
            parts: &[
                (CHAIN, 2, &[1750.0, 2100.0], 0.16),
                (CREAK, 2, &[310.0, 420.0], 0.4),
                (CRACKLE, 10, &[1400.0, 2000.0], 0.35),
            ],
            echo: 1.6,
        },
        Some(Setting::Temple) => Scene {
            airs: [air(110.0, 0.25, 2, 0.5, 0.05), air(520.0, 0.9, 3, 0.7, 0.02)],
            parts: &[
                (BOWL, 3, &[220.0, 329.6, 293.7], 0.2),
                (CHIME, 8, &[880.0, 987.8, 1174.7, 1318.5, 1480.0], 0.08),
            ],
            echo: 4.0,
        },
        Some(Setting::Library) => Scene {
            airs: [air(170.0, 1.0, 1, 0.25, 0.07), air(800.0, 1.0, 2, 0.6, 0.01)],
            parts: &[
                (CRACKLE, 22, &[900.0, 1500.0, 2100.0], 0.5),
                (PAGE, 3, &[2200.0, 2700.0], 0.16),
                (CREAK, 3, &[240.0, 360.0, 470.0], 0.35),
            ],
            echo: 0.7,
        },
        Some(Setting::Mine) => Scene {
            airs: [air(62.0, 0.5, 3, 0.6, 0.1), air(210.0, 0.8, 2, 0.6, 0.05)],
            parts: &[
                (BUBBLES, 7, &[130.0, 170.0, 220.0], 0.4),
                (PICK, 2, &[1320.0, 1480.0], 0.17),
                (CREAK, 2, &[170.0, 230.0], 0.45),
                (PEBBLES, 3, &[620.0, 840.0], 0.35),
            ],
            echo: 1.9,
        },
        Some(Setting::Grotto) => Scene {
            airs: [air(190.0, 0.8, 4, 0.6, 0.06), air(1100.0, 1.0, 3, 0.4, 0.02)],
            parts: &[
                (TRICKLE, 22, &[700.0, 1000.0, 1400.0], 0.1),
                (DRIP, 15, &[740.0, 930.0, 1180.0, 1500.0, 1760.0], 0.42),
                (CHIME, 2, &[1568.0, 2093.0], 0.05),
            ],
            echo: 3.0,
        },
    }
}

/// The quiet loop for a setting, or for a level with none, as a WAV file like a
/// [`Sound`](super::Sound)'s and for the same volume. It is made afresh on each call.
pub fn ambience(setting: Option<Setting>) -> Vec<u8> {
    let Scene { airs, parts, echo } = scene(setting);
    let mut dice = Dice::new(Seed(0), setting.map_or("bare", Setting::key));
    let mut track = Track::silent(LOOP_SECONDS);
    for (call, times, pitches, level) in parts {
        // Each has a stretch of the loop to itself, so they neither bunch nor keep time.
        let (stretch, first) = (
            LOOP_SECONDS / f32::from(*times),
            LOOP_SECONDS * share(&mut dice),
        );
        for (nth, pitch) in (0..*times).zip(pitches.iter().cycle()) {
            let at = first + stretch * (f32::from(nth) + 0.8 * share(&mut dice));
            let pitch = match usize::from(*times) > pitches.len() {
                true => pitches[dice.below(pitches.len())],
                false => *pitch,
            };
            let nearness = 0.5 + 0.5 * share(&mut dice);
            call.sound(&mut track, at, pitch, level * nearness, &mut dice);
        }
    }
    track.echo(echo);
    for air in &airs {
        track.blow(air, &mut dice);
    }
    track.wav(LOUDNESS / track.loudness())
}

impl Call {
    fn sound(&self, track: &mut Track, mut at: f32, pitch: f32, level: f32, dice: &mut Dice) {
        let most = i32::from(self.strikes);
        let strikes = dice.between((most + 1) / 2, most);
        let mut stray = |by: f32| 1.0 + by * self.disorder * (2.0 * share(dice) - 1.0);
        for nth in 0..strikes {
            // A run swells and quickens toward its middle.
            let along = (nth as f32 + 0.5) / strikes as f32;
            let arch = 4.0 * along * (1.0 - along);
            track.strike(self.voice, at, pitch * stray(0.35), level * arch);
            at += self.gap * stray(0.9) * (1.5 - 0.6 * arch);
        }
    }
}
