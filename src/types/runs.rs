//! Bytes given as patterns, each repeated over a length. However long, they take only their patterns' memory.

// Only traces make runs.
#![cfg_attr(not(feature = "trace"), allow(dead_code))]

use std::ops::Range;

use super::fill::{Fill, write_repeated};

/// Runs laid end to end. After the last comes the first again.
#[derive(Clone, Debug, Default)]
pub(crate) struct Runs {
    patterns: Vec<u8>,
    runs: Vec<Run>,
    given: u64,
}

#[derive(Clone, Debug)]
struct Run {
    covers: Range<u64>,
    pattern: Range<usize>,
}

impl Runs {
    /// The length that stands for "as long as is needed". No call comes near it.
    pub const ENDLESS: u64 = 1 << 62;

    /// Adds `len` bytes that repeat `pattern`, unless either is empty.
    pub fn push(&mut self, pattern: &[u8], len: u64) {
        let covers = self.len()..self.len().saturating_add(len).min(Self::ENDLESS);
        if covers.is_empty() || pattern.is_empty() {
            return;
        }
        self.given += pattern.len() as u64;
        let start = self.patterns.len();
        self.patterns.extend_from_slice(&pattern[..Fill::period_of(pattern).unwrap_or(pattern.len())]);
        self.runs.push(Run { covers, pattern: start..self.patterns.len() });
    }

    /// The bytes of all runs together.
    pub fn len(&self) -> u64 {
        self.runs.last().map_or(0, |run| run.covers.end)
    }

    /// The bytes after which the whole repeats.
    pub fn cycle(&self) -> u64 {
        if self.len() == Self::ENDLESS && self.runs.len() == 1 { self.given } else { self.len() }
    }

    /// The bytes of all patterns together, as they were given.
    pub fn given(&self) -> u64 {
        self.given
    }

    /// The pattern at a position, how far into its run the position is, and how much of the run is left.
    fn locate(&self, position: u64) -> (&[u8], u64, u64) {
        let position = position % self.len();
        let run = &self.runs[self.runs.partition_point(|run| run.covers.end <= position)];
        (&self.patterns[run.pattern.clone()], position - run.covers.start, run.covers.end - position)
    }

    /// The period that a fill can hold and its phase at the start, if one run has all of `bytes`.
    pub fn period_over(&self, bytes: Range<u64>) -> Option<(&[u8], u64)> {
        let (pattern, phase, left) = self.locate(bytes.start);
        let never_breaks = self.runs.len() == 1 && self.len().is_multiple_of(pattern.len() as u64);
        let is_short = pattern.len() <= 16 && pattern.len().is_power_of_two();
        (is_short && (never_breaks || bytes.end - bytes.start <= left)).then_some((pattern, phase))
    }

    /// Writes the bytes from `position` on. There is at least one run, or `out` is empty.
    pub fn write(&self, mut position: u64, mut out: &mut [u8]) {
        while !out.is_empty() {
            let (pattern, phase, left) = self.locate(position);
            let (part, rest) = out.split_at_mut(left.min(out.len() as u64) as usize);
            write_repeated(pattern, phase, part);
            (position, out) = (position + part.len() as u64, rest);
        }
    }
}
