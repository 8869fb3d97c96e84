//! Counts of what a streamer does with its tiles.

/// The fields of [`Stats`](crate::Stats) with these names say what each counts.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct TileTraffic {
    pub mapped: u64,
    pub uploaded: u64,
    pub uploaded_again: u64,
    pub evicted_unread: u64,
    /// The pages that something maps, with those of untiled resources.
    pub pages_in_use: u64,
    pub peak_pool_tiles_in_use: u64,
}
