//! The part of a resource that a shader sees.

use std::ops::{Bound, Range, RangeBounds};

use super::{codec::Codec, cube::FACES, numeric::Numeric};
use crate::{
    layout::{Mip, Tiling},
    types::{Api, BindFlags, Format, InvalidArgument, MiscFlags, ResourceDesc, require},
    validation::{casts_to, check_bind},
};

/// A shader resource view's description. The default is all of a resource, in its own format.
///
/// ```
/// use tilemu::{Format, ViewDesc};
///
/// let coarse_depths = ViewDesc::default().format(Format::R32_FLOAT).mips(2..).slices(0..4);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[must_use]
pub struct ViewDesc {
    /// A typed format, which a typeless texture and a buffer need. A structured buffer takes none, and a raw view
    /// `R32_TYPELESS`.
    pub format: Option<Format>,
    /// The most detailed mip.
    pub first_mip: u32,
    /// The number of mips; `None` is all the rest.
    pub mip_levels: Option<u32>,
    /// The first slice.
    pub first_slice: u32,
    /// The number of slices, six for each cube; `None` is all the rest.
    pub array_size: Option<u32>,
    /// The first element of a buffer: a texel of the format, a structure, or a raw view's word.
    pub first_element: u32,
    /// The number of elements; `None` is all the rest.
    pub element_count: Option<u32>,
}

fn first_and_count(range: impl RangeBounds<u32>) -> (u32, Option<u32>) {
    let first = match range.start_bound() {
        Bound::Included(&first) => first,
        Bound::Excluded(&before) => before.saturating_add(1),
        Bound::Unbounded => 0,
    };
    let end = match range.end_bound() {
        Bound::Included(&last) => Some(last.saturating_add(1)),
        Bound::Excluded(&end) => Some(end),
        Bound::Unbounded => None,
    };
    (first, end.map(|end| end.saturating_sub(first)))
}

fn within(
    what: &'static str,
    first: u32,
    count: Option<u32>,
    total: u32,
) -> Result<Range<u32>, InvalidArgument> {
    let rest = total.saturating_sub(first);
    let count = count.unwrap_or(rest);
    require!((1..=rest).contains(&count), ViewRange { what, first, count, total });
    Ok(first..first + count)
}

impl ViewDesc {
    /// Sets the format.
    pub fn format(self, format: Format) -> Self {
        Self { format: Some(format), ..self }
    }

    /// Sets the mips.
    pub fn mips(self, mips: impl RangeBounds<u32>) -> Self {
        let (first_mip, mip_levels) = first_and_count(mips);
        Self { first_mip, mip_levels, ..self }
    }

    /// Sets the slices.
    pub fn slices(self, slices: impl RangeBounds<u32>) -> Self {
        let (first_slice, array_size) = first_and_count(slices);
        Self { first_slice, array_size, ..self }
    }

    /// Sets the elements of a buffer.
    pub fn elements(self, elements: impl RangeBounds<u32>) -> Self {
        let (first_element, element_count) = first_and_count(elements);
        Self { first_element, element_count, ..self }
    }

    /// How a shader decodes the view's texels, or why there can be no such view.
    pub(crate) fn codec(&self, tiling: &Tiling, api: Api) -> Result<Codec, InvalidArgument> {
        check_bind(tiling, BindFlags::SHADER_RESOURCE)?;
        let readable = |format| Codec::of(format).ok_or(InvalidArgument::ViewFormatUnreadable { format });
        match &tiling.desc {
            ResourceDesc::Buffer(buffer) => {
                let format = self.format.unwrap_or(Format::UNKNOWN);
                let codec = if buffer.misc.contains(MiscFlags::BUFFER_STRUCTURED) {
                    require!(format == Format::UNKNOWN, StructuredViewFormat { format });
                    Codec::structured(buffer.stride)
                } else if format == Format::R32_TYPELESS
                    && buffer.misc.contains(MiscFlags::BUFFER_ALLOW_RAW_VIEWS)
                {
                    readable(Format::R32_UINT)?
                } else {
                    readable(format)?.for_buffer().ok_or(InvalidArgument::BufferViewFormat { format })?
                };
                if (self.first_element, self.element_count) != (0, None) {
                    let total = (buffer.bytes / codec.stride()).try_into().unwrap_or(u32::MAX);
                    within("elements", self.first_element, self.element_count, total)?;
                }
                Ok(codec)
            }
            ResourceDesc::Texture(texture) => {
                let (own, format) = (texture.format, self.format.unwrap_or(texture.format));
                let codec = readable(format)?;
                let is_relaxed_cast = || {
                    api == Api::D3D12
                        && format.family() == own.family()
                        && (own.has_stencil()
                            || Numeric::of(own).is_some_and(|own| own.casts_to(codec.numeric)))
                };
                let is_allowed = casts_to(own, format) || is_relaxed_cast();
                require!(is_allowed, ViewFormat { view_format: format, texture_format: own });
                Ok(codec)
            }
        }
    }
}

/// A valid view's mips and slices, which are numbered from its first.
#[derive(Clone, Debug)]
pub(crate) struct Surface<'a> {
    pub tiling: &'a Tiling,
    pub mips: &'a [Mip],
    pub first_mip: u32,
    pub slices: Range<u32>,
    /// The per-resource clamp, counted from the view's first mip. Minus infinity if it has no effect.
    pub min_lod: f32,
    /// How many mips the clamp puts out of bounds: all, if it is past the last by any fraction.
    hidden_mips: u32,
    /// The logarithms of the elements across and down a tile, and of the bytes of one.
    pub shifts: [u32; 3],
    /// Whether only the scalar sampler can read it: it is a volume, or has 12-byte or paired texels.
    pub is_irregular: bool,
    /// The elements of a buffer that it may see. They may run past the buffer's end.
    pub elements: Range<u64>,
}

impl<'a> Surface<'a> {
    pub fn new(tiling: &'a Tiling, view: &ViewDesc, resource_min_lod: f32) -> Result<Self, InvalidArgument> {
        let mips = within("mips", view.first_mip, view.mip_levels, tiling.mip_levels())?;
        let (min_lod, element) = (resource_min_lod - mips.start as f32, &tiling.element);
        let first_element = u64::from(view.first_element);
        Ok(Self {
            tiling,
            first_mip: mips.start,
            mips: &tiling.mips[mips.start as usize..mips.end as usize],
            slices: within("slices", view.first_slice, view.array_size, tiling.slices)?,
            shifts: [element.tile_columns, element.tile_rows, element.bytes()].map(u32::ilog2),
            is_irregular: tiling.desc.is_volume() || element.sample_bytes == 12 || tiling.has_paired_texels(),
            elements: first_element
                ..view.element_count.map_or(u64::MAX, |count| first_element + u64::from(count)),
            hidden_mips: if min_lod > (mips.len() - 1) as f32 { u32::MAX } else { min_lod as u32 },
            min_lod: if min_lod > 0.0 { min_lod } else { f32::NEG_INFINITY },
        })
    }

    pub fn last_mip(&self) -> u32 {
        self.mips.len() as u32 - 1
    }

    pub fn slice_count(&self) -> u32 {
        self.slices.end - self.slices.start
    }

    /// The size of a texture's mip in texels.
    #[inline]
    pub fn size(&self, mip: u32) -> [i32; 2] {
        let mip = &self.mips[mip as usize];
        [mip.width as i32, mip.height as i32]
    }

    #[inline]
    pub fn subresource(&self, mip: u32, slice: u32) -> u32 {
        self.first_mip + mip + (self.slices.start + slice) * self.tiling.mip_levels()
    }

    /// Whether the per-resource clamp puts a whole mip out of bounds (specification 5.8.5).
    #[inline]
    pub fn hides(&self, mip: u32) -> bool {
        mip < self.hidden_mips
    }

    /// A filter cannot stop at some depth of a volume.
    pub fn check_whole_volume(&self) -> Result<(), InvalidArgument> {
        let (first, count, total) = (self.slices.start, self.slice_count(), self.tiling.slices);
        require!(count == total || !self.tiling.desc.is_volume(), PartOfVolume { first, count, total });
        Ok(())
    }

    /// The slices that samples can reach: as cubes, only those of whole ones.
    pub fn sampled_slices(&self, as_cubes: bool) -> Result<u32, InvalidArgument> {
        Ok(if as_cubes { self.cubes()? * FACES } else { self.slice_count() })
    }

    /// The number of cubes, or why the view cannot be sampled by direction.
    pub fn cubes(&self) -> Result<u32, InvalidArgument> {
        let is_cube =
            self.tiling.desc.texture().is_some_and(|desc| desc.misc.contains(MiscFlags::TEXTURECUBE));
        require!(is_cube, DirectionWithoutCube);
        let array_size = self.slice_count();
        require!(array_size >= FACES, CubeTooFewSlices { array_size });
        Ok(array_size / FACES)
    }
}
