//! What the narrow kernel knows of a texture.

use std::iter;

use super::lanes::Constant;
use crate::{
    layout::Tiling,
    translate::{geometry::Geometry, offset_bits::offset_bits, subresource::Subresource},
};

/// The mips whose 16-bit values fill the 16 bytes that a shuffle can index. Any later mip is at most 64x64.
const MIPS: u32 = 8;

/// The offset's low and high byte, each for the low and the high four bits of a column or row.
pub(super) type Deposit = [[Constant; 2]; 2];

/// A texture's geometry in 16-bit numbers. The first four are tables of the mips of slice 0.
#[derive(Debug)]
pub(super) struct NarrowTables {
    pub last_x: Constant,
    pub last_y: Constant,
    pub first_tile: Constant,
    pub pitch: Constant,
    pub column_bits: Deposit,
    pub row_bits: Deposit,
    /// The last mip that is both standard and in the tables.
    pub last_mip: Constant,
    pub last_subresource: Constant,
    /// 2^16 over a tile's width and height. The high half of a product with one is a quotient.
    pub tile_reciprocals: [Constant; 2],
    /// 256 over the texels along an element's side. Bits 8 to 15 of a product with it are a quotient.
    pub block_reciprocal: Constant,
    /// Keeps the low half of a 32-bit lane. If the compiler knew it, it would use the busy shuffle port.
    pub low_half: Constant,
    pub mips: Constant,
    /// 2^15 over the mips, rounded up.
    pub mips_reciprocal: Constant,
    pub tiles_per_slice: Constant,
    /// The high half of [`Geometry::null`]. Its low half is zero.
    pub null: Constant,
}

impl NarrowTables {
    /// `None` if 16 bits cannot number the tiles, or if most texels would be refused: those of a texture
    /// that is multisampled or has no standard mip.
    pub fn new(tiling: &Tiling, geometry: &Geometry) -> Option<Self> {
        let last_mip = tiling.standard_mips().min(MIPS).checked_sub(1)?;
        if tiling.total_tiles() - tiling.packed_tiles() > 1 << 16 || tiling.element.samples > 1 {
            return None;
        }
        let per_mip = |field: fn(&Subresource) -> u32| {
            let values = geometry.subresources[..=last_mip as usize].iter().map(|mip| field(mip) as u16);
            let bytes: Vec<_> = values.flat_map(u16::to_le_bytes).chain(iter::repeat(0)).take(16).collect();
            Constant::repeat(&bytes)
        };
        let deposit = |offset: &dyn Fn(u32) -> u32| -> Deposit {
            let nibbles = [0, 4].map(|shift| offset_bits::<16>(|nibble| offset(nibble << shift)));
            [0, 8].map(|byte| nibbles.map(|table| Constant::repeat(&table.map(|bits| (bits >> byte) as u8))))
        };
        let (shifts, mips) = (geometry.shifts, tiling.mip_levels());
        Some(Self {
            last_x: per_mip(|mip| mip.last.x()),
            last_y: per_mip(|mip| mip.last.y()),
            first_tile: per_mip(|mip| mip.first),
            pitch: per_mip(|mip| mip.pitch),
            column_bits: deposit(&|column| tiling.swizzle.offset(column, 0, 0)),
            row_bits: deposit(&|row| tiling.swizzle.offset(0, row, 0)),
            last_mip: Constant::repeat_16(last_mip),
            last_subresource: Constant::repeat_16(tiling.subresource_count() - 1),
            tile_reciprocals: [shifts.tile_width, shifts.tile_height]
                .map(|shift| Constant::repeat_16(1 << (16 - shift))),
            block_reciprocal: Constant::repeat_16(256 >> shifts.block),
            low_half: Constant::repeat_32(0xffff),
            mips: Constant::repeat_16(mips),
            mips_reciprocal: Constant::repeat_16((1u32 << 15).div_ceil(mips)),
            tiles_per_slice: Constant::repeat_16(tiling.tiles_per_slice),
            null: Constant::repeat_16(geometry.null >> 16),
        })
    }
}
