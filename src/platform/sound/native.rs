//! Output through the system's own sound API, on Windows and macOS.

use std::num::NonZero;
use std::time::Duration;

use rodio::buffer::SamplesBuffer;

use super::synth::RATE;

/// For the device's buffer to empty.
const TAIL: Duration = Duration::from_millis(200);

/// Returns when the sound has ended, with `None` if it could not be played.
pub fn play(samples: Vec<f32>) -> Option<()> {
    let mut sink = rodio::DeviceSinkBuilder::open_default_sink().ok()?;
    sink.log_on_drop(false);
    let length = Duration::from_secs(samples.len() as u64) / RATE;
    sink.mixer().add(SamplesBuffer::new(
        NonZero::<u16>::MIN,
        NonZero::new(RATE)?,
        samples,
    ));
    std::thread::sleep(length + TAIL);
    Some(())
}
