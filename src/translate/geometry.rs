//! A resource's tiling, rearranged so that finding a texel takes no division and no loop.

use std::sync::Arc;

use super::{
    address::{Fault, Texel},
    offset_bits::offset_bits,
    shortcuts::Shortcuts,
    subresource::{Shifts, Subresource},
};
use crate::{layout::Tiling, types::TILE_BYTES};

/// The widest and the highest tile, in texels.
const MAX_TILE_WIDTH: usize = 512;
const MAX_TILE_HEIGHT: usize = 256;

/// The bits that each coordinate adds to an offset in a standard tile, repeated to fill the array.
/// The shortcuts lie beside them, so that one register finds both.
#[derive(Debug)]
struct Tables {
    /// These carry [`Geometry::null`] as well, which saves an instruction.
    x: [u32; MAX_TILE_WIDTH],
    y: [u32; MAX_TILE_HEIGHT],
    sample: [u32; 4],
    shortcuts: Shortcuts,
}

/// A tile of the resource, and what to XOR with its entry: an offset and [`Geometry::null`].
#[derive(Clone, Copy)]
pub(super) struct Location {
    pub tile: usize,
    pub bits: u64,
}

/// Where the texels and bytes of one resource lie. A buffer has no texels and a texture no bytes.
///
/// The numbers lie outside the `Arc`s, so that a caller's loop can keep them in registers.
#[derive(Clone, Debug)]
pub(super) struct Geometry {
    pub subresources: Arc<[Subresource]>,
    tables: Arc<Tables>,
    pub shifts: Shifts,
    /// Keeps only x and y of a texel, rounded down to the corner of its tile.
    tile_corner: u64,
    /// No tier lets an array have a tail, so the packed subresources are the last.
    pub standard_subresources: u32,
    pub buffer_bytes: u64,
    /// The bits of a NULL tile's fault. The table holds every entry XOR these.
    pub null: u32,
}

impl Geometry {
    pub fn new(tiling: &Tiling, null: u32) -> Self {
        let (element, swizzle, shape) = (tiling.element, tiling.swizzle, tiling.tile_shape());
        let (count, buffer_bytes) =
            if tiling.desc.is_buffer() { (0, tiling.mips[0].width) } else { (tiling.subresource_count(), 0) };
        let shifts = Shifts {
            tile_width: shape.width.ilog2(),
            tile_height: shape.height.ilog2(),
            block: element.block.ilog2(),
            element_bytes: element.bytes().ilog2(),
            sample_bytes: element.sample_bytes.ilog2(),
        };
        let subresources = (0..count).filter_map(|subresource| tiling.locate(subresource));
        let subresources: Arc<[_]> =
            subresources.map(|(mip, slice_start)| Subresource::new(tiling, mip, slice_start)).collect();
        let standard_subresources = count - tiling.packed_mips();
        Self {
            tables: Arc::new(Tables {
                x: offset_bits(|x| swizzle.offset(x / element.block, 0, 0)).map(|bits| bits ^ null),
                y: offset_bits(|y| swizzle.offset(0, y / element.block, 0)),
                sample: offset_bits(|sample| swizzle.offset(0, 0, sample)),
                shortcuts: Shortcuts::new(&subresources[..standard_subresources as usize], &shifts),
            }),
            subresources,
            shifts,
            tile_corner: Texel::new(0, 0x10000 - shape.width, 0x10000 - shape.height).to_bits(),
            standard_subresources,
            buffer_bytes,
            null,
        }
    }

    #[inline]
    pub fn is_buffer(&self) -> bool {
        self.subresources.is_empty()
    }

    pub fn has_shortcuts(&self) -> bool {
        self.tables.shortcuts.exist()
    }

    /// The location of a texel of a standard mip, in a few instructions. See [`Shortcuts::tile`].
    #[inline(always)]
    pub fn shortcut(&self, texel: Texel) -> Option<Location> {
        let tile = self.tables.shortcuts.tile(texel, self.tile_corner)?;
        Some(Location { tile, bits: self.swizzled(texel).into() })
    }

    #[inline(always)]
    pub fn locate(&self, texel: Texel) -> Result<Location, Fault> {
        let subresource = match self.subresources.get(texel.subresource() as usize) {
            Some(subresource) if texel.is_within(subresource.last.to_bits()) => subresource,
            Some(subresource) if texel.x() > subresource.last.x() => return Err(Fault::XOutOfBounds),
            Some(subresource) if texel.y() > subresource.last.y() => return Err(Fault::YOutOfBounds),
            Some(_) => return Err(Fault::SampleOutOfBounds),
            None if self.is_buffer() => return Err(Fault::NotATexture),
            None => return Err(Fault::SubresourceOutOfBounds),
        };
        if subresource.is_packed {
            return Ok(self.at_byte(subresource.packed_byte(texel)));
        }
        let bits = self.swizzled(texel) ^ self.tables.sample[texel.sample() as usize % 4];
        Ok(Location { tile: (subresource.cell_byte(texel) / TILE_BYTES) as usize, bits: bits.into() })
    }

    #[inline(always)]
    pub fn locate_byte(&self, offset: u64) -> Result<Location, Fault> {
        if offset < self.buffer_bytes {
            return Ok(self.at_byte(offset));
        }
        Err(if self.is_buffer() { Fault::OffsetOutOfBounds } else { Fault::NotABuffer })
    }

    #[inline(always)]
    fn swizzled(&self, texel: Texel) -> u32 {
        self.tables.x[texel.x() as usize % MAX_TILE_WIDTH]
            ^ self.tables.y[texel.y() as usize % MAX_TILE_HEIGHT]
    }

    #[inline(always)]
    fn at_byte(&self, byte: u64) -> Location {
        Location { tile: (byte / TILE_BYTES) as usize, bits: (byte % TILE_BYTES) ^ u64::from(self.null) }
    }
}
