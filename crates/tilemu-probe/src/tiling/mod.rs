//! Asks a driver how it tiles textures, and compares its answers with tilemu's profiles.

mod case;
mod comparison;
mod generated;
mod table;

pub use case::{Case, CaseError};
pub use comparison::{Comparison, compare};
pub use generated::generated_cases;
pub use table::{TableError, read_cases, read_rows, write_rows};

use crate::error::Error;
use crate::vulkan::{Gpu, SparseImage};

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

/// One row for each case that the driver offers as a sparse image, in order. There is at least one.
pub fn measure(gpu: &Gpu, cases: &[Case]) -> Result<Vec<Row>, Error> {
    let mut rows = Vec::new();
    for &case in cases {
        if let Some(image) = SparseImage::new(gpu, case.shape())? {
            let (tile_width, tile_height) = image.tile_size();
            let (standard_mips, packed_tiles) = (image.standard_mips(), image.packed_tiles());
            rows.push(Row { case, answer: Answer { tile_width, tile_height, standard_mips, packed_tiles } });
        }
    }
    if rows.is_empty() {
        return Err(Error::Unsupported("any of these textures as a sparse image"));
    }
    Ok(rows)
}
