//! What a piece of work has at hand when it runs on the immediate context.

use std::sync::Weak;

use tilemu::{Device, MappedMemory, ResourceId};

use crate::{
    com::Object,
    emulator::{Emulator, Fallible},
    objects::{Counters, Resource, require},
};

/// A subresource that the program has mapped on the immediate context.
pub(super) struct OpenMap {
    pub resource: ResourceId,
    pub subresource: u32,
    pub memory: MappedMemory,
    /// A program may release a resource that it has not unmapped.
    pub object: Weak<Object<Resource>>,
}

/// What lasts from one piece of work to the next, beside the library's device.
#[derive(Default)]
pub(super) struct Immediate {
    /// The sums over every draw and dispatch so far. A query is the difference of two.
    pub counters: Counters,
    /// The pieces of work so far, which is the clock of timestamps: every run gives the same ones.
    pub work_done: u64,
    pub maps: Vec<OpenMap>,
}

pub(super) struct Execution<'a> {
    /// Its calls are reported with the line at which the program asked for the work.
    pub device: &'a Device,
    pub emulator: &'a Emulator,
    pub immediate: &'a mut Immediate,
}

impl<'a> Execution<'a> {
    pub fn begin(device: &'a Device, emulator: &'a Emulator, immediate: &'a mut Immediate) -> Self {
        immediate.work_done += 1;
        Self { device, emulator, immediate }
    }

    /// The device, with or without the NO_OVERWRITE flag.
    pub fn device_with(&self, no_overwrite: bool) -> Device {
        if no_overwrite { self.device.no_overwrite() } else { self.device.clone() }
    }

    /// The GPU cannot use a subresource while it is mapped. `None` stands for all of the resource.
    pub fn check_unmapped(&self, resource: &tilemu::Resource, subresource: Option<u32>) -> Fallible {
        let is_used = |map: &OpenMap| {
            map.resource == resource.id() && subresource.is_none_or(|used| used == map.subresource)
        };
        require!(!self.immediate.maps.iter().any(is_used), "it uses a resource that is still mapped");
        Ok(())
    }
}
