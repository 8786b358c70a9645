//! An X11 desktop of its own for each test: Xvfb with a window manager.

use crate::{Running, wait_until};
use std::{
    fs,
    io::{BufRead, BufReader},
    path::PathBuf,
    process::{Command, Stdio},
};

const WIDTH: usize = 1366;
const HEIGHT: usize = 768;
/// With these set, wgpu finds no driver at all.
pub const NO_DRIVER: &[(&str, &str)] = &[
    ("WGPU_BACKEND", "vulkan"),
    ("VK_ICD_FILENAMES", "/none"),
    ("VK_DRIVER_FILES", "/none"),
];

pub struct Desktop {
    _processes: Vec<Running>,
    display: String,
    home: tempfile::TempDir,
}

impl Desktop {
    pub fn new() -> Self {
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

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .env("LC_ALL", "C.UTF-8");
        command
    }

    pub fn tool(&self, line: &str) -> String {
        String::from_utf8(
            self.command("sh")
                .args(["-c", line])
                .output()
                .unwrap()
                .stdout,
        )
        .unwrap()
    }

    pub fn keys(&self, names: &str) {
        self.tool(&format!("xdotool key --delay 120 {names}"));
    }

    pub fn enter(&self, line: &str) {
        self.command("xdotool")
            .args(["type", "--delay", "40", line])
            .status()
            .unwrap();
        self.keys("Return");
    }

    /// Enters a line into the console, and gives what it prints.
    pub fn ask(&self, line: &str) -> String {
        let before = self.read("out").len();
        self.enter(line);
        wait_until("the console answered", || {
            self.read("out")[before..].ends_with('\n')
        });
        self.read("out")[before..].trim().into()
    }

    /// The first and last columns of the screen that are not black.
    pub fn lit_columns(&self) -> Option<(usize, usize)> {
        let file = fs::read(self.path("Xvfb_screen0")).unwrap();
        let pixels = &file[file.len() - WIDTH * HEIGHT * 4..];
        let is_lit = |x: &usize| (0..HEIGHT).any(|y| pixels[(y * WIDTH + x) * 4..][..3] != [0; 3]);
        (0..WIDTH).find(is_lit).zip((0..WIDTH).rfind(is_lit))
    }

    pub fn wait_for_full_picture(&self) {
        wait_until("the picture filled the height at 4:3", || {
            self.lit_columns() == Some((171, 1194))
        });
    }

    pub fn start(&self, arguments: &[&str], variables: &[(&str, &str)]) -> Running {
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

    pub fn saves(&self) -> Vec<String> {
        let names = fs::read_dir(self.path("saves"))
            .into_iter()
            .flatten()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap());
        names.filter(|name| name.ends_with(".ron")).collect()
    }

    pub fn wait_for_exit(&self, mut bomba: Running) {
        wait_until("the program ended", || {
            bomba.0.try_wait().unwrap().is_some()
        });
        let status = bomba.0.wait().unwrap();
        assert!(status.success(), "{status}: {}", self.read("err"));
        wait_until("the window went", || self.lit_columns().is_none());
    }
}
