//! The immediate and deferred contexts.

use tilemu_d3d11_bindings::*;

use crate::com::{Class, Face, Handle, Object, Owner, faces};

pub(crate) struct Context;

impl Class for Context {
    type Parent = Owner;

    const FACES: &[Face] = faces![ID3D11DeviceChild, ID3D11Multithread];
}

pub(crate) fn create_immediate(owner: &Owner) -> Handle<Context> {
    Object::new(owner.clone(), Context)
}

pub(crate) fn create_deferred(owner: &Owner, _flags: u32) -> Handle<Context> {
    Object::new(owner.clone(), Context)
}
