//! Changing and reading page tables.

use super::entry::calls;
use crate::{
    commands::MappingCommand,
    layout::Tiling,
    state::Gpu,
    trace::{
        reader::{context::LineContext, expect::LineAnswer, failure::LineResult},
        syntax::{
            error::{Cause, Parsed},
            fields::Fields,
            names::{RangeFlags, flags_of},
            output::Output,
            places::{SizeField, coordinate},
            values::{Coordinate, List, Size, U32},
        },
        writer::recording::Recording,
    },
    types::{InvalidArgument, MappingArrays, Mappings, RegionSize, TileRange, TileRegion},
    validation,
};

calls! {
    update_tile_mappings: "resource" "pool" "coordinates" "sizes" "range_flags" "offsets" "counts" "no_overwrite";
    copy_tile_mappings: "dst" "dst_at" "src" "src_at" "size" "no_overwrite";
    mappings: "resource" "first" "count";
}

/// The one length of the lists that are given, or 1 if none is.
fn common_length<const N: usize>(lists: [(&'static str, Option<usize>); N]) -> Parsed<usize> {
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

fn update_tile_mappings(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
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

fn copy_tile_mappings(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    let (Coordinate(start), region) = (fields.required("dst_at")?, fields.region("src_at")?);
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

fn mappings(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    let resource = context.objects.resource(fields, "resource")?;
    let (first, total_tiles) = (fields.number_or("first", 0)?, resource.tiling().total_tiles());
    let count = fields.number_or("count", total_tiles.saturating_sub(first))?;
    context.device.check_not_removed()?;
    validation::check_tiled(resource.tiling())?;
    let end = first.checked_add(count).filter(|&end| end <= total_tiles);
    let end = end.ok_or(InvalidArgument::TilesPastEnd { first, count, total_tiles })?;
    context.answer = LineAnswer::Mappings(resource.clone(), first..end);
    Ok(())
}

pub(super) fn record(recording: &mut Recording, gpu: &Gpu, command: &MappingCommand<'_>) {
    match *command {
        MappingCommand::Update { resource, pool, ref regions, ref ranges, open_ended } => {
            recording.resource("resource", resource);
            pool.into_iter().for_each(|pool| _ = recording.pool(pool));
            record_arrays(
                &mut recording.out,
                gpu[resource].tiling(),
                Mappings { regions, ranges, open_ended },
            );
        }
        MappingCommand::Copy { destination, start, source, region } => {
            recording.resource("dst", destination).field("dst_at", coordinate(start));
            recording.resource("src", source).region("src_at", region);
        }
    }
}

/// Leaves out each of Direct3D's arrays whose default will do.
fn record_arrays(out: &mut Output, tiling: &Tiling, Mappings { regions, ranges, open_ended }: Mappings<'_>) {
    if regions != [TileRegion::Whole] {
        let resolved = || regions.iter().map(|region| region.resolve(tiling));
        out.list("coordinates", resolved().map(|(start, _)| coordinate(start)));
        if resolved().any(|(_, size)| size != RegionSize::Run(1)) {
            out.list("sizes", resolved().map(|(_, size)| SizeField(size)));
        }
    }
    let spelled = || {
        ranges.iter().map(|range| match *range {
            TileRange::Pool { first, .. } => (r#""NONE""#, Some(first)),
            TileRange::Repeat { tile, .. } => (r#""REUSE_SINGLE_TILE""#, Some(tile)),
            TileRange::Null { .. } => (r#""NULL""#, None),
            TileRange::Skip { .. } => (r#""SKIP""#, None),
        })
    };
    if !ranges.iter().all(|range| matches!(range, TileRange::Pool { .. })) {
        out.list("range_flags", spelled().map(|(flag, _)| flag));
    }
    if spelled().any(|(_, offset)| offset.is_some()) {
        out.list("offsets", spelled().map(|(_, offset)| offset.unwrap_or(0)));
    }
    if !open_ended {
        out.list("counts", ranges.iter().map(|range| range.count()));
    }
}
