//! Why a trace cannot be read.

use std::io;

/// The longest line that a replay reads, without its line ending: 128 MiB.
pub const MAX_LINE_BYTES: usize = 128 << 20;

/// The most text in the `part` lines of one call.
pub(crate) const MAX_PART_BYTES: u64 = 16 << 30;

pub(crate) type Parsed<T> = Result<T, Cause>;

/// A line that cannot be read, which ends a replay.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ReadError {
    pub(crate) line: u64,
    pub(crate) text: String,
    pub(crate) cause: Box<Cause>,
}

impl ReadError {
    /// The line's number, counted from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The start of the line, or nothing if it is not text. Control characters are not escaped.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What is wrong with it.
    pub fn cause(&self) -> &Cause {
        &self.cause
    }
}

/// What is wrong with a line. Its `Display` is safe to show in a terminal.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// The reader failed.
    #[error("{0}")]
    Io(#[from] io::Error),
    /// The line is longer than [`MAX_LINE_BYTES`].
    #[error("the line is longer than {} MiB; spread its lists over `part` lines", MAX_LINE_BYTES >> 20)]
    LineTooLong,
    /// The `part` lines of one call are too long together.
    #[error("the parts of one call are longer than {} GiB", MAX_PART_BYTES >> 30)]
    PartsTooLong,
    /// The line is not UTF-8.
    #[error("the text is not UTF-8; if it is UTF-16 or a Windows code page, save it as UTF-8")]
    NotUtf8,
    /// The line is not one JSON object.
    #[error(
        "not a JSON object: {reason} at column {column}; a trace has one object a line, ended by LF or CRLF"
    )]
    #[non_exhaustive]
    Syntax {
        /// The JSON parser's words.
        reason: String,
        /// Where it stopped, in bytes from 1.
        column: usize,
    },
    /// A call, field, id or other name is not known.
    #[error("unknown {what} {name:?}{}", nearest.as_ref().map(|name| format!("; the nearest is {name:?}")).unwrap_or_default())]
    #[non_exhaustive]
    Unknown {
        /// The kind of name, such as `call`, `field` or `id`.
        what: &'static str,
        /// The name as written, or its start.
        name: String,
        /// The known name that is most like it.
        nearest: Option<String>,
    },
    /// A field that the line needs is missing or `null`.
    #[error("the field {0:?} is missing")]
    Missing(&'static str),
    /// A field's value is of the wrong kind, out of range, or at odds with the rest of the trace.
    #[error("in {field:?}: {reason}")]
    #[non_exhaustive]
    Value {
        /// The field's name.
        field: &'static str,
        /// What is wrong.
        reason: String,
    },
}

/// The start of a text from a trace, short enough for a message.
pub(crate) fn shorten(text: &str) -> String {
    match text.char_indices().nth(200) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

/// The parser's words without its position, which counts lines of its own.
pub(crate) fn reason_of(error: &serde_json::Error) -> String {
    let text = error.to_string();
    shorten(text.rsplit_once(" at line ").map_or(&text, |(reason, _)| reason))
}

impl Cause {
    pub(crate) fn value(field: &'static str, reason: impl Into<String>) -> Self {
        Self::Value { field, reason: reason.into() }
    }

    pub(crate) fn unknown<'a>(
        what: &'static str,
        name: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        let name = shorten(name);
        let lower = name.to_lowercase();
        let likeness = |known: &str| strsim::normalized_damerau_levenshtein(&lower, &known.to_lowercase());
        let scored = known.into_iter().map(shorten).map(|known| (likeness(&known), known));
        let nearest = scored.max_by(|a, b| a.0.total_cmp(&b.0).then_with(|| b.1.cmp(&a.1)));
        Self::Unknown { what, name, nearest: nearest.map(|(_, known)| known) }
    }
}
