//! A primitive that is ready to draw, and the values that vary across it.

use super::shape::{HALF, PIXEL, Point, Shape, double_area, each_lane, is_y_major};

/// A corner after clipping, the divide by w, the viewport and snapping.
#[derive(Clone, Copy, Debug)]
pub(super) struct Corner {
    pub point: Point,
    /// What is linear on the screen: depth, 1/w, and the weights of the second and third vertex over w.
    pub values: [f64; 4],
}

/// The values of a [`Corner`] as functions of the position on the screen.
#[derive(Clone, Copy, Debug)]
pub(super) struct Planes {
    origin: Corner,
    /// The change in each for a 256th of a pixel, along x and along y.
    slopes: [[f64; 4]; 2],
}

impl Planes {
    pub fn of_point(origin: Corner) -> Self {
        Self { origin, slopes: [[0.0; 4]; 2] }
    }

    /// They are constant across a wide line, and along the minor axis of an aliased one.
    pub fn of_line([origin, end]: [Corner; 2], is_aliased: bool) -> Self {
        let mut direction = [0, 1].map(|axis| (end.point[axis] - origin.point[axis]) as f64);
        if is_aliased {
            direction[usize::from(!is_y_major([origin.point, end.point]))] = 0.0;
        }
        let squared = direction[0] * direction[0] + direction[1] * direction[1];
        let slope =
            |along: f64| std::array::from_fn(|at| (end.values[at] - origin.values[at]) * along / squared);
        Self { origin, slopes: direction.map(slope) }
    }

    pub fn of_triangle([origin, b, c]: [Corner; 3]) -> Self {
        let scale = 1.0 / double_area([origin.point, b.point, c.point]) as f64;
        let [to_b, to_c] =
            [b, c].map(|corner| [0, 1].map(|axis| (corner.point[axis] - origin.point[axis]) as f64));
        let slope = |of_b: f64, of_c: f64| {
            std::array::from_fn(|at| {
                ((b.values[at] - origin.values[at]) * of_b + (c.values[at] - origin.values[at]) * of_c)
                    * scale
            })
        };
        Self { origin, slopes: [slope(to_c[1], -to_b[1]), slope(-to_c[0], to_b[0])] }
    }

    /// The greater change of depth from one pixel to the next.
    pub fn depth_slope(&self) -> f32 {
        (self.slopes[0][0].abs().max(self.slopes[1][0].abs()) * PIXEL as f64) as f32
    }

    pub fn biased(mut self, bias: f32) -> Self {
        self.origin.values[0] += f64::from(bias);
        self
    }

    /// One of the values at four places.
    #[inline(always)]
    fn at(&self, value: usize, [x, y]: &Places) -> [f64; 4] {
        let (origin, right, down) = (self.origin.values[value], self.slopes[0][value], self.slopes[1][value]);
        each_lane(|lane| origin + right * x[lane] + down * y[lane])
    }

    #[inline(always)]
    fn places(&self, corner: [i32; 2], offsets: Offsets) -> Places {
        const PIXELS: [[i32; 4]; 2] = [[0, 1, 0, 1], [0, 0, 1, 1]];
        let along = |axis: usize| {
            let first = (i64::from(corner[axis]) * PIXEL + HALF - self.origin.point[axis]) as i32;
            each_lane(|lane| {
                f64::from(
                    first + (PIXELS[axis][lane] * 16 + i32::from(offsets[lane][axis])) * (PIXEL / 16) as i32,
                )
            })
        };
        [along(0), along(1)]
    }
}

/// For each pixel of a quad, a place in sixteenths of a pixel from its centre.
pub(crate) type Offsets = [[i8; 2]; 4];

/// The x and the y of a place in each pixel of a quad, from the planes' origin.
type Places = [[f64; 4]; 2];

/// A point, line or triangle as the input assembler made it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Assembled {
    /// Its vertices' numbers in the batch, with the leading one first. A point or a line repeats that one.
    pub vertices: [u32; 3],
    /// `SV_PrimitiveID`.
    pub id: u32,
}

/// What the attributes of a quad's four lanes are computed from.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Weights {
    pub w: [f64; 4],
    /// The weights of the second and third vertex, over w.
    pub over_w: [[f64; 4]; 2],
}

/// One piece of an assembled primitive. Clipping and wireframes make several, whose weights all refer to the
/// assembled vertices, so that no attribute is copied.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Primitive {
    pub source: Assembled,
    pub shape: Shape,
    pub is_front: bool,
    /// Roughly how many pixels it covers.
    pub pixels: u32,
    pub(super) planes: Planes,
    /// The w of the second and third vertex, which turn their weights over w into weights on the screen.
    pub w: [f32; 2],
}

impl Primitive {
    /// The depths in the quad with this top left pixel.
    #[inline(always)]
    pub fn depths(&self, corner: [i32; 2], offsets: Offsets) -> [f32; 4] {
        let depths = self.planes.at(0, &self.planes.places(corner, offsets));
        each_lane(|lane| depths[lane] as f32)
    }

    #[inline(always)]
    pub fn weights(&self, corner: [i32; 2], offsets: Offsets) -> Weights {
        let places = &self.planes.places(corner, offsets);
        let inverse_w = self.planes.at(1, places);
        Weights {
            w: each_lane(|lane| 1.0 / inverse_w[lane]),
            over_w: [self.planes.at(2, places), self.planes.at(3, places)],
        }
    }
}
