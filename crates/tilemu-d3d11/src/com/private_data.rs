//! What a program attaches to an object, by GUID.

use std::{collections::HashMap, ffi::c_void};

use parking_lot::Mutex;
use tilemu_d3d11_bindings::*;

use super::postponed::release;

#[derive(Clone)]
enum Entry {
    Bytes(Box<[u8]>),
    Interface(Option<IUnknown>),
}

// SAFETY: Direct3D, too, releases such an interface on whichever thread releases the object.
unsafe impl Send for Entry {}

#[derive(Default)]
pub(super) struct PrivateData(Mutex<HashMap<GUID, Entry>>);

impl Drop for PrivateData {
    fn drop(&mut self) {
        for (_, entry) in self.0.get_mut().drain() {
            if let Entry::Interface(Some(interface)) = entry {
                release(interface);
            }
        }
    }
}

impl PrivateData {
    /// # Safety
    /// `data` is NULL, or has room for the bytes that `size` counts.
    pub(super) unsafe fn get(&self, guid: &GUID, size: Out<u32>, data: *mut c_void) -> HRESULT {
        let entry = self.0.lock().get(guid).cloned();
        let room = if data.is_null() { u32::MAX } else { size.read().unwrap_or(0) };
        let length = match &entry {
            None => 0,
            Some(Entry::Bytes(bytes)) => bytes.len(),
            Some(Entry::Interface(_)) => size_of::<*mut c_void>(),
        };
        size.write(length as u32);
        match entry {
            None => return DXGI_ERROR_NOT_FOUND,
            Some(_) if length > room as usize => return DXGI_ERROR_MORE_DATA,
            // SAFETY: it is NULL, or has room for `length` bytes.
            Some(Entry::Bytes(bytes)) => unsafe { Out::new(data.cast()).fill(bytes) },
            // SAFETY: as for bytes.
            Some(Entry::Interface(interface)) => _ = unsafe { Out::new(data.cast()) }.write(interface),
        }
        S_OK
    }

    pub(super) fn set_bytes(&self, guid: &GUID, bytes: &[u8]) {
        self.replace(guid, Some(Entry::Bytes(bytes.into())));
    }

    pub(super) fn set_interface(&self, guid: &GUID, interface: Option<IUnknown>) {
        self.replace(guid, Some(Entry::Interface(interface)));
    }

    pub(super) fn remove(&self, guid: &GUID) -> HRESULT {
        if self.replace(guid, None).is_some() { S_OK } else { S_FALSE }
    }

    /// Returns the old entry, so that the program's Release runs with the lock free.
    fn replace(&self, guid: &GUID, entry: Option<Entry>) -> Option<Entry> {
        let mut entries = self.0.lock();
        match entry {
            Some(entry) => entries.insert(*guid, entry),
            None => entries.remove(guid),
        }
    }

    /// The name in `bytes`, if `guid` is one of the two for debug names. It need not end with a zero.
    pub(super) fn debug_name(guid: &GUID, bytes: &[u8]) -> Option<String> {
        let name = if *guid == WKPDID_D3DDebugObjectName {
            String::from_utf8_lossy(bytes.split(|&byte| byte == 0).next()?).into_owned()
        } else if *guid == WKPDID_D3DDebugObjectNameW {
            PCWSTR::decode(bytes.as_chunks().0.iter().map(|&unit| WCHAR::from_ne_bytes(unit)))
        } else {
            return None;
        };
        (!name.is_empty()).then_some(name)
    }
}
