//! Plays the sounds. A device may come and go, and with none there is silence.
//!
//! One thread owns the output for the whole run. On Windows, cpal keeps COM objects from the first
//! thread that used it, and may crash once that thread has ended.

#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "native.rs")]
mod output;
mod synth;
mod timbres;

use std::error::Error;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};

use crate::app::Sound;
use crate::model::Material;
use crate::task::{self, Reporter};
use output::Output;

/// No more sounds than this wait for an output that has stopped answering.
const MAX_WAITING: usize = 8;
/// A sound that has waited longer would no longer match the picture.
const MAX_DELAY: Duration = Duration::from_secs(2);
/// An open device uses the CPU and keeps a computer awake, so it is closed after this much silence.
const IDLE_TIME: Duration = Duration::from_secs(30);

pub struct SoundPlayer {
    requests: SyncSender<Request>,
}

struct Request {
    sound: Sound,
    material: Material,
    loudness: u8,
    time: Instant,
}

impl SoundPlayer {
    pub fn start() -> SoundPlayer {
        let (requests, receiver) = mpsc::sync_channel(MAX_WAITING);
        task::spawn("sound", |_| {}, move |_: &Reporter<()>| serve(&receiver)).detach();

        SoundPlayer { requests }
    }

    /// `loudness` is in percent.
    pub fn play(&self, sound: Sound, material: Material, loudness: u8) {
        let request = Request {
            sound,
            material,
            loudness,
            time: Instant::now(),
        };

        if let Err(error) = self.requests.try_send(request) {
            log::debug!("a sound was dropped: {error}");
        }
    }
}

fn serve(requests: &Receiver<Request>) {
    let mut output = None;

    loop {
        let received = match output {
            Some(_) => requests.recv_timeout(IDLE_TIME),
            None => requests.recv().map_err(RecvTimeoutError::from),
        };

        match received {
            Ok(request) if request.time.elapsed() > MAX_DELAY => {}
            Ok(request) => {
                output = play(output, &request)
                    .inspect_err(|error| log::debug!("cannot play a sound: {error}"))
                    .ok();
            }
            Err(RecvTimeoutError::Timeout) => output = None,
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

/// Returns the output that plays the sound. It is a new one if the old one no longer works.
fn play(old_output: Option<Output>, request: &Request) -> Result<Output, Box<dyn Error>> {
    let rng = &mut rand::rng();
    let samples = synth::samples(request.sound, request.material, request.loudness, rng);

    if let Some(mut output) = old_output
        && output.start(samples.clone()).is_ok()
    {
        return Ok(output);
    }

    let mut output = Output::open()?;
    output.start(samples)?;
    Ok(output)
}
