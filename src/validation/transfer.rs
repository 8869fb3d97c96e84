//! The updates, reads and copies that the runtime rejects, and the elements that a valid box covers.

use crate::{
    layout::{Rect, Tiling},
    types::{
        Api, Area, BindFlags, Bounds, Corner, Data, DataKind, Format, InvalidArgument, ResourceDesc, Usage,
        require,
    },
};

pub(crate) fn check_bind(tiling: &Tiling, needs: BindFlags) -> Result<(), InvalidArgument> {
    let bind = tiling.desc.bind();
    require!(bind.intersects(needs), MissingBindFlag { needs, bind });
    Ok(())
}

fn is_depth_or_multisampled(tiling: &Tiling) -> bool {
    tiling.desc.bind().contains(BindFlags::DEPTH_STENCIL) || tiling.element.samples > 1
}

/// The elements of an area, or `None` if it leaves the resource. An empty box is never out of bounds.
///
/// A box on a BC mip may end at the mip's true edge or at that of its last block.
pub(crate) fn rect_of(tiling: &Tiling, area: &Area) -> Result<Option<Rect>, InvalidArgument> {
    let subresource = area.subresource;
    let (Some(whole), Some((mip, _))) = (tiling.whole_rect(subresource), tiling.locate(subresource)) else {
        return Ok(None);
    };
    let Some(bounds) = &area.bounds else { return Ok(Some(whole)) };
    if bounds.is_empty() {
        return Ok(Some(Rect { subresource, ..Rect::default() }));
    }

    let block = tiling.element.block;
    let ends = [(bounds.x.end, mip.width), (bounds.y.end.into(), mip.height.into())];
    let inner_ends = ends.into_iter().filter(|(end, size)| end != size).map(|(end, _)| end);
    check_whole_blocks(tiling, inner_ends.chain([bounds.x.start, bounds.y.start.into()]))?;
    let mut columns = bounds.x.start / u64::from(block)..bounds.x.end.div_ceil(block.into());
    if tiling.has_paired_texels() {
        columns.end = if columns.end == mip.width { whole.columns.end } else { columns.end };
        for edge in [columns.start, columns.end] {
            require!(edge.is_multiple_of(2), OddPairedEdge { edge });
        }
    }
    let rows = bounds.y.start / block..bounds.y.end.div_ceil(block);
    let is_inside = columns.end <= whole.columns.end && rows.end <= whole.rows.end && bounds.z == (0..1);
    Ok(is_inside.then_some(Rect { subresource, columns, rows }))
}

/// The smallest area of whole BC blocks that holds this one. A draw may read any texels.
pub(crate) fn whole_blocks_around(tiling: &Tiling, area: &Area) -> Area {
    let Some(Bounds { x, y, z }) = area.bounds.clone().filter(|bounds| !bounds.is_empty()) else {
        return area.clone();
    };
    // An end that cannot be rounded up is far out of bounds either way.
    let (block, wide) = (tiling.element.block, u64::from(tiling.element.block));
    let x = x.start.min(1 << 62) / wide * wide..x.end.min((1 << 62) + wide).next_multiple_of(wide);
    let y = y.start.min(1 << 31) / block * block..y.end.min((1 << 31) + block).next_multiple_of(block);
    Area::from_box(area.subresource, x, y, z)
}

/// Whole tiles have one layout in the caller's memory, so a pitch can only confirm it.
pub(crate) fn check_tile_pitch(tiling: &Tiling, row_pitch: Option<u64>) -> Result<(), InvalidArgument> {
    let tile_pitch = tiling.element.tile_pitch();
    let pitch = row_pitch.unwrap_or(tile_pitch.into());
    require!(pitch == u64::from(tile_pitch), TilePitch { pitch, tile_pitch });
    Ok(())
}

/// The part of an area that is inside its subresource, as for a draw or a clear, which the hardware
/// clips. `None` if there is no such subresource.
pub(crate) fn clipped_rect_of(tiling: &Tiling, area: &Area) -> Option<Rect> {
    let whole = tiling.whole_rect(area.subresource)?;
    let Some(bounds) = &area.bounds else { return Some(whole) };
    let columns = bounds.x.start..bounds.x.end.min(whole.columns.end);
    let rect = Rect { columns, rows: bounds.y.start..bounds.y.end.min(whole.rows.end), ..whole };
    let is_hit = !rect.is_empty() && bounds.z.contains(&0);
    Some(if is_hit { rect } else { Rect { subresource: area.subresource, ..Rect::default() } })
}

fn check_whole_blocks(tiling: &Tiling, edges: impl IntoIterator<Item = u64>) -> Result<(), InvalidArgument> {
    for edge in edges {
        require!(edge.is_multiple_of(tiling.element.block.into()), BoxNotWholeBlocks { edge });
    }
    Ok(())
}

/// Specification 5.6.5 and 5.6.8.
fn check_whole_structures(tiling: &Tiling, edges: [u64; 2]) -> Result<(), InvalidArgument> {
    if let ResourceDesc::Buffer(buffer) = tiling.desc
        && let stride @ 1.. = buffer.stride
    {
        for edge in edges {
            require!(
                edge.is_multiple_of(stride.into()) || edge == buffer.bytes,
                BoxNotWholeStructures { edge, stride }
            );
        }
    }
    Ok(())
}

fn check_area_structures(tiling: &Tiling, area: &Area) -> Result<(), InvalidArgument> {
    let bounds = area.bounds.as_ref().filter(|bounds| !bounds.is_empty());
    bounds.map_or(Ok(()), |bounds| check_whole_structures(tiling, [bounds.x.start, bounds.x.end]))
}

pub(crate) fn check_writable(tiling: &Tiling) -> Result<(), InvalidArgument> {
    require!(tiling.desc.usage().0 != Usage::Immutable, WriteOfImmutable);
    Ok(())
}

pub(crate) fn check_update(tiling: &Tiling, area: &Area, api: Api) -> Result<(), InvalidArgument> {
    require!(tiling.desc.usage().0 != Usage::Dynamic, UpdateOfDynamic);
    check_writable(tiling)?;
    check_row_copy(tiling, area, api)
}

/// A copy between a box and rows of bytes, in either direction.
pub(crate) fn check_row_copy(tiling: &Tiling, area: &Area, api: Api) -> Result<(), InvalidArgument> {
    // On Direct3D 12 this stands for CopyTextureRegion from a buffer, which can fill a whole depth subresource.
    let is_whole = || rect_of(tiling, area).is_ok_and(|rect| rect == tiling.whole_rect(area.subresource));
    let is_depth_upload = || api == Api::D3D12 && tiling.element.samples == 1 && is_whole();
    require!(!is_depth_or_multisampled(tiling) || is_depth_upload(), UpdateOfDepthOrMultisampled);
    check_area_structures(tiling, area)
}

/// A texture is cleared to one texel, and a buffer to a pattern of any length.
pub(crate) fn check_clear(tiling: &Tiling, value: Data<'_>) -> Result<(), InvalidArgument> {
    check_bind(tiling, BindFlags::TARGET | BindFlags::UNORDERED_ACCESS)?;
    if let (DataKind::Repeat(texel), false) = (value.0, tiling.desc.is_buffer()) {
        let (bytes, texel_bytes) = (texel.len() as u64, tiling.element.sample_bytes);
        require!(bytes == u64::from(texel_bytes), TexelSize { bytes, texel_bytes });
    }
    Ok(())
}

/// The pairs that a copy may reinterpret, one element for one block. Direct3D documents only the integer formats, which a
/// typeless one may be. Between untiled textures, Windows is known to take their whole families.
fn reinterprets(plain: Format, packed: Format, are_untiled: bool) -> bool {
    use Format::*;
    match plain.family() {
        _ if !(are_untiled || plain.is_typeless() || plain.name().ends_with("INT")) => false,
        R32_TYPELESS => packed == R9G9B9E5_SHAREDEXP,
        R16G16B16A16_TYPELESS | R32G32_TYPELESS | R32G32B32A32_TYPELESS => {
            packed.is_block_compressed() && packed.element_bytes() == plain.element_bytes()
        }
        _ => false,
    }
}

fn check_copyable(destination: &Tiling, source: &Tiling) -> Result<(), InvalidArgument> {
    check_writable(destination)?;
    match (destination.desc, source.desc) {
        (ResourceDesc::Buffer(to), ResourceDesc::Buffer(from)) => {
            let (destination_stride, source_stride) = (to.stride, from.stride);
            let strides_agree = to.stride == from.stride || to.stride == 0 || from.stride == 0;
            require!(strides_agree, CopyStrides { source_stride, destination_stride });
        }
        (ResourceDesc::Texture(to), ResourceDesc::Texture(from)) => {
            let (destination_format, source_format) = (to.format, from.format);
            let are_untiled = !(destination.desc.is_tiled() || source.desc.is_tiled());
            let formats_agree = to.format.family() == from.format.family()
                || reinterprets(to.format, from.format, are_untiled)
                || reinterprets(from.format, to.format, are_untiled);
            require!(formats_agree, CopyFormats { source_format, destination_format });
            let (destination_samples, source_samples) = (to.samples, from.samples);
            require!(to.samples == from.samples, CopySampleCounts { source_samples, destination_samples });
            let (destination_quality, source_quality) = (to.quality, from.quality);
            require!(to.quality == from.quality, CopySampleQualities { source_quality, destination_quality });
        }
        _ => return Err(InvalidArgument::CopyBetweenBufferAndTexture),
    }
    Ok(())
}

pub(crate) fn check_copy_region(
    destination: &Tiling,
    corner: Corner,
    source: &Tiling,
    area: &Area,
) -> Result<(), InvalidArgument> {
    check_copyable(destination, source)?;
    if area.bounds.as_ref().is_some_and(Bounds::is_empty) {
        return Ok(());
    }
    if is_depth_or_multisampled(destination) || is_depth_or_multisampled(source) {
        let size = |tiling: &Tiling, subresource| {
            tiling.whole_rect(subresource).map(|rect| (rect.width(), rect.height()))
        };
        let sizes = size(destination, corner.subresource).zip(size(source, area.subresource));
        let is_whole = area.bounds.is_none() && corner == corner.subresource.into();
        require!(is_whole && sizes.is_none_or(|(to, from)| to == from), PartialDepthOrMultisampledCopy);
    }
    check_whole_blocks(destination, [corner.x, corner.y.into()])?;
    check_area_structures(source, area)
}

/// Where the elements of `from` land, which may be outside the destination.
pub(crate) fn landing_area(
    destination: &Tiling,
    corner: Corner,
    from: &Rect,
) -> Result<Area, InvalidArgument> {
    let block = destination.element.block;
    // Saturating to a whole block keeps a huge corner out of bounds rather than misaligned or empty.
    let x = corner.x.min(1 << 62)..corner.x.min(1 << 62) + from.width() * u64::from(block);
    let y = corner.y.min(1 << 31)..corner.y.min(1 << 31) + from.height() * block;
    let z = corner.z.min(1 << 31)..corner.z.min(1 << 31) + 1;
    let area = Area::from_box(corner.subresource, x, y, z);
    check_area_structures(destination, &area)?;
    Ok(area)
}

pub(crate) fn check_copy_resource(destination: &Tiling, source: &Tiling) -> Result<(), InvalidArgument> {
    require!(!std::ptr::eq(destination, source), CopyResourceOntoItself);
    check_copyable(destination, source)?;
    if let Some((to, from)) = destination.desc.dimension().zip(source.desc.dimension()) {
        require!(to == from, CopyDimensions { source_dimension: from, destination_dimension: to });
    }
    // In elements, so that a BC texture matches the integer texture of its blocks.
    let size = |tiling: &Tiling| {
        let top = tiling.whole_rect(0).unwrap_or_default();
        [top.width(), top.height().into(), tiling.mip_levels().into(), tiling.slices.into()]
    };
    let (destination_size, source_size) = (size(destination), size(source));
    require!(destination_size == source_size, CopyResourceSizes { source_size, destination_size });
    Ok(())
}
