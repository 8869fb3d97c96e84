//! Writes lines, and cuts long lists into `part` lines.

use std::{
    fmt::{self, Display, Write as _},
    io::{self, BufWriter, Write},
};

use bitflags::Flags;

use super::names::Named;
use crate::report::Site;

/// The text after which a list moves to a `part` line. No line has more than five lists, and no entry
/// is as long as this, so every line stays far below the reader's limit.
const PART_BYTES: usize = 1 << 20;

/// The characters of a label or a file name that are kept.
const MAX_TEXT: usize = 1 << 20;

pub(crate) struct Output {
    /// `None` only while it is being dropped.
    writer: Option<BufWriter<Box<dyn Write + Send>>>,
    /// The first failure, after which nothing is written.
    failure: Option<io::Error>,
    pub line: JsonObject,
}

/// A JSON object being written: its fields so far, each after a comma.
#[derive(Default)]
pub(crate) struct JsonObject(String);

impl Display for JsonObject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{}}}", self.0.trim_start_matches(", "))
    }
}

impl JsonObject {
    /// Adds a field whose value displays as JSON.
    pub fn field(&mut self, name: &str, value: impl Display) -> &mut Self {
        _ = write!(self.0, ", \"{name}\": {value}");
        self
    }

    pub fn optional(&mut self, name: &str, value: Option<impl Display>) -> &mut Self {
        match value {
            Some(value) => self.field(name, value),
            None => self,
        }
    }

    /// Adds a field unless it has the value that the reader would assume.
    pub fn unless<T: Display + PartialEq>(&mut self, name: &str, value: T, default: T) -> &mut Self {
        self.optional(name, Some(value).filter(|value| *value != default))
    }
}

impl Output {
    pub fn new(writer: Box<dyn Write + Send>) -> Self {
        Self { writer: Some(BufWriter::new(writer)), failure: None, line: JsonObject::default() }
    }

    pub fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    fn attempt(&mut self, write: impl FnOnce(&mut dyn Write, &JsonObject) -> io::Result<()>) {
        if let (None, Some(writer)) = (&self.failure, &mut self.writer) {
            // If the writer panics this stays, so the releases made while unwinding do not call it again.
            self.failure = Some(io::ErrorKind::BrokenPipe.into());
            self.failure = write(writer, &self.line).err();
        }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.attempt(|writer, _| writer.flush());
        self.failure.as_ref().map_or(Ok(()), |error| Err(io::Error::new(error.kind(), error.to_string())))
    }

    pub fn end_line(&mut self) {
        self.attempt(|writer, line| writeln!(writer, "{line}"));
        self.line.0.clear();
    }

    pub fn list(&mut self, name: &str, entries: impl IntoIterator<Item: Display>) {
        let mut text = String::new();
        for entry in entries {
            if text.len() > PART_BYTES {
                self.attempt(|writer, _| writeln!(writer, r#"{{"call": "part", "{name}": [{text}]}}"#));
                text.clear();
            }
            let separator = if text.is_empty() { "" } else { ", " };
            _ = write!(text, "{separator}{entry}");
        }
        self.line.field(name, format_args!("[{text}]"));
    }

    pub fn site(&mut self, site: &Site) {
        match site.line() {
            0 => self.line.field("site", format_args!("[{}, 0]", Quoted(site.file()))),
            line => self.line.field("site", Quoted(&format!("{}:{line}", site.file()))),
        };
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        _ = self.flush();
        // A `BufWriter` that is dropped whole would try a failed writer once more.
        self.writer.take().map(BufWriter::into_parts);
    }
}

/// Any text as a JSON string.
pub(crate) struct Quoted<'a>(pub &'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let end = self.0.char_indices().nth(MAX_TEXT).map_or(self.0.len(), |(end, _)| end);
        serde_json::Value::from(&self.0[..end]).fmt(f)
    }
}

#[derive(PartialEq)]
pub(crate) struct Name<T>(pub T);

impl<T: Named> Display for Name<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", self.0.name())
    }
}

#[derive(PartialEq)]
pub(crate) struct FlagNames<F>(pub F);

impl<F: Flags<Bits = u32>> Display for FlagNames<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        bitflags::parser::to_writer(&self.0, &mut *f)?;
        f.write_char('"')
    }
}

/// A float that reads back as the same bits, but for the payload of a NaN.
#[derive(Clone, Copy)]
pub(crate) struct Real(pub f32);

impl PartialEq for Real {
    fn eq(&self, other: &Self) -> bool {
        self.0.to_bits() == other.0.to_bits()
    }
}

impl Display for Real {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shortest = format!("{:?}", self.0);
        match shortest.parse::<f64>() {
            _ if !self.0.is_finite() => write!(f, "\"{}\"", shortest.to_lowercase()),
            Ok(wide) if wide as f32 == self.0 => f.write_str(&shortest),
            // JSON readers round twice, through a double.
            _ => write!(f, "{:?}", f64::from(self.0)),
        }
    }
}

/// A short list.
#[derive(PartialEq)]
pub(crate) struct Tuple<T, const N: usize>(pub [T; N]);

impl<T: Display, const N: usize> Display for Tuple<T, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char('[')?;
        for (nth, entry) in self.0.iter().enumerate() {
            write!(f, "{}{entry}", if nth == 0 { "" } else { ", " })?;
        }
        f.write_char(']')
    }
}
