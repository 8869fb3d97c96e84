//! Bytes whose values may be undefined or unknown, and sets of a tile's bytes.
//!
//! Both are plain byte arrays, whose copies and searches are fast even in a debug build.

use std::ops::Range;

use crate::geometry::TILE;

pub const UNDEFINED: u8 = 0;
pub const KNOWN: u8 = 1;
/// Defined, with a value that the rules leave open: copied from a scratch tile, or rounded from a tie.
pub const UNKNOWN: u8 = 2;

/// The answer depends on the value of an [`UNKNOWN`] byte.
#[derive(Clone, Copy, Debug)]
pub struct Unpredictable;

#[derive(Clone, Default)]
pub struct Bytes {
    pub values: Vec<u8>,
    /// [`UNDEFINED`], [`KNOWN`] or [`UNKNOWN`], for each value.
    pub states: Vec<u8>,
}

impl Bytes {
    /// Zeros, all in one state.
    pub fn new(length: usize, state: u8) -> Self {
        Self { values: vec![0; length], states: vec![state; length] }
    }

    pub fn copy_from(&mut self, to: Range<usize>, source: &Self, from: Range<usize>) {
        self.values[to.clone()].copy_from_slice(&source.values[from.clone()]);
        self.states[to].copy_from_slice(&source.states[from]);
    }

    pub fn extend(&mut self, source: &Self, from: Range<usize>) {
        self.values.extend_from_slice(&source.values[from.clone()]);
        self.states.extend_from_slice(&source.states[from]);
    }

    /// Whether all are defined, and repeat one texel of this size.
    pub fn is_one_colour(&self, texel_bytes: usize) -> Result<bool, Unpredictable> {
        let Self { values, states } = self;
        if states.contains(&UNDEFINED) {
            return Ok(false);
        } else if !states.contains(&UNKNOWN) {
            return Ok(values[texel_bytes..] == values[..values.len() - texel_bytes]);
        }
        let differs = |byte: usize| {
            let before = byte - texel_bytes;
            states[byte] == KNOWN && states[before] == KNOWN && values[byte] != values[before]
        };
        if (texel_bytes..values.len()).any(differs) { Ok(false) } else { Err(Unpredictable) }
    }

    pub fn is_zero(&self) -> Result<bool, Unpredictable> {
        let starts_otherwise = self.states[0] == KNOWN && self.values[0] != 0;
        Ok(!starts_otherwise && self.is_one_colour(1)?)
    }
}

static ZEROS: [u8; TILE] = [0; TILE];
static ONES: [u8; TILE] = [1; TILE];

/// Some of a tile's bytes: 1 for each member.
#[derive(Clone)]
pub struct ByteSet(Vec<u8>);

impl Default for ByteSet {
    fn default() -> Self {
        Self(vec![0; TILE])
    }
}

impl ByteSet {
    pub fn of(ranges: impl IntoIterator<Item = Range<usize>>) -> Self {
        let mut set = Self::default();
        ranges.into_iter().for_each(|bytes| set.insert(bytes));
        set
    }

    pub fn insert(&mut self, bytes: Range<usize>) {
        self.0[bytes.clone()].copy_from_slice(&ONES[bytes]);
    }

    pub fn remove(&mut self, bytes: Range<usize>) {
        self.0[bytes.clone()].copy_from_slice(&ZEROS[bytes]);
    }

    /// Sets the members among `bytes` to `value`, in an array of a tile's size.
    pub fn fill(&self, array: &mut [u8], bytes: Range<usize>, value: u8) {
        if self.contains_all(bytes.clone()) {
            array[bytes].fill(value);
        } else if self.contains_any(bytes.clone()) {
            let middle = bytes.start.midpoint(bytes.end);
            self.fill(array, bytes.start..middle, value);
            self.fill(array, middle..bytes.end, value);
        }
    }

    pub fn contains(&self, byte: usize) -> bool {
        self.0[byte] == 1
    }

    pub fn contains_any(&self, bytes: Range<usize>) -> bool {
        self.0[bytes.clone()] != ZEROS[bytes]
    }

    pub fn contains_all(&self, bytes: Range<usize>) -> bool {
        self.0[bytes.clone()] == ONES[bytes]
    }
}
