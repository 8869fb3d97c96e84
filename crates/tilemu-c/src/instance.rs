//! The live devices, what each one owns, and the path that every call takes.

use std::{any::Any, collections::BTreeMap, sync::Arc, time::Duration};

use parking_lot::{Mutex, RwLock};
use tilemu::{Device, LevelScope, Resource, Site, TilePool, Translator};

use crate::{
    TILEMU_FALSE, TILEMU_OK, TilemuDevice, TilemuLevelScope, TilemuPool, TilemuResource, TilemuResult,
    TilemuSite, TilemuTranslator,
    handles::Handle,
    listener::Listener,
    pointers::{Out, store_if_wanted},
    status::{Failure, Outcome, catch_panic, guard},
};

static DEVICES: RwLock<BTreeMap<usize, Arc<Instance>>> = RwLock::new(BTreeMap::new());

/// A handle to something that a device owns.
pub(crate) trait OwnedHandle: Handle {
    /// Each kind has a type of its own, so a handle of the wrong kind is not found.
    type Object: Any + Clone + Send + Sync;
}

impl OwnedHandle for TilemuPool {
    type Object = TilePool;
}

impl OwnedHandle for TilemuResource {
    type Object = Resource;
}

impl OwnedHandle for TilemuLevelScope {
    type Object = Arc<LevelScope>;
}

impl OwnedHandle for TilemuTranslator {
    type Object = Arc<Translator>;
}

/// A device, and the objects that its handles stand for.
pub(crate) struct Instance {
    pub device: Device,
    objects: RwLock<BTreeMap<usize, Box<dyn Any + Send + Sync>>>,
    /// Held for a whole call, so that the reports which follow it are its own, and so that a release
    /// is never put off by another thread's use of the object.
    listener: Mutex<Listener>,
}

fn not_found<H: Handle>(handle: H, is_foreign: bool) -> Failure {
    let (kind, number) = (H::KIND, handle.number());
    Failure::Argument(match number {
        0 => format!("the {kind} is NULL"),
        _ if is_foreign => format!("the {kind} {number:#x} belongs to another device"),
        _ => format!("the {kind} {number:#x} has been released, or never was one"),
    })
}

impl Instance {
    pub fn register(device: Device) -> Outcome<TilemuDevice> {
        let handle = TilemuDevice::fresh()?;
        let instance = Self { device, objects: RwLock::default(), listener: Mutex::default() };
        DEVICES.write().insert(handle.0, Arc::new(instance));
        Ok(handle)
    }

    pub fn find(handle: TilemuDevice) -> Outcome<Arc<Self>> {
        let found = DEVICES.read().get(&handle.0).cloned();
        found.ok_or_else(|| not_found(handle, false))
    }

    /// Makes the handle stale, and releases what the device owns, oldest first.
    pub fn unregister(handle: TilemuDevice) -> Outcome<Arc<Self>> {
        let found = DEVICES.write().remove(&handle.0);
        let instance = found.ok_or_else(|| not_found(handle, false))?;
        // The releases must be recorded before the last flush, and a callback or another thread may
        // keep the instance alive for longer, so they cannot wait for its drop.
        let no_other_call = instance.listener.lock();
        instance.objects.write().clear();
        drop(no_other_call);
        Ok(instance)
    }

    /// Flushes every device's recording. It gives up on a device that stays busy, since at exit the thread
    /// that holds it may be gone.
    pub fn flush_all() {
        const PATIENCE: Duration = Duration::from_secs(1);
        let Some(devices) = DEVICES.try_read_for(PATIENCE) else { return };
        for instance in devices.values() {
            if let Some(_no_other_call) = instance.listener.try_lock_for(PATIENCE) {
                // Nobody is left to tell of a failure.
                _ = instance.device.flush_recording();
            }
        }
    }

    pub fn flush_recording(&self) -> Outcome {
        self.device
            .flush_recording()
            .map_err(|cause| Failure::Recording(format!("cannot write the trace: {cause}")))
    }

    /// For use outside a call.
    pub fn ensure_clean(&self) -> Outcome {
        self.listener.lock().ensure_clean(&self.device)
    }

    pub fn get<H: OwnedHandle>(&self, handle: H) -> Outcome<H::Object> {
        self.lookup(handle).ok_or_else(|| {
            not_found(handle, DEVICES.read().values().any(|other| other.lookup(handle).is_some()))
        })
    }

    fn lookup<H: OwnedHandle>(&self, handle: H) -> Option<H::Object> {
        self.objects.read().get(&handle.number())?.downcast_ref().cloned()
    }
}

/// One call from C. No other call runs on its device meanwhile.
pub(crate) struct Call<'a> {
    /// The device, set to name `site` in its reports.
    pub device: Device,
    pub site: &'a Site,
    pub listener: &'a mut Listener,
    pub instance: &'a Instance,
}

impl Call<'_> {
    pub fn get<H: OwnedHandle>(&self, handle: H) -> Outcome<H::Object> {
        self.instance.get(handle)
    }

    /// For an argument that Direct3D allows to be NULL.
    pub fn get_optional<H: OwnedHandle>(&self, handle: H) -> Outcome<Option<H::Object>> {
        (!handle.is_null()).then(|| self.get(handle)).transpose()
    }

    /// Makes the handle stale, and gives the last reference to its object.
    pub fn take<H: OwnedHandle>(&self, handle: H) -> Outcome<H::Object> {
        let object = self.get(handle)?;
        self.instance.objects.write().remove(&handle.number());
        Ok(object)
    }
}

/// Runs a call, and then tells the callback of what it reported, with no lock held.
pub(crate) fn call(
    device: TilemuDevice,
    site: TilemuSite<'_>,
    body: impl FnOnce(&mut Call<'_>) -> Outcome,
) -> TilemuResult {
    guard(|| {
        let (instance, site) = (&*Instance::find(device)?, &Site::from(site));
        let mut listener = instance.listener.lock();
        let device = instance.device.at(site.clone());
        // Caught here too, so that the callback hears of it.
        let outcome = catch_panic(|| body(&mut Call { device, site, listener: &mut listener, instance }));
        if let Some(cause) = outcome.as_ref().err().and_then(Failure::cause_unknown_to_device) {
            // Recorded, so that a run which failed here does not replay as passed.
            _ = instance.device.at(site.clone()).reject("a call from C", &cause);
        }
        let delivery = listener.collect(&instance.device);
        drop(listener);
        if let Some(delivery) = delivery {
            delivery.deliver(site, outcome.as_ref().err());
        }
        outcome
    })
}

/// A call that makes an object. As in Direct3D, a failure stores NULL, and with nowhere to put the
/// handle the call only validates.
pub(crate) fn create<H: OwnedHandle>(
    device: TilemuDevice,
    out: Out<'_, H>,
    site: TilemuSite<'_>,
    make: impl FnOnce(&mut Call<'_>) -> Outcome<H::Object>,
) -> TilemuResult {
    let (is_wanted, mut handle) = (out.is_some(), H::default());
    let result = call(device, site, |call| {
        let object = make(call)?;
        if is_wanted {
            handle = H::fresh()?;
            call.instance.objects.write().insert(handle.number(), Box::new(object));
        }
        Ok(())
    });
    store_if_wanted(out, handle);
    if result == TILEMU_OK && !is_wanted { TILEMU_FALSE } else { result }
}
