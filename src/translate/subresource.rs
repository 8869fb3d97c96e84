//! The sizes and strides from which a texel's tile is computed.

use super::address::Texel;
use crate::{
    layout::{Mip, Storage, Tiling},
    types::TILE_BYTES,
};

/// One subresource. Its *cells* are tiles if it is standard, and elements if it is packed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Subresource {
    /// The greatest value of each field.
    pub last: Texel,
    /// The index of cell (0, 0), counted in such cells from the start of the resource.
    pub first: u32,
    /// The cells from one row to the next.
    pub pitch: u32,
}

impl Subresource {
    pub fn new(tiling: &Tiling, mip: &Mip, slice_start: u32) -> Self {
        let element = tiling.element;
        let last = Texel::new(tiling.subresource_count() - 1, mip.width as u32 - 1, mip.height - 1)
            .with_sample(element.samples - 1);
        let (first, pitch) = match mip.storage {
            Storage::Standard(grid) => (slice_start + grid.first_tile, grid.width),
            // A tail may pass 4 GiB, but never 2^32 elements.
            Storage::Packed(packed) => {
                let start = u64::from(tiling.tail_start()) * TILE_BYTES + packed.offset;
                ((start / u64::from(element.bytes())) as u32, packed.pitch / element.bytes())
            }
        };
        Self { last, first, pitch }
    }
}

/// The base-2 logarithms of sizes, all of which are powers of two.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shifts {
    /// Texels across a tile.
    pub tile_width: u32,
    /// Texels down a tile.
    pub tile_height: u32,
    /// Texels along an element's side.
    pub block: u32,
    pub element_bytes: u32,
    pub sample_bytes: u32,
}
