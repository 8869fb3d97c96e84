//! What committing a call's accesses will keep, and the most memory that this can take.

use std::collections::BTreeMap;

use crate::{
    report::{Level, Rule},
    rules::{Access, Role, SourcedWrite, Touch, WriteSource},
    state::Gpu,
    tier1,
    tile_pool::{AccessHistory, ByteSet, Page, PageId, Spoiled, UsedPage},
    tiled_resource::GpuUses,
    types::{Api, OutOfMemory, TILE_BYTES},
};

#[inline]
pub(super) fn keeps_last_access(gpu: &Gpu, access: &Access) -> bool {
    let is_asked_for = gpu.level_after_first_wait.is_some()
        || gpu.may_be_on(Rule::NoOverwriteHazard)
            && gpu.level(&gpu[access.resource], Rule::NoOverwriteHazard) != Level::Off;
    is_asked_for && gpu[access.resource].is_tiled
}

/// Whether the CPU can map the resource, and so may race with this access.
#[inline]
pub(super) fn keeps_gpu_uses(gpu: &Gpu, access: &Access) -> bool {
    let resource = &gpu[access.resource];
    !resource.is_tiled && !resource.tiling().desc.usage().1.is_empty()
}

#[inline]
pub(super) fn keeps_null_writes(gpu: &Gpu, access: &Access) -> bool {
    tier1::null_reads_zero(gpu.tier)
        && access.role.writes()
        && gpu.level(&gpu[access.resource], Rule::NullWriteRead) != Level::Off
}

/// Whether the access readies a target's tiles for rendering.
#[inline]
pub(super) fn keeps_coverage(gpu: &Gpu, access: &Access) -> bool {
    let covers = access.role == Role::Overwrite || access.role == Role::Discard && gpu.api == Api::D3D12;
    covers && gpu[access.resource].tiling().desc.is_target() && gpu[access.resource].is_tiled
}

fn table_growth(gpu: &Gpu, access: &Access) -> u64 {
    let (resource, tiles) = (&gpu[access.resource], || access.touches.iter().map(Touch::tile));
    let last_access = keeps_last_access(gpu, access).then(|| resource.last_access.growth(tiles()));
    let null_writes = keeps_null_writes(gpu, access).then(|| resource.null_writes.growth(tiles()));
    let coverage = keeps_coverage(gpu, access).then(|| {
        let may_turn_ragged = |touch: &&Touch| {
            let earlier =
                resource.coverage().get(touch.tile()).is_some_and(|coverage| !coverage.bytes.is_empty());
            !touch.span().is_whole() && (earlier || resource.tiling().is_packed(touch.tile()))
        };
        resource.coverage().growth(tiles())
            + access.with_bytes().filter(may_turn_ragged).count() as u64 * ByteSet::MAX_HEAP_BYTES
    });
    let gpu_uses = keeps_gpu_uses(gpu, access).then(|| GpuUses::most_growth(access.touches.len()));
    [last_access, null_writes, gpu_uses, coverage].into_iter().flatten().sum()
}

/// What one call does to one page.
#[derive(Clone, Copy, Default)]
struct PageChange {
    /// Whether a read is through another subresource than the last.
    adds_a_reader: bool,
    writes: u64,
    writes_a_part: bool,
    stores_bytes: bool,
    writes_undefined: bool,
}

impl PageChange {
    fn add(
        &mut self,
        used: Option<&UsedPage>,
        access: &Access,
        touch: &Touch,
        source: Option<&dyn WriteSource>,
    ) {
        let span = touch.span();
        self.adds_a_reader |= source.is_none()
            && used
                .is_some_and(|used| !used.accesses.was_last_read_through(access.resource, touch.subresource));
        let Some(source) = source.filter(|_| !span.is_empty()) else { return };
        self.writes += 1;
        self.writes_a_part |= !span.is_whole();
        self.writes_undefined |= source.may_be_undefined(touch);
        let stays_a_fill =
            source.fill(touch).is_some_and(|fill| used.is_none_or(|used| used.contents.absorbs(span, fill)));
        self.stores_bytes |= !stays_a_fill || self.writes > 1 && self.writes_a_part;
    }

    fn most_growth(&self, page: &Page, subresources: u64) -> u64 {
        let (fresh, was_fresh) =
            (UsedPage::default(), page.used.as_ref().is_none_or(|used| used.writes.latest.is_none()));
        let used = page.used.as_deref().unwrap_or(&fresh);
        let mut bytes = if page.used.is_none() { Page::USED_BYTES } else { 0 };
        if self.adds_a_reader || subresources > 1 {
            bytes += AccessHistory::most_growth(subresources);
        }
        // A scratch tile stores garbage wherever a write leaves it undefined.
        if (self.stores_bytes || page.is_scratch && self.writes_undefined)
            && !used.contents.stores_whole_tile()
        {
            bytes += TILE_BYTES;
        }
        let mixes_writes = self.writes > 1 || self.writes_a_part && !was_fresh;
        if mixes_writes || self.writes_undefined {
            bytes += 2 * ByteSet::MAX_HEAP_BYTES + size_of::<Spoiled>() as u64;
        }
        if mixes_writes && self.writes_a_part {
            bytes += used
                .writes
                .claims
                .most_heap_bytes(self.writes)
                .saturating_sub(used.writes.claims.heap_bytes());
        }
        bytes
    }
}

/// No touch adds more to a page than this: its bytes, and a table of claims with all that goes with one.
const MOST_BYTES_A_TOUCH: u64 = 6 * TILE_BYTES;

/// Refuses accesses whose commit might pass the memory budget, together with the record of their call.
pub(super) fn check_growth(
    gpu: &Gpu,
    call_bytes: u64,
    reads: &[&Access],
    writes: &[SourcedWrite<'_>],
) -> Result<(), OutOfMemory> {
    let accesses = || {
        reads
            .iter()
            .map(|&read| (read, None))
            .chain(writes.iter().map(|write| (write.access, Some(write.source))))
    };
    let touches = accesses().map(|(access, _)| access.touches.len() as u64).sum::<u64>();
    if touches == 0 {
        return Ok(());
    }
    let tables = call_bytes + accesses().map(|(access, _)| table_growth(gpu, access)).sum::<u64>();
    if gpu.check_budget(tables + touches * MOST_BYTES_A_TOUCH).is_ok() {
        return Ok(());
    }

    // Near the limit, look at each page.
    let mut changes = BTreeMap::<PageId, (PageChange, u64)>::new();
    for (access, source) in accesses() {
        let mut previous = None;
        for touch in &access.touches {
            let Some(id) = touch.page() else { continue };
            let (change, subresources) = changes.entry(id).or_default();
            change.add(gpu.memory[id].used.as_deref(), access, touch, source);
            // A page's history has an entry for each subresource, however many of its tiles are on the page.
            *subresources +=
                u64::from(previous.replace((id, touch.subresource)) != Some((id, touch.subresource)));
        }
    }
    let pages = changes
        .into_iter()
        .map(|(id, (change, subresources))| change.most_growth(&gpu.memory[id], subresources));
    gpu.check_budget(tables + pages.sum::<u64>())
}
