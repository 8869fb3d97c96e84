//! The input assembler's bindings.

use tilemu::BindFlags;
use tilemu_d3d11_bindings::*;
use tilemu_shader::Topology;

use super::{
    arguments::{SlotRange, check_buffer, public},
    bound::{Bound, IndexBinding, VERTEX_BUFFER_SLOTS, VertexBinding},
    conflicts::Binding,
    snapshot::is_patch_list,
};
use crate::{
    com::Owner,
    emulator::{Failure, Fallible},
    objects::{Resource, require},
};

impl Bound {
    pub fn set_topology(&mut self, topology: D3D_PRIMITIVE_TOPOLOGY) -> Fallible {
        if topology != D3D_PRIMITIVE_TOPOLOGY::default() && !is_patch_list(topology) {
            Topology::try_from(topology.0.cast_unsigned()).map_err(Failure::invalid)?;
        }
        self.topology = topology;
        Ok(())
    }

    pub fn set_vertex_buffers(
        &mut self,
        owner: &Owner,
        [first, count]: [u32; 2],
        given: In<Option<ID3D11Buffer>>,
        strides: In<u32>,
        offsets: In<u32>,
    ) -> Fallible {
        let range = SlotRange::new(first, count, VERTEX_BUFFER_SLOTS)?;
        let buffers = range.buffers(owner, given, BindFlags::VERTEX_BUFFER, "ppVertexBuffers")?;
        // A call that only empties slots needs neither array.
        let only_empties = buffers.iter().all(Option::is_none);
        let array = |array, name| if only_empties { Ok(&[][..]) } else { range.array(array, name) };
        let (strides, offsets) = (array(strides, "pStrides")?, array(offsets, "pOffsets")?);
        for (nth, (slot, buffer)) in range.slots().zip(buffers).enumerate() {
            let binding =
                buffer.map(|buffer| VertexBinding { buffer, stride: strides[nth], offset: offsets[nth] });
            let binding =
                binding.filter(|binding| self.admits_input(owner, Binding::Buffer(&binding.buffer)));
            self.vertex_buffers.set(slot, binding);
        }
        Ok(())
    }

    pub fn set_index_buffer(
        &mut self,
        owner: &Owner,
        given: Ref<ID3D11Buffer>,
        format: DXGI_FORMAT,
        offset: u32,
    ) -> Fallible {
        let buffer = owner.find_optional::<Resource>(given.as_ref(), "pIndexBuffer")?;
        if let Some(buffer) = &buffer {
            check_buffer(buffer, BindFlags::INDEX_BUFFER, "pIndexBuffer")?;
            require!(
                [DXGI_FORMAT_R16_UINT, DXGI_FORMAT_R32_UINT].contains(&format),
                "Format is {}, and must be R16_UINT or R32_UINT",
                format.0
            );
        }
        let buffer = buffer.filter(|buffer| self.admits_input(owner, Binding::Buffer(buffer)));
        self.index = IndexBinding { buffer, format, offset };
        Ok(())
    }

    pub fn get_vertex_buffers(
        &self,
        [first, count]: [u32; 2],
        buffers: Out<Option<ID3D11Buffer>>,
        strides: Out<u32>,
        offsets: Out<u32>,
    ) -> Fallible {
        let range = SlotRange::new(first, count, VERTEX_BUFFER_SLOTS)?;
        let held = |slot| self.vertex_buffers.get(slot);
        range.answer(buffers, |slot| held(slot)?.buffer.interface());
        range.answer(strides, |slot| held(slot).map_or(0, |binding| binding.stride));
        range.answer(offsets, |slot| held(slot).map_or(0, |binding| binding.offset));
        Ok(())
    }

    pub fn get_index_buffer(
        &self,
        buffer: Out<Option<ID3D11Buffer>>,
        format: Out<DXGI_FORMAT>,
        offset: Out<u32>,
    ) -> Fallible {
        buffer.write(public(self.index.buffer.as_ref()));
        format.write(self.index.format);
        offset.write(self.index.offset);
        Ok(())
    }
}
