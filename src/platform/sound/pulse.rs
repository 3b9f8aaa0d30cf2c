//! Output through a PulseAudio or PipeWire server.

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client};

use super::synth::RATE;

/// 30 ms of samples. Left to itself, a server buffers two seconds.
const LATENCY_BYTES: u32 = RATE * 30 / 1000 * size_of::<f32>() as u32;

/// Returns when the sound has ended, with `None` if it could not be played.
pub fn play(samples: Vec<f32>) -> Option<()> {
    let client = Client::from_env(c"Wuzi").ok()?;
    let params = PlaybackStreamParams {
        sample_spec: SampleSpec {
            format: SampleFormat::Float32Le,
            channels: 1,
            sample_rate: RATE,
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
    let mut bytes = samples.into_iter().flat_map(f32::to_le_bytes);
    let source = move |buffer: &mut [u8]| {
        buffer
            .iter_mut()
            .zip(&mut bytes)
            .map(|(slot, byte)| *slot = byte)
            .count()
    };
    let stream =
        pollster::block_on(client.create_playback_stream(params, source.as_playback_source()))
            .ok()?;
    pollster::block_on(stream.play_all()).ok()
}
