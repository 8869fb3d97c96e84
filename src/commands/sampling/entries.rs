//! Checks the arguments of a batch as a whole. Each sample's own operands are checked when it is taken.

use super::call::ViewCommand;
use crate::{
    sampling::{
        Load, Sample, Sampler,
        entries::{Entries, EntryList, Wanted},
        plan::SamplerPlan,
        view::Surface,
    },
    state::Gpu,
    tier1,
    types::{InvalidArgument, require},
};

const MAX_BATCH: u32 = 1 << 24;

impl ViewCommand<'_> {
    pub(super) fn samples<'c>(
        &'c self,
        gpu: &Gpu,
        sampler: &Sampler,
        samples: &'c [Sample],
        wanted: Wanted,
    ) -> Result<Entries<'c>, InvalidArgument> {
        let plan = SamplerPlan::new(self.surface_for_batch(gpu, samples.len(), wanted)?, sampler, gpu.tier)?;
        let codec = self.view.codec(&self.resource.tiling, gpu.api)?;
        Entries::of_samples(plan, codec, samples)
    }

    pub(super) fn loads<'c>(
        &'c self,
        gpu: &Gpu,
        loads: &'c [Load],
        wanted: Wanted,
    ) -> Result<Entries<'c>, InvalidArgument> {
        let list = EntryList::Loads(self.surface_for_batch(gpu, loads.len(), wanted)?, loads);
        Ok(Entries { list, codec: self.view.codec(&self.resource.tiling, gpu.api)? })
    }

    fn surface_for_batch(
        &self,
        gpu: &Gpu,
        length: usize,
        wanted: Wanted,
    ) -> Result<Surface<'_>, InvalidArgument> {
        let surface = self.surface(gpu[self.resource.id].min_lod)?;
        require!(length <= MAX_BATCH as usize, BatchTooLarge { length, max: MAX_BATCH });
        if wanted == Wanted::ValuesAndStatus {
            let tier = tier1::sampler_tier(&self.resource.tiling.desc, gpu.tier);
            tier1::check_sampler_feature(tier1::SamplerFeature::StatusFeedback, tier)?;
        }
        Ok(surface)
    }
}
