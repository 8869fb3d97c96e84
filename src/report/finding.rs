//! The facts that a check found. They become words only when a report is shown.

use std::sync::Arc;

use super::{
    call::Call,
    names::{Identity, NamedPoolTile, PoolName, ResourceTile},
};
use crate::types::{Area, RegionSize, TileCoord};

/// The facts behind one report.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Finding {
    pub resource: Arc<Identity>,
    pub tile: Option<u32>,
    pub pool_tile: Option<NamedPoolTile>,
    /// Whether the guilty access writes.
    pub writes: bool,
    /// The call that set the fault up.
    pub earlier: Option<Arc<Call>>,
    /// The other side: the tile that the earlier call used, or the second tile of this one.
    pub other: Option<ResourceTile>,
    pub detail: Detail,
    /// A failed call that would have prevented the fault, and the code of its error.
    pub dropped: Option<(Arc<Call>, &'static str)>,
}

impl Finding {
    pub fn new(resource: &Arc<Identity>, detail: Detail) -> Self {
        let resource = resource.clone();
        Self {
            resource,
            tile: None,
            pool_tile: None,
            writes: false,
            earlier: None,
            other: None,
            detail,
            dropped: None,
        }
    }

    pub fn resource_tile(&self) -> Option<ResourceTile> {
        self.tile.map(|index| self.resource.tile(index))
    }

    pub fn after(self, earlier: &Arc<Call>) -> Self {
        Self { earlier: Some(earlier.clone()), ..self }
    }

    pub fn with_other(self, other: ResourceTile) -> Self {
        Self { other: Some(other), ..self }
    }
}

/// What is particular to each way of breaking a rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Detail {
    RegionOutside(TileCoord, RegionSize),
    AreaOutside(Area),
    #[cfg(feature = "sampling")]
    SampleOutside(u32),
    PackedTile,
    PartialTail {
        mapped: u32,
    },
    Null {
        possibly: bool,
        why: WhyNull,
    },
    ReleasedHeap,
    OtherKind,
    Overlap,
    /// A draw writes a pool tile that it also reads through the other tile.
    ReadAndWritten,
    Unordered {
        earlier_wrote: bool,
        hides: Option<HiddenFault>,
    },
    Stale,
    Rendered,
    Incompatible,
    Undefined {
        subresource: u32,
        x: u64,
        y: u32,
        why: WhyUndefined,
    },
    Duplicate {
        renders: bool,
    },
    Stranded {
        tiles: u32,
        pool_tiles: u32,
    },
    InFlight,
    Recycled,
    NullWritten,
    DummyRead {
        was_resident: bool,
    },
    DummyWritten {
        was_resident: bool,
    },
    StaleMapping,
    /// The CPU and unfinished work meet at this texel.
    Racing {
        subresource: u32,
        x: u64,
        y: u32,
        earlier_wrote: bool,
    },
    /// With no heap, the resource itself is released.
    ReleasedInUse {
        /// Rust gives a drop no line, so the report has that of the creation.
        is_at_creation: bool,
        heap: Option<Arc<PoolName>>,
    },
    Rejected {
        code: &'static str,
        reason: String,
    },
    RemovedOnPurpose,
    EmptyBox(TileCoord, RegionSize),
    CopiedPastEnd {
        pool_tiles: u32,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum WhyNull {
    NeverMapped,
    /// It was unmapped while the memory budget had no room for history.
    Forgotten,
    /// By overlapping regions of one call.
    MappedAndUnmapped,
    Unmapped(NamedPoolTile),
    PoolSwitch(NamedPoolTile),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WhyUndefined {
    NeverWritten,
    /// The tile has been written, but not these bytes.
    NotCovered,
    DuplicateWrite,
    /// A write through an incompatible layout took the tile over.
    TakenOver,
    CopiedUndefined,
    Discarded,
}

/// What a barrier would only cover up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HiddenFault {
    /// The tile was never uploaded, and holds its previous owner's data.
    Leftover,
    /// The pool tile has a new owner, and the old one still maps it.
    DoubleAllocation,
}
