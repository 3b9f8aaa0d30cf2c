use std::fs::{self, File};
use std::process::Stdio;

use crate::harness::desktop::{Desktop, Process, wait_for};
use crate::harness::program::Wuzi;

/// A sound server with no hardware, and a recording of all that it plays.
struct Listener<'a> {
    _recorder: Process,
    _server: Process,
    desktop: &'a Desktop,
}

impl Listener<'_> {
    fn start(desktop: &Desktop) -> Listener<'_> {
        let mut command = desktop.command("pulseaudio");
        command.args([
            "-n",
            "--exit-idle-time=-1",
            "-L",
            "module-native-protocol-unix",
            "-L",
            "module-null-sink norewinds=1",
        ]);
        let server = Process::start(command.stderr(Stdio::null()));
        wait_for("the sound server", || {
            desktop
                .try_run("pactl get-default-sink")
                .filter(|sink| sink == "null")
        });
        let mut command = desktop.command("parec");
        command.args([
            "--device=null.monitor",
            "--format=s16le",
            "--channels=1",
            "--latency-msec=20",
        ]);
        let recorder =
            Process::start(command.stdout(File::create(desktop.home().join("heard")).unwrap()));
        let listener = Listener {
            _recorder: recorder,
            _server: server,
            desktop,
        };
        wait_for("the recording", || {
            (!listener.samples().is_empty()).then_some(())
        });
        listener
    }

    fn samples(&self) -> Vec<i16> {
        let bytes = fs::read(self.desktop.home().join("heard")).unwrap();
        bytes
            .chunks_exact(2)
            .map(|pair| i16::from_le_bytes([pair[0], pair[1]]))
            .collect()
    }

    /// Waits for so many clearly audible samples. A click has a thousand or so, and a chime tens of thousands.
    #[track_caller]
    fn expect_to_hear(&self, samples: usize) {
        let loud = || {
            self.samples()
                .iter()
                .filter(|sample| sample.unsigned_abs() > 300)
                .count()
        };
        wait_for("a sound", || (loud() > samples).then_some(()));
    }
}

#[test]
fn sound_plays_whenever_there_is_a_server_and_the_game_never_minds() {
    let desktop = Desktop::x11("900x700");
    let mut wuzi = Wuzi::on_x11(&desktop, "--mode hotseat --moves h8a1h9a2h10a3", &[]);
    let threads = wuzi.status("Threads");
    wuzi.click("h11");
    wuzi.expect_to_see("h11", "X");

    let listener = Listener::start(&desktop);
    wuzi.click("a4");
    listener.expect_to_hear(300);
    wuzi.click("h12");
    listener.expect_to_hear(8_000);
    // In the middle of the chime.
    drop(listener);
    wuzi.drive("key ctrl+z");
    wuzi.click("c3");
    wuzi.expect_to_see("c3 h12", "X.");

    let listener = Listener::start(&desktop);
    wuzi.click("d4");
    listener.expect_to_hear(300);
    wait_for("the sounds' threads to end", || {
        (wuzi.status("Threads") <= threads).then_some(())
    });
}
