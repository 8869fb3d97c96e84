//! The sizes and strides from which a texel's tile is computed.

use super::address::Texel;
use crate::{
    layout::{Mip, Storage, Tiling},
    types::{PAGE_BYTES, TILE_BYTES},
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
    pub is_packed: bool,
    /// Rounds x and y of a texel's bits down to the corner of its cell, and clears the other fields.
    corner: u64,
    /// `first` in bytes.
    first_byte: u64,
    /// The bytes from one cell to the next, across and down, over the texels of a cell's side.
    strides: [u64; 2],
    /// The bytes from one sample to the next in a packed mip.
    sample_bytes: u32,
}

impl Subresource {
    pub fn new(tiling: &Tiling, mip: &Mip, slice_start: u32) -> Self {
        let (element, tile) = (tiling.element, tiling.tile_shape());
        let last = Texel::new(tiling.subresource_count() - 1, mip.width as u32 - 1, mip.height - 1)
            .with_sample(element.samples - 1);
        let (first, pitch, cell_bytes, [width, height]) = match mip.storage {
            Storage::Standard(grid) => {
                (slice_start + grid.first_tile, grid.width, PAGE_BYTES, [tile.width, tile.height])
            }
            // A tail may pass 4 GiB, but never 2^32 elements.
            Storage::Packed(packed) => {
                let (start, bytes) =
                    (u64::from(tiling.tail_start()) * TILE_BYTES + packed.offset, element.bytes());
                ((start / u64::from(bytes)) as u32, packed.pitch / bytes, bytes, [element.block; 2])
            }
        };
        Self {
            last,
            first,
            pitch,
            is_packed: matches!(mip.storage, Storage::Packed(_)),
            corner: Texel::new(0, 0x10000 - width, 0x10000 - height).to_bits(),
            first_byte: u64::from(first) * u64::from(cell_bytes),
            strides: [cell_bytes / width, cell_bytes / height * pitch].map(u64::from),
            sample_bytes: element.sample_bytes,
        }
    }

    /// Where the cell of a texel in bounds starts, in bytes from the start of the resource. It multiplies,
    /// since a shift by a variable is slow on Intel's processors without BMI2.
    #[inline(always)]
    pub fn cell_byte(&self, texel: Texel) -> u64 {
        let corner = texel.to_bits() & self.corner;
        let (x, y) = (u64::from(corner as u32 >> 16), corner >> 32);
        self.first_byte + x * self.strides[0] + y * self.strides[1]
    }

    /// The same for the texel's own sample, in a packed mip.
    #[inline(always)]
    pub fn packed_byte(&self, texel: Texel) -> u64 {
        self.cell_byte(texel) + u64::from(texel.sample() * self.sample_bytes)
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
