//! The words of a report: what happened, and the smallest fix.

use super::{
    call::Call,
    finding::{Detail, Finding, HiddenFault, WhyNull},
    names::Identity,
    phrases::{count, kind, show},
};
use crate::types::{Area, RegionSize, TileCoord};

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
        Detail::ReadAndWritten => format!("{access} {tile} while it reads the same pool tile"),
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
        Detail::DummyRead { .. } => format!("{access} {tile}, which is on the dummy tile"),
        Detail::DummyWritten { .. } => format!("{access} {tile}, and so changes the dummy tile"),
        Detail::StaleMapping => format!("{access} {tile}, whose pool tile now holds the data of {other}"),
        Detail::Racing { subresource, .. } => {
            format!("{access} {} while unfinished work uses it", resource.subresource_name(*subresource))
        }
        Detail::ReleasedInUse { heap: None, .. } => {
            format!("{resource} is released while unfinished work uses it")
        }
        Detail::ReleasedInUse { heap: Some(heap), .. } => {
            format!("the heap {:?} is released while unfinished work uses it", heap.label)
        }
        Detail::Rejected { code, reason } => format!("{call} was rejected as {code}: {reason}"),
        Detail::RemovedOnPurpose => "the test removed the device on purpose".into(),
        Detail::EmptyBox(start, size) => {
            format!("{call} names {} of {resource}, which is no tile at all", region(*start, *size))
        }
        Detail::NullWritten => format!("{access} unmapped {tile}, which has been written"),
        Detail::CopiedPastEnd { pool_tiles } => {
            format!("{call} maps {tile} past the end of a pool of {}", count(*pool_tiles, "tile"))
        }
        Detail::Recycled => format!("{access} {tile}, which still holds the data of {other}"),
    }
}

/// A fix that names the resources and texels at hand, where the rule's general one would not.
pub(super) fn specific_help(finding: &Finding) -> Option<String> {
    let Finding { resource, other, detail, .. } = finding;
    if let Some((call, _)) = &finding.dropped {
        return Some(format!("mend the {} at {} first", call.name, call.site));
    }
    match detail {
        Detail::RemovedOnPurpose => Some("create a new device, and everything on it".into()),
        Detail::ReadAndWritten => {
            Some("give the two tiles different pool tiles: no barrier can come inside one draw".into())
        }
        Detail::Unordered { hides: Some(HiddenFault::DoubleAllocation), .. } => Some(format!(
            "unmap {} before its pool tile is given to another: a barrier alone would let it show this data",
            other.as_ref()?
        )),
        Detail::DummyWritten { was_resident: false } => {
            Some("map the tile before it is uploaded, and check that both calls name the same tile".into())
        }
        Detail::DummyRead { was_resident: true } => {
            Some("take a tile out of the residency map, with its margin, before it is evicted".into())
        }
        Detail::Unordered { hides: Some(HiddenFault::Leftover), .. } => Some(
            "upload the tile before it is read: a barrier alone would show the data of its previous owner"
                .into(),
        ),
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
