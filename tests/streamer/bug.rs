//! The mistakes that the streamer can be told to make.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bug {
    /// The last pool tile that a frame takes stays on the free list.
    DoubleAllocation,
    /// An evicted pool tile goes on the free list twice, so two tiles get it before either is uploaded.
    DoubleFree,
    /// An evicted tile gives up its pool tile, and still points at it.
    NeverUnmapped,
    /// Eviction does not cancel a tile's disk read.
    LateUpload,
    /// Tiles are evicted after the frame's residency map is published.
    StaleMap,
    /// The map counts a tile that is still loading.
    MapBeforeUpload,
    /// The map leaves no margin for the filter.
    NoMargin,
    /// The mip tail is taken to be one tile.
    OneTileTail,
    /// Every frame uses the same part of the upload ring.
    RingReuse,
    /// Everything is released with no wait for the last frames.
    ReleaseInFlight,
    /// Tiles are unmapped with NO_OVERWRITE in the frame that evicts them.
    RemapInFlight,
    /// UpdateTiles is given too few bytes, and its error is dropped.
    DroppedError,
    /// The box of a mapping has a depth of 0.
    DepthZero,
    /// A pool tile's "loaded" flag outlives its eviction, so its next upload is skipped.
    NeverUploaded,
    /// A tile is mapped after its upload.
    UploadBeforeMapping,
    /// A mapping has x and y swapped.
    SwappedAxes,
    /// A mapping that ran out of memory is taken to have worked.
    IgnoredOutOfMemory,
}
