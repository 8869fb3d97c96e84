//! Loading the driver and opening a device.

use std::fmt;

use ash::vk;

use crate::error::{Error, OrFailed};

/// A Vulkan device with sparse residency for 2D images, and one queue on it.
pub struct Gpu {
    pub(super) device: ash::Device,
    pub(super) queue: vk::Queue,
    pub(super) adapter: Adapter,
    pub(super) instance: Instance,
}

impl Gpu {
    /// Opens the first device with sparse residency whose name contains `name`, in any case.
    pub fn open(name: Option<&str>) -> Result<Self, Error> {
        let instance = Instance::new()?;
        let adapter = choose(instance.adapters()?, name)?;
        let queues = [vk::DeviceQueueCreateInfo::default()
            .queue_family_index(adapter.queue_family)
            .queue_priorities(&[1.0])];
        let info =
            vk::DeviceCreateInfo::default().queue_create_infos(&queues).enabled_features(&adapter.features);
        // SAFETY: the adapter is this instance's, and has these features and this queue family.
        let device =
            unsafe { instance.raw.create_device(adapter.handle, &info, None) }.or_failed("vkCreateDevice")?;
        // SAFETY: the device was created with this queue.
        let queue = unsafe { device.get_device_queue(adapter.queue_family, 0) };
        Ok(Self { device, queue, adapter, instance })
    }

    /// The name that the driver gives the device.
    pub fn name(&self) -> &str {
        &self.adapter.name
    }

    /// Destroys `handle` with `destroy` when the result is dropped.
    ///
    /// # Safety
    /// `handle` is this device's and has no other owner.
    pub(super) unsafe fn own<T: Copy>(&self, handle: T, destroy: Destroy<T>) -> Owned<'_, T> {
        Owned { gpu: self, handle, destroy }
    }
}

impl fmt::Debug for Gpu {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Gpu").field(&self.name()).finish()
    }
}

impl Drop for Gpu {
    fn drop(&mut self) {
        // SAFETY: the device's objects borrow `self`, so they are gone, and all work was waited for.
        unsafe { self.device.destroy_device(None) }
    }
}

type Destroy<T> = unsafe fn(&ash::Device, T, Option<&vk::AllocationCallbacks<'_>>);

/// A Vulkan object of a [`Gpu`], destroyed on drop.
pub(crate) struct Owned<'g, T: Copy> {
    pub(super) gpu: &'g Gpu,
    pub(super) handle: T,
    destroy: Destroy<T>,
}

impl<T: Copy> Drop for Owned<'_, T> {
    fn drop(&mut self) {
        // SAFETY: this is the only owner, and every submission is waited for before it returns.
        unsafe { (self.destroy)(&self.gpu.device, self.handle, None) }
    }
}

pub(super) struct Instance {
    pub(super) raw: ash::Instance,
    _loader: ash::Entry,
}

impl Instance {
    fn new() -> Result<Self, Error> {
        // SAFETY: the system's Vulkan loader is trusted, and stays loaded as long as the instance.
        let loader = unsafe { ash::Entry::load() }.map_err(|e| Error::NoLoader(e.to_string()))?;
        let application = vk::ApplicationInfo::default().api_version(vk::API_VERSION_1_1);
        let info = vk::InstanceCreateInfo::default().application_info(&application);
        // SAFETY: `info` asks for no layer or extension.
        match unsafe { loader.create_instance(&info, None) } {
            Err(vk::Result::ERROR_INCOMPATIBLE_DRIVER) => Err(Error::NoDevice),
            raw => Ok(Self { raw: raw.or_failed("vkCreateInstance")?, _loader: loader }),
        }
    }

    fn adapters(&self) -> Result<Vec<Adapter>, Error> {
        // SAFETY: the instance is alive.
        let handles = match unsafe { self.raw.enumerate_physical_devices() } {
            // The loader's answer when drivers are installed but none finds its hardware.
            Err(vk::Result::ERROR_INITIALIZATION_FAILED) => Vec::new(),
            handles => handles.or_failed("vkEnumeratePhysicalDevices")?,
        };
        Ok(handles.into_iter().map(|handle| self.describe(handle)).collect())
    }

    fn describe(&self, handle: vk::PhysicalDevice) -> Adapter {
        // SAFETY: `handle` came from this instance.
        let (properties, offered, families) = unsafe {
            (
                self.raw.get_physical_device_properties(handle),
                self.raw.get_physical_device_features(handle),
                self.raw.get_physical_device_queue_family_properties(handle),
            )
        };
        let needed = vk::QueueFlags::SPARSE_BINDING | vk::QueueFlags::COMPUTE;
        let family = families.iter().position(|family| family.queue_flags.contains(needed));
        let name = properties.device_name_as_c_str().unwrap_or_default();
        Adapter {
            handle,
            name: name.to_string_lossy().into_owned(),
            sparse: family.is_some() && offered.sparse_residency_image2_d == vk::TRUE,
            queue_family: family.unwrap_or_default() as u32,
            is_cpu: properties.device_type == vk::PhysicalDeviceType::CPU,
            // No more than these: robust buffer access, for one, would slow the shader.
            features: vk::PhysicalDeviceFeatures {
                sparse_binding: offered.sparse_binding,
                sparse_residency_image2_d: offered.sparse_residency_image2_d,
                sparse_residency4_samples: offered.sparse_residency4_samples,
                texture_compression_bc: offered.texture_compression_bc,
                ..Default::default()
            },
        }
    }
}

impl Drop for Instance {
    fn drop(&mut self) {
        // SAFETY: a `Gpu` destroys its device before its fields drop.
        unsafe { self.raw.destroy_instance(None) }
    }
}

/// A physical device.
#[derive(Default)]
pub(super) struct Adapter {
    pub(super) handle: vk::PhysicalDevice,
    pub(super) queue_family: u32,
    /// Whether it is a software driver, which works on this process's threads.
    pub(super) is_cpu: bool,
    features: vk::PhysicalDeviceFeatures,
    name: String,
    sparse: bool,
}

fn choose(adapters: Vec<Adapter>, name: Option<&str>) -> Result<Adapter, Error> {
    if adapters.is_empty() {
        return Err(Error::NoDevice);
    }
    let names = |adapters: &[Adapter]| adapters.iter().map(|a| a.name.clone()).collect();
    let wanted = name.unwrap_or_default();
    let (named, others): (Vec<_>, Vec<_>) = adapters
        .into_iter()
        .partition(|adapter| adapter.name.to_lowercase().contains(&wanted.to_lowercase()));
    let refusal = if named.is_empty() {
        Error::NoSuchDevice { wanted: wanted.to_owned(), present: names(&others) }
    } else {
        Error::NoSparseResidency { devices: names(&named) }
    };
    named.into_iter().find(|adapter| adapter.sparse).ok_or(refusal)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(name: Option<&str>) -> Result<String, String> {
        let adapters = [("Intel HD", false), ("NVIDIA H100", true), ("llvmpipe", true)]
            .map(|(name, sparse)| Adapter { name: name.into(), sparse, ..Default::default() });
        choose(adapters.into(), name).map(|adapter| adapter.name).map_err(|e| e.to_string())
    }

    #[test]
    fn the_default_is_the_first_device_with_sparse_residency() {
        assert_eq!(chosen(None).unwrap(), "NVIDIA H100");
    }

    #[test]
    fn part_of_a_name_in_any_case_picks_a_device() {
        assert_eq!(chosen(Some("LLVM")).unwrap(), "llvmpipe");
    }

    #[test]
    fn refusals_name_the_devices() {
        assert_eq!(
            chosen(Some("intel")).unwrap_err(),
            r#"no sparse residency for 2D images on ["Intel HD"]"#
        );
        assert_eq!(
            chosen(Some("amd")).unwrap_err(),
            r#"no Vulkan device is named "amd" among ["Intel HD", "NVIDIA H100", "llvmpipe"]"#
        );
        assert!(matches!(choose(Vec::new(), None), Err(Error::NoDevice)));
    }
}
