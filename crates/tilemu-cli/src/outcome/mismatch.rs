//! A recording under another profile than it was made with.
//!
//! The program asked its device how each texture is tiled, and its calls hold the answers. Where another
//! profile answers otherwise, those calls are wrong for it, although the program may not be.

use std::{fmt, io::BufRead};

use serde::Serialize;
use tilemu::{
    Capabilities, Tiling,
    trace::{Change, Replay},
};

use crate::terminal::{MAX_LABEL, counted, printable};

/// What a replay does when it finds one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnMismatch {
    Skip,
    Explain,
}

/// The first texture that the two profiles tile differently.
#[derive(Debug, Serialize)]
pub struct Mismatch {
    recorded_profile: String,
    resource: String,
    line: u64,
    message: String,
}

/// The device as the recorded program saw it, if the replay's has another profile.
pub fn recorded_device(replay: &Replay<impl BufRead>) -> Option<Capabilities> {
    let now = replay.device().capabilities();
    let recorded = replay.recorded_profile().filter(|&recorded| *recorded != now.profile)?;
    Some(now.clone().profile(recorded.clone()))
}

impl Mismatch {
    /// Looks among the resources that `changes` create, on `line`.
    pub fn find(recorded: &Capabilities, changes: &[Change], line: u64) -> Option<Self> {
        changes.iter().find_map(|change| {
            let Change::ResourceCreated { label, tiling, .. } = change else { return None };
            let (then, now) = (Packing::of(&recorded.tiling(*tiling.desc()).ok()?), Packing::of(tiling));
            (then != now).then(|| {
                let (profile, resource) = (&recorded.profile, printable(label, MAX_LABEL));
                let message = format!(
                    "it was recorded under {profile}, where \"{resource}\" (line {line}) has {then}; here it has {now}"
                );
                Self { recorded_profile: profile.to_string(), resource, line, message }
            })
        })
    }

    /// For a replay that went on all the same.
    pub fn caveat(&self) -> String {
        format!(
            "{self}. Its calls hold the first tiling, so faults from that line on may not be the program's; \
             to test this profile, record the program under it"
        )
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

/// All of a tiling that a profile chooses and a program can ask for.
#[derive(PartialEq)]
struct Packing {
    standard_mips: u32,
    packed_tiles: u32,
}

impl Packing {
    fn of(tiling: &Tiling) -> Self {
        Self { standard_mips: tiling.standard_mips(), packed_tiles: tiling.packed_tiles() }
    }
}

impl fmt::Display for Packing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mips = counted(self.standard_mips.into(), "standard mip");
        write!(f, "{mips} and {}", counted(self.packed_tiles.into(), "packed tile"))
    }
}
