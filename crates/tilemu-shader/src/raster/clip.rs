//! Clipping and culling in clip space (specification 15.4).

use smallvec::SmallVec;

use crate::state::Viewport;

/// Primitives are cut only this many pixels from the viewport's centre. The scissor does the rest.
const GUARD_BAND: f64 = 32768.0;
/// The guard band's four planes, the near plane and the far one. A shader's clip distances follow.
const FIXED_PLANES: usize = 6;

/// What the clipper needs of a shaded vertex. The distances are floats, as bits.
#[derive(Clone, Copy)]
pub(crate) struct Vertex<'a> {
    pub position: [f32; 4],
    pub clip_distances: &'a [u32],
    pub cull_distances: &'a [u32],
}

/// A corner of what is left of a primitive.
#[derive(Clone, Copy, Debug)]
pub(super) struct Clipped {
    pub position: [f64; 4],
    /// How much of each vertex it is made of.
    pub weights: [f64; 3],
    /// Whether the edge to the next corner is the primitive's own, and so is drawn in a wireframe.
    pub starts_edge: bool,
}

impl Clipped {
    /// It always goes from the inside, so two triangles that share an edge cut it at the same place.
    fn crossing((inside, above): (&Self, f64), (outside, below): (&Self, f64), starts_edge: bool) -> Self {
        let share = above / (above - below);
        let mix = |from: f64, to: f64| from + (to - from) * share;
        Self {
            position: std::array::from_fn(|at| mix(inside.position[at], outside.position[at])),
            weights: std::array::from_fn(|at| mix(inside.weights[at], outside.weights[at])),
            starts_edge,
        }
    }
}

pub(super) type Polygon = SmallVec<[Clipped; 4]>;

pub(super) struct Clipper {
    /// The greatest x/w and y/w that are kept.
    extent: [f64; 2],
    depth_clip: bool,
}

impl Clipper {
    pub fn new(viewport: &Viewport, depth_clip: bool) -> Self {
        let extent =
            [viewport.width, viewport.height].map(|side| GUARD_BAND * 2.0 / f64::from(side).max(1.0));
        Self { extent, depth_clip }
    }

    /// What is left of a point, a line or a triangle. It is empty if nothing is.
    pub fn clip(&self, vertices: &[Vertex<'_>]) -> Polygon {
        if is_culled(vertices) || vertices.len() == 3 && is_off_screen(vertices) {
            return Polygon::new();
        }
        let corner = |(number, vertex): (usize, &Vertex<'_>)| Clipped {
            position: vertex.position.map(f64::from),
            weights: std::array::from_fn(|at| f64::from(at == number)),
            starts_edge: true,
        };
        let mut polygon: Polygon = vertices.iter().enumerate().map(corner).collect();
        for plane in 0..FIXED_PLANES + vertices[0].clip_distances.len() {
            let distance = |corner: &Clipped| self.distance(plane, corner, vertices);
            if polygon.iter().any(|corner| distance(corner) < 0.0) {
                polygon = cut(&polygon, vertices.len() == 3, distance);
            }
        }
        // Inside the guard band w is at least 0, and it is 0 only where the primitive is seen edge on.
        let is_visible = |corner: &Clipped| {
            corner.position[3] as f32 > 0.0 && !corner.position.iter().any(|at| at.is_nan())
        };
        if !polygon.iter().all(is_visible) {
            polygon.clear();
        }
        polygon
    }

    #[inline]
    fn distance(&self, plane: usize, corner: &Clipped, vertices: &[Vertex<'_>]) -> f64 {
        let [x, y, z, w] = corner.position;
        match plane {
            0 | 1 if !self.depth_clip => 0.0,
            0 => z,
            1 => w - z,
            2 => self.extent[0] * w + x,
            3 => self.extent[0] * w - x,
            4 => self.extent[1] * w + y,
            5 => self.extent[1] * w - y,
            _ => {
                // An infinite distance times a weight of 0 must not give NaN.
                let of = |vertex: &Vertex<'_>| {
                    f32::from_bits(vertex.clip_distances[plane - FIXED_PLANES]).clamp(f32::MIN, f32::MAX)
                };
                vertices
                    .iter()
                    .zip(corner.weights)
                    .map(|(vertex, weight)| f64::from(of(vertex)) * weight)
                    .sum()
            }
        }
    }
}

fn is_culled(vertices: &[Vertex<'_>]) -> bool {
    let has_nan =
        |vertex: &Vertex<'_>| vertex.clip_distances.iter().any(|&bits| f32::from_bits(bits).is_nan());
    let keeps =
        |plane: usize| vertices.iter().any(|vertex| f32::from_bits(vertex.cull_distances[plane]) >= 0.0);
    vertices.iter().any(has_nan) || !(0..vertices[0].cull_distances.len()).all(keeps)
}

/// Whether all the vertices are past one edge of the viewport.
fn is_off_screen(vertices: &[Vertex<'_>]) -> bool {
    let edges_passed = |&Vertex { position: [x, y, _, w], .. }: &Vertex<'_>| {
        u8::from(x < -w) | u8::from(x > w) << 1 | u8::from(y < -w) << 2 | u8::from(y > w) << 3
    };
    vertices.iter().fold(0xf, |all, vertex| all & edges_passed(vertex)) != 0
}

/// Keeps the side of a plane where the distance is not negative. A line or a point is not `closed`.
fn cut(polygon: &[Clipped], closed: bool, distance: impl Fn(&Clipped) -> f64) -> Polygon {
    let mut kept = Polygon::new();
    for (at, corner) in polygon.iter().enumerate() {
        let here = (corner, distance(corner));
        if here.1 >= 0.0 {
            kept.push(*corner);
        }
        let Some(next) = polygon.get(at + 1).or(polygon.first().filter(|_| closed)) else { break };
        let there = (next, distance(next));
        if here.1 >= 0.0 && there.1 < 0.0 {
            kept.push(Clipped::crossing(here, there, false));
        } else if here.1 < 0.0 && there.1 >= 0.0 {
            kept.push(Clipped::crossing(there, here, corner.starts_edge));
        }
    }
    kept
}
