//! The unit of storage, and the tile shape that follows from its size.

use crate::types::{Dimension, InvalidArgument, PAGE_BYTES, TextureDesc, TileShape};

/// The smallest thing with an address: a pixel with all its samples, a BC block, or a buffer's byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Element {
    /// The bytes of one sample.
    pub sample_bytes: u32,
    pub samples: u32,
    /// Texels along each side: 4 for BC.
    pub block: u32,
    /// Elements across a standard tile; a power of two.
    pub tile_columns: u32,
    /// Elements down a standard tile; a power of two.
    pub tile_rows: u32,
}

impl Element {
    pub const BUFFER_BYTE: Self =
        Self { sample_bytes: 1, samples: 1, block: 1, tile_columns: PAGE_BYTES, tile_rows: 1 };

    /// A standard tile is square, or twice as wide as high (specification 5.9.2.8.2).
    pub fn texture(sample_bytes: u32, samples: u32, block: u32) -> Self {
        let elements = PAGE_BYTES / (sample_bytes * samples);
        let tile_rows = 1 << (elements.ilog2() / 2);
        Self { sample_bytes, samples, block, tile_columns: elements / tile_rows, tile_rows }
    }

    /// The element of a texture that has a valid number of samples.
    pub fn of(desc: &TextureDesc) -> Result<Self, InvalidArgument> {
        Ok(Self::texture(desc.format.check_tileable()?, desc.samples, desc.format.block_size()))
    }

    /// The element of a valid untiled texture, whose tiles need not be of a standard shape.
    pub fn of_untiled(desc: &TextureDesc) -> Self {
        let sample_bytes = desc.format.bytes_per_element().expect("the format was validated");
        // 12-byte texels leave the last quarter of each tile unused.
        let standard =
            Self::texture(sample_bytes.next_power_of_two(), desc.samples, desc.format.block_size());
        let (tile_columns, tile_rows) = match desc.dimension {
            Dimension::Texture1D => (standard.tile_columns * standard.tile_rows, 1),
            Dimension::Texture2D | Dimension::Texture3D => (standard.tile_columns, standard.tile_rows),
        };
        Self { sample_bytes, tile_columns, tile_rows, ..standard }
    }

    pub fn bytes(&self) -> u32 {
        self.sample_bytes * self.samples
    }

    /// The bytes of one row of a standard tile, in linear order.
    pub fn tile_pitch(&self) -> u32 {
        self.tile_columns * self.bytes()
    }

    pub fn tile_shape(&self) -> TileShape {
        TileShape { width: self.tile_columns * self.block, height: self.tile_rows * self.block, depth: 1 }
    }
}
