//! Memory that a context keeps for the program: copies of uploads, and what Map gives out in place of a resource's own.

use std::ops::Range;

use tilemu_d3d11_bindings::E_OUTOFMEMORY;

use crate::emulator::{Failure, Fallible};

/// Direct3D's promise for the address of mapped memory.
const ALIGNMENT: usize = 16;
/// Most of a ring buffer is unchanged, so it is first compared in blocks of this size.
const BLOCK: usize = 4096;
/// Changes with fewer bytes than this between them count as one, since new data often equals the old here and there.
const GAP: usize = 32;

/// Room for `length` bytes, or E_OUTOFMEMORY.
pub(super) fn reserve(length: usize) -> Fallible<Vec<u8>> {
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(length).map_err(|_| {
        Failure::invalid(format!("there is no memory for {length} more bytes")).returning(E_OUTOFMEMORY)
    })?;
    Ok(bytes)
}

pub(super) fn copy_of(bytes: &[u8]) -> Fallible<Vec<u8>> {
    let mut copy = reserve(bytes.len())?;
    copy.extend_from_slice(bytes);
    Ok(copy)
}

/// A copy of a subresource, which Map gives to the program. Its address stays the same when it is moved.
pub(super) struct Shadow {
    /// The bytes begin at `start`, where their address is aligned.
    memory: Vec<u8>,
    start: usize,
    /// The bytes that changes are measured against. Empty until `track_changes`.
    baseline: Vec<u8>,
}

impl Shadow {
    pub fn zeroed(length: usize) -> Fallible<Self> {
        let mut memory = reserve(length.saturating_add(ALIGNMENT))?;
        let start = memory.as_ptr().addr().wrapping_neg() % ALIGNMENT;
        memory.resize(start + length, 0);
        Ok(Self { memory, start, baseline: Vec::new() })
    }

    pub fn bytes_mut(&mut self) -> &mut [u8] {
        &mut self.memory[self.start..]
    }

    pub fn tracks_changes(&self) -> bool {
        !self.baseline.is_empty()
    }

    pub fn track_changes(&mut self) -> Fallible {
        if !self.tracks_changes() {
            self.baseline = copy_of(self.bytes_mut())?;
        }
        Ok(())
    }

    /// The offset and the bytes of each run that has changed since the last time.
    pub fn take_changes(&mut self) -> Fallible<Vec<(u64, Vec<u8>)>> {
        let bytes = &self.memory[self.start..];
        let changes = changed_runs(&self.baseline, bytes).into_iter().map(|run| {
            self.baseline[run.clone()].copy_from_slice(&bytes[run.clone()]);
            Ok((run.start as u64, copy_of(&bytes[run])?))
        });
        changes.collect()
    }
}

/// The offset and both versions of each chunk of `size` bytes that differs.
fn changed_chunks<'a>(
    (offset, old, new): (usize, &'a [u8], &'a [u8]),
    size: usize,
) -> impl Iterator<Item = (usize, &'a [u8], &'a [u8])> {
    let chunks = old.chunks(size).zip(new.chunks(size)).zip((offset..).step_by(size));
    chunks.filter(|((old, new), _)| old != new).map(|((old, new), offset)| (offset, old, new))
}

fn changed_runs(old: &[u8], new: &[u8]) -> Vec<Range<usize>> {
    let mut runs = Vec::<Range<usize>>::new();
    let chunks = changed_chunks((0, old, new), BLOCK).flat_map(|block| changed_chunks(block, GAP));
    for (offset, old, new) in chunks {
        let mut changed = (0..new.len()).filter(|&at| old[at] != new[at]).map(|at| offset + at);
        let first = changed.next().unwrap_or(offset);
        let end = changed.next_back().unwrap_or(first) + 1;
        match runs.last_mut() {
            Some(last) if first - last.end < GAP => last.end = end,
            _ => runs.push(first..end),
        }
    }
    runs
}
