//! Sound output through a PulseAudio or PipeWire server, on Linux.

use std::error::Error;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client};

use super::synth::SAMPLE_RATE;

/// The buffer holds 30 ms of samples. Left to itself, a server buffers two seconds.
const LATENCY_BYTES: u32 = SAMPLE_RATE * 30 / 1000 * size_of::<f32>() as u32;

/// Returns when the sound has ended.
pub fn play(samples: Vec<f32>) -> Result<(), Box<dyn Error>> {
    let client = Client::from_env(c"Wuzi")?;
    let params = PlaybackStreamParams {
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
    };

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

    let stream =
        pollster::block_on(client.create_playback_stream(params, fill.as_playback_source()))?;
    pollster::block_on(stream.play_all())?;
    Ok(())
}
