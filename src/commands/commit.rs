//! Makes an accepted access part of the state. Nothing here can fail.

use std::{collections::BTreeMap, sync::Arc};

use crate::{
    layout::Tiling,
    report::{Call, Level, Rule, WhyUndefined},
    rules::{self, Access, Conflict, Role, SourcedWrite, Touch, WriteSource},
    state::{Gpu, Timeline},
    tile_pool::{ByteSet, NewBytes, Page, PastAccess, Spoiled, UsedPage},
    tiled_resource::TiledResource,
    types::{Fill, OutOfMemory, TILE_BYTES},
};

/// Makes the record of one touch into that of another of the same call. A new record for each tile would
/// count two more references.
fn move_to(at: &mut PastAccess, tiling: &Tiling, touch: &Touch) {
    (at.tile, at.subresource) = (touch.tile(), tiling.barrier_subresource(touch.subresource));
}

fn blank_record(resource: &TiledResource, call: &Arc<Call>) -> PastAccess {
    PastAccess { call: call.clone(), record: resource.record.clone(), tile: 0, subresource: 0 }
}

fn keeps_last_access(gpu: &Gpu, access: &Access) -> bool {
    gpu.levels(&gpu[access.resource])[Rule::NoOverwriteHazard] != Level::Off
}

fn keeps_coverage(resource: &TiledResource, access: &Access) -> bool {
    access.role == Role::Overwrite && resource.tiling().desc.is_target()
}

/// The memory that committing an access adds to its resource's tables, at most.
fn table_growth(gpu: &Gpu, access: &Access) -> u64 {
    let (resource, tiles) = (&gpu[access.resource], || access.touches.iter().map(Touch::tile));
    let last_access = keeps_last_access(gpu, access).then(|| resource.last_access.growth(tiles()));
    let coverage = keeps_coverage(resource, access).then(|| resource.coverage.growth(tiles()));
    last_access.unwrap_or(0) + coverage.unwrap_or(0)
}

/// Refuses accesses whose commit would pass the memory budget.
pub(super) fn check_budget(
    gpu: &Gpu,
    reads: &[&Access],
    writes: &[SourcedWrite<'_>],
) -> Result<(), OutOfMemory> {
    let accesses = || {
        reads
            .iter()
            .map(|&read| (read, None))
            .chain(writes.iter().map(|write| (write.access, Some(write.source))))
    };
    let tables: u64 = accesses().map(|(access, _)| table_growth(gpu, access)).sum();
    let touches: usize = accesses().map(|(access, _)| access.touches.len()).sum();
    if gpu.check_budget(tables + touches as u64 * (Page::USED_BYTES + TILE_BYTES)).is_ok() {
        return Ok(());
    }

    // Near the limit, count exactly: for each page, whether it will have to store its bytes.
    let mut will_store = BTreeMap::new();
    for (access, source) in accesses() {
        for touch in &access.touches {
            let Some(id) = touch.page() else { continue };
            let (span, used) = (touch.span(), gpu.memory[id].used.as_deref());
            let stays_a_fill = |source: &dyn WriteSource| {
                source
                    .fill(touch)
                    .is_some_and(|fill| used.is_none_or(|used| used.contents.absorbs(span, fill)))
            };
            *will_store.entry(id).or_default() |= !span.is_empty() && !source.is_none_or(stays_a_fill);
        }
    }
    let growth = will_store.into_iter().map(|(id, stores): (_, bool)| {
        (Page::USED_BYTES + u64::from(stores) * TILE_BYTES).saturating_sub(gpu.memory[id].used_bytes())
    });
    gpu.check_budget(tables + growth.sum::<u64>())
}

fn note_last_access(gpu: &mut Gpu, call: &Arc<Call>, access: &Access) {
    if keeps_last_access(gpu, access) {
        gpu.edit(access.resource, |resource, _, _| {
            access
                .touches
                .iter()
                .for_each(|touch| *resource.last_access.entry(touch.tile()) = Some(call.clone()));
        });
    }
}

pub(super) fn read(gpu: &mut Gpu, call: &Arc<Call>, access: &Access) {
    note_last_access(gpu, call, access);
    gpu.edit(access.resource, |resource, memory, timeline| {
        let mut read = blank_record(resource, call);
        for touch in &access.touches {
            let Some(page) = touch.page().filter(|&page| memory[page].is_tracked()) else {
                continue;
            };
            move_to(&mut read, resource.tiling(), touch);
            memory.edit(page, |page| page.accesses.add_read(&read, timeline));
        }
    });
}

pub(super) fn write(gpu: &mut Gpu, call: &Arc<Call>, SourcedWrite { access, source }: SourcedWrite<'_>) {
    note_last_access(gpu, call, access);
    let seed = gpu.seed;
    gpu.edit(access.resource, |resource, memory, timeline| {
        let mut write = blank_record(resource, call);
        let covers = keeps_coverage(resource, access);
        for touch in &access.touches {
            let Some(id) = touch.page().filter(|&page| !memory[page].is_lost) else { continue };
            move_to(&mut write, resource.tiling(), touch);
            if covers && !touch.span().is_empty() {
                cover(timeline, resource, touch, &memory[id], call);
            }
            let garbage = memory[id].is_scratch.then(|| memory[id].garbage(seed));
            memory.edit(id, |page| match garbage {
                Some(garbage) => write_scratch(page, touch, &write, source, garbage),
                None => write_page(page, touch, &write, source, access.role == Role::Render),
            });
        }
    });
}

/// Bytes that one call wrote twice, and differently, become undefined.
pub(super) fn conflict(gpu: &mut Gpu, call: &Arc<Call>, conflict: Conflict<'_>) {
    gpu.edit(conflict.access.resource, |resource, memory, _| {
        let mut write = blank_record(resource, call);
        move_to(&mut write, resource.tiling(), &conflict.touch);
        memory.edit(conflict.page, |page| spoil(page, &write, WhyUndefined::DuplicateWrite, conflict.bytes));
    });
}

/// Notes that a clear or a copy has covered some bytes of a target's tile.
fn cover(timeline: &Timeline, target: &mut TiledResource, touch: &Touch, page: &Page, call: &Call) {
    let is_current = rules::valid_coverage(timeline, target, touch.tile(), page).is_some();
    let coverage = target.coverage.entry(touch.tile());
    if !is_current {
        coverage.bytes = ByteSet::default();
    }
    coverage.bytes.insert(touch.span().ranges());
    coverage.as_of = call.moment;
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
    source: &dyn WriteSource,
    renders: bool,
) {
    page.accesses.add_write(write);
    let span = touch.span();
    if span.is_empty() {
        return;
    }
    if span.is_whole() {
        page.writes.spoiled = None;
    } else if !page.contents.is_zero() && !rules::shares_data(page, &write.record.identity.tiling, write.tile)
    {
        page.writes.claims.clear();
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
    page.writes.add(write, span, renders);
    if !carried.is_empty() {
        spoil(page, write, WhyUndefined::CopiedUndefined, carried);
    }
}

fn spoil(page: &mut UsedPage, write: &PastAccess, why: WhyUndefined, bytes: ByteSet) {
    page.contents.defined.remove(bytes.ranges());
    page.writes.spoiled = Some(Box::new(Spoiled { write: write.clone(), why, bytes }));
}
