//! Brings a translator up to date with its resource's mappings and rule levels.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
};

use super::{
    address::{Address, Fault, Translation},
    table::Table,
    translator::Translator,
};
use crate::{
    report::{Level, Levels, Rule},
    rules::tile_fault,
    state::Gpu,
    tier1,
    tile_pool::PageId,
    tiled_resource::TiledResource,
    types::{PoolId, ResourceId},
};

/// A resource's latest translator, from which the next one starts.
pub(crate) struct Snapshot {
    pub translator: Translator,
    /// The revision of the page table that it has seen; 0 if none.
    revision: u64,
    /// The fault epoch of pool memory that it has seen.
    fault_epoch: u64,
    rules: RuleState,
    /// The pools that each chunk of the page table maps. The key is the chunk's start and end.
    chunk_pools: BTreeMap<(u32, u32), Vec<PoolId>>,
}

impl Snapshot {
    pub fn take(gpu: &Gpu, resource: ResourceId, latest: Option<Self>) -> Self {
        let writer = TableWriter::new(gpu, &gpu[resource]);
        let (rules, null) = (writer.rules, writer.fault(None).unwrap_or(Fault::Unmapped));
        let mut snapshot = match latest {
            Some(latest) if latest.rules == rules => latest,
            Some(latest) if latest.translator.null() == null => Self { revision: 0, rules, ..latest },
            _ => Self {
                translator: Translator::new(writer.resource.tiling(), null),
                revision: 0,
                fault_epoch: 0,
                rules,
                chunk_pools: BTreeMap::new(),
            },
        };
        snapshot.refresh(&writer);
        snapshot
    }

    fn refresh(&mut self, writer: &TableWriter<'_>) {
        let (tail, mut tail_is_stale) = (writer.resource.tiling().tail_indices(), false);
        for (start, end) in self.stale_chunks(writer) {
            tail_is_stale |= start < tail.end && tail.start < end;
            writer.write(self.translator.table_mut(), start..end.min(writer.standard_end()), None);
            self.chunk_pools.insert((start, end), writer.pools(start..end));
        }
        if tail_is_stale {
            // A packed mip touches every tile of the tail, so the first rule that any breaks is every one's.
            let faults = tail.clone().filter_map(|tile| writer.fault(writer.resource.page(tile)));
            writer.write(self.translator.table_mut(), tail, faults.min_by_key(|fault| fault.rule()));
        }
        (self.revision, self.fault_epoch) = (writer.resource.revision, writer.gpu.memory.fault_epoch);
    }

    /// The chunks that were remapped, and those that map a pool on whose tiles a verdict has changed.
    fn stale_chunks(&self, &TableWriter { gpu, resource, .. }: &TableWriter<'_>) -> BTreeSet<(u32, u32)> {
        let mut stale: BTreeSet<_> =
            resource.changed_since(self.revision).map(|tiles| (tiles.start, tiles.end)).collect();
        if gpu.memory.fault_epoch != self.fault_epoch {
            // A pool that is gone has no mappings, so its chunks are among the remapped.
            let has_changed =
                |&pool| gpu.memory.fault_epoch_of(pool).is_some_and(|epoch| epoch > self.fault_epoch);
            let affected = self.chunk_pools.iter().filter(|(_, pools)| pools.iter().any(has_changed));
            stale.extend(affected.map(|(&chunk, _)| chunk));
        }
        stale
    }
}

/// What every tile's entry depends on, besides its own mapping and its pool tile.
#[derive(Clone, Copy, PartialEq)]
struct RuleState {
    levels: Levels,
    /// `partial-mip-tail` is on and broken, so every tile faults.
    has_partial_tail: bool,
}

/// Writes each tile's address, or the fault that the rules give it.
struct TableWriter<'a> {
    gpu: &'a Gpu,
    resource: &'a TiledResource,
    rules: RuleState,
}

impl<'a> TableWriter<'a> {
    fn new(gpu: &'a Gpu, resource: &'a TiledResource) -> Self {
        let levels = gpu.levels(resource);
        let has_partial_tail = levels[Rule::PartialMipTail] != Level::Off
            && tier1::is_partial_tail(resource.mapped_tail_tiles, resource.tiling().packed_tiles());
        Self { gpu, resource, rules: RuleState { levels, has_partial_tail } }
    }

    /// No tier lets an array have a tail, so any packed tiles are the resource's last.
    fn standard_end(&self) -> u32 {
        let tiling = self.resource.tiling();
        tiling.total_tiles() - tiling.packed_tiles()
    }

    /// `tail_fault` takes the place of each tile's own answer.
    fn write(&self, table: &mut Table, tiles: Range<u32>, tail_fault: Option<Fault>) {
        for tile in tiles {
            let page = self.resource.page(tile);
            let answer: Translation = match (tail_fault.or_else(|| self.fault(page)), page) {
                (Some(fault), _) => fault.into(),
                (None, Some(page)) => Address::of(self.gpu.memory[page].name.id()).into(),
                (None, None) => Fault::Unmapped.into(),
            };
            table.set(tile, answer);
        }
    }

    /// The pools that these tiles map, each once.
    fn pools(&self, tiles: Range<u32>) -> Vec<PoolId> {
        let mut pools: Vec<_> =
            self.resource.mapped(tiles).map(|(_, page)| self.gpu.memory[page].name.pool.id).collect();
        pools.sort_unstable();
        pools.dedup();
        pools.shrink_to_fit();
        pools
    }

    fn fault(&self, page: Option<PageId>) -> Option<Fault> {
        if self.rules.has_partial_tail {
            return Some(Fault::PartialMipTail);
        }
        let rule = tile_fault(self.gpu.tier, self.resource, page.map(|page| &self.gpu.memory[page]))?;
        Fault::of(rule).filter(|_| self.rules.levels[rule] != Level::Off)
    }
}
