//! Making and destroying devices.

use std::{
    ffi::{CStr, c_char},
    fs::File,
    mem::offset_of,
    ptr,
};

use tilemu::{Api, Device, DeviceBuilder, HeapTier, InvalidArgument, Profile, Tier, trace::RecordedData};

use crate::{
    Text, TilemuDevice, TilemuResult, TilemuSite,
    exit::flush_recordings_at_exit,
    growable::{self, Growable},
    instance::{Instance, call},
    pointers::{Out, required},
    status::{Failure, Outcome, guard, require},
    text::profile_name,
};

/// Direct3D 11: tiled resources, each on one tile pool at a time.
pub const TILEMU_API_D3D11: u32 = 11;
/// Direct3D 12: reserved resources, each on any number of heaps. One queue is modelled.
pub const TILEMU_API_D3D12: u32 = 12;

/// A flag of a device: an error that may remove a real device removes this one.
pub const TILEMU_DEVICE_FLAG_REMOVAL: u32 = 1;
/// A flag of a device: its recording has every byte that is written, and not just what the rules need.
pub const TILEMU_DEVICE_FLAG_RECORD_ALL_DATA: u32 = 2;
/// A flag of a device: resource heap tier 1, on which each heap needs one of `TILEMU_HEAP_FLAG_ALLOW_ONLY_*`.
pub const TILEMU_DEVICE_FLAG_HEAP_TIER_1: u32 = 4;

/// The options of a device. Zero it, then set `size` and whatever is not to be the default.
/// Later versions may add fields at the end.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct TilemuDeviceOptions<'a> {
    /// `sizeof(TilemuDeviceOptions)`.
    pub size: u32,
    /// `TILEMU_API_D3D11`, the default, or `TILEMU_API_D3D12`.
    pub api: u32,
    /// The tiled resources tier: 1, the default, or 2.
    pub tier: u32,
    /// Any of `TILEMU_DEVICE_FLAG_*`.
    pub flags: u32,
    /// The vendor profile, by name; "compact" by default. See `tilemu_profile_name`.
    pub profile: Text<'a>,
    /// A file to record every call in, as a trace for `tilemu replay`. It is replaced if it exists.
    pub trace_path: Text<'a>,
    /// Picks the garbage that undefined bytes read as.
    pub seed: u64,
    /// The bytes that live tiled resources may fill together; 2^40 by default.
    pub address_space: u64,
    /// The bytes of the largest pool or heap; 2^40 by default.
    pub max_pool_size: u64,
    /// The bytes of host memory that the emulator may take; 4 GiB by default.
    pub memory_budget: u64,
    /// "streamer" switches on the rules that a texture streamer wants. A level that is set by name outranks it.
    pub preset: Text<'a>,
}

// SAFETY: it is `repr(C)`, starts with the size, and holds only numbers and pointers.
unsafe impl Growable for TilemuDeviceOptions<'_> {
    const FIRST_SIZE: usize = offset_of!(Self, memory_budget) + size_of::<u64>();
}

impl TilemuDeviceOptions<'_> {
    /// NULL gives the defaults.
    pub(crate) unsafe fn read(options: *const Self) -> Outcome<Self> {
        // SAFETY: passed on from the caller.
        if options.is_null() { Ok(Self::default()) } else { unsafe { growable::read(options, "options") } }
    }

    fn builder(&self) -> Outcome<DeviceBuilder> {
        let api = match self.api {
            0 | TILEMU_API_D3D11 => Api::D3D11,
            TILEMU_API_D3D12 => Api::D3D12,
            value => Err(InvalidArgument::UnknownValue { what: "Direct3D version: 11 or 12", value })?,
        };
        let tier = match self.tier {
            0 | 1 => Tier::One,
            2 => Tier::Two,
            value => Err(InvalidArgument::UnknownValue { what: "tier that is emulated: 1 or 2", value })?,
        };
        let profile = self.profile.get().map_or(Ok(Profile::default()), |name| name.parse())?;
        let mut builder = Device::builder().api(api).tier(tier).profile(profile).seed(self.seed);
        if let Some(name) = self.preset.get() {
            builder = builder.preset(name.parse()?);
        }
        let limits = [self.address_space, self.max_pool_size, self.memory_budget];
        let setters =
            [DeviceBuilder::address_space, DeviceBuilder::max_pool_size, DeviceBuilder::memory_budget];
        for (bytes, set) in limits.into_iter().zip(setters).filter(|&(bytes, _)| bytes != 0) {
            builder = set(builder, bytes);
        }
        let unknown = self.flags
            & !(TILEMU_DEVICE_FLAG_REMOVAL
                | TILEMU_DEVICE_FLAG_RECORD_ALL_DATA
                | TILEMU_DEVICE_FLAG_HEAP_TIER_1);
        require!(unknown == 0, "the bits {unknown:#x} of the options' `flags` have no meaning");
        if self.flags & TILEMU_DEVICE_FLAG_HEAP_TIER_1 != 0 {
            builder = builder.heap_tier(HeapTier::One);
        }
        Ok(builder.device_removal(self.flags & TILEMU_DEVICE_FLAG_REMOVAL != 0))
    }

    pub(crate) fn build(&self) -> Outcome<Device> {
        let builder = self.builder()?;
        let Some(path) = self.trace_path.get() else { return Ok(builder.build()) };
        let file = File::create(&*path)
            .map_err(|cause| Failure::Recording(format!("cannot create {path:?}: {cause}")))?;
        flush_recordings_at_exit();
        let is_full = self.flags & TILEMU_DEVICE_FLAG_RECORD_ALL_DATA != 0;
        Ok(builder.record(file, if is_full { RecordedData::Full } else { RecordedData::Summary }))
    }
}

/// Makes a device. With NULL options it is Direct3D 11 Tier 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilemu_create_device(
    options: *const TilemuDeviceOptions<'_>,
    device: Out<'_, TilemuDevice>,
) -> TilemuResult {
    guard(|| {
        let device = required(device, "device")?.write(TilemuDevice::default());
        // SAFETY: the options have as many bytes as they claim.
        let options = unsafe { TilemuDeviceOptions::read(options) }?;
        *device = Instance::register(options.build()?)?;
        Ok(())
    })
}

/// Destroys a device and everything that it owns, and ends its recording. If the recording could not be
/// written, the device is destroyed all the same.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_destroy_device(device: TilemuDevice) -> TilemuResult {
    guard(|| Instance::unregister(device)?.flush_recording())
}

/// Writes out what has been recorded so far. That also happens after each report and each call that fails,
/// in `tilemu_ensure_clean`, and when the program exits.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_flush_recording_at(device: TilemuDevice, site: TilemuSite<'_>) -> TilemuResult {
    call(device, site, |call| call.instance.flush_recording())
}

/// GetDeviceRemovedReason. `tilemu_last_error` then has the report that removed the device.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_get_device_removed_reason_at(
    device: TilemuDevice,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| Ok(call.device.check_not_removed()?))
}

/// The name of each vendor profile, counting from 0, and NULL after the last. A program is right only if
/// it is right under every one.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_profile_name(index: u32) -> *const c_char {
    profile_name(index as usize).map_or(ptr::null(), CStr::as_ptr)
}

/// The library's version, such as "0.1.0".
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
