//! How the command ends.

use std::{io, path::Path, process::ExitCode};

use crate::terminal::{MAX_SENTENCE, printable};

/// The exit status. The worst of several is the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Passed = 0,
    Failed = 1,
    Unreadable = 2,
    /// By Ctrl-C. Shells give this number to a command that SIGINT ends.
    Interrupted = 130,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

/// Why the command could not do what it was asked.
#[derive(Debug, thiserror::Error)]
pub enum Fatal {
    #[error("{0}")]
    Usage(String),
    #[error("{}: {}", printable(.path, MAX_SENTENCE), .cause)]
    File { path: String, cause: String },
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

impl Fatal {
    pub fn file(path: &Path, cause: impl ToString) -> Self {
        Self::File { path: path.display().to_string(), cause: cause.to_string() }
    }
}
