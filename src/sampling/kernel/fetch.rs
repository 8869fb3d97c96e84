//! Takes the elements under a layer of quads out of their pinned tiles.

use super::{mask::LaneMask, quads::Quads};
use crate::{sampling::touched::TouchedTile, translate::prefetch};

/// The little-endian words of one element for each lane. A short element has only the first.
pub(super) type Words<const N: usize> = [[u32; N]; 4];

/// What a fetch found besides elements.
#[derive(Default)]
pub(super) struct Oddities {
    /// For each corner, the lanes on a tile that reads as zero.
    pub null: [LaneMask; 4],
    /// The lanes on a tile that has undefined texels.
    pub undefined: LaneMask,
}

/// A tile's bytes, or a pattern that repeats to give them. Either is a power of two long.
#[inline(always)]
fn bytes_at_hand(tiles: &[TouchedTile], slot: u32) -> Option<&[u8]> {
    let pinned = &tiles.get(slot as usize)?.pinned;
    pinned.view.as_ref().filter(|_| pinned.is_defined)?.contents.period()
}

/// Starts to bring the first `CORNERS` corners of each quad into the cache.
pub(super) fn prefetch_quads<const N: usize, const CORNERS: usize>(
    quads: &Quads<N>,
    count: usize,
    tiles: &[TouchedTile],
) {
    for lane in 0..count.min(N) {
        let Some(bytes) = bytes_at_hand(tiles, quads.slot[0][lane]) else { continue };
        for corner in (0..CORNERS).step_by(2) {
            bytes.get(quads.offset[corner][lane] as usize).map(prefetch);
        }
    }
}

/// Fetches the first `CORNERS` corners of each quad, whose elements are `element_bytes` long.
pub(super) fn fetch<const N: usize, const CORNERS: usize>(
    element_bytes: usize,
    quads: &Quads<N>,
    count: usize,
    tiles: &[TouchedTile],
    words: &mut [Words<N>; 4],
) -> Oddities {
    let fetch = match element_bytes {
        1 => fetch_elements::<N, CORNERS, 1>,
        2 => fetch_elements::<N, CORNERS, 2>,
        4 => fetch_elements::<N, CORNERS, 4>,
        8 => fetch_elements::<N, CORNERS, 8>,
        _ => fetch_elements::<N, CORNERS, 16>,
    };
    fetch(quads, count, tiles, words)
}

fn fetch_elements<const N: usize, const CORNERS: usize, const BYTES: usize>(
    quads: &Quads<N>,
    count: usize,
    tiles: &[TouchedTile],
    words: &mut [Words<N>; 4],
) -> Oddities {
    let mut oddities = Oddities::default();
    for lane in 0..count.min(N) {
        let slot = quads.slot[0][lane];
        let is_in_one_tile = (1..CORNERS).fold(true, |all, corner| all & (quads.slot[corner][lane] == slot));
        match bytes_at_hand(tiles, slot).map(|bytes| bytes.as_chunks::<BYTES>().0) {
            Some(elements) if is_in_one_tile && !elements.is_empty() => {
                for (words, offset) in words.iter_mut().zip(&quads.offset).take(CORNERS) {
                    store(&elements[(offset[lane] as usize / BYTES) & (elements.len() - 1)], words, lane);
                }
            }
            _ if slot as usize >= tiles.len() => {
                words[..CORNERS].iter_mut().for_each(|words| store(&[0; BYTES], words, lane))
            }
            _ => fetch_singly::<N, BYTES>(quads, lane, tiles, &mut words[..CORNERS], &mut oddities),
        }
    }
    oddities
}

/// For a quad that straddles tiles, or whose tile's bytes are not at hand.
#[inline(never)]
fn fetch_singly<const N: usize, const BYTES: usize>(
    quads: &Quads<N>,
    lane: usize,
    tiles: &[TouchedTile],
    words: &mut [Words<N>],
    oddities: &mut Oddities,
) {
    for (corner, words) in words.iter_mut().enumerate() {
        let pinned = &tiles[quads.slot[corner][lane] as usize].pinned;
        match &pinned.view {
            None => oddities.null[corner].insert(lane),
            Some(_) if !pinned.is_defined => oddities.undefined.insert(lane),
            Some(view) => {
                let mut element = [0; BYTES];
                view.contents.read(quads.offset[corner][lane], &mut element);
                store(&element, words, lane);
            }
        }
    }
}

#[inline(always)]
fn store<const N: usize, const BYTES: usize>(element: &[u8; BYTES], words: &mut Words<N>, lane: usize) {
    let mut padded = [[0; 4]; 4];
    padded.as_flattened_mut()[..BYTES].copy_from_slice(element);
    for nth in 0..BYTES.div_ceil(4) {
        words[nth][lane] = u32::from_le_bytes(padded[nth]);
    }
}
