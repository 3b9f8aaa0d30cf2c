//! Synthesises the sounds, as sums of decaying sine waves.

use std::f32::consts::TAU;

use crate::app::Sound;

pub const SAMPLE_RATE: u32 = 48_000;

/// One way in which a struck body rings.
struct Partial {
    /// Its pitch, as a multiple of the lowest.
    multiple: f32,
    strength: f32,
    /// The seconds in which it falls to 1/e of its strength.
    decay: f32,
}

/// The thud of a thick board under the tick of a hard stone.
const WOOD: [Partial; 7] = [
    Partial::new(1.0, 0.16, 0.022),
    Partial::new(2.31, 0.20, 0.016),
    Partial::new(4.07, 0.22, 0.011),
    Partial::new(6.62, 0.17, 0.007),
    Partial::new(10.3, 0.12, 0.004),
    Partial::new(15.9, 0.08, 0.0025),
    Partial::new(24.1, 0.05, 0.0012),
];
const BELL: [Partial; 4] = [
    Partial::new(1.0, 0.20, 0.26),
    Partial::new(2.0, 0.06, 0.16),
    Partial::new(3.01, 0.025, 0.09),
    Partial::new(4.2, 0.012, 0.05),
];
const WOOD_HERTZ: f32 = 236.0;

/// Notes on the bell. The times are in seconds.
struct Chime {
    hertz: &'static [f32],
    start: f32,
    interval: f32,
}

/// Up a major chord.
const HAPPY: Chime = Chime {
    hertz: &[523.25, 659.26, 783.99, 1046.5],
    start: 0.16,
    interval: 0.11,
};
/// Down a fourth.
const SAD: Chime = Chime {
    hertz: &[440.0, 329.63],
    start: 0.16,
    interval: 0.24,
};
const WARNING: Chime = Chime {
    hertz: &[1318.5, 1318.5],
    start: 0.0,
    interval: 0.17,
};

impl Partial {
    const fn new(multiple: f32, strength: f32, decay: f32) -> Partial {
        Partial {
            multiple,
            strength,
            decay,
        }
    }
}

/// The samples of one channel. `loudness` is in percent.
pub fn samples(sound: Sound, loudness: u8) -> Vec<f32> {
    let mut samples = Vec::new();

    match sound {
        Sound::Click => strike(&mut samples, 0.0, WOOD_HERTZ, &WOOD),
        Sound::LowTime => ring(&mut samples, &WARNING),
        Sound::Ending { by_stone, happy } => {
            if by_stone {
                strike(&mut samples, 0.0, WOOD_HERTZ, &WOOD);
            }
            ring(&mut samples, if happy { &HAPPY } else { &SAD });
        }
    }

    // The gain is squared, so that the volume's steps sound even.
    let gain = (f32::from(loudness) / 100.0).powi(2);
    samples.into_iter().map(|sample| sample * gain).collect()
}

fn ring(samples: &mut Vec<f32>, chime: &Chime) {
    for (index, &hertz) in chime.hertz.iter().enumerate() {
        strike(
            samples,
            chime.start + chime.interval * index as f32,
            hertz,
            &BELL,
        );
    }
}

/// Adds the sound of a body that is struck `start` seconds in.
fn strike(samples: &mut Vec<f32>, start: f32, hertz: f32, body: &[Partial]) {
    let sample_at = |seconds: f32| (seconds * SAMPLE_RATE as f32) as usize;

    for partial in body {
        // After seven decay times it is 60 dB down.
        let span = sample_at(start)..sample_at(start + 7.0 * partial.decay);
        samples.resize(samples.len().max(span.end), 0.0);

        for (index, sample) in samples[span].iter_mut().enumerate() {
            let time = index as f32 / SAMPLE_RATE as f32;
            let attack = (time / (0.02 * partial.decay)).min(1.0);
            let decay = (-time / partial.decay).exp();
            let wave = (TAU * hertz * partial.multiple * time).sin();

            *sample += partial.strength * attack * decay * wave;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn peak(samples: &[f32]) -> f32 {
        samples
            .iter()
            .fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn sounds_are_audible_never_clip_and_fade_to_silence() {
        let ending = |by_stone, happy| Sound::Ending { by_stone, happy };

        for sound in [
            Sound::Click,
            Sound::LowTime,
            ending(true, true),
            ending(true, false),
            ending(false, true),
        ] {
            let loud = samples(sound, 100);
            let tail = &loud[loud.len() - 100..];

            assert!((0.2..1.0).contains(&peak(&loud)), "{sound:?}");
            assert_eq!(loud[0], 0.0, "{sound:?}");
            assert!(peak(tail) < 0.001, "{sound:?}");
            assert_eq!(peak(&samples(sound, 50)), peak(&loud) / 4.0);
        }
    }
}
