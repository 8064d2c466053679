//! Makes sound from figures: struck voices, moving air and a room's echo.
//!
//! A [`Track`] is a ring. What runs off its end comes in at its start, so it loops with no seam.

use std::f32::consts::{PI, TAU};

use crate::dice::Dice;

/// Samples a second.
const RATE: u32 = 22_050;
/// A note is dropped after so many times its decay, when it is 61 dB down.
const DECAYS_HEARD: f32 = 7.0;

/// Something that rings when it is struck.
#[derive(Clone, Copy)]
pub struct Voice {
    /// Each as a multiple of the pitch, and a strength. The higher die sooner.
    pub partials: &'static [(f32, f32)],
    /// The seconds that it takes to swell.
    pub attack: f32,
    /// The seconds that it takes to fall to about a third.
    pub decay: f32,
    /// The share of its pitch that it gains in that time.
    pub glide: f32,
}

/// Noise in a band that swells and sinks.
pub struct Air {
    /// The middle of the band, in hertz.
    pub pitch: f32,
    /// About 1 for a rush, and 0.05 for a whistle.
    pub width: f32,
    /// How often it swells in a loop.
    pub gusts: u8,
    /// How far it sinks between gusts, from 0 to 1.
    pub lull: f32,
    pub level: f32,
}

pub struct Track(Vec<f32>);

impl Track {
    pub fn silent(seconds: f32) -> Self {
        Self(vec![0.0; samples(seconds)])
    }

    /// Adds a note, `at` seconds in, of `pitch` hertz.
    pub fn strike(&mut self, voice: Voice, at: f32, pitch: f32, level: f32) {
        let (start, length) = (samples(at), self.0.len());
        let swelling = fade_per_sample(voice.attack);
        for &(multiple, strength) in voice.partials {
            let (decay, hertz) = (voice.decay / multiple.sqrt(), pitch * multiple);
            // Turning a point costs far less than a sine for each sample.
            let angle = TAU * hertz / RATE as f32;
            let bend = turn(angle * voice.glide / samples(voice.decay) as f32);
            let mut step = turn(angle).map(|part| part * f64::from(fade_per_sample(decay)));
            let (mut point, mut held_back) = ([f64::from(level * strength), 0.0], 1.0_f32);
            let (before, after) = self.0.split_at_mut(start % length);
            let ring = after.iter_mut().chain(before);
            for sample in ring.take(samples(DECAYS_HEARD * decay)) {
                *sample += point[1] as f32 * (1.0 - held_back);
                (point, step) = (turned(point, step), turned(step, bend));
                // The floor keeps it from the tiny numbers that processors are slow with.
                held_back = (held_back * swelling).max(1e-9);
            }
        }
    }

    pub fn blow(&mut self, air: &Air, dice: &mut Dice) {
        /// The band moves once in so many samples.
        const BLOCK: usize = 64;
        let length = self.0.len();
        let phases = [(); 2].map(|()| TAU * share(dice));
        let (mut low, mut band) = (0.0, 0.0);
        let mut pass = |nth: usize, block: &mut [f32], dice: &mut Dice| {
            // Two waves that meet only once a loop make the gusts uneven.
            let along = TAU * (nth * BLOCK) as f32 / length as f32;
            let wave = |turns: u8, phase: f32| (along * f32::from(turns) + phase).sin();
            let gust = 0.6 * wave(air.gusts, phases[0]) + 0.4 * wave(2 * air.gusts + 1, phases[1]);
            let hertz = air.pitch * (1.0 + 0.3 * air.lull * gust);
            let tuning = 2.0 * (PI * hertz / RATE as f32).sin();
            // This makes bands of any pitch and width about as strong as each other.
            let even = (air.width / tuning).sqrt();
            let gain = air.level * even * (1.0 - air.lull * (0.5 - 0.5 * gust));
            for sample in block {
                low += tuning * band;
                band += tuning * (2.0 * share(dice) - 1.0 - low - air.width * band);
                *sample += gain * (0.15 * band + 0.85 * low);
            }
        };
        // The filter first hears the noise that the loop ends on, so that the ends meet.
        let (blocks, mut ending) = (length.div_ceil(BLOCK), dice.fork());
        let (last_blocks, mut foretaste) = (blocks * 9 / 10, ending.clone());
        for (nth, block) in self.0.chunks(BLOCK).enumerate().skip(last_blocks) {
            pass(nth, &mut [0.0; BLOCK][..block.len()], &mut foretaste);
        }
        for (nth, block) in self.0.chunks_mut(BLOCK).enumerate() {
            let dice = if nth < last_blocks {
                &mut *dice
            } else {
                &mut ending
            };
            pass(nth, block, dice);
        }
    }

    /// Puts it in a room whose echo takes `seconds` to die.
    pub fn echo(&mut self, seconds: f32) {
        const WALLS: [usize; 6] = [1117, 1361, 1583, 1847, 2113, 2549];
        const SCATTERERS: [usize; 3] = [347, 113, 41];
        const WET: f32 = 0.22;
        // It is run over the loop's end first, so that the start has the end's echo.
        let lead = samples(seconds).min(self.0.len());
        let mut dry = [&self.0[self.0.len() - lead..], &self.0].concat();
        for delay in SCATTERERS {
            let mut line = vec![0.0; delay];
            for chunk in dry.chunks_mut(delay) {
                for (sample, held) in chunk.iter_mut().zip(&mut line) {
                    let kept = *sample + 0.6 * *held + HUSH;
                    (*sample, *held) = (*held - 0.6 * kept, kept);
                }
            }
        }
        let mut wet = vec![0.0; dry.len()];
        for delay in WALLS {
            let kept = 0.001_f32.powf(delay as f32 / samples(seconds) as f32);
            let (mut line, mut last) = (vec![0.0; delay], 0.0);
            for (dry, wet) in dry.chunks(delay).zip(wet.chunks_mut(delay)) {
                for ((dry, wet), held) in dry.iter().zip(wet).zip(&mut line) {
                    // Stone gives back less of what is shrill.
                    let dulled = 0.8 * *held + 0.2 * std::mem::replace(&mut last, *held);
                    *wet += dulled;
                    *held = dry + kept * dulled + HUSH;
                }
            }
        }
        for (sample, wet) in self.0.iter_mut().zip(&wet[lead..]) {
            *sample = 0.7 * *sample + WET * wet;
        }
    }

    /// The root of its mean square.
    pub fn loudness(&self) -> f32 {
        let power: f32 = self.0.iter().map(|sample| sample * sample).sum();
        (power / self.0.len() as f32).sqrt()
    }

    /// A whole WAV file, where 1 times `gain` is full scale.
    pub fn wav(&self, gain: f32) -> Vec<u8> {
        const PCM_MONO: [u8; 4] = [1, 0, 1, 0];
        const TWO_BYTES_OF_16_BITS: [u8; 4] = [2, 0, 16, 0];
        let bytes = 2 * self.0.len() as u32;
        let mut file = [
            *b"RIFF",
            (36 + bytes).to_le_bytes(),
            *b"WAVE",
            *b"fmt ",
            16_u32.to_le_bytes(),
            PCM_MONO,
            RATE.to_le_bytes(),
            (2 * RATE).to_le_bytes(),
            TWO_BYTES_OF_16_BITS,
            *b"data",
            bytes.to_le_bytes(),
        ]
        .concat();
        let level = |sample: &f32| (sample * gain * f32::from(i16::MAX)) as i16;
        file.extend(self.0.iter().flat_map(|sample| level(sample).to_le_bytes()));
        file
    }
}

/// Far too faint to hear, but it keeps a dying echo from the tiny numbers that are slow.
const HUSH: f32 = 1e-12;

/// From 0 up to 1.
pub fn share(dice: &mut Dice) -> f32 {
    (dice.bits() >> 40) as u32 as f32 / (1 << 24) as f32
}

fn samples(seconds: f32) -> usize {
    (seconds * RATE as f32) as usize
}

fn fade_per_sample(seconds: f32) -> f32 {
    (-1.0 / (seconds * RATE as f32)).exp()
}

fn turn(angle: f32) -> [f64; 2] {
    [f64::from(angle).cos(), f64::from(angle).sin()]
}

fn turned([x, y]: [f64; 2], [cos, sin]: [f64; 2]) -> [f64; 2] {
    [x * cos - y * sin, x * sin + y * cos]
}
