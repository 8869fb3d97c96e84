//! What an implementation sees and returns through its table.

#![allow(unsafe_code, clippy::undocumented_unsafe_blocks, reason = "every COM call is unsafe")]

use std::{ffi::c_void, ptr};

use tilemu_d3d11_bindings::*;

/// Its table's pointer is its second word.
#[repr(C)]
struct Child {
    count: usize,
    vtable: &'static ID3D11DeviceChild_Vtbl,
}

impl IUnknown_Impl for Child {
    fn QueryInterface(&self, _: In<GUID>, _: Out<*mut c_void>) -> HRESULT {
        panic!("in QueryInterface")
    }

    fn AddRef(&self) -> u32 {
        self.count as u32
    }

    unsafe fn Release(_: *const Self) -> u32 {
        panic!("in Release")
    }
}

impl ID3D11DeviceChild_Impl for Child {
    fn GetDevice(&self, _: Out<Option<ID3D11Device>>) {
        panic!("in GetDevice")
    }

    fn GetPrivateData(&self, _: In<GUID>, size: Out<u32>, _: *mut c_void) -> HRESULT {
        if size.write(5) { S_OK } else { S_FALSE }
    }

    fn SetPrivateData(&self, _: In<GUID>, _: u32, _: *const c_void) -> HRESULT {
        panic!("in SetPrivateData")
    }

    fn SetPrivateDataInterface(&self, _: In<GUID>, _: Ref<IUnknown>) -> HRESULT {
        S_OK
    }
}

static CHILD: Child = Child { count: 7, vtable: &<ID3D11DeviceChild as Implement<Child, 1>>::VTABLE };

fn this() -> *mut c_void {
    (&raw const CHILD.vtable).cast_mut().cast()
}

#[test]
fn null_and_s_false_pass_through() {
    let get = |size| unsafe { (CHILD.vtable.GetPrivateData)(this(), ptr::null(), size, ptr::null_mut()) };
    let mut size = 0;
    assert_eq!((get(ptr::null_mut()), get(&mut size), size), (S_FALSE, S_OK, 5));
    assert_eq!(unsafe { (CHILD.vtable.base__.AddRef)(this()) }, 7);
}

#[test]
fn a_panic_stays_inside() {
    let (vtable, null) = (CHILD.vtable, ptr::null_mut());
    unsafe {
        (vtable.GetDevice)(this(), null);
        assert_eq!((vtable.SetPrivateData)(this(), ptr::null(), 0, ptr::null()), E_UNEXPECTED);
        assert_eq!((vtable.base__.QueryInterface)(this(), ptr::null(), null), E_UNEXPECTED);
        assert_eq!((vtable.base__.Release)(this()), 0);
    }
}
