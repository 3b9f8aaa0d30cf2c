//! Synthesises the sounds, mostly as sums of decaying sine waves.

use std::f32::consts::{PI, TAU};

use rand::prelude::*;

use super::timbres::{BELL, Partial, Timbre};
use crate::app::Sound;
use crate::model::Material;

pub const SAMPLE_RATE: u32 = 48_000;

/// A board rings a little differently at each place. These are the most by which the pitch and the
/// strength of a partial stray, as shares.
const PITCH_SPREAD: f32 = 0.05;
const STRENGTH_SPREAD: f32 = 0.2;

/// A pen makes two strokes. These are their lengths, and the pause between them, in seconds.
const STROKE_SECONDS: [f32; 2] = [0.085, 0.11];
const PEN_LIFT_SECONDS: f32 = 0.03;
const STROKE_STRENGTH: f32 = 0.3;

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

/// The samples of one channel. `loudness` is in percent.
pub fn samples(sound: Sound, material: Material, loudness: u8, rng: &mut impl Rng) -> Vec<f32> {
    let mut samples = Vec::new();

    match sound {
        Sound::Click => make_move(&mut samples, material, rng),
        Sound::LowTime => ring(&mut samples, &WARNING),
        Sound::Ending { by_stone, happy } => {
            if by_stone {
                make_move(&mut samples, material, rng);
            }
            ring(&mut samples, if happy { &HAPPY } else { &SAD });
        }
    }

    // The gain is squared, so that the volume's steps sound even.
    let gain = (f32::from(loudness) / 100.0).powi(2);
    samples.into_iter().map(|sample| sample * gain).collect()
}

fn make_move(samples: &mut Vec<f32>, material: Material, rng: &mut impl Rng) {
    let Timbre::Struck { hertz, body } = Timbre::from_material(material) else {
        return scratch(samples, rng);
    };

    let vary = |partial: &Partial| Partial {
        multiple: partial.multiple * stray(PITCH_SPREAD, rng),
        strength: partial.strength * stray(STRENGTH_SPREAD, rng),
        ..*partial
    };
    let body: Vec<Partial> = body.iter().map(vary).collect();
    strike(samples, 0.0, hertz, &body);
}

/// A random factor that is within `spread` of 1.
fn stray(spread: f32, rng: &mut impl Rng) -> f32 {
    1.0 + rng.random_range(-spread..spread)
}

/// Appends a pen's strokes, as noise that swells and fades.
fn scratch(samples: &mut Vec<f32>, rng: &mut impl Rng) {
    for seconds in STROKE_SECONDS {
        let length = sample_at(seconds * stray(STRENGTH_SPREAD, rng));

        // A quick average less a slow one leaves the middle pitches, without hiss or rumble.
        let mut quick = 0.0;
        let mut slow = 0.0;
        for index in 0..length {
            let noise: f32 = rng.random_range(-1.0..1.0);
            quick += 0.5 * (noise - quick);
            slow += 0.15 * (noise - slow);

            let swell = (PI * (index as f32 / length as f32).sqrt()).sin();
            samples.push(STROKE_STRENGTH * swell * (quick - slow));
        }

        samples.resize(samples.len() + sample_at(PEN_LIFT_SECONDS), 0.0);
    }
}

fn sample_at(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE as f32) as usize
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
    use strum::IntoEnumIterator;

    use super::*;

    fn seeded(sound: Sound, material: Material, loudness: u8, seed: u64) -> Vec<f32> {
        samples(
            sound,
            material,
            loudness,
            &mut SmallRng::seed_from_u64(seed),
        )
    }

    /// How bright a sound is: the energy of its slope, over its own.
    fn brightness(samples: &[f32]) -> f32 {
        let slopes = samples.windows(2).map(|pair| (pair[1] - pair[0]).powi(2));
        slopes.sum::<f32>() / samples.iter().map(|sample| sample * sample).sum::<f32>()
    }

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
            for (material, seed) in Material::iter().cycle().zip(0..15) {
                let loud = seeded(sound, material, 100, seed);
                let tail = &loud[loud.len() - 100..];

                assert!((0.12..1.0).contains(&peak(&loud)), "{sound:?} {material:?}");
                assert_eq!(loud[0], 0.0, "{sound:?} {material:?}");
                assert!(peak(tail) < 0.001, "{sound:?} {material:?}");
                assert_eq!(peak(&seeded(sound, material, 50, seed)), peak(&loud) / 4.0);
            }
        }
    }

    #[test]
    fn each_click_differs_from_the_last_but_keeps_its_material() {
        use Material::{Bamboo, Kaya, Notebook, Print, Walnut};

        for seed in 0..10 {
            let click = |material, seed| seeded(Sound::Click, material, 100, seed);
            assert_ne!(click(Kaya, seed), click(Kaya, seed + 1));

            let from_dull_to_bright = [Print, Walnut, Kaya, Bamboo, Notebook];
            let measured = from_dull_to_bright.map(|material| brightness(&click(material, seed)));
            assert!(measured.is_sorted(), "{measured:?}");
        }
    }
}
