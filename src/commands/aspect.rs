//! A clear of only the depth, or only the stencil, of texels that hold both.

use std::ops::Range;

use super::execution::Execution;
use crate::{
    layout::LaidOutData,
    report::Result,
    rules::{Access, Touch, WriteSource},
    tile_pool::{Contents, NewBytes, TileView},
    types::{Fill, require},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "sampling"), allow(dead_code))]
pub(crate) enum Aspect {
    Depth,
    Stencil,
}

/// The texels as they were, with some bytes of each replaced. All of a texel becomes defined, since a depth test
/// reads it whole.
pub(super) struct AspectClear<'a> {
    cleared: &'a LaidOutData<'a>,
    texel_bytes: usize,
    replaced: Range<usize>,
    /// In ascending order of tile.
    before: Vec<(u32, TileView)>,
}

impl<'a> AspectClear<'a> {
    pub fn new(
        execution: &Execution<'_>,
        access: &Access,
        aspect: Aspect,
        cleared: &'a LaidOutData<'a>,
    ) -> Result<Self> {
        let tiling = execution.gpu[access.resource].tiling();
        require!(tiling.desc.texture().is_some_and(|desc| desc.format.has_stencil()), NoStencil);
        let texel_bytes = tiling.element.sample_bytes as usize;
        let stencil = if texel_bytes == 4 { 3 } else { 4 };
        let replaced = if aspect == Aspect::Depth { 0..stencil } else { stencil..stencil + 1 };
        let before = execution.pin(access, |touch, view| (touch.tile(), view))?;
        Ok(Self { cleared, texel_bytes, replaced, before })
    }

    fn before(&self, touch: &Touch) -> &TileView {
        &self.before[self.before.partition_point(|&(tile, _)| tile < touch.tile())].1
    }

    /// Changes whole texels.
    fn replace(&self, touch: &Touch, texels: &mut [u8]) {
        let mut cleared = [0; 8];
        self.cleared.write_row(&touch.piece, 0, &mut cleared[..self.texel_bytes]);
        for texel in texels.chunks_exact_mut(self.texel_bytes) {
            texel[self.replaced.clone()].copy_from_slice(&cleared[self.replaced.clone()]);
        }
    }
}

impl WriteSource for AspectClear<'_> {
    fn fill(&self, touch: &Touch) -> Option<Fill> {
        let contents = &self.before(touch).contents;
        let Fill::Pattern(mut pattern) =
            contents.fill().filter(|_| contents.defined.contains(touch.span()))?
        else {
            return None;
        };
        self.replace(touch, &mut pattern);
        Some(Fill::Pattern(pattern))
    }

    fn new_bytes(&self, touch: &Touch) -> NewBytes<'_> {
        let staged = || {
            Contents::staged(touch.span(), |row, out| {
                self.before(touch).read(touch.span().row(row).start, out);
                self.replace(touch, out);
            })
        };
        NewBytes::Tile(self.fill(touch).map_or_else(staged, Contents::from))
    }
}
