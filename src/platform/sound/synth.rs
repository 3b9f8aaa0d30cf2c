//! The sounds, as sums of decaying sine waves.

use std::f32::consts::TAU;

use crate::app::Sound;

pub const RATE: u32 = 48_000;

/// A way in which a body rings: its pitch as a multiple of the lowest, its strength, and its decay time in seconds.
type Mode = (f32, f32, f32);

/// The thud of a thick board under the tick of a hard stone.
const WOOD: [Mode; 7] = [
    (1.0, 0.16, 0.022),
    (2.31, 0.20, 0.016),
    (4.07, 0.22, 0.011),
    (6.62, 0.17, 0.007),
    (10.3, 0.12, 0.004),
    (15.9, 0.08, 0.0025),
    (24.1, 0.05, 0.0012),
];
const WOOD_HERTZ: f32 = 236.0;
const BELL: [Mode; 4] = [
    (1.0, 0.20, 0.26),
    (2.0, 0.06, 0.16),
    (3.01, 0.025, 0.09),
    (4.2, 0.012, 0.05),
];
/// Up a major chord, or down a fourth.
const HAPPY_HERTZ: [f32; 4] = [523.25, 659.26, 783.99, 1046.5];
const SAD_HERTZ: [f32; 2] = [440.0, 329.63];
const WARNING_HERTZ: f32 = 1318.5;

/// One channel. `loudness` is in percent.
pub fn samples(sound: Sound, loudness: u8) -> Vec<f32> {
    let mut samples = Vec::new();
    if matches!(sound, Sound::Click | Sound::Ending { by_stone: true, .. }) {
        strike(&mut samples, 0.0, WOOD_HERTZ, &WOOD);
    }
    if sound == Sound::LowTime {
        [0.0, 0.17]
            .into_iter()
            .for_each(|at| strike(&mut samples, at, WARNING_HERTZ, &BELL));
    }
    if let Sound::Ending { happy, .. } = sound {
        let (notes, step) = if happy {
            (&HAPPY_HERTZ[..], 0.11)
        } else {
            (&SAD_HERTZ[..], 0.24)
        };
        for (index, &hertz) in notes.iter().enumerate() {
            strike(&mut samples, 0.16 + step * index as f32, hertz, &BELL);
        }
    }
    // Squared, so that the steps sound even.
    let gain = (f32::from(loudness) / 100.0).powi(2);
    samples.into_iter().map(|sample| sample * gain).collect()
}

fn strike(samples: &mut Vec<f32>, at: f32, hertz: f32, modes: &[Mode]) {
    let index = |seconds: f32| (seconds * RATE as f32) as usize;
    for &(multiple, strength, decay) in modes {
        // After seven decay times it is 60 dB down.
        let span = index(at)..index(at + 7.0 * decay);
        samples.resize(samples.len().max(span.end), 0.0);
        for (step, sample) in samples[span].iter_mut().enumerate() {
            let time = step as f32 / RATE as f32;
            let attack = (time / (0.02 * decay)).min(1.0);
            *sample +=
                strength * attack * (-time / decay).exp() * (TAU * hertz * multiple * time).sin();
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
        let endings = [(true, true), (true, false), (false, true)]
            .map(|(by_stone, happy)| Sound::Ending { by_stone, happy });
        for sound in endings.into_iter().chain([Sound::Click, Sound::LowTime]) {
            let loud = samples(sound, 100);
            assert!((0.2..1.0).contains(&peak(&loud)), "{sound:?}");
            assert!(
                loud[0] == 0.0 && peak(&loud[loud.len() - 100..]) < 0.001,
                "{sound:?}"
            );
            assert_eq!(peak(&samples(sound, 50)), peak(&loud) / 4.0);
        }
    }
}
