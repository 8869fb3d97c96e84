//! Descriptions near a rejected one that would be accepted. Each is found by asking the library, so
//! no rule is restated here.

use tilemu::{Capabilities, TextureDesc};

const MAX_EDGE: u32 = 16384;
const MAX_MIPS: u32 = MAX_EDGE.ilog2() + 1;

/// Each suggestion changes one property. If no single change is enough, one changes size and mips.
pub fn accepted_near(capabilities: &Capabilities, desc: TextureDesc) -> Vec<TextureDesc> {
    let search = Search(capabilities);
    let single: Vec<_> = [search.other_size(desc), search.fewer_mips(desc), search.other_samples(desc)]
        .into_iter()
        .flatten()
        .collect();
    if !single.is_empty() {
        return single;
    }
    let resized = search.other_size(desc.mip_levels(1));
    resized.and_then(|resized| search.fewer_mips(resized.mip_levels(desc.mip_levels))).into_iter().collect()
}

struct Search<'a>(&'a Capabilities);

impl Search<'_> {
    fn accepts(&self, desc: &TextureDesc) -> bool {
        self.0.tiling(*desc).is_ok()
    }

    fn fewer_mips(&self, desc: TextureDesc) -> Option<TextureDesc> {
        let most = if desc.mip_levels == 0 { MAX_MIPS } else { desc.mip_levels.min(MAX_MIPS) };
        (1..=most).rev().map(|mips| desc.mip_levels(mips)).find(|desc| self.accepts(desc))
    }

    fn other_samples(&self, desc: TextureDesc) -> Option<TextureDesc> {
        [desc.samples(4), desc.samples(1)].into_iter().find(|desc| self.accepts(desc))
    }

    /// Searches width and height separately, except for a cube, which is square.
    fn other_size(&self, desc: TextureDesc) -> Option<TextureDesc> {
        let sized = |width, height| {
            let mut sized = desc;
            (sized.width, sized.height) = (width, height);
            sized
        };
        let nearest_edge = |wanted: u32, with_edge: &dyn Fn(u32) -> TextureDesc| {
            let accepted = (1..=MAX_EDGE).rev().filter(|&edge| self.accepts(&with_edge(edge)));
            accepted.min_by_key(|edge| edge.abs_diff(wanted))
        };
        if desc.misc.contains(tilemu::MiscFlags::TEXTURECUBE) {
            let edge = nearest_edge(desc.width.max(desc.height), &|edge| sized(edge, edge))?;
            return Some(sized(edge, edge));
        }
        let width = nearest_edge(desc.width, &|width| sized(width, MAX_EDGE))?;
        let height = nearest_edge(desc.height, &|height| sized(MAX_EDGE, height))?;
        Some(sized(width, height)).filter(|desc| self.accepts(desc))
    }
}
