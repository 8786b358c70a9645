//! A translation, compiled and run by its language's own tools.

use crate::lang::translate::Target;
use std::{fs, process::Command};

pub struct Built {
    folder: tempfile::TempDir,
    target: Target,
}

impl Built {
    pub fn new(code: &str, target: Target) -> Self {
        let built = Self {
            folder: tempfile::tempdir().unwrap(),
            target,
        };
        fs::write(
            built
                .folder
                .path()
                .join(format!("p.{}", target.file_ending())),
            code,
        )
        .unwrap();
        let compiler = match target {
            Target::C => "gcc -Wall -Werror -O2 p.c -o p -lm",
            Target::Pascal => "fpc p.pas",
            Target::CSharp => "mcs p.cs",
            _ => "true",
        };
        built
            .shell(compiler)
            .unwrap_or_else(|why| panic!("{compiler}: {why}\n{code}"));
        built
    }

    /// Its output, or all that it said if it failed. The plain locale is the hard one for Turkish.
    pub fn shell(&self, line: &str) -> Result<String, String> {
        let mut shell = Command::new("sh");
        shell
            .args(["-c", line])
            .current_dir(self.folder.path())
            .env("LC_ALL", "C");
        let output = shell.output().unwrap();
        let [out, err] = [output.stdout, output.stderr]
            .map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        if output.status.success() {
            Ok(out)
        } else {
            Err(out + &err)
        }
    }

    /// A failure's words become a part of what it printed.
    pub fn run(&self, input: &str) -> String {
        fs::write(self.folder.path().join("input"), input).unwrap();
        let program = match self.target {
            Target::CSharp => "mono p.exe",
            Target::Python => "python3 p.py",
            _ => "./p",
        };
        self.shell(&format!("timeout 60 {program} <input"))
            .unwrap_or_else(|why| why + "\n(it failed)")
    }
}
