//! Reads what a program's devices left behind. `emulator/run_folder.rs` in `tilemu-d3d11` writes it, and lists the files.

use std::{
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
};

use serde::Deserialize;
use tilemu::Site;

use crate::{
    outcome::{Finding, Outcome, Problem, RunCounts},
    terminal::{MAX_SENTENCE, counted, printable},
};

/// The folder of one device, or of a process's calls that had none.
pub struct DeviceResults {
    folder: PathBuf,
    counts: RunCounts,
    notices: Vec<Notice>,
}

/// The first of one kind of report, as the device gave it.
#[derive(Deserialize)]
struct Notice {
    level: String,
    code: String,
    message: String,
    at: Place,
    #[serde(default)]
    notes: Vec<String>,
    help: Option<String>,
}

#[derive(Deserialize)]
struct Place {
    file: String,
    line: u32,
}

/// In the order in which the devices were made.
pub fn read_all(root: &Path) -> io::Result<Vec<DeviceResults>> {
    let folders = (1..).map(|nth: u64| root.join(nth.to_string())).take_while(|folder| folder.is_dir());
    folders.map(DeviceResults::read).collect()
}

/// The program may have been killed before it made a file.
fn read_if_made(path: PathBuf) -> io::Result<Vec<u8>> {
    fs::read(path)
        .or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(Vec::new()) } else { Err(error) })
}

impl DeviceResults {
    fn read(folder: PathBuf) -> io::Result<Self> {
        let counts = read_if_made(folder.join("counts"))?;
        let count = |nth: usize| counts.as_chunks().0.get(nth).copied().map_or(0, u64::from_le_bytes);
        let notices = read_if_made(folder.join("notices.jsonl"))?;
        let whole_lines = notices.split_inclusive(|&byte| byte == b'\n').filter(|line| line.ends_with(b"\n"));
        Ok(Self {
            counts: RunCounts { calls: count(0), draws_run: count(1), draws_unchecked: count(2) },
            notices: whole_lines.map(serde_json::from_slice).collect::<Result<_, _>>()?,
            folder,
        })
    }

    pub fn recording(&self) -> PathBuf {
        self.folder.join("trace.jsonl")
    }

    pub fn has_device(&self) -> bool {
        self.recording().is_file()
    }

    /// In order of their names.
    pub fn picture_files(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.folder.join("frames")).into_iter().flatten().flatten();
        let mut files: Vec<_> = entries.map(|entry| entry.path()).collect();
        files.sort();
        files
    }

    /// Each frame's picture, or for a frame that was not presented, that of a target with a fault.
    pub fn pictures(&self) -> BTreeMap<u64, Vec<u8>> {
        let frame_of = |file: &Path| match *file.file_stem()?.to_str()?.split('-').collect::<Vec<_>>() {
            ["frame", frame] | ["frame", frame, "fault", _] => frame.parse().ok(),
            _ => None,
        };
        // `frame-00001.png` sorts after `frame-00001-fault-1.png`, and so replaces it.
        let files: BTreeMap<u64, _> =
            self.picture_files().into_iter().filter_map(|file| Some((frame_of(&file)?, file))).collect();
        files.into_iter().filter_map(|(frame, file)| Some((frame, fs::read(file).ok()?))).collect()
    }

    /// Drops the findings of the recording's replay if one of them is not the device's. A summary replays with
    /// stand-in bytes, which can break a rule that the real ones kept.
    pub fn check_replay(&self, outcome: &mut Outcome) {
        if !outcome.findings.unexpected().all(|finding| self.notices.iter().any(|notice| notice.is(finding)))
        {
            (outcome.findings, outcome.history) = Default::default();
            (outcome.summary.errors, outcome.summary.warnings) = (0, 0);
        }
    }

    /// Adds the counts, and each report that is not among the findings: one that is about no call of the library's,
    /// or that the replay did not come to.
    pub fn add_to(&self, outcome: &mut Outcome) {
        outcome.run_counts = [outcome.run_counts, self.counts].into_iter().sum();
        for notice in &self.notices {
            // A finding that was omitted for want of room has been counted, and may be this one.
            let is_found = outcome.findings.omitted.contains_key(&*notice.code)
                || outcome.findings.unexpected().any(|finding| notice.is(finding));
            if !(is_found && self.has_device()) {
                outcome.add_problem(notice.problem());
            }
        }
        if let unchecked @ 1.. = self.counts.draws_unchecked {
            let message = format!("{} could not be run, and so went unchecked", counted(unchecked, "draw"));
            outcome.add_problem(Problem::warning("unchecked-draws", message));
        }
    }
}

impl Notice {
    fn site(&self) -> Site {
        Site::new(&self.at.file, self.at.line)
    }

    fn is(&self, finding: &Finding) -> bool {
        finding.code == self.code
            && finding.at.site == Some(printable(&self.site().to_string(), MAX_SENTENCE))
    }

    fn problem(&self) -> Problem {
        let new = if self.level == "warning" { Problem::warning } else { Problem::error };
        let problem = self.notes.iter().fold(new(&self.code, &self.message).at(self.site()), Problem::note);
        self.help.iter().fold(problem, Problem::help)
    }
}
