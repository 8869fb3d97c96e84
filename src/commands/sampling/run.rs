//! Runs a call on a view. A batch finds its taps with no lock, has their tiles judged and pinned under it,
//! and is filtered with no lock.

use super::{
    batch::Batch,
    call::{ViewCall, ViewCommand},
    generate_mips::{self, MipsAhead},
};
use crate::{
    commands::execution::{Execution, GpuLock},
    report::Result,
    rules::sample_index_outside,
    sampling::{
        Proof, ResidencyMap, Sample, SampleKind, Sampler, codec::Codec, plan::SamplerPlan, taps::Taps,
    },
    tier1,
    types::{Api, Format, InvalidArgument, MiscFlags, Tier, require},
};

const MAX_BATCH: u32 = 1 << 24;

/// A batch this small is planned under the lock, which is quicker than letting go of it.
const SMALL_BATCH: usize = 16;

/// What was worked out ahead of the call.
#[derive(Default)]
pub(crate) enum Prepared<'c> {
    #[default]
    Nothing,
    Batch(Result<Box<Batch<'c>>, InvalidArgument>),
    Mips(Option<Box<MipsAhead<'c>>>),
    MinLod(f32),
    /// The whole answer, of a call that neither changes nor accesses anything.
    Answer(Result<ViewAnswer<'c>>),
}

pub(crate) enum ViewAnswer<'c> {
    Nothing,
    Texels(Box<Batch<'c>>),
    Proof(Box<Proof>),
    FinestMap(Option<ResidencyMap>),
}

impl ViewCommand<'_> {
    pub fn prepare(&self, lock: &mut impl GpuLock) -> Prepared<'_> {
        match &self.call {
            ViewCall::Sample { samples, .. } => Prepared::Batch(self.plan_batch(lock, samples.len())),
            ViewCall::Load { loads, .. } => Prepared::Batch(self.plan_batch(lock, loads.len())),
            ViewCall::GenerateMips => Prepared::Mips(generate_mips::prepare(lock, self).map(Box::new)),
            ViewCall::SetResourceMinLod(min_lod) => Prepared::MinLod(*min_lod),
            ViewCall::ProveResidency { sampler, map } => {
                Prepared::Answer(self.prove(lock, sampler, map).map(|proof| ViewAnswer::Proof(proof.into())))
            }
            ViewCall::FinestSafeMap { sampler, desc } => {
                Prepared::Answer(self.finest_map(lock, sampler, *desc).map(ViewAnswer::FinestMap))
            }
        }
    }

    pub fn run<'c>(
        &'c self,
        execution: &mut Execution<'_>,
        prepared: Prepared<'c>,
    ) -> Result<ViewAnswer<'c>> {
        match prepared {
            Prepared::Batch(batch) => {
                let mut batch = batch?;
                let result = self
                    .check_sample_indices(execution, &batch)
                    .and_then(|()| batch.perform(execution, self.resource.id));
                batch.explain_reports(result, &mut execution.warnings, &self.call)?;
                return Ok(ViewAnswer::Texels(batch));
            }
            Prepared::Answer(answer) => return answer,
            Prepared::Mips(ahead) => generate_mips::run(execution, self, ahead.map(|ahead| *ahead))?,
            Prepared::MinLod(min_lod) => self.set_min_lod(execution, min_lod)?,
            Prepared::Nothing => {}
        }
        Ok(ViewAnswer::Nothing)
    }

    fn set_min_lod(&self, execution: &mut Execution<'_>, min_lod: f32) -> Result<()> {
        self.check_misc_flag(MiscFlags::RESOURCE_CLAMP)?;
        let mip_levels = self.resource.tiling.mip_levels();
        require!((0.0..=mip_levels as f32).contains(&min_lod), ResourceMinLod { min_lod, mip_levels });
        execution.gpu.edit(self.resource.id, |resource, _, _| resource.min_lod = min_lod);
        Ok(())
    }

    fn check_sample_indices(&self, execution: &mut Execution<'_>, batch: &Batch<'_>) -> Result<()> {
        let (Some(index), ViewCall::Load { loads, .. }) = (batch.taps.load_of_missing_sample, &self.call)
        else {
            return Ok(());
        };
        execution.raise(sample_index_outside(&self.resource, loads[index as usize].sample))
    }

    fn plan_batch(&self, lock: &mut impl GpuLock, length: usize) -> Result<Box<Batch<'_>>, InvalidArgument> {
        let gpu = lock.gpu();
        let (tier, api, min_lod) = (gpu.tier, gpu.api, gpu[self.resource.id].min_lod);
        if length > SMALL_BATCH {
            let batch = lock.unlocked(|| self.batch(tier, api, min_lod));
            if lock.gpu()[self.resource.id].min_lod == min_lod {
                return batch;
            }
        }
        self.batch(tier, api, lock.gpu()[self.resource.id].min_lod)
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
                let plan = SamplerPlan::new(surface.clone(), sampler, tier)?;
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
