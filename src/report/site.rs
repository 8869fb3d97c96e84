//! Where in the user's program a call was made.

use std::{
    fmt::{self, Write},
    hash::{Hash, Hasher},
    panic::{Location, UnwindSafe},
    sync::{Arc, LazyLock},
};

use crate::types::ARC_BYTES;

/// A file and a line. Calls from Rust get theirs by themselves; see [`Device::at`](crate::Device::at).
#[derive(Clone)]
pub struct Site(SiteKind);

#[derive(Clone)]
enum SiteKind {
    Rust(&'static Location<'static>),
    Given(Arc<Given>),
    Lazy(Arc<LazyLock<(String, u32), Lookup>>),
}

type Lookup = Box<dyn FnOnce() -> (String, u32) + Send + UnwindSafe>;

struct Given {
    /// The file, then the text of the trace line. One allocation, since a replay makes one a line.
    words: Box<str>,
    file_len: usize,
    line: u32,
    /// 0 outside a replay.
    trace_line: u64,
    names_caller: bool,
}

/// The line of a trace from which a call was replayed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TraceLine<'a> {
    /// Its number, counted from 1.
    pub number: u64,
    /// Its text, or the first 240 bytes and an ellipsis. Control characters are not escaped.
    pub text: &'a str,
    /// Whether it has a `"site"`. If not, the site's file and line are those of the trace itself.
    pub names_caller: bool,
}

impl Site {
    /// A place in a program that is not Rust, or in a script. Line 0 means that the line is unknown.
    pub fn new(file: &str, line: u32) -> Self {
        let given =
            Given { words: file.into(), file_len: file.len(), line, trace_line: 0, names_caller: true };
        Self(SiteKind::Given(Arc::new(given)))
    }

    /// A place whose file and line are costly to find, as those of a return address are. `look_up` runs at most
    /// once, when a report or a recording first needs them. It may run inside a call, so it must not use the device.
    ///
    /// Make one for each place and clone it: the memory budget does not count it.
    ///
    /// ```
    /// let site = tilemu::Site::lazy(|| ("engine.cpp".into(), 40));
    /// assert_eq!(site, tilemu::Site::new("engine.cpp", 40));
    /// ```
    pub fn lazy(look_up: impl FnOnce() -> (String, u32) + Send + UnwindSafe + 'static) -> Self {
        Self(SiteKind::Lazy(Arc::new(LazyLock::new(Box::new(look_up)))))
    }

    /// A line of the trace called `trace`, with the caller's file and line if it gives them.
    #[cfg(feature = "trace")]
    pub(crate) fn in_trace(trace: &str, number: u64, text: &str, caller: Option<(&str, u32)>) -> Self {
        const EXCERPT_BYTES: usize = 240;
        let (file, line) = caller.unwrap_or((trace, number.try_into().unwrap_or(0)));
        let kept = (0..=text.len().min(EXCERPT_BYTES)).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0);
        let words = [file, &text[..kept], if kept < text.len() { "…" } else { "" }].concat().into();
        let names_caller = caller.is_some();
        let given = Given { words, file_len: file.len(), line, trace_line: number, names_caller };
        Self(SiteKind::Given(Arc::new(given)))
    }

    /// The caller's place, looking through any functions marked `#[track_caller]`.
    #[track_caller]
    pub fn caller() -> Self {
        Self(SiteKind::Rust(Location::caller()))
    }

    pub(crate) fn heap_bytes(&self) -> u64 {
        match &self.0 {
            SiteKind::Rust(_) | SiteKind::Lazy(_) => 0,
            SiteKind::Given(given) => ARC_BYTES + (size_of::<Given>() + given.words.len()) as u64,
        }
    }

    /// The file's path.
    pub fn file(&self) -> &str {
        match &self.0 {
            SiteKind::Rust(location) => location.file(),
            SiteKind::Given(given) => &given.words[..given.file_len],
            SiteKind::Lazy(place) => &place.0,
        }
    }

    /// The line, counted from 1.
    pub fn line(&self) -> u32 {
        match &self.0 {
            SiteKind::Rust(location) => location.line(),
            SiteKind::Given(given) => given.line,
            SiteKind::Lazy(place) => place.1,
        }
    }

    /// The trace line, for a call that was replayed. Equality does not look at it.
    pub fn trace_line(&self) -> Option<TraceLine<'_>> {
        match &self.0 {
            SiteKind::Given(given) if given.trace_line > 0 => Some(TraceLine {
                number: given.trace_line,
                text: &given.words[given.file_len..],
                names_caller: given.names_caller,
            }),
            _ => None,
        }
    }
}

/// `file:line`, with control characters escaped so that a path cannot drive a terminal.
impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for character in self.file().chars() {
            match character {
                '\\' | '\'' | '"' => f.write_char(character)?,
                _ => write!(f, "{}", character.escape_debug())?,
            }
        }
        if self.line() == 0 { Ok(()) } else { write!(f, ":{}", self.line()) }
    }
}

impl fmt::Debug for Site {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl PartialEq for Site {
    fn eq(&self, other: &Self) -> bool {
        (self.line(), self.file()) == (other.line(), other.file())
    }
}

impl Eq for Site {}

impl Hash for Site {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.line(), self.file()).hash(state);
    }
}
