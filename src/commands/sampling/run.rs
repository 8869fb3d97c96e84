//! Runs a call on a view.

use super::{
    batch::Batch,
    call::{ViewCall, ViewCommand},
    generate_mips::{self, MipsAhead},
};
use crate::{
    commands::execution::{Execution, GpuLock},
    report::Result,
    sampling::{Proof, ResidencyMap},
    types::{MiscFlags, require},
};

/// What was worked out ahead of the call.
#[derive(Default)]
pub(crate) enum Prepared<'c> {
    #[default]
    Nothing,
    Batch(Result<Box<Batch<'c>>>),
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
            ViewCall::Sample { sampler, samples, wanted } => {
                Prepared::Batch(Batch::prepare(lock, self, *wanted, |gpu| {
                    self.samples(gpu, sampler, samples, *wanted)
                }))
            }
            ViewCall::Load { loads, wanted } => {
                Prepared::Batch(Batch::prepare(lock, self, *wanted, |gpu| self.loads(gpu, loads, *wanted)))
            }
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
                let batch = batch?;
                batch.perform(execution, &self.resource)?;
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
}
