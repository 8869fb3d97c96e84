//! What every object of DXGI has: a parent, private data, and a way to answer.

use std::{ffi::c_void, ptr, sync::Arc};

use tilemu_d3d11_bindings::*;

use crate::{
    com::{Class, Object, Owner, Parent, private_data_methods, required},
    emulator::{Failure, Fallible},
};

/// A class that has `IDXGIObject`.
pub(crate) trait DxgiClass: Class {
    /// What GetParent gives.
    fn dxgi_parent(object: &Object<Self>) -> Option<IUnknown>;
}

/// A private reference to an object of any class.
pub(super) type Link = Arc<dyn Linked>;

pub(super) trait Linked: Send + Sync {
    /// A new public reference.
    fn unknown(&self) -> Option<IUnknown>;
}

impl<T: Class> Linked for Object<T> {
    fn unknown(&self) -> Option<IUnknown> {
        self.interface()
    }
}

/// DXGI's code for a call that it rejects.
pub(super) fn invalid_call(reason: impl ToString) -> Failure {
    Failure::invalid(reason.to_string()).returning(DXGI_ERROR_INVALID_CALL)
}

/// [`required`], under DXGI's code.
pub(super) fn given<T>(value: Option<T>, name: &str) -> Fallible<T> {
    required(value, name).map_err(|failure| failure.returning(DXGI_ERROR_INVALID_CALL))
}

/// Stores a result through the parameter `name`, which must not be NULL.
pub(super) fn store<V>(out: Out<V>, name: &str, value: V) -> Fallible {
    given(out.write(value).then_some(()), name)
}

/// Stores the interface that `create` gives, or NULL if it fails.
pub(super) fn store_new<I>(
    out: Out<Option<I>>,
    name: &str,
    create: impl FnOnce() -> Fallible<Option<I>>,
) -> Fallible {
    store(out, name, None)?;
    store(out, name, create()?)
}

/// Stores the interface `iid` of the object that `find` gives, or NULL.
pub(super) fn store_as(
    iid: In<GUID>,
    out: Out<*mut c_void>,
    find: impl FnOnce() -> Fallible<Option<IUnknown>>,
) -> Fallible {
    store(out, "the pointer for the interface", ptr::null_mut())?;
    let iid = given(iid.get(), "riid")?;
    let object = find()?.ok_or(Failure::quiet(E_NOINTERFACE))?;
    // SAFETY: neither pointer is NULL, so both are valid.
    Ok(unsafe { object.query(iid, out.as_ptr()) }.ok()?)
}

impl<T: DxgiClass> Object<T> {
    /// Runs the body of a method that makes no call to the library.
    pub(super) fn respond(&self, method: &'static str, body: impl FnOnce() -> Fallible) -> HRESULT {
        self.parent().guard(method, body).into()
    }

    /// The whole of a getter.
    pub(super) fn give<V>(&self, method: &'static str, out: Out<V>, name: &str, value: V) -> HRESULT {
        self.respond(method, || store(out, name, value))
    }

    /// The whole of a method that tilemu lacks.
    pub(super) fn lack(&self, method: &'static str, feature: &str) -> HRESULT {
        let failure = Failure::unsupported(format!("{feature} ({method})"));
        self.respond(method, || Err(failure.returning(DXGI_ERROR_UNSUPPORTED)))
    }
}

impl<T: DxgiClass> IDXGIObject_Impl for Object<T> {
    private_data_methods!();

    fn GetParent(&self, iid: In<GUID>, parent: Out<*mut c_void>) -> HRESULT {
        self.respond("GetParent", || store_as(iid, parent, || Ok(T::dxgi_parent(self))))
    }
}

impl<T: DxgiClass<Parent = Owner>> IDXGIDeviceSubObject_Impl for Object<T> {
    fn GetDevice(&self, iid: In<GUID>, device: Out<*mut c_void>) -> HRESULT {
        self.respond("GetDevice", || store_as(iid, device, || Ok(self.owner().device().map(Into::into))))
    }
}

/// A name as DXGI's descriptions hold it. It is ASCII, and shorter than the array.
pub(super) fn wide<const N: usize>(name: &str) -> [WCHAR; N] {
    std::array::from_fn(|index| name.as_bytes().get(index).copied().unwrap_or(0).into())
}
