//! Which executable or library an address of code belongs to.

use std::path::PathBuf;

/// A loaded executable or library.
pub(super) struct Module {
    pub path: PathBuf,
    pub base: usize,
}

#[cfg(unix)]
pub(super) fn module_at(address: usize) -> Option<Module> {
    use std::{
        ffi::{CStr, OsStr},
        mem::MaybeUninit,
        os::unix::ffi::OsStrExt,
    };

    let mut info = MaybeUninit::<libc::Dl_info>::uninit();
    // SAFETY: `dladdr` takes any address. If it succeeds it has filled `info`, whose name is NULL or a C string.
    unsafe {
        let info = (libc::dladdr(address as _, info.as_mut_ptr()) != 0).then(|| info.assume_init())?;
        let name = (!info.dli_fname.is_null()).then(|| CStr::from_ptr(info.dli_fname))?;
        Some(Module { path: OsStr::from_bytes(name.to_bytes()).into(), base: info.dli_fbase as usize })
    }
}

#[cfg(windows)]
pub(super) fn module_at(address: usize) -> Option<Module> {
    windows_core::link!("kernel32.dll" "system" fn GetModuleHandleExW(flags: u32, address: usize, module: *mut usize) -> i32);
    windows_core::link!("kernel32.dll" "system" fn GetModuleFileNameW(module: usize, name: *mut u16, capacity: u32) -> u32);
    const FROM_ADDRESS: u32 = 4;
    const UNCHANGED_REFCOUNT: u32 = 2;

    let (mut base, mut name) = (0, [0; 1024]);
    // SAFETY: with `FROM_ADDRESS` any address will do, and both outputs have the stated room.
    let length = unsafe {
        (GetModuleHandleExW(FROM_ADDRESS | UNCHANGED_REFCOUNT, address, &mut base) != 0)
            .then(|| GetModuleFileNameW(base, name.as_mut_ptr(), name.len() as u32))?
    };
    Some(Module { path: String::from_utf16_lossy(&name[..length as usize]).into(), base })
}
