//! Something wrong that no line of a trace shows, such as a crash of the program.

use std::fmt::Display;

use serde::Serialize;
use tilemu::Level;

use super::finding::displayed;
use crate::terminal::{MAX_LABEL, MAX_SENTENCE, printable};

/// Its words are made safe to show. It serialises as one of the `problems` of `--format json`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Problem {
    #[serde(serialize_with = "displayed")]
    pub level: Level,
    pub code: String,
    pub message: String,
    /// The program's file and line.
    pub site: Option<String>,
    pub notes: Vec<String>,
    pub help: Vec<String>,
}

fn sentence(text: impl Display) -> String {
    printable(&text.to_string(), MAX_SENTENCE)
}

impl Problem {
    /// It fails the run.
    pub fn error(code: &str, message: impl Display) -> Self {
        let (code, message) = (printable(code, MAX_LABEL), sentence(message));
        Self { level: Level::Error, code, message, site: None, notes: Vec::new(), help: Vec::new() }
    }

    /// It fails the run only under `--deny-warnings`.
    pub fn warning(code: &str, message: impl Display) -> Self {
        Self { level: Level::Warning, ..Self::error(code, message) }
    }

    pub fn at(self, site: impl Display) -> Self {
        Self { site: Some(sentence(site)), ..self }
    }

    pub fn note(mut self, note: impl Display) -> Self {
        self.notes.push(sentence(note));
        self
    }

    pub fn help(mut self, help: impl Display) -> Self {
        self.help.push(sentence(help));
        self
    }
}
