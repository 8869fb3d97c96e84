//! From a Rust type's methods to a table of C functions.

use std::{
    any::Any,
    ffi::c_void,
    panic::{AssertUnwindSafe, catch_unwind},
};

use windows_core::{GUID, HRESULT, IUnknown, IUnknown_Vtbl, Interface};

use crate::pointers::{In, Out};

/// The methods of `IUnknown`, on which every other `_Impl` trait builds.
pub trait IUnknown_Impl: Sized + 'static {
    /// Stores a new reference to the interface `iid`, or NULL.
    fn QueryInterface(&self, iid: In<GUID>, interface: Out<*mut c_void>) -> HRESULT;

    /// Adds a reference, and returns the count.
    fn AddRef(&self) -> u32;

    /// Gives up a reference, and returns the count.
    ///
    /// # Safety
    /// The caller holds that reference.
    unsafe fn Release(this: *const Self) -> u32;
}

/// An interface and those that it derives from.
pub trait Lineage: Interface {
    /// Whether a pointer to this interface is also one to the interface `iid`.
    fn is(iid: &GUID) -> bool;
}

/// An interface that `T` implements, with the pointer to its table lying `SLOT` pointers into `T`.
pub trait Implement<T, const SLOT: usize>: Lineage {
    /// The table of functions.
    const VTABLE: Self::Vtable;
}

/// The object behind an interface pointer.
pub(crate) fn object<T, const SLOT: usize>(interface: *mut c_void) -> *const T {
    interface.cast::<*const c_void>().wrapping_sub(SLOT).cast()
}

/// Keeps a panic from reaching C. The panic hook has printed it, and the caller gets E_UNEXPECTED or zero.
pub(crate) fn contain_panic<R: Default + 'static>(method: impl FnOnce() -> R) -> R {
    catch_unwind(AssertUnwindSafe(method)).unwrap_or_else(|_| {
        let mut result = R::default();
        if let Some(status) = (&mut result as &mut dyn Any).downcast_mut() {
            *status = HRESULT(0x8000_FFFF_u32.cast_signed());
        }
        result
    })
}

impl Lineage for IUnknown {
    fn is(iid: &GUID) -> bool {
        *iid == Self::IID
    }
}

impl<T: IUnknown_Impl, const SLOT: usize> Implement<T, SLOT> for IUnknown {
    const VTABLE: IUnknown_Vtbl = {
        unsafe extern "system" fn query<T: IUnknown_Impl, const SLOT: usize>(
            this: *mut c_void,
            iid: *const GUID,
            interface: *mut *mut c_void,
        ) -> HRESULT {
            // SAFETY: COM passes the pointer through which it found this table, and valid or NULL arguments.
            contain_panic(|| unsafe {
                (*object::<T, SLOT>(this)).QueryInterface(In::new(iid), Out::new(interface))
            })
        }
        unsafe extern "system" fn add_ref<T: IUnknown_Impl, const SLOT: usize>(this: *mut c_void) -> u32 {
            // SAFETY: COM passes the pointer through which it found this table.
            contain_panic(|| unsafe { (*object::<T, SLOT>(this)).AddRef() })
        }
        unsafe extern "system" fn release<T: IUnknown_Impl, const SLOT: usize>(this: *mut c_void) -> u32 {
            // SAFETY: as for `add_ref`, and COM's caller holds the reference.
            contain_panic(|| unsafe { T::Release(object::<T, SLOT>(this)) })
        }
        IUnknown_Vtbl {
            QueryInterface: query::<T, SLOT>,
            AddRef: add_ref::<T, SLOT>,
            Release: release::<T, SLOT>,
        }
    };
}

/// Declares an interface's `_Impl` trait, and builds its table for any type that has the trait.
macro_rules! implementable {
    (
        $interface:ident, $vtable:ident, $methods:ident: $base:ident, $base_methods:path;
        $(fn $method:ident($($name:ident: $type:ty),*) $(-> $result:ty)?;)*
    ) => {
        pub trait $methods: $base_methods {
            $(fn $method(&self, $($name: $type),*) $(-> $result)?;)*
        }

        impl crate::implement::Lineage for $interface {
            fn is(iid: &GUID) -> bool {
                *iid == <Self as windows_core::Interface>::IID || <$base as crate::implement::Lineage>::is(iid)
            }
        }

        impl<T: $methods, const SLOT: usize> crate::implement::Implement<T, SLOT> for $interface {
            const VTABLE: $vtable = $vtable {
                base__: <$base as crate::implement::Implement<T, SLOT>>::VTABLE,
                $($method: {
                    unsafe extern "system" fn thunk<T: $methods, const SLOT: usize>(
                        this: *mut c_void, $($name: $type),*
                    ) $(-> $result)? {
                        // SAFETY: COM passes the pointer through which it found this table.
                        let this = unsafe { &*crate::implement::object::<T, SLOT>(this) };
                        crate::implement::contain_panic(|| <T as $methods>::$method(this, $($name),*))
                    }
                    // SAFETY: `In`, `Out` and `Ref` are transparent wrappers of the table's pointers.
                    unsafe { core::mem::transmute(thunk::<T, SLOT> as *const ()) }
                },)*
            };
        }
    };
}

pub(crate) use implementable;
