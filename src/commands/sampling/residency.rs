//! The residency proof. It takes a snapshot of the view's holes, and searches with no lock.

use super::call::ViewCommand;
use crate::{
    commands::execution::GpuLock,
    report::Result,
    sampling::{
        MapDesc, Proof, ResidencyMap, Sampler,
        plan::SamplerPlan,
        residency::{Readiness, Scan},
    },
    types::{Dimension, Limit, require},
};

impl ViewCommand<'_> {
    pub(super) fn prove(
        &self,
        lock: &mut impl GpuLock,
        sampler: &Sampler,
        map: &ResidencyMap,
    ) -> Result<Proof> {
        self.scan(lock, sampler, *map.desc(), |scan| Ok(scan.prove(map)?))
    }

    pub(super) fn finest_map(
        &self,
        lock: &mut impl GpuLock,
        sampler: &Sampler,
        desc: MapDesc,
    ) -> Result<Option<ResidencyMap>> {
        let (used, budget) = (lock.gpu().memory_used(), lock.gpu().limits.memory_budget);
        self.scan(lock, sampler, desc, |scan| {
            scan.finest(|bytes| Limit::MemoryBudget.check(used + bytes, budget))
        })
    }

    fn scan<T>(
        &self,
        lock: &mut impl GpuLock,
        sampler: &Sampler,
        desc: MapDesc,
        ask: impl FnOnce(&Scan<'_>) -> Result<T>,
    ) -> Result<T> {
        let gpu = lock.gpu();
        let resource = &gpu[self.resource.id];
        let plan = SamplerPlan::new(self.surface(resource.min_lod)?, sampler, gpu.tier)?;
        require!(resource.tiling().desc.dimension() == Some(Dimension::Texture2D), ProofDimension);
        let readiness = Readiness::new(gpu, resource, &plan.surface);
        let scan = Scan::new(&plan, desc, &readiness)?;
        lock.unlocked(|| ask(&scan))
    }
}
