//! Reads the taps of a format of four bytes, tile by tile.
//!
//! Random taps mostly wait for address translation and for memory. In the order of their tiles they
//! share the first, and prefetching hides the second behind the arithmetic.

use super::{slots::Slots, taps::Tap, tile_texels::TileTexels};
use crate::{translate::prefetch, types::PAGE_BYTES};

/// How many taps ahead texels are prefetched.
const LOOK_AHEAD: usize = 64;
const PAGE_TEXELS: usize = PAGE_BYTES as usize / 4;

#[inline(always)]
fn widen([a, b, c, d]: [u8; 4]) -> [f32; 4] {
    [a.into(), b.into(), c.into(), d.into()]
}

#[inline(always)]
fn mix(mut from: [f32; 4], to: [f32; 4], fraction: u8) -> [f32; 4] {
    for channel in 0..4 {
        from[channel] += (to[channel] - from[channel]) * (f32::from(fraction) / 256.0);
    }
    from
}

/// What the sweep needs of a tap.
#[derive(Clone, Copy, Default)]
struct SortedTap {
    sample: u32,
    slot: u32,
    weight: f32,
    texel: u16,
    fraction: [u8; 2],
}

/// It passes over the taps on the border, and on tiles whose bytes are not at hand.
pub(super) struct Sweep<'a> {
    sorted: Vec<SortedTap>,
    /// For each slot, a whole tile or a pattern that fills it, or nothing.
    texels: Vec<&'a [[u8; 4]]>,
    row_texels: usize,
    /// Whether it passes over no tap, and every sample is a plain average whose weights sum to 1.
    pub is_complete: bool,
}

impl<'a> Sweep<'a> {
    pub fn new(taps: &[Tap], slots: &Slots, tiles: &[TileTexels<'a>], pitch: usize) -> Self {
        // The last slot is the border's.
        let bytes = tiles.iter().map(|tile| tile.bytes).chain([None]);
        let texels: Vec<_> = bytes.map(|bytes| bytes.unwrap_or_default().as_chunks().0).collect();
        let (mut next, mut sorted) = (slots.first_taps.clone(), vec![SortedTap::default(); taps.len()]);
        let mut is_complete = true;
        for &Tap { tile, sample, weight, offset, fraction, lane, optional, .. } in taps {
            let slot = slots.of(tile);
            sorted[next[slot] as usize] =
                SortedTap { sample, slot: slot as u32, weight, texel: offset / 4, fraction };
            next[slot] += 1;
            is_complete &= (lane == 0) & !optional;
        }
        is_complete &=
            (0..texels.len()).all(|slot| !texels[slot].is_empty() || next[slot] == slots.first_taps[slot]);
        Self { sorted, texels, row_texels: pitch / 4, is_complete }
    }

    /// Gives `store` each load's index and texel.
    #[inline(always)]
    pub fn load(&self, mut store: impl FnMut(usize, [u8; 4])) {
        self.run(|tap, [texel]| store(tap.sample as usize, texel));
    }

    /// The weighted sum of the bytes of each of `count` samples.
    pub fn sums(&self, count: usize) -> Vec<[f32; 4]> {
        let mut sums = vec![[0.0; 4]; count];
        self.run(|tap, [a, b, c, d]| {
            let [across, down] = tap.fraction;
            let quad = mix(mix(widen(a), widen(b), across), mix(widen(c), widen(d), across), down);
            let sum = &mut sums[tap.sample as usize];
            *sum = std::array::from_fn(|channel| sum[channel] + quad[channel] * tap.weight);
        });
        sums
    }

    /// Gives `read` the first `N` texels of each quad. Those of no weight are arbitrary.
    #[inline(always)]
    fn run<const N: usize>(&self, mut read: impl FnMut(&SortedTap, [[u8; 4]; N])) {
        let place = |tap: &SortedTap, nth: usize| {
            let down = if tap.fraction[1] > 0 { self.row_texels } else { 0 };
            (usize::from(tap.texel) + nth % 2 + nth / 2 * down) % PAGE_TEXELS
        };
        for (nth, tap) in self.sorted.iter().enumerate() {
            if let Some(later) = self.sorted.get(nth + LOOK_AHEAD)
                && let Some(tile) = self.texels[later.slot as usize].first_chunk::<PAGE_TEXELS>()
            {
                (0..N).for_each(|nth| prefetch(&tile[place(later, nth)][0]));
            }
            let texels = self.texels[tap.slot as usize];
            let quad = match (texels.first_chunk::<PAGE_TEXELS>(), texels.first_chunk::<4>()) {
                (Some(tile), _) => std::array::from_fn(|nth| tile[place(tap, nth)]),
                (None, Some(pattern)) => std::array::from_fn(|nth| pattern[place(tap, nth) % 4]),
                (None, None) => continue,
            };
            read(tap, quad);
        }
    }
}
