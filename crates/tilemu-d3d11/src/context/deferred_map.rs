//! Map and Unmap on a deferred context. The resource's bytes are known only when the list runs, so Map gives out a shadow.

use tilemu::{MapKind, Resource, Usage};
use tilemu_d3d11_bindings::*;

use super::{
    arguments::usage,
    execution::{Execution, write_changes},
    extent::MapLayout,
    recording::{DeferredMap, Recording, Work},
    shadow::{Shadow, copy_of},
};
use crate::{
    emulator::{Failure, Fallible},
    objects::require,
};

impl Recording {
    pub fn map(
        &mut self,
        resource: &Resource,
        subresource: u32,
        kind: MapKind,
    ) -> Fallible<D3D11_MAPPED_SUBRESOURCE> {
        let keeps_bytes = kind == MapKind::WriteNoOverwrite && resource.tiling().desc().is_buffer();
        require!(
            usage(resource) == Usage::Dynamic && (kind == MapKind::WriteDiscard || keeps_bytes),
            "a deferred context maps only dynamic resources: with WRITE_DISCARD, or a buffer with WRITE_NO_OVERWRITE"
        );
        let (id, layout) = (resource.id(), MapLayout::of(resource.tiling(), subresource)?);
        require!(!self.maps.get(&id).is_some_and(|map| map.is_open), "the subresource is already mapped");

        // Either kind of discard leaves zeros in a dynamic buffer.
        if !keeps_bytes || self.discarded.contains(&id) {
            let shadow = Shadow::zeroed(layout.bytes)?;
            self.maps.insert(id, DeferredMap { resource: resource.clone(), shadow, is_open: false });
            self.discarded.remove(&id);
        }
        let map = self.maps.get_mut(&id).ok_or_else(|| {
            Failure::invalid(
                "a command list must discard a resource before it maps it with WRITE_NO_OVERWRITE",
            )
            .returning(D3D11_ERROR_DEFERRED_CONTEXT_MAP_WITHOUT_INITIAL_DISCARD)
        })?;
        if keeps_bytes {
            map.shadow.track_changes()?;
        }
        map.is_open = true;
        Ok(layout.describe(map.shadow.bytes_mut()))
    }
}

impl DeferredMap {
    /// Ends the Map, and gives the work that writes to the resource what the program wrote to the shadow.
    pub fn unmap(&mut self) -> Fallible<impl Work + use<>> {
        self.is_open = false;
        let (resource, shadow) = (self.resource.clone(), &mut self.shadow);
        let whole = (!shadow.tracks_changes()).then(|| copy_of(shadow.bytes_mut())).transpose()?;
        let changes = shadow.take_changes()?;
        Ok(move |execution: &mut Execution<'_>| {
            execution.begin_write(&resource, None)?;
            let Some(whole) = &whole else { return write_changes(execution.device, &resource, &changes) };
            let mut memory = execution.device.begin_map(&resource, 0, MapKind::WriteDiscard)?;
            memory.bytes_mut().copy_from_slice(whole);
            Ok(execution.device.end_map(memory)?)
        })
    }
}
