//! Runs a call on a view. A batch finds its taps with no lock, has their tiles judged and pinned under it,
//! and is filtered with no lock.

use super::{
    batch::Batch,
    call::{ViewCall, ViewCommand},
    generate_mips,
};
use crate::{
    commands::execution::{Execution, GpuLock},
    report::Result,
    sampling::{
        MapDesc, Proof, ResidencyMap, Sample, SampleKind, Sampler,
        codec::Codec,
        plan::Plan,
        residency::{Scan, holes},
        taps::Taps,
    },
    state::Gpu,
    tier1,
    types::{Api, Format, InvalidArgument, MiscFlags, Tier, require},
};

const MAX_BATCH: u32 = 1 << 24;

/// A batch this small is planned under the lock, which is quicker than letting go of it.
const SMALL_BATCH: usize = 16;

/// What was worked out ahead of the call.
#[derive(Default)]
pub(crate) struct Prepared<'c>(Option<Result<Box<Batch<'c>>, InvalidArgument>>);

pub(crate) enum ViewAnswer<'c> {
    Nothing,
    Texels(Box<Batch<'c>>),
    Proof(Box<Proof>),
    FinestMap(Option<ResidencyMap>),
}

impl ViewCommand<'_> {
    pub fn prepare(&self, lock: &mut impl GpuLock) -> Prepared<'_> {
        let length = match &self.call {
            ViewCall::Sample { samples, .. } => samples.len(),
            ViewCall::Load { loads, .. } => loads.len(),
            ViewCall::GenerateMips
            | ViewCall::SetResourceMinLod(_)
            | ViewCall::ProveResidency { .. }
            | ViewCall::FinestSafeMap { .. } => return Prepared(None),
        };
        let gpu = lock.gpu();
        let (tier, api, min_lod) = (gpu.tier, gpu.api, gpu[self.resource.id].min_lod);
        if length > SMALL_BATCH {
            let batch = lock.unlocked(|| self.batch(tier, api, min_lod));
            if lock.gpu()[self.resource.id].min_lod == min_lod {
                return Prepared(Some(batch));
            }
        }
        Prepared(Some(self.batch(tier, api, lock.gpu()[self.resource.id].min_lod)))
    }

    pub fn run<'c>(
        &'c self,
        execution: &mut Execution<'_>,
        prepared: Prepared<'c>,
    ) -> Result<ViewAnswer<'c>> {
        let id = self.resource.id;
        Ok(match self.call {
            ViewCall::Sample { .. } | ViewCall::Load { .. } => {
                let mut batch = prepared.0.expect("a batch is prepared before it runs")?;
                let result = batch.perform(execution, id);
                let error = batch.explain_reports(result, &mut execution.warnings, &self.call);
                error.map(|()| ViewAnswer::Texels(batch))?
            }
            ViewCall::GenerateMips => generate_mips::run(execution, self).map(|()| ViewAnswer::Nothing)?,
            ViewCall::SetResourceMinLod(min_lod) => {
                self.check_misc_flag(MiscFlags::RESOURCE_CLAMP)?;
                let mip_levels = self.resource.tiling.mip_levels();
                require!(
                    (0.0..=mip_levels as f32).contains(&min_lod),
                    ResourceMinLod { min_lod, mip_levels }
                );
                execution.gpu.edit(id, |resource, _, _| resource.min_lod = min_lod);
                ViewAnswer::Nothing
            }
            ViewCall::ProveResidency { ref sampler, ref map } => ViewAnswer::Proof(
                self.scan(execution.gpu, sampler, *map.desc(), |scan| scan.prove(map))?.into(),
            ),
            ViewCall::FinestSafeMap { ref sampler, desc } => {
                ViewAnswer::FinestMap(self.scan(execution.gpu, sampler, desc, |scan| scan.finest())?)
            }
        })
    }

    fn scan<T>(
        &self,
        gpu: &Gpu,
        sampler: &Sampler,
        desc: MapDesc,
        ask: impl FnOnce(&Scan<'_>) -> T,
    ) -> Result<T> {
        let resource = &gpu[self.resource.id];
        let plan = Plan::new(self.surface(resource.min_lod)?, sampler, gpu.tier)?;
        Ok(ask(&Scan::new(&plan, desc, &|subresource| holes(gpu, resource, subresource))?))
    }

    fn batch(&self, tier: Tier, api: Api, min_lod: f32) -> Result<Box<Batch<'_>>, InvalidArgument> {
        let surface = self.surface(min_lod)?;
        let codec = self.view.codec(surface.tiling, api);
        let check = |length: usize, with_status: bool| {
            require!(length <= MAX_BATCH as usize, BatchTooLarge { length, max: MAX_BATCH });
            if with_status {
                tier1::check_sampler_feature(tier1::SamplerFeature::StatusFeedback, tier)
            } else {
                Ok(())
            }
        };
        let taps = match &self.call {
            ViewCall::Sample { sampler, samples, with_status } => {
                check(samples.len(), *with_status)?;
                let plan = Plan::new(surface.clone(), sampler, tier)?;
                check_sampled_format(&codec.clone()?, sampler, samples)?;
                plan.taps(samples)?
            }
            ViewCall::Load { loads, with_status } => {
                check(loads.len(), *with_status)?;
                Taps::of_loads(&surface, &codec.clone()?, loads)
            }
            ViewCall::GenerateMips
            | ViewCall::SetResourceMinLod(_)
            | ViewCall::ProveResidency { .. }
            | ViewCall::FinestSafeMap { .. } => Taps::default(),
        };
        Ok(Box::new(Batch::new(surface, codec?, taps)))
    }
}

fn check_sampled_format(codec: &Codec, sampler: &Sampler, samples: &[Sample]) -> Result<(), InvalidArgument> {
    let (format, gathers) = (codec.format, |sample: &Sample| matches!(sample.kind, SampleKind::Gather(_)));
    require!(format.can_filter() || samples.iter().all(gathers), UnfilterableFormat { format });
    require!(
        !sampler.compares() || matches!(format, Format::R32_FLOAT | Format::R16_UNORM),
        ComparisonFormat { format }
    );
    Ok(())
}
