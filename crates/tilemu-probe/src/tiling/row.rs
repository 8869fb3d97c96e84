//! One texture and how it is tiled.

use super::case::Case;

/// How a driver or a profile tiles one texture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    /// A tile's width in texels.
    pub tile_width: u32,
    /// A tile's height in texels.
    pub tile_height: u32,
    /// The mips ahead of the tail.
    pub standard_mips: u32,
    /// The tiles of a slice's tail.
    pub packed_tiles: u64,
}

/// One line of the tiling CSV.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    /// The texture.
    pub case: Case,
    /// What the driver reported.
    pub answer: Answer,
}
