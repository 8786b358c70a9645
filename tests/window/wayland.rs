//! Under a headless sway, with no XWayland.

use crate::{Running, wait_until};
use std::{
    fs,
    os::unix::{
        fs::{MetadataExt, PermissionsExt},
        process::CommandExt,
    },
    process::{Command, Stdio},
};

const NOBODY: u32 = 65534;

struct Sway {
    _process: Running,
    folder: tempfile::TempDir,
}

impl Sway {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::set_permissions(folder.path(), fs::Permissions::from_mode(0o777)).unwrap();
        fs::write(folder.path().join("config"), "xwayland disable\n").unwrap();
        let settings = "(version: 2, shutdown_command: [\"echo\", \"stand-in\"])";
        fs::write(folder.path().join("settings.ron"), settings).unwrap();
        let mut sway = Command::new("sway");
        sway.arg("-c").arg(folder.path().join("config"));
        sway.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        sway.env("XDG_RUNTIME_DIR", folder.path())
            .env("SWAYSOCK", folder.path().join("sway.socket"));
        sway.envs([("WLR_BACKENDS", "headless"), ("WLR_RENDERER", "pixman")]);
        // sway refuses to run as root.
        if folder.path().metadata().unwrap().uid() == 0 {
            sway.uid(NOBODY).gid(NOBODY);
        }
        let process = Running(sway.stderr(Stdio::null()).spawn().unwrap());
        let sway = Self {
            _process: process,
            folder,
        };
        wait_until("sway answered", || {
            sway.tool("swaymsg -t get_outputs").contains("HEADLESS")
        });
        sway
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env_remove("DISPLAY")
            .env("WAYLAND_DISPLAY", "wayland-1");
        command.env("XDG_RUNTIME_DIR", self.folder.path());
        command.env("SWAYSOCK", self.folder.path().join("sway.socket"));
        command.current_dir(self.folder.path());
        command
    }

    fn tool(&self, line: &str) -> String {
        let output = self.command("sh").args(["-c", line]).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    }

    fn start(&self, steps: &str, arguments: &[&str], variables: &[(&str, &str)]) -> Running {
        fs::write(self.folder.path().join("keys"), steps).unwrap();
        let mut bomba = self.command(env!("CARGO_BIN_EXE_bomba"));
        bomba
            .args(["--home", ".", "--lang", "en", "--keys", "keys"])
            .args(arguments);
        bomba.envs(variables.iter().copied());
        bomba.stdout(fs::File::create(self.folder.path().join("out")).unwrap());
        let running = Running(bomba.stderr(Stdio::null()).spawn().unwrap());
        wait_until("the window opened", || {
            self.tool("swaymsg -t get_tree").contains("\"Bomba\"")
        });
        running
    }
}

#[test]
#[ignore = "needs sway"]
fn a_busy_window_on_another_workspace_can_be_closed() {
    for variables in [&[][..], &[("BOMBA_NO_GPU", "1")]] {
        let sway = Sway::new();
        let script = "for n in 0..1000000 { put_pixel(n % 320, 9, n % 15 + 1); wait_frame(); \
            if n == 120 \
             { print(n); } }";
        fs::write(sway.folder.path().join("busy.rhai"), script).unwrap();
        let mut bomba = sway.start("", &["run", "busy.rhai"], variables);
        wait_until("it was drawing", || sway.tool("cat out") == "120\n");
        sway.tool("swaymsg workspace 2; sleep 2; swaymsg '[title=Bomba] kill'");
        wait_until("it ended", || bomba.0.try_wait().unwrap().is_some());
        assert!(bomba.0.wait().unwrap().success());
    }
}

#[test]
#[ignore = "needs sway"]
fn the_clipboard_works_both_ways() {
    let sway = Sway::new();
    let mut offer = sway.command("wl-copy");
    let _offer = Running(offer.args(["--foreground", "6 * 7"]).spawn().unwrap());
    wait_until("the text was offered", || {
        sway.tool("wl-paste -n") == "6 * 7"
    });
    let steps = "key ctrl+v\nkey enter\nsettle\ntype ığüş\nkey ctrl+a\nkey ctrl+c\n";
    let _bomba = sway.start(steps, &["console"], &[]);
    wait_until("the console's text was copied", || {
        sway.tool("wl-paste -n") == "ığüş"
    });
    assert_eq!(sway.tool("cat out"), "42\n");
}
