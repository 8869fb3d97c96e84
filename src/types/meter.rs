//! Counting host memory, for the budget.

use std::{
    fmt,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

/// What an `Arc` adds to its contents.
pub(crate) const ARC_BYTES: u64 = 2 * size_of::<usize>() as u64;

/// What the handle of a pool or a resource takes, with room for its id in a replay or a recording.
pub(crate) const HANDLE_BYTES: u64 = 384;

/// What an entry of a `BTreeMap` takes, in nodes that may be less than half full.
pub(crate) const fn tree_entry_bytes<T>() -> u64 {
    3 * size_of::<T>() as u64
}

/// What a `BTreeMap` takes. Its first node has room for eleven entries.
pub(crate) fn tree_bytes<T>(entries: usize) -> u64 {
    if entries == 0 { 0 } else { (entries as u64 + 4) * tree_entry_bytes::<T>() }
}

/// The bytes of the shared records that are alive. History holds calls and names from many places, so
/// each record takes itself off the meter when its last holder lets go.
#[derive(Debug, Default)]
pub(crate) struct Meter(Arc<AtomicU64>);

impl Meter {
    pub fn bytes(&self) -> u64 {
        self.0.load(Relaxed)
    }

    /// Counts `bytes` until `charge` is dropped.
    pub fn charge(&self, charge: &Charge, bytes: u64) {
        charge.0.get_or_init(|| {
            self.0.fetch_add(bytes, Relaxed);
            (self.0.clone(), bytes)
        });
    }
}

/// One record's share of a [`Meter`]. It is no part of the record's value: a clone has none, and all are equal.
#[derive(Default)]
pub(crate) struct Charge(OnceLock<(Arc<AtomicU64>, u64)>);

impl Drop for Charge {
    fn drop(&mut self) {
        if let Some((meter, bytes)) = self.0.get() {
            meter.fetch_sub(*bytes, Relaxed);
        }
    }
}

impl Clone for Charge {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl PartialEq for Charge {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Charge {}

impl fmt::Debug for Charge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}
