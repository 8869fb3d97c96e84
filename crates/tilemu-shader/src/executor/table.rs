//! What one stage has in the slots that its shader declares, for one draw.

use std::{
    ops::Range,
    sync::atomic::{AtomicU32, Ordering},
};

use tilemu::{
    Comparison, Reduction, Sampler, TexelCodec, ViewDesc,
    draw::{Binding, Draw, Slot, ViewSlot},
};

use super::{code::SlotUse, mismatch::mismatch, shader::Shader};
use crate::{
    bytecode::ResourceKind,
    error::{DrawError, InvalidState},
    view::{ShaderResourceView, UnorderedAccessView, View, ViewDimension},
};

/// The steps that one group of lanes, or one thread group, may take, each by its [weight](super::weights).
pub(crate) const DEFAULT_STEP_LIMIT: u64 = 1 << 26;
pub(super) const CONSTANT_BYTES: u32 = 16;

#[derive(Debug)]
pub(super) enum Bound<'a> {
    Nothing,
    /// How a view does not suit the declaration. Direct3D objects only if an instruction uses it.
    Unsuitable(String),
    /// A texture's shader resource view.
    Texture {
        slot: ViewSlot,
        view: &'a View,
    },
    /// Anything else. A constant buffer has no view, and only a typed view has a codec.
    Bytes {
        slot: Slot,
        range: Range<u64>,
        view: Option<&'a View>,
        codec: Option<TexelCodec>,
    },
}

impl<'a> Bound<'a> {
    pub fn view(&self) -> Option<&'a View> {
        match *self {
            Self::Texture { view, .. } => Some(view),
            Self::Bytes { view, .. } => view,
            Self::Nothing | Self::Unsuitable(_) => None,
        }
    }

    fn new(
        draw: &mut Draw<'a>,
        view: &'a View,
        kind: ResourceKind,
        binding: Binding,
    ) -> tilemu::Result<Self> {
        let (description, resource) = (view.description(), view.resource());
        if let Some(problem) = mismatch(view, kind) {
            return Ok(Self::Unsuitable(problem));
        }
        if binding == Binding::Input && description.dimension != ViewDimension::Buffer {
            let (mip, slice) = (description.first_mip, description.first_slice);
            let mut desc = ViewDesc::default().format(view.format()).mips(mip..mip + description.mip_levels);
            if description.dimension != ViewDimension::Texture3D {
                desc = desc.slices(slice..slice + description.array_size);
            }
            return Ok(Self::Texture { slot: draw.bind_view(resource.view(desc))?, view });
        }
        let codec = TexelCodec::new(view.format());
        if codec.is_none() && matches!(kind, ResourceKind::Typed(_)) {
            return Ok(Self::Unsuitable(format!(
                "a shader cannot address the texels of {}",
                view.format().name()
            )));
        }
        Ok(Self::Bytes { slot: draw.bind(resource, binding)?, range: view.bytes(), view: Some(view), codec })
    }
}

/// A UAV's counter while a draw runs.
#[derive(Debug)]
struct Counter<'a> {
    binding: usize,
    uav: &'a UnorderedAccessView,
    count: AtomicU32,
}

/// A shader with its bindings.
#[derive(Debug)]
pub(crate) struct Table<'a> {
    pub(super) shader: &'a Shader,
    pub(super) step_limit: u64,
    pub(super) samplers: Vec<Sampler>,
    bindings: Vec<Bound<'a>>,
    counters: Vec<Counter<'a>>,
}

impl<'a> Table<'a> {
    /// Binds to the draw what the functions give for each declared slot. A constant buffer comes with its first
    /// constant and its number of constants.
    pub fn bind(
        shader: &'a Shader,
        draw: &mut Draw<'a>,
        step_limit: u64,
        constant_buffer: impl Fn(usize) -> Option<(&'a tilemu::Resource, u32, u32)>,
        view: impl Fn(usize) -> Option<&'a ShaderResourceView>,
        sampler: impl Fn(usize) -> Option<&'a Sampler>,
        uav: impl Fn(usize) -> Option<&'a UnorderedAccessView>,
    ) -> Result<Self, DrawError> {
        let (declarations, mut bindings, mut counters) = (shader.declarations(), Vec::new(), Vec::new());
        for &(slot, _) in &declarations.constant_buffers {
            bindings.push(match constant_buffer(slot as usize) {
                Some((buffer, first, count)) => {
                    let tilemu::ResourceDesc::Buffer(desc) = buffer.tiling().desc() else {
                        return Err(InvalidState::Conflict { what: "a constant buffer is a texture" }.into());
                    };
                    let byte = |constants: u64| (constants * u64::from(CONSTANT_BYTES)).min(desc.bytes);
                    let range = byte(first.into())..byte(u64::from(first) + u64::from(count));
                    Bound::Bytes { slot: draw.bind(buffer, Binding::Input)?, range, view: None, codec: None }
                }
                None => Bound::Nothing,
            });
        }
        for &(slot, kind) in &declarations.views {
            let bound = view(slot as usize).map(|view| Bound::new(draw, view, kind, Binding::Input));
            bindings.push(bound.transpose()?.unwrap_or(Bound::Nothing));
        }
        for &(slot, kind) in &declarations.uavs {
            let Some(uav) = uav(slot as usize) else {
                bindings.push(Bound::Nothing);
                continue;
            };
            counters.extend(uav.counter().map(|count| Counter {
                binding: bindings.len(),
                uav,
                count: count.into(),
            }));
            bindings.push(Bound::new(draw, uav, kind, Binding::UnorderedAccess)?);
        }
        let samplers = declarations.samplers.iter().map(|&(slot, compares)| match sampler(slot as usize) {
            Some(sampler) => *sampler,
            None if compares => Sampler::default().reduction(Reduction::Comparison(Comparison::Never)),
            None => Sampler::default(),
        });
        Ok(Self { shader, step_limit, samplers: samplers.collect(), bindings, counters })
    }

    /// Gives the UAVs the counts that the draw left. Call it once the draw has succeeded.
    pub fn commit_counters(&self) {
        for counter in &self.counters {
            counter.uav.set_counter(counter.count.load(Ordering::Relaxed));
        }
    }

    /// What an instruction finds in its slot.
    pub(super) fn get(&self, resource: SlotUse) -> Result<&Bound<'a>, DrawError> {
        match &self.bindings[resource.binding] {
            Bound::Unsuitable(problem) => Err(self.misuse(resource, problem)),
            bound => Ok(bound),
        }
    }

    pub(super) fn counter(&self, uav: SlotUse) -> Result<&AtomicU32, DrawError> {
        let counter = self.counters.iter().find(|counter| counter.binding == uav.binding);
        counter.map(|counter| &counter.count).ok_or_else(|| self.misuse(uav, "the view has no counter"))
    }

    #[cold]
    pub(super) fn misuse(&self, resource: SlotUse, problem: &str) -> DrawError {
        InvalidState::Binding { binding: self.shader.describe_site(resource.site), problem: problem.into() }
            .into()
    }
}
