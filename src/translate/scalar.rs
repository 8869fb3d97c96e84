//! Translation without vector instructions: one address at a time, and the portable back end.

use super::{
    address::{Fault, Texel, Translation},
    geometry::{Geometry, Location},
    hint::unlikely,
};

/// The queries in one turn of the portable loop.
const UNROLL: usize = 4;

#[inline(always)]
pub(super) fn texel(geometry: &Geometry, entries: &[u64], texel: Texel) -> Translation {
    if let Some(Location { tile, bits }) = geometry.shortcut(texel)
        && let Some(entry) = entries.get(tile)
    {
        return Translation(entry ^ bits);
    }
    unlikely();
    answer(entries, geometry.locate(texel))
}

#[inline(always)]
pub(super) fn byte(geometry: &Geometry, entries: &[u64], offset: u64) -> Translation {
    answer(entries, geometry.locate_byte(offset))
}

#[inline(never)]
pub(super) fn texels(geometry: &Geometry, entries: &[u64], texels: &[Texel], results: &mut [Translation]) {
    if geometry.has_shortcuts() {
        each(
            texels,
            results,
            #[inline(always)]
            |query| texel(geometry, entries, query),
        );
    } else {
        each(
            texels,
            results,
            #[inline(always)]
            |query| answer(entries, geometry.locate(query)),
        );
    }
}

#[inline(never)]
pub(super) fn bytes(geometry: &Geometry, entries: &[u64], offsets: &[u64], results: &mut [Translation]) {
    each(offsets, results, |offset| byte(geometry, entries, offset));
}

#[inline(always)]
fn answer(entries: &[u64], location: Result<Location, Fault>) -> Translation {
    match location {
        Ok(Location { tile, bits }) => Translation(entries[tile] ^ bits),
        Err(fault) => {
            unlikely();
            fault.into()
        }
    }
}

/// The compiler does not unroll a loop that has branches, so this does.
#[inline(always)]
fn each<Q: Copy>(queries: &[Q], results: &mut [Translation], translate: impl Fn(Q) -> Translation) {
    let ((groups, rest), (group_results, rest_results)) =
        (queries.as_chunks::<UNROLL>(), results.as_chunks_mut::<UNROLL>());
    for (queries, results) in groups.iter().zip(group_results) {
        results[0] = translate(queries[0]);
        results[1] = translate(queries[1]);
        results[2] = translate(queries[2]);
        results[3] = translate(queries[3]);
    }
    for (&query, result) in rest.iter().zip(rest_results) {
        *result = translate(query);
    }
}
