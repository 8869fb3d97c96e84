//! Where in the user's program a call was made.

use std::{
    fmt::{self, Write},
    hash::{Hash, Hasher},
    panic::Location,
    sync::Arc,
};

/// A file and a line. Calls from Rust get theirs by themselves; see [`Device::at`](crate::Device::at).
#[derive(Clone)]
pub struct Site(Origin);

#[derive(Clone)]
enum Origin {
    Rust(&'static Location<'static>),
    Given(Arc<Given>),
}

struct Given {
    file: Box<str>,
    line: u32,
}

impl Site {
    /// A place in a program that is not Rust, or in a script. Line 0 means that the line is unknown.
    pub fn new(file: &str, line: u32) -> Self {
        Self(Origin::Given(Arc::new(Given { file: file.into(), line })))
    }

    /// The caller's place, looking through any functions marked `#[track_caller]`.
    #[track_caller]
    pub fn caller() -> Self {
        Self(Origin::Rust(Location::caller()))
    }

    /// The file's path.
    pub fn file(&self) -> &str {
        match &self.0 {
            Origin::Rust(location) => location.file(),
            Origin::Given(given) => &given.file,
        }
    }

    /// The line, counted from 1.
    pub fn line(&self) -> u32 {
        match &self.0 {
            Origin::Rust(location) => location.line(),
            Origin::Given(given) => given.line,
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
