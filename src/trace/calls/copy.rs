//! Copies between resources.

use super::entry::calls;
use crate::{
    commands::CopyCommand,
    state::Gpu,
    trace::{
        reader::{context::LineContext, failure::LineResult},
        syntax::fields::Fields,
        writer::recording::Recording,
    },
};

calls! {
    copy_subresource_region: "dst" "dst_subresource" "dst_at" "src" "src_subresource" "box" "no_overwrite";
    copy_resource: "dst" "src" "no_overwrite";
}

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

pub(super) fn record(recording: &mut Recording, gpu: &Gpu, command: &CopyCommand) {
    match *command {
        CopyCommand::Region { destination, corner, source, ref area } => {
            recording.resource("dst", destination).corner(corner);
            recording.resource("src", source).area("src_subresource", gpu[source].is_buffer, area);
        }
        CopyCommand::Resource { destination, source } => {
            recording.resource("dst", destination);
            recording.resource("src", source);
        }
    }
}
