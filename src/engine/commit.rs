//! Makes an accepted access part of the state. Nothing here can fail.

use std::sync::Arc;

use crate::{
    Level, Rule, Tiling,
    access::{Access, Role, Supply, Touch},
    contents::{ByteSet, Fill, Patch},
    gpu::Gpu,
    hazards::{self, Conflict},
    page_history::Spoiled,
    report::{Call, WhyUndefined},
    tile_pool::{Page, UsedPage},
    tiled_resource::TiledResource,
    timeline::Use,
};

/// Points a use at another touch of the same call, which saves counting references for each tile.
fn aim(at: &mut Use, tiling: &Tiling, touch: &Touch) {
    (at.tile, at.subresource) = (touch.tile(), tiling.barrier_subresource(touch.subresource));
}

fn first_use(resource: &TiledResource, call: &Arc<Call>) -> Use {
    Use { call: call.clone(), party: resource.party.clone(), tile: 0, subresource: 0 }
}

fn keeps_last_access(gpu: &Gpu, access: &Access) -> bool {
    gpu.levels(&gpu[access.resource])[Rule::NoOverwriteHazard] != Level::Off
}

fn keeps_coverage(resource: &TiledResource, access: &Access) -> bool {
    access.role == Role::Overwrite && resource.tiling().desc.is_target()
}

/// The memory that committing an access adds to its resource's tables, at most.
pub(super) fn table_growth(gpu: &Gpu, access: &Access) -> u64 {
    let (resource, tiles) = (&gpu[access.resource], || access.touches.iter().map(Touch::tile));
    let last_access = keeps_last_access(gpu, access).then(|| resource.last_access.growth(tiles()));
    let coverage = keeps_coverage(resource, access).then(|| resource.coverage.growth(tiles()));
    last_access.unwrap_or(0) + coverage.unwrap_or(0)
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
        let mut read = first_use(resource, call);
        for touch in &access.touches {
            let Some(page) = touch.page().filter(|&page| memory[page].is_tracked()) else {
                continue;
            };
            aim(&mut read, resource.tiling(), touch);
            memory.edit(page, |page| page.accesses.add_read(&read, timeline));
        }
    });
}

pub(super) fn write(
    gpu: &mut Gpu,
    call: &Arc<Call>,
    access: &Access,
    supply: &dyn Supply,
    conflicts: Vec<Conflict>,
) {
    note_last_access(gpu, call, access);
    let seed = gpu.seed;
    gpu.edit(access.resource, |resource, memory, _| {
        let mut write = first_use(resource, call);
        let covers = keeps_coverage(resource, access);
        for touch in &access.touches {
            let Some(id) = touch.page().filter(|&page| !memory[page].is_lost) else { continue };
            aim(&mut write, resource.tiling(), touch);
            if covers && !touch.span().is_empty() {
                cover(resource, touch, &memory[id], call);
            }
            let garbage = memory[id].is_scratch.then(|| memory[id].garbage(seed));
            memory.edit(id, |page| match garbage {
                Some(garbage) => write_scratch(page, touch, &write, supply, garbage),
                None => write_page(page, touch, &write, supply, access.role == Role::Render),
            });
        }
        for conflict in conflicts {
            aim(&mut write, resource.tiling(), &conflict.touch);
            memory.edit(conflict.page, |page| {
                spoil(page, &write, WhyUndefined::DuplicateWrite, conflict.bytes)
            });
        }
    });
}

fn cover(target: &mut TiledResource, touch: &Touch, page: &Page, call: &Call) {
    let is_current = hazards::valid_coverage(target, touch.tile(), page).is_some();
    let coverage = target.coverage.entry(touch.tile());
    if !is_current {
        coverage.bytes = ByteSet::default();
    }
    coverage.bytes.insert(touch.span().ranges());
    coverage.as_of = call.sequence;
}

/// A scratch tile is always defined, and remembers only its layout.
fn write_scratch(page: &mut UsedPage, touch: &Touch, write: &Use, supply: &dyn Supply, garbage: Fill) {
    if !touch.span().is_empty() {
        page.contents.write(touch.span(), supply.patch(touch));
        page.contents.define_all(garbage);
        page.authors.latest = Some(write.clone());
    }
}

fn write_page(page: &mut UsedPage, touch: &Touch, write: &Use, supply: &dyn Supply, renders: bool) {
    page.accesses.add_write(write);
    let span = touch.span();
    if span.is_empty() {
        return;
    }
    if span.is_whole() {
        page.authors.spoiled = None;
    } else if !page.contents.is_zero()
        && !hazards::shares_data(page, &write.party.identity.tiling, write.tile)
    {
        page.authors.claims.clear();
        spoil(page, write, WhyUndefined::TakenOver, ByteSet::all());
    }

    let patch = supply.patch(touch);
    let mut carried = ByteSet::default();
    if let Patch::Tile(tile) = &patch
        && !tile.defined.is_all()
    {
        carried.insert(span.ranges().flat_map(|range| tile.defined.gaps(range)));
    }
    page.contents.write(span, patch);
    page.authors.add(write, span, renders);
    if !carried.is_empty() {
        spoil(page, write, WhyUndefined::CopiedUndefined, carried);
    }
}

fn spoil(page: &mut UsedPage, write: &Use, why: WhyUndefined, bytes: ByteSet) {
    page.contents.defined.remove(bytes.ranges());
    page.authors.spoiled = Some(Box::new(Spoiled { write: write.clone(), why, bytes }));
}
