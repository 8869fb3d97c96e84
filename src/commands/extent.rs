//! The part of a resource that a read or a write names, from the caller's words to a list of tiles.

use std::sync::Arc;

use super::execution::Execution;
use crate::{
    layout::{Rect, Rows, Tiling, Walk},
    report::{Identity, Result},
    rules::{Access, Role, Violation, area_inside, standard_tiles_only, tiles_inside},
    types::{Area, InvalidArgument, ResourceId, TileRegion},
    validation,
};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Extent<'a> {
    Tiles(TileRegion),
    /// A box that must lie inside its subresource.
    Exact(&'a Area),
    /// The same, but it may split BC blocks.
    Texels(&'a Area),
    /// A box that is clipped to it.
    Clipped(&'a Area),
}

/// An extent that is known to lie inside its resource.
pub(crate) enum Located {
    Tiles(Walk),
    Rect(Rect),
}

impl Extent<'_> {
    /// The outer error is a rejection, and the inner one says that the extent is out of bounds.
    #[inline]
    pub fn locate(self, resource: &Arc<Identity>) -> Result<Result<Located, Violation>, InvalidArgument> {
        let tiling = &resource.tiling;
        let (area, rect) = match self {
            Self::Tiles(region) => {
                return Ok(tiles_inside(resource, region.as_copied(tiling)).map(Located::Tiles));
            }
            Self::Exact(area) => (area, validation::rect_of(tiling, area)?),
            Self::Texels(area) => {
                (area, validation::rect_of(tiling, &validation::whole_blocks_around(tiling, area))?)
            }
            Self::Clipped(area) => (area, validation::clipped_rect_of(tiling, area)),
        };
        Ok(area_inside(resource, area, rect).map(Located::Rect))
    }
}

impl Located {
    /// Its shape in the caller's memory.
    pub fn rows(&self, tiling: &Tiling) -> Rows {
        match self {
            Self::Tiles(walk) => Rows::of_tiles(tiling, *walk),
            Self::Rect(rect) => Rows::of_rect(tiling, rect),
        }
    }

    /// `None` means that the call is to be dropped.
    #[inline]
    pub(super) fn access(
        self,
        execution: &mut Execution<'_>,
        resource: ResourceId,
        role: Role,
    ) -> Result<Option<Access>> {
        Ok(match self {
            Self::Rect(rect) => Some(Access::of_rects(execution.gpu, resource, role, &[rect])?),
            Self::Tiles(walk) => {
                let walk =
                    execution.or_drop(standard_tiles_only(execution.gpu[resource].identity(), walk))?;
                walk.map(|walk| Access::of_tiles(execution.gpu, resource, role, walk)).transpose()?
            }
        })
    }
}
