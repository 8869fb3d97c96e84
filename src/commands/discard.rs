//! DiscardResource: the contents become undefined.

use super::{
    execution::Execution,
    info::{CallInfo, Timing},
};
use crate::{
    layout::Rect,
    report::Result,
    rules::{Access, Role, SourcedWrite, Touch, WriteSource, area_inside},
    tile_pool::{Contents, NewBytes},
    types::{Area, Fill, ResourceId},
    validation,
};

#[derive(Clone, Debug)]
pub(crate) struct DiscardCommand {
    pub resource: ResourceId,
    /// `None` is every subresource.
    pub area: Option<Area>,
}

pub(super) struct UndefinedBytes;

impl WriteSource for UndefinedBytes {
    fn fill(&self, _: &Touch) -> Option<Fill> {
        Contents::default().fill()
    }

    fn may_be_undefined(&self, touch: &Touch) -> bool {
        !touch.span().is_empty()
    }

    fn new_bytes(&self, _: &Touch) -> NewBytes<'_> {
        NewBytes::Tile(Contents::default())
    }
}

impl DiscardCommand {
    pub(super) fn info(&self) -> CallInfo {
        CallInfo::new("discard", Timing::Queued).on(self.resource)
    }

    pub(super) fn run(&self, execution: &mut Execution<'_>) -> Result<()> {
        let identity = execution.gpu[self.resource].identity().clone();
        let tiling = &identity.tiling;
        let rects = match &self.area {
            None => tiling.whole_rects().collect(),
            Some(area) => {
                let is_compressed = tiling.element.block > 1;
                let rect = if is_compressed {
                    validation::rect_of(tiling, area)?
                } else {
                    validation::clipped_rect_of(tiling, area)
                };
                Vec::from_iter(execution.or_drop(area_inside(&identity, area, rect))?)
            }
        };
        // No source says that a discard reaches memory through a NULL tile, so those are left out.
        let resource = &execution.gpu[self.resource];
        let has_mappings = |rect: &&Rect| {
            let grid = tiling.addressable_grid(rect.subresource);
            grid.is_some_and(|grid| {
                resource.mapped(grid.first_tile..grid.first_tile + grid.width * grid.height).next().is_some()
            })
        };
        let pieces = rects
            .iter()
            .filter(has_mappings)
            .flat_map(|rect| tiling.pieces(rect).map(|piece| (rect.subresource, piece)));
        let mapped = pieces.filter(|(_, piece)| resource.page(piece.tile).is_some());
        let access = &Access::new(execution.gpu, self.resource, Role::Discard, mapped)?;
        execution.perform(&[], &[SourcedWrite { access, source: &UndefinedBytes }])
    }
}
