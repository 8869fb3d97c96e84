//! A context's object, and the ways into its state.

use std::mem;

use parking_lot::Mutex;
use tilemu_d3d11_bindings::*;

use super::{
    bound::{Bound, ContextState},
    call::{Call, Queue},
    execution::Immediate,
    recording::Recording,
    snapshot::Bindings,
};
use crate::{
    com::{Class, Face, Handle, Object, Owner, PostponedReleases, faces},
    emulator::{Emulator, Fallible},
    objects::require,
};

pub(crate) struct Context {
    pub(super) is_deferred: bool,
    pub(super) flags: u32,
    state: Mutex<State>,
}

struct State {
    bindings: Bindings,
    queue: Queue,
    /// The object that stands for `bindings`, once SwapDeviceContextState has needed one.
    active: Option<Handle<ContextState>>,
}

impl Context {
    fn new(queue: Queue, flags: u32) -> Self {
        let is_deferred = matches!(queue, Queue::Deferred(_));
        Self {
            is_deferred,
            flags,
            state: Mutex::new(State { bindings: Bindings::default(), queue, active: None }),
        }
    }
}

pub(crate) fn create_immediate(owner: &Owner) -> Handle<Context> {
    Object::new(owner.clone(), Context::new(Queue::Immediate(Immediate::default()), 0))
}

pub(crate) fn create_deferred(owner: &Owner, flags: u32) -> Handle<Context> {
    Object::new(owner.clone(), Context::new(Queue::Deferred(Recording::default()), flags))
}

/// A state as ClearState leaves it, for SwapDeviceContextState.
pub(crate) fn create_state(owner: &Owner) -> Handle<ContextState> {
    Object::new(owner.clone(), ContextState::default())
}

impl Class for Context {
    type Parent = Owner;

    const FACES: &[Face] = faces![ID3D11DeviceContext2, ID3DUserDefinedAnnotation, ID3D11Multithread];

    fn offers(&self, face: &GUID) -> bool {
        *face != ID3D11Multithread::IID || !self.is_deferred
    }
}

impl Object<Context> {
    fn with_state<T>(&self, body: impl FnOnce(&mut State) -> T) -> T {
        // Unbinding may destroy an object, and with it an interface in its private data.
        let _releases = PostponedReleases::begin();
        let _protection = (!self.is_deferred).then(|| self.owner().critical_section().hold());
        body(&mut self.state.lock())
    }

    /// Runs a method that may do work.
    pub(super) fn call(&self, method: &'static str, body: impl FnOnce(&mut Call<'_>) -> Fallible) -> HRESULT {
        let (site, owner) = (Emulator::caller(), self.owner());
        let result = self.emulator().call_at(site.clone(), method, |device| {
            self.with_state(|State { bindings, queue, .. }| {
                body(&mut Call { method, site: &site, device, owner, bindings, queue })
            })
        });
        result.into()
    }

    /// [`call`](Self::call), for a method that returns nothing.
    pub(super) fn run(&self, method: &'static str, body: impl FnOnce(&mut Call<'_>) -> Fallible) {
        _ = self.call(method, body);
    }

    /// Runs a method that only changes what is bound.
    pub(super) fn set(&self, method: &'static str, body: impl FnOnce(&mut Bound, &Owner) -> Fallible) {
        _ = self
            .emulator()
            .guard(method, || self.with_state(|state| body(state.bindings.change(), self.owner())));
    }

    /// Runs a method that only looks at what is bound.
    pub(super) fn get(&self, method: &'static str, body: impl FnOnce(&Bound) -> Fallible) {
        _ = self.emulator().guard(method, || self.with_state(|state| body(state.bindings.get())));
    }

    /// SwapDeviceContextState. With NULL for `next`, nothing changes.
    pub(super) fn swap_state(
        &self,
        next: Ref<ID3DDeviceContextState>,
        previous: Out<Option<ID3DDeviceContextState>>,
    ) -> Fallible {
        previous.write(None);
        require!(!self.is_deferred, "a deferred context cannot swap its state");
        let Some(next) = self.owner().find_optional::<ContextState>(next.as_ref(), "pState")? else {
            return Ok(());
        };
        self.with_state(|State { bindings, active, .. }| {
            let old = active.replace(next.clone()).unwrap_or_else(|| create_state(self.owner()));
            *old.bound.lock() = mem::take(bindings.change());
            *bindings.change() = mem::take(&mut next.bound.lock());
            previous.write(old.interface());
        });
        Ok(())
    }
}
