//! Mappings that a pool's end leaves behind.

use std::cmp::Reverse;

use super::context::{Violation, finding_at};
use crate::{
    report::{Detail, Rule},
    state::Gpu,
    types::PoolId,
};

/// A mapping that shrinking a pool to `pool_tiles` would leave past its end. It is taken from the resource
/// with the strictest level for this rule.
pub(crate) fn stranded_by_shrink(gpu: &Gpu, pool: PoolId, pool_tiles: u32) -> Option<Violation> {
    let memory = &gpu.memory;
    if pool_tiles >= memory[pool].tiles {
        return None;
    }
    let tiles =
        memory[pool].pages(pool_tiles..u32::MAX).filter(|&page| memory[page].mappings > 0).count() as u32;
    let mut users: Vec<_> =
        gpu.resources().filter(|resource| tiles > 0 && resource.pool == Some(pool)).collect();
    users.sort_by_key(|resource| Reverse(gpu.levels(resource)[Rule::MappedPastPoolEnd]));
    users.into_iter().find_map(|resource| {
        let (tile, page) = resource.all_mapped().find(|&(_, page)| memory[page].name.index >= pool_tiles)?;
        let finding = finding_at(gpu, resource, tile, Detail::Stranded { tiles, pool_tiles });
        Some(Violation::new(Rule::MappedPastPoolEnd, finding.after(memory.pointed_by(&memory[page])?.0)))
    })
}
