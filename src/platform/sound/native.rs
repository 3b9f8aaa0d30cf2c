//! Sound output through the system's own API, on Windows and macOS.

use std::error::Error;
use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rodio::buffer::SamplesBuffer;
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

use super::synth::SAMPLE_RATE;

pub struct Output {
    sink: MixerDeviceSink,
    /// It is set when the device reports an error, as when headphones are unplugged.
    has_failed: Arc<AtomicBool>,
}

impl Output {
    pub fn open() -> Result<Output, Box<dyn Error>> {
        let has_failed = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&has_failed);

        let mut sink = DeviceSinkBuilder::from_default_device()?
            .with_error_callback(move |_| flag.store(true, Ordering::Relaxed))
            .open_sink_or_fallback()?;
        sink.log_on_drop(false);

        Ok(Output { sink, has_failed })
    }

    /// Starts a sound, over any that are still playing.
    pub fn start(&mut self, samples: Vec<f32>) -> Result<(), Box<dyn Error>> {
        if self.has_failed.load(Ordering::Relaxed) {
            return Err("the device has gone".into());
        }

        let one_channel = NonZero::<u16>::MIN;
        let rate = NonZero::try_from(SAMPLE_RATE)?;
        let sound = SamplesBuffer::new(one_channel, rate, samples);

        self.sink.mixer().add(sound);
        Ok(())
    }
}
