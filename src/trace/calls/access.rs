//! Writes, reads and copies.

use super::{Context, Ran, Stop, calls, mapping::region};
use crate::{
    Area, Data, Device, Error, InvalidArgument, Resource, Result, Sink,
    data::{Runs, Source},
    sink::Target,
    trace::{
        Cause,
        expect::{Answer, compare_bytes},
        fields::{Fields, Read},
    },
};

calls! {
    update_tiles: "resource" "at" "size" "data" "no_overwrite";
    read_tiles: "resource" "at" "size" "no_overwrite";
    update_subresource: "resource" "subresource" "box" "data" "no_overwrite";
    read: "resource" "subresource" "box" "no_overwrite";
    copy_subresource_region: "dst" "dst_subresource" "dst_at" "src" "src_subresource" "box" "no_overwrite";
    copy_resource: "dst" "src" "no_overwrite";
    clear: "resource" "subresource" "box" "data" "no_overwrite";
    render: "resource" "subresource" "box" "data" "rows" "no_overwrite";
    shader_write: "resource" "subresource" "box" "data" "no_overwrite";
    shader_read: "resource" "subresource" "box" "no_overwrite";
}

/// Each byte of the colour of a clear that gives none. It is a finite, positive number in every format.
const SOME_COLOUR: u8 = 0x3c;

/// The longest pattern for a buffer that runs may spell with fewer bytes than it has.
const MAX_EXPANDED_PATTERN: u64 = 1 << 20;

fn no_bytes(field: &'static str) -> Cause {
    Cause::value(field, "it holds no bytes")
}

fn place<'a>(context: &'a Context<'_>, fields: &Fields<'_>) -> Result<(&'a Resource, Area), Stop> {
    let resource = context.objects.resource(fields, "resource")?;
    Ok((resource, fields.area("subresource", resource.tiling().desc.is_buffer())?))
}

/// Makes a write with the bytes in `field`.
fn write(fields: &Fields<'_>, field: &'static str, call: impl FnOnce(Data<'_>) -> Result<()>) -> Ran {
    let runs = fields.runs(field)?;
    match call(runs.as_ref().map_or(Data::unspecified(), |runs| Data(Source::Runs(runs)))) {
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
            Sink(Target::Visitor(&mut |rows, pieces| {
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
    if len > runs.stored().max(MAX_EXPANDED_PATTERN) {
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
    match texel(fields, resource)? {
        Some(_) if fields.pieces("rows").next().is_some() => {
            Err(Cause::value("rows", "give it or \"data\", not both").into())
        }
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
