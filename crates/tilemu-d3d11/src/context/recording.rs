//! What a deferred context has gathered, and the command list that it becomes.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use tilemu::{ResourceId, Site};
use tilemu_d3d11_bindings::*;

use super::{execution::Execution, shadow::Shadow};
use crate::{
    com::{Class, Face, Handle, Object, Owner, faces},
    emulator::Fallible,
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

/// What a deferred Map gives out. It lasts from a discard until the list is finished.
pub(super) struct DeferredMap {
    pub resource: tilemu::Resource,
    /// It tracks changes from the first WRITE_NO_OVERWRITE on.
    pub shadow: Shadow,
    pub is_open: bool,
}

#[derive(Default)]
pub(super) struct Recording {
    pub commands: Vec<Command>,
    /// A dynamic resource has one subresource.
    pub maps: BTreeMap<ResourceId, DeferredMap>,
    /// The resources that a call other than Map has discarded since they were last mapped.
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
