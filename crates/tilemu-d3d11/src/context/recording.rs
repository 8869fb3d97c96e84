//! What a deferred context has gathered, and the command list that it becomes.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use tilemu::{ResourceId, Site};
use tilemu_d3d11_bindings::*;

use super::execution::Execution;
use crate::{
    com::{Class, Face, Handle, Object, Owner, faces},
    emulator::{Failure, Fallible},
    objects::Query,
};

/// A piece of work. It may run any number of times.
pub(super) trait Work: Fn(&mut Execution<'_>) -> Fallible + Send + Sync + 'static {}

impl<T: Fn(&mut Execution<'_>) -> Fallible + Send + Sync + 'static> Work for T {}

/// Work, with the call that asked for it.
#[derive(Clone)]
pub(super) struct Command {
    pub method: &'static str,
    pub site: Site,
    pub work: Arc<dyn Work>,
}

/// Room for `length` bytes, or E_OUTOFMEMORY.
pub(super) fn reserve(length: usize) -> Fallible<Vec<u8>> {
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(length).map_err(|_| {
        Failure::invalid(format!("a command list cannot hold {length} more bytes")).returning(E_OUTOFMEMORY)
    })?;
    Ok(bytes)
}

/// The memory that a deferred Map gives out. It lasts from a WRITE_DISCARD until the list is finished.
pub(super) struct DeferredMap {
    pub resource: tilemu::Resource,
    /// The bytes begin at `start`, where their address is aligned.
    pub memory: Vec<u8>,
    pub start: usize,
    pub is_open: bool,
    /// While a WRITE_NO_OVERWRITE is open, the bytes as it found them.
    pub before: Option<Vec<u8>>,
}

#[derive(Default)]
pub(super) struct Recording {
    pub commands: Vec<Command>,
    /// A dynamic resource has one subresource.
    pub maps: BTreeMap<ResourceId, DeferredMap>,
    /// The dynamic resources that DiscardResource or DiscardView has emptied since they were last mapped.
    pub discarded: BTreeSet<ResourceId>,
    /// The queries that have begun and not ended.
    pub open_queries: Vec<Handle<Query>>,
}

pub(super) struct CommandList {
    pub commands: Vec<Command>,
    pub context_flags: u32,
}

impl Class for CommandList {
    type Parent = Owner;

    const FACES: &[Face] = faces![ID3D11CommandList];
}

impl ID3D11CommandList_Impl for Object<CommandList> {
    fn GetContextFlags(&self) -> u32 {
        self.context_flags
    }
}
