//! From Direct3D's subresources, boxes and rectangles to the library's areas.
//!
//! To Direct3D a volume's subresource is a mip with all its depth slices. To the library it is one depth slice.

use std::ops::Range;

use smallvec::SmallVec;
use tilemu::{Area, Dimension, Tiling};
use tilemu_d3d11_bindings::*;
use tilemu_shader::{View, ViewDimension};

use crate::{
    emulator::{Failure, Fallible},
    objects::require,
};

pub(super) type Areas = SmallVec<[Area; 1]>;

pub(super) fn is_volume(tiling: &Tiling) -> bool {
    tiling.desc().texture().is_some_and(|texture| texture.dimension == Dimension::Texture3D)
}

pub(super) fn is_empty(part: &D3D11_BOX) -> bool {
    part.left >= part.right || part.top >= part.bottom || part.front >= part.back
}

/// The box of all of one of Direct3D's subresources, if there is such a one.
pub(super) fn whole_box(tiling: &Tiling, subresource: u32) -> Option<D3D11_BOX> {
    let count = if is_volume(tiling) { tiling.mip_levels() } else { tiling.subresource_count() };
    let [right, bottom, slices] = tiling.mip_size(subresource % tiling.mip_levels())?;
    let back = if is_volume(tiling) { slices } else { 1 };
    (subresource < count).then_some(D3D11_BOX { left: 0, top: 0, front: 0, right, bottom, back })
}

/// The texels along each side of a BC block, and 1 for anything else.
pub(super) fn block_size(tiling: &Tiling) -> u32 {
    tiling.desc().texture().map_or(1, |texture| texture.format.block_size())
}

/// The boxes that make up the rest of a subresource, or `None` if `part` is empty or leaves it.
pub(super) fn boxes_around(tiling: &Tiling, subresource: u32, part: &D3D11_BOX) -> Option<Vec<D3D11_BOX>> {
    let (whole, &D3D11_BOX { left, top, front, right, bottom, back }) =
        (&whole_box(tiling, subresource)?, part);
    let slab = D3D11_BOX { front, back, ..*whole };
    let band = D3D11_BOX { top, bottom, ..slab };
    let around = [
        D3D11_BOX { back: front, ..*whole },
        D3D11_BOX { front: back, ..*whole },
        D3D11_BOX { bottom: top, ..slab },
        D3D11_BOX { top: bottom, ..slab },
        D3D11_BOX { right: left, ..band },
        D3D11_BOX { left: right, ..band },
    ];
    // A box of BC blocks may end at the edge of its last block, past that of a small mip.
    let [width, height] = [whole.right, whole.bottom].map(|edge| edge.next_multiple_of(block_size(tiling)));
    let is_inside = !is_empty(part) && right <= width && bottom <= height && back <= whole.back;
    is_inside.then(|| around.into_iter().filter(|around| !is_empty(around)).collect())
}

/// How one of Direct3D's subresources lies in mapped memory.
#[derive(Clone, Copy)]
pub(super) struct MapLayout {
    row_pitch: u64,
    depth_pitch: u64,
    pub bytes: usize,
}

impl MapLayout {
    pub fn of(tiling: &Tiling, subresource: u32) -> Fallible<Self> {
        let mip = subresource % tiling.mip_levels();
        let (Some(whole), Some(row_pitch), Some(rows)) =
            (whole_box(tiling, subresource), tiling.row_bytes(mip), tiling.row_count(mip))
        else {
            return Err(Failure::invalid(format!("the resource has no subresource {subresource}")));
        };
        let depth_pitch = row_pitch * u64::from(rows);
        Ok(Self { row_pitch, depth_pitch, bytes: (depth_pitch * u64::from(whole.back)) as usize })
    }

    /// Map's answer.
    pub fn describe(self, bytes: &mut [u8]) -> D3D11_MAPPED_SUBRESOURCE {
        let [row_pitch, depth_pitch] =
            [self.row_pitch, self.depth_pitch].map(|pitch| u32::try_from(pitch).unwrap_or(u32::MAX));
        D3D11_MAPPED_SUBRESOURCE {
            pData: bytes.as_mut_ptr().cast(),
            RowPitch: row_pitch,
            DepthPitch: depth_pitch,
        }
    }
}

/// The library's subresources for some depth slices of a volume's mip.
pub(super) fn depth_slices(tiling: &Tiling, mip: u32, z: Range<u64>) -> Fallible<Vec<u32>> {
    let whole =
        whole_box(tiling, mip).ok_or_else(|| Failure::invalid(format!("the volume has no mip {mip}")))?;
    let depth = whole.back;
    require!(z.end <= depth.into(), "it takes the depth slices {z:?} of mip {mip}, which has {depth}");
    Ok(z.filter_map(|z| tiling.subresource(mip, z as u32)).collect())
}

/// A subresource or a box of it, as one area for each depth slice. The library judges all but a volume's depth.
pub(super) fn box_areas(tiling: &Tiling, subresource: u32, part: Option<&D3D11_BOX>) -> Fallible<Areas> {
    let area = |subresource, z: Range<u32>| {
        part.map_or(Area::subresource(subresource), |part| {
            Area::from_box(subresource, part.left.into()..part.right.into(), part.top..part.bottom, z)
        })
    };
    let z = part.copied().or(whole_box(tiling, subresource)).map_or(0..1, |part| part.front..part.back);
    if !is_volume(tiling) || part.is_some_and(is_empty) {
        return Ok([area(subresource, z)].into());
    }
    let slices = depth_slices(tiling, subresource, z.start.into()..z.end.into())?;
    Ok(slices.into_iter().map(|slice| area(slice, 0..1)).collect())
}

/// The parts of a view inside some rectangles, which apply to each slice. No rectangles stand for all of it.
pub(super) fn view_areas(view: &View, rects: &[RECT]) -> Areas {
    if rects.is_empty() {
        return view.areas().collect();
    }
    let (description, tiling, [width, height]) = (view.description(), view.resource().tiling(), view.size());
    let clip = |start: i32, end: i32, size: u32| {
        let [start, end] = [start, end].map(|edge| edge.max(0).cast_unsigned().min(size));
        start..end
    };
    let clipped = rects
        .iter()
        .map(|rect| (clip(rect.left, rect.right, width), clip(rect.top, rect.bottom, height)))
        .filter(|(x, y)| !x.is_empty() && !y.is_empty());
    if description.dimension == ViewDimension::Buffer {
        let byte = |element: u32| view.bytes().start + u64::from(element) * u64::from(view.element_bytes());
        return clipped.map(|(x, _)| Area::bytes(byte(x.start)..byte(x.end))).collect();
    }
    (description.first_slice..description.first_slice + description.array_size)
        .filter_map(|slice| tiling.subresource(description.first_mip, slice))
        .flat_map(|subresource| clipped.clone().map(move |(x, y)| Area::texels(subresource, x, y)))
        .collect()
}
