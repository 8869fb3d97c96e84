//! Writes, reads and copies.

use super::{Context, LineFailure, Ran, calls, mapping::region};
use crate::{
    device::{Device, Resource},
    report::{Error, Result},
    tile_pool::{NewBytes, PageId},
    trace::{
        error::Cause,
        expect::{Answer, compare_bytes},
        fields::{Fields, Read},
        values::Coordinate,
    },
    types::{Area, Data, DataKind, Fill, InvalidArgument, Sink, SinkKind, Span},
};

calls! {
    update_tiles: "resource" "at" "size" "data" "cells" "no_overwrite";
    read_tiles: "resource" "at" "size" "no_overwrite";
    update_subresource: "data" "cells" "no_overwrite" + PLACE;
    read: + PLACE;
    copy_subresource_region: "dst" "dst_subresource" "dst_at" "src" "src_subresource" "box" "no_overwrite";
    copy_resource: "dst" "src" "no_overwrite";
    clear: "data" + PLACE;
    render: "data" "rows" "cells" + PLACE;
    shader_write: "data" "cells" + PLACE;
    shader_read: + PLACE;
    solid: "resource" "at" "data";
}

const PLACE: &[&str] = &["resource", "subresource", "box"];

/// Each byte of the colour of a clear that gives none. It is a finite, positive number in every format.
const SOME_COLOUR: u8 = 0x3c;

/// The longest pattern for a buffer that runs may spell with fewer bytes than it has.
const MAX_EXPANDED_PATTERN: u64 = 1 << 20;

fn no_bytes(field: &'static str) -> Cause {
    Cause::value(field, "it holds no bytes")
}

fn place<'a>(context: &'a Context<'_>, fields: &Fields<'_>) -> Result<(&'a Resource, Area), LineFailure> {
    let resource = context.objects.resource(fields, "resource")?;
    Ok((resource, fields.area("subresource", resource.tiling().desc.is_buffer())?))
}

/// Makes a write with the bytes in `field`.
fn write(fields: &Fields<'_>, field: &'static str, call: impl FnOnce(Data<'_>) -> Result<()>) -> Ran {
    fields.at_most_one_of(&[field, "cells"])?;
    let (runs, cells) = (fields.runs(field)?, fields.cells()?);
    let (field, source) = match (&runs, &cells) {
        (Some(runs), _) => (field, DataKind::Runs(runs)),
        (_, Some(cells)) => ("cells", DataKind::Cells(cells)),
        (None, None) => (field, DataKind::Unspecified),
    };
    match call(Data(source)) {
        Err(Error::InvalidArgument(InvalidArgument::EmptyPattern)) => Err(no_bytes(field).into()),
        result => Ok(result?),
    }
}

/// Makes a read, which moves bytes only if the line expects some.
fn read_with(context: &Context<'_>, call: impl FnOnce(&Device, Sink<'_>) -> Result<()>) -> Result<Answer> {
    let mut answer = Answer::Nothing;
    match context.expected_bytes {
        None => call(&context.device, Sink::discard())?,
        Some(wanted) => call(
            &context.device,
            Sink(SinkKind::Visitor(&mut |rows, pieces| {
                answer = Answer::Bytes(compare_bytes(wanted, rows, pieces))
            })),
        )?,
    }
    Ok(answer)
}

/// `data` as one texel of a texture, or as the pattern of a buffer.
fn texel(fields: &Fields<'_>, resource: &Resource) -> Read<Option<Vec<u8>>> {
    let Some(runs) = fields.runs("data")? else { return Ok(None) };
    let tiling = resource.tiling();
    let len = if tiling.desc.is_buffer() { runs.cycle() } else { tiling.element.sample_bytes.into() };
    if runs.len() == 0 {
        return Err(no_bytes("data"));
    }
    if len > runs.given().max(MAX_EXPANDED_PATTERN) {
        return Err(Cause::value(
            "data",
            format!("a pattern of {len} bytes is longer than {MAX_EXPANDED_PATTERN}"),
        ));
    }
    let mut texel = vec![0; len as usize];
    runs.write(0, &mut texel);
    Ok(Some(texel))
}

fn update_tiles(context: &mut Context<'_>, fields: &Fields<'_>) -> Ran {
    let (region, resource) = (region(fields, "at")?, context.objects.resource(fields, "resource")?);
    write(fields, "data", |data| context.device.update_tiles(resource, region, data))
}

fn read_tiles(context: &mut Context<'_>, fields: &Fields<'_>) -> Ran {
    let (region, resource) = (region(fields, "at")?, context.objects.resource(fields, "resource")?);
    context.answer = read_with(context, |device, sink| device.read_tiles_into(resource, region, sink))?;
    Ok(())
}

fn update_subresource(context: &mut Context<'_>, fields: &Fields<'_>) -> Ran {
    let (resource, area) = place(context, fields)?;
    write(fields, "data", |data| context.device.update_subresource(resource, area, data))
}

fn read(context: &mut Context<'_>, fields: &Fields<'_>) -> Ran {
    let (resource, area) = place(context, fields)?;
    context.answer = read_with(context, |device, sink| device.read_into(resource, area, sink))?;
    Ok(())
}

fn copy_subresource_region(context: &mut Context<'_>, fields: &Fields<'_>) -> Ran {
    let (destination, source) =
        (context.objects.resource(fields, "dst")?, context.objects.resource(fields, "src")?);
    let area = fields.area("src_subresource", source.tiling().desc.is_buffer())?;
    Ok(context.device.copy_subresource_region(destination, fields.corner()?, source, area)?)
}

fn copy_resource(context: &mut Context<'_>, fields: &Fields<'_>) -> Ran {
    let (destination, source) =
        (context.objects.resource(fields, "dst")?, context.objects.resource(fields, "src")?);
    Ok(context.device.copy_resource(destination, source)?)
}

fn clear(context: &mut Context<'_>, fields: &Fields<'_>) -> Ran {
    let (resource, area) = place(context, fields)?;
    let some_colour = || vec![SOME_COLOUR; resource.tiling().element.sample_bytes as usize];
    Ok(context.device.clear(resource, area, &texel(fields, resource)?.unwrap_or_else(some_colour))?)
}

fn render(context: &mut Context<'_>, fields: &Fields<'_>) -> Ran {
    let (resource, area) = place(context, fields)?;
    fields.at_most_one_of(&["data", "rows", "cells"])?;
    match texel(fields, resource)? {
        Some(texel) => Ok(context.device.render(resource, area, Data::repeat(&texel))?),
        None => write(fields, "rows", |data| context.device.render(resource, area, data)),
    }
}

fn shader_write(context: &mut Context<'_>, fields: &Fields<'_>) -> Ran {
    let (resource, area) = place(context, fields)?;
    write(fields, "data", |data| context.device.shader_write(resource, area, data))
}

fn shader_read(context: &mut Context<'_>, fields: &Fields<'_>) -> Ran {
    let (resource, area) = place(context, fields)?;
    context.answer = read_with(context, |device, sink| device.shader_read(resource, area, sink))?;
    Ok(())
}

/// No call to the device, but a summary's note that a tile's bytes have come to be one colour.
fn solid(context: &mut Context<'_>, fields: &Fields<'_>) -> Ran {
    let (Coordinate(at), resource) = (fields.required("at")?, context.objects.resource(fields, "resource")?);
    let texel = texel(fields, resource)?.ok_or(Cause::Missing("data"))?;
    let period = Fill::period_of(&texel).ok_or_else(|| Cause::value("data", "it is not one colour"))?;
    let colour = Fill::repeating(&texel[..period], 0, 0);
    context.device.inspect(|gpu| {
        // Under another profile the tile may be missing, unmapped or only partly written.
        let page = resource.tiling().tile_index(at).and_then(|tile| gpu[resource.id()].entry(tile).page);
        let is_written = |&page: &PageId| {
            gpu.memory[page].used.as_ref().is_some_and(|used| used.contents.defined.is_all())
        };
        if let Some(page) = page.filter(is_written) {
            gpu.memory.edit(page, |used| used.contents.write(Span::WHOLE, NewBytes::Tile(colour.into())));
        }
    });
    Ok(())
}
