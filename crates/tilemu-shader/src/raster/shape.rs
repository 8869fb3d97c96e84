//! Which samples a snapped primitive covers. The arithmetic is exact.

use super::{pattern::Pattern, rect::Rect};

/// A position on the target, in 256ths of a pixel.
pub(crate) type Point = [i64; 2];

/// The covered samples of each pixel of a quad.
pub(crate) type Coverage = [u16; 4];

/// The offsets of a quad's pixels, in the order of its lanes.
pub(crate) const QUAD: [[i32; 2]; 4] = [[0, 0], [1, 0], [0, 1], [1, 1]];

pub(super) const PIXEL: i64 = 256;
pub(super) const HALF: i64 = PIXEL / 2;

/// The side of the squares that are tested whole before their quads are. One holds a group of 16 quads.
const BLOCK: i32 = 8;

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

    /// The least and the greatest value anywhere in these pixels.
    fn range(&self, rect: Rect) -> [i64; 2] {
        let corner = self.at(rect.min.map(|at| i64::from(at) * PIXEL));
        let [x, y] = [0, 1].map(|axis| self.slope[axis] * i64::from(rect.end[axis] - rect.min[axis]) * PIXEL);
        [corner + x.min(0) + y.min(0), corner + x.max(0) + y.max(0)]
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
        self.edges.iter().all(|edge| edge.range(rect)[1] >= 0)
    }

    /// Visits each quad of `region` that has a covered sample, by its top left pixel.
    pub fn for_each_quad<E>(
        &self,
        region: Rect,
        pattern: Pattern,
        mut visit: impl FnMut([i32; 2], Coverage) -> Result<(), E>,
    ) -> Result<(), E> {
        let region = region.intersect(self.bounds);
        for corner in region.squares::<BLOCK>() {
            let whole = Rect::square(corner, BLOCK);
            let block = whole.intersect(region);
            if !self.may_touch(block) {
                continue;
            }
            let is_full = block == whole
                && matches!(self.fill, Fill::Solid)
                && self.edges.iter().all(|edge| edge.range(block)[0] >= 0);
            for quad in block.squares::<2>() {
                let coverage = if is_full { [pattern.all(); 4] } else { self.coverage(quad, block, pattern) };
                if coverage != [0; 4] {
                    visit(quad, coverage)?;
                }
            }
        }
        Ok(())
    }

    fn coverage(&self, quad: [i32; 2], region: Rect, pattern: Pattern) -> Coverage {
        let pixels = QUAD.map(|[x, y]| [quad[0] + x, quad[1] + y]);
        let whole_pixel = |is_covered| if is_covered { pattern.all() } else { 0 };
        let coverage = match self.fill {
            Fill::Solid => self.samples_inside(center(quad), pattern),
            Fill::Aliased(line) => pixels.map(|pixel| whole_pixel(exits_diamond(line, center(pixel)))),
            Fill::Antialiased(_) => pixels.map(|pixel| whole_pixel(self.opacity(pixel) > Some(0.0))),
        };
        std::array::from_fn(|lane| if region.contains(pixels[lane]) { coverage[lane] } else { 0 })
    }

    fn samples_inside(&self, first_center: Point, pattern: Pattern) -> Coverage {
        let mut coverage = [0; 4];
        for (sample, offset) in pattern.offsets().iter().enumerate() {
            let first = [0, 1].map(|axis| first_center[axis] + i64::from(offset[axis]) * (PIXEL / 16));
            let mut signs = [0; 4];
            for edge in &self.edges {
                let (value, [right, down]) = (edge.at(first), edge.slope.map(|slope| slope * PIXEL));
                for (sign, step) in signs.iter_mut().zip([0, right, down, right + down]) {
                    *sign |= value + step;
                }
            }
            for (covered, sign) in coverage.iter_mut().zip(signs) {
                *covered |= u16::from(sign >= 0) << sample;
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
