//! The compute pipeline of `shaders/sample.comp`.

use std::io::Cursor;
use std::time::Duration;

use ash::vk;

use super::gpu::{Gpu, Owned};
use super::memory::HostBuffer;
use super::sparse_image::{SparseImage, colour_mips};
use crate::error::{Error, OrFailed};

const SPIRV: &[u8] = include_bytes!("../../shaders/sample.spv");
const WORKGROUP_LANES: usize = 64;
const BINDINGS: [vk::DescriptorType; 2] =
    [vk::DescriptorType::COMBINED_IMAGE_SAMPLER, vk::DescriptorType::STORAGE_BUFFER];

/// The shader, specialised for one kind of access and bound to one image.
pub(crate) struct Kernel<'g> {
    pipeline: Owned<'g, vk::Pipeline>,
    layout: Owned<'g, vk::PipelineLayout>,
    descriptors: Descriptors<'g>,
}

impl<'g> Kernel<'g> {
    /// The number of invocations in a dispatch.
    pub(crate) const LANES: usize = 4096;

    /// `access` is the shader's `ACCESS`. Without `blend_mips` the sampler sees mip 0 alone.
    pub(crate) fn new(image: &'g SparseImage<'g>, access: u32, blend_mips: bool) -> Result<Self, Error> {
        let gpu = image.image.gpu;
        let descriptors = Descriptors::new(image, blend_mips)?;
        let sets = [descriptors.layout.handle];
        let steps = [vk::PushConstantRange::default().stage_flags(vk::ShaderStageFlags::COMPUTE).size(4)];
        let info = vk::PipelineLayoutCreateInfo::default().set_layouts(&sets).push_constant_ranges(&steps);
        // SAFETY: the set's layout is this device's, and the pipeline's is new.
        let layout = unsafe {
            let layout = gpu.device.create_pipeline_layout(&info, None);
            gpu.own(layout.or_failed("vkCreatePipelineLayout")?, ash::Device::destroy_pipeline_layout)
        };
        let pipeline = compile(gpu, layout.handle, access)?;
        Ok(Self { pipeline, layout, descriptors })
    }

    /// Has every lane take `steps` samples, starting from its seed.
    pub(crate) fn dispatch(&mut self, steps: u32) -> Result<Duration, Error> {
        let (gpu, layout) = (self.layout.gpu, self.layout.handle);
        let (device, compute) = (&gpu.device, vk::PipelineBindPoint::COMPUTE);
        // SAFETY: the pipeline, the set and the constant all follow `layout`, and the buffer has
        // room for every lane.
        gpu.execute(|commands| unsafe {
            device.cmd_bind_pipeline(commands, compute, self.pipeline.handle);
            device.cmd_bind_descriptor_sets(commands, compute, layout, 0, &[self.descriptors.set], &[]);
            let stage = vk::ShaderStageFlags::COMPUTE;
            device.cmd_push_constants(commands, layout, stage, 0, &steps.to_ne_bytes());
            device.cmd_dispatch(commands, (Self::LANES / WORKGROUP_LANES) as u32, 1, 1);
        })
    }

    /// Each lane's seed.
    pub(crate) fn seeds(&mut self) -> &mut [u32] {
        &mut self.descriptors.lanes.words()[..Self::LANES]
    }

    /// The sum of the colours that a lane saw in the last dispatch.
    pub(crate) fn sum(&mut self, lane: usize) -> [f32; 4] {
        let sums = &self.descriptors.lanes.words()[Self::LANES..];
        std::array::from_fn(|channel| f32::from_bits(sums[4 * lane + channel]))
    }
}

fn compile(gpu: &Gpu, layout: vk::PipelineLayout, access: u32) -> Result<Owned<'_, vk::Pipeline>, Error> {
    let code = ash::util::read_spv(&mut Cursor::new(SPIRV)).expect("sample.spv is SPIR-V");
    let info = vk::ShaderModuleCreateInfo::default().code(&code);
    let (entries, data) = ([vk::SpecializationMapEntry::default().size(4)], access.to_ne_bytes());
    let constants = vk::SpecializationInfo::default().map_entries(&entries).data(&data);
    // SAFETY: the shader is valid and matches `layout`, and both objects are new.
    unsafe {
        let module = gpu.device.create_shader_module(&info, None).or_failed("vkCreateShaderModule")?;
        let module = gpu.own(module, ash::Device::destroy_shader_module);
        let stage = vk::PipelineShaderStageCreateInfo::default()
            .stage(vk::ShaderStageFlags::COMPUTE)
            .module(module.handle)
            .name(c"main")
            .specialization_info(&constants);
        let info = vk::ComputePipelineCreateInfo::default().stage(stage).layout(layout);
        let pipelines = gpu
            .device
            .create_compute_pipelines(vk::PipelineCache::null(), &[info], None)
            .map_err(|(_, code)| code)
            .or_failed("vkCreateComputePipelines")?;
        Ok(gpu.own(pipelines[0], ash::Device::destroy_pipeline))
    }
}

/// The shader's one descriptor set, and what it refers to.
struct Descriptors<'g> {
    set: vk::DescriptorSet,
    _pool: Owned<'g, vk::DescriptorPool>,
    layout: Owned<'g, vk::DescriptorSetLayout>,
    _view: Owned<'g, vk::ImageView>,
    _sampler: Owned<'g, vk::Sampler>,
    lanes: HostBuffer<'g>,
}

impl<'g> Descriptors<'g> {
    fn new(image: &'g SparseImage<'g>, blend_mips: bool) -> Result<Self, Error> {
        let gpu = image.image.gpu;
        let (view, sampler) = (view(image)?, sampler(gpu, blend_mips)?);
        // A seed and four sums a lane.
        let lanes = HostBuffer::new(gpu, 5 * Kernel::LANES)?;
        let (layout, pool) = (set_layout(gpu)?, descriptor_pool(gpu)?);
        let layouts = [layout.handle];
        let info =
            vk::DescriptorSetAllocateInfo::default().descriptor_pool(pool.handle).set_layouts(&layouts);
        // SAFETY: the pool has room for one set of this layout.
        let set =
            unsafe { gpu.device.allocate_descriptor_sets(&info) }.or_failed("vkAllocateDescriptorSets")?[0];

        let images = [vk::DescriptorImageInfo::default()
            .sampler(sampler.handle)
            .image_view(view.handle)
            .image_layout(vk::ImageLayout::SHADER_READ_ONLY_OPTIMAL)];
        let buffers = [vk::DescriptorBufferInfo::default().buffer(lanes.buffer.handle).range(vk::WHOLE_SIZE)];
        let write = |binding: u32| {
            vk::WriteDescriptorSet::default()
                .dst_set(set)
                .dst_binding(binding)
                .descriptor_type(BINDINGS[binding as usize])
        };
        let writes = [write(0).image_info(&images), write(1).buffer_info(&buffers)];
        // SAFETY: each write has its binding's type, and what it names is kept beside the set.
        unsafe { gpu.device.update_descriptor_sets(&writes, &[]) };
        Ok(Self { set, _pool: pool, layout, _view: view, _sampler: sampler, lanes })
    }
}

fn view<'g>(image: &'g SparseImage<'g>) -> Result<Owned<'g, vk::ImageView>, Error> {
    let gpu = image.image.gpu;
    let info = vk::ImageViewCreateInfo::default()
        .image(image.image.handle)
        .view_type(vk::ImageViewType::TYPE_2D)
        .format(image.shape.format)
        .subresource_range(colour_mips(0, image.shape.mip_levels));
    // SAFETY: the view is new, has the image's own format and mips, and borrows the image.
    unsafe {
        let view = gpu.device.create_image_view(&info, None).or_failed("vkCreateImageView")?;
        Ok(gpu.own(view, ash::Device::destroy_image_view))
    }
}

fn sampler(gpu: &Gpu, blend_mips: bool) -> Result<Owned<'_, vk::Sampler>, Error> {
    let mut info = vk::SamplerCreateInfo::default()
        .mag_filter(vk::Filter::LINEAR)
        .min_filter(vk::Filter::LINEAR)
        .address_mode_u(vk::SamplerAddressMode::REPEAT)
        .address_mode_v(vk::SamplerAddressMode::REPEAT);
    if blend_mips {
        info = info.mipmap_mode(vk::SamplerMipmapMode::LINEAR).max_lod(vk::LOD_CLAMP_NONE);
    }
    // SAFETY: the sampler is new and needs no optional feature.
    unsafe {
        let sampler = gpu.device.create_sampler(&info, None).or_failed("vkCreateSampler")?;
        Ok(gpu.own(sampler, ash::Device::destroy_sampler))
    }
}

fn set_layout(gpu: &Gpu) -> Result<Owned<'_, vk::DescriptorSetLayout>, Error> {
    let bindings = [0, 1].map(|binding: u32| {
        vk::DescriptorSetLayoutBinding::default()
            .binding(binding)
            .descriptor_type(BINDINGS[binding as usize])
            .descriptor_count(1)
            .stage_flags(vk::ShaderStageFlags::COMPUTE)
    });
    let info = vk::DescriptorSetLayoutCreateInfo::default().bindings(&bindings);
    // SAFETY: the bindings are distinct, and the layout is new.
    unsafe {
        let layout = gpu.device.create_descriptor_set_layout(&info, None);
        let layout = layout.or_failed("vkCreateDescriptorSetLayout")?;
        Ok(gpu.own(layout, ash::Device::destroy_descriptor_set_layout))
    }
}

fn descriptor_pool(gpu: &Gpu) -> Result<Owned<'_, vk::DescriptorPool>, Error> {
    let sizes = BINDINGS.map(|ty| vk::DescriptorPoolSize { ty, descriptor_count: 1 });
    let info = vk::DescriptorPoolCreateInfo::default().max_sets(1).pool_sizes(&sizes);
    // SAFETY: no count is zero, and the pool is new.
    unsafe {
        let pool = gpu.device.create_descriptor_pool(&info, None).or_failed("vkCreateDescriptorPool")?;
        Ok(gpu.own(pool, ash::Device::destroy_descriptor_pool))
    }
}
