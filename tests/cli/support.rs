//! A home folder of its own for each test, and ways to run the program in it.

use std::{
    collections::BTreeMap,
    fs,
    io::{Cursor, Write},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::{Duration, SystemTime},
};

pub const EXERCISES: [&str; 8] = [
    "guess",
    "poker",
    "soldiers",
    "knight",
    "shutdown",
    "harmony",
    "slot",
    "calculator",
];

pub fn in_repo(relative: &str) -> String {
    format!("{}/{relative}", env!("CARGO_MANIFEST_DIR"))
}

pub fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        writer
            .start_file(*name, zip::write::SimpleFileOptions::default())
            .unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// Each file's text, by its path.
pub fn unzipped(zip: &[u8]) -> BTreeMap<String, String> {
    let mut archive = zip::ZipArchive::new(Cursor::new(zip)).unwrap();
    let count = archive.len();
    let file = |index| {
        let entry = archive.by_index(index).unwrap();
        (entry.name().into(), std::io::read_to_string(entry).unwrap())
    };
    (0..count).map(file).collect()
}

pub struct Home {
    folder: tempfile::TempDir,
    pub lang: &'static str,
    pub seed: u64,
}

#[derive(Debug)]
pub struct Ran {
    pub out: String,
    pub err: String,
    pub status: Option<i32>,
}

impl Ran {
    /// Standard output, from a run that must have gone well.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(
            (self.status, self.err.as_str()),
            (Some(0), ""),
            "{}",
            self.out
        );
        self.out
    }

    /// The same, for a dialogue whose input may end in mid-question.
    #[track_caller]
    pub fn ok_so_far(mut self) -> String {
        let is_about_input =
            |line: &&str| line.contains("the input ended while") || line.ends_with("giriş bitti");
        self.err = self
            .err
            .lines()
            .filter(|line| !is_about_input(line))
            .collect();
        self.ok()
    }

    #[track_caller]
    pub fn fails_with(&self, status: i32, words: &str) {
        assert!(
            self.status == Some(status) && self.err.contains(words),
            "wanted '{words}': {self:?}"
        );
    }
}

impl Home {
    /// Every home has a space and Turkish letters in its name.
    pub fn new() -> Self {
        Self {
            folder: tempfile::Builder::new()
                .prefix("Şükrü'nün oyunları ")
                .tempdir()
                .unwrap(),
            lang: "en",
            seed: 7,
        }
    }

    pub fn turkish() -> Self {
        Self {
            lang: "tr",
            ..Self::new()
        }
    }

    pub fn with_seed(seed: u64) -> Self {
        Self {
            seed,
            ..Self::new()
        }
    }

    pub fn path(&self, relative: &str) -> PathBuf {
        self.folder.path().join(relative)
    }

    pub fn write(&self, relative: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(relative).parent().unwrap()).unwrap();
        fs::write(self.path(relative), content).unwrap();
    }

    pub fn read(&self, relative: &str) -> String {
        fs::read_to_string(self.path(relative)).unwrap()
    }

    /// Makes a file seem to have been written so many minutes ago.
    pub fn age(&self, relative: &str, minutes: u64) {
        let file = fs::File::options().write(true).open(self.path(relative));
        let time = SystemTime::now() - Duration::from_secs(60 * minutes);
        file.unwrap().set_modified(time).unwrap();
    }

    /// Copies a file, or a folder with all that is in it.
    pub fn copy_in(&self, from: impl AsRef<Path>, relative: &str) {
        match fs::read_dir(&from) {
            Ok(entries) => entries.map(Result::unwrap).for_each(|entry| {
                let name = entry.file_name().into_string().unwrap();
                self.copy_in(entry.path(), &format!("{relative}/{name}"));
            }),
            Err(_) => self.write(relative, fs::read(from).unwrap()),
        }
    }

    pub fn files(&self, folder: &str) -> Vec<String> {
        let mut names: Vec<String> = fs::read_dir(self.path(folder))
            .into_iter()
            .flatten()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        // `.ci/check-wine` names the Windows program here.
        let program = std::env::var("BOMBA_PROGRAM").unwrap_or(env!("CARGO_BIN_EXE_bomba").into());
        let mut command = Command::new(program);
        command
            .args([
                "--headless",
                "--lang",
                self.lang,
                "--seed",
                &self.seed.to_string(),
                "--home",
            ])
            .arg(self.folder.path())
            .args(arguments);
        command
            .current_dir(self.folder.path())
            .env("BOMBA_LISTEN", "127.0.0.1:0")
            .env("BOMBA_CLOCK", "2030-06-01T12:00:00Z");
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    pub fn typing(&self, input: &str, arguments: &[&str]) -> Ran {
        let mut child = self.command(arguments).spawn().unwrap();
        // A program may end early, or answer at length before it has read all.
        let (mut pipe, input) = (child.stdin.take().unwrap(), input.to_owned());
        std::thread::spawn(move || pipe.write_all(input.as_bytes()));
        let output = child.wait_with_output().unwrap();
        Ran {
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
            status: output.status.code(),
        }
    }

    pub fn run(&self, arguments: &[&str]) -> Ran {
        self.typing("", arguments)
    }

    /// Steps are split by `|` with spaces around it. `ask X` prints X of the match's state through
    /// the console.
    pub fn keys(&self, steps: &str, arguments: &[&str]) -> Ran {
        let step = |step: &str| match step.strip_prefix("ask ") {
            Some(wanted) => {
                format!(
                    "key f12\n\
                     line let m = current_match(); let s = m.state(); print({wanted})\n\
                     settle\n\
                     key f12\n"
                )
            }
            None => format!("{step}\n"),
        };
        self.write(
            "steps.keys",
            steps.split(" | ").map(step).collect::<String>(),
        );
        self.run(&[arguments, &["--keys", "steps.keys"]].concat())
    }

    pub fn script(&self, text: &str) -> Ran {
        self.write("test.rhai", text);
        self.run(&["run", "test.rhai"])
    }

    pub fn picture(&self, steps: &str, arguments: &[&str]) -> image::RgbImage {
        let ran = self.keys(steps, &[arguments, &["--screenshot", "last.png"]].concat());
        assert!(self.path("last.png").exists(), "{ran:?}");
        open_picture(&self.path("last.png"))
    }
}

pub fn open_picture(path: &Path) -> image::RgbImage {
    image::open(path)
        .unwrap_or_else(|error| panic!("{}: {error}", path.display()))
        .into_rgb8()
}
