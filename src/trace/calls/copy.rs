//! Copies between resources.

use super::entry::{AREA, calls};
use crate::{
    commands::{CopyCommand, LinearCopyCommand, LinearPart},
    state::Gpu,
    trace::{
        reader::{
            context::LineContext,
            failure::{LineFailure, LineResult},
        },
        syntax::{fields::Fields, output::Name, values::U64},
        writer::recording::Recording,
    },
};

calls! {
    copy_subresource_region: "dst" "dst_subresource" "dst_at" "src" "src_subresource" "box" "no_overwrite";
    copy_resource: "dst" "src" "no_overwrite";
    resolve_subresource: "dst" "dst_subresource" "src" "src_subresource" "format";
    copy_tiles_from_buffer: "resource" "at" "size" + BUFFER;
    copy_tiles_to_buffer: "resource" "at" "size" + BUFFER;
    copy_texels_from_buffer: "row_pitch" + AREA + BUFFER;
    copy_texels_to_buffer: "row_pitch" + AREA + BUFFER;
}

const BUFFER: &[&str] = &["buffer", "offset", "no_overwrite"];

fn copy_subresource_region(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    let (destination, source) =
        (context.objects.resource(fields, "dst")?, context.objects.resource(fields, "src")?);
    let area = fields.area("src_subresource", source.tiling().desc.is_buffer())?;
    Ok(context.device.copy_subresource_region(destination, fields.corner()?, source, area)?)
}

fn copy_resource(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    let (destination, source) =
        (context.objects.resource(fields, "dst")?, context.objects.resource(fields, "src")?);
    Ok(context.device.copy_resource(destination, source)?)
}

fn resolve_subresource(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    Ok(context.device.resolve_subresource(
        context.objects.resource(fields, "dst")?,
        fields.number_or("dst_subresource", 0)?,
        context.objects.resource(fields, "src")?,
        fields.number_or("src_subresource", 0)?,
        fields.required_name("format")?,
    )?)
}

pub(super) fn record(recording: &mut Recording, gpu: &Gpu, command: &CopyCommand) {
    match *command {
        CopyCommand::Region { destination, corner, source, ref area } => {
            recording.resource("dst", destination).corner(corner);
            recording.resource("src", source).area("src_subresource", gpu[source].is_buffer, area);
        }
        CopyCommand::Resolve { destination, source, subresources: [to, from], format } => {
            recording.resource("dst", destination).unless("dst_subresource", to, 0);
            recording
                .resource("src", source)
                .unless("src_subresource", from, 0)
                .field("format", Name(format));
        }
        CopyCommand::Resource { destination, source } => {
            recording.resource("dst", destination);
            recording.resource("src", source);
        }
    }
}

fn copy_tiles_from_buffer(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    copy_linear(context, fields, LinearPart::Tiles(fields.region("at")?), false)
}

fn copy_tiles_to_buffer(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    copy_linear(context, fields, LinearPart::Tiles(fields.region("at")?), true)
}

fn copy_texels_from_buffer(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    copy_linear(context, fields, texels(context, fields)?, false)
}

fn copy_texels_to_buffer(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    copy_linear(context, fields, texels(context, fields)?, true)
}

fn texels(context: &LineContext<'_>, fields: &Fields<'_>) -> Result<LinearPart, LineFailure> {
    Ok(LinearPart::Texels {
        area: context.area(fields)?.1,
        row_pitch: fields.required::<U64>("row_pitch")?.0,
    })
}

fn copy_linear(
    context: &LineContext<'_>,
    fields: &Fields<'_>,
    part: LinearPart,
    to_buffer: bool,
) -> LineResult {
    let (resource, buffer) =
        (context.objects.resource(fields, "resource")?, context.objects.resource(fields, "buffer")?);
    let offset = fields.optional("offset")?.map_or(0, |U64(offset)| offset);
    Ok(context.device.copy_linear(resource, part, buffer, offset, to_buffer)?)
}

pub(super) fn record_linear(recording: &mut Recording, gpu: &Gpu, command: &LinearCopyCommand) {
    match &command.part {
        &LinearPart::Tiles(region) => recording.resource("resource", command.resource).region("at", region),
        LinearPart::Texels { area, row_pitch } => {
            recording.area(gpu, command.resource, area).field("row_pitch", row_pitch)
        }
    };
    recording.resource("buffer", command.buffer).unless("offset", command.offset, 0);
}
