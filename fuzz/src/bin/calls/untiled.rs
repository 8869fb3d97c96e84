//! Untiled resources, Map, and the copies that have rows in a buffer on one side.

use tilemu::*;

use crate::{arguments::size, input::Input};

impl Input<'_> {
    /// A usage with the CPU access and the bind flags that suit it. The default usage suits any flags.
    fn usage(&mut self, bind: BindFlags) -> (Usage, CpuAccess, BindFlags) {
        self.pick([
            (Usage::Dynamic, CpuAccess::WRITE, BindFlags::SHADER_RESOURCE),
            (Usage::Staging, CpuAccess::READ | CpuAccess::WRITE, BindFlags::empty()),
            (Usage::Default, CpuAccess::empty(), bind),
        ])
    }

    pub fn untiled_buffer_desc(&mut self) -> BufferDesc {
        let mut desc = self.buffer_desc();
        if !self.rarely() {
            (desc.usage, desc.cpu_access, desc.bind) = self.usage(desc.bind);
        }
        desc
    }

    pub fn untiled_texture_desc(&mut self) -> TextureDesc {
        let mut desc = self.texture_desc();
        if !self.rarely() {
            (desc.usage, desc.cpu_access, desc.bind) = self.usage(desc.bind);
        }
        desc
    }

    /// Usually a multiple of `unit`.
    fn aligned(&mut self, limit: u64, unit: u64) -> u64 {
        let number = self.near(limit);
        if self.rarely() { number } else { number / unit * unit }
    }
}

pub fn call(
    input: &mut Input<'_>,
    device: &Device,
    resource: &Resource,
    buffer: &Resource,
) -> Result<Vec<u8>> {
    let (tiling, mut memory) = (resource.tiling(), Vec::new());
    let mode = input.pick([MapMode::NoWait, MapMode::Wait, MapMode::Discard]);
    let (offset, row_pitch) = (input.aligned(size(buffer.tiling(), 0).0, 512), input.aligned(4096, 256));
    match input.below(7) {
        0 => device.cpu_write(resource, input.area(tiling), input.data(), mode)?,
        1 => return device.cpu_read(resource, input.area(tiling), mode),
        2 => device.cpu_read_into(resource, input.area(tiling), input.sink(&mut memory), mode)?,
        3 => device.copy_tiles_from_buffer(resource, input.region(tiling), buffer, offset)?,
        4 => device.copy_tiles_to_buffer(buffer, offset, resource, input.region(tiling))?,
        5 => device.copy_texels_from_buffer(resource, input.area(tiling), buffer, offset, row_pitch)?,
        _ => device.copy_texels_to_buffer(buffer, offset, row_pitch, resource, input.area(tiling))?,
    }
    Ok(memory)
}
