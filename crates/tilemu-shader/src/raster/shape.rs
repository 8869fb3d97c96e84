//! Which samples a snapped primitive covers. The arithmetic is exact.

use super::{
    pattern::{MAX_SAMPLES, Pattern},
    rect::Rect,
};
use crate::bits::ones;

/// A position on the target, in 256ths of a pixel.
pub(crate) type Point = [i64; 2];

/// A value for each lane of a quad. Unlike `array::from_fn`, it is always inlined, and so vectorised.
#[inline(always)]
pub(crate) fn each_lane<T>(mut of: impl FnMut(usize) -> T) -> [T; 4] {
    [of(0), of(1), of(2), of(3)]
}

/// Some samples of 2x2 pixels.
#[derive(Clone, Copy, Debug)]
pub(crate) struct QuadSamples {
    /// The top left pixel, whose column and row are even.
    pub corner: [i32; 2],
    /// A bit for each sample of the top left, top right, bottom left and bottom right pixel.
    pub samples: [u16; 4],
}

impl QuadSamples {
    /// Only the low two bits of `lane` count.
    #[inline]
    pub fn pixel(&self, lane: usize) -> [i32; 2] {
        [self.corner[0] + (lane & 1) as i32, self.corner[1] + (lane >> 1 & 1) as i32]
    }

    #[inline]
    pub fn map(self, change: impl Fn(u16) -> u16) -> Self {
        Self { samples: each_lane(|lane| change(self.samples[lane])), ..self }
    }

    /// The samples that any of the pixels has.
    #[inline]
    pub fn any(&self) -> u16 {
        self.samples[0] | self.samples[1] | self.samples[2] | self.samples[3]
    }
}

pub(super) const PIXEL: i64 = 256;
pub(super) const HALF: i64 = PIXEL / 2;

/// No corner is more than this many pixels from the origin, so products of two coordinates fit 64 bits.
pub(super) const MAX_COORDINATE: f32 = (1 << 17) as f32;

/// A set of 8x8 pixels, with a byte for each row. A full one is a group of 16 quads.
type Block = u64;
/// The top left pixel of each quad.
const QUAD_CORNERS: Block = 0x0055_0055_0055_0055;

/// A part, which is not empty, of the block with this corner.
#[inline]
fn block_of(corner: [i32; 2], part: Rect) -> Block {
    let row = (1 << (part.end[0] - corner[0])) - (1 << (part.min[0] - corner[0]));
    let rows = Block::MAX >> (8 * (8 + part.min[1] - part.end[1])) << (8 * (part.min[1] - corner[1]));
    (row * 0x0101_0101_0101_0101) & rows
}

#[inline]
fn pixel_of([x, y]: [i32; 2], bit: usize) -> [i32; 2] {
    [x + bit as i32 % 8, y + bit as i32 / 8]
}

pub(super) fn center(pixel: [i32; 2]) -> Point {
    pixel.map(|at| i64::from(at) * PIXEL + HALF)
}

/// Twice the triangle's area. It is positive if the corners go clockwise on the screen.
pub(super) fn double_area([a, b, c]: [Point; 3]) -> i64 {
    (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
}

/// A linear function that is negative outside a polygon's edge. The default keeps everything.
#[derive(Clone, Copy, Debug, Default)]
struct Edge {
    slope: [i64; 2],
    constant: i64,
}

impl Edge {
    /// An edge of a clockwise polygon. A sample that is on it is inside only if it is a top or a left edge.
    fn new(from: Point, to: Point) -> Self {
        let slope = [from[1] - to[1], to[0] - from[0]];
        let is_top_or_left = slope[0] > 0 || slope[0] == 0 && slope[1] > 0;
        Self { slope, constant: -slope[0] * from[0] - slope[1] * from[1] - i64::from(!is_top_or_left) }
    }

    fn at(&self, [x, y]: Point) -> i64 {
        self.slope[0] * x + self.slope[1] * y + self.constant
    }

    /// The pixels of a block whose sample is inside, given where that sample is in the first pixel.
    #[inline]
    fn inside(&self, first: Point) -> Block {
        let [right, down] = [self.slope[0] * PIXEL, self.slope[1] * PIXEL];
        let lowest_in_row = self.at(first) + right.min(0) * 7;
        if lowest_in_row + down.min(0) * 7 >= 0 {
            return Block::MAX;
        }
        (0..8).fold(0, |block, row| {
            // A binary search for how many pixels at the row's low end are outside.
            let (lowest, mut outside) = (lowest_in_row + down * row, 0);
            for stride in [4, 2, 1, 1] {
                outside += stride & (lowest + right.abs() * (outside + stride - 1)) >> 63;
            }
            block | (if right < 0 { 0xff >> outside } else { 0xff << outside & 0xff }) << (8 * row)
        })
    }

    /// The greatest value anywhere in these pixels.
    fn max(&self, rect: Rect) -> i64 {
        let corner = self.at(rect.min.map(|at| i64::from(at) * PIXEL));
        let [x, y] = [0, 1].map(|axis| self.slope[axis] * i64::from(rect.end[axis] - rect.min[axis]) * PIXEL);
        corner + x.max(0) + y.max(0)
    }
}

/// What decides the coverage inside a shape's outline.
#[derive(Clone, Copy, Debug)]
pub(super) enum Fill {
    /// Every sample is covered.
    Solid,
    /// An aliased line, from its start to its end.
    Aliased([Point; 2]),
    /// An antialiased line, from its start to its end.
    Antialiased([Point; 2]),
}

/// A convex outline of three or four edges, cut to the pixels that may be drawn.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape {
    edges: [Edge; 4],
    fill: Fill,
    pub bounds: Rect,
}

impl Shape {
    /// The corners go clockwise. `None` if it can cover no sample of `scissor`.
    pub(super) fn new<const N: usize>(
        corners: [Point; N],
        fill: Fill,
        pattern: Pattern,
        scissor: Rect,
    ) -> Option<Self> {
        let reach = if pattern.samples() == 1 { 0 } else { HALF };
        let along = |axis: usize| corners.iter().map(move |corner| corner[axis] - HALF);
        let min = [0, 1]
            .map(|axis| (along(axis).fold(i64::MAX, i64::min) - reach + PIXEL - 1).div_euclid(PIXEL) as i32);
        let end =
            [0, 1].map(|axis| (along(axis).fold(i64::MIN, i64::max) + reach).div_euclid(PIXEL) as i32 + 1);
        let bounds = Rect { min, end }.intersect(scissor);
        let edge = |at| if at < N { Edge::new(corners[at], corners[(at + 1) % N]) } else { Edge::default() };
        (!bounds.is_empty()).then(|| Self { edges: std::array::from_fn(edge), fill, bounds })
    }

    pub fn may_touch(&self, rect: Rect) -> bool {
        self.edges.iter().all(|edge| edge.max(rect) >= 0)
    }

    /// Visits each quad of `region` that has a covered sample.
    pub fn for_each_quad<E>(
        &self,
        region: Rect,
        pattern: Pattern,
        mut visit: impl FnMut(QuadSamples) -> Result<(), E>,
    ) -> Result<(), E> {
        let region = region.intersect(self.bounds);
        let mut blocks = [0; MAX_SAMPLES];
        let blocks = &mut blocks[..pattern.offsets().len()];
        for corner in region.squares::<8>() {
            let part = Rect::square(corner, 8).intersect(region);
            if !self.may_touch(part) {
                continue;
            }
            for (block, &offset) in blocks.iter_mut().zip(pattern.offsets()) {
                *block = self.covered(corner, block_of(corner, part), offset);
            }
            let any = blocks.iter().fold(0, |any, block| any | block);
            for first in ones((any | any >> 1 | any >> 8 | any >> 9) & QUAD_CORNERS) {
                let mut samples = [0; 4];
                for block in blocks.iter().rev() {
                    samples = each_lane(|lane| {
                        samples[lane] << 1 | (block >> first >> [0, 1, 8, 9][lane]) as u16 & 1
                    });
                }
                visit(QuadSamples { corner: pixel_of(corner, first), samples })?;
            }
        }
        Ok(())
    }

    /// Those of some pixels of a block whose sample at `offset` is covered. A thin line covers whole pixels.
    #[inline]
    fn covered(&self, corner: [i32; 2], pixels: Block, offset: [i8; 2]) -> Block {
        let in_outline = |offset: [i8; 2]| {
            let first = [0, 1].map(|axis| center(corner)[axis] + i64::from(offset[axis]) * (PIXEL / 16));
            self.edges.iter().fold(pixels, |block, edge| block & edge.inside(first))
        };
        let covers: &dyn Fn([i32; 2]) -> bool = match self.fill {
            Fill::Solid => return in_outline(offset),
            Fill::Aliased(line) => &move |pixel| exits_diamond(line, center(pixel)),
            Fill::Antialiased(_) => &|pixel| self.opacity(pixel) > Some(0.0),
        };
        ones(in_outline([0, 0]))
            .filter(|&bit| covers(pixel_of(corner, bit)))
            .fold(0, |block, bit| block | 1 << bit)
    }

    /// The share of a pixel that an antialiased line covers. The specification leaves the filter open: this is
    /// a box one pixel wide, turned with the line.
    pub fn opacity(&self, pixel: [i32; 2]) -> Option<f32> {
        let Fill::Antialiased([start, end]) = self.fill else { return None };
        let from_start = |point: Point| [0, 1].map(|axis| (point[axis] - start[axis]) as f64 / PIXEL as f64);
        let ([dx, dy], [x, y]) = (from_start(end), from_start(center(pixel)));
        let length = (dx * dx + dy * dy).sqrt();
        let (along, across) = ((x * dx + y * dy) / length, (x * dy - y * dx) / length);
        let lengthwise = (along + 0.5).min(length) - (along - 0.5).max(0.0);
        Some((lengthwise.max(0.0) * (1.0 - across.abs()).max(0.0)) as f32)
    }
}

pub(super) fn is_y_major([start, end]: [Point; 2]) -> bool {
    (end[1] - start[1]).abs() > (end[0] - start[0]).abs()
}

/// Whether a line leaves the diamond around a pixel's centre (specification 3.4.3). The diamond has its two lower
/// edges and its bottom corner, and for a steep line also its right corner.
fn exits_diamond(line: [Point; 2], center: Point) -> bool {
    let is_steep = is_y_major(line);
    let [start, end] = line.map(|[x, y]| [x - center[0], y - center[1]]);
    // Along these two diagonals the diamond is a square, which holds its upper bounds and not its lower ones.
    let diagonals = |[x, y]: Point| [y + x, y - x];
    let overlaps = |a: i64, b: i64| a.max(b) > -HALF && a.min(b) <= HALF;
    let is_inside =
        |point: Point| diagonals(point).iter().all(|&at| overlaps(at, at)) || is_steep && point == [HALF, 0];

    // Where the endless line crosses the centre's column, or for a steep one its row, times `run`.
    let (major, minor) = if is_steep { (1, 0) } else { (0, 1) };
    let run = end[major] - start[major];
    let crossing = (start[minor] * end[major] - end[minor] * start[major]) * run.signum();
    let passes_through = -HALF * run.abs() < crossing
        && crossing <= HALF * run.abs()
        && diagonals(start).into_iter().zip(diagonals(end)).all(|(a, b)| overlaps(a, b));
    !is_inside(end) && (is_inside(start) || passes_through)
}
