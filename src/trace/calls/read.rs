//! Reads.

use super::entry::{AREA, calls};
use crate::{
    commands::{ReadCall, ReadCommand, Room},
    device::Resource,
    report::Error,
    state::Gpu,
    trace::{
        reader::{
            context::LineContext,
            expect::{LineAnswer, compare_bytes},
            failure::LineResult,
        },
        syntax::{fields::Fields, output::Name},
        writer::recording::Recording,
    },
};

calls! {
    read_tiles: "resource" "at" "size" "no_overwrite";
    read: + AREA;
    shader_read: + AREA;
    cpu_read: "mode" + AREA;
    begin_map: "resource" "subresource" "kind";
}

fn read_tiles(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    let (region, resource) = (fields.region("at")?, context.objects.resource(fields, "resource")?);
    context.answer = compared(context, resource, ReadCall::ReadTiles(region))?;
    Ok(())
}

fn read(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    let (resource, area) = context.area(fields)?;
    context.answer = compared(context, resource, ReadCall::Read(area))?;
    Ok(())
}

fn shader_read(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    let (resource, area) = context.area(fields)?;
    context.answer = compared(context, resource, ReadCall::ShaderRead(area))?;
    Ok(())
}

fn cpu_read(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    let (resource, area) = context.area(fields)?;
    context.answer = compared(context, resource, ReadCall::Cpu(area, context.map_mode(fields, resource)?))?;
    Ok(())
}

fn begin_map(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    let call = ReadCall::BeginMap(fields.number_or("subresource", 0)?, fields.required_name("kind")?);
    context.answer = compared(context, context.objects.resource(fields, "resource")?, call)?;
    Ok(())
}

/// Makes a read, which looks at the bytes only if the line expects some.
fn compared(context: &LineContext<'_>, resource: &Resource, call: ReadCall) -> Result<LineAnswer, Error> {
    let room = if context.expected_bytes.is_some() { Room::InPlace } else { Room::Nowhere };
    let bytes = context.expected_bytes.zip(context.device.read_back(resource, call, room)?);
    Ok(bytes.map_or(LineAnswer::Nothing, |(wanted, got)| LineAnswer::Bytes(compare_bytes(wanted, &got))))
}

pub(super) fn record(recording: &mut Recording, gpu: &Gpu, command: &ReadCommand) {
    match &command.call {
        &ReadCall::ReadTiles(region) => recording.resource("resource", command.resource).region("at", region),
        ReadCall::Cpu(area, mode) => recording.area(gpu, command.resource, area).field("mode", Name(*mode)),
        &ReadCall::BeginMap(subresource, kind) => {
            recording.area(gpu, command.resource, &subresource.into()).field("kind", Name(kind))
        }
        ReadCall::Read(area) | ReadCall::ShaderRead(area) => recording.area(gpu, command.resource, area),
    };
}
