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
