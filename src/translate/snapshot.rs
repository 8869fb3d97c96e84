//! Brings a translator up to date with its resource's mappings and rule levels.

use std::ops::Range;

use super::{
    Fault, Translator,
    address::{Address, Translation},
    table::Table,
};
use crate::{
    report::{Level, Levels, Rule},
    state::Gpu,
    tier1,
    tile_pool::PageId,
    tiled_resource::TiledResource,
    types::ResourceId,
};

/// A resource's latest translator, from which the next one starts.
pub(crate) struct Snapshot {
    pub translator: Translator,
    /// The revision of the page table that it has seen.
    as_of: u64,
    basis: Basis,
}

impl Snapshot {
    pub fn take(gpu: &Gpu, resource: ResourceId, latest: Option<Self>) -> Self {
        let judge = Judge::new(gpu, &gpu[resource]);
        Self { translator: judge.refresh(latest), as_of: gpu[resource].revision, basis: judge.basis }
    }
}

/// Everything but its own mapping that a tile's answer depends on.
#[derive(Clone, Copy, PartialEq)]
struct Basis {
    levels: Levels,
    fault_epoch: u64,
    faults_every_tile: bool,
}

/// Folds the rules into one resource's table.
struct Judge<'a> {
    gpu: &'a Gpu,
    resource: &'a TiledResource,
    basis: Basis,
}

impl<'a> Judge<'a> {
    fn new(gpu: &'a Gpu, resource: &'a TiledResource) -> Self {
        let levels = gpu.levels(resource);
        let faults_every_tile = levels[Rule::PartialMipTail] != Level::Off
            && tier1::is_partial_tail(resource.mapped_tail_tiles, resource.tiling().packed_tiles());
        Self {
            gpu,
            resource,
            basis: Basis { levels, fault_epoch: gpu.memory.fault_epoch, faults_every_tile },
        }
    }

    fn refresh(&self, latest: Option<Snapshot>) -> Translator {
        let tiling = self.resource.tiling();
        let null = self.fault(None).unwrap_or(Fault::Unmapped);
        let (mut translator, as_of) = match latest {
            Some(latest) if latest.basis == self.basis => (latest.translator, latest.as_of),
            Some(latest) if latest.translator.null() == null => (latest.translator, 0),
            _ => (Translator::new(tiling, null), 0),
        };

        let (tail, mut tail_changed) = (tiling.tail_indices(), false);
        for tiles in self.resource.changed_since(as_of) {
            tail_changed |= tiles.start < tail.end && tail.start < tiles.end;
            self.write(translator.table_mut(), tiles.start..tiles.end.min(self.standard_end()), None);
        }
        if tail_changed {
            // A packed mip touches every tile of the tail, so the first rule that any breaks is every one's.
            let shared =
                tail.clone().filter_map(|tile| self.fault(self.page(tile))).min_by_key(|fault| fault.rule());
            self.write(translator.table_mut(), tail, shared);
        }
        translator
    }

    /// No tier lets an array have a tail, so any packed tiles are the resource's last.
    fn standard_end(&self) -> u32 {
        let tiling = self.resource.tiling();
        tiling.total_tiles() - tiling.packed_tiles()
    }

    fn write(&self, table: &mut Table, tiles: Range<u32>, shared: Option<Fault>) {
        for tile in tiles {
            let page = self.page(tile);
            let answer: Translation = match (shared.or_else(|| self.fault(page)), page) {
                (Some(fault), _) => fault.into(),
                (None, Some(page)) => Address::of(self.gpu.memory[page].name.id()).into(),
                (None, None) => Fault::Unmapped.into(),
            };
            table.set(tile, answer);
        }
    }

    fn page(&self, tile: u32) -> Option<PageId> {
        self.resource.entry(tile).page
    }

    fn fault(&self, page: Option<PageId>) -> Option<Fault> {
        if self.basis.faults_every_tile {
            return Some(Fault::PartialMipTail);
        }

        let rule =
            crate::rules::tile_fault(self.gpu.tier, self.resource, page.map(|page| &self.gpu.memory[page]))?;
        Fault::of(rule).filter(|_| self.basis.levels[rule] != Level::Off)
    }
}
