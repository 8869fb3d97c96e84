//! Changing and reading page tables.

use super::{Context, Ran, calls};
use crate::{
    trace::{
        error::Cause,
        expect::Answer,
        fields::{Fields, List, Read},
        names::{RangeFlags, flags_of},
        values::{Coordinate, Size, U32},
    },
    types::{InvalidArgument, MappingArrays, TileRegion},
};

calls! {
    update_tile_mappings: "resource" "pool" "coordinates" "sizes" "range_flags" "offsets" "counts" "no_overwrite";
    copy_tile_mappings: "dst" "dst_at" "src" "src_at" "size" "no_overwrite";
    mappings: "resource" "first" "count";
}

/// The region that starts at the coordinate in `start` and has the line's `size`.
pub(super) fn region(fields: &Fields<'_>, start: &'static str) -> Read<TileRegion> {
    if fields.json("size") == Some(r#""all""#) && fields.json(start).is_none() {
        return Ok(TileRegion::Whole);
    }
    Ok(TileRegion::At(fields.required::<Coordinate>(start)?.0, fields.required::<Size>("size")?.0))
}

/// The one length of the lists that are given, or 1 if none is.
fn common_length<const N: usize>(lists: [(&'static str, Option<usize>); N]) -> Read<usize> {
    let mut given = lists.into_iter().filter_map(|(field, length)| Some((field, length?)));
    let Some((first, expected)) = given.next() else { return Ok(1) };
    match given.find(|&(_, length)| length != expected) {
        Some((field, length)) => {
            Err(Cause::value(field, format!("its length is {length}, and that of {first:?} is {expected}")))
        }
        None => Ok(expected),
    }
}

fn length<T>(list: &Option<List<T>>) -> Option<usize> {
    list.as_ref().map(List::len)
}

fn update_tile_mappings(context: &mut Context<'_>, fields: &Fields<'_>) -> Ran {
    let coordinates = fields.list("coordinates", |Coordinate(start)| Ok(start))?;
    let sizes = fields.list("sizes", |Size(size)| Ok(size))?;
    let range_flags = fields.list("range_flags", |word| Ok(flags_of::<RangeFlags>(&word)?.bits()))?;
    let offsets = fields.list("offsets", |U32(offset)| Ok(offset))?;
    let counts = fields.list("counts", |U32(count)| Ok(count))?;
    let arrays = MappingArrays {
        region_count: common_length([("coordinates", length(&coordinates)), ("sizes", length(&sizes))])?,
        coordinates: coordinates.as_deref(),
        sizes: sizes.as_deref(),
        range_count: common_length([
            ("range_flags", length(&range_flags)),
            ("offsets", length(&offsets)),
            ("counts", length(&counts)),
        ])?,
        range_flags: range_flags.as_deref(),
        offsets: offsets.as_deref(),
        counts: counts.as_deref(),
    };
    let resource = context.objects.resource(fields, "resource")?;
    context.device.update_tile_mappings_d3d(resource, context.objects.optional_pool(fields)?, &arrays)?;
    context.tracker.iter_mut().for_each(|tracker| tracker.remapped(resource.id()));
    Ok(())
}

fn copy_tile_mappings(context: &mut Context<'_>, fields: &Fields<'_>) -> Ran {
    let (Coordinate(start), region) = (fields.required("dst_at")?, region(fields, "src_at")?);
    let destination = context.objects.resource(fields, "dst")?;
    context.device.copy_tile_mappings(
        destination,
        start,
        context.objects.resource(fields, "src")?,
        region,
    )?;
    context.tracker.iter_mut().for_each(|tracker| tracker.remapped(destination.id()));
    Ok(())
}

fn mappings(context: &mut Context<'_>, fields: &Fields<'_>) -> Ran {
    let resource = context.objects.resource(fields, "resource")?;
    let (first, total_tiles) = (fields.number_or("first", 0)?, resource.tiling().total_tiles());
    let count = fields.number_or("count", total_tiles.saturating_sub(first))?;
    context.device.check_not_removed()?;
    let end = first.checked_add(count).filter(|&end| end <= total_tiles);
    let end = end.ok_or(InvalidArgument::TilesPastEnd { first, count, total_tiles })?;
    context.answer = Answer::Mappings(resource.clone(), first..end);
    Ok(())
}
