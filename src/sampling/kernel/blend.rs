//! Weighs layers of texels together.

use super::decode::Planes;
use crate::sampling::{
    filter::bounded_mean,
    sampler::{Comparison, Reduction},
};

/// The first, unless the second is less.
#[inline(always)]
fn lesser(first: f32, second: f32) -> f32 {
    if second < first { second } else { first }
}

#[inline(always)]
fn greater(first: f32, second: f32) -> f32 {
    if second > first { second } else { first }
}

/// What each lane's texels have come to so far.
#[repr(C, align(64))]
pub(super) struct Blend<const N: usize> {
    total_weight: [f32; N],
    sum: Planes<N>,
    least: Planes<N>,
    greatest: Planes<N>,
}

impl<const N: usize> Blend<N> {
    /// Negative zero leaves the first texel as it is.
    pub const EMPTY: Self = Self {
        total_weight: [0.0; N],
        sum: [[-0.0; N]; 4],
        least: [[f32::INFINITY; N]; 4],
        greatest: [[f32::NEG_INFINITY; N]; 4],
    };

    /// Makes the first `channels` components empty again.
    #[inline(always)]
    pub fn clear(&mut self, channels: usize) {
        self.total_weight = Self::EMPTY.total_weight;
        for channel in 0..channels.min(4) {
            (self.sum[channel], self.least[channel], self.greatest[channel]) =
                (Self::EMPTY.sum[0], Self::EMPTY.least[0], Self::EMPTY.greatest[0]);
        }
    }

    /// Adds the first `channels` components of each lane's quad. A corner of no weight repeats one that has
    /// weight, so it changes nothing, unless it is infinite and makes the sum NaN.
    #[inline(always)]
    pub fn add(&mut self, count: usize, channels: usize, corners: &[Planes<N>; 4], weights: &[[f32; N]; 4]) {
        for lane in 0..count.min(N) {
            self.total_weight[lane] =
                (0..4).fold(self.total_weight[lane], |sum, nth| sum + weights[nth][lane]);
        }
        match (0..count.min(N)).fold(false, |any, lane| any | (weights[0][lane] == 0.0)) {
            true => self.add_channels::<true>(count, channels, corners, weights),
            false => self.add_channels::<false>(count, channels, corners, weights),
        }
    }

    #[inline(always)]
    fn add_channels<const SOME_LACK_QUADS: bool>(
        &mut self,
        count: usize,
        channels: usize,
        corners: &[Planes<N>; 4],
        weights: &[[f32; N]; 4],
    ) {
        for channel in 0..channels.min(4) {
            let (sums, leasts, greatests) =
                (&mut self.sum[channel], &mut self.least[channel], &mut self.greatest[channel]);
            for lane in 0..count.min(N) {
                let values: [f32; 4] = std::array::from_fn(|corner| corners[corner][channel][lane]);
                let sum = (0..4).fold(sums[lane], |sum, corner| sum + values[corner] * weights[corner][lane]);
                // With masks, since a branch would become slow masked loads. NaN is never an extreme.
                let lacks_quad = u32::from(SOME_LACK_QUADS && weights[0][lane] == 0.0).wrapping_neg();
                let or_nan = |value: f32| f32::from_bits(value.to_bits() | lacks_quad);
                sums[lane] = f32::from_bits(sum.to_bits() & !lacks_quad | sums[lane].to_bits() & lacks_quad);
                // In two steps, since one would become a slow masked store.
                let [a, b, c, d] = values;
                leasts[lane] =
                    [lesser(a, b), lesser(c, d)].map(or_nan).into_iter().fold(leasts[lane], lesser);
                greatests[lane] =
                    [greater(a, b), greater(c, d)].map(or_nan).into_iter().fold(greatests[lane], greater);
            }
        }
    }

    /// Writes each lane's result, which is NaN if its sum is. True if any is.
    #[inline(always)]
    pub fn finish(
        &self,
        count: usize,
        channels: usize,
        reduction: Reduction,
        results: &mut Planes<N>,
    ) -> bool {
        let mut has_nan = false;
        for (channel, results) in results.iter_mut().enumerate().take(channels) {
            let (sum, least, greatest) = (&self.sum[channel], &self.least[channel], &self.greatest[channel]);
            let extremes = match reduction {
                Reduction::Minimum => Some(least),
                Reduction::Maximum => Some(greatest),
                Reduction::Average | Reduction::Comparison(_) => None,
            };
            for lane in 0..count.min(N) {
                results[lane] = match extremes {
                    Some(_) if sum[lane].is_nan() => sum[lane],
                    Some(extremes) => extremes[lane],
                    None => bounded_mean(sum[lane], self.total_weight[lane], least[lane], greatest[lane]),
                };
                has_nan |= sum[lane].is_nan();
            }
        }
        has_nan
    }
}

/// Replaces each texel with 1 if its lane's reference passes against it, and with 0 if not.
#[inline(always)]
pub(super) fn compare<const N: usize>(
    comparison: Comparison,
    count: usize,
    references: &[f32; N],
    texels: &mut [f32; N],
) {
    let outcome = |reference, texel| f32::from(comparison.passes(reference, texel));
    let [if_less, if_equal, if_greater, if_nan] =
        [outcome(0.0, 1.0), outcome(0.0, 0.0), outcome(1.0, 0.0), outcome(f32::NAN, 0.0)];
    for lane in 0..count.min(N) {
        let texel = if texels[lane].abs() < f32::MIN_POSITIVE { 0.0 } else { texels[lane] };
        texels[lane] = match references[lane] {
            reference if reference < texel => if_less,
            reference if reference > texel => if_greater,
            reference if reference == texel => if_equal,
            _ => if_nan,
        };
    }
}
