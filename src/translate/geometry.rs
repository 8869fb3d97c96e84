//! A resource's tiling, rearranged so that finding a texel takes no division and no loop.

use std::{array, sync::Arc};

use super::{Fault, address::Texel, shortcuts::Shortcuts};
use crate::{
    layout::{Mip, Storage, Tiling},
    types::TILE_BYTES,
};

/// The widest and the highest tile, in texels.
const MAX_TILE_WIDTH: usize = 512;
const MAX_TILE_HEIGHT: usize = 256;

/// The top bit of each field of [`Texel::to_bits`]. No texel in bounds has one set.
const FIELD_TOPS: u64 = 0x8000_8000_8000_8000;

/// Compares all four fields with one subtraction: the lowest that is too large borrows.
#[inline(always)]
fn is_within(texel: Texel, last: u64) -> bool {
    (last.wrapping_sub(texel.to_bits()) | texel.to_bits()) & FIELD_TOPS == 0
}

/// One subresource. Its *cells* are tiles if it is standard, and elements if it is packed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Level {
    /// The greatest value of each field.
    pub last: Texel,
    /// The index of cell (0, 0), counted in such cells from the start of the resource.
    pub first: u32,
    /// The cells from one row to the next.
    pub pitch: u32,
}

impl Level {
    fn new(tiling: &Tiling, mip: &Mip, slice_start: u32) -> Self {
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

/// Sizes as powers of two.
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
pub(super) struct Place {
    pub tile: usize,
    pub bits: u64,
}

/// Where the texels and bytes of one resource lie. A buffer has no texels and a texture no bytes.
///
/// The numbers lie outside the `Arc`s, so that a caller's loop can keep them in registers.
#[derive(Clone, Debug)]
pub(super) struct Geometry {
    pub levels: Arc<[Level]>,
    tables: Arc<Tables>,
    pub shifts: Shifts,
    /// Keeps only x and y of a texel, rounded down to the corner of its tile.
    tile_corner: u64,
    /// No tier lets an array have a tail, so the packed subresources are the last.
    pub standard_subresources: u32,
    pub buffer_bytes: u64,
    /// The bits of the answer for a NULL tile.
    pub null: u32,
}

impl Geometry {
    pub fn new(tiling: &Tiling, null: u32) -> Self {
        let (element, swizzle, shape) = (tiling.element, tiling.swizzle, tiling.tile_shape());
        let (subresources, buffer_bytes) =
            if tiling.desc.is_buffer() { (0, tiling.mips[0].width) } else { (tiling.subresource_count(), 0) };
        let shifts = Shifts {
            tile_width: shape.width.ilog2(),
            tile_height: shape.height.ilog2(),
            block: element.block.ilog2(),
            element_bytes: element.bytes().ilog2(),
            sample_bytes: element.sample_bytes.ilog2(),
        };
        let levels = (0..subresources).filter_map(|subresource| tiling.locate(subresource));
        let levels: Arc<[_]> =
            levels.map(|(mip, slice_start)| Level::new(tiling, mip, slice_start)).collect();
        let standard_subresources = subresources - tiling.packed_mips();
        Self {
            tables: Arc::new(Tables {
                x: array::from_fn(|x| swizzle.offset(x as u32 / element.block, 0, 0) ^ null),
                y: array::from_fn(|y| swizzle.offset(0, y as u32 / element.block, 0)),
                sample: array::from_fn(|sample| swizzle.offset(0, 0, sample as u32)),
                shortcuts: Shortcuts::new(&levels[..standard_subresources as usize], &shifts),
            }),
            levels,
            shifts,
            tile_corner: Texel::new(0, 0x10000 - shape.width, 0x10000 - shape.height).to_bits(),
            standard_subresources,
            buffer_bytes,
            null,
        }
    }

    #[inline]
    pub fn is_buffer(&self) -> bool {
        self.levels.is_empty()
    }

    pub fn has_shortcuts(&self) -> bool {
        self.tables.shortcuts.exist()
    }

    /// The place of the usual texel, in a few instructions. See [`Shortcuts::tile`].
    #[inline(always)]
    pub fn shortcut(&self, texel: Texel) -> Option<Place> {
        let tile = self.tables.shortcuts.tile(texel, self.tile_corner)?;
        Some(Place { tile, bits: self.swizzled(texel).into() })
    }

    #[inline(always)]
    pub fn locate(&self, texel: Texel) -> Result<Place, Fault> {
        let level = match self.levels.get(texel.subresource() as usize) {
            Some(level) if is_within(texel, level.last.to_bits()) => level,
            Some(level) if texel.x() > level.last.x() => return Err(Fault::XOutOfBounds),
            Some(level) if texel.y() > level.last.y() => return Err(Fault::YOutOfBounds),
            Some(_) => return Err(Fault::SampleOutOfBounds),
            None if self.is_buffer() => return Err(Fault::NotATexture),
            None => return Err(Fault::SubresourceOutOfBounds),
        };
        let (shifts, sample) = (&self.shifts, texel.sample());
        let cell =
            |across: u32, down: u32| level.first + (texel.y() >> down) * level.pitch + (texel.x() >> across);
        if texel.subresource() < self.standard_subresources {
            let bits = self.swizzled(texel) ^ self.tables.sample[sample as usize % 4];
            return Ok(Place {
                tile: cell(shifts.tile_width, shifts.tile_height) as usize,
                bits: bits.into(),
            });
        }
        let element = u64::from(cell(shifts.block, shifts.block));
        Ok(self.at_byte(element << shifts.element_bytes | u64::from(sample) << shifts.sample_bytes))
    }

    #[inline(always)]
    pub fn locate_byte(&self, offset: u64) -> Result<Place, Fault> {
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
    fn at_byte(&self, byte: u64) -> Place {
        Place { tile: (byte / TILE_BYTES) as usize, bits: (byte % TILE_BYTES) ^ u64::from(self.null) }
    }
}
