//! Why a trace was not read to its end, with the usual mistakes named.

use std::{fmt, io};

use serde::Serialize;
use serde_json::Value;
use tilemu::trace::{Cause, ReadError};

use crate::terminal::{MAX_SENTENCE, printable};

/// The first bytes of each kind of compressed file, and the command that unpacks it to a pipe.
const COMPRESSED: [(&[u8], &str, &str); 5] = [
    (b"\x1f\x8b", "gzip", "gzip -dc"),
    (b"\x28\xb5\x2f\xfd", "zstd", "zstd -dc"),
    (b"\xfd7zXZ", "xz", "xz -dc"),
    (b"BZh", "bzip2", "bzip2 -dc"),
    (b"PK\x03\x04", "zip", "unzip -p"),
];
const EMPTY: &str =
    "the trace is empty: it has no header and no call; did the program that writes it end early?";
const BACKSLASH: &str = r#"in a JSON string a backslash is doubled, as in "C:\\src\\main.cpp""#;
const NOT_FINITE: &str = r#"JSON has no NaN or infinity; write "nan", "inf" or "-inf", in quotes"#;

#[derive(Debug, Serialize)]
pub struct Unreadable {
    pub message: String,
    pub line: Option<u64>,
    pub text: String,
}

impl Unreadable {
    /// A cause that lies in no one line.
    pub fn whole_file(message: impl fmt::Display) -> Self {
        Self { message: printable(&message.to_string(), MAX_SENTENCE), line: None, text: String::new() }
    }

    /// `first_bytes` are how the file begins.
    pub fn of_error(error: &ReadError, first_bytes: &[u8]) -> Self {
        if let Some((_, kind, unpack)) = COMPRESSED.iter().find(|(magic, ..)| first_bytes.starts_with(magic))
        {
            return Self::whole_file(format_args!(
                "the file is compressed with {kind}; unpack it, as in `{unpack} FILE | tilemu replay -`"
            ));
        }
        // What PowerShell's `>` makes of no output. The decoder passes a lone byte-order mark on.
        if first_bytes == b"\xff\xfe" {
            return Self::whole_file(EMPTY);
        }
        if matches!(first_bytes, [1..=255, 0, 1..=255, 0, ..] | [0, 1..=255, 0, 1..=255, ..]) {
            return Self::whole_file("the file looks like UTF-16 with no byte-order mark; save it as UTF-8");
        }
        let message = match error.cause() {
            Cause::NotUtf8 => {
                "the text is not UTF-8; if it is in a Windows code page, save it as UTF-8".into()
            }
            cause @ Cause::Syntax { reason, column, .. } => {
                usual_syntax_mistake(reason, *column, error.text()).unwrap_or_else(|| cause.to_string())
            }
            cause => cause.to_string(),
        };
        let [message, text] = [&message, error.text()].map(|text| printable(text, MAX_SENTENCE));
        Self { message, line: Some(error.line()), text }
    }

    /// For a file that made no call: it is a trace only if it has a header.
    pub fn unless_it_has_a_header(first_bytes: &[u8]) -> Option<Self> {
        let text = String::from_utf8_lossy(first_bytes);
        let is_header = |line: &str| {
            serde_json::from_str::<Value>(line.trim_start_matches('\u{feff}'))
                .is_ok_and(|line| !line["trace"].is_null())
        };
        (!text.lines().any(is_header)).then(|| Self::whole_file(EMPTY))
    }
}

/// What `printf` and its like write that is not JSON. `excerpt` is the line, or only its start.
fn usual_syntax_mistake(reason: &str, column: usize, excerpt: &str) -> Option<String> {
    if reason.contains("escape") {
        return Some(format!("{reason} at column {column}: {BACKSLASH}"));
    }
    if ends_a_path_with_a_backslash(excerpt) {
        return Some(format!("a backslash at the end of a path hides the closing quote: {BACKSLASH}"));
    }
    let is_cut_off = excerpt.strip_suffix('…').is_some_and(|start| column + "inf".len() > start.len());
    if is_cut_off {
        let may_be_a_word = ["expected value", "expected ident", "invalid number"].contains(&reason);
        return may_be_a_word.then(|| format!("{reason} at column {column}; note that {NOT_FINITE}"));
    }
    let word = word_at(excerpt, column.saturating_sub(1))?;
    let bare = word.trim_start_matches(['-', '+']).to_lowercase();
    let is_not_finite =
        ["nan", "inf", "infinity"].contains(&bare.split('(').next()?) || bare.starts_with("1.#");
    is_not_finite.then(|| format!("{word} at column {column}: {NOT_FINITE}"))
}

/// Whether the line holds a string such as `"C:\"`.
fn ends_a_path_with_a_backslash(line: &str) -> bool {
    line.split('"')
        .any(|text| text.get(1..3) == Some(":\\") && text.ends_with('\\') && !text.ends_with("\\\\"))
}

/// The text between JSON's punctuation that holds the byte at `index`.
fn word_at(line: &str, index: usize) -> Option<&str> {
    let is_separator = |character: char| ",:[]{}\" \t".contains(character);
    let start = line.get(..index)?.rfind(is_separator).map_or(0, |separator| separator + 1);
    line[start..].split(is_separator).next()
}

impl From<io::Error> for Unreadable {
    fn from(error: io::Error) -> Self {
        Self::whole_file(error)
    }
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.line.iter().try_for_each(|line| write!(f, "line {line}: "))?;
        f.write_str(&self.message)
    }
}
