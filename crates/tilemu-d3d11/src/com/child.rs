//! The interfaces that need nothing from an object's class.

use tilemu_d3d11_bindings::*;

use super::{arguments::required, class::Class, object::Object, owner::Owner};

impl<T: Class<Parent: AsRef<Owner>>> Object<T> {
    /// Answers a getter through its parameter `name`, which must not be NULL.
    pub(crate) fn answer<V>(&self, method: &'static str, out: Out<V>, name: &str, value: V) {
        _ = self.emulator().guard(method, || required(out.write(value).then_some(()), name));
    }
}

/// The three methods for private data, which a device and its children have alike.
macro_rules! private_data_methods {
    () => {
        fn GetPrivateData(&self, guid: In<GUID>, size: Out<u32>, data: *mut std::ffi::c_void) -> HRESULT {
            // SAFETY: the program promises room for as many bytes as it says.
            unsafe { self.get_private_data(guid, size, data) }
        }

        fn SetPrivateData(&self, guid: In<GUID>, size: u32, data: *const std::ffi::c_void) -> HRESULT {
            // SAFETY: the program promises as many bytes as it says.
            unsafe { self.set_private_data(guid, size, data) }
        }

        fn SetPrivateDataInterface(&self, guid: In<GUID>, interface: Ref<IUnknown>) -> HRESULT {
            self.set_private_interface(guid, interface)
        }
    };
}

pub(crate) use private_data_methods;

impl<T: Class<Parent = Owner>> ID3D11DeviceChild_Impl for Object<T> {
    fn GetDevice(&self, device: Out<Option<ID3D11Device>>) {
        self.answer("GetDevice", device, "ppDevice", self.owner().device());
    }

    private_data_methods!();
}

impl<T: Class<Parent: AsRef<Owner>>> ID3D11Multithread_Impl for Object<T> {
    fn Enter(&self) {
        self.owner().critical_section().enter();
    }

    fn Leave(&self) {
        _ = self.emulator().guard("Leave", || self.owner().critical_section().leave());
    }

    fn SetMultithreadProtected(&self, is_protected: BOOL) -> BOOL {
        self.owner().critical_section().set_protected(is_protected.as_bool()).into()
    }

    fn GetMultithreadProtected(&self) -> BOOL {
        self.owner().critical_section().is_protected().into()
    }
}
