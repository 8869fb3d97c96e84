//! Asks a driver how it tiles textures, and compares its answers with tilemu's profiles.

mod case;
mod comparison;
mod generated;
mod row;
mod table;

pub use case::{Case, CaseError};
pub use comparison::{Comparison, compare};
pub use generated::generated_cases;
pub use row::{Answer, Row};
pub use table::{TableError, read_cases, read_rows, write_rows};

use crate::error::Error;
use crate::vulkan::{Gpu, SparseImage};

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
