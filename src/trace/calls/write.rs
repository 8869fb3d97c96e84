//! Writes of the caller's data.

use super::{
    entry::{AREA, calls},
    texel::{no_bytes, texel},
};
use crate::{
    commands::{DiscardCommand, WriteCall, WriteCommand},
    layout::{LaidOutData, Rows},
    report::Error,
    state::Gpu,
    trace::{
        reader::{context::LineContext, failure::LineResult},
        syntax::{fields::Fields, output::Name},
        writer::recording::Recording,
    },
    types::{Area, Data, DataKind, InvalidArgument},
};

calls! {
    update_tiles: "resource" "at" "size" "data" "cells" "no_overwrite";
    update_subresource: "data" "cells" "no_overwrite" + AREA;
    clear: "data" "only" + AREA;
    render: "data" "rows" "cells" + AREA;
    shader_write: "data" "cells" + AREA;
    cpu_write: "data" "cells" "mode" + AREA;
    initial_data: "data" "cells" + AREA;
    discard: + AREA;
}

/// Each byte of the colour of a clear that gives none. It is a finite, positive number in every format.
const SOME_COLOUR: u8 = 0x3c;

/// A longer pattern is real data, which a summary leaves out.
const MAX_COLOUR_BYTES: usize = 64;

/// A pattern repeated over more bytes than this is recorded as it is, since that is much quicker.
const MAX_SUMMARISED_REPEAT: u64 = 1 << 30;

/// Makes a write with the bytes in `field`.
fn write(
    fields: &Fields<'_>,
    field: &'static str,
    call: impl FnOnce(Data<'_>) -> Result<(), Error>,
) -> LineResult {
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

fn update_tiles(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    let (region, resource) = (fields.region("at")?, context.objects.resource(fields, "resource")?);
    write(fields, "data", |data| context.device.update_tiles(resource, region, data))
}

fn update_subresource(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    let (resource, area) = context.area(fields)?;
    write(fields, "data", |data| context.device.update_subresource(resource, area, data))
}

fn clear(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    let (resource, area) = context.area(fields)?;
    let some_colour = || vec![SOME_COLOUR; resource.tiling().element.sample_bytes as usize];
    let call = match fields.named("only")? {
        Some(aspect) => WriteCall::ClearAspect(area, aspect),
        None => WriteCall::Clear(area),
    };
    Ok(context.device.write(
        resource,
        call,
        Data::repeat(&texel(fields, resource)?.unwrap_or_else(some_colour)),
    )?)
}

fn render(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    let (resource, area) = context.area(fields)?;
    fields.at_most_one_of(&["data", "rows", "cells"])?;
    match texel(fields, resource)? {
        Some(texel) => Ok(context.device.render(resource, area, Data::repeat(&texel))?),
        None => write(fields, "rows", |data| context.device.render(resource, area, data)),
    }
}

fn shader_write(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    let (resource, area) = context.area(fields)?;
    write(fields, "data", |data| context.device.shader_write(resource, area, data))
}

fn cpu_write(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    let (resource, area) = context.area(fields)?;
    let mode = context.map_mode(fields, resource)?;
    write(fields, "data", |data| context.device.cpu_write(resource, area, data, mode))
}

fn initial_data(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    let (resource, area) = context.area(fields)?;
    write(fields, "data", |data| context.device.write(resource, WriteCall::Initial(area), data))
}

fn discard(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    let (resource, area) = context.area(fields)?;
    let is_whole = fields.json("subresource").or(fields.json("box")).is_none();
    Ok(if is_whole {
        context.device.discard_resource(resource)
    } else {
        context.device.discard(resource, area)
    }?)
}

pub(super) fn record_discard(recording: &mut Recording, gpu: &Gpu, command: &DiscardCommand) {
    match &command.area {
        None => recording.resource("resource", command.resource),
        // Left out, subresource 0 would mean them all.
        Some(area) if *area == Area::subresource(0) => {
            recording.resource("resource", command.resource).field("subresource", 0)
        }
        Some(area) => recording.area(gpu, command.resource, area),
    };
}

pub(super) fn record(recording: &mut Recording, gpu: &Gpu, command: &WriteCommand<'_>, with_data: bool) {
    let (resource, data) = (command.resource, command.payload.data());
    let (field, area) = match &command.call {
        &WriteCall::UpdateTiles(region) => {
            recording.resource("resource", resource).region("at", region);
            ("data", None)
        }
        WriteCall::UpdateSubresource(area)
        | WriteCall::ShaderWrite(area)
        | WriteCall::Clear(area)
        | WriteCall::Initial(area) => ("data", Some(area)),
        &WriteCall::Cpu(ref area, mode) => {
            recording.out.line.field("mode", Name(mode));
            ("data", Some(area))
        }
        &WriteCall::ClearAspect(ref area, aspect) => {
            recording.out.line.field("only", Name(aspect));
            ("data", Some(area))
        }
        WriteCall::Render(area) => ("rows", Some(area)),
    };
    area.into_iter().for_each(|area| _ = recording.area(gpu, resource, area));
    let is_texel = |pattern: &[u8]| pattern.len() == gpu[resource].tiling().element.sample_bytes as usize;
    match (&command.call, data.0) {
        _ if !with_data => {}
        (WriteCall::Clear(_) | WriteCall::ClearAspect(..), DataKind::Repeat(texel)) => {
            recording.out.pattern("data", texel)
        }
        (WriteCall::Render(_), DataKind::Repeat(texel)) if is_texel(texel) => {
            recording.out.pattern("data", texel)
        }
        _ => record_data(recording, gpu, command, field),
    }
}

/// Adds the bytes of a write. Those of a call that has no valid place for them are left out.
fn record_data(recording: &mut Recording, gpu: &Gpu, command: &WriteCommand<'_>, field: &str) {
    let (identity, data, out) =
        (gpu[command.resource].identity(), command.payload.data(), &mut recording.out);
    let located = command.extent().locate(identity).ok().and_then(Result::ok);
    let rows = located.as_ref().map_or(Rows::default(), |located| located.rows(&identity.tiling));
    match data.0 {
        DataKind::Unspecified => {}
        DataKind::Repeat(pattern)
            if recording.hashed.is_none()
                || pattern.len() <= MAX_COLOUR_BYTES
                || rows.bytes() > MAX_SUMMARISED_REPEAT =>
        {
            out.pattern(field, pattern);
        }
        DataKind::Repeat(_) | DataKind::Memory { .. } | DataKind::Runs(_) | DataKind::Cells(_) => {
            let (Some(located), Ok(data)) = (located, LaidOutData::new(data, rows)) else { return };
            match &mut recording.hashed {
                Some(hashed) => out.cells(hashed.summarise(gpu, identity.id, &located, &data)),
                None => out.rows(field, &data, rows),
            }
        }
    }
}
