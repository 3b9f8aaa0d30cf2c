//! Plays the sounds. Each one finds the output afresh, so a device may come and go. With no output
//! there is silence.

#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "native.rs")]
mod output;
mod synth;
mod timbres;

use std::sync::Arc;

use crate::app::Sound;
use crate::model::Material;
use crate::task::{self, Reporter};

/// Each sound has a thread. The limit keeps a server that has stopped answering from piling them
/// up.
const MAX_VOICES: usize = 8;

#[derive(Default)]
pub struct SoundPlayer {
    /// Each sound holds a clone while it plays, so the reference count says how many are playing.
    voices: Arc<()>,
}

impl SoundPlayer {
    /// `loudness` is in percent.
    pub fn play(&self, sound: Sound, material: Material, loudness: u8) {
        let playing = Arc::strong_count(&self.voices) - 1;
        if playing >= MAX_VOICES {
            return;
        }

        let voice = Arc::clone(&self.voices);
        let play = move |_: &Reporter<()>| {
            let _playing = voice;
            let samples = synth::samples(sound, material, loudness, &mut rand::rng());
            if let Err(error) = output::play(samples) {
                log::debug!("cannot play a sound: {error}");
            }
        };

        task::spawn("sound", |_| {}, play).detach();
    }
}
