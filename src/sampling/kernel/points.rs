//! A place in the texture for each lane.

use super::mask::LaneMask;
use crate::sampling::{plan::SamplerPlan, point::SamplePoint};

#[derive(Clone)]
#[repr(C, align(64))]
pub(super) struct Points<const N: usize> {
    pub slice: [u32; N],
    pub uv: [[f64; N]; 2],
    pub offset: [[i32; N]; 2],
    pub is_cube: [bool; N],
}

impl<const N: usize> Points<N> {
    pub const ZERO: Self =
        Self { slice: [0; N], uv: [[0.0; N]; 2], offset: [[0; N]; 2], is_cube: [false; N] };

    #[inline(always)]
    pub fn get(&self, plan: &SamplerPlan<'_>, lane: usize) -> SamplePoint {
        SamplePoint {
            slice: self.slice[lane],
            addressing: plan.addressing(self.is_cube[lane]),
            uv: [self.uv[0][lane], self.uv[1][lane]],
            offset: [self.offset[0][lane], self.offset[1][lane]],
        }
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize, point: &SamplePoint, is_cube: bool) {
        (self.slice[lane], self.is_cube[lane]) = (point.slice, is_cube);
        [self.uv[0][lane], self.uv[1][lane]] = point.uv;
        [self.offset[0][lane], self.offset[1][lane]] = point.offset;
    }

    /// Adds the lanes that have a NaN coordinate.
    #[inline(always)]
    pub fn find_nans(&self, count: usize, lanes: &mut LaneMask) {
        let is_nan = |lane: usize| self.uv[0][lane].is_nan() | self.uv[1][lane].is_nan();
        if (0..count.min(N)).fold(false, |any, lane| any | is_nan(lane)) {
            (0..count.min(N)).filter(|&lane| is_nan(lane)).for_each(|lane| lanes.insert(lane));
        }
    }
}
