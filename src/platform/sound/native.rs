//! Sound output through the system's own API, on Windows and macOS.

use std::error::Error;
use std::num::NonZero;
use std::time::Duration;

use rodio::buffer::SamplesBuffer;

use super::synth::SAMPLE_RATE;

/// The time that the device gets to empty its buffer.
const TAIL: Duration = Duration::from_millis(200);

/// Returns when the sound has ended.
pub fn play(samples: Vec<f32>) -> Result<(), Box<dyn Error>> {
    let mut sink = rodio::DeviceSinkBuilder::open_default_sink()?;
    sink.log_on_drop(false);

    let length = Duration::from_secs(samples.len() as u64) / SAMPLE_RATE;
    let one_channel = NonZero::<u16>::MIN;
    let rate = NonZero::try_from(SAMPLE_RATE)?;
    sink.mixer()
        .add(SamplesBuffer::new(one_channel, rate, samples));

    std::thread::sleep(length + TAIL);
    Ok(())
}
