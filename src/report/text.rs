//! The words of a report: what happened, how it came about, and the smallest fix.

use std::fmt::Display;

use super::{
    call::Call,
    finding::{Detail, Finding, WhyNull, WhyUndefined},
    names::{Identity, ResourceTile},
};
use crate::types::{Area, RegionSize, ResourceDesc, TileCoord};

/// Each detail comes with the facts that its text uses, so a missing one is simply left blank.
fn show(fact: Option<impl Display>) -> String {
    fact.map(|fact| fact.to_string()).unwrap_or_default()
}

fn count(number: u32, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

fn kind(resource: &Identity) -> &'static str {
    if resource.tiling.desc.is_buffer() { "buffer" } else { "texture" }
}

pub(super) fn message(call: &Call, finding: &Finding) -> String {
    let Finding { resource, pool_tile, writes, other, detail, .. } = finding;
    let (call, tile, pool_tile) = (call.name, show(finding.resource_tile()), show(pool_tile.as_ref()));
    let access = match call {
        "read" => "read of".into(),
        _ => format!("{call} {}", if *writes { "writes" } else { "reads" }),
    };
    let other = show(other.as_ref());
    match detail {
        Detail::RegionOutside(start, size) => {
            format!("{call} names {}, outside {resource}", region(*start, *size))
        }
        Detail::AreaOutside(area) => {
            format!("{call} names {}, outside {resource}", area_name(resource, area))
        }
        #[cfg(feature = "sampling")]
        Detail::SampleOutside(index) => format!("{call} names sample {index}, outside {resource}"),
        Detail::PackedTile => format!("{call} covers {tile}"),
        Detail::PartialTail { mapped } => {
            let tail = count(resource.tiling.packed_tiles(), "tile");
            format!("{access} {resource} while its mip tail has only {mapped} of {tail} mapped")
        }
        Detail::Null { possibly: false, .. } => format!("{access} unmapped {tile}"),
        Detail::Null { possibly: true, .. } => format!("{call} may read unmapped {tile}"),
        Detail::ReleasedHeap => format!("{access} {tile}, whose heap has been released"),
        Detail::OtherKind => {
            format!("{access} {tile}, a {}, but its pool tile has changed kind", kind(resource))
        }
        Detail::Overlap => format!("{access} {tile} over its own source"),
        Detail::Unordered { .. } => {
            format!("{access} {tile} with no barrier since another access to its pool tile")
        }
        Detail::Stale => format!("{access} {tile}, which needs a clear first"),
        Detail::Rendered => format!("{access} {tile}, which was rendered through another mapping"),
        Detail::Incompatible => format!("{access} {tile}, which was written in another layout"),
        Detail::Undefined { .. } => format!("{access} undefined contents of {tile}"),
        Detail::Duplicate { renders: true } => format!("{access} {pool_tile} through two tiles at once"),
        Detail::Duplicate { renders: false } => {
            format!("{access} different data to {pool_tile} through two tiles")
        }
        Detail::Stranded { tiles, pool_tiles } => {
            format!(
                "{call} to {} leaves {} mapped past the end",
                count(*pool_tiles, "tile"),
                count(*tiles, "tile")
            )
        }
        Detail::InFlight => format!("{call} promises NO_OVERWRITE on {tile}, which unfinished work uses"),
        Detail::NullWritten => format!("{access} unmapped {tile}, which has been written"),
        Detail::CopiedPastEnd { pool_tiles } => {
            format!("{call} maps {tile} past the end of a pool of {}", count(*pool_tiles, "tile"))
        }
        Detail::Recycled => format!("{access} {tile}, which still holds the data of {other}"),
    }
}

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
        Detail::Unordered { earlier_wrote: true } => vec![earlier_use("wrote")],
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
        Detail::NullWritten => vec![format!("{by} wrote it while it was unmapped, at {at}")],
        Detail::CopiedPastEnd { .. } => {
            vec![format!("it copies {other}, which points at {pool_tile}, last mapped at {at}")]
        }
        Detail::InFlight => vec![format!("{by} used {other} at {at}, and no wait has covered it")],
    }
}

/// A fix that names the resources and texels at hand, where the rule's general one would not.
pub(super) fn specific_help(finding: &Finding) -> Option<String> {
    let Finding { resource, other, detail, .. } = finding;
    if let Some((call, _)) = &finding.dropped {
        return Some(format!("mend the {} at {} first", call.name, call.site));
    }
    match detail {
        Detail::Unordered { .. } => {
            let before = &other.as_ref()?.resource;
            Some(format!("put a barrier with before = {before} and after = {resource} between the two calls"))
        }
        Detail::Stale => {
            let area = resource.tiling.tile_area(finding.resource_tile()?.coord());
            let what = area.map_or_else(|| "the whole mip".into(), |area| area_name(resource, &area));
            Some(format!("clear {what}, or overwrite it with a copy, before rendering"))
        }
        Detail::Null { why: WhyNull::PoolSwitch(_), .. } => {
            Some("a Direct3D 11 resource uses one pool at a time; grow that pool with ResizeTilePool".into())
        }
        _ => None,
    }
}

fn region(start: TileCoord, size: RegionSize) -> String {
    let TileCoord { x, y, z, subresource } = start;
    let size = match size {
        RegionSize::Run(tiles) => count(tiles, "tile"),
        RegionSize::Box([width, height, depth]) => format!("{width}x{height}x{depth} tiles"),
    };
    format!("{size} from ({x}, {y}, {z}) of subresource {subresource}")
}

fn area_name(resource: &Identity, area: &Area) -> String {
    let subresource = area.subresource;
    match &area.bounds {
        None => format!("subresource {subresource}"),
        Some(bounds) if bounds.z != (0..1) => format!("depths {:?} of subresource {subresource}", bounds.z),
        Some(bounds) if resource.tiling.desc.is_buffer() && bounds.y == (0..1) => {
            format!("bytes {:?}", bounds.x)
        }
        Some(bounds) => format!("texels {:?} by {:?} of subresource {subresource}", bounds.x, bounds.y),
    }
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
