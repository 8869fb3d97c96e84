//! What a draw or a dispatch that ran gives back.

use std::{collections::BTreeMap, ops::AddAssign};

/// The counts for queries, and where the faults were.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// What an occlusion query counts: the samples that passed the depth and stencil tests.
    pub samples_passed: u64,
    /// What a pipeline statistics query counts.
    pub statistics: Statistics,
    /// The pixels that broke a rule, on a device that goes on after one or only warns of it.
    pub faulting_pixels: FaultingPixels,
}

/// The counters of `D3D11_QUERY_DATA_PIPELINE_STATISTICS` for the stages that run here.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Statistics {
    /// `IAVertices`.
    pub vertices: u64,
    /// `IAPrimitives`.
    pub primitives: u64,
    /// `VSInvocations`.
    pub vertex_invocations: u64,
    /// `CInvocations`.
    pub clipper_invocations: u64,
    /// `CPrimitives`.
    pub clipper_primitives: u64,
    /// `PSInvocations`, without helper lanes and pixels that failed an early depth or stencil test.
    pub pixel_invocations: u64,
    /// `CSInvocations`.
    pub compute_invocations: u64,
}

impl AddAssign for Statistics {
    fn add_assign(&mut self, other: Self) {
        self.vertices += other.vertices;
        self.primitives += other.primitives;
        self.vertex_invocations += other.vertex_invocations;
        self.clipper_invocations += other.clipper_invocations;
        self.clipper_primitives += other.clipper_primitives;
        self.pixel_invocations += other.pixel_invocations;
        self.compute_invocations += other.compute_invocations;
    }
}

/// A set of pixels of a target, each as `[x, y]`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FaultingPixels {
    /// One bit for each pixel of an 8x8 square, by the square's row and column.
    squares: BTreeMap<[u32; 2], u64>,
}

impl FaultingPixels {
    fn locate([x, y]: [u32; 2]) -> ([u32; 2], u64) {
        ([y / 8, x / 8], 1 << (y % 8 * 8 + x % 8))
    }

    /// Adds a pixel.
    pub fn insert(&mut self, pixel: [u32; 2]) {
        let (square, bit) = Self::locate(pixel);
        *self.squares.entry(square).or_default() |= bit;
    }

    /// Adds another set, as of a later draw to the same target.
    pub fn merge(&mut self, other: &Self) {
        for (&square, bits) in &other.squares {
            *self.squares.entry(square).or_default() |= bits;
        }
    }

    /// Whether it holds this pixel.
    pub fn contains(&self, pixel: [u32; 2]) -> bool {
        let (square, bit) = Self::locate(pixel);
        self.squares.get(&square).is_some_and(|bits| bits & bit != 0)
    }

    /// The number of pixels.
    pub fn len(&self) -> usize {
        self.squares.values().map(|bits| bits.count_ones() as usize).sum()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.squares.is_empty()
    }

    /// The pixels, in a fixed order.
    pub fn iter(&self) -> impl Iterator<Item = [u32; 2]> + '_ {
        self.squares.iter().flat_map(|(&[row, column], &bits)| {
            (0..64)
                .filter(move |bit| bits >> bit & 1 != 0)
                .map(move |bit| [column * 8 + bit % 8, row * 8 + bit / 8])
        })
    }
}
