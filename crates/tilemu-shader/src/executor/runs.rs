//! The quick way to load and store raw or structured memory, while no value is tainted. Lanes whose bytes lie
//! together in a buffer make one *run*, which is one call to the library.

use std::ops::Range;

use tilemu::{
    TILE_BYTES,
    draw::{Position, Slot},
};

use super::{
    code::{MemoryAction, MemoryOp, Results, SlotUse},
    machine::Machine,
    rows::{LANES, Row, lanes_of},
    weights,
    words::{ByteAccess, WordAddress, locate_words, wanted_words},
};

/// A run may pass over this many bytes between two lanes, such as the other fields of a structure.
const MAX_GAP: u64 = 256;

/// The part of a buffer that a slot holds.
pub(super) struct BoundBytes<'a> {
    pub resource: SlotUse,
    pub slot: Slot,
    pub range: &'a Range<u64>,
    /// Whether a rule could see a read of good bytes that no lane wants, as it can if the CPU maps the buffer.
    pub needs_exact_reads: bool,
}

/// For each lane, the byte that it names and how many of the four words from there are in bounds.
type Places = [(u64, usize); LANES];

/// Each run's lanes and bytes. A run goes up through one tile, so its first lane and byte are those of a report.
fn runs(
    places: &Places,
    lanes: u64,
    words: Range<usize>,
    gaps: Range<i64>,
) -> impl Iterator<Item = (u64, Range<u64>)> {
    let bytes_of = move |lane: usize| {
        let (start, in_bounds) = places[lane];
        (1 << lane, start + 4 * words.start as u64..start + 4 * words.end.min(in_bounds) as u64)
    };
    let mut accesses = lanes_of(lanes).map(bytes_of).filter(|(_, bytes)| !bytes.is_empty()).peekable();
    std::iter::from_fn(move || {
        let (mut lanes, mut run) = accesses.next()?;
        while let Some((lane, bytes)) = accesses.next_if(|(_, bytes)| {
            gaps.contains(&(bytes.start as i64 - run.end as i64))
                && bytes.start >= run.start
                && (bytes.end.max(run.end) - 1) / TILE_BYTES == run.start / TILE_BYTES
        }) {
            (lanes, run.end) = (lanes | lane, run.end.max(bytes.end));
        }
        Some((lanes, run))
    })
}

impl Machine<'_, '_> {
    fn locate_lanes(&self, op: &MemoryOp, lanes: u64, range: &Range<u64>) -> Places {
        let ([first, second, _], mut places) = (op.address.map(|row| self.wave.row(row)), [(0, 0); LANES]);
        for lane in lanes_of(lanes) {
            let (start, words) =
                locate_words(op.kind, [first[lane], second[lane], 0], range.end - range.start);
            places[lane] = (range.start + start, words);
        }
        places
    }

    /// Makes a load or a store of a groupshared array's bytes, and returns whether it could.
    pub fn access_shared_quickly(&mut self, op: &MemoryOp, array: &Range<u64>, lanes: u64) -> bool {
        if !self.common.ledger.is_empty() {
            return false;
        }
        let places = self.locate_lanes(op, lanes, array);
        let (wave, memory) = (&mut *self.wave, self.common.shared.values_mut());
        match op.action {
            MemoryAction::Load(results) => {
                for (word, row) in results.wanted() {
                    let row = wave.row_mut(row);
                    for lane in lanes_of(lanes).filter(|&lane| word < places[lane].1) {
                        row[lane] = memory[places[lane].0 as usize / 4 + word];
                    }
                }
            }
            MemoryAction::Store { values, words } => {
                let values = values.map(|row| wave.row(row));
                for lane in lanes_of(lanes) {
                    let (start, in_bounds) = places[lane];
                    (0..words.min(in_bounds))
                        .for_each(|word| memory[start as usize / 4 + word] = values[word][lane]);
                }
            }
            MemoryAction::Atomic { .. } => return false,
        }
        true
    }

    /// Makes a load or a store of a buffer, and returns whether it could.
    pub fn access_in_runs(&mut self, op: &MemoryOp, buffer: &BoundBytes<'_>, lanes: u64) -> bool {
        let (words, gaps) = match op.action {
            _ if !self.common.ledger.is_empty() => return false,
            MemoryAction::Load(results) if buffer.needs_exact_reads => {
                (wanted_words(&results, 4), i64::MIN..1)
            }
            MemoryAction::Load(results) => (wanted_words(&results, 4), i64::MIN..MAX_GAP as i64),
            MemoryAction::Store { words, .. } => (0..words, 0..1),
            MemoryAction::Atomic { .. } => return false,
        };
        let (places, origins) = (self.locate_lanes(op, lanes, buffer.range), self.origins(buffer.resource));
        let access = |start, lanes: u64| {
            let origin = origins(lanes.trailing_zeros() as usize);
            ByteAccess { slot: buffer.slot, at: Position::byte(start), origin, lanes }
        };
        let mut bytes = std::mem::take(&mut self.common.batch.bytes);
        for (lanes, run) in runs(&places, lanes, words, gaps) {
            self.common.weight += weights::BYTE_ACCESS;
            bytes.resize((run.end - run.start) as usize / 4, [0; 4]);
            match &op.action {
                MemoryAction::Store { values, words } => {
                    self.store_run(access(run.start, lanes), &values[..*words], &places, &mut bytes)
                }
                MemoryAction::Load(results)
                    if self.load_run(access(run.start, lanes), results, (&places, run.start), &mut bytes) => {
                }
                action => {
                    for lane in lanes_of(lanes) {
                        let (start, in_bounds) = places[lane];
                        self.common.weight += weights::BYTE_ACCESS;
                        self.access_words(
                            action,
                            WordAddress::Bound(access(start, 1 << lane)),
                            in_bounds,
                            lane,
                        );
                    }
                }
            }
        }
        self.common.batch.bytes = bytes;
        true
    }

    fn store_run(&mut self, run: ByteAccess, values: &[Row], places: &Places, bytes: &mut [[u8; 4]]) {
        let run_start = places[run.lanes.trailing_zeros() as usize].0;
        for (word, row) in values.iter().map(|&row| self.wave.row(row)).enumerate() {
            for lane in lanes_of(run.lanes).filter(|&lane| word < places[lane].1) {
                bytes[(places[lane].0 - run_start) as usize / 4 + word] = row[lane].to_le_bytes();
            }
        }
        self.write(run, bytes.as_flattened());
    }

    /// Returns whether all of the run is good. If not, each lane must find out about its own bytes.
    fn load_run(
        &mut self,
        run: ByteAccess,
        results: &Results,
        (places, run_start): (&Places, u64),
        bytes: &mut [[u8; 4]],
    ) -> bool {
        if self.worker.read(run.slot, run.at, bytes.as_flattened_mut(), run.origin).is_some() {
            self.common.weight += weights::SUSPECT;
            return false;
        }
        for (word, row) in results.wanted() {
            let row = self.wave.row_mut(row);
            for lane in lanes_of(run.lanes).filter(|&lane| word < places[lane].1) {
                row[lane] =
                    u32::from_le_bytes(bytes[(places[lane].0 + 4 * word as u64 - run_start) as usize / 4]);
            }
        }
        self.set_status(results.status, run, 4 * bytes.len());
        true
    }
}
