//! The finest safe map: whole LODs, of which none can be lowered.
//!
//! A read of one cell gives that cell a floor. A read of several can be satisfied by any of them, so
//! those cells start safe, and are lowered one by one as far as their reads allow.

use std::{cell::RefCell, ops::ControlFlow};

use super::{
    map::{Lookup, MapRead, ResidencyMap},
    scan::Scan,
};
use crate::{report::Result, sampling::reach::Tolerance, types::OutOfMemory};

const NONE: u32 = u32::MAX;
/// A cell's floor, its latest demand and its result.
const BYTES_PER_CELL: usize = 3 * size_of::<f32>();
/// A demand in a list that doubles, and its four cells' entries in the lists that `settle` sorts.
const BYTES_PER_DEMAND: usize = 2 * size_of::<Demand>() + 4 * 48;

/// A read of several cells that must give more than `top_lod`.
struct Demand {
    lookup: Lookup,
    top_lod: f32,
}

fn whole_lod_above(top_lod: f32) -> f32 {
    f32::from(top_lod as u8 + 1)
}

impl Scan<'_> {
    /// `None` if no map is safe, because no LOD keeps a sample off some hole. `check_memory` may refuse
    /// the bytes that the search needs.
    pub fn finest(
        &self,
        check_memory: impl Fn(u64) -> Result<(), OutOfMemory>,
    ) -> Result<Option<ResidencyMap>> {
        let desc = self.shader.desc;
        let (read, cells) = (desc.read, desc.cells()?);
        let bytes_with = |demands: usize| (cells * BYTES_PER_CELL + demands * BYTES_PER_DEMAND) as u64;
        check_memory(bytes_with(0))?;
        let (floors, mut demands) = (RefCell::new(vec![0.0; cells]), Vec::<Demand>::new());
        // The latest demand that starts at each cell: neighbouring holes repeat one another's.
        let mut latest = vec![NONE; if read == MapRead::Point { 0 } else { cells }];
        let read_floors = |lookup: &Lookup| lookup.lod(read, &floors.borrow());
        let stopped = self.threats(Tolerance::AnyCubeEdge, 0.0, read_floors, |threat| {
            let (lookup, top_lod) = (threat.lookup, threat.around.reach.top_lod);
            let first = lookup.cells[0] as usize;
            if top_lod.is_infinite() {
                return ControlFlow::Break(Ok(None));
            } else if lookup.cells == [first as u32; 4] {
                floors.borrow_mut()[first] = whole_lod_above(top_lod);
            } else {
                let repeats = |other: &Demand| other.lookup == lookup && other.top_lod >= top_lod;
                if !demands.get(latest[first] as usize).is_some_and(repeats) {
                    if let Err(error) = check_memory(bytes_with(demands.len() + 1)) {
                        return ControlFlow::Break(Err(error.into()));
                    }
                    latest[first] = demands.len() as u32;
                    demands.push(Demand { lookup, top_lod });
                }
            }
            ControlFlow::Continue(())
        })?;
        if let Some(result) = stopped {
            return result;
        }
        let floors = floors.into_inner();
        demands.retain(|demand| demand.lookup.lod(read, &floors) <= demand.top_lod);
        Ok(Some(ResidencyMap { desc, lods: settle(read, &floors, &demands) }))
    }
}

fn settle(read: MapRead, floors: &[f32], demands: &[Demand]) -> Vec<f32> {
    let mut lods = floors.to_vec();
    let mut uses: Vec<(u32, &Demand)> =
        demands.iter().flat_map(|demand| demand.lookup.cells.map(|cell| (cell, demand))).collect();
    for &(cell, demand) in &uses {
        lods[cell as usize] = whole_lod_above(demand.top_lod).max(lods[cell as usize]);
    }
    uses.sort_by_key(|&(cell, _)| cell);

    // Cells at the rim of a coarse area go first, as they also blur its finer surroundings.
    let mut by_cell: Vec<_> = uses.chunk_by(|a, b| a.0 == b.0).collect();
    by_cell.sort_by_cached_key(|uses| {
        uses.iter().filter(|&&(cell, demand)| whole_lod_above(demand.top_lod) == lods[cell as usize]).count()
    });
    for uses in by_cell {
        let cell = uses[0].0 as usize;
        lods[cell] = floors[cell];
        for (_, demand) in uses {
            while demand.lookup.lod(read, &lods) <= demand.top_lod {
                lods[cell] += 1.0;
            }
        }
    }
    lods
}
