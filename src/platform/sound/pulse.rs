//! Sound output through a PulseAudio or PipeWire server, on Linux.

use std::collections::VecDeque;
use std::error::Error;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client, PlaybackStream};

use super::synth::SAMPLE_RATE;

/// The buffer holds 30 ms of samples. Left to itself, a server buffers two seconds.
const LATENCY_BYTES: u32 = SAMPLE_RATE * 30 / 1000 * size_of::<f32>() as u32;

/// A new sound ends the oldest of this many.
const MAX_VOICES: usize = 4;

pub struct Output {
    /// Each sound is a stream, which ends when it is dropped.
    streams: VecDeque<PlaybackStream>,
    client: Client,
}

impl Output {
    pub fn open() -> Result<Output, Box<dyn Error>> {
        Ok(Output {
            streams: VecDeque::new(),
            client: Client::from_env(c"Wuzi")?,
        })
    }

    /// Starts a sound, over any that are still playing.
    pub fn start(&mut self, samples: Vec<f32>) -> Result<(), Box<dyn Error>> {
        // The server calls this for more bytes, until it returns none.
        let mut bytes = samples.into_iter().flat_map(f32::to_le_bytes);
        let fill = move |buffer: &mut [u8]| {
            let mut filled = 0;
            for (slot, byte) in buffer.iter_mut().zip(&mut bytes) {
                *slot = byte;
                filled += 1;
            }
            filled
        };

        let source = fill.as_playback_source();
        let stream = pollster::block_on(self.client.create_playback_stream(format(), source))?;

        self.streams.truncate(MAX_VOICES - 1);
        self.streams.push_front(stream);
        Ok(())
    }
}

fn format() -> PlaybackStreamParams {
    PlaybackStreamParams {
        sample_spec: SampleSpec {
            format: SampleFormat::Float32Le,
            channels: 1,
            sample_rate: SAMPLE_RATE,
        },
        channel_map: ChannelMap::mono(),
        buffer_attr: BufferAttr {
            target_length: LATENCY_BYTES,
            ..Default::default()
        },
        flags: StreamFlags {
            adjust_latency: true,
            ..Default::default()
        },
        ..Default::default()
    }
}
