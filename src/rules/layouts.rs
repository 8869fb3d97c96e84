//! Which layouts can read each other's data (specification 5.9.4.4.7).
//!
//! A layout is a resource's description, plus "standard" or a position in its tail.

use crate::{
    layout::Tiling,
    tile_pool::UsedPage,
    types::{BindFlags, BufferDesc, Format, ResourceDesc, TextureDesc},
};

/// Whether a tile of `ours` can make sense of what the page holds.
pub(crate) fn shares_data(page: &UsedPage, ours: &Tiling, tile: u32) -> bool {
    let Some(write) = &page.writes.latest else { return true };
    let theirs = &write.record.identity.tiling;
    let tail_position = |tiling: &Tiling, tile| tiling.is_packed(tile).then(|| tile - tiling.tail_start());
    let (our_position, their_position) = (tail_position(ours, tile), tail_position(theirs, write.tile));
    if our_position == their_position && (std::ptr::eq(ours, theirs) || ours.desc == theirs.desc) {
        return true;
    }
    if page.contents.is_zero() && !page.writes.claims.any_rendered() {
        return true;
    }
    match (&ours.desc, &theirs.desc) {
        (ResourceDesc::Texture(a), ResourceDesc::Texture(b)) => {
            let both_standard = our_position.is_none() && their_position.is_none();
            // Equal mips lie alike in their tails, if their elements are of one shape (specification 5.9.3.1).
            let same_tail =
                our_position == their_position && ours.mips == theirs.mips && ours.element == theirs.element;
            textures_agree(a, b)
                && (both_standard || same_tail || page.contents.is_solid(ours.element.sample_bytes))
        }
        (ResourceDesc::Buffer(a), ResourceDesc::Buffer(b)) => {
            let as_target = |desc: &BufferDesc| desc.bind.intersects(BindFlags::TARGET).then_some(desc.bytes);
            as_target(a) == as_target(b)
        }
        _ => false,
    }
}

fn textures_agree(a: &TextureDesc, b: &TextureDesc) -> bool {
    let as_target =
        |desc: &TextureDesc| (desc.bind & BindFlags::TARGET, desc.format, desc.width, desc.height);
    let either_is_target = (a.bind | b.bind).intersects(BindFlags::TARGET);
    a.samples == b.samples
        && if either_is_target { as_target(a) == as_target(b) } else { formats_agree(a.format, b.format) }
}

fn formats_agree(a: Format, b: Format) -> bool {
    let r32_with = |a: Format, b: Format| a.family() == Format::R32_TYPELESS && b.is_like_r32();
    a.family() == b.family()
        || a.is_block_compressed() != b.is_block_compressed() && a.element_bytes() == b.element_bytes()
        || r32_with(a, b)
        || r32_with(b, a)
}
