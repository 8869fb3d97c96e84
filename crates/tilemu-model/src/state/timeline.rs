//! Every barrier and wait, and the section "What orders two accesses".

use super::ids::{ResourceTile, Time};

/// One call's access to a pool tile through one resource tile.
#[derive(Clone, Copy, Debug)]
pub struct TileAccess {
    pub through: ResourceTile,
    /// All packed mips have the number of the first.
    pub subresource: u32,
    pub is_write: bool,
    pub time: Time,
    /// When that resource tile was mapped, unless with NO_OVERWRITE.
    pub waiting_mapping: Option<Time>,
    /// The source and destination of a copy that leaves this pool tile's bytes where they are.
    pub copied_in_place: Option<[usize; 2]>,
}

impl TileAccess {
    /// Within one call, the reads come before the writes.
    pub fn replaces(&self, earlier: &Self) -> bool {
        let subresource = |access: &Self| (access.through.resource, access.subresource);
        (self.time, self.is_write) > (earlier.time, earlier.is_write)
            && (self.is_write || !earlier.is_write && subresource(self) == subresource(earlier))
    }
}

/// What keeps one access after another.
#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    /// A barrier or a wait, or the two need neither.
    Certain,
    OnlyRecycling,
    Nothing,
}

/// A side that is `None` stands for every resource.
pub struct Barrier {
    pub before: Option<usize>,
    pub after: Option<usize>,
    pub time: Time,
}

pub struct Wait {
    /// The calls before this have finished.
    pub until: Time,
    pub time: Time,
}

#[derive(Default)]
pub struct Timeline {
    pub barriers: Vec<Barrier>,
    pub waits: Vec<Wait>,
    /// When each fence was signalled.
    pub fences: Vec<Time>,
}

impl Timeline {
    /// Whether the program had waited for one call by the time of another.
    pub fn has_finished(&self, call: Time, by: Time) -> bool {
        self.waits.iter().any(|wait| call < wait.until && wait.time < by)
    }

    pub fn order(&self, first: &TileAccess, second: &TileAccess) -> Order {
        let (from, to) = (first.through.resource, second.through.resource);
        let lies_between = |barrier: &Barrier| {
            (first.time..second.time).contains(&barrier.time)
                && barrier.before.is_none_or(|before| before == from)
                && barrier.after.is_none_or(|after| after == to)
        };
        if !first.is_write && !second.is_write
            || (from, first.subresource) == (to, second.subresource)
            || first.time == second.time
            || second.copied_in_place.is_some_and(|sides| sides.contains(&from))
            || self.barriers.iter().any(lies_between)
            || self.has_finished(first.time, second.time)
        {
            Order::Certain
        } else if second.is_write && second.waiting_mapping.is_some_and(|mapped| mapped > first.time) {
            Order::OnlyRecycling
        } else {
            Order::Nothing
        }
    }
}
