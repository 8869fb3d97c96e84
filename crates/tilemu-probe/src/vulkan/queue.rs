//! Submitting work. Every call waits for it, and returns the time from submission to completion.

use std::time::{Duration, Instant};

use ash::prelude::VkResult;
use ash::vk;
use cpu_time::ProcessTime;

use super::gpu::Gpu;
use crate::error::{Error, OrFailed};

impl Gpu {
    /// Runs the commands that `record` gives. Later commands and the processor see their writes.
    pub(super) fn execute(&self, record: impl FnOnce(vk::CommandBuffer)) -> Result<Duration, Error> {
        let device = &self.device;
        let info = vk::CommandPoolCreateInfo::default().queue_family_index(self.adapter.queue_family);
        let publish = vk::MemoryBarrier::default()
            .src_access_mask(vk::AccessFlags::MEMORY_WRITE)
            .dst_access_mask(vk::AccessFlags::MEMORY_READ | vk::AccessFlags::HOST_READ);
        // SAFETY: the pool and its one buffer are new, and outlive the submission.
        unsafe {
            let pool = device.create_command_pool(&info, None).or_failed("vkCreateCommandPool")?;
            let pool = self.own(pool, ash::Device::destroy_command_pool);
            let info =
                vk::CommandBufferAllocateInfo::default().command_pool(pool.handle).command_buffer_count(1);
            let commands = device.allocate_command_buffers(&info).or_failed("vkAllocateCommandBuffers")?;
            device
                .begin_command_buffer(commands[0], &Default::default())
                .or_failed("vkBeginCommandBuffer")?;
            record(commands[0]);
            device.cmd_pipeline_barrier(
                commands[0],
                vk::PipelineStageFlags::ALL_COMMANDS,
                vk::PipelineStageFlags::ALL_COMMANDS | vk::PipelineStageFlags::HOST,
                vk::DependencyFlags::empty(),
                &[publish],
                &[],
                &[],
            );
            device.end_command_buffer(commands[0]).or_failed("vkEndCommandBuffer")?;
            let work = [vk::SubmitInfo::default().command_buffers(&commands)];
            self.finish("vkQueueSubmit", |fence| device.queue_submit(self.queue, &work, fence))
        }
    }

    /// Waits for the work that `submit` queues with the fence that it is given.
    pub(super) fn finish(
        &self,
        call: &'static str,
        submit: impl FnOnce(vk::Fence) -> VkResult<()>,
    ) -> Result<Duration, Error> {
        let device = &self.device;
        // SAFETY: the fence is new, and outlives the wait.
        unsafe {
            let fence = device.create_fence(&Default::default(), None).or_failed("vkCreateFence")?;
            let fence = self.own(fence, ash::Device::destroy_fence);
            let (start, cpu_start) = (Instant::now(), ProcessTime::now());
            submit(fence.handle).or_failed(call)?;
            device.wait_for_fences(&[fence.handle], true, u64::MAX).or_failed("vkWaitForFences")?;
            // Processor time leaves out other programs' turns. Windows counts it in steps of 16 ms.
            Ok(if self.adapter.is_cpu && !cfg!(windows) { cpu_start.elapsed() } else { start.elapsed() })
        }
    }
}
