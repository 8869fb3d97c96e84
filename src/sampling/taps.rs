//! The texels that one sample or load reads, as offsets in tiles. Finding them needs no device.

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
    pub weight: f32,
    /// The byte offset of the upper left element, in the tile's linear order.
    pub offset: u16,
    /// The weights of the next column and the next row, in 256ths. At 0 it is not read.
    pub fraction: [u8; 2],
    /// The texel of a BC block.
    pub in_block: u8,
    /// The component of the result that it goes to, in a gather or the load of a structure.
    pub component: u8,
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

/// A sample that is out of bounds has no taps.
#[derive(Debug, Default)]
pub(crate) struct Taps {
    pub taps: Vec<Tap>,
    /// The tiles that some hardware may touch. It may repeat those of the taps. A tail is named by its first tile.
    pub possible: Vec<u32>,
}

impl Taps {
    pub fn clear(&mut self) {
        self.taps.clear();
        self.possible.clear();
    }
}

impl Surface<'_> {
    /// Adds the taps of a load. One whose sample index is past the count has none.
    pub fn add_load(&self, codec: &Codec, load: &Load, taps: &mut Taps) {
        match codec.structure_stride() {
            Some(_) if load.sample == 0 => taps.taps.extend(self.buffer_taps(codec, load.position[0])),
            None if self.is_irregular && load.sample == 0 => taps.taps.extend(self.texel_tap(load)),
            _ => taps.taps.extend(self.single_tap(codec, load)),
        }
    }

    /// The tap of a load that the kernel can take: a regular texel, or an element of a typed buffer.
    #[inline(always)]
    pub fn single_tap(&self, codec: &Codec, load: &Load) -> Option<Tap> {
        if load.sample >= self.tiling.element.samples
            || codec.structure_stride().is_some()
            || self.is_irregular
        {
            None
        } else if self.tiling.desc.is_buffer() {
            self.buffer_taps(codec, load.position[0]).next()
        } else {
            self.texel_tap(load)
        }
    }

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

    /// One tap for a typed element, or one for each word of a structure that a load gives.
    fn buffer_taps(&self, codec: &Codec, index: i32) -> impl Iterator<Item = Tap> {
        let (bytes, stride) = (codec.bytes as u64, codec.stride());
        let element = self.elements.start + u64::from(index as u32);
        let start = element * stride;
        let is_inside = index >= 0 && element < self.elements.end && start + stride <= self.mips[0].width;
        let parts = if is_inside { (stride / bytes).min(4) } else { 0 };
        (0..parts).filter_map(move |part| {
            let (tile, offset) = self.tiling.element_at(0, start + part * bytes, 0)?;
            Some(Tap { tile, offset: offset as u16, component: part as u8, ..Tap::default() })
        })
    }

    /// `None` if the texel is out of bounds.
    #[inline(always)]
    fn texel_tap(&self, load: &Load) -> Option<Tap> {
        let &Load { position: [x, y], mip, slice, sample } = load;
        let (mip_layout, element) = (self.mips.get(mip as usize)?, &self.tiling.element);
        let is_inside = (x | y) >= 0 && (x as u64) < mip_layout.width && (y as u32) < mip_layout.height;
        if !is_inside || slice >= self.slice_count() || self.hides(mip) {
            return None;
        }
        let tap = match mip_layout.storage {
            Storage::Standard(grid) if element.block == 1 && !self.is_irregular => {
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
        let tiles = |texels: &Range<i32>, size: u32| {
            texels.start as u32 >> size.trailing_zeros()
                ..((texels.end as u32 - 1) >> size.trailing_zeros()) + 1
        };
        for row in tiles(&y, shape.height) {
            tiles(&x, shape.width)
                .for_each(|column| visit(slice_start + grid.first_tile + row * grid.width + column));
        }
    }
}
