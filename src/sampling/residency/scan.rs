//! Every read of a map from which a sample can reach a hole, as a finite list.
//!
//! The uvs that reach a hole form rectangles. Over one, a point or gather read is constant between
//! cell borders, and a bilinear read is least at a corner or a cell's centre. So a few *stops* along
//! each axis stand for all coordinates, and [`Reach::top_lod`] stands for all LODs.

use std::ops::{ControlFlow, Range};

use super::{
    holes::Hole,
    map::{Between, Lookup, MapDesc, MapRead},
    proof::Missing,
};
use crate::{
    AddressMode,
    sampling::{
        address::{ROUNDING, floor},
        cube::{self, FACES, Patch},
        plan::Plan,
        reach::{Reach, Tolerance},
    },
    types::{InvalidArgument, require},
};

/// A coordinate that stands for a stretch of one axis.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stop {
    pub at: f32,
    /// The way from there to the hole that only an anisotropic line covers, in texels of the first mip.
    pub gap: f64,
    /// In cells, less the read's half width.
    position: f64,
    between: Between,
}

/// A place from which a hole is reached, and where the map does not forbid the reach's LOD.
pub(super) struct Threat<'a> {
    pub hole: &'a Hole,
    pub mip: u32,
    /// The slice of the hole, and that of the sample.
    pub slices: [u32; 2],
    pub reach: &'a Reach,
    pub tolerance: Tolerance,
    pub stops: [&'a Stop; 2],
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

/// The stops of the last range that was asked for in each column or row of tiles.
type StopCache = Vec<(Range<i32>, Vec<Stop>)>;

/// One way to reach a kind of hole in one mip.
struct Way {
    is_for_unwritten: bool,
    tolerance: Tolerance,
    reach: Reach,
    caches: [StopCache; 2],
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
            let mut ways = Vec::new();
            for (is_for_unwritten, tolerance) in [(false, tolerance), (true, if_unwritten)] {
                let reaches = Reach::of_mip(plan, mip, self.desc.is_cube, tolerance, &lods);
                ways.extend(reaches.map(|reach| Way {
                    is_for_unwritten,
                    tolerance,
                    reach,
                    caches: Default::default(),
                }));
            }
            if ways.is_empty() {
                continue;
            }
            for slice in 0..self.slices {
                for hole in &(self.holes)(plan.surface.subresource(mip, slice)) {
                    let is_unwritten = hole.missing == Missing::Contents;
                    for way in ways.iter_mut().filter(|way| way.is_for_unwritten == is_unwritten) {
                        self.threats_to(hole, mip, slice, way, &read, &mut visit)?;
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
        way: &mut Way,
        read: &impl Fn(&Lookup) -> f32,
        visit: &mut impl FnMut(Threat<'_>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let (reach, tolerance) = (&way.reach, way.tolerance);
        let (own, size) = ((slice, hole.texels.clone()), self.plan.surface.size(mip)[0]);
        let mut from_patch = |(from, indices): Patch| {
            let lets_through = |[across, down]: [&Stop; 2]| {
                Some(self.desc.lookup(from, across.between, down.between))
                    .filter(|lookup| read(lookup) <= reach.top_lod)
            };
            let mut visit = |stops: [&Stop; 2], lookup| {
                visit(Threat { hole, mip, slices: [slice, from], reach, tolerance, stops, lookup })
            };
            // A line reaches less far along a diagonal, which rounds the rectangle's corners.
            let is_cut_off = |[across, down]: [&Stop; 2]| {
                across.gap.powi(2) + down.gap.powi(2) > (reach.line * (1.0 + 1e-9)).powi(2) + 1e-9
            };
            let [columns, rows] = self.cached_stops(&mut way.caches, mip, indices, reach, tolerance);
            let mut needs_arcs = false;
            for down in rows {
                for stops in columns.iter().map(|across| [across, down]) {
                    match lets_through(stops) {
                        Some(_) if is_cut_off(stops) => needs_arcs = self.desc.read == MapRead::Bilinear,
                        Some(lookup) => visit(stops, lookup)?,
                        None => {}
                    }
                }
            }
            if needs_arcs {
                let pairs = rows.iter().flat_map(|down| columns.iter().map(move |across| [across, down]));
                for stops in
                    pairs.filter(|&stops| is_cut_off(stops)).flat_map(|stops| self.arc(stops, reach.line))
                {
                    lets_through(stops.each_ref())
                        .map_or(ControlFlow::Continue(()), |lookup| visit(stops.each_ref(), lookup))?;
                }
            }
            ControlFlow::Continue(())
        };
        from_patch(own.clone())?;
        if self.desc.is_cube {
            cube::seen_from_neighbours(own, size).try_for_each(from_patch)
        } else {
            ControlFlow::Continue(())
        }
    }

    /// Stops on the part of a rounded corner that cuts these two off. They lie on the arc, and read the
    /// map at the corners of a polygon just around it, so that nothing between them is missed.
    fn arc(&self, stops: [&Stop; 2], radius: f64) -> impl Iterator<Item = [Stop; 2]> {
        const SIDES: u8 = 16;
        let [x, y] = stops.map(|stop| (stop.gap.abs() / radius).min(1.0));
        let (first, step) = (x.acos(), (y.asin() - x.acos()) / f64::from(SIDES));
        let between =
            (0..SIDES).map(move |side| (first + (f64::from(side) + 0.5) * step, 1.0 / (step / 2.0).cos()));
        [(first, 1.0), (y.asin(), 1.0)].into_iter().chain(between).map(move |(angle, outward)| {
            [(0, angle.cos()), (1, angle.sin())].map(|(axis, share)| {
                let (stop, gap) = (stops[axis], (radius * share).copysign(stops[axis].gap));
                let moved = |gap: f64| (stop.gap - gap) / f64::from(self.plan.surface.size(0)[axis]);
                let position = stop.position + moved(gap * outward) * f64::from(self.desc.side(axis));
                let between = self.desc.between(self.desc.mode(&self.plan.sampler, axis), axis, position);
                Stop { at: stop.at + moved(gap * (1.0 - 1e-4)) as f32, gap, position, between }
            })
        })
    }

    fn cached_stops<'c>(
        &self,
        caches: &'c mut [StopCache; 2],
        mip: u32,
        indices: [Range<i32>; 2],
        reach: &Reach,
        tolerance: Tolerance,
    ) -> [&'c [Stop]; 2] {
        let shape = self.plan.surface.tiling.tile_shape();
        let [across, down] = caches;
        [(0, across, shape.width), (1, down, shape.height)].map(|(axis, cache, tile_size)| {
            let indices = &indices[axis];
            let nth = ((indices.start >> tile_size.trailing_zeros()) + 1) as usize;
            if cache.len() <= nth {
                cache.resize(nth + 1, (0..0, Vec::new()));
            }
            if cache[nth].0 != *indices {
                cache[nth] = (indices.clone(), self.stops(axis, mip, indices, reach, tolerance));
            }
            cache[nth].1.as_slice()
        })
    }

    /// The stops of the coordinates whose filter reaches these indices.
    fn stops(
        &self,
        axis: usize,
        mip: u32,
        indices: &Range<i32>,
        reach: &Reach,
        tolerance: Tolerance,
    ) -> Vec<Stop> {
        let (sampler, size) = (&self.plan.sampler, self.plan.surface.size(mip)[axis]);
        let (mode, map_mode) = (sampler.address[axis], self.desc.mode(sampler, axis));
        // Where the texture and the map repeat alike, one copy says all. No pair has a period above 2.
        let is_alike = self.desc.is_cube || mode == map_mode || self.desc.address.is_none();
        let domain = if is_alike { [0.0, 1.0] } else { [-3.0, 4.0] };
        let line = reach.line_in_uv(self.plan, axis);
        let slop = if tolerance == Tolerance::AnyMapRead { ROUNDING } else { 0.0 };
        let (cells, behind) = (f64::from(self.desc.side(axis)), self.desc.read.half_width());
        let first_mip_size = f64::from(self.plan.surface.size(0)[axis]);

        let mut stops = Vec::new();
        for [start, end] in copies(if self.desc.is_cube { AddressMode::Border } else { mode }, indices, size)
        {
            let core =
                [(start - reach.texels[0]) / f64::from(size), (end + reach.texels[1]) / f64::from(size)];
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
                stops.push(Stop { at, gap, position, between: self.desc.between(map_mode, axis, position) });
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
        // Of the stops that read the map alike, keep the nearest to the hole, and to the texture.
        let read = |stop: &Stop| (stop.between.cells, stop.between.fraction.to_bits());
        let distance = |stop: &Stop| (stop.gap.abs().to_bits(), (stop.at - 0.5).abs().to_bits());
        stops.sort_unstable_by_key(|stop| (read(stop), distance(stop)));
        stops.dedup_by_key(|stop| read(stop));
        stops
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
