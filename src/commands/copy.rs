//! Copies between resources. All of the source is read before any of it is overwritten.

use std::collections::BTreeSet;

use super::{
    copied_bytes::CopiedBytes,
    execution::Execution,
    info::{CallInfo, Timing},
};
use crate::{
    layout::{Rect, Tiling},
    report::{Identity, Result},
    rules::{Access, Role, SourcedWrite, Touch, area_inside},
    tile_pool::PageId,
    types::{Area, Corner, ResourceId},
    validation,
};

#[derive(Clone, Debug)]
pub(crate) enum CopyCommand {
    Region {
        destination: ResourceId,
        corner: Corner,
        source: ResourceId,
        area: Area,
    },
    Resource {
        destination: ResourceId,
        source: ResourceId,
    },
    /// The destination's subresource comes first.
    #[cfg(feature = "sampling")]
    Resolve {
        destination: ResourceId,
        source: ResourceId,
        subresources: [u32; 2],
        format: crate::types::Format,
    },
}

impl CopyCommand {
    pub(super) fn info(&self) -> CallInfo {
        let (name, destination) = match *self {
            Self::Region { destination, .. } => ("copy_subresource_region", destination),
            Self::Resource { destination, .. } => ("copy_resource", destination),
            #[cfg(feature = "sampling")]
            Self::Resolve { destination, .. } => {
                return CallInfo::new("resolve_subresource", Timing::Queued).on(destination);
            }
        };
        CallInfo::new(name, Timing::Queued).on(destination).with_no_overwrite()
    }

    pub(super) fn run(&self, execution: &mut Execution<'_>) -> Result<()> {
        let identities = |ids: [ResourceId; 2]| ids.map(|id| execution.gpu[id].identity().clone());
        match *self {
            #[cfg(feature = "sampling")]
            Self::Resolve { destination, source, subresources, format } => {
                let both = identities([destination, source]);
                super::resolve::resolve(execution, &both, subresources, format)
            }
            Self::Region { destination, corner, source, ref area } => {
                let [to, from] = identities([destination, source]);
                validation::check_copy_region(&to.tiling, corner, &from.tiling, area)?;
                let read = area_inside(&from, area, validation::rect_of(&from.tiling, area)?);
                let Some(read) = execution.or_drop(read)? else { return Ok(()) };
                let landing = validation::landing_area(&to.tiling, corner, &read)?;
                let written = area_inside(&to, &landing, validation::rect_of(&to.tiling, &landing)?);
                let Some(written) = execution.or_drop(written)? else { return Ok(()) };
                copy(execution, &to, &[written], &from, &[read])
            }
            Self::Resource { destination, source } => {
                let [to, from] = identities([destination, source]);
                validation::check_copy_resource(&to.tiling, &from.tiling)?;
                let rects = common_rects(&to.tiling, &from.tiling);
                copy(execution, &to, &rects, &from, &rects)
            }
        }
    }
}

/// What both have of each subresource. A BC mip rounds up to whole blocks, where the integer texture of its
/// blocks rounds down.
fn common_rects(to: &Tiling, from: &Tiling) -> Vec<Rect> {
    let common = |subresource| {
        let (a, b) = to.whole_rect(subresource).zip(from.whole_rect(subresource))?;
        Some(Rect { subresource, columns: 0..a.width().min(b.width()), rows: 0..a.height().min(b.height()) })
    };
    (0..to.subresource_count()).filter_map(common).collect()
}

fn copy(
    execution: &mut Execution<'_>,
    to: &Identity,
    written: &[Rect],
    from: &Identity,
    read: &[Rect],
) -> Result<()> {
    let gpu = &*execution.gpu;
    let mut source = Access::of_rects(gpu, from.id, Role::CopySource, read)?;
    let mut destination = Access::of_rects(gpu, to.id, Role::Overwrite, written)?.copying(gpu, &source);
    let mut tiles = execution.pin(&source, |touch, view| (touch.tile(), touch.page(), view.contents))?;
    tiles.dedup_by_key(|(tile, ..)| *tile);
    let bytes = CopiedBytes { to: &to.tiling, written, from: &from.tiling, from_id: from.id, read, tiles };

    if from.tiling.desc.is_target() {
        let unmoved = destination.touches.iter().map(|touch| bytes.unmoved_bytes(touch)).enumerate();
        destination.unmoved = unmoved.filter(|(_, bytes)| !bytes.is_empty()).collect();
        destination.copied_onto_themselves = pages_copied_onto_themselves(&source, &destination);
        source.copied_onto_themselves = destination.copied_onto_themselves.clone();
    }
    execution.perform(&[&source], &[SourcedWrite { access: &destination, source: &bytes }])
}

fn pages_copied_onto_themselves(source: &Access, destination: &Access) -> BTreeSet<PageId> {
    let page_of = |nth: usize| destination.touches[nth].page();
    let unmoved: BTreeSet<_> = destination.unmoved.keys().copied().filter_map(page_of).collect();
    if unmoved.is_empty() {
        return unmoved;
    }
    let moving = (0..destination.touches.len()).filter(|&nth| !destination.moved_bytes(nth).is_empty());
    let moved: BTreeSet<_> = moving.filter_map(page_of).collect();
    let mut pages = &unmoved - &moved;
    if !pages.is_empty() {
        // A tail's other tiles are touched with no bytes. They share the exemption of the part that was copied.
        let without_bytes = |access: &Access| -> BTreeSet<_> {
            access.touches.iter().filter(|touch| touch.span().is_empty()).filter_map(Touch::page).collect()
        };
        pages.extend((&without_bytes(source) & &without_bytes(destination)).difference(&moved));
    }
    pages
}
