//! The classic mistakes that the streamer can be told to make.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bug {
    EvictToNull,
    OneTileTail,
    StaleBufferAlias,
    MissingBarrier,
    ShownBeforeUpload,
    NoMargin,
    DoubleAllocation,
    LateUpload,
    StaleMap,
}

impl Bug {
    pub const ALL: [(Self, &str, &str); 9] = [
        (
            Self::EvictToNull,
            "evict-to-null",
            "evicts tiles to NULL, where a late residency map still finds them",
        ),
        (Self::OneTileTail, "one-tile-tail", "assumes that the mip tail is one tile"),
        (
            Self::StaleBufferAlias,
            "stale-buffer-alias",
            "zeroes the dummy through a buffer after the texture took it",
        ),
        (Self::MissingBarrier, "missing-barrier", "has no barrier between that buffer and the texture"),
        (
            Self::ShownBeforeUpload,
            "shown-before-upload",
            "lets a tile be drawn while its upload is still queued",
        ),
        (Self::NoMargin, "no-margin", "leaves no margin for the filter in its residency map"),
        (Self::DoubleAllocation, "double-allocation", "gives an evicted pool tile to two tiles"),
        (Self::LateUpload, "late-upload", "lets an upload land after its tile was evicted"),
        (Self::StaleMap, "stale-map", "draws with a residency map from before the evictions"),
    ];

    pub fn named(wanted: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|&(_, name, _)| name == wanted).map(|(bug, ..)| bug)
    }
}
