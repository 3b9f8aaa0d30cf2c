//! Sound is played through a sound server that may come and go.

use std::fs::File;
use std::process::Stdio;

use crate::harness::Cell::{Black, Empty};
use crate::harness::{Desktop, Process, Wuzi, wait_until};

const RECORDING_FILE: &str = "recording";
/// A sample that is louder than this is clearly audible.
const AUDIBLE_AMPLITUDE: u16 = 300;
/// A stone's click has a thousand or so audible samples.
const MIN_CLICK_SAMPLES: usize = 300;
/// The chime at the end of a game has tens of thousands.
const MIN_CHIME_SAMPLES: usize = 8_000;

#[test]
fn sound_plays_whenever_there_is_a_server_and_the_game_never_minds() {
    let desktop = Desktop::x11("900x700");
    let mut wuzi = Wuzi::start(&desktop, "--mode hotseat --moves h8a1h9a2h10a3");
    let threads_at_start = wuzi.process.proc_status("Threads");

    // There is no server yet.
    wuzi.click("h11");
    wuzi.expect_on_screen(&[("h11", Black)]);

    let server = SoundServer::start(&desktop);
    wuzi.click("a4");
    server.expect_audible_samples(MIN_CLICK_SAMPLES);
    wuzi.click("h12");
    server.expect_audible_samples(MIN_CHIME_SAMPLES);

    // The server goes away in the middle of the chime.
    drop(server);
    wuzi.press("ctrl+z");
    wuzi.click("c3");
    wuzi.expect_on_screen(&[("c3", Black), ("h12", Empty)]);

    let server = SoundServer::start(&desktop);
    wuzi.click("d4");
    server.expect_audible_samples(MIN_CLICK_SAMPLES);

    wait_until("only the thread of one connection to be left", || {
        wuzi.process.proc_status("Threads") <= threads_at_start + 1
    });
}

/// A sound server with no hardware, and a recording of all that it plays.
struct SoundServer<'a> {
    _recorder: Process,
    _server: Process,
    desktop: &'a Desktop,
}

impl SoundServer<'_> {
    fn start(desktop: &Desktop) -> SoundServer<'_> {
        let mut pulseaudio = desktop.command("pulseaudio");
        pulseaudio.args(["-n", "--exit-idle-time=-1"]);
        pulseaudio.args(["-L", "module-native-protocol-unix"]);
        pulseaudio.args(["-L", "module-null-sink norewinds=1"]);
        let server = Process::start(pulseaudio.stderr(Stdio::null()));
        desktop.expect_output("pactl get-default-sink", "null");

        let mut parec = desktop.command("parec");
        parec.args(["--device=null.monitor", "--latency-msec=20"]);
        parec.args(["--format=s16le", "--channels=1"]);
        let recording = File::create(desktop.path(RECORDING_FILE)).unwrap();
        let recorder = Process::start(parec.stdout(recording));

        let sound_server = SoundServer {
            _recorder: recorder,
            _server: server,
            desktop,
        };
        wait_until("the recording", || !sound_server.samples().is_empty());
        sound_server
    }

    fn samples(&self) -> Vec<i16> {
        let bytes = self.desktop.read_file(RECORDING_FILE);
        let (pairs, _) = bytes.as_chunks();
        pairs.iter().copied().map(i16::from_le_bytes).collect()
    }

    /// Waits until the recording holds more than `count` audible samples.
    #[track_caller]
    fn expect_audible_samples(&self, count: usize) {
        let is_audible = |sample: &i16| sample.unsigned_abs() > AUDIBLE_AMPLITUDE;

        wait_until("a sound", || {
            self.samples().into_iter().filter(is_audible).count() > count
        });
    }
}
