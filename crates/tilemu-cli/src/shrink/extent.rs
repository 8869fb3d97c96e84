//! Smaller boxes and regions for an access. One that touches fewer tiles needs fewer calls before it.

use std::ops::Range;

use tilemu::{ResourceDesc, TILE_BYTES, TileCoord, Tiling};

use super::{
    bisect::narrow,
    fields::{Fields, listed},
};

/// The calls for which no `box` means the whole subresource.
const TAKES_A_BOX: [&str; 9] = [
    "read",
    "shader_read",
    "update_subresource",
    "shader_write",
    "clear",
    "render",
    "cpu_read",
    "cpu_write",
    "copy_subresource_region",
];

pub fn cut(call: &Fields, tiling: &Tiling, attempt: impl FnMut(Fields) -> bool) {
    let name = call.word("call").unwrap_or_default();
    if TAKES_A_BOX.contains(&name.as_str()) || call.json("box").is_some() {
        cut_box(call, tiling, attempt);
    } else if call.json("size").is_some() && name != "copy_tile_mappings" {
        cut_region(call, tiling, attempt);
    }
}

/// Narrows each axis in turn. `call_for` makes the call that covers some spans.
fn cut_axes(
    mut spans: Vec<Range<u64>>,
    call_for: impl Fn(&[Range<u64>]) -> Option<Fields>,
    mut attempt: impl FnMut(Fields) -> bool,
) {
    for axis in 0..spans.len() {
        let mut less = spans.clone();
        spans[axis] = narrow(spans[axis].clone(), |span| {
            less[axis] = span;
            call_for(&less).is_some_and(&mut attempt)
        });
    }
}

/// Moves the edges of the box from one tile's edge to another's.
fn cut_box(call: &Fields, tiling: &Tiling, attempt: impl FnMut(Fields) -> bool) {
    let subresource: u32 = call.get("subresource").or(call.get("src_subresource")).unwrap_or(0);
    let (mip, shape) = (subresource % tiling.mip_levels(), tiling.tile_shape());
    let (sides, tile_sides): (Vec<u64>, Vec<u64>) = match (tiling.desc(), tiling.desc().texture()) {
        (ResourceDesc::Buffer(buffer), _) => (vec![buffer.bytes], vec![TILE_BYTES]),
        (_, Some(texture)) => (
            [texture.width, texture.height].map(|side| (side >> mip).max(1).into()).into(),
            [shape.width, shape.height].map(|side| side.max(1).into()).into(),
        ),
        _ => return,
    };
    let mut edges = match call.get::<Vec<u64>>("box").as_deref() {
        None => sides.iter().map(|&side| 0..side).collect(),
        Some(&[left, right]) => vec![left..right, 0..1],
        Some(&([left, top, right, bottom] | [left, top, 0, right, bottom, 1])) => {
            vec![left..right, top..bottom]
        }
        Some(_) => return,
    };
    edges.truncate(sides.len());
    let tiles = edges.iter().zip(&tile_sides).map(|(edge, tile)| edge.start / tile..edge.end.div_ceil(*tile));
    let call_for = |tiles: &[Range<u64>]| {
        let axes = || tiles.iter().zip(&tile_sides).zip(&edges);
        let starts = || axes().map(|((tiles, side), edge)| edge.start.max(tiles.start * side));
        let ends = axes().map(|((tiles, side), edge)| edge.end.min(tiles.end.saturating_mul(*side)));
        // A copy's destination moves with its source.
        let corner: Vec<u64> = call.get("dst_at").unwrap_or_default();
        let corner = starts()
            .zip(&edges)
            .enumerate()
            .map(|(axis, (start, edge))| corner.get(axis).unwrap_or(&0).saturating_add(start - edge.start));
        let corner = call.json("dst").map(|_| listed(corner));
        Some(call.clone().with("box", listed(starts().chain(ends))).with_optional("dst_at", corner))
    };
    cut_axes(tiles.collect(), call_for, attempt);
}

fn cut_region(call: &Fields, tiling: &Tiling, attempt: impl FnMut(Fields) -> bool) {
    let [x, y, z, subresource]: [u32; 4] = call.get("at").unwrap_or_default();
    let length = |span: &Range<u64>| span.end - span.start;
    let span = |start: u32, length: u32| u64::from(start)..u64::from(start) + u64::from(length);
    // In a copy's buffer, the first tile that is left stays where it was.
    let after_skipping = |tiles: u64| {
        let offset = call.get::<u64>("offset").unwrap_or(0).saturating_add(tiles.saturating_mul(TILE_BYTES));
        call.clone().with_optional("offset", call.json("buffer").map(|_| offset))
    };
    if let Some([width, height, depth]) = call.get::<[u32; 3]>("size") {
        let call_for = |spans: &[Range<u64>]| {
            let at = listed([spans[0].start, spans[1].start, z.into(), subresource.into()]);
            let skipped =
                (spans[1].start - u64::from(y)) * u64::from(width) + (spans[0].start - u64::from(x));
            Some(
                after_skipping(skipped)
                    .with("at", at)
                    .with("size", listed([length(&spans[0]), length(&spans[1]), depth.into()])),
            )
        };
        cut_axes(vec![span(x, width), span(y, height)], call_for, attempt);
    } else if let Some(first) = tiling.tile_index([x, y, z, subresource].into()) {
        let call_for = |spans: &[Range<u64>]| {
            let TileCoord { x, y, z, subresource, .. } =
                tiling.tile_coord(spans[0].start.try_into().ok()?)?;
            Some(
                after_skipping(spans[0].start - u64::from(first))
                    .with("at", listed([x, y, z, subresource]))
                    .with("size", length(&spans[0])),
            )
        };
        cut_axes(vec![span(first, call.get("size").unwrap_or(tiling.total_tiles()))], call_for, attempt);
    }
}
