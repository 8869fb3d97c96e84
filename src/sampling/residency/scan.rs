//! Every read of a map from which a sample can reach a hole, as a finite list.
//!
//! A few key coordinates along each axis stand for all uvs, and [`Reach::top_lod`] stands for all LODs.

use std::ops::ControlFlow;

use super::{
    coords::{CoordCache, KeyCoord, Shader},
    holes::{Hole, Missing, Readiness},
    map::{Lookup, MapDesc, MapRead},
};
use crate::{
    sampling::{
        cube::{self, FACES},
        plan::SamplerPlan,
        reach::{Reach, Tolerance},
    },
    types::{InvalidArgument, require},
};

/// The most steps that one scan may take. A step is one read of the map.
const MAX_STEPS: u64 = 1 << 31;
/// A scan that gets this far counts all its steps before it goes on. Most end sooner.
const UNCOUNTED_STEPS: u64 = 1 << 23;
/// What it costs to find a hole and its key coordinates.
const STEPS_PER_HOLE: u64 = 64;

/// The uvs of one slice from which samples reach one hole.
#[derive(Clone, Copy)]
pub(super) struct Surroundings<'a> {
    pub hole: &'a Hole,
    pub mip: u32,
    /// The slice of the hole, and that of the samples.
    pub slices: [u32; 2],
    pub reach: &'a Reach,
    pub tolerance: Tolerance,
    columns: &'a [KeyCoord],
    rows: &'a [KeyCoord],
}

impl Surroundings<'_> {
    fn steps(&self) -> u64 {
        STEPS_PER_HOLE + self.columns.len() as u64 * self.rows.len() as u64
    }
}

/// A uv from which a sample can reach a hole, at a LOD that the map allows there.
pub(super) struct Threat<'a> {
    pub around: &'a Surroundings<'a>,
    pub coords: [&'a KeyCoord; 2],
    pub lookup: Lookup,
}

/// One way in which samples reach the unmapped, or the unwritten, holes of one mip.
struct Approach {
    missing: Missing,
    tolerance: Tolerance,
    reach: Reach,
    caches: [CoordCache; 2],
}

/// A shader, and the holes of the texture that it samples.
pub(crate) struct Scan<'a> {
    pub(super) shader: Shader<'a>,
    slices: u32,
    readiness: &'a Readiness,
}

impl<'a> Scan<'a> {
    pub fn new(
        plan: &'a SamplerPlan<'a>,
        desc: MapDesc,
        readiness: &'a Readiness,
    ) -> Result<Self, InvalidArgument> {
        desc.cells()?;
        let (layers, slices) = (desc.layers, plan.surface.sampled_slices(desc.is_cube)?);
        let shared = if desc.is_cube { FACES } else { 1 };
        require!(layers == shared || layers == slices, ResidencyMapLayers { layers, shared, slices });
        Ok(Self { shader: Shader { plan, desc }, slices, readiness })
    }

    /// Visits the threats that a map lets through, from the coarsest mip, until `visit` breaks.
    /// `read` reads the map, which has no LOD below `least_lod`.
    pub(super) fn threats<B>(
        &self,
        tolerance: Tolerance,
        least_lod: f32,
        read: impl Fn(&Lookup) -> f32,
        mut visit: impl FnMut(Threat<'_>) -> ControlFlow<B>,
    ) -> Result<Option<B>, InvalidArgument> {
        let (mut steps, mut is_counted) = (0, false);
        let end = self.each_hole(tolerance, least_lod, &mut |around| {
            steps += around.steps();
            if steps > UNCOUNTED_STEPS
                && !std::mem::replace(&mut is_counted, true)
                && self.is_too_long(tolerance, least_lod)
            {
                return ControlFlow::Break(Err(InvalidArgument::ProofTooLarge { max_steps: MAX_STEPS }));
            }
            self.threats_in(around, &read, &mut visit).map_break(Ok)
        });
        end.break_value().transpose()
    }

    #[cold]
    fn is_too_long(&self, tolerance: Tolerance, least_lod: f32) -> bool {
        let mut steps = 0;
        let count = &mut |around: &Surroundings<'_>| {
            steps += around.steps();
            if steps > MAX_STEPS { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        self.each_hole(tolerance, least_lod, count).is_break()
    }

    fn approaches(&self, mip: u32, tolerance: Tolerance, least_lod: f32) -> Vec<Approach> {
        let Shader { plan, desc } = self.shader;
        // A texel of no weight need not be written, but an anisotropic margin has weight somewhere.
        let if_unwritten = if plan.sampler.is_anisotropic() { tolerance } else { Tolerance::Ideal };
        let mut approaches = Vec::new();
        for (missing, tolerance) in [(Missing::Mapping, tolerance), (Missing::Contents, if_unwritten)] {
            let at_edge = Reach::at_cube_edge(plan, mip, f32::INFINITY)
                .filter(|_| desc.is_cube && tolerance == Tolerance::AnyCubeEdge);
            let gathers = Reach::of_gathers(plan, mip, tolerance)
                .filter(|reach| desc.gathers && least_lod <= reach.top_lod);
            let lods = least_lod..=f32::INFINITY;
            let reaches = Reach::of_mip(plan, mip, tolerance, &lods).chain(at_edge).chain(gathers);
            approaches.extend(reaches.map(|reach| Approach {
                missing,
                tolerance,
                reach,
                caches: Default::default(),
            }));
        }
        approaches
    }

    /// Visits the surroundings of each hole, for each approach to it.
    fn each_hole<B>(
        &self,
        tolerance: Tolerance,
        least_lod: f32,
        visit: &mut impl FnMut(&Surroundings<'_>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let surface = &self.shader.plan.surface;
        for mip in (0..=surface.last_mip()).rev() {
            let mut approaches = self.approaches(mip, tolerance, least_lod);
            if approaches.is_empty() {
                continue;
            }
            for slice in 0..self.slices {
                self.readiness.each_hole(surface.tiling, surface.subresource(mip, slice), |hole| {
                    let mut suited = approaches.iter_mut().filter(|approach| {
                        (approach.missing == Missing::Mapping) == (hole.missing == Missing::Mapping)
                    });
                    suited.try_for_each(|approach| self.surround(&hole, mip, slice, approach, visit))
                })?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Visits a hole's surroundings in its own slice, and on a cube those on the faces that it adjoins.
    fn surround<B>(
        &self,
        hole: &Hole,
        mip: u32,
        slice: u32,
        Approach { tolerance, reach, caches, .. }: &mut Approach,
        visit: &mut impl FnMut(&Surroundings<'_>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let (own, tolerance) = ((slice, hole.texels.clone()), *tolerance);
        let mut visit_from = |(from, indices)| {
            let [columns, rows] = self.shader.cached_coords(caches, mip, indices, reach, tolerance);
            visit(&Surroundings { hole, mip, slices: [slice, from], reach, tolerance, columns, rows })
        };
        visit_from(own.clone())?;
        if self.shader.desc.is_cube {
            cube::seen_from_neighbours(own, self.shader.plan.surface.size(mip)[0])
                .try_for_each(visit_from)?;
        }
        ControlFlow::Continue(())
    }

    fn threats_in<B>(
        &self,
        around: &Surroundings<'_>,
        read: &impl Fn(&Lookup) -> f32,
        visit: &mut impl FnMut(Threat<'_>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let (&Surroundings { reach, columns, rows, .. }, desc) = (around, &self.shader.desc);
        let lets_through = |[across, down]: [&KeyCoord; 2]| {
            Some(desc.lookup(around.slices[1], across.between, down.between))
                .filter(|lookup| read(lookup) <= reach.top_lod)
        };
        // A line reaches less far along a diagonal, which rounds the rectangle's corners.
        let is_cut_off = |[across, down]: [&KeyCoord; 2]| {
            across.gap.powi(2) + down.gap.powi(2) > (reach.line * (1.0 + 1e-9)).powi(2) + 1e-9
        };
        let mut needs_arcs = false;
        for down in rows {
            for coords in columns.iter().map(|across| [across, down]) {
                match lets_through(coords) {
                    Some(_) if is_cut_off(coords) => needs_arcs = desc.read == MapRead::Bilinear,
                    Some(lookup) => visit(Threat { around, coords, lookup })?,
                    None => {}
                }
            }
        }
        if needs_arcs {
            let pairs = rows.iter().flat_map(|down| columns.iter().map(move |across| [across, down]));
            for coords in pairs
                .filter(|&coords| is_cut_off(coords))
                .flat_map(|coords| self.shader.arc(coords, reach.line))
            {
                if let Some(lookup) = lets_through(coords.each_ref()) {
                    visit(Threat { around, coords: coords.each_ref(), lookup })?;
                }
            }
        }
        ControlFlow::Continue(())
    }
}
