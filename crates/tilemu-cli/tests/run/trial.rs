//! Starts the program, with or without the command, in a folder of its own.

use std::{env, fs, path::PathBuf, process::Command};

use serde_json::Value;
use tempfile::TempDir;

use crate::program::ARGUMENTS;

pub const TILEMU: &str = env!("CARGO_BIN_EXE_tilemu");

pub struct Trial {
    folder: TempDir,
    variables: Vec<(&'static str, &'static str)>,
}

#[derive(Debug)]
pub struct Ended {
    /// `None` after a signal.
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Trial {
    /// `steps` are those of [`crate::program`].
    pub fn new(steps: &'static str) -> Self {
        Self { folder: TempDir::new().unwrap(), variables: vec![("STEPS", steps)] }
    }

    pub fn with(mut self, variable: &'static str, value: &'static str) -> Self {
        self.variables.push((variable, value));
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn files_in(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub fn start(&self, command: &mut Command) -> Ended {
        let output = command
            .current_dir(&self.folder)
            .env_remove("CLICOLOR_FORCE")
            .envs(self.variables.clone())
            .output()
            .unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ended { status: output.status.code(), out, err }
    }

    pub fn tilemu(&self, arguments: &str) -> Ended {
        self.start(Command::new(TILEMU).args(arguments.split_whitespace()))
    }

    pub fn run(&self, options: &str) -> Ended {
        let mut command = Command::new(TILEMU);
        self.start(
            command
                .arg("run")
                .args(options.split_whitespace())
                .arg("--")
                .arg(env::current_exe().unwrap())
                .args(ARGUMENTS),
        )
    }

    pub fn run_alone(&self) -> Ended {
        self.start(Command::new(env::current_exe().unwrap()).args(ARGUMENTS))
    }
}

impl Ended {
    /// One for each profile and device, from `--format json`.
    pub fn replays(&self) -> Vec<Value> {
        let document: Value = serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{self:#?}"));
        document["replays"].as_array().unwrap().clone()
    }

    /// Asserts the status, and the level and code of each report that is printed.
    #[track_caller]
    pub fn assert(&self, status: i32, reports: &[&str]) -> &Self {
        assert_eq!(
            (self.status, headings(&self.out)),
            (Some(status), reports.to_vec()),
            "{}\n{}",
            self.out,
            self.err
        );
        self
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        assert!(
            self.out.contains(words) || self.err.contains(words),
            "no {words:?} in:\n{}\n{}",
            self.out,
            self.err
        );
        self
    }
}

/// Each `error[code]` or `warning[code]` in the text.
pub fn headings(text: &str) -> Vec<&str> {
    let starts = text
        .lines()
        .filter_map(|line| line.find("error[").or(line.find("warning[")).map(|start| &line[start..]));
    starts.filter_map(|line| Some(&line[..=line.find(']')?])).collect()
}

/// `program.rs:LINE`, for the line that uploads a tile.
pub fn upload_site() -> String {
    let line = include_str!("program.rs").lines().position(|line| line.ends_with("// The upload.")).unwrap();
    format!("program.rs:{}", line + 1)
}
