//! Sparse-resident 2D images: their tiling, their mappings and their texels.

use std::time::Duration;

use ash::vk;

use super::gpu::{Gpu, Owned};
use super::memory::{HostBuffer, Memory};
use crate::error::{Error, OrFailed};

/// The size of a tile in Direct3D, and of a standard sparse block in Vulkan.
const TILE_BYTES: u64 = 65_536;

/// What to create. No count is zero, and `mip_levels` is at most the full chain.
#[derive(Clone, Copy)]
pub(crate) struct ImageShape {
    pub(crate) format: vk::Format,
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) mip_levels: u32,
    pub(crate) array_size: u32,
    pub(crate) samples: u32,
}

impl ImageShape {
    fn extent(&self, mip: u32) -> vk::Extent3D {
        let (width, height) = ((self.width >> mip).max(1), (self.height >> mip).max(1));
        vk::Extent3D { width, height, depth: 1 }
    }

    fn create_info(&self) -> vk::ImageCreateInfo<'static> {
        use vk::ImageUsageFlags as Usage;
        let attachment = match self.format {
            vk::Format::D16_UNORM | vk::Format::D32_SFLOAT => Usage::DEPTH_STENCIL_ATTACHMENT,
            _ if self.samples > 1 => Usage::COLOR_ATTACHMENT,
            _ => Usage::empty(),
        };
        vk::ImageCreateInfo::default()
            .flags(vk::ImageCreateFlags::SPARSE_BINDING | vk::ImageCreateFlags::SPARSE_RESIDENCY)
            .image_type(vk::ImageType::TYPE_2D)
            .format(self.format)
            .extent(self.extent(0))
            .mip_levels(self.mip_levels)
            .array_layers(self.array_size)
            .samples(vk::SampleCountFlags::from_raw(self.samples))
            .usage(Usage::SAMPLED | Usage::TRANSFER_DST | attachment)
    }
}

/// An image with no memory of its own.
pub(crate) struct SparseImage<'g> {
    pub(super) image: Owned<'g, vk::Image>,
    pub(super) shape: ImageShape,
    needs: vk::SparseImageMemoryRequirements,
}

impl<'g> SparseImage<'g> {
    /// Creates the image, or returns `None` if the driver does not offer it.
    pub(crate) fn new(gpu: &'g Gpu, shape: ImageShape) -> Result<Option<Self>, Error> {
        let info = shape.create_info();
        if !is_offered(gpu, &info)? {
            return Ok(None);
        }
        // SAFETY: the driver offers this image, and it is new.
        let image = unsafe {
            match gpu.device.create_image(&info, None) {
                // The answers to an image past the driver's largest resource or address space.
                Err(vk::Result::ERROR_OUT_OF_DEVICE_MEMORY | vk::Result::ERROR_OUT_OF_HOST_MEMORY) => {
                    return Ok(None);
                }
                image => gpu.own(image.or_failed("vkCreateImage")?, ash::Device::destroy_image),
            }
        };
        // SAFETY: the image is this device's.
        let aspects = unsafe { gpu.device.get_image_sparse_memory_requirements(image.handle) };
        let texels = vk::ImageAspectFlags::COLOR | vk::ImageAspectFlags::DEPTH;
        let needs = aspects.into_iter().find(|a| a.format_properties.aspect_mask.intersects(texels));
        Ok(needs.map(|needs| Self { image, shape, needs }))
    }

    /// A tile's width and height in texels.
    pub(crate) fn tile_size(&self) -> (u32, u32) {
        let tile = self.needs.format_properties.image_granularity;
        (tile.width, tile.height)
    }

    /// The number of mips ahead of the tail.
    pub(crate) fn standard_mips(&self) -> u32 {
        self.needs.image_mip_tail_first_lod.min(self.shape.mip_levels)
    }

    /// The tiles in the tail. Drivers may report a size for a tail that holds no mip.
    pub(crate) fn packed_tiles(&self) -> u64 {
        if self.standard_mips() == self.shape.mip_levels {
            return 0;
        }
        self.needs.image_mip_tail_size.div_ceil(TILE_BYTES)
    }

    /// One binding for each tile of a colour image's standard mips, row by row, with no memory yet.
    pub(crate) fn standard_tiles(&self) -> Vec<vk::SparseImageMemoryBind> {
        let (tile_width, tile_height) = self.tile_size();
        let mut tiles = Vec::new();
        for mip in 0..self.standard_mips() {
            let extent = self.shape.extent(mip);
            for y in (0..extent.height).step_by(tile_height as usize) {
                for x in (0..extent.width).step_by(tile_width as usize) {
                    tiles.push(vk::SparseImageMemoryBind {
                        subresource: vk::ImageSubresource::default()
                            .aspect_mask(vk::ImageAspectFlags::COLOR)
                            .mip_level(mip),
                        offset: vk::Offset3D { x: x as i32, y: y as i32, z: 0 },
                        extent: vk::Extent3D {
                            width: tile_width.min(extent.width - x),
                            height: tile_height.min(extent.height - y),
                            depth: 1,
                        },
                        ..Default::default()
                    });
                }
            }
        }
        tiles
    }

    /// Allocates `tiles` tiles of memory that suits this image.
    pub(crate) fn allocate_pool(&self, tiles: u64) -> Result<Memory<'g>, Error> {
        let gpu = self.image.gpu;
        // SAFETY: the image is this device's.
        let needs = unsafe { gpu.device.get_image_memory_requirements(self.image.handle) };
        let flags = self.needs.format_properties.flags;
        if flags.contains(vk::SparseImageFormatFlags::NONSTANDARD_BLOCK_SIZE)
            || !TILE_BYTES.is_multiple_of(needs.alignment)
        {
            return Err(Error::Unsupported("standard 64 KiB tiles"));
        }
        gpu.allocate(needs.size(tiles * TILE_BYTES), vk::MemoryPropertyFlags::DEVICE_LOCAL)
    }

    /// Maps `tiles`, in order, to the first tiles of `pool`, in one call.
    pub(crate) fn map(
        &self,
        tiles: &[vk::SparseImageMemoryBind],
        pool: &Memory<'_>,
    ) -> Result<Duration, Error> {
        let binds: Vec<_> = (0..)
            .zip(tiles)
            .map(|(index, tile)| tile.memory(pool.handle).memory_offset(index * TILE_BYTES))
            .collect();
        let images = [vk::SparseImageMemoryBindInfo::default().image(self.image.handle).binds(&binds)];
        self.bind(vk::BindSparseInfo::default().image_binds(&images))
    }

    /// Maps every mip of a single-slice image to a new pool, in order.
    pub(crate) fn map_all(&self) -> Result<Memory<'g>, Error> {
        let tiles = self.standard_tiles();
        let pool = self.allocate_pool(tiles.len() as u64 + self.packed_tiles())?;
        self.map(&tiles, &pool)?;
        if self.packed_tiles() > 0 {
            let tail = [vk::SparseMemoryBind::default()
                .resource_offset(self.needs.image_mip_tail_offset)
                .size(self.needs.image_mip_tail_size)
                .memory(pool.handle)
                .memory_offset(tiles.len() as u64 * TILE_BYTES)];
            let images =
                [vk::SparseImageOpaqueMemoryBindInfo::default().image(self.image.handle).binds(&tail)];
            self.bind(vk::BindSparseInfo::default().image_opaque_binds(&images))?;
        }
        Ok(pool)
    }

    fn bind(&self, info: vk::BindSparseInfo<'_>) -> Result<Duration, Error> {
        let gpu = self.image.gpu;
        // SAFETY: the queue supports sparse binding, and `info` binds whole tiles of this image.
        gpu.finish("vkQueueBindSparse", |fence| unsafe {
            gpu.device.queue_bind_sparse(gpu.queue, &[info], fence)
        })
    }

    /// Fills one mip of a mapped image with all its bytes, row by row, and readies it for shaders.
    pub(crate) fn write_mip(&self, mip: u32, bytes: &[u8]) -> Result<(), Error> {
        let (gpu, image) = (self.image.gpu, self.image.handle);
        let extent = self.shape.extent(mip);
        let (words, _) = bytes.as_chunks();
        let mut staging = HostBuffer::new(gpu, words.len())?;
        staging.words().iter_mut().zip(words).for_each(|(word, &bytes)| *word = u32::from_ne_bytes(bytes));
        let layers = vk::ImageSubresourceLayers::default()
            .aspect_mask(vk::ImageAspectFlags::COLOR)
            .mip_level(mip)
            .layer_count(1);
        let copy = vk::BufferImageCopy::default().image_subresource(layers).image_extent(extent);
        let writable = vk::ImageLayout::TRANSFER_DST_OPTIMAL;
        // SAFETY: the buffer holds the whole mip, and both outlive the submission.
        gpu.execute(|commands| unsafe {
            self.change_layout(commands, mip, vk::ImageLayout::UNDEFINED, writable);
            let source = staging.buffer.handle;
            gpu.device.cmd_copy_buffer_to_image(commands, source, image, writable, &[copy]);
            self.change_layout(commands, mip, writable, vk::ImageLayout::SHADER_READ_ONLY_OPTIMAL);
        })?;
        Ok(())
    }

    /// # Safety
    /// `commands` is recording, and the mip is in the layout `from`.
    unsafe fn change_layout(
        &self,
        commands: vk::CommandBuffer,
        mip: u32,
        from: vk::ImageLayout,
        to: vk::ImageLayout,
    ) {
        let barrier = vk::ImageMemoryBarrier::default()
            .src_access_mask(vk::AccessFlags::MEMORY_WRITE)
            .dst_access_mask(vk::AccessFlags::MEMORY_READ | vk::AccessFlags::MEMORY_WRITE)
            .old_layout(from)
            .new_layout(to)
            .image(self.image.handle)
            .subresource_range(colour_mips(mip, 1));
        let (all, flags) = (vk::PipelineStageFlags::ALL_COMMANDS, vk::DependencyFlags::empty());
        let device = &self.image.gpu.device;
        // SAFETY: the caller's promise.
        unsafe { device.cmd_pipeline_barrier(commands, all, all, flags, &[], &[], &[barrier]) }
    }
}

pub(super) fn colour_mips(first: u32, count: u32) -> vk::ImageSubresourceRange {
    vk::ImageSubresourceRange::default()
        .aspect_mask(vk::ImageAspectFlags::COLOR)
        .base_mip_level(first)
        .level_count(count)
        .layer_count(1)
}

fn is_offered(gpu: &Gpu, info: &vk::ImageCreateInfo<'_>) -> Result<bool, Error> {
    let (instance, adapter) = (&gpu.instance.raw, gpu.adapter.handle);
    let vk::ImageCreateInfo { format, image_type, tiling, usage, flags, samples, .. } = *info;
    // SAFETY: the adapter is this instance's.
    let limits = match unsafe {
        instance
            .get_physical_device_image_format_properties(adapter, format, image_type, tiling, usage, flags)
    } {
        Err(vk::Result::ERROR_FORMAT_NOT_SUPPORTED) => return Ok(false),
        limits => limits.or_failed("vkGetPhysicalDeviceImageFormatProperties")?,
    };
    let fits = info.extent.width <= limits.max_extent.width
        && info.extent.height <= limits.max_extent.height
        && info.mip_levels <= limits.max_mip_levels
        && info.array_layers <= limits.max_array_layers
        && limits.sample_counts.contains(samples);
    // SAFETY: as above, and the format has this sample count.
    Ok(fits
        && unsafe {
            !instance
                .get_physical_device_sparse_image_format_properties(
                    adapter, format, image_type, samples, usage, tiling,
                )
                .is_empty()
        })
}
