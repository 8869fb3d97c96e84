//! The suspect accesses of one group of lanes, and how far their values went.

use std::collections::HashMap;

use tilemu::draw::{Reach, Suspect, Worker};

use super::{bounds::Bounds, weights};

/// Past this many entries, a value that comes from two accesses remembers only the first.
const MAX_ENTRIES: usize = 1 << 18;

/// What is bad in one value. The default is clean.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Taint {
    /// The bits that depend on bad texels.
    pub bits: u32,
    /// The ledger's entry for where they came from.
    pub entry: u32,
    pub bounds: Bounds,
    /// As a float, the value is something clean plus `factor` times an unknown. This number tells the entry's
    /// unknowns apart, so that two multiples of one can cancel.
    pub unknown: u32,
    pub factor: f32,
}

impl Taint {
    /// The taint of one component, as an access gives it.
    pub fn new(entry: u32, component: usize, bounds: Bounds) -> Self {
        Self { bits: u32::MAX, entry, bounds, unknown: component as u32, factor: 1.0 }
    }

    pub fn is_clean(self) -> bool {
        self.bits == 0
    }

    /// Whether the bad bits decide if `value` is zero.
    pub fn decides_test(self, value: u32) -> bool {
        !self.is_clean() && value & !self.bits == 0
    }
}

/// What a tainted value reached.
#[derive(Clone, Copy, Debug)]
pub(super) enum Use {
    /// An output, an address or a branch, which counts if the pixel passes the depth test.
    ByPixel,
    /// A UAV, which counts in any case.
    ByStore,
}

#[derive(Clone, Copy, Debug)]
enum Source {
    Access { suspect: Suspect, lanes: u64, live_lanes: u64 },
    Both([u32; 2]),
}

#[derive(Debug)]
struct Entry {
    source: Source,
    /// The lanes that made each kind of [`Use`].
    users: [u64; 2],
}

#[derive(Debug, Default)]
pub(super) struct Ledger {
    entries: Vec<Entry>,
    by_suspect: HashMap<Suspect, u32>,
    by_pair: HashMap<[u32; 2], u32>,
    /// The lanes whose writes broke a rule.
    pub faulting_lanes: u64,
    /// The weight of the work on suspects and taints, for the watchdog.
    pub weight: u64,
}

fn push(entries: &mut Vec<Entry>, source: Source) -> u32 {
    entries.push(Entry { source, users: [0; 2] });
    entries.len() as u32 - 1
}

impl Ledger {
    /// Notes that some lanes made an access, and gives its entry.
    pub fn add_access(&mut self, suspect: Suspect, new_lanes: u64, helpers: u64) -> u32 {
        self.weight += weights::SUSPECT;
        let blank = Source::Access { suspect, lanes: 0, live_lanes: 0 };
        let entry = *self.by_suspect.entry(suspect).or_insert_with(|| push(&mut self.entries, blank));
        if let Source::Access { lanes, live_lanes, .. } = &mut self.entries[entry as usize].source {
            *lanes |= new_lanes;
            *live_lanes |= new_lanes & !helpers;
        }
        entry
    }

    /// The bad bits of both, and an entry for both. The rest is for the caller to fill in.
    pub fn join(&mut self, a: Taint, b: Taint) -> Taint {
        if a.is_clean() || b.is_clean() {
            return if a.is_clean() { b } else { a };
        }
        let pair = [a.entry.min(b.entry), a.entry.max(b.entry)];
        let entry = match self.entries[pair[1] as usize].source {
            _ if a.entry == b.entry || self.entries.len() >= MAX_ENTRIES => a.entry,
            Source::Both(parts) if parts.contains(&pair[0]) => pair[1],
            _ => *self.by_pair.entry(pair).or_insert_with(|| push(&mut self.entries, Source::Both(pair))),
        };
        Taint { bits: a.bits | b.bits, entry, ..a }
    }

    pub fn note_use(&mut self, taint: Taint, lane: usize, kind: Use) {
        if !taint.is_clean() {
            self.entries[taint.entry as usize].users[kind as usize] |= 1 << lane;
        }
    }

    /// Blames every access, given the lanes that passed the depth test, and returns the lanes that broke a rule.
    pub fn settle(&mut self, worker: &mut Worker<'_>, passed: u64) -> u64 {
        // An entry comes after its parts, so one pass backwards hands every use down to the accesses.
        for index in (0..self.entries.len()).rev() {
            if let Entry { source: Source::Both(parts), users } = self.entries[index] {
                for part in parts {
                    let known = &mut self.entries[part as usize].users;
                    *known = [known[0] | users[0], known[1] | users[1]];
                }
            }
        }
        let mut faulting_lanes = self.faulting_lanes;
        for entry in &self.entries {
            let Source::Access { suspect, lanes, live_lanes } = entry.source else { continue };
            let users = entry.users[Use::ByPixel as usize] & passed | entry.users[Use::ByStore as usize];
            let (reach, culprits) = match (users, live_lanes & passed) {
                (0, 0) => (Reach::Possible, lanes),
                (0, makers) => (Reach::Made, makers),
                _ => (Reach::Used, users),
            };
            if worker.blame(suspect, reach) {
                faulting_lanes |= culprits;
            }
        }
        self.clear();
        faulting_lanes
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn clear(&mut self) {
        (self.faulting_lanes, self.weight) = (0, 0);
        if !self.is_empty() {
            self.entries.clear();
            self.by_suspect.clear();
            self.by_pair.clear();
        }
    }
}
