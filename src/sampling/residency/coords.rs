//! The few coordinates that stand for every uv from which a sample reaches a hole.
//!
//! Those uvs form rectangles. Over one, a point or gather read of the map is constant between cell
//! borders, and a bilinear read is least at a corner or a cell's centre.

use std::ops::Range;

use super::map::{CellPair, MapDesc, MapRead};
use crate::sampling::{
    address::{ROUNDING, floor},
    plan::SamplerPlan,
    reach::{Reach, Tolerance},
    sampler::AddressMode,
};

/// A coordinate that stands for a stretch of one axis.
#[derive(Clone, Copy, Debug)]
pub(super) struct KeyCoord {
    pub at: f32,
    /// The distance to the hole that an anisotropic filter's line must cover, in texels of the first mip.
    pub gap: f64,
    /// The texel offset that brings a sample there nearest to the hole.
    pub offset: i32,
    /// The coordinate in cells of the map, minus the read's half width.
    position: f64,
    pub between: CellPair,
}

/// For each column or row of tiles, the last range of texels asked for and its key coordinates.
pub(super) type CoordCache = Vec<(Range<i32>, Vec<KeyCoord>)>;

/// A sampler on a view, and the kind of map that the shader reads.
#[derive(Clone, Copy)]
pub(super) struct Shader<'a> {
    pub plan: &'a SamplerPlan<'a>,
    pub desc: MapDesc,
}

impl Shader<'_> {
    /// Key coordinates on the rounded corner that puts this pair out of reach. They lie on the arc, and
    /// read the map at the corners of a polygon just around it, so that nothing between them is missed.
    pub fn arc(&self, coords: [&KeyCoord; 2], radius: f64) -> impl Iterator<Item = [KeyCoord; 2]> {
        const SIDES: u8 = 16;
        let [x, y] = coords.map(|coord| (coord.gap.abs() / radius).min(1.0));
        let (first, step) = (x.acos(), (y.asin() - x.acos()) / f64::from(SIDES));
        let between =
            (0..SIDES).map(move |side| (first + (f64::from(side) + 0.5) * step, 1.0 / (step / 2.0).cos()));
        [(first, 1.0), (y.asin(), 1.0)].into_iter().chain(between).map(move |(angle, outward)| {
            [(0, angle.cos()), (1, angle.sin())].map(|(axis, share)| {
                let (coord, gap) = (coords[axis], (radius * share).copysign(coords[axis].gap));
                let moved = |gap: f64| (coord.gap - gap) / f64::from(self.plan.surface.size(0)[axis]);
                let position = coord.position + moved(gap * outward) * f64::from(self.desc.side(axis));
                let between = self.desc.between(self.desc.mode(&self.plan.sampler, axis), axis, position);
                KeyCoord { at: coord.at + moved(gap * (1.0 - 1e-4)) as f32, gap, position, between, ..*coord }
            })
        })
    }

    /// The key coordinates along u and along v from which a filter reaches a box of indices.
    pub fn cached_coords<'c>(
        &self,
        caches: &'c mut [CoordCache; 2],
        mip: u32,
        indices: [Range<i32>; 2],
        reach: &Reach,
        tolerance: Tolerance,
    ) -> [&'c [KeyCoord]; 2] {
        let shape = self.plan.surface.tiling.tile_shape();
        let [across, down] = caches;
        [(0, across, shape.width), (1, down, shape.height)].map(|(axis, cache, tile_size)| {
            let indices = &indices[axis];
            let nth = ((indices.start >> tile_size.trailing_zeros()) + 1) as usize;
            if cache.len() <= nth {
                cache.resize(nth + 1, (0..0, Vec::new()));
            }
            if cache[nth].0 != *indices {
                cache[nth] = (indices.clone(), self.coords(axis, mip, indices, reach, tolerance));
            }
            cache[nth].1.as_slice()
        })
    }

    /// The key coordinates of the stretch from which a filter reaches these indices.
    fn coords(
        &self,
        axis: usize,
        mip: u32,
        indices: &Range<i32>,
        reach: &Reach,
        tolerance: Tolerance,
    ) -> Vec<KeyCoord> {
        let (sampler, size) = (&self.plan.sampler, self.plan.surface.size(mip)[axis]);
        let (mode, map_mode) = (sampler.address[axis], self.desc.mode(sampler, axis));
        // If the texture and the map have one address mode, uv 0 to 1 stands for all. Otherwise the
        // pattern repeats after at most 2, so a few copies are enough.
        let is_alike = self.desc.is_cube || mode == map_mode || self.desc.address.is_none();
        // A mirror also flips offsets, whose range is not symmetric.
        let domain = if is_alike && self.desc.max_offset == 0 { [0.0, 1.0] } else { [-3.0, 4.0] };
        let line = reach.line_in_uv(self.plan, axis);
        let slop = if tolerance >= Tolerance::AnyMapRead { ROUNDING } else { 0.0 };
        let (cells, behind) = (f64::from(self.desc.side(axis)), self.desc.read.half_width());
        let first_mip_size = f64::from(self.plan.surface.size(0)[axis]);

        let [least_offset, most_offset] =
            <[i32; 2]>::from(reach.offsets(self.desc.max_offset).into_inner()).map(f64::from);

        let mut coords = Vec::new();
        for [start, end] in copies(if self.desc.is_cube { AddressMode::Border } else { mode }, indices, size)
        {
            let core = [
                (start - reach.texels[0] - most_offset) / f64::from(size),
                (end + reach.texels[1] - least_offset) / f64::from(size),
            ];
            let [low, high] = [(core[0] - line).max(domain[0]), (core[1] + line).min(domain[1])];
            if low > high {
                continue;
            }
            let mut add = |at: f64, [from, to]: [f64; 2], position: f64| {
                // The gap is exact; the coordinate moves just inside its stretch, to stay there as an f32
                // and within a line whose LOD is just below the top.
                let gap = (at.max(core[0]).min(core[1]) - at) * first_mip_size;
                let inset =
                    (f64::from(f32::EPSILON) * at.abs().max(0.5) + line * 3e-5).min((to - from) / 2.0);
                let at = at.max(from + inset).min(to - inset) as f32;
                let texel = (f64::from(at) + gap / first_mip_size) * f64::from(size);
                let offset = (texel.clamp(start + 0.5, end - 0.5) - texel)
                    .round()
                    .clamp(least_offset, most_offset) as i32;
                coords.push(KeyCoord {
                    offset,
                    at,
                    gap,
                    position,
                    between: self.desc.between(map_mode, axis, position),
                });
            };
            let (first, last) = (low * cells - behind - slop, high * cells - behind + slop);
            let uv_of = |position: i32| ((f64::from(position) + behind) / cells).clamp(low, high);
            if self.desc.read == MapRead::Bilinear {
                (floor(first) + 1..=floor(last))
                    .for_each(|centre| add(uv_of(centre), [low, high], centre.into()));
                add(low, [low, high], first);
                add(high, [low, high], last);
                for edge in core.into_iter().filter(|&edge| low < edge && edge < high) {
                    add(edge, core, edge * cells - behind);
                }
            } else {
                for cell in floor(first)..=floor(last) {
                    let stretch @ [from, to] = [uv_of(cell), uv_of(cell + 1)];
                    add((core[0].clamp(from, to) + core[1].clamp(from, to)) / 2.0, stretch, cell.into());
                }
            }
        }
        // Of the coords that read the map alike, keep the nearest to the hole, and to the texture.
        let read = |coord: &KeyCoord| (coord.between.cells, coord.between.fraction.to_bits());
        let distance = |coord: &KeyCoord| (coord.gap.abs().to_bits(), (coord.at - 0.5).abs().to_bits());
        coords.sort_unstable_by_key(|coord| (read(coord), distance(coord)));
        coords.dedup_by_key(|coord| read(coord));
        coords
    }
}

/// The runs of indices, over a few copies of the texture, that an address mode turns into these texels.
fn copies(mode: AddressMode, texels: &Range<i32>, size: i32) -> Vec<[f64; 2]> {
    let (start, end, size) = (f64::from(texels.start), f64::from(texels.end), f64::from(size));
    let (open_start, open_end) =
        (if start == 0.0 { -8.0 * size } else { start }, if end == size { 8.0 * size } else { end });
    let shifts = (-4..=4).map(|copy| f64::from(copy) * size);
    match mode {
        AddressMode::Wrap => shifts.map(|shift| [start + shift, end + shift]).collect(),
        AddressMode::Mirror => shifts
            .step_by(2)
            .flat_map(|shift| [[start + shift, end + shift], [shift - end, shift - start]])
            .collect(),
        AddressMode::Clamp => vec![[open_start, open_end]],
        AddressMode::Border => vec![[start, end]],
        AddressMode::MirrorOnce => vec![[start, open_end], [-open_end, -start]],
    }
}
