//! Every read of a map from which a sample can reach a hole, as a finite list.
//!
//! The uvs that reach a hole form rectangles. Over one, a point or gather read is constant between
//! cell borders, and a bilinear read is least at a corner or a cell's centre. So a few key coordinates along
//! each axis stand for all coordinates, and [`Reach::top_lod`] stands for all LODs.

use std::ops::{ControlFlow, Range};

use super::{
    holes::{Hole, Missing},
    map::{CellPair, Lookup, MapDesc, MapRead},
};
use crate::{
    sampling::{
        address::{ROUNDING, floor},
        cube::{self, FACES, TexelBox},
        plan::Plan,
        reach::{Reach, Tolerance},
        sampler::AddressMode,
    },
    types::{InvalidArgument, require},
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
    between: CellPair,
}

/// A uv from which a sample can reach a hole, at a LOD that the map allows there.
pub(super) struct Threat<'a> {
    pub hole: &'a Hole,
    pub mip: u32,
    /// The slice of the hole, and that of the sample.
    pub slices: [u32; 2],
    pub reach: &'a Reach,
    pub tolerance: Tolerance,
    pub coords: [&'a KeyCoord; 2],
    pub lookup: Lookup,
}

/// A sampler, a kind of map, and a texture's holes.
pub(crate) struct Scan<'a> {
    pub(super) plan: &'a Plan<'a>,
    pub(super) desc: MapDesc,
    slices: u32,
    /// Gives the holes of a subresource.
    holes: &'a dyn Fn(u32) -> Vec<Hole>,
}

/// For each column or row of tiles, the last range of texels asked for and its key coordinates.
type CoordCache = Vec<(Range<i32>, Vec<KeyCoord>)>;

/// One way in which samples reach the unmapped, or the unwritten, holes of one mip.
struct Approach {
    is_for_unwritten: bool,
    tolerance: Tolerance,
    reach: Reach,
    caches: [CoordCache; 2],
}

impl<'a> Scan<'a> {
    pub fn new(
        plan: &'a Plan<'a>,
        desc: MapDesc,
        holes: &'a dyn Fn(u32) -> Vec<Hole>,
    ) -> Result<Self, InvalidArgument> {
        desc.cells()?;
        let (layers, slices) = (desc.layers, plan.surface.sampled_slices(desc.is_cube)?);
        let shared = if desc.is_cube { FACES } else { 1 };
        require!(layers == shared || layers == slices, ResidencyMapLayers { layers, shared, slices });
        Ok(Self { plan, desc, slices, holes })
    }

    /// Visits the threats that a map lets through, from the coarsest mip. `read` reads the map, which
    /// has no LOD below `least_lod`.
    pub(super) fn threats<B>(
        &self,
        tolerance: Tolerance,
        least_lod: f32,
        read: impl Fn(&Lookup) -> f32,
        mut visit: impl FnMut(Threat<'_>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let plan = self.plan;
        // A texel of no weight need not be written, but an anisotropic margin has weight somewhere.
        let if_unwritten = if plan.sampler.is_anisotropic() { tolerance } else { Tolerance::Ideal };
        for mip in (0..=plan.surface.last_mip()).rev() {
            let lods = least_lod..=f32::INFINITY;
            let mut approaches = Vec::new();
            for (is_for_unwritten, tolerance) in [(false, tolerance), (true, if_unwritten)] {
                let at_edge = Reach::at_cube_edge(plan, mip, f32::INFINITY)
                    .filter(|_| self.desc.is_cube && tolerance == Tolerance::AnyCubeEdge);
                let gathers = Reach::of_gathers(plan, mip, tolerance)
                    .filter(|reach| self.desc.gathers && least_lod <= reach.top_lod);
                let reaches = Reach::of_mip(plan, mip, tolerance, &lods).chain(at_edge).chain(gathers);
                approaches.extend(reaches.map(|reach| Approach {
                    is_for_unwritten,
                    tolerance,
                    reach,
                    caches: Default::default(),
                }));
            }
            if approaches.is_empty() {
                continue;
            }
            for slice in 0..self.slices {
                for hole in &(self.holes)(plan.surface.subresource(mip, slice)) {
                    let is_unwritten = hole.missing == Missing::Contents;
                    for approach in
                        approaches.iter_mut().filter(|approach| approach.is_for_unwritten == is_unwritten)
                    {
                        self.threats_to(hole, mip, slice, approach, &read, &mut visit)?;
                    }
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn threats_to<B>(
        &self,
        hole: &Hole,
        mip: u32,
        slice: u32,
        approach: &mut Approach,
        read: &impl Fn(&Lookup) -> f32,
        visit: &mut impl FnMut(Threat<'_>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let (reach, tolerance) = (&approach.reach, approach.tolerance);
        let (own, size) = ((slice, hole.texels.clone()), self.plan.surface.size(mip)[0]);
        let mut from_box = |(from, indices): TexelBox| {
            let lets_through = |[across, down]: [&KeyCoord; 2]| {
                Some(self.desc.lookup(from, across.between, down.between))
                    .filter(|lookup| read(lookup) <= reach.top_lod)
            };
            let mut visit = |coords: [&KeyCoord; 2], lookup| {
                visit(Threat { hole, mip, slices: [slice, from], reach, tolerance, coords, lookup })
            };
            // A line reaches less far along a diagonal, which rounds the rectangle's corners.
            let is_cut_off = |[across, down]: [&KeyCoord; 2]| {
                across.gap.powi(2) + down.gap.powi(2) > (reach.line * (1.0 + 1e-9)).powi(2) + 1e-9
            };
            let [columns, rows] = self.cached_coords(&mut approach.caches, mip, indices, reach, tolerance);
            let mut needs_arcs = false;
            for down in rows {
                for coords in columns.iter().map(|across| [across, down]) {
                    match lets_through(coords) {
                        Some(_) if is_cut_off(coords) => needs_arcs = self.desc.read == MapRead::Bilinear,
                        Some(lookup) => visit(coords, lookup)?,
                        None => {}
                    }
                }
            }
            if needs_arcs {
                let pairs = rows.iter().flat_map(|down| columns.iter().map(move |across| [across, down]));
                for coords in
                    pairs.filter(|&coords| is_cut_off(coords)).flat_map(|coords| self.arc(coords, reach.line))
                {
                    lets_through(coords.each_ref())
                        .map_or(ControlFlow::Continue(()), |lookup| visit(coords.each_ref(), lookup))?;
                }
            }
            ControlFlow::Continue(())
        };
        from_box(own.clone())?;
        if self.desc.is_cube {
            cube::seen_from_neighbours(own, size).try_for_each(from_box)
        } else {
            ControlFlow::Continue(())
        }
    }

    /// Key coordinates on the rounded corner that puts this pair out of reach. They lie on the arc, and read the
    /// map at the corners of a polygon just around it, so that nothing between them is missed.
    fn arc(&self, coords: [&KeyCoord; 2], radius: f64) -> impl Iterator<Item = [KeyCoord; 2]> {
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

    fn cached_coords<'c>(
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
