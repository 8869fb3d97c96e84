//! Whether any sample that obeys a map reaches a hole, and if so, one that does.

use std::{fmt, ops::ControlFlow};

use super::{
    holes::Missing,
    map::{Lookup, ResidencyMap},
    scan::{Scan, Threat},
};
use crate::{
    sampling::{
        cube::{self, FACES},
        instruction::{Channel, Sample, SampleKind},
        reach::{LOD_LIMIT, ReachKind, Tolerance},
    },
    types::{InvalidArgument, TileCoord},
};

/// How many threats a pass tries for a sample that reaches its hole. The first nearly always does.
const ATTEMPTS: usize = 64;

/// The answer of a residency proof.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub enum Proof {
    /// No sample that obeys the map reaches a NULL or unwritten texel.
    Safe,
    /// This one does.
    Unsafe(Counterexample),
}

impl Proof {
    /// Whether the map is safe.
    pub fn is_safe(&self) -> bool {
        *self == Self::Safe
    }
}

/// A sample that obeys a residency map and still reaches a tile that is not ready.
/// Give it to the device for the full report.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Counterexample {
    /// The sample.
    pub sample: Sample,
    /// The LOD that the shader reads from the map there.
    pub map_lod: f32,
    /// The LOD that it asks for, which is no finer.
    pub lod: f32,
    /// The tile.
    pub tile: TileCoord,
    /// What the tile lacks.
    pub missing: Missing,
    /// Whether a tap has weight there, so that the sample is an error. Otherwise only some hardware
    /// touches the tile, and no sample that is an error was found.
    pub is_certain: bool,
    /// Whether it takes a mip finer than its LOD, because its gradients cross a cube's edge.
    crosses_edge: bool,
}

impl fmt::Display for Counterexample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { sample, map_lod, lod, tile: TileCoord { x, y, subresource, .. }, .. } = self;
        match sample.position {
            [x, y, z] if sample.is_cube => write!(f, "in direction ({x}, {y}, {z})")?,
            [u, v, _] => write!(f, "at uv ({u}, {v})")?,
        }
        let verb = if self.is_certain { "reads" } else { "may touch" };
        let state = match self.missing {
            Missing::Mapping => "unmapped",
            Missing::Contents => "unwritten",
            Missing::Dummy => "dummy",
            Missing::OwnData => "recycled",
        };
        write!(f, " the map allows LOD {map_lod}, and ")?;
        match sample.kind {
            SampleKind::Gather(_) => write!(f, "a gather")?,
            _ => write!(f, "a sample at LOD {lod}")?,
        }
        let [right, down] = sample.offset;
        if sample.offset != [0; 2] {
            write!(f, " with offset ({right}, {down})")?;
        }
        write!(f, " {verb} {state} tile ({x}, {y}) of subresource {subresource}")?;
        if self.crosses_edge {
            write!(f, ", as any finer mip is possible where gradients cross a cube's edge")?;
        }
        Ok(())
    }
}

impl Scan<'_> {
    pub fn prove(&self, map: &ResidencyMap) -> Result<Proof, InvalidArgument> {
        let Some((fallback, _)) = self.search(map, Tolerance::AnyCubeEdge, 1)? else {
            return Ok(Proof::Safe);
        };
        // The less that a counterexample asks of hardware, the more it tells.
        for tolerance in
            [Tolerance::Ideal, Tolerance::AnyFilter, Tolerance::AnyMapRead, Tolerance::AnyCubeEdge]
        {
            if let Ok(Some((counterexample, true))) = self.search(map, tolerance, ATTEMPTS) {
                return Ok(Proof::Unsafe(counterexample));
            }
        }
        Ok(Proof::Unsafe(fallback))
    }

    /// A sample for a threat that the map lets through, and whether its footprint has the hole.
    fn search(
        &self,
        map: &ResidencyMap,
        tolerance: Tolerance,
        mut attempts: usize,
    ) -> Result<Option<(Counterexample, bool)>, InvalidArgument> {
        let least_lod = map.lods.iter().copied().fold(f32::INFINITY, f32::min);
        let mut found = None;
        let read = |lookup: &Lookup| lookup.lod(self.shader.desc.read, &map.lods);
        self.threats(tolerance, least_lod, read, |threat| {
            found = Some(self.witness(&threat, read(&threat.lookup)));
            attempts -= 1;
            let is_done = attempts == 0 || matches!(found, Some((_, true)));
            if is_done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        Ok(found)
    }

    #[cold]
    fn witness(&self, threat: &Threat<'_>, map_lod: f32) -> (Counterexample, bool) {
        let around = threat.around;
        let (surface, sampler) = (&self.shader.plan.surface, &self.shader.plan.sampler);
        let (uv, gap) = (threat.coords.map(|coord| coord.at), threat.coords.map(|coord| coord.gap));
        let (distance, ratio) = (gap[0].hypot(gap[1]), f64::from(sampler.max_anisotropy.max(1)));
        // The plainest LOD that selects the mip and, if it takes a line to get there, makes that long enough.
        let long_enough = (2.0 * distance / ratio).log2() as f32 + 0.01;
        let minifying = if around.mip == 0 && sampler.min_filter != sampler.mag_filter { 0.25 } else { 0.0 };
        let lod =
            (around.mip as f32 + minifying - sampler.bias).max(long_enough).min(around.reach.top_lod - 1e-5);
        let lod = if map_lod > around.reach.top_lod - 1e-5 { map_lod } else { lod.max(map_lod) };

        let lod = match around.reach.kind {
            ReachKind::Filter => lod,
            // A gradient as long as the face crosses an edge from anywhere, and this LOD is past the mip.
            ReachKind::CubeEdge => map_lod
                .max((f64::from(surface.size(0)[0]) / ratio).log2() as f32)
                .max(around.mip as f32 + 1.5 - sampler.bias),
            ReachKind::Gather => map_lod,
        };

        let along = if distance > 0.0 { gap.map(|gap| gap / distance) } else { [1.0, 0.0] };
        let (minor, size) = (f64::from(lod.min(LOD_LIMIT)).exp2(), surface.size(0).map(f64::from));
        let [ddx, ddy] = [along.map(|along| along * ratio), [-along[1], along[0]]]
            .map(|axis| [0, 1].map(|nth| (axis[nth] * minor / size[nth]) as f32));
        let (slice, face) = (around.slices[1], around.slices[1] % FACES);
        let mut sample = match (self.shader.desc.is_cube, sampler.is_anisotropic()) {
            (false, _) if around.reach.kind == ReachKind::Gather => Sample::gather(uv, Channel::Red),
            (true, _) if around.reach.kind == ReachKind::Gather => {
                Sample::gather(cube::direction(face, uv), Channel::Red)
            }
            (false, false) => Sample::level(uv, lod),
            (false, true) => Sample::grad(uv, ddx, ddy),
            (true, false) => Sample::level(cube::direction(face, uv), lod),
            (true, true) => {
                Sample::grad(cube::direction(face, uv), cube::tangent(face, ddx), cube::tangent(face, ddy))
            }
        }
        .slice(if self.shader.desc.is_cube { slice / FACES } else { slice } as f32)
        .offset(threat.coords[0].offset, threat.coords[1].offset);
        sample.reference = sampler.compares().then_some(0.0);

        let tiling = surface.tiling;
        let under_hole = surface
            .tap(around.mip, around.slices[0], around.hole.texels.clone().map(|texels| texels.start))
            .map_or(around.hole.tile, |tap| tap.tile);
        let is_hole = |tile| {
            tile == under_hole
                || tiling.is_packed(tile) && tiling.is_packed(under_hole)
                || around.hole.tile != under_hole
        };
        let taps = self.shader.plan.taps(&sample).unwrap_or_default();
        let has_weight = taps.taps.iter().any(|tap| !tap.optional && is_hole(tap.tile));
        let is_certain = has_weight && around.tolerance == Tolerance::Ideal;
        let may_touch = has_weight || taps.possible.iter().any(|&tile| is_hole(tile));
        let (tile, missing) = (tiling.tile_coord(around.hole.tile).unwrap_or_default(), around.hole.missing);
        let shows = if around.tolerance == Tolerance::Ideal { is_certain } else { may_touch };
        (
            Counterexample {
                sample,
                map_lod,
                lod,
                tile,
                missing,
                is_certain,
                crosses_edge: around.reach.kind == ReachKind::CubeEdge,
            },
            shows,
        )
    }
}
