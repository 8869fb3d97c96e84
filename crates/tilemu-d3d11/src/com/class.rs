//! What a Rust type declares to become a COM object.

use std::{ffi::c_void, ptr};

use tilemu_d3d11_bindings::{GUID, Implement};

use crate::emulator::{Emulator, Fallible};

/// The data behind one kind of COM object. Its methods are the `_Impl` traits of `Object<Self>`.
pub(crate) trait Class: Sized + Send + Sync + 'static {
    /// `Owner` for a device's child, and `()` for an object of DXGI.
    type Parent: Parent;

    /// Its interfaces, from `faces!`. The first that it offers is its `IUnknown`.
    const FACES: &'static [Face];

    /// Whether this object has that one of `FACES`. A class may serve several kinds of object, such as all resources.
    fn offers(&self, _face: &GUID) -> bool {
        true
    }

    /// Called when the program gives it a debug name.
    fn rename(&self, _name: &str) {}
}

/// What an object belongs to.
pub(crate) trait Parent: Send + Sync + 'static {
    /// Called when the object gains its first public reference.
    fn hold(&self) {}

    /// Called when the object has lost its last public reference.
    fn let_go(&self) {}

    /// Where failures are reported, if there is a device.
    fn emulator(&self) -> Option<&Emulator> {
        None
    }

    /// Runs a method that needs no device call, and reports its failure.
    fn guard<T>(&self, name: &'static str, method: impl FnOnce() -> Fallible<T>) -> windows_core::Result<T> {
        match self.emulator() {
            Some(emulator) => emulator.guard(name, method),
            None => Emulator::without_device(name, method),
        }
    }
}

impl Parent for () {}

/// One vtable of a class. It serves an interface, and every interface that that one derives from.
pub(crate) struct Face {
    pub(crate) iid: GUID,
    pub(super) is: fn(&GUID) -> bool,
    pub(super) vtable: *const c_void,
}

impl Face {
    /// The most that a class may have.
    pub(super) const MAX: usize = 8;

    /// The interface `I` of `T`, as its face number `SLOT`.
    pub(crate) const fn new<I: Implement<T, SLOT, Vtable: 'static>, T, const SLOT: usize>(
        vtable: &'static I::Vtable,
    ) -> Self {
        Self { iid: I::IID, is: I::is, vtable: ptr::from_ref(vtable).cast() }
    }
}

/// The value of [`Class::FACES`], from a list of interfaces.
macro_rules! faces {
    ($($interface:ty),+ $(,)?) => { $crate::com::faces!(@number [] [0 1 2 3 4 5 6 7] $($interface,)+) };
    (@number [$($done:tt)*] [$slot:tt $($slots:tt)*] $interface:ty, $($rest:ty,)*) => {
        $crate::com::faces!(@number [$($done)* ($slot, $interface)] [$($slots)*] $($rest,)*)
    };
    (@number [$(($slot:tt, $interface:ty))*] [$($slots:tt)*]) => {
        &[$($crate::com::Face::new::<$interface, $crate::com::Object<Self>, $slot>(
            &<$interface as tilemu_d3d11_bindings::Implement<$crate::com::Object<Self>, $slot>>::VTABLE,
        )),*]
    };
}

pub(crate) use faces;
