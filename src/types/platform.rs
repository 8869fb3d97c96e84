//! Which tier of hardware and which API a device imitates.

/// A `D3D11_TILED_RESOURCES_TIER`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Tier {
    /// The strictest tier: code that is clean on it is portable.
    #[default]
    One = 1,
    /// NULL tiles read as zero, fewer mips are packed, and samplers can do more.
    Two = 2,
}

/// The API whose semantics a device follows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Api {
    /// Tiled resources, each on one tile pool at a time.
    #[default]
    D3D11 = 11,
    /// Reserved resources, each on any number of heaps. One queue is modelled.
    D3D12 = 12,
}

/// A `D3D12_RESOURCE_HEAP_TIER`. It is independent of the tiled resources [`Tier`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum HeapTier {
    /// Each heap is created for buffers, for targets or for other textures.
    One = 1,
    /// A heap may hold all three.
    #[default]
    Two = 2,
}
