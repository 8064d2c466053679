//! The effects, and the loops of ambience.

use darkways::{
    art::{Sound, ambience},
    dungeon::Setting,
};

const RATE: usize = 22_050;

/// The samples of a file that must be mono, 22,050 Hz and 16-bit.
fn samples(wav: &[u8]) -> Vec<f64> {
    let (header, data) = wav.split_at(44);
    assert_eq!(header[4..8], (wav.len() as u32 - 8).to_le_bytes());
    assert_eq!(&header[8..16], b"WAVEfmt ");
    assert_eq!(header[20..24], [1, 0, 1, 0]);
    assert_eq!(header[24..28], (RATE as u32).to_le_bytes());
    assert_eq!(header[34..36], [16, 0]);
    assert_eq!(header[40..], (data.len() as u32).to_le_bytes());
    let pairs = data.as_chunks().0.iter();
    pairs.map(|&pair| i16::from_le_bytes(pair).into()).collect()
}

fn peak(samples: &[f64]) -> f64 {
    samples.iter().fold(0.0, |peak, it| it.abs().max(peak))
}

fn decibels(samples: &[f64]) -> f64 {
    let power = samples.iter().map(|it| (it / 32_768.0).powi(2));
    10.0 * (power.sum::<f64>() / samples.len() as f64).log10()
}

fn changes(samples: &[f64]) -> Vec<f64> {
    samples.windows(2).map(|pair| pair[1] - pair[0]).collect()
}

/// The level in each of six octaves, from the top down.
fn octaves(samples: &[f64]) -> [f64; 6] {
    let mut rest = samples.to_vec();
    [(); 6].map(|()| {
        let halves = |&[a, b]: &[f64; 2]| ((a + b) / 2.0, (a - b) / 2.0);
        let high: Vec<_>;
        (rest, high) = rest.as_chunks().0.iter().map(halves).unzip();
        decibels(&high)
    })
}

#[test]
fn effects_are_unclipped_and_start_and_end_in_silence() {
    for (number, sound) in Sound::ALL.into_iter().enumerate() {
        assert_eq!(sound as usize, number);
        let samples = samples(sound.wav());
        let peak = peak(&samples);
        assert!((1e3..16e3).contains(&peak), "{sound:?} peaks at {peak}");
        let ends = [samples[0], samples[samples.len() - 1]];
        assert_eq!(ends, [0.0; 2], "{sound:?}");
    }
}

#[test]
fn each_ambience_is_long_quiet_seamless_and_its_own() {
    let mut heard: Vec<(_, [f64; 6])> = Vec::new();
    for setting in Setting::ALL.map(Some).into_iter().chain([None]) {
        let samples = samples(&ambience(setting));
        assert!(samples.len() >= 15 * RATE, "{setting:?}");
        assert!(peak(&samples) < 4_000.0, "{setting:?}: {}", peak(&samples));
        for level in samples.chunks(RATE).map(decibels) {
            assert!((-54.0..-34.0).contains(&level), "{setting:?}: {level} dB");
        }

        // A click would be the sharpest bend for some way around.
        let (end, start) = (&samples[samples.len() - 500..], &samples[..500]);
        let bends = changes(&changes(&[end, start].concat()));
        let around = peak(&bends[..498]).max(peak(&bends[500..]));
        assert!(peak(&bends[498..500]) <= around, "{setting:?} clicks");

        let colour = octaves(&samples);
        for (other, theirs) in &heard {
            let apart = Vec::from_iter(colour.iter().zip(theirs).map(|(a, b)| a - b));
            assert!(peak(&apart) > 1.5, "{setting:?} and {other:?}: {apart:?}");
        }
        heard.push((setting, colour));
    }
}
