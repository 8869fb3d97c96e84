//! Turns assembled points, lines and triangles into primitives on the screen.

use super::{
    clip::{Clipped, Clipper, Vertex},
    pattern::Pattern,
    primitive::{Assembled, Corner, Planes, Primitive},
    rect::Rect,
    shape::{Fill, HALF, MAX_COORDINATE, PIXEL, Point, Shape, double_area},
};
use crate::state::{CullMode, FillMode, Pipeline, RasterizerState, Viewport};

/// The width of a quadrilateral line, in pixels.
const QUADRILATERAL_WIDTH: f64 = 1.4;

/// How a depth format counts the steps of a depth bias.
#[derive(Clone, Copy, Debug)]
pub(crate) enum DepthSteps {
    /// A UNORM format of this many bits.
    Fixed(u32),
    Float,
}

/// The rasteriser's state for one draw.
pub(crate) struct Setup {
    state: RasterizerState,
    viewport: Viewport,
    clipper: Clipper,
    /// The pixels inside the targets, the viewport and the scissor rectangle.
    scissor: Rect,
    pattern: Pattern,
    depth_steps: DepthSteps,
}

/// Collects the pieces of one assembled primitive.
struct Pieces<'a> {
    source: Assembled,
    w: [f32; 2],
    out: &'a mut Vec<Primitive>,
}

impl Pieces<'_> {
    fn push(&mut self, shape: Shape, planes: Planes, is_front: bool, area: u64) {
        // A sliver costs as much as its length.
        let Rect { min, end } = shape.bounds;
        let pixels = shape.bounds.area().min(area + (end[0] - min[0] + end[1] - min[1]) as u64) as u32;
        self.out.push(Primitive { source: self.source, shape, is_front, pixels, planes, w: self.w });
    }
}

impl Setup {
    pub fn new(pipeline: &Pipeline, size: [u32; 2], pattern: Pattern, depth_steps: DepthSteps) -> Self {
        let (state, viewport, bound) = (pipeline.rasterizer, pipeline.viewport, pipeline.scissor);
        let floor = |corner: [f32; 2]| corner.map(|at| at.floor() as i32);
        let mut scissor = Rect { min: [0, 0], end: size.map(|side| side as i32) }.intersect(Rect {
            min: floor([viewport.x, viewport.y]),
            end: floor([viewport.x + viewport.width, viewport.y + viewport.height]),
        });
        if state.scissor {
            scissor =
                scissor.intersect(Rect { min: [bound.left, bound.top], end: [bound.right, bound.bottom] });
        }
        Self {
            state,
            viewport,
            clipper: Clipper::new(&viewport, state.depth_clip),
            scissor,
            pattern,
            depth_steps,
        }
    }

    /// Adds what may be seen of a primitive to `out`. Returns how many primitives left the clipper.
    pub fn add(&self, source: Assembled, vertices: &[Vertex<'_>], out: &mut Vec<Primitive>) -> u64 {
        let w = [1, 2].map(|at| vertices.get(at).map_or(0.0, |vertex| vertex.position[3]));
        let (polygon, pieces) = (self.clipper.clip(vertices), &mut Pieces { source, w, out });
        let count = (polygon.len() + 1).saturating_sub(vertices.len());
        for at in 0..count {
            let corner = |at: usize| self.project(&polygon[at]);
            match vertices.len() {
                1 => self.add_point(corner(0), pieces),
                2 => self.add_line([corner(0), corner(1)], 0.0, true, pieces),
                _ => {
                    let edges = [
                        at == 0 && polygon[0].starts_edge,
                        polygon[at + 1].starts_edge,
                        at + 1 == count && polygon[at + 2].starts_edge,
                    ];
                    self.add_triangle([0, at + 1, at + 2].map(corner), edges, pieces);
                }
            }
        }
        count as u64
    }

    /// The divide by w and the viewport, in 32-bit floats as specification 15.6 has them.
    fn project(&self, corner: &Clipped) -> Corner {
        let ([x, y, z, w], viewport) = (corner.position.map(|at| at as f32), &self.viewport);
        let on_screen = [
            (x / w + 1.0) * viewport.width * 0.5 + viewport.x,
            (1.0 - y / w) * viewport.height * 0.5 + viewport.y,
        ];
        let depth = viewport.min_depth + z / w * (viewport.max_depth - viewport.min_depth);
        let inverse_w = 1.0 / corner.position[3];
        // After clipping, only an infinite position needs the clamp.
        Corner {
            point: on_screen.map(|at| {
                (at.clamp(-MAX_COORDINATE, MAX_COORDINATE) * PIXEL as f32).round_ties_even() as i64
            }),
            values: [depth.into(), inverse_w, corner.weights[1] * inverse_w, corner.weights[2] * inverse_w],
        }
    }

    fn add_point(&self, corner: Corner, pieces: &mut Pieces<'_>) {
        let [x, y] = corner.point;
        let square = [[x - HALF, y - HALF], [x + HALF, y - HALF], [x + HALF, y + HALF], [x - HALF, y + HALF]];
        if let Some(shape) = Shape::new(square, Fill::Solid, self.pattern, self.scissor) {
            pieces.push(shape, Planes::of_point(corner), true, 0);
        }
    }

    fn add_line(&self, ends: [Corner; 2], bias: f32, is_front: bool, pieces: &mut Pieces<'_>) {
        let line @ [start, end] = ends.map(|corner| corner.point);
        if start == end {
            return;
        }
        // The outline of a thin line is only a bound on its pixels.
        let (fill, half_width, overhang) = match self.state {
            RasterizerState { multisample: true, .. } => (Fill::Solid, QUADRILATERAL_WIDTH / 2.0, 0.0),
            RasterizerState { antialiased_lines: true, .. } => (Fill::Antialiased(line), 1.0, 1.0),
            _ => (Fill::Aliased(line), 1.0, 1.0),
        };
        let [dx, dy] = [0, 1].map(|axis| (end[axis] - start[axis]) as f64);
        let length = (dx * dx + dy * dy).sqrt() / PIXEL as f64;
        let beside = |[x, y]: Point, along: f64, across: f64| {
            let offset =
                [dx * along - dy * across, dy * along + dx * across].map(|at| (at / length).round() as i64);
            [x + offset[0], y + offset[1]]
        };
        let outline = [
            beside(start, -overhang, -half_width),
            beside(end, overhang, -half_width),
            beside(end, overhang, half_width),
            beside(start, -overhang, half_width),
        ];
        if let Some(shape) = Shape::new(outline, fill, self.pattern, self.scissor) {
            let planes = Planes::of_line(ends, matches!(fill, Fill::Aliased(_)));
            pieces.push(shape, planes.biased(bias), is_front, 0);
        }
    }

    /// `edges` says which of the three a wireframe draws.
    fn add_triangle(&self, corners: [Corner; 3], edges: [bool; 3], pieces: &mut Pieces<'_>) {
        let points @ [a, b, c] = corners.map(|corner| corner.point);
        let area = double_area(points);
        let is_front = if self.state.front_counter_clockwise { area < 0 } else { area > 0 };
        if self.state.cull == if is_front { CullMode::Front } else { CullMode::Back } {
            return;
        }
        if self.state.fill == FillMode::Wireframe {
            let bias = self.depth_bias(&corners, &Planes::of_triangle(corners));
            for at in (0..3).filter(|&at| edges[at]) {
                self.add_line([corners[at], corners[(at + 1) % 3]], bias, is_front, pieces);
            }
        } else if area != 0
            && let Some(shape) =
                Shape::new(if area > 0 { points } else { [a, c, b] }, Fill::Solid, self.pattern, self.scissor)
        {
            let (planes, pixels) = (Planes::of_triangle(corners), area.abs() / (2 * PIXEL * PIXEL));
            pieces.push(shape, planes.biased(self.depth_bias(&corners, &planes)), is_front, pixels as u64);
        }
    }

    /// Specification 15.10.
    fn depth_bias(&self, corners: &[Corner; 3], planes: &Planes) -> f32 {
        const EXPONENT: u32 = 0x7f80_0000;
        let RasterizerState { depth_bias, slope_scaled_depth_bias: scale, depth_bias_clamp: clamp, .. } =
            self.state;
        if depth_bias == 0 && scale == 0.0 {
            return 0.0;
        }
        let step = match self.depth_steps {
            DepthSteps::Fixed(bits) => 1.0 / ((1 << bits) - 1) as f32,
            DepthSteps::Float => {
                let farthest = corners.iter().map(|corner| corner.values[0].abs() as f32).fold(0.0, f32::max);
                f32::from_bits(farthest.to_bits() & EXPONENT) * f32::EPSILON
            }
        };
        let bias = depth_bias as f32 * step + if scale == 0.0 { 0.0 } else { scale * planes.depth_slope() };
        match clamp {
            _ if clamp > 0.0 => bias.min(clamp),
            _ if clamp < 0.0 => bias.max(clamp),
            _ => bias,
        }
    }
}
