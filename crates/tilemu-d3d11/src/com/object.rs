//! An object's memory, its `IUnknown`, and the way back from an interface pointer.

use std::{
    any::Any,
    array,
    ffi::c_void,
    ops::Deref,
    ptr,
    sync::{
        Arc, Weak,
        atomic::{AtomicU32, Ordering},
    },
};

use tilemu_d3d11_bindings::*;

use super::{
    arguments::{self, required},
    class::{Class, Face, Parent},
    private_data::PrivateData,
};

/// A private IID, by which [`find`] recognises this crate's objects. They answer with the address of their `this` field,
/// and add no reference.
const IID_THIS: GUID = GUID::from_u128(0x6f1c7d52_93ab_4e08_b7d4_2a5c0e91f368);

/// Interfaces that a GPU's driver would have and that a program may rely on, so that their lack is worth a word.
const LACKING: [(u128, &str); 6] = [
    (0x10ec4d5b_975a_4689_b9e4_d0aac30fe333, "ID3D11VideoDevice"),
    (0x61f21c45_3c0e_4a74_9cea_67100d9ad5e4, "ID3D11VideoContext"),
    (0x9b7e4c0f_342c_4106_a19f_4f2704f689f0, "ID3D10Device"),
    (0x9b7e4c8f_342c_4106_a19f_4f2704f689f0, "ID3D10Device1"),
    (0x9b7e4c04_342c_4106_a19f_4f2704f689f0, "ID3D10Texture2D"),
    (0x9d8e1289_d7b3_465f_8126_250e349af85d, "IDXGIKeyedMutex"),
];

/// A private reference.
pub(crate) type Handle<T> = Arc<Object<T>>;

type Erased = Weak<dyn Any + Send + Sync>;

/// A `T` with what COM needs around it.
#[repr(C)]
pub(crate) struct Object<T: Class> {
    /// An interface pointer is the address of one of these, so they come first.
    vtables: [*const c_void; Face::MAX],
    /// The `Arc` that this object lives in.
    this: Erased,
    /// While it is above zero, the public references together hold one count of the `Arc`.
    public_count: AtomicU32,
    private_data: PrivateData,
    data: T,
    parent: T::Parent,
}

// SAFETY: the raw pointers are to constant tables, and every other field is `Send` and `Sync`.
unsafe impl<T: Class> Send for Object<T> {}
// SAFETY: as for `Send`.
unsafe impl<T: Class> Sync for Object<T> {}

impl<T: Class> Object<T> {
    /// Creates an object with no public reference yet.
    pub(crate) fn new(parent: T::Parent, data: T) -> Handle<T> {
        Self::new_cyclic(|_| (parent, data))
    }

    /// [`new`](Self::new), for an object whose parts point back to it.
    pub(crate) fn new_cyclic(parts: impl FnOnce(&Weak<Self>) -> (T::Parent, T)) -> Handle<T> {
        Arc::new_cyclic(|this| {
            let (parent, data) = parts(this);
            Self {
                vtables: array::from_fn(|slot| T::FACES.get(slot).map_or(ptr::null(), |face| face.vtable)),
                this: this.clone() as Erased,
                public_count: AtomicU32::new(0),
                private_data: PrivateData::default(),
                data,
                parent,
            }
        })
    }

    /// A new public reference, or `None` if the object has no such interface.
    pub(crate) fn interface<I: Interface>(&self) -> Option<I> {
        // SAFETY: the pointer is to an `I`, and its reference passes to the result.
        self.new_reference(&I::IID).map(|pointer| unsafe { I::from_raw(pointer) })
    }

    /// A new private reference.
    pub(crate) fn handle(&self) -> Handle<T> {
        upgrade(&self.this).expect("an object that is borrowed is alive")
    }

    /// The count that AddRef and Release change.
    pub(crate) fn public_count(&self) -> u32 {
        self.public_count.load(Ordering::Acquire)
    }

    pub(crate) fn parent(&self) -> &T::Parent {
        &self.parent
    }

    fn new_reference(&self, iid: &GUID) -> Option<*mut c_void> {
        let slot = T::FACES.iter().position(|face| (face.is)(iid) && self.data.offers(&face.iid))?;
        self.AddRef();
        // From the `Arc`'s own pointer, since Release frees the object through the result.
        Some(self.this.as_ptr().cast::<*const c_void>().wrapping_add(slot).cast_mut().cast())
    }

    fn warn_if_lacking(&self, iid: &GUID) {
        let lacking = LACKING.iter().find(|(lacking, _)| *lacking == iid.to_u128());
        if let Some(((_, name), emulator)) = lacking.zip(self.parent.emulator()) {
            emulator.warn("unsupported", format!("QueryInterface: {name} is not supported"));
        }
    }

    /// GetPrivateData, as Direct3D and DXGI both have it.
    ///
    /// # Safety
    /// `data` is NULL, or has room for the bytes that `size` counts.
    pub(crate) unsafe fn get_private_data(
        &self,
        guid: In<GUID>,
        size: Out<u32>,
        data: *mut c_void,
    ) -> HRESULT {
        let result = self.parent.guard("GetPrivateData", || {
            required((!size.is_null()).then_some(()), "pDataSize")?;
            // SAFETY: the caller's promise.
            Ok(unsafe { self.private_data.get(required(guid.get(), "guid")?, size, data) })
        });
        result.unwrap_or_else(HRESULT::from)
    }

    /// SetPrivateData. A debug name reaches [`Class::rename`].
    ///
    /// # Safety
    /// `data` is NULL, or has `size` bytes.
    pub(crate) unsafe fn set_private_data(&self, guid: In<GUID>, size: u32, data: *const c_void) -> HRESULT {
        let result = self.parent.guard("SetPrivateData", || {
            let guid = required(guid.get(), "guid")?;
            // SAFETY: the caller's promise.
            let Some(bytes) = (unsafe { arguments::array(In::new(data.cast::<u8>()), size, "pData") })?
            else {
                return Ok(self.private_data.remove(guid));
            };
            self.private_data.set_bytes(guid, bytes);
            if let Some(name) = PrivateData::debug_name(guid, bytes) {
                self.data.rename(&name);
            }
            Ok(S_OK)
        });
        result.unwrap_or_else(HRESULT::from)
    }

    /// SetPrivateDataInterface.
    pub(crate) fn set_private_interface(&self, guid: In<GUID>, interface: Ref<IUnknown>) -> HRESULT {
        let result = self.parent.guard("SetPrivateDataInterface", || {
            self.private_data.set_interface(required(guid.get(), "guid")?, interface.cloned());
            Ok(())
        });
        result.into()
    }
}

impl<T: Class> IUnknown_Impl for Object<T> {
    fn QueryInterface(&self, iid: In<GUID>, interface: Out<*mut c_void>) -> HRESULT {
        let (true, Some(iid)) = (interface.write(ptr::null_mut()), iid.get()) else { return E_POINTER };
        let this = (*iid == IID_THIS).then(|| ptr::from_ref(&self.this).cast_mut().cast());
        let Some(pointer) = this.or_else(|| self.new_reference(iid)) else {
            self.warn_if_lacking(iid);
            return E_NOINTERFACE;
        };
        interface.write(pointer);
        S_OK
    }

    fn AddRef(&self) -> u32 {
        let before = self.public_count.fetch_add(1, Ordering::AcqRel);
        if before == 0 {
            _ = Arc::into_raw(self.handle());
            self.parent.hold();
        }
        before.wrapping_add(1)
    }

    unsafe fn Release(this: *const Self) -> u32 {
        // SAFETY: the caller's reference keeps the object alive until the count falls.
        let count = unsafe { &(*this).public_count };
        // One Release too many of an object that is still bound must not free it.
        let before = count.fetch_update(Ordering::AcqRel, Ordering::Acquire, |count| count.checked_sub(1));
        if before == Ok(1) {
            // SAFETY: this takes back the count that the first AddRef left in the `Arc`.
            let handle = unsafe { Arc::from_raw(this) };
            handle.parent.let_go();
        }
        before.map_or(0, |before| before - 1)
    }
}

impl<T: Class> Deref for Object<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.data
    }
}

/// Objects are equal if they are the same object.
impl<T: Class> PartialEq for Object<T> {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self, other)
    }
}

fn upgrade<T: Class>(this: &Erased) -> Option<Handle<T>> {
    this.upgrade()?.downcast().ok()
}

/// The object behind an interface pointer, or `None` if it is another class's or another library's.
pub(crate) fn find<T: Class>(interface: &impl Interface) -> Option<Handle<T>> {
    let mut this = ptr::null_mut();
    // SAFETY: both pointers are valid. Whoever knows `IID_THIS` answers with the address of a field of the object,
    // which `interface` keeps alive.
    unsafe {
        interface.query(&IID_THIS, &mut this).is_ok().then_some(())?;
        upgrade(this.cast::<Erased>().as_ref()?)
    }
}
