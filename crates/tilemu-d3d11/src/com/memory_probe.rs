//! Asking the system whether the process has any memory at an address.

/// `true` is no promise that it can be read.
#[cfg(unix)]
pub(super) fn may_exist(address: usize) -> bool {
    // SAFETY: neither function touches the page, and `mincore` stores one byte for it.
    let result = unsafe {
        let (page_bytes, mut residence) = (libc::sysconf(libc::_SC_PAGESIZE) as usize, 0_u8);
        libc::mincore((address - address % page_bytes) as _, 1, (&raw mut residence).cast())
    };
    result == 0 || std::io::Error::last_os_error().raw_os_error() != Some(libc::ENOMEM)
}

/// `true` is no promise that it can be read.
#[cfg(windows)]
pub(super) fn may_exist(address: usize) -> bool {
    /// MEMORY_BASIC_INFORMATION. On 64-bit Windows one small field hides in the padding before `size`.
    #[repr(C)]
    #[derive(Default)]
    struct Region {
        addresses: [usize; 2],
        first_protection: u32,
        size: usize,
        state: u32,
        protection_and_type: [u32; 2],
    }
    windows_core::link!("kernel32.dll" "system" fn VirtualQuery(address: usize, region: *mut Region, size: usize) -> usize);
    const MEM_FREE: u32 = 0x10000;

    let mut region = Region::default();
    // SAFETY: any address will do, and the output has the stated room.
    unsafe { VirtualQuery(address, &mut region, size_of::<Region>()) != 0 && region.state != MEM_FREE }
}
