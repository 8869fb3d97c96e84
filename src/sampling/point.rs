//! The texels and tiles around one point of a texture, after address modes and cube edges.

use std::ops::RangeInclusive;

use super::{
    address::{ONE, ROUNDING, fixed, indices_near},
    cube::{self, FACES},
    sampler::{AddressMode, Filter},
    taps::{BORDER, Tap, Taps},
    view::Surface,
};

/// How far from its line, in texels, an anisotropic filter may read.
pub(super) const ANISOTROPIC_WIDTH: f64 = 1.0;

/// What an index outside a slice names.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Addressing {
    /// What the address modes of u and v say.
    Flat([AddressMode; 2]),
    /// A texel of the adjoining face.
    Cube,
}

impl Addressing {
    /// Visits the tiles under a box of indices.
    pub fn tiles_named(
        self,
        surface: &Surface<'_>,
        mip: u32,
        slice: u32,
        indices: [RangeInclusive<i32>; 2],
        visit: &mut impl FnMut(u32),
    ) {
        let size = surface.size(mip);
        let [x, y] = indices.each_ref().map(|indices| *indices.start()..indices.end().saturating_add(1));
        if x.start.min(y.start) >= 0 && x.end <= size[0] && y.end <= size[1] {
            return surface.tiles_under(mip, (slice, [x, y]), visit);
        }
        let modes = if let Self::Flat(modes) = self { modes } else { [AddressMode::Clamp; 2] };
        let [columns, rows] = [0, 1].map(|axis| modes[axis].texels(indices[axis].clone(), size[axis]));
        for (x, y) in columns.iter().flat_map(|x| rows.iter().map(move |y| (x, y))) {
            surface.tiles_under(mip, (slice, [x.clone(), y.clone()]), visit);
        }
        if self == Self::Cube {
            cube::across_edges(slice, indices, size[0])
                .for_each(|texels| surface.tiles_under(mip, texels, visit));
        }
    }
}

/// A sample's slice and uv, which are the same in every mip.
#[derive(Clone, Copy)]
pub(super) struct SamplePoint {
    pub slice: u32,
    pub addressing: Addressing,
    pub uv: [f64; 2],
    pub offset: [i32; 2],
}

impl SamplePoint {
    /// The position in texels of a mip of this size, minus `behind`. NaN becomes 0.
    #[inline(always)]
    pub fn position(&self, size: [i32; 2], behind: f64) -> [f64; 2] {
        [0, 1].map(|axis| {
            let position = self.uv[axis] * f64::from(size[axis]) - behind;
            f64::from(self.offset[axis]) + if position.is_nan() { 0.0 } else { position }
        })
    }

    /// The position of a filter's upper left texel, in 256ths. NaN becomes 0.
    pub fn fixed_position(&self, size: [i32; 2], filter: Filter) -> [i32; 2] {
        let behind = if filter == Filter::Linear { ONE / 2 } else { 0 };
        [0, 1].map(|axis| {
            let position = self.uv[axis] * f64::from(size[axis]);
            self.offset[axis] * ONE + if position.is_nan() { 0 } else { fixed(position) - behind }
        })
    }

    /// The point this far away in uv, which on a cube may be on another face.
    #[inline(always)]
    pub fn moved(&self, by: [f64; 2]) -> Self {
        let uv = [0, 1].map(|axis| (self.uv[axis] + by[axis]) as f32);
        match self.addressing {
            Addressing::Flat(modes) => Self { uv: [0, 1].map(|axis| modes[axis].reduce(uv[axis])), ..*self },
            Addressing::Cube => {
                // On its own face the projection has nothing to divide by.
                let [s, t] = [2.0 * uv[0] - 1.0, 2.0 * uv[1] - 1.0];
                if s.abs() < 1.0 && t.abs() < 1.0 {
                    return Self { uv: [f64::from(s) / 2.0 + 0.5, f64::from(t) / 2.0 + 0.5], ..*self };
                }
                let own_face = self.slice % FACES;
                let (face, uv) = cube::project(cube::direction(own_face, uv));
                Self { slice: self.slice - own_face + face, uv, ..*self }
            }
        }
    }

    /// Adds the texels of one filter that have weight. They share the weight of `whole`.
    pub fn add_filter(&self, surface: &Surface<'_>, mip: u32, filter: Filter, whole: Tap, taps: &mut Taps) {
        let size = surface.size(mip);
        let [mut x, mut y] = self.fixed_position(size, filter);
        if self.addressing == Addressing::Cube && filter == Filter::Point {
            // The far edge itself still belongs to the face.
            [x, y] = [x, y].map(|position| position.min(size[0] * ONE - 1));
        }
        let shares = |position: i32| {
            let next =
                if filter == Filter::Linear { (position & (ONE - 1)) as f32 / ONE as f32 } else { 0.0 };
            [1.0 - next, next]
        };
        for [right, down] in [[0, 0], [1, 0], [0, 1], [1, 1]] {
            let weight = whole.weight * shares(x)[right as usize] * shares(y)[down as usize];
            if weight > 0.0 {
                self.add_texel(
                    surface,
                    mip,
                    [(x >> 8) + right, (y >> 8) + down],
                    Tap { weight, ..whole },
                    taps,
                );
            }
        }
    }

    /// Adds the tap for one index. Its weight, component and `optional` come from `template`.
    pub fn add_texel(
        &self,
        surface: &Surface<'_>,
        mip: u32,
        index: [i32; 2],
        template: Tap,
        taps: &mut Taps,
    ) {
        let size = surface.size(mip);
        let named = match self.addressing {
            Addressing::Cube => cube::texel(self.slice, index, size[0]),
            Addressing::Flat(modes) => {
                let [x, y] = [0, 1].map(|axis| modes[axis].texel(index[axis], size[axis]));
                x.zip(y).map(|(x, y)| (self.slice, [x, y]))
            }
        };
        match named.and_then(|(slice, texel)| surface.tap(mip, slice, texel)) {
            Some(Tap { tile, offset, in_block, .. }) => {
                taps.taps.push(Tap { tile, offset, in_block, ..template })
            }
            None if self.addressing == Addressing::Cube => {
                // Three texels meet at a corner, and share the weight of the fourth.
                let [x, y] = index.map(|index| index.clamp(0, size[0] - 1));
                for index in [[x, y], [index[0], y], [x, index[1]]] {
                    self.add_texel(
                        surface,
                        mip,
                        index,
                        Tap { weight: template.weight / 3.0, ..template },
                        taps,
                    );
                }
            }
            None => taps.taps.push(Tap { tile: BORDER, ..template }),
        }
    }

    /// Adds as possible the tiles under a filter that hardware may round either way, and may swap for a wider one.
    pub fn add_possible_around(
        &self,
        surface: &Surface<'_>,
        mip: u32,
        [ideal, widest]: [Filter; 2],
        taps: &mut Taps,
    ) {
        let behind = ideal.half_width();
        let position = self.position(surface.size(mip), behind).map(|position| position + behind);
        self.add_possible_near(surface, mip, [position; 2], widest.half_width() + ROUNDING, taps);
    }

    /// Adds as possible the tiles near the line that runs `half_line`, in uv, to each side of the point.
    pub fn add_possible_line(&self, surface: &Surface<'_>, mip: u32, half_line: [f64; 2], taps: &mut Taps) {
        let size = surface.size(mip);
        let centre = self.position(size, 0.0);
        let end =
            |sign: f64| [0, 1].map(|axis| centre[axis] + sign * half_line[axis] * f64::from(size[axis]));
        self.add_possible_between(surface, mip, [end(-1.0), end(1.0)], taps);
    }

    /// The line is halved until the box around each part meets no tile that the part misses.
    fn add_possible_between(
        &self,
        surface: &Surface<'_>,
        mip: u32,
        ends @ [from, to]: [[f64; 2]; 2],
        taps: &mut Taps,
    ) {
        let (shape, size) = (surface.tiling.tile_shape(), surface.size(mip));
        let length = [0, 1].map(|axis| (to[axis] - from[axis]).abs());
        let stays_in_tile = |axis: usize, tile_size: u32| {
            let (low, high) = (from[axis].min(to[axis]), from[axis].max(to[axis]));
            let (first, last) = indices_near(low, high, ANISOTROPIC_WIDTH).into_inner();
            ((first ^ last) as u32) < tile_size && (0..size[axis]).contains(&last)
        };
        let is_straight = length[0].min(length[1]) < 0.125
            || stays_in_tile(0, shape.width)
            || stays_in_tile(1, shape.height);
        // One that goes round the texture many times counts as covering its box.
        if is_straight || length[0] > 8.0 * f64::from(size[0]) || length[1] > 8.0 * f64::from(size[1]) {
            return self.add_possible_near(surface, mip, ends, ANISOTROPIC_WIDTH, taps);
        }
        let middle = [0, 1].map(|axis| (from[axis] + to[axis]) / 2.0);
        self.add_possible_between(surface, mip, [from, middle], taps);
        self.add_possible_between(surface, mip, [middle, to], taps);
    }

    /// Adds as possible the tiles within `reach` texels of the box between two positions.
    pub fn add_possible_near(
        &self,
        surface: &Surface<'_>,
        mip: u32,
        [a, b]: [[f64; 2]; 2],
        reach: f64,
        taps: &mut Taps,
    ) {
        let indices = [0, 1].map(|axis| indices_near(a[axis].min(b[axis]), a[axis].max(b[axis]), reach));
        self.addressing.tiles_named(surface, mip, self.slice, indices, &mut |tile| {
            if taps.possible.last() != Some(&tile) {
                taps.possible.push(tile);
            }
        });
    }
}
