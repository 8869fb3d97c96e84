//! Map and Unmap.

use std::{ptr, sync::Arc};

use tilemu::{MapKind, Resource, Usage};
use tilemu_d3d11_bindings::*;

use super::{
    arguments::{flags, resource, usage},
    call::{Call, Queue},
    execution::{Execution, OpenMap},
    extent::whole_box,
    recording::{DeferredMap, Recording, reserve},
};
use crate::{
    com::required,
    emulator::{Failure, Fallible},
    objects::{self, require},
};

/// Direct3D's promise for the address of mapped memory.
const ALIGNMENT: usize = 16;

fn answer(bytes: &mut [u8], row_pitch: u64, depth_pitch: u64) -> D3D11_MAPPED_SUBRESOURCE {
    let [row_pitch, depth_pitch] =
        [row_pitch, depth_pitch].map(|pitch| u32::try_from(pitch).unwrap_or(u32::MAX));
    D3D11_MAPPED_SUBRESOURCE {
        pData: bytes.as_mut_ptr().cast(),
        RowPitch: row_pitch,
        DepthPitch: depth_pitch,
    }
}

/// Gives out memory of the deferred context's own, since the resource's is known only when the list runs.
fn map_deferred(
    recording: &mut Recording,
    resource: &Resource,
    subresource: u32,
    kind: MapKind,
) -> Fallible<D3D11_MAPPED_SUBRESOURCE> {
    let tiling = resource.tiling();
    let keeps_bytes = kind == MapKind::WriteNoOverwrite && tiling.desc().is_buffer();
    require!(
        usage(resource) == Usage::Dynamic && (kind == MapKind::WriteDiscard || keeps_bytes),
        "a deferred context maps only dynamic resources: with WRITE_DISCARD, or a buffer with WRITE_NO_OVERWRITE"
    );
    let (0, Some(whole), Some(row_pitch), Some(rows)) =
        (subresource, whole_box(tiling, 0), tiling.row_bytes(0), tiling.row_count(0))
    else {
        return Err(Failure::invalid(format!("the resource has no subresource {subresource}")));
    };
    let (id, depth_pitch) = (resource.id(), row_pitch * u64::from(rows));
    require!(!recording.maps.get(&id).is_some_and(|map| map.is_open), "the subresource is already mapped");

    if recording.discarded.remove(&id) || !keeps_bytes {
        let length = (depth_pitch * u64::from(whole.back)) as usize;
        let mut memory = reserve(length + ALIGNMENT)?;
        let start = memory.as_ptr().addr().wrapping_neg() % ALIGNMENT;
        memory.resize(start + length, 0);
        recording.maps.insert(
            id,
            DeferredMap { resource: resource.clone(), memory, start, is_open: true, before: None },
        );
    }
    let map = recording.maps.get_mut(&id).ok_or_else(|| {
        Failure::invalid("a command list must discard a resource before it maps it with WRITE_NO_OVERWRITE")
            .returning(D3D11_ERROR_DEFERRED_CONTEXT_MAP_WITHOUT_INITIAL_DISCARD)
    })?;
    if !map.is_open {
        (map.is_open, map.before) = (true, Some(map.memory[map.start..].to_vec()));
    }
    Ok(answer(&mut map.memory[map.start..], row_pitch, depth_pitch))
}

/// Ends a deferred Map, and gives the work that repeats it on the resource.
pub(super) fn close_deferred(map: &mut DeferredMap) -> impl Fn(&mut Execution<'_>) -> Fallible + use<> {
    map.is_open = false;
    let (resource, bytes) = (map.resource.clone(), &map.memory[map.start..]);
    let (kind, changed) = match map.before.take() {
        None => (MapKind::WriteDiscard, 0..bytes.len()),
        Some(before) => {
            let blocks = || bytes.chunks(256).zip(before.chunks(256));
            let first = blocks().position(|(now, before)| now != before).unwrap_or(0);
            let end = blocks().rposition(|(now, before)| now != before).map_or(0, |last| last + 1);
            (MapKind::WriteNoOverwrite, first * 256..bytes.len().min(end * 256))
        }
    };
    let bytes = bytes[changed.clone()].to_vec();
    move |execution| {
        execution.check_unmapped(&resource, None)?;
        let mut memory = execution.device.begin_map(&resource, 0, kind)?;
        memory.bytes_mut()[changed.clone()].copy_from_slice(&bytes);
        Ok(execution.device.end_map(memory)?)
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
        let object = self.owner.find::<objects::Resource>(given.as_ref(), "pResource")?;
        let (resource, kind) = (object.resource("pResource")?, MapKind::try_from(kind.0.cast_unsigned())?);
        // With this flag a Map that succeeds has seen the GPU finish, which is as good as a wait.
        let [do_not_wait] = flags(given_flags, [D3D11_MAP_FLAG_DO_NOT_WAIT.0], "MapFlags")?;
        require!(
            !do_not_wait || !matches!(kind, MapKind::WriteDiscard | MapKind::WriteNoOverwrite),
            "DO_NOT_WAIT cannot go with WRITE_DISCARD or WRITE_NO_OVERWRITE"
        );
        required((!out.is_null()).then_some(()), "pMappedResource")?;

        let mapped = match self.queue {
            Queue::Deferred(recording) => map_deferred(recording, resource, subresource, kind)?,
            Queue::Immediate(immediate) => {
                immediate.maps.retain(|map| map.object.strong_count() > 0);
                require!(
                    !immediate
                        .maps
                        .iter()
                        .any(|map| (map.resource, map.subresource) == (resource.id(), subresource)),
                    "the subresource is already mapped"
                );
                let memory = self.device.begin_map(resource, subresource, kind)?;
                let (row_pitch, depth_pitch, index) =
                    (memory.row_pitch(), memory.depth_pitch(), immediate.maps.len());
                let object = Arc::downgrade(&object);
                immediate.maps.push(OpenMap { resource: resource.id(), subresource, memory, object });
                answer(immediate.maps[index].memory.bytes_mut(), row_pitch, depth_pitch)
            }
        };
        out.write(mapped);
        Ok(())
    }

    pub fn unmap(&mut self, given: Ref<ID3D11Resource>, subresource: u32) -> Fallible {
        let id = resource(self.owner, given, "pResource")?.id();
        let not_mapped =
            || Failure::invalid(format!("subresource {subresource} is not mapped on this context"));
        match self.queue {
            Queue::Immediate(immediate) => {
                let index = immediate
                    .maps
                    .iter()
                    .position(|map| (map.resource, map.subresource) == (id, subresource));
                Ok(self.device.end_map(immediate.maps.swap_remove(index.ok_or_else(not_mapped)?).memory)?)
            }
            Queue::Deferred(recording) => {
                let map = recording.maps.get_mut(&id).filter(|map| map.is_open && subresource == 0);
                let work = close_deferred(map.ok_or_else(not_mapped)?);
                self.submit(work)
            }
        }
    }
}
