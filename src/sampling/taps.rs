//! The texels that a batch reads, as offsets in tiles. Finding them needs no device.

use std::ops::Range;

use super::{codec::Codec, cube::TexelBox, instruction::Load, view::Surface};
use crate::{
    layout::{Mip, Storage, TileGrid, Tiling},
    types::{Span, TILE_BYTES},
};

/// In place of a tile: the sampler's border colour.
pub(crate) const BORDER: u32 = u32::MAX;

/// One texel, or a bilinear quad that lies in one tile.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Tap {
    pub tile: u32,
    /// The index of its sample in the batch.
    pub sample: u32,
    pub weight: f32,
    /// The byte offset of the upper left element, in the tile's linear order.
    pub offset: u16,
    /// The weights of the next column and the next row, in 256ths. At 0 it is not read.
    pub fraction: [u8; 2],
    /// The texel of a BC block.
    pub in_block: u8,
    /// The component of a gather's result that it goes to.
    pub lane: u8,
    /// Off the centre of an anisotropic filter. Hardware may not read it, so it is no access.
    pub optional: bool,
}

impl Tap {
    /// The bytes that it reads, given those of one element.
    pub fn span(&self, bytes: u32, tiling: &Tiling) -> Span {
        let [columns, rows] = self.fraction.map(|fraction| 1 + u32::from(fraction > 0));
        Span { start: self.offset.into(), len: columns * bytes, stride: tiling.element.tile_pitch(), rows }
    }
}

/// A tile that a sample may touch on some hardware.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Possible {
    pub tile: u32,
    pub sample: u32,
}

/// Both lists are in the order of the samples. A sample that is out of bounds has no taps.
#[derive(Debug, Default)]
pub(crate) struct Taps {
    pub taps: Vec<Tap>,
    /// It may repeat tiles of the taps. A tail is named by its first tile.
    pub possible: Vec<Possible>,
}

impl Taps {
    pub fn of_loads(surface: &Surface<'_>, codec: &Codec, loads: &[Load]) -> Self {
        let mut taps = Vec::with_capacity(loads.len());
        for (sample, load) in (0..).zip(loads) {
            if let Some(tap) = surface.load(codec, load) {
                taps.push(Tap { sample, weight: 1.0, ..tap });
            }
        }
        Self { taps, possible: Vec::new() }
    }

    /// The taps of one sample.
    pub fn of_sample(&self, sample: u32) -> &[Tap] {
        let rest = &self.taps[self.taps.partition_point(|tap| tap.sample < sample)..];
        &rest[..rest.partition_point(|tap| tap.sample == sample)]
    }
}

impl Surface<'_> {
    /// The tile and offset of a texel inside the mip.
    pub fn tap(&self, mip: u32, slice: u32, [x, y]: [i32; 2]) -> Option<Tap> {
        let (shift, within) =
            (self.tiling.element.block.trailing_zeros(), self.tiling.element.block as i32 - 1);
        let (tile, offset) =
            self.tiling.element_at(self.subresource(mip, slice), (x >> shift) as u64, (y >> shift) as u32)?;
        let in_block = ((y & within) * 4 + (x & within)) as u8;
        Some(Tap { tile, offset: offset as u16, in_block, ..Tap::default() })
    }

    /// The same in a standard mip of a format with no blocks, for the loops that need it quickly.
    #[inline(always)]
    pub fn standard_tap(&self, grid: TileGrid, slice: u32, [x, y]: [u32; 2]) -> Tap {
        let [across, down, bytes] = self.shifts;
        let slice_start = (self.slices.start + slice) * self.tiling.tiles_per_slice;
        Tap {
            tile: slice_start + grid.first_tile + (y >> down) * grid.width + (x >> across),
            offset: (((y << across) + (x & ((1 << across) - 1))) << bytes) as u16,
            ..Tap::default()
        }
    }

    #[inline(always)]
    fn load(&self, codec: &Codec, load: &Load) -> Option<Tap> {
        let &Load { position: [x, y], mip, slice, sample } = load;
        let (mip_layout, element) = (self.mips.get(mip as usize)?, &self.tiling.element);
        if (x | y) < 0
            || y as u32 >= mip_layout.height
            || slice >= self.slice_count()
            || sample >= element.samples
        {
            return None;
        }
        if self.tiling.desc.is_buffer() {
            let (bytes, start) = (codec.bytes as u64, x as u64 * codec.bytes as u64);
            let (tile, offset) =
                self.tiling.element_at(0, start, 0).filter(|_| start + bytes <= mip_layout.width)?;
            return Some(Tap { tile, offset: offset as u16, ..Tap::default() });
        }
        if x as u64 >= mip_layout.width || self.hides(mip) {
            return None;
        }
        let tap = match mip_layout.storage {
            Storage::Standard(grid) if element.block == 1 => {
                self.standard_tap(grid, slice, [x as u32, y as u32])
            }
            _ => self.tap(mip, slice, [x, y])?,
        };
        Some(Tap { offset: tap.offset + (sample * element.sample_bytes) as u16, ..tap })
    }

    /// The subresource of a tap's texel.
    pub fn subresource_of(&self, tap: &Tap) -> u32 {
        let tiling = self.tiling;
        if !tiling.is_packed(tap.tile) {
            return tiling.subresource_of(tap.tile);
        }
        let in_tail = u64::from(tap.tile - tiling.tail_start()) * TILE_BYTES + u64::from(tap.offset);
        let starts_before =
            |mip: &Mip| matches!(mip.storage, Storage::Packed(packed) if packed.offset <= in_tail);
        tiling.mips.iter().rposition(starts_before).unwrap_or(0) as u32
    }

    /// The tiles under a box of texels. A tail is named by its first tile.
    pub fn tiles_under(&self, mip: u32, (slice, [x, y]): TexelBox, visit: &mut impl FnMut(u32)) {
        if x.is_empty() || y.is_empty() {
            return;
        }
        let slice_start = (self.slices.start + slice) * self.tiling.tiles_per_slice;
        let Storage::Standard(grid) = self.mips[mip as usize].storage else {
            return visit(slice_start + self.tiling.tail_start());
        };
        let shape = self.tiling.tile_shape();
        let tiles =
            |texels: &Range<i32>, size: u32| texels.start as u32 / size..(texels.end as u32).div_ceil(size);
        for row in tiles(&y, shape.height) {
            tiles(&x, shape.width)
                .for_each(|column| visit(slice_start + grid.first_tile + row * grid.width + column));
        }
    }
}
