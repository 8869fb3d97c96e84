//! What the wide kernel knows of a resource.

use std::array;

use crate::{
    layout::Tiling,
    translate::{
        geometry::Geometry,
        offset_bits::offset_bits,
        subresource::{Shifts, Subresource},
    },
};

/// Enough fraction bits to divide any subresource by any number of mips exactly.
pub(super) const RECIPROCAL_BITS: u32 = 19;

type PerMip = [u32; 16];

/// The greatest value of each field of a texel, in the halves of the texel's own layout.
#[derive(Debug)]
pub(super) struct LastTexel {
    pub low: PerMip,
    pub high: PerMip,
}

/// A resource's geometry as tables of 16, each of which fits a register or two.
#[derive(Debug)]
#[repr(C, align(64))]
pub(super) struct WideTables {
    pub last: LastTexel,
    /// Exceeded also by a texel that is packed, or not of sample 0.
    pub last_standard: LastTexel,
    pub first: PerMip,
    pub pitch: PerMip,
    /// The bits that the low and the high four bits of an element's column or row add to an offset.
    /// The first table carries `null` as well.
    pub column_bits: [[u32; 16]; 2],
    pub row_bits: [[u32; 16]; 2],
    pub sample_bits: [u32; 16],
    pub shifts: Shifts,
    pub mips: u32,
    pub mips_reciprocal: u32,
    pub standard_subresources: u32,
    pub tiles_per_slice: u32,
    pub is_array: bool,
    pub last_byte: u64,
    pub null: u32,
}

impl WideTables {
    pub fn new(tiling: &Tiling, geometry: &Geometry) -> Self {
        let per_mip = |field: &dyn Fn(&Subresource) -> u32| {
            array::from_fn(|mip| geometry.subresources.get(mip).map_or(0, field))
        };
        let limits = |subresources: u32, samples: u32| LastTexel {
            low: per_mip(&|subresource| subresources.saturating_sub(1) | subresource.last.x() << 16),
            high: per_mip(&|subresource| subresource.last.y() | (samples - 1) << 16),
        };
        let swizzle = tiling.swizzle;
        Self {
            last: limits(tiling.subresource_count(), tiling.element.samples),
            last_standard: limits(geometry.standard_subresources, 1),
            first: per_mip(&|subresource| subresource.first),
            pitch: per_mip(&|subresource| subresource.pitch),
            column_bits: [(0, geometry.null), (4, 0)].map(|(shift, null)| {
                offset_bits(|x| swizzle.offset(x << shift, 0, 0)).map(|bits| bits ^ null)
            }),
            row_bits: [0, 4].map(|shift| offset_bits(|y| swizzle.offset(0, y << shift, 0))),
            sample_bits: offset_bits(|sample| swizzle.offset(0, 0, sample)),
            shifts: geometry.shifts,
            mips: tiling.mip_levels(),
            mips_reciprocal: (1u32 << RECIPROCAL_BITS).div_ceil(tiling.mip_levels()),
            standard_subresources: geometry.standard_subresources,
            tiles_per_slice: tiling.tiles_per_slice,
            is_array: tiling.slices > 1,
            last_byte: geometry.buffer_bytes.saturating_sub(1),
            null: geometry.null,
        }
    }
}
