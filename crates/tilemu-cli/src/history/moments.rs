//! The points in a replay at which its state is kept.

use indexmap::IndexSet;
use serde::Serialize;
use tilemu::Stats;

use super::numbers::Numbers;

/// A call's name, and the program's file and line if the trace gives them.
pub type Caller = (&'static str, Option<String>);

#[derive(Debug, Default, Serialize)]
pub struct Moments {
    /// For each moment: the frames since the last one, the lines since it, and then one of these:
    /// - 0 at a frame's end, and then the statistics;
    /// - twice the caller's position, plus 1 if the moment's changes are that call's alone and otherwise 2.
    encoded: Numbers,
    callers: IndexSet<Caller>,
    #[serde(skip)]
    count: usize,
    #[serde(skip)]
    latest: (u64, u64),
    #[serde(skip)]
    latest_stats: Stats,
    #[serde(skip)]
    caller_bytes: usize,
}

impl Moments {
    /// The position that the next moment will have.
    pub fn next(&self) -> usize {
        self.count
    }

    pub fn bytes(&self) -> usize {
        self.encoded.bytes() + self.caller_bytes
    }

    pub fn push_call(&mut self, frame: u64, line: u64, caller: Caller, is_alone: bool) {
        let bytes = caller.0.len() + caller.1.as_ref().map_or(0, String::len);
        let (position, is_new) = self.callers.insert_full(caller);
        self.caller_bytes += if is_new { bytes } else { 0 };
        self.push(frame, line, 2 * position as u64 + if is_alone { 1 } else { 2 });
    }

    /// The statistics are in the order of `STATISTICS` in `decode.js`.
    pub fn push_frame_end(&mut self, frame: u64, line: u64, stats: Stats) {
        self.push(frame, line, 0);
        let before = std::mem::replace(&mut self.latest_stats, stats);
        for number in [
            stats.pool_tiles_in_use,
            stats.tiles_mapped - before.tiles_mapped,
            stats.tiles_uploaded - before.tiles_uploaded,
            stats.tiles_uploaded_again - before.tiles_uploaded_again,
            stats.tiles_evicted_unread - before.tiles_evicted_unread,
            stats.accesses - before.accesses,
            stats.video_memory.div_ceil(1024),
        ] {
            self.encoded.push(number);
        }
    }

    fn push(&mut self, frame: u64, line: u64, kind: u64) {
        let (latest_frame, latest_line) = std::mem::replace(&mut self.latest, (frame, line));
        [frame - latest_frame, line - latest_line, kind]
            .into_iter()
            .for_each(|number| self.encoded.push(number));
        self.count += 1;
    }
}
