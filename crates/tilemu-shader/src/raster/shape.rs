//! Which samples a snapped primitive covers. The arithmetic is exact.

use super::{pattern::Pattern, rect::Rect};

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

/// No corner is more than this many pixels from the origin, so an edge's slopes are about 2^26 at most.
pub(super) const MAX_COORDINATE: f32 = (1 << 17) as f32;

/// The side of the squares of pixels that are covered at once. One holds a group of 16 quads.
const BLOCK: usize = 8;
type Block<T> = [[T; BLOCK]; BLOCK];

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

    /// Makes `signs` negative where the edge is, for the block of pixels that starts at a point. A value too large
    /// for 32 bits keeps its sign across the block.
    #[inline]
    fn exclude(&self, first: Point, signs: &mut Block<i32>) {
        const FAR: i64 = 1 << 30;
        let value = self.at(first).div_euclid(PIXEL).clamp(-FAR, FAR) as i32;
        let (right, down) = (self.slope[0] as i32, self.slope[1] as i32);
        if value + (right.min(0) + down.min(0)) * (BLOCK as i32 - 1) >= 0 {
            return;
        }
        let mut values = [0; BLOCK];
        values.iter_mut().zip(0..).for_each(|(sum, column)| *sum = value + right * column);
        for row in signs {
            for column in 0..BLOCK {
                row[column] |= values[column];
                values[column] += down;
            }
        }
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
        for corner in region.squares::<{ BLOCK as i32 }>() {
            if !self.may_touch(Rect::square(corner, BLOCK as i32).intersect(region)) {
                continue;
            }
            let rows = self.coverage(corner, region, pattern);
            for ([upper, lower], y) in rows.as_chunks().0.iter().zip((corner[1]..).step_by(2)) {
                for x in (0..BLOCK).step_by(2) {
                    let samples = [upper[x], upper[x + 1], lower[x], lower[x + 1]];
                    if samples != [0; 4] {
                        visit(QuadSamples { corner: [corner[0] + x as i32, y], samples })?;
                    }
                }
            }
        }
        Ok(())
    }

    /// The covered samples of each pixel of a block.
    fn coverage(&self, corner: [i32; 2], region: Rect, pattern: Pattern) -> Block<u16> {
        let covers: &dyn Fn([i32; 2]) -> bool = match self.fill {
            Fill::Solid => return self.samples_inside(corner, region, pattern),
            Fill::Aliased(line) => &move |pixel| exits_diamond(line, center(pixel)),
            Fill::Antialiased(_) => &|pixel| self.opacity(pixel) > Some(0.0),
        };
        let mut rows = self.samples_inside(corner, region, Pattern::standard(1));
        for (row, y) in rows.iter_mut().zip(corner[1]..) {
            for (samples, x) in row.iter_mut().zip(corner[0]..).filter(|(samples, _)| **samples != 0) {
                *samples = if covers([x, y]) { pattern.all() } else { 0 };
            }
        }
        rows
    }

    /// A sample is outside if the region or any edge gives it a negative number. These loops vectorise.
    fn samples_inside(&self, corner: [i32; 2], region: Rect, pattern: Pattern) -> Block<u16> {
        let outside = |axis: usize, at: usize| {
            let pixel = corner[axis] + at as i32;
            (pixel - region.min[axis]) | (region.end[axis] - 1 - pixel)
        };
        let mut coverage = [[0; BLOCK]; BLOCK];
        for (sample, offset) in pattern.offsets().iter().enumerate() {
            let ([x, y], mut signs) = (center(corner), [[0; BLOCK]; BLOCK]);
            for (row, signs) in signs.iter_mut().enumerate() {
                signs
                    .iter_mut()
                    .enumerate()
                    .for_each(|(column, sign)| *sign = outside(0, column) | outside(1, row));
            }
            let first = [x + i64::from(offset[0]) * (PIXEL / 16), y + i64::from(offset[1]) * (PIXEL / 16)];
            self.edges.iter().for_each(|edge| edge.exclude(first, &mut signs));
            let bit = 1 << sample;
            for (covered, &sign) in coverage.as_flattened_mut().iter_mut().zip(signs.as_flattened()) {
                *covered |= !(sign >> 31) as u16 & bit;
            }
        }
        coverage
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
