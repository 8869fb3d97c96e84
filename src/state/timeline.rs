//! The order of calls, and what orders two accesses. Nothing else compares two moments.
//!
//! A barrier stores one number and visits no tile. The question is put when a tile is accessed.

use crate::{
    report::{Call, Moment},
    tile_pool::{PastAccess, ReadOrder, Reads, ResourceRecord},
    tiled_resource::{IncomingBarriers, TableEntry},
};

#[derive(Debug, Default)]
pub(crate) struct Timeline {
    latest_call: Moment,
    /// The frames that have ended.
    pub frames: u64,
    /// The program has waited for every call up to this one.
    finished: Moment,
    /// The latest barrier from NULL to NULL.
    full_barrier: Moment,
}

impl Timeline {
    /// Numbers a new call.
    pub fn begin_call(&mut self) -> Moment {
        self.latest_call = Moment::numbered(self.calls() + 1);
        self.latest_call
    }

    pub fn calls(&self) -> u64 {
        self.latest_call.number()
    }

    /// Whether the program made one call before another. The GPU may still run them in either order.
    #[inline]
    pub fn precedes(&self, first: Moment, second: Moment) -> bool {
        first.number() < second.number()
    }

    /// Notes that the program has waited for every call up to `moment`.
    pub fn finish(&mut self, moment: Moment) {
        if self.precedes(self.finished, moment) {
            self.finished = moment;
        }
    }

    /// A barrier whose *after* is NULL.
    pub fn add_barrier_to_all(&mut self, before: Option<&ResourceRecord>, barrier: Moment) {
        match before {
            Some(record) => record.outgoing.add(barrier, true),
            None => self.full_barrier = barrier,
        }
    }

    /// Whether a wait has covered the call.
    pub fn is_finished(&self, call: &Call) -> bool {
        self.has_passed(call.moment)
    }

    pub fn has_passed(&self, moment: Moment) -> bool {
        !self.precedes(self.finished, moment)
    }

    /// Whether a barrier or a wait orders `earlier` before an access now by the resource with these barriers.
    pub fn orders(&self, earlier: &PastAccess, barriers: &IncomingBarriers) -> bool {
        self.is_settled(earlier)
            || self.precedes(earlier.call.moment, barriers.latest_from(earlier.resource()))
    }

    /// Whether the GPU finishes `earlier` before a mapping takes effect.
    pub fn mapping_waits_for(&self, mapping: TableEntry, earlier: &Call) -> bool {
        !mapping.promised_no_overwrite() && self.precedes(earlier.moment, mapping.made_at())
    }
}

impl ReadOrder for Timeline {
    fn is_settled(&self, earlier: &PastAccess) -> bool {
        let moment = earlier.call.moment;
        self.is_finished(&earlier.call)
            || self.precedes(moment, self.full_barrier)
            || self.precedes(moment, earlier.record.outgoing.to_all())
    }

    /// A dummy tile outlives any number of resources. Take a released reader that no barrier to one resource
    /// has followed: none can now, so whatever orders it orders every earlier read too. The latest such
    /// reader stands for the released ones before it.
    fn forget_needless(&self, reads: &mut Reads) {
        reads.retain(|_, read| !self.is_settled(read));
        let is_released = |read: &PastAccess| read.record.outgoing.is_closed();
        let stands_for_others = |read: &&PastAccess| {
            is_released(read) && self.precedes(read.record.outgoing.to_one(), read.call.moment)
        };
        let latest = reads
            .values()
            .filter(stands_for_others)
            .map(|read| read.call.moment)
            .max_by_key(|moment| moment.number());
        reads.retain(|_, read| {
            !(is_released(read) && self.precedes(read.call.moment, latest.unwrap_or_default()))
        });
    }
}
