//! Map and Unmap.

use std::{ptr, sync::Arc};

use tilemu::{Device, MapKind, TILE_BYTES};
use tilemu_d3d11_bindings::*;

use super::{
    arguments::{flags, resource},
    call::{Call, Queue},
    execution::{Immediate, MapMemory, OpenMap, write_changes},
    extent::MapLayout,
    shadow::Shadow,
};
use crate::{
    com::{Handle, required},
    emulator::{Failure, Fallible},
    objects::{Resource, require},
};

impl Immediate {
    fn position(&self, resource: &tilemu::Resource, subresource: u32) -> Option<usize> {
        self.maps.iter().position(|map| (map.resource, map.subresource) == (resource.id(), subresource))
    }

    fn map(
        &mut self,
        device: &Device,
        object: &Handle<Resource>,
        subresource: u32,
        kind: MapKind,
    ) -> Fallible<D3D11_MAPPED_SUBRESOURCE> {
        let resource = object.resource("pResource")?;
        let layout = MapLayout::of(resource.tiling(), subresource)?;
        self.maps.retain(|map| map.object.strong_count() > 0);
        require!(self.position(resource, subresource).is_none(), "the subresource is already mapped");

        let mut memory = self.memory_for(device, resource, subresource, kind, layout)?;
        let mapped = layout.describe(match &mut memory {
            MapMemory::Library(memory) => memory.bytes_mut(),
            MapMemory::Shadow(shadow) => shadow.bytes_mut(),
        });
        self.maps.push(OpenMap {
            resource: resource.id(),
            subresource,
            memory,
            object: Arc::downgrade(object),
        });
        Ok(mapped)
    }

    fn memory_for(
        &mut self,
        device: &Device,
        resource: &tilemu::Resource,
        subresource: u32,
        kind: MapKind,
        layout: MapLayout,
    ) -> Fallible<MapMemory> {
        // On a removed device only a Map that reads fails, so programs write through the others without a check.
        if !matches!(kind, MapKind::Read | MapKind::ReadWrite) && device.check_not_removed().is_err() {
            return Shadow::zeroed(layout.bytes).map(MapMemory::Shadow);
        }
        // The library copies all of a buffer for each Map, which is too slow for a large upload ring.
        let is_ring = kind == MapKind::WriteNoOverwrite
            && resource.tiling().desc().is_buffer()
            && layout.bytes as u64 > TILE_BYTES;
        if let Some((_, shadow)) = self.shadows.remove(&resource.id()).filter(|_| is_ring) {
            return Ok(MapMemory::Shadow(shadow));
        }
        let memory = device.begin_map(resource, subresource, kind)?;
        if !is_ring {
            return Ok(MapMemory::Library(memory));
        }
        self.shadows.retain(|_, (object, _)| object.strong_count() > 0);
        let mut shadow = Shadow::zeroed(layout.bytes)?;
        shadow.bytes_mut().copy_from_slice(memory.bytes());
        drop(memory);
        shadow.track_changes()?;
        Ok(MapMemory::Shadow(shadow))
    }

    fn unmap(&mut self, device: &Device, resource: &tilemu::Resource, index: usize) -> Fallible {
        let OpenMap { memory, object, .. } = self.maps.swap_remove(index);
        match memory {
            MapMemory::Library(memory) => device.end_map(memory)?,
            MapMemory::Shadow(mut shadow) => {
                device.check_not_removed()?;
                write_changes(device, resource, &shadow.take_changes()?)?;
                self.shadows.insert(resource.id(), (object, shadow));
            }
        }
        Ok(())
    }
}

impl Call<'_> {
    pub fn map(
        &mut self,
        given: Ref<ID3D11Resource>,
        subresource: u32,
        kind: D3D11_MAP,
        given_flags: u32,
        out: Out<D3D11_MAPPED_SUBRESOURCE>,
    ) -> Fallible {
        if !out.is_null() {
            // SAFETY: it is not NULL, so it can be written. A failure leaves the pitches as they were.
            unsafe { (&raw mut (*out.as_ptr()).pData).write_unaligned(ptr::null_mut()) };
        }
        let object = self.owner.find::<Resource>(given.as_ref(), "pResource")?;
        let (resource, kind) = (object.resource("pResource")?, MapKind::try_from(kind.0.cast_unsigned())?);
        // With this flag a Map that succeeds has seen the GPU finish, which is as good as a wait.
        let [do_not_wait] = flags(given_flags, [D3D11_MAP_FLAG_DO_NOT_WAIT.0], "MapFlags")?;
        require!(
            !do_not_wait || !matches!(kind, MapKind::WriteDiscard | MapKind::WriteNoOverwrite),
            "DO_NOT_WAIT cannot go with WRITE_DISCARD or WRITE_NO_OVERWRITE"
        );
        required((!out.is_null()).then_some(()), "pMappedResource")?;

        let mapped = match self.queue {
            Queue::Deferred(recording) => recording.map(resource, subresource, kind)?,
            Queue::Immediate(immediate) => immediate.map(self.device, &object, subresource, kind)?,
        };
        out.write(mapped);
        Ok(())
    }

    pub fn unmap(&mut self, given: Ref<ID3D11Resource>, subresource: u32) -> Fallible {
        let resource = resource(self.owner, given, "pResource")?;
        let not_mapped =
            || Failure::invalid(format!("subresource {subresource} is not mapped on this context"));
        match self.queue {
            Queue::Immediate(immediate) => {
                let index = immediate.position(&resource, subresource).ok_or_else(not_mapped)?;
                immediate.unmap(self.device, &resource, index)
            }
            Queue::Deferred(recording) => {
                let map =
                    recording.maps.get_mut(&resource.id()).filter(|map| map.is_open && subresource == 0);
                let work = map.ok_or_else(not_mapped)?.unmap()?;
                self.submit(work)
            }
        }
    }
}
