//! Sets of levels that suit one kind of engine.

use crate::{
    report::{Level, Rule},
    types::InvalidArgument,
};
use std::{fmt, str::FromStr};

/// Rules that one kind of engine wants, switched on together. A level that is set by name outranks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Preset {
    /// For a texture streamer: the faults that are legal Direct3D, and still show the wrong picture.
    /// `no-overwrite-hazard` comes on once the program has signalled or waited.
    Streamer,
}

impl Preset {
    /// Every preset.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Streamer].into_iter()
    }

    /// The name in traces and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Streamer => "streamer",
        }
    }

    /// The level that it gives a rule, or `None` if it leaves the rule alone.
    pub fn level(self, rule: Rule) -> Option<Level> {
        use Rule::*;
        match (self, rule) {
            (Self::Streamer, DummyRead | EmptyRegion) => Some(Level::Warning),
            (Self::Streamer, DummyWrite | StaleMappingRead | RecycledTileRead | RejectedCall) => {
                Some(Level::Error)
            }
            (Self::Streamer, ReleasedInFlight | StagingHazard | NoOverwriteHazard) => Some(Level::Error),
            (Self::Streamer, _) => None,
        }
    }
}

impl fmt::Display for Preset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Takes a preset's [name](Preset::name), in any letter case.
impl FromStr for Preset {
    type Err = InvalidArgument;

    fn from_str(name: &str) -> Result<Self, InvalidArgument> {
        Self::all()
            .find(|preset| preset.name().eq_ignore_ascii_case(name))
            .ok_or_else(|| InvalidArgument::UnknownName { what: "preset", name: name.into() })
    }
}
