//! The arguments of the calls that go through a view.

use std::{borrow::Cow, sync::Arc};

use crate::{
    commands::info::{CallInfo, Timing},
    report::Identity,
    sampling::{Load, MapDesc, ResidencyMap, Sample, Sampler, ViewDesc, entries::Wanted, view::Surface},
    types::{InvalidArgument, MiscFlags, ResourceDesc, require},
};

#[derive(Clone, Debug)]
pub(crate) struct ViewCommand<'a> {
    /// More than its id, since its tiling is needed while the device is not locked.
    pub resource: Arc<Identity>,
    pub view: ViewDesc,
    pub call: ViewCall<'a>,
}

#[derive(Clone, Debug)]
pub(crate) enum ViewCall<'a> {
    Sample {
        sampler: Sampler,
        samples: Cow<'a, [Sample]>,
        wanted: Wanted,
    },
    Load {
        loads: Cow<'a, [Load]>,
        wanted: Wanted,
    },
    GenerateMips,
    /// It applies to the whole resource, and ignores the view.
    SetResourceMinLod(f32),
    ProveResidency {
        sampler: Sampler,
        map: Cow<'a, ResidencyMap>,
    },
    FinestSafeMap {
        sampler: Sampler,
        desc: MapDesc,
    },
}

impl ViewCommand<'_> {
    pub fn info(&self) -> CallInfo {
        let queued = |name| CallInfo::new(name, Timing::Queued).on(self.resource.id);
        let answered = |name| CallInfo::new(name, Timing::Answered).on(self.resource.id).only_reading();
        match self.call {
            ViewCall::Sample { .. } => answered("sample"),
            ViewCall::Load { .. } => answered("load"),
            ViewCall::GenerateMips => queued("generate_mips"),
            ViewCall::SetResourceMinLod(_) => queued("set_resource_min_lod"),
            ViewCall::ProveResidency { .. } => answered("prove_residency"),
            ViewCall::FinestSafeMap { .. } => answered("finest_safe_map"),
        }
    }

    pub fn owned(&self) -> ViewCommand<'static> {
        let call = match self.call {
            ViewCall::Sample { sampler, ref samples, wanted } => {
                ViewCall::Sample { sampler, samples: samples.to_vec().into(), wanted }
            }
            ViewCall::Load { ref loads, wanted } => ViewCall::Load { loads: loads.to_vec().into(), wanted },
            ViewCall::GenerateMips => ViewCall::GenerateMips,
            ViewCall::SetResourceMinLod(min_lod) => ViewCall::SetResourceMinLod(min_lod),
            ViewCall::ProveResidency { sampler, ref map } => {
                ViewCall::ProveResidency { sampler, map: Cow::Owned(ResidencyMap::clone(map)) }
            }
            ViewCall::FinestSafeMap { sampler, desc } => ViewCall::FinestSafeMap { sampler, desc },
        };
        ViewCommand { resource: self.resource.clone(), view: self.view, call }
    }

    /// The view's mips and slices, under the resource's LOD clamp.
    pub(super) fn surface(&self, min_lod: f32) -> Result<Surface<'_>, InvalidArgument> {
        Surface::new(&self.resource.tiling, &self.view, min_lod)
    }

    pub(super) fn check_misc_flag(&self, needs: MiscFlags) -> Result<(), InvalidArgument> {
        let misc = match &self.resource.tiling.desc {
            ResourceDesc::Buffer(buffer) => buffer.misc,
            ResourceDesc::Texture(texture) => texture.misc,
        };
        require!(misc.contains(needs), MissingMiscFlag { needs, misc });
        Ok(())
    }
}
