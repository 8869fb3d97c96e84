//! The classic mistakes that the streamer can be told to make.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bug {
    EvictToNull,
    OneTileTail,
    StaleBufferAlias,
    MissingBarrier,
    ShownBeforeUpload,
    NoMargin,
}

impl Bug {
    pub const ALL: [(Self, &str, &str); 6] = [
        (Self::EvictToNull, "evict-to-null", "evicts tiles to NULL instead of the dummy"),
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
    ];

    pub fn named(wanted: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|&(_, name, _)| name == wanted).map(|(bug, ..)| bug)
    }
}
