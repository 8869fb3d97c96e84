//! Where a pixel's samples are (specification 19.2.4).

use crate::executor::sample_offsets;

pub(crate) const MAX_SAMPLES: usize = 16;

/// Each sample's offset from the pixel's centre, in sixteenths of a pixel.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pattern(&'static [[i8; 2]]);

impl Pattern {
    /// The standard pattern of 1, 2, 4, 8 or 16 samples.
    pub fn standard(samples: u32) -> Self {
        Self(sample_offsets(samples))
    }

    /// As many samples, all at the centre.
    pub fn centered(self) -> Self {
        Self(&[[0, 0]; MAX_SAMPLES][..self.0.len()])
    }

    pub fn offsets(self) -> &'static [[i8; 2]] {
        self.0
    }

    pub fn samples(self) -> u32 {
        self.0.len() as u32
    }

    /// A bit for each sample.
    pub fn all(self) -> u16 {
        u16::MAX >> (16 - self.samples())
    }

    /// The centre stands in for a sample that the pattern lacks.
    pub fn offset(self, sample: u32) -> [i8; 2] {
        self.0.get(sample as usize).copied().unwrap_or_default()
    }

    /// Where `centroid` attributes are evaluated (specification 3.5.5).
    pub fn centroid(self, covered: u16, sample_mask: u16) -> [i8; 2] {
        let candidates = if covered == 0 { sample_mask } else { covered };
        if candidates == self.all() { [0, 0] } else { self.offset(candidates.trailing_zeros()) }
    }
}
