//! Lines of a program's own source, which its reports quote.

use std::{collections::HashMap, fs};

use crate::terminal::{MAX_SENTENCE, printable};

const MAX_FILE_BYTES: u64 = 16 << 20;

/// The lines of each file that was asked for. One that cannot be read has none.
#[derive(Debug, Default)]
pub struct SourceFiles(HashMap<String, Vec<String>>);

impl SourceFiles {
    /// A line that is not blank, if this machine has the file.
    pub fn line(&mut self, path: &str, line: u32) -> Option<String> {
        let lines = self.0.entry(path.into()).or_insert_with(|| read_lines(path).unwrap_or_default());
        let text = lines.get((line as usize).checked_sub(1)?)?.trim_end().replace('\t', " ");
        (!text.is_empty()).then(|| printable(&text, MAX_SENTENCE))
    }
}

fn read_lines(path: &str) -> Option<Vec<String>> {
    fs::metadata(path).ok().filter(|file| file.is_file() && file.len() <= MAX_FILE_BYTES)?;
    Some(String::from_utf8_lossy(&fs::read(path).ok()?).lines().map(String::from).collect())
}
