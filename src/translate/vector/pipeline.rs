//! A batch in two steps: arithmetic finds each lane's location, and plain loads then fetch its entry.
//!
//! The loads run a few vectors behind the arithmetic, so that neither waits for the other. On Zen 5
//! this is faster than the gather instructions.

use super::{
    lane_geometry::LaneGeometry,
    lanes::{Lanes, Query, lane_of, pair},
    locate::{Bytes, Locate, Locations, Texels},
};
use crate::translate::address::Translation;

/// How many vectors the loads lag behind the arithmetic.
const LAG: usize = 8;

/// Translates as many leading queries as fill whole vectors, and says how many that was.
#[inline(always)]
pub(super) fn translate<const N: usize, Q: Query>(
    cpu: impl Lanes<N>,
    plan: &LaneGeometry,
    entries: &[u64],
    queries: &[Q],
    results: &mut [Translation],
) -> usize {
    let (queries, results) = (queries.as_chunks::<N>().0, results.as_chunks_mut::<N>().0);
    if queries.is_empty() || entries.is_empty() {
        return 0;
    }
    let pipeline = Pipeline { entries, last_entry: cpu.splat((entries.len() - 1) as u32) };
    match (Q::IS_TEXEL, plan.is_array) {
        (true, true) => pipeline.run(Texels::<true>(plan), queries, results),
        (true, false) => pipeline.run(Texels::<false>(plan), queries, results),
        (false, _) => pipeline.run(Bytes(plan), queries, results),
    }
    queries.len() * N
}

struct Pipeline<'a, const N: usize, V> {
    entries: &'a [u64],
    /// An index of `entries`, in every lane.
    last_entry: V,
}

impl<const N: usize, V: Lanes<N>> Pipeline<'_, N, V> {
    #[inline(always)]
    fn run(&self, step: impl Locate, queries: &[[impl Query; N]], results: &mut [[Translation; N]]) {
        let (lead_in, rest) = queries.split_at(LAG.min(queries.len()));
        let mut in_flight = [Locations { tiles: self.last_entry, bits: self.last_entry }; LAG];
        for (slot, queries) in in_flight.iter_mut().zip(lead_in) {
            *slot = self.start(&step, queries);
        }
        for (nth, (queries, results)) in rest.iter().zip(&mut *results).enumerate() {
            let slot = &mut in_flight[nth % LAG];
            self.finish(slot, results);
            *slot = self.start(&step, queries);
        }
        for nth in rest.len()..queries.len() {
            self.finish(&in_flight[nth % LAG], &mut results[nth]);
        }
    }

    #[inline(always)]
    fn start(&self, step: &impl Locate, queries: &[impl Query; N]) -> Locations<V> {
        let (low, high) = self.last_entry.load(queries);
        let locations = step.locate(low, high);
        Locations { tiles: locations.tiles.min(self.last_entry), ..locations }
    }

    #[inline(always)]
    fn finish(&self, locations: &Locations<V>, results: &mut [Translation; N]) {
        // An entry travels as an `f64`, since only then does the compiler load straight into a vector's
        // upper half. A lane is read as volatile so that it stays a load, which is cheaper than an extract.
        let (tiles, entries) =
            ((&raw const locations.tiles).cast::<u32>(), self.entries.as_ptr().cast::<f64>());
        // SAFETY: `tiles` has `N` lanes, and `run` passes only tiles that are at most `last_entry`.
        let entry =
            |query| unsafe { entries.add(tiles.add(lane_of::<N>(query)).read_volatile() as usize).read() };
        locations.bits.store(|query| pair(entry(query), entry(query + 1)), results);
    }
}
