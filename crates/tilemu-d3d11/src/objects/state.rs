//! What the four state objects have in common: descriptions that mean the same give the same object.

use std::{
    collections::HashMap,
    fmt::Debug,
    sync::{Arc, Weak},
};

use parking_lot::Mutex;
use tilemu_d3d11_bindings::*;

use crate::{
    com::{Class, Handle, Object, Owner},
    emulator::{Failure, Fallible},
};

/// Direct3D's limit on the live objects of each kind.
const MAX_UNIQUE: usize = D3D11_REQ_SAMPLER_OBJECT_COUNT_PER_DEVICE as usize;

/// The description of a state object.
pub(crate) trait StateDescription: Copy + Debug + Send + Sync + 'static {
    /// The state as the pipeline takes it.
    type Converted: Send + Sync;

    /// The description as GetDesc gives it, where fields that have no effect hold their defaults.
    fn normalized(self) -> Self;

    /// Checks and converts a normalized description.
    fn convert(&self, owner: &Owner) -> Fallible<Self::Converted>;
}

pub(crate) struct State<D: StateDescription> {
    pub(crate) desc: D,
    pub(crate) state: D::Converted,
}

/// A device's live objects of one kind. The key is the description's text, since floats have no `Hash`.
pub(crate) struct StateCache<T: Class>(Mutex<HashMap<String, Weak<Object<T>>>>);

impl<T: Class> Default for StateCache<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<D: StateDescription> StateCache<State<D>>
where
    State<D>: Class<Parent = Owner>,
{
    pub(crate) fn get_or_create(&self, owner: &Owner, desc: D) -> Fallible<Handle<State<D>>> {
        let desc = desc.normalized();
        let (state, key) = (desc.convert(owner)?, format!("{desc:?}"));
        let mut live = self.0.lock();
        if let Some(existing) = live.get(&key).and_then(Weak::upgrade) {
            return Ok(existing);
        }
        if live.len() >= MAX_UNIQUE {
            live.retain(|_, object| object.strong_count() > 0);
        }
        if live.len() >= MAX_UNIQUE {
            let failure =
                Failure::invalid(format!("the device already has {MAX_UNIQUE} states of this kind"));
            return Err(failure.returning(D3D11_ERROR_TOO_MANY_UNIQUE_STATE_OBJECTS));
        }
        let created = Object::new(owner.clone(), State { desc, state });
        live.insert(key, Arc::downgrade(&created));
        Ok(created)
    }
}

/// Makes `State<$desc>` a class with one interface.
macro_rules! state_class {
    ($name:ident, $desc:ty, $interface:ty) => {
        pub(crate) type $name = super::state::State<$desc>;

        impl crate::com::Class for $name {
            type Parent = crate::com::Owner;

            const FACES: &[crate::com::Face] = crate::com::faces![$interface];
        }
    };
}

/// A structure with the named fields of `$from`, and then the others that are given.
macro_rules! with_fields {
    ($type:ident { $($field:ident),* } of $from:expr $(, $other:ident: $value:expr)*) => {
        $type { $($field: $from.$field,)* $($other: $value,)* }
    };
}

pub(super) use {state_class, with_fields};
