//! The real program in a real window, under Xvfb with a window manager. `.ci/run` installs what
//! they need. Run them with `cargo test --test window -- --ignored --test-threads 1`.
#![cfg(target_os = "linux")]

use std::{
    fs,
    io::{BufRead, BufReader},
    path::PathBuf,
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

const WIDTH: usize = 1366;
const HEIGHT: usize = 768;
/// With these set, wgpu finds no driver at all.
const NO_DRIVER: &[(&str, &str)] = &[
    ("WGPU_BACKEND", "vulkan"),
    ("VK_ICD_FILENAMES", "/none"),
    ("VK_DRIVER_FILES", "/none"),
];

/// Ends the process when the test does.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}

#[track_caller]
fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(
            start.elapsed() < Duration::from_secs(90),
            "it never happened that {what}"
        );
        sleep(Duration::from_millis(50));
    }
}

struct Desktop {
    _processes: Vec<Running>,
    display: String,
    home: tempfile::TempDir,
}

impl Desktop {
    fn new() -> Self {
        let home = tempfile::tempdir().unwrap();
        let mut xvfb = Command::new("Xvfb");
        xvfb.args([
            "-displayfd",
            "1",
            "-noreset",
            "-nocursor",
            "-screen",
            "0",
            &format!("{WIDTH}x{HEIGHT}x24"),
            "-fbdir",
        ])
        .arg(home.path());
        let mut server = Running(
            xvfb.stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .unwrap(),
        );
        let display = format!(
            ":{}",
            BufReader::new(server.0.stdout.take().unwrap())
                .lines()
                .next()
                .unwrap()
                .unwrap()
        );
        let manager = Running(
            Command::new("openbox")
                .env("DISPLAY", &display)
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
                .unwrap(),
        );
        let desktop = Self {
            _processes: vec![manager, server],
            display,
            home,
        };
        // Whatever a test does, the shutdown command is this stand-in.
        let settings = format!(
            "(version: 1, shutdown_command: [\"sh\", \"-c\", \"echo called >> {}\"])",
            desktop.path("calls").display()
        );
        fs::write(desktop.path("settings.ron"), settings).unwrap();
        // Openbox gives its name before it listens, and sleeps on a window that opens in between.
        wait_until("the window manager obeyed", || {
            desktop.tool("wmctrl -n 1; wmctrl -d").lines().count() == 1
        });
        desktop
    }

    fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .env("LC_ALL", "C.UTF-8");
        command
    }

    fn tool(&self, line: &str) -> String {
        String::from_utf8(
            self.command("sh")
                .args(["-c", line])
                .output()
                .unwrap()
                .stdout,
        )
        .unwrap()
    }

    fn keys(&self, names: &str) {
        self.tool(&format!("xdotool key --delay 120 {names}"));
    }

    fn enter(&self, line: &str) {
        self.command("xdotool")
            .args(["type", "--delay", "40", line])
            .status()
            .unwrap();
        self.keys("Return");
    }

    /// Enters a line into the console, and gives what it prints.
    fn ask(&self, line: &str) -> String {
        let before = self.read("out").len();
        self.enter(line);
        wait_until("the console answered", || {
            self.read("out")[before..].ends_with('\n')
        });
        self.read("out")[before..].trim().into()
    }

    /// The first and last columns of the screen that are not black.
    fn lit_columns(&self) -> Option<(usize, usize)> {
        let file = fs::read(self.path("Xvfb_screen0")).unwrap();
        let pixels = &file[file.len() - WIDTH * HEIGHT * 4..];
        let is_lit = |x: &usize| (0..HEIGHT).any(|y| pixels[(y * WIDTH + x) * 4..][..3] != [0; 3]);
        (0..WIDTH).find(is_lit).zip((0..WIDTH).rfind(is_lit))
    }

    fn wait_for_full_picture(&self) {
        wait_until("the picture filled the height at 4:3", || {
            self.lit_columns() == Some((171, 1194))
        });
    }

    fn start(&self, arguments: &[&str], variables: &[(&str, &str)]) -> Running {
        let mut bomba = self.command(env!("CARGO_BIN_EXE_bomba"));
        bomba
            .args(["--lang", "en", "--seed", "7", "--home"])
            .arg(self.home.path())
            .args(arguments)
            .envs(variables.iter().copied());
        let running = Running(
            bomba
                .stdout(fs::File::create(self.path("out")).unwrap())
                .stderr(fs::File::create(self.path("err")).unwrap())
                .spawn()
                .unwrap(),
        );
        self.wait_for_full_picture();
        running
    }

    fn saves(&self) -> Vec<String> {
        let names = fs::read_dir(self.path("saves"))
            .into_iter()
            .flatten()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap());
        names.filter(|name| name.ends_with(".ron")).collect()
    }

    fn wait_for_exit(&self, mut bomba: Running) {
        wait_until("the program ended", || {
            bomba.0.try_wait().unwrap().is_some()
        });
        assert!(bomba.0.wait().unwrap().success(), "{}", self.read("err"));
        wait_until("the window went", || self.lit_columns().is_none());
    }
}

fn play_save_and_go_on(variables: &[(&str, &str)]) {
    let desktop = Desktop::new();
    let bomba = desktop.start(&[], variables);
    desktop.keys("Return Return Up Up Up Left space");
    wait_until("the turn passed", || desktop.saves().len() == 1);
    desktop.keys("Down F12");
    let state = desktop.ask("current_match().state()");
    assert!(
        state.contains("\"speed\": 53")
            && state.contains("\"speed\": 49")
            && state.contains("\"turn\": 1"),
        "{state}"
    );
    desktop.keys("F12 Escape e Escape Return");
    desktop.wait_for_exit(bomba);
    assert_eq!(
        desktop.read("err").contains("softbuffer"),
        !variables.is_empty(),
        "{}",
        desktop.read("err")
    );
    assert!(matches!(&desktop.saves()[..], [only] if !only.starts_with("autosave")));

    let _bomba = desktop.start(&[], variables);
    desktop.keys("Return F12");
    assert_eq!(desktop.ask("current_match().state()"), state);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_match_goes_on_through_pixels() {
    play_save_and_go_on(&[]);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_match_goes_on_through_softbuffer() {
    play_save_and_go_on(NO_DRIVER);
}

#[test]
#[ignore = "needs Xvfb"]
fn turkish_keyboards_type_into_the_console_and_ctrl_c_stops_a_loop() {
    for layout in ["tr", "tr -variant f"] {
        let desktop = Desktop::new();
        desktop.tool(&format!("setxkbmap {layout}"));
        let _bomba = desktop.start(&["duel"], NO_DRIVER);
        desktop.keys("F12");
        assert_eq!(
            desktop.ask("if true { print(\"ğ İ ş ı { } [ ] $ #\") }"),
            "ğ İ ş ı { } [ ] $ #"
        );
        desktop.keys("quotedbl dead_circumflex a");
        assert_eq!(desktop.ask("\""), "\"â\"");
        desktop.enter("print(1); loop {}");
        wait_until("the loop ran", || desktop.read("out").ends_with("1\n"));
        desktop.keys("ctrl+c");
        wait_until("it stopped", || desktop.read("out").ends_with("Stopped.\n"));
        desktop.keys("6 asterisk 7 ctrl+a ctrl+x");
        wait_until("the system's clipboard had the text", || {
            desktop.tool("xclip -o -selection clipboard") == "6*7"
        });
        desktop.keys("ctrl+v");
        assert_eq!(desktop.ask(""), "42");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_can_be_resized_hidden_and_closed() {
    let desktop = Desktop::new();
    let bomba = desktop.start(&["duel"], &[]);
    let window = desktop.tool("xdotool getactivewindow").trim().to_owned();
    desktop.tool("xdotool keydown alt keydown Return sleep 1.5 keyup Return keyup alt");
    wait_until("it left fullscreen", || {
        !desktop
            .tool("xdotool getactivewindow getwindowgeometry")
            .contains("1366x768")
    });
    for step in 0..25 {
        desktop.tool(&format!(
            "xdotool windowsize {window} {} {} sleep 0.{:02}",
            1 + step * 379 % 900,
            1 + step * 211 % 600,
            5 + step
        ));
    }
    desktop.tool(&format!(
        "xdotool windowminimize --sync {window} sleep 0.5 windowactivate --sync {window}"
    ));
    desktop.keys("F11");
    desktop.wait_for_full_picture();
    desktop.keys("F12");
    assert_eq!(desktop.ask("current_match().state().turns"), "0");
    desktop.tool("wmctrl -c Bomba; sleep 1");
    desktop.keys("y");
    desktop.wait_for_exit(bomba);
    assert_eq!(desktop.saves().len(), 1);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_shutdown_runs_the_command_of_the_settings_once() {
    let desktop = Desktop::new();
    let _bomba = desktop.start(&["duel"], NO_DRIVER);
    desktop.keys("F12");
    assert!(
        desktop
            .ask("request_shutdown(0)")
            .contains("Command: sh -c echo called")
    );
    desktop.keys("y");
    wait_until("the stand-in was called", || {
        !desktop.read("calls").is_empty()
    });
    sleep(Duration::from_secs(1));
    assert_eq!(
        (desktop.read("calls").as_str(), desktop.saves().len()),
        ("called\n", 1)
    );
}
