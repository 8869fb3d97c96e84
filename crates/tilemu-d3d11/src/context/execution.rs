//! What a piece of work has at hand when it runs on the immediate context.

use std::{collections::BTreeMap, sync::Weak};

use tilemu::{Area, Device, MapMode, MappedMemory, ResourceId};

use super::shadow::Shadow;
use crate::{
    com::Object,
    emulator::{Emulator, Failure, Fallible},
    objects::{Counters, Resource},
};

/// What Map has given out.
pub(super) enum MapMemory {
    Library(MappedMemory),
    Shadow(Shadow),
}

/// A subresource that the program has mapped on the immediate context.
pub(super) struct OpenMap {
    pub resource: ResourceId,
    pub subresource: u32,
    pub memory: MapMemory,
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
    /// The shadows of large dynamic buffers, between one WRITE_NO_OVERWRITE and the next.
    pub shadows: BTreeMap<ResourceId, (Weak<Object<Resource>>, Shadow)>,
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

    /// The resource's label in quotes, if the subresource is mapped. `None` stands for any subresource.
    pub fn label_if_mapped(&self, resource: &tilemu::Resource, subresource: Option<u32>) -> Option<String> {
        let is_used = |map: &&OpenMap| {
            map.resource == resource.id() && subresource.is_none_or(|used| used == map.subresource)
        };
        let object = self.immediate.maps.iter().find(is_used)?.object.upgrade();
        Some(object.map_or_else(|| "a released resource".into(), |object| object.quoted_label()))
    }

    /// The GPU cannot use a subresource while it is mapped.
    pub fn check_unmapped(&self, resource: &tilemu::Resource, subresource: Option<u32>) -> Fallible {
        match self.label_if_mapped(resource, subresource) {
            Some(label) => Err(Failure::invalid(format!("it uses {label}, which is still mapped"))),
            None => Ok(()),
        }
    }

    /// Comes before each write to a resource that can be mapped, since that puts its shadow out of date.
    pub fn begin_write(&mut self, resource: &tilemu::Resource, subresource: Option<u32>) -> Fallible {
        self.check_unmapped(resource, subresource)?;
        self.immediate.shadows.remove(&resource.id());
        Ok(())
    }
}

/// Writes a shadow's changes to its buffer, as the CPU does under WRITE_NO_OVERWRITE.
pub(super) fn write_changes(
    device: &Device,
    buffer: &tilemu::Resource,
    changes: &[(u64, Vec<u8>)],
) -> Fallible {
    for (offset, bytes) in changes {
        device.cpu_write(
            buffer,
            Area::bytes(*offset..offset + bytes.len() as u64),
            &bytes[..],
            MapMode::NoWait,
        )?;
    }
    Ok(())
}
