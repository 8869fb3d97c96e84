//! The lines of a report that say how its fault came about.

use super::{
    finding::{Detail, Finding, WhyNull, WhyUndefined},
    names::{Identity, ResourceTile},
    phrases::{count, kind, show},
};
use crate::types::{Area, RegionSize, ResourceDesc, TileCoord};

pub(super) fn history(finding: &Finding) -> Vec<String> {
    let dropped = finding.dropped.as_ref().map(|(call, code)| {
        format!(
            "{} at {call} would have prevented this, but it failed with {code} and did nothing",
            call.name
        )
    });
    set_up(finding).into_iter().chain(dropped).collect()
}

fn set_up(finding: &Finding) -> Vec<String> {
    let Finding { resource, pool_tile, earlier, other: other_tile, detail, .. } = finding;
    let (tile, pool_tile, other) =
        (show(finding.resource_tile()), show(pool_tile.as_ref()), show(other_tile.as_ref()));
    let (at, by) = (show(earlier.as_ref()), show(earlier.as_ref().map(|call| call.name)));
    let earlier_use = |verb: &str| format!("{by} {verb} {pool_tile} through {other} at {at}");
    match detail {
        Detail::RegionOutside(start, size) => vec![tile_extent(resource, *start, *size)],
        Detail::AreaOutside(area) => vec![texel_extent(resource, area)],
        #[cfg(feature = "sampling")]
        Detail::SampleOutside(_) => {
            vec![format!("each pixel of {resource} has {}", count(resource.tiling.element.samples, "sample"))]
        }
        Detail::PackedTile => {
            vec![format!("its mips are packed from mip {} on", resource.tiling.standard_mips())]
        }
        Detail::PartialTail { .. } => vec![format!("{tile} is unmapped; the tail was left that way at {at}")],
        Detail::Null { why, .. } => vec![match why {
            WhyNull::NeverMapped => format!("never mapped since the resource was created at {at}"),
            WhyNull::Forgotten => "unmapped by a call that the memory budget had no room to remember".into(),
            WhyNull::MappedAndUnmapped => format!("mapped and unmapped again at {at}"),
            WhyNull::Unmapped(was) => format!("unmapped at {at}; until then it was {was}"),
            WhyNull::PoolSwitch(was) => {
                format!(
                    "unmapped at {at}, where naming another pool dropped every mapping; until then it was {was}"
                )
            }
        }],
        Detail::ReleasedHeap if by == "drop" => {
            vec![format!("it is {pool_tile}, created at {at}, and since dropped")]
        }
        Detail::ReleasedHeap => vec![format!("it is {pool_tile}, released at {at}")],
        Detail::OtherKind => {
            let kind = show(other_tile.as_ref().map(|other| kind(&other.resource)));
            vec![format!("{pool_tile} was last mapped for {other}, a {kind}, at {at}")]
        }
        Detail::Overlap => vec![format!("it shares bytes of {pool_tile} with {other}")],
        Detail::ReadAndWritten => vec![format!("it reads {pool_tile} through {other}")],
        Detail::Unordered { earlier_wrote: true, .. } => vec![earlier_use("wrote")],
        Detail::Unordered { .. } => vec![earlier_use(if by == "read" { "used" } else { "read" })],
        Detail::Stale if other_tile.is_none() => vec![format!("it was mapped to {pool_tile} at {at}")],
        Detail::Stale | Detail::Rendered | Detail::Recycled => vec![earlier_use("wrote")],
        Detail::Incompatible => {
            let (theirs, ours) =
                (show(other_tile.as_ref().map(layout)), show(finding.resource_tile().as_ref().map(layout)));
            vec![earlier_use("wrote"), format!("that is {theirs}; this is {ours}")]
        }
        Detail::Undefined { subresource, x, y, why } => {
            let first = match resource.tiling.desc.is_buffer() {
                true => format!("the first undefined byte is {x}"),
                false => format!(
                    "the first undefined texel is ({x}, {y}) of {}",
                    resource.subresource_name(*subresource)
                ),
            };
            let cause = match why {
                WhyUndefined::NeverWritten if !resource.tiling.desc.is_tiled() => {
                    format!("nothing has written there since {resource} was created at {at}")
                }
                WhyUndefined::NeverWritten => {
                    format!("{pool_tile} was mapped at {at}, and has never been written")
                }
                WhyUndefined::NotCovered => earlier_use("last wrote other parts of"),
                WhyUndefined::DuplicateWrite => {
                    format!("{by} wrote {pool_tile} through two tiles at once at {at}")
                }
                WhyUndefined::Discarded => earlier_use("discarded"),
                WhyUndefined::TakenOver => earlier_use("changed the layout of"),
                WhyUndefined::CopiedUndefined => earlier_use("copied undefined contents into"),
            };
            vec![first, cause]
        }
        Detail::Duplicate { .. } => vec![format!("they are {other} and {tile}")],
        Detail::Stranded { .. } => vec![format!("{tile} still points at {pool_tile}, last mapped at {at}")],
        &Detail::DummyRead { was_resident } => {
            vec![format!("the dummy is {pool_tile}"), residence(was_resident)]
        }
        &Detail::DummyWritten { was_resident } => vec![
            format!("the dummy is {pool_tile}, which {by} filled through {other} at {at}"),
            residence(was_resident),
        ],
        Detail::StaleMapping => vec![
            earlier_use("wrote"),
            "that came after a second tile was mapped there, and this one was never unmapped".into(),
        ],
        Detail::Racing { x, y, earlier_wrote, .. } => {
            let place = if resource.tiling.desc.is_buffer() {
                format!("byte {x}")
            } else {
                format!("texel ({x}, {y})")
            };
            vec![format!(
                "{by} {} {place} at {at}, and no wait has covered it",
                if *earlier_wrote { "wrote" } else { "read" }
            )]
        }
        Detail::ReleasedInUse { heap, is_at_creation } => {
            let user = if heap.is_some() { format!(" for {resource}") } else { String::new() };
            let dropped =
                is_at_creation.then(|| "that line created it; its last handle has now been dropped".into());
            dropped
                .into_iter()
                .chain([format!("{by} used it{user} at {at}, and no wait has covered that")])
                .collect()
        }
        Detail::Rejected { .. } | Detail::RemovedOnPurpose | Detail::EmptyBox(..) => Vec::new(),
        Detail::NullWritten => vec![format!("{by} wrote it while it was unmapped, at {at}")],
        Detail::CopiedPastEnd { .. } => {
            vec![format!("it copies {other}, which points at {pool_tile}, last mapped at {at}")]
        }
        Detail::InFlight => vec![format!("{by} used {other} at {at}, and no wait has covered it")],
    }
}

fn residence(was_resident: bool) -> String {
    if was_resident {
        "this tile was resident before, and has been evicted"
    } else {
        "this tile has never been uploaded to a pool tile of its own"
    }
    .into()
}

fn subresource_count(resource: &Identity) -> String {
    format!("{resource} has {}", count(resource.tiling.subresource_count(), "subresource"))
}

fn tile_extent(resource: &Identity, start: TileCoord, size: RegionSize) -> String {
    let tiling = &resource.tiling;
    let Some(grid) = tiling.addressable_grid(start.subresource) else { return subresource_count(resource) };
    match (tiling.tile_index(start), size) {
        (Some(first), RegionSize::Run(_)) => {
            format!("from there to its end {resource} has {}", count(tiling.total_tiles() - first, "tile"))
        }
        _ if tiling.is_packed(grid.first_tile) => {
            format!("the mip tail is one row of {}", count(grid.width, "tile"))
        }
        _ => {
            let (name, slices) =
                (resource.subresource_name(start.subresource), count(tiling.slices, "slice"));
            format!("{name} is {}x{}x1 tiles, and the resource has {slices}", grid.width, grid.height)
        }
    }
}

fn texel_extent(resource: &Identity, area: &Area) -> String {
    match resource.tiling.locate(area.subresource) {
        None => subresource_count(resource),
        Some((mip, _)) if resource.tiling.desc.is_buffer() => format!("{resource} has {} bytes", mip.width),
        Some((mip, _)) => {
            format!(
                "{} is {}x{}x1 texels",
                resource.subresource_name(area.subresource),
                mip.width,
                mip.height
            )
        }
    }
}

/// The parts of a description that decide which layouts share data.
fn layout(tile: &ResourceTile) -> String {
    let desc = &tile.resource.tiling.desc;
    let ResourceDesc::Texture(texture) = desc else { return "a buffer".into() };
    let part =
        if tile.is_packed() { format!("packed tile {}", tile.coord().x) } else { "a standard tile".into() };
    let samples = if texture.samples > 1 { " multisampled" } else { "" };
    let role = if desc.is_target() { "target" } else { "texture" };
    format!("{part} of a {}x{}{samples} {} {role}", texture.width, texture.height, texture.format)
}
