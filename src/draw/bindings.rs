//! What a draw has bound.

use std::sync::atomic::{AtomicU64, Ordering};

use super::terms::{Binding, Slot, ViewSlot};
use crate::{
    commands::DrawnBytes,
    device::{Device, Resource, View},
    layout::Piece,
    report::{Result, RuleSet},
    rules::{Access, Accesses, Role, SourcedWrite, broken_rules},
    sampling::{Sampler, codec::Codec, pinned::TileSource, plan::SamplerPlan, view::Surface},
    state::Gpu,
    types::{BindFlags, InvalidArgument, OutOfMemory, Tier},
    validation::check_bind,
};

/// A resource, with the rules that are not off for it.
#[derive(Clone, Copy)]
pub(super) struct Subject<'a> {
    pub device: &'a Device,
    pub resource: &'a Resource,
    pub rules: RuleSet,
}

impl<'a> Subject<'a> {
    fn new(device: &'a Device, gpu: &Gpu, resource: &'a Resource) -> Self {
        Self { device, resource, rules: RuleSet::active(&gpu.levels(&gpu[resource.id()])) }
    }

    /// Locks the device, to look at the resource's tiles.
    pub fn consult<T>(&self, look: impl FnOnce(&Gpu, &TileSource<'_>) -> T) -> T {
        let gpu = &self.device.state().gpu;
        look(gpu, &TileSource::with_rules(gpu, &gpu[self.resource.id()], self.rules))
    }
}

pub(super) struct BoundView<'a> {
    pub subject: Subject<'a>,
    pub surface: Surface<'a>,
    pub codec: Codec,
    tier: Tier,
}

impl<'a> BoundView<'a> {
    pub fn plan(&self, sampler: &Sampler) -> Result<SamplerPlan<'a>, InvalidArgument> {
        SamplerPlan::new(self.surface.clone(), sampler, self.tier)
    }
}

pub(super) struct BoundResource<'a> {
    pub subject: Subject<'a>,
    pub binding: Binding,
}

impl BoundResource<'_> {
    pub fn write_role(&self) -> Role {
        if self.binding == Binding::Target { Role::Render } else { Role::ShaderWrite }
    }

    /// Whether a write of unspecified bytes to one piece of a subresource would break any rule.
    pub fn would_break_a_rule(&self, gpu: &Gpu, piece: (u32, Piece)) -> Result<bool, OutOfMemory> {
        if !self.subject.resource.tiling().desc.is_tiled() {
            return Ok(false);
        }
        let access = &Access::new(gpu, self.subject.resource.id(), self.write_role(), [piece])?;
        let writes = &[SourcedWrite { access, source: &DrawnBytes::Unspecified { conflict: false } }];
        Ok(!broken_rules(gpu, Accesses { all: &[access], writes, ..Accesses::default() }).is_empty())
    }
}

pub(super) struct Bindings<'a> {
    /// Tells this draw's work from any other's.
    pub id: u64,
    pub device: &'a Device,
    pub views: Vec<BoundView<'a>>,
    pub resources: Vec<BoundResource<'a>>,
}

impl<'a> Bindings<'a> {
    pub fn new(device: &'a Device) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        Self { id: NEXT_ID.fetch_add(1, Ordering::Relaxed), device, views: Vec::new(), resources: Vec::new() }
    }

    pub fn add_view(&mut self, View { resource, desc }: View<'a>) -> Result<ViewSlot> {
        self.device.check_resource(resource)?;
        let gpu = &self.device.state().gpu;
        self.views.push(BoundView {
            subject: Subject::new(self.device, gpu, resource),
            codec: desc.codec(resource.tiling(), gpu.api)?,
            surface: Surface::new(resource.tiling(), &desc, gpu[resource.id()].min_lod)?,
            tier: gpu.tier,
        });
        Ok(ViewSlot(self.views.len() as u32 - 1))
    }

    pub fn add_resource(&mut self, resource: &'a Resource, binding: Binding) -> Result<Slot> {
        self.device.check_resource(resource)?;
        let is_same = |bound: &BoundResource<'_>| {
            bound.subject.resource.id() == resource.id() && bound.binding == binding
        };
        if let Some(slot) = self.resources.iter().position(is_same) {
            return Ok(Slot(slot as u32));
        }
        match binding {
            Binding::Input => {}
            Binding::UnorderedAccess => check_bind(resource.tiling(), BindFlags::UNORDERED_ACCESS)?,
            Binding::Target => check_bind(resource.tiling(), BindFlags::TARGET)?,
        }
        let subject = Subject::new(self.device, &self.device.state().gpu, resource);
        self.resources.push(BoundResource { subject, binding });
        Ok(Slot(self.resources.len() as u32 - 1))
    }

    #[inline]
    pub fn view(&self, slot: ViewSlot) -> Result<&BoundView<'a>, InvalidArgument> {
        self.views.get(slot.0 as usize).ok_or_else(foreign_slot)
    }

    #[inline]
    pub fn resource(&self, slot: Slot) -> Result<&BoundResource<'a>, InvalidArgument> {
        self.resources.get(slot.0 as usize).ok_or_else(foreign_slot)
    }
}

#[cold]
fn foreign_slot() -> InvalidArgument {
    InvalidArgument::described("the slot is another draw's")
}
