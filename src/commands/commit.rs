//! Makes an accepted access part of the state. Nothing here can fail.

use std::sync::Arc;

use super::growth::{keeps_coverage, keeps_gpu_uses, keeps_last_access, keeps_null_writes};
use crate::{
    layout::Tiling,
    report::{Call, WhyUndefined},
    rules::{self, Access, Conflict, Role, SourcedWrite, Touch, WriteSource, valid_coverage},
    state::Gpu,
    tile_pool::{ByteSet, Claims, NewBytes, PageId, PageLife, PastAccess, PoolMemory, Spoiled, UsedPage},
    tiled_resource::{GpuUse, TiledResource},
    types::{Api, Fill},
};

/// Makes the record of one touch into that of another of the same call. A new record for each tile would
/// count two more references.
fn move_to(at: &mut PastAccess, tiling: &Tiling, touch: &Touch) {
    (at.tile, at.subresource) = (touch.tile(), tiling.barrier_subresource(touch.subresource));
}

fn blank_record(resource: &TiledResource, call: &Arc<Call>) -> PastAccess {
    PastAccess { call: call.clone(), record: resource.record.clone(), tile: 0, subresource: 0 }
}

/// What the rules about unfinished work need to know of an access by the GPU.
fn note_in_flight(gpu: &mut Gpu, call: &Arc<Call>, access: &Access) {
    let (keeps_tiles, keeps_bytes, keeps_objects) =
        (keeps_last_access(gpu, access), keeps_gpu_uses(gpu, access), gpu.api == Api::D3D12);
    if access.map_mode.is_some()
        || access.touches.is_empty()
        || !(keeps_tiles || keeps_bytes || keeps_objects)
    {
        return;
    }
    gpu.edit(access.resource, |resource, memory, timeline| {
        if keeps_tiles {
            access
                .touches
                .iter()
                .for_each(|touch| *resource.last_access.entry(touch.tile()) = Some(call.clone()));
        }
        for touch in access.with_bytes().take_while(|_| keeps_bytes) {
            // A batch lists all of a clean tile's texels for a read of any of them.
            let is_all = || ByteSet::from(touch.span()).contains(resource.tiling().real_span(touch.tile()));
            let is_exact = access.role.writes() || !(call.is_texel_batch() && is_all());
            let used =
                GpuUse { tile: touch.tile(), span: touch.span(), writes: access.role.writes(), is_exact };
            resource.gpu_uses.add(used, call, |earlier| timeline.is_finished(earlier));
        }
        if keeps_objects {
            resource.last_use = Some(call.clone());
            note_heap_uses(memory, call, access.touches.iter().filter_map(Touch::page));
        }
    });
}

pub(super) fn note_heap_uses(memory: &mut PoolMemory, call: &Arc<Call>, pages: impl Iterator<Item = PageId>) {
    let mut previous = None;
    for page in pages {
        let heap = memory[page].name.pool.id;
        if previous.replace(heap) != Some(heap) && memory[heap].released_by.is_none() {
            memory.note_use(heap, call);
        }
    }
}

pub(super) fn read(gpu: &mut Gpu, call: &Arc<Call>, access: &Access) {
    note_in_flight(gpu, call, access);
    // The GPU itself orders the accesses to an untiled resource.
    if !gpu[access.resource].is_tiled {
        return;
    }
    gpu.edit(access.resource, |resource, memory, timeline| {
        let mut read = blank_record(resource, call);
        for touch in &access.touches {
            if touch.entry.is_unread_upload() {
                resource.note_read(touch.tile());
            }
            let Some(page) = touch.page().filter(|&page| memory[page].is_tracked()) else {
                continue;
            };
            if memory[page].is_dummy() {
                memory[page].life -= PageLife::ABANDONED;
            }
            move_to(&mut read, resource.tiling(), touch);
            memory.edit(page, |page| page.accesses.add_read(&read, timeline));
        }
    });
}

pub(super) fn write(gpu: &mut Gpu, call: &Arc<Call>, SourcedWrite { access, source }: SourcedWrite<'_>) {
    note_in_flight(gpu, call, access);
    let (seed, covers, notes_null_writes) =
        (gpu.seed, keeps_coverage(gpu, access), keeps_null_writes(gpu, access));
    gpu.edit(access.resource, |resource, memory, timeline| {
        let mut write = blank_record(resource, call);
        for touch in &access.touches {
            if notes_null_writes
                && touch.page().is_none()
                && !touch.span().is_empty()
                && !source.is_zero(touch)
            {
                *resource.null_writes.entry(touch.tile()) = Some(call.clone());
            }
            let Some(id) = touch.page().filter(|&page| !memory[page].is_lost) else { continue };
            move_to(&mut write, resource.tiling(), touch);
            if covers && !touch.span().is_empty() {
                let is_stale = valid_coverage(timeline, resource, touch.tile(), &memory[id]).is_none();
                resource.cover(touch.tile(), touch.span(), call, is_stale);
            }
            let page = &mut memory[id];
            let (garbage, follows_new_mapping) =
                (page.is_scratch.then(|| page.garbage(seed)), page.life.contains(PageLife::NEWLY_MAPPED));
            if !touch.span().is_empty() {
                page.life -= PageLife::NEWLY_MAPPED | PageLife::ABANDONED;
                if access.is_upload && resource.is_tiled && !page.is_dummy() && !page.is_scratch {
                    resource.note_upload(touch.tile(), touch.span().is_whole(), &mut memory.traffic);
                }
            }
            memory.edit(id, |page| match garbage {
                Some(garbage) => write_scratch(page, touch, &write, source, garbage),
                None => write_page(page, touch, &write, SourcedWrite { access, source }, follows_new_mapping),
            });
        }
    });
}

/// Bytes that one call wrote twice, and differently, become undefined.
pub(super) fn conflict(gpu: &mut Gpu, call: &Arc<Call>, conflict: Conflict<'_>) {
    gpu.edit(conflict.access.resource, |resource, memory, _| {
        let mut write = blank_record(resource, call);
        move_to(&mut write, resource.tiling(), &conflict.touch);
        memory.edit(conflict.page, |page| {
            _ = spoil(page, &write, WhyUndefined::DuplicateWrite, conflict.bytes)
        });
    });
}

/// A scratch tile is always defined, and remembers only its layout.
fn write_scratch(
    page: &mut UsedPage,
    touch: &Touch,
    write: &PastAccess,
    source: &dyn WriteSource,
    garbage: Fill,
) {
    if !touch.span().is_empty() {
        page.contents.write(touch.span(), source.new_bytes(touch));
        page.contents.define_all(garbage);
        page.writes.latest = Some(write.clone());
    }
}

fn write_page(
    page: &mut UsedPage,
    touch: &Touch,
    write: &PastAccess,
    SourcedWrite { access, source }: SourcedWrite<'_>,
    follows_new_mapping: bool,
) {
    let role = access.role;
    if write.record.identity.tiling.desc.is_tiled() {
        page.accesses.add_write(write);
    }
    let span = touch.span();
    if span.is_empty() {
        return;
    }
    if let Some(latest) = page.writes.latest.as_ref().filter(|_| follows_new_mapping) {
        page.writes.handover = latest.call.moment;
    }
    if span.is_whole() {
        page.writes.spoiled = None;
    } else if !page.contents.is_zero() && !rules::shares_data(page, &write.record.identity.tiling, write.tile)
    {
        page.writes.claims = Claims::default();
        spoil(page, write, WhyUndefined::TakenOver, ByteSet::all());
    }

    let new_bytes = source.new_bytes(touch);
    let mut carried = ByteSet::default();
    if let NewBytes::Tile(tile) = &new_bytes
        && !tile.defined.is_all()
    {
        carried.insert(span.ranges().flat_map(|range| tile.defined.gaps(range)));
    }
    page.contents.write(span, new_bytes);
    page.writes.add(write, span, role == Role::Render, source.copied_from(touch));
    if !carried.is_empty() {
        let why = if role == Role::Discard { WhyUndefined::Discarded } else { WhyUndefined::CopiedUndefined };
        let is_all_of_write = carried.contains(span);
        let spoiled = spoil(page, write, why, carried);
        (spoiled.is_from_tiles, spoiled.is_all_of_write) = (access.is_from_tiles, is_all_of_write);
    }
}

fn spoil<'p>(
    page: &'p mut UsedPage,
    write: &PastAccess,
    why: WhyUndefined,
    bytes: ByteSet,
) -> &'p mut Spoiled {
    page.contents.defined.remove(bytes.ranges());
    let spoiled = Spoiled { write: write.clone(), why, is_from_tiles: false, is_all_of_write: false, bytes };
    page.writes.spoiled.insert(Box::new(spoiled))
}
