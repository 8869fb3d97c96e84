//! The pools, resources, mappings, writes and faults of a replay through time, in bounded space.
//!
//! State is kept at *moments*: each call that maps, writes or faults, and the end of each frame. As the
//! history grows, first writes and then mappings are gathered by frame, and at last frames are left out.

mod faults;
mod layout;
mod moments;
mod numbers;
mod objects;
mod runs;

use std::{
    collections::{BTreeMap, BTreeSet},
    io::BufRead,
    mem,
};

use serde::Serialize;
use tilemu::{
    ResourceId,
    trace::{Change, Replay, Step},
};

pub use self::faults::{Fault, Quote, Severity, Words};
use self::{faults::Faults, moments::Moments, objects::Objects};
use crate::terminal::grouped;

/// Writes are gathered by frame once they take this much. Draws can write far more often than a program maps.
const WRITE_BYTES_BY_CALL: usize = 1 << 20;
/// Mappings are gathered too once the whole history takes this much.
const BYTES_BY_CALL: usize = 3 << 20;
const BYTES: FrameBudget = FrameBudget { free: 4 << 20, halving: 1 << 17 };
const FRAMES: FrameBudget = FrameBudget { free: 8192, halving: 1024 };

/// Every frame is kept until `free` is spent. Each further `halving` that is spent halves the share of
/// frames that are kept, so the page grows with the logarithm of the trace's length.
struct FrameBudget {
    free: usize,
    halving: usize,
}

impl FrameBudget {
    /// One frame in this many is kept.
    fn stride(&self, spent: usize) -> u64 {
        1 << spent.saturating_sub(self.free).div_ceil(self.halving).min(63)
    }
}

/// It serialises as most of the `ReplayData` of `decode.js`.
#[derive(Debug, Default, Serialize)]
pub struct History {
    moments: Moments,
    #[serde(flatten)]
    objects: Objects,
    #[serde(flatten)]
    faults: Faults,
    #[serde(skip)]
    pending: Pending,
    #[serde(skip)]
    first_frames: FirstFrames,
    #[serde(skip)]
    frames_kept: usize,
}

/// What has happened since the last moment.
#[derive(Debug, Default)]
struct Pending {
    has_change: bool,
    has_fault: bool,
    resources_at_fault: Vec<u64>,
    /// These wait for the end of a frame.
    gathered_writes: BTreeMap<ResourceId, BTreeSet<u32>>,
    frames_since_kept: u64,
}

/// The frame in which each loss of detail began.
#[derive(Debug, Default)]
struct FirstFrames {
    of_gathered_writes: Option<u64>,
    of_gathered_mappings: Option<u64>,
    left_out: Option<u64>,
}

impl History {
    /// Notes a fault of the current line. `words` is called only if they may be kept.
    pub fn add_fault(&mut self, fault: Fault, words: impl FnOnce() -> Words<String>) {
        let resource = fault.resource.filter(|_| fault.report.is_some());
        if self.faults.add(self.moments.next(), fault, words) {
            self.pending.has_fault = true;
            self.pending.resources_at_fault.extend(resource);
        }
    }

    /// Makes the line a moment if it deserves one. `site` gives the program's file and line.
    pub fn end_line(
        &mut self,
        replay: &mut Replay<impl BufRead>,
        step: &Step,
        frame: u64,
        site: impl FnOnce() -> Option<String>,
    ) {
        let is_by_call = self.first_frames.of_gathered_mappings.is_none();
        if is_by_call || self.pending.has_fault {
            self.record(replay.take_changes());
        }
        for resource in self.pending.resources_at_fault.drain(..) {
            self.objects.keep_despite_limit(self.moments.next(), replay, resource);
        }
        if mem::take(&mut self.pending.has_fault) | (mem::take(&mut self.pending.has_change) && is_by_call) {
            self.moments.push_call(frame, step.line(), (step.call(), site()), is_by_call);
        }
        if self.objects.write_bytes > WRITE_BYTES_BY_CALL {
            self.first_frames.of_gathered_writes.get_or_insert(frame);
        }
        if self.bytes() > BYTES_BY_CALL {
            self.first_frames.of_gathered_mappings.get_or_insert(frame);
        }
        if step.ends_frame() {
            self.end_frame(replay, frame);
        }
    }

    /// Makes changes part of the next moment. Whoever else takes them from the replay must pass them on to this.
    pub fn record(&mut self, changes: Vec<Change>) {
        let moment = self.moments.next();
        for change in changes {
            self.pending.has_change |= match change {
                Change::Written { resource, tiles, .. } if self.first_frames.of_gathered_writes.is_some() => {
                    self.pending.gathered_writes.entry(resource).or_default().extend(tiles);
                    false
                }
                change => self.objects.apply(moment, change),
            };
        }
    }

    /// Keeps the state at the trace's end, unless it is that of a frame that was just kept.
    pub fn finish(&mut self, replay: &mut Replay<impl BufRead>, frames_ended: u64, ends_with_frame: bool) {
        if !ends_with_frame || self.pending.frames_since_kept > 0 {
            self.keep_frame(replay, frames_ended - u64::from(ends_with_frame));
        }
        self.faults.finish();
    }

    /// What was left out, a sentence each.
    pub fn omissions(&self) -> impl Iterator<Item = String> {
        let FirstFrames { of_gathered_writes, of_gathered_mappings, left_out } = self.first_frames;
        let losses = [
            (of_gathered_writes, "writes are listed by frame, not by call"),
            (of_gathered_mappings, "a tile's history has each frame's net change, not each call"),
            (left_out, "only some frames are kept"),
        ];
        let losses = losses.into_iter();
        let losses =
            losses.filter_map(|(frame, loss)| Some(format!("From frame {} on, {loss}.", grouped(frame?))));
        losses.chain(self.objects.omissions()).chain(self.faults.omission())
    }

    fn bytes(&self) -> usize {
        self.moments.bytes()
            + self.objects.mapping_bytes
            + self.objects.write_bytes
            + self.faults.excess_bytes()
    }

    fn end_frame(&mut self, replay: &mut Replay<impl BufRead>, frame: u64) {
        self.pending.frames_since_kept += 1;
        if self.pending.frames_since_kept < BYTES.stride(self.bytes()).max(FRAMES.stride(self.frames_kept)) {
            self.first_frames.left_out.get_or_insert(frame);
        } else {
            self.keep_frame(replay, frame);
        }
    }

    fn keep_frame(&mut self, replay: &mut Replay<impl BufRead>, frame: u64) {
        self.record(replay.take_changes());
        for (resource, tiles) in mem::take(&mut self.pending).gathered_writes {
            self.objects.write(self.moments.next(), resource, tiles);
        }
        self.moments.push_frame_end(frame, replay.summary().lines, replay.device().stats());
        self.frames_kept += 1;
        self.faults.end_frame();
    }
}
