//! From a coordinate to texel indices, along one axis (specification 7.18.6 to 7.18.9).

use std::ops::{Range, RangeInclusive};

use super::sampler::{AddressMode, Filter};

/// Texel positions and LODs have 8 bits of fraction.
pub(crate) const ONE: i32 = 256;
/// How far a conversion to fixed point may be off, in whole units (specification 3.2.4.1).
pub(crate) const ROUNDING: f64 = 0.6 / ONE as f64;

/// Converts to the nearest 256th, and from a tie to the even one. The value must be finite and fit.
#[inline(always)]
pub(crate) fn fixed(value: f64) -> i32 {
    // The sum has no room for more fraction, so the addition rounds; `round_ties_even` is a call on x86-64.
    (value + (3u64 << (51 - 8)) as f64).to_bits() as i32
}

/// Whether all that any filter may touch around a position in 256ths is inside the mip, and in one tile.
#[inline(always)]
pub(crate) fn stays_in_tile(position: i32, size: i32, tile_size: u32) -> bool {
    let (first, last) = ((position - ONE / 2 - 2) >> 8, ((position + 1) >> 8) + 1);
    (((first ^ last) as u32) < tile_size) & ((last as u32) < size as u32)
}

/// A saturating `floor`. `f64::floor` is a library call on x86-64.
#[inline]
pub(crate) fn floor(value: f64) -> i32 {
    let truncated = value as i32;
    truncated.saturating_sub((f64::from(truncated) > value).into())
}

impl Filter {
    /// How far the filter reaches to each side of a position, in texels.
    #[inline]
    pub(crate) fn half_width(self) -> f64 {
        if self == Self::Linear { 0.5 } else { 0.0 }
    }
}

/// The indices within `reach` of the positions from `low` to `high`, all in texels.
pub(crate) fn indices_near(low: f64, high: f64, reach: f64) -> RangeInclusive<i32> {
    floor(low - reach)..=floor(high + reach)
}

impl AddressMode {
    /// Brings a coordinate near the texture without changing what it names. NaN stays NaN. Under
    /// wrap or mirror, infinity becomes NaN.
    #[inline(always)]
    pub(crate) fn reduce(self, coordinate: f32) -> f64 {
        let coordinate = f64::from(coordinate);
        let is_inside = (0.0..1.0).contains(&coordinate);
        if is_inside { coordinate } else { self.reduce_any(coordinate) }
    }

    /// The same with no branch but on the mode.
    #[inline(always)]
    pub(crate) fn reduce_any(self, coordinate: f64) -> f64 {
        match self {
            Self::Wrap => coordinate - coordinate.floor(),
            Self::Mirror => coordinate - 2.0 * (coordinate / 2.0).trunc(),
            Self::Clamp | Self::Border | Self::MirrorOnce => coordinate.clamp(-10.0, 10.0),
        }
    }

    /// Brings a span of coordinates near the texture without changing the texels that it names.
    pub(crate) fn reduce_span(self, low: f32, high: f32) -> [f64; 2] {
        let length = f64::from(high) - f64::from(low);
        match self {
            Self::Wrap | Self::Mirror if length < 2.0 => [self.reduce(low), self.reduce(low) + length],
            Self::Wrap | Self::Mirror => [0.0, 2.0],
            _ => [self.reduce(low), self.reduce(high)],
        }
    }

    /// The texel that an index names, or `None` for the border.
    #[inline]
    pub(crate) fn texel(self, index: i32, size: i32) -> Option<i32> {
        let mirrored = if index < 0 { !index } else { index };
        match self {
            _ if (0..size).contains(&index) => Some(index),
            Self::Wrap => Some(index.rem_euclid(size)),
            Self::Mirror => Some((mirrored % (2 * size)).min(2 * size - 1 - mirrored % (2 * size))),
            Self::Clamp => Some(index.clamp(0, size - 1)),
            Self::MirrorOnce => Some(mirrored.min(size - 1)),
            Self::Border => None,
        }
    }

    /// The texels that a run of indices names: two ranges, either of which may be empty.
    pub(crate) fn texels(self, indices: RangeInclusive<i32>, size: i32) -> [Range<i32>; 2] {
        let (first, last) = indices.into_inner();
        let (Some(from), Some(to), false) =
            (self.texel(first, size), self.texel(last, size), self == Self::Border)
        else {
            return [first.max(0)..last.min(size - 1) + 1, 0..0];
        };
        // Whether the run steps onto an index that is `phase` past a multiple of `period`.
        let passes = |phase: i32, period: i32| {
            let turn = |index: i32| (i64::from(index) - i64::from(phase)).div_euclid(period.into());
            turn(first) != turn(last)
        };
        let (reaches_start, reaches_end) = match self {
            Self::Wrap if i64::from(last) - i64::from(first) >= i64::from(size) => (true, true),
            Self::Wrap if from > to => return [0..to + 1, from..size],
            Self::Mirror => (passes(0, 2 * size), passes(size, 2 * size)),
            Self::MirrorOnce => (first < 0 && last >= 0, false),
            _ => (false, false),
        };
        [
            if reaches_start { 0 } else { from.min(to) }..if reaches_end { size } else { from.max(to) + 1 },
            0..0,
        ]
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_run_names_what_its_indices_name() {
        for mode in (1..=5).map(|mode| AddressMode::try_from(mode).unwrap()) {
            for (size, first) in (1..6).flat_map(|size| (-14..14).map(move |first| (size, first))) {
                for last in first..first + 14 {
                    let singly: BTreeSet<_> = (first..=last).filter_map(|i| mode.texel(i, size)).collect();
                    let at_once: BTreeSet<_> =
                        mode.texels(first..=last, size).into_iter().flatten().collect();
                    assert_eq!(at_once, singly, "{mode:?} {first}..={last} of {size}");
                }
            }
        }
    }
}
