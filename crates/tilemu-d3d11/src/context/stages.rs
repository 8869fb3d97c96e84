//! What each of the six shader stages has: a shader, constant buffers, views and samplers.

use tilemu::BindFlags;
use tilemu_d3d11_bindings::*;

use super::{
    arguments::{SlotRange, public},
    bound::{Bound, CONSTANT_BUFFER_SLOTS, ConstantBinding, MAX_CONSTANTS, SAMPLER_SLOTS, Stage, VIEW_SLOTS},
    conflicts::Binding,
};
use crate::{
    com::Owner,
    emulator::{Failure, Fallible},
    objects::{Shader, ShaderStage, ViewKind, require},
};

/// The first constant and the number of constants in each buffer, as `…SetConstantBuffers1` has them.
#[derive(Default)]
pub(super) struct ConstantRanges<'a> {
    pub firsts: In<'a, u32>,
    pub counts: In<'a, u32>,
}

impl Bound {
    pub fn set_shader(
        &mut self,
        owner: &Owner,
        stage: ShaderStage,
        given: Ref<impl Interface>,
        class_instances: u32,
    ) -> Fallible {
        let shader = owner.find_optional::<Shader>(given.as_ref(), "the shader")?;
        require!(
            shader.as_ref().is_none_or(|shader| shader.stage == stage),
            "the shader is for another stage"
        );
        self[stage].shader = shader;
        if class_instances > 0 { Err(Failure::unsupported("class linkage")) } else { Ok(()) }
    }

    pub fn set_views(
        &mut self,
        owner: &Owner,
        stage: ShaderStage,
        [first, count]: [u32; 2],
        given: In<Option<ID3D11ShaderResourceView>>,
    ) -> Fallible {
        let range = SlotRange::new(first, count, VIEW_SLOTS)?;
        let views = range.views(owner, given, ViewKind::ShaderResource, "ppShaderResourceViews")?;
        for (slot, view) in range.slots().zip(views) {
            let view = view.filter(|view| self.admits_input(owner, Binding::View(view)));
            self[stage].views.set(slot, view);
        }
        Ok(())
    }
}

impl Stage {
    pub fn set_constant_buffers(
        &mut self,
        owner: &Owner,
        [first, count]: [u32; 2],
        given: In<Option<ID3D11Buffer>>,
        ranges: ConstantRanges<'_>,
    ) -> Fallible {
        let range = SlotRange::new(first, count, CONSTANT_BUFFER_SLOTS)?;
        let buffers = range.buffers(owner, given, BindFlags::CONSTANT_BUFFER, "ppConstantBuffers")?;
        let (firsts, counts) = (range.optional(ranges.firsts), range.optional(ranges.counts));
        require!(
            firsts.is_some() == counts.is_some(),
            "only one of pFirstConstant and pNumConstants is NULL"
        );
        let constants_of =
            |nth: usize| firsts.zip(counts).map_or((0, MAX_CONSTANTS), |(a, b)| (a[nth], b[nth]));
        for (first, count) in (0..buffers.len()).filter(|&nth| buffers[nth].is_some()).map(constants_of) {
            require!(
                first.is_multiple_of(16) && count.is_multiple_of(16) && count <= MAX_CONSTANTS,
                "it takes {count} constants from number {first}: both must be multiples of 16, \
                 and the count at most {MAX_CONSTANTS}"
            );
        }
        for (nth, (slot, buffer)) in range.slots().zip(buffers).enumerate() {
            let (first_constant, constants) = constants_of(nth);
            self.constant_buffers
                .set(slot, buffer.map(|buffer| ConstantBinding { buffer, first_constant, constants }));
        }
        Ok(())
    }

    pub fn set_samplers(
        &mut self,
        owner: &Owner,
        [first, count]: [u32; 2],
        given: In<Option<ID3D11SamplerState>>,
    ) -> Fallible {
        let range = SlotRange::new(first, count, SAMPLER_SLOTS)?;
        for (slot, sampler) in range.slots().zip(range.objects(owner, given, "ppSamplers")?) {
            self.samplers.set(slot, sampler);
        }
        Ok(())
    }

    pub fn get_shader(&self, shader: Out<Option<impl Interface>>, class_instances: Out<u32>) -> Fallible {
        shader.write(public(self.shader.as_ref()));
        class_instances.write(0);
        Ok(())
    }

    pub fn get_constant_buffers(
        &self,
        [first, count]: [u32; 2],
        buffers: Out<Option<ID3D11Buffer>>,
        firsts: Out<u32>,
        counts: Out<u32>,
    ) -> Fallible {
        let range = SlotRange::new(first, count, CONSTANT_BUFFER_SLOTS)?;
        let held = |slot| self.constant_buffers.get(slot);
        range.answer(buffers, |slot| held(slot)?.buffer.interface());
        range.answer(firsts, |slot| held(slot).map_or(0, |binding| binding.first_constant));
        range.answer(counts, |slot| held(slot).map_or(MAX_CONSTANTS, |binding| binding.constants));
        Ok(())
    }

    pub fn get_views(
        &self,
        [first, count]: [u32; 2],
        views: Out<Option<ID3D11ShaderResourceView>>,
    ) -> Fallible {
        SlotRange::new(first, count, VIEW_SLOTS)?.answer(views, |slot| public(self.views.get(slot)));
        Ok(())
    }

    pub fn get_samplers(
        &self,
        [first, count]: [u32; 2],
        samplers: Out<Option<ID3D11SamplerState>>,
    ) -> Fallible {
        SlotRange::new(first, count, SAMPLER_SLOTS)?.answer(samplers, |slot| public(self.samplers.get(slot)));
        Ok(())
    }
}
