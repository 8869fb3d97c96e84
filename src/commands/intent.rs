//! What a command that failed was meant to change, so that a later report can name it.

#[cfg(feature = "sampling")]
use super::sampling::{ViewCall, ViewCommand};

use super::{
    command::Command,
    copy::CopyCommand,
    extent::{Extent, Located},
    mapping::MappingCommand,
    write::WriteCall,
};
use crate::{
    state::{Gpu, Intent, MAX_DROPPED_PARTS, Part, Purpose},
    types::{TileRange, TileRegion},
    validation,
};

impl Command<'_> {
    /// `None` if it changes no tile, or its arguments name none.
    #[cold]
    pub(super) fn intent(&self, gpu: &Gpu) -> Option<Intent> {
        let resource = self.info().resource?;
        let (identity, tiling) = (gpu[resource].identity(), gpu[resource].tiling());
        let everything = || Part::Subresources { mips: 0..tiling.mip_levels(), slices: 0..tiling.slices };
        let part_of = |extent: Extent<'_>| match extent.locate(identity).ok()?.ok()? {
            Located::Tiles(walk) => Some(Part::Tiles(walk)),
            Located::Rect(rect) => Some(Part::Rect(rect)),
        };
        let (purpose, parts) = match self {
            Self::LinearCopy(copy) if !copy.to_buffer => (Purpose::Overwrite, vec![part_of(copy.extent())?]),
            Self::Mapping(MappingCommand::Update { regions, ranges, .. }) => {
                ranges
                    .iter()
                    .find(|range| matches!(range, TileRange::Pool { .. } | TileRange::Repeat { .. }))?;
                let walks = regions.iter().filter_map(|region| region.walk(tiling));
                (Purpose::Map, walks.take(MAX_DROPPED_PARTS).map(Part::Tiles).collect())
            }
            &Self::Mapping(MappingCommand::Copy { start, source, region, .. }) => {
                let landing = TileRegion::At(start, region.resolve(gpu[source].tiling()).1);
                (Purpose::Map, vec![Part::Tiles(landing.walk(tiling)?)])
            }
            Self::Write(write) => {
                let draws = matches!(write.call, WriteCall::Render(_) | WriteCall::ShaderWrite(_));
                let part = part_of(write.extent())?;
                (if draws { Purpose::Draw } else { Purpose::Overwrite }, vec![part])
            }
            &Self::Copy(CopyCommand::Region { corner, source, ref area, .. }) => {
                let read = validation::rect_of(gpu[source].tiling(), area).ok()??;
                let landing = validation::landing_area(tiling, corner, &read).ok()?;
                (Purpose::Overwrite, vec![Part::Rect(validation::rect_of(tiling, &landing).ok()??)])
            }
            Self::Copy(CopyCommand::Resource { .. }) => (Purpose::Overwrite, vec![everything()]),
            #[cfg(feature = "sampling")]
            Self::Copy(CopyCommand::Resolve { subresources: [subresource, _], .. }) => {
                (Purpose::Overwrite, vec![Part::Rect(tiling.whole_rect(*subresource)?)])
            }
            #[cfg(feature = "sampling")]
            Self::View(ViewCommand { view, call, .. }) => {
                let range =
                    |first: u32, count: Option<u32>| first..first.saturating_add(count.unwrap_or(u32::MAX));
                let (mut mips, slices) =
                    (range(view.first_mip, view.mip_levels), range(view.first_slice, view.array_size));
                mips.next().filter(|_| matches!(call, ViewCall::GenerateMips))?;
                (Purpose::Overwrite, vec![Part::Subresources { mips, slices }])
            }
            #[cfg(feature = "sampling")]
            Self::Draw(_) => return None,
            Self::LinearCopy(_)
            | Self::Fault(_)
            | Self::Object(_)
            | Self::Read(_)
            | Self::Discard(_)
            | Self::Order(_)
            | Self::Level(_)
            | Self::Malformed { .. } => return None,
        };
        Some(Intent { resource, purpose, parts })
    }
}
