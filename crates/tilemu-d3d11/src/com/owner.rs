//! A device as its children know it.

use std::sync::{Arc, Weak};

use tilemu_d3d11_bindings::*;

use super::{
    arguments::required,
    class::{Class, Parent},
    critical_section::CriticalSection,
    object::{Handle, Object, find},
};
use crate::emulator::{Emulator, Failure, Fallible};

/// The device's object, whose class is in a later layer.
trait DeviceObject: Send + Sync {
    fn interface(&self) -> Option<ID3D11Device>;
    fn add_reference(&self);
    fn release(self: Arc<Self>);
}

impl<T: Class> DeviceObject for Object<T> {
    fn interface(&self) -> Option<ID3D11Device> {
        Object::interface(self)
    }

    fn add_reference(&self) {
        self.AddRef();
    }

    fn release(self: Arc<Self>) {
        // SAFETY: the child that calls this added the reference.
        unsafe { Self::Release(Arc::as_ptr(&self)) };
    }
}

struct Shared {
    device: Weak<dyn DeviceObject>,
    emulator: Arc<Emulator>,
    feature_level: D3D_FEATURE_LEVEL,
    flags: D3D11_CREATE_DEVICE_FLAG,
    critical_section: CriticalSection,
}

/// The parent of a device's child. It does not keep the device's object alive.
#[derive(Clone)]
pub(crate) struct Owner(Arc<Shared>);

impl Owner {
    pub(crate) fn new<T: Class>(
        device: &Weak<Object<T>>,
        emulator: Arc<Emulator>,
        feature_level: D3D_FEATURE_LEVEL,
        flags: D3D11_CREATE_DEVICE_FLAG,
    ) -> Self {
        let (device, critical_section) = (device.clone(), CriticalSection::default());
        Self(Arc::new(Shared { device, emulator, feature_level, flags, critical_section }))
    }

    pub(crate) fn emulator(&self) -> &Arc<Emulator> {
        &self.0.emulator
    }

    pub(crate) fn feature_level(&self) -> D3D_FEATURE_LEVEL {
        self.0.feature_level
    }

    pub(crate) fn is_at_least(&self, level: D3D_FEATURE_LEVEL) -> bool {
        self.0.feature_level.0 >= level.0
    }

    pub(crate) fn flags(&self) -> D3D11_CREATE_DEVICE_FLAG {
        self.0.flags
    }

    pub(crate) fn critical_section(&self) -> &CriticalSection {
        &self.0.critical_section
    }

    /// A new public reference to the device.
    pub(crate) fn device(&self) -> Option<ID3D11Device> {
        self.0.device.upgrade()?.interface()
    }

    /// The child of this device behind the parameter `name`, which must not be NULL.
    pub(crate) fn find<T: Class<Parent = Self>>(
        &self,
        interface: Option<&impl Interface>,
        name: &str,
    ) -> Fallible<Handle<T>> {
        let object = find::<T>(required(interface, name)?).ok_or_else(|| {
            Failure::invalid(format!(
                "{name} is an object of another kind, or one that tilemu did not create"
            ))
        })?;
        if !Arc::ptr_eq(&object.parent().0, &self.0) {
            return Err(Failure::invalid(format!("{name} belongs to another device")));
        }
        Ok(object)
    }

    /// [`find`](Self::find), for a parameter that may be NULL.
    pub(crate) fn find_optional<T: Class<Parent = Self>>(
        &self,
        interface: Option<&impl Interface>,
        name: &str,
    ) -> Fallible<Option<Handle<T>>> {
        interface.is_some().then(|| self.find(interface, name)).transpose()
    }
}

impl Parent for Owner {
    fn hold(&self) {
        if let Some(device) = self.0.device.upgrade() {
            device.add_reference();
        }
    }

    fn let_go(&self) {
        if let Some(device) = self.0.device.upgrade() {
            device.release();
        }
    }

    fn emulator(&self) -> Option<&Emulator> {
        Some(&self.0.emulator)
    }
}

/// The parent of the device itself, which holds no reference to itself.
pub(crate) struct DeviceItself(pub(crate) Owner);

impl Parent for DeviceItself {
    fn emulator(&self) -> Option<&Emulator> {
        Some(self.0.emulator())
    }
}

impl AsRef<Owner> for Owner {
    fn as_ref(&self) -> &Self {
        self
    }
}

impl AsRef<Owner> for DeviceItself {
    fn as_ref(&self) -> &Owner {
        &self.0
    }
}

impl<T: Class<Parent: AsRef<Owner>>> Object<T> {
    /// The device that it is, or belongs to.
    pub(crate) fn owner(&self) -> &Owner {
        self.parent().as_ref()
    }

    pub(crate) fn emulator(&self) -> &Arc<Emulator> {
        self.owner().emulator()
    }
}
