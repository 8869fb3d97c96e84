//! GenerateMips: one read of a view's first mip, and one write of all its others.

use std::collections::BTreeMap;

use super::call::ViewCommand;
use crate::{
    commands::execution::Execution,
    layout::Rect,
    report::{Error, Result},
    rules::{Access, Accesses, Role, SourcedWrite, Touch, WriteSource, judge, visible_bytes},
    sampling::mips::Image,
    tile_pool::NewBytes,
    types::{Fill, Limit, MiscFlags, TILE_BYTES, require},
};

/// Each packed mip is worked out in a block of its own, which the tail will not keep.
const PASSING_BLOCKS: u64 = 15;

/// The new mips, by subresource.
impl WriteSource for BTreeMap<u32, Image<'_>> {
    fn fill(&self, touch: &Touch) -> Option<Fill> {
        self.get(&touch.subresource).filter(|_| !touch.span().is_empty())?.color_for(&touch.piece)
    }

    fn new_bytes(&self, touch: &Touch) -> NewBytes<'_> {
        NewBytes::Tile(self[&touch.subresource].tile_for(&touch.piece))
    }
}

pub(super) fn run(execution: &mut Execution<'_>, command: &ViewCommand<'_>) -> Result<()> {
    let (gpu, id, tiling) = (&*execution.gpu, command.resource.id, &command.resource.tiling);
    command.check_misc_flag(MiscFlags::GENERATE_MIPS)?;
    let (surface, codec) = (command.surface(gpu[id].min_lod)?, command.view.codec(tiling, gpu.api)?);
    require!(codec.format.can_generate_mips(), GenerateMipsFormat { format: codec.format });
    if surface.last_mip() == 0 {
        return Ok(());
    }
    let chain = |slice| {
        (0..=surface.last_mip())
            .filter_map(|mip| tiling.whole_rect(surface.subresource(mip, slice)))
            .collect()
    };
    let chains: Vec<Vec<Rect>> = (0..surface.slice_count()).map(chain).collect();
    let sources: Vec<_> = chains.iter().map(|chain| chain[0].clone()).collect();
    let targets: Vec<_> = chains.iter().flat_map(|chain| chain[1..].to_vec()).collect();
    let read = Access::of_rects(gpu, id, Role::Read, &sources)?;
    let write = Access::of_rects(gpu, id, Role::Overwrite, &targets)?;
    // Judged once before the arithmetic too, so that a call which must fail does so at once.
    judge(gpu, execution.call, Accesses { all: &[&read, &write], ..Accesses::default() })
        .map_err(Error::Rule)?;

    let (mut images, mut stored) = (BTreeMap::new(), 0u64);
    let mut before_storing = || {
        stored += 1;
        Limit::MemoryBudget
            .check(stored.saturating_sub(PASSING_BLOCKS) * TILE_BYTES, gpu.limits.memory_budget)
    };
    for chain in &chains {
        let source = Image::read(tiling, chain[0].clone(), |tile| visible_bytes(gpu, &gpu[id], tile));
        for pair in chain.windows(2) {
            let larger = images.get(&pair[0].subresource).unwrap_or(&source);
            let mut image = larger.halved(pair[1].clone(), &codec, &mut before_storing)?;
            image.drop_unmapped(|tile| gpu[id].page(tile).is_some());
            images.insert(pair[1].subresource, image);
        }
    }
    execution.perform(&[&read], &[SourcedWrite { access: &write, source: &images }])
}
