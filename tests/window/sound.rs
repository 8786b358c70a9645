//! Sound through a real PulseAudio, whose only device is a null sink.

use crate::{
    Running,
    desktop::{Desktop, NO_DRIVER},
    wait_until,
};
use std::process::{Command, Stdio};

fn start_server(desktop: &Desktop) -> Running {
    let socket = desktop.path("pulse.socket");
    let mut server = Command::new("pulseaudio");
    server.args([
        "-n",
        "--exit-idle-time=-1",
        "--use-pid-file=no",
        "--disable-shm",
    ]);
    server.args(["-L", "module-null-sink sink_name=ears", "-L"]);
    server.arg(format!(
        "module-native-protocol-unix auth-anonymous=1 socket={}",
        socket.display()
    ));
    server
        .env("HOME", desktop.path(""))
        .env("XDG_RUNTIME_DIR", desktop.path(""));
    let running = Running(server.stderr(Stdio::null()).spawn().unwrap());
    wait_until("PulseAudio answered", || {
        pactl(desktop, "sinks").contains("ears")
    });
    running
}

fn address(desktop: &Desktop) -> String {
    format!("unix:{}", desktop.path("pulse.socket").display())
}

fn pactl(desktop: &Desktop, list: &str) -> String {
    desktop.tool(&format!("pactl -s {} list short {list}", address(desktop)))
}

/// Counts the cycles in one second of what the sink is given.
fn heard_hertz(desktop: &Desktop) -> usize {
    let record = "-d ears.monitor --format=u8 --channels=1 --rate=8000 --latency-msec=50";
    let line = format!(
        "timeout 20 parec -s {} {record} | head -c 8000 | od -An -v -tu1",
        address(desktop)
    );
    let listing = desktop.tool(&line);
    let is_high: Vec<bool> = listing
        .split_whitespace()
        .map(|level| level.parse::<u8>().unwrap() > 130)
        .collect();
    is_high
        .windows(2)
        .filter(|pair| *pair == [false, true])
        .count()
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn sound_comes_back_after_a_restart_and_silence_frees_the_device() {
    let desktop = Desktop::new();
    let server = start_server(&desktop);
    let address = address(&desktop);
    let _bomba = desktop.start(
        &["duel"],
        &[NO_DRIVER, &[("PULSE_SERVER", &address)]].concat(),
    );
    desktop.keys("F12");
    desktop.enter("sound(440); read_key(); no_sound();");
    let is_heard = || heard_hertz(&desktop).abs_diff(440) <= 3;
    wait_until("the tone was heard", is_heard);
    drop(server);
    let _server = start_server(&desktop);
    wait_until("the tone came back", is_heard);
    desktop.keys("space");
    wait_until("the stream was closed", || {
        pactl(&desktop, "sink-inputs").is_empty()
    });
    desktop.enter("sound(440); read_key();");
    wait_until("it was opened again", is_heard);
}
