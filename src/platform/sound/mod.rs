//! Sound. Each one finds the output afresh, so that a device may come and go; with none, there is silence.

#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "native.rs")]
mod output;
mod synth;

use std::sync::Arc;
use std::thread;

use crate::app::Sound;

/// Keeps a server that has stopped answering from piling up threads.
const MAX_VOICES: usize = 8;

#[derive(Default)]
pub struct SoundPlayer {
    /// Each playing sound holds a clone.
    voices: Arc<()>,
}

impl SoundPlayer {
    pub fn play(&self, sound: Sound, loudness: u8) {
        if Arc::strong_count(&self.voices) <= MAX_VOICES {
            let voice = Arc::clone(&self.voices);
            let play = move || {
                output::play(synth::samples(sound, loudness));
                drop(voice);
            };
            thread::Builder::new()
                .name("sound".to_owned())
                .spawn(play)
                .ok();
        }
    }
}
