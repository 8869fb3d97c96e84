//! Device memory, and buffers that the processor can read and write.

use ash::vk;

use super::gpu::{Gpu, Owned};
use crate::error::{Error, OrFailed};

pub(crate) type Memory<'g> = Owned<'g, vk::DeviceMemory>;

impl Gpu {
    pub(super) fn allocate(
        &self,
        needs: vk::MemoryRequirements,
        flags: vk::MemoryPropertyFlags,
    ) -> Result<Memory<'_>, Error> {
        // SAFETY: the adapter is this instance's.
        let offered = unsafe { self.instance.raw.get_physical_device_memory_properties(self.adapter.handle) };
        let (index, _) = (0u32..)
            .zip(offered.memory_types_as_slice())
            .find(|(index, kind)| {
                needs.memory_type_bits >> index & 1 == 1 && kind.property_flags.contains(flags)
            })
            .ok_or(Error::Unsupported("a suitable memory type"))?;
        let info = vk::MemoryAllocateInfo::default().allocation_size(needs.size).memory_type_index(index);
        // SAFETY: the memory type is the device's, and the allocation is new.
        unsafe {
            let memory = self.device.allocate_memory(&info, None).or_failed("vkAllocateMemory")?;
            Ok(self.own(memory, ash::Device::free_memory))
        }
    }
}

/// A buffer of 32-bit words in coherent, mapped memory.
pub(crate) struct HostBuffer<'g> {
    pub(super) buffer: Owned<'g, vk::Buffer>,
    _memory: Memory<'g>,
    words: *mut [u32],
}

impl<'g> HostBuffer<'g> {
    /// A buffer of `len` zeros, to copy from or to bind to a shader.
    pub(crate) fn new(gpu: &'g Gpu, len: usize) -> Result<Self, Error> {
        let device = &gpu.device;
        let info = vk::BufferCreateInfo::default()
            .size((len * size_of::<u32>()) as u64)
            .usage(vk::BufferUsageFlags::TRANSFER_SRC | vk::BufferUsageFlags::STORAGE_BUFFER);
        let flags = vk::MemoryPropertyFlags::HOST_VISIBLE | vk::MemoryPropertyFlags::HOST_COHERENT;
        // SAFETY: both objects are new, the memory fits the buffer, and Vulkan aligns a mapping
        // to at least 64 bytes.
        unsafe {
            let buffer = device.create_buffer(&info, None).or_failed("vkCreateBuffer")?;
            let buffer = gpu.own(buffer, ash::Device::destroy_buffer);
            let memory = gpu.allocate(device.get_buffer_memory_requirements(buffer.handle), flags)?;
            device.bind_buffer_memory(buffer.handle, memory.handle, 0).or_failed("vkBindBufferMemory")?;
            let start = device
                .map_memory(memory.handle, 0, vk::WHOLE_SIZE, vk::MemoryMapFlags::empty())
                .or_failed("vkMapMemory")?
                .cast::<u32>();
            start.write_bytes(0, len);
            let words = std::ptr::slice_from_raw_parts_mut(start, len);
            Ok(Self { buffer, _memory: memory, words })
        }
    }

    pub(crate) fn words(&mut self) -> &mut [u32] {
        // SAFETY: the mapping is initialised and lives as long as `self`. The device uses it only
        // during calls that borrow `self`.
        unsafe { &mut *self.words }
    }
}
