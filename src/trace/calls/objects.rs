//! Creating, changing and releasing pools and resources.

use std::collections::BTreeSet;

use super::{entry::calls, texel::texel};
use crate::{
    commands::{Command, Executed, ObjectCommand},
    device::Device,
    layout::CustomProfile,
    report::Error,
    trace::{
        reader::{context::LineContext, expect::LineAnswer, failure::LineResult, objects::Object},
        syntax::{
            error::Cause,
            fields::Fields,
            output::{FlagNames, JsonObject, Name, Quoted, Tuple},
            places::coordinate,
            values::{Coordinate, Switch, Text, U32, U64},
        },
        writer::{ids::Handle, recording::Recording},
    },
    types::{
        BufferDesc, Dimension, Fill, Format, HeapFlags, InitialKind, PoolDesc, PoolId, ResourceDesc,
        ResourceId, TextureDesc,
    },
    validation::capabilities::Capabilities,
};

calls! {
    create_tile_pool: "id" "label" "size" "usage" "bind" "cpu_access" "misc" "heap_flags";
    create_buffer: "id" "label" "size" "stride" "usage" "bind" "cpu_access" "misc" "tiled" "initial";
    create_texture: "id" "label" "format" "width" "height" "mip_levels" "array_size" "samples" "quality"
        "dimension" "usage" "bind" "cpu_access" "misc" "packing" "tiled" "initial";
    release: "id" "dropped";
    set_label: "id" "label";
    resize_tile_pool: "pool" "size";
    mark_dummy: "pool" "tile";
    mark_scratch: "pool" "tile";
    solid: "resource" "at" "data";
    get_resource_tiling: "resource";
}

/// A description with the flags that every kind has.
macro_rules! with_flags {
    ($desc:expr, $fields:expr) => {{
        let desc = $desc;
        desc.usage($fields.named("usage")?.unwrap_or(desc.usage))
            .bind($fields.flags_or("bind", desc.bind)?)
            .cpu_access($fields.flags_or("cpu_access", desc.cpu_access)?)
            .misc($fields.flags_or("misc", desc.misc)?)
    }};
}

fn create(
    context: &mut LineContext<'_>,
    fields: &Fields<'_>,
    make: impl FnOnce(&Device, &str) -> Result<Object, Error>,
) -> LineResult {
    let (id, label) = (fields.required::<Text<'_>>("id")?, fields.text("label")?);
    let object = context.objects.add(&id, make(&context.device, label.as_ref().unwrap_or(&id)))?;
    context.tracker.iter_mut().for_each(|tracker| tracker.created(object));
    Ok(())
}

fn create_tile_pool(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    let desc = with_flags!(PoolDesc::bytes(fields.required::<U64>("size")?.0), fields)
        .heap_flags(fields.flags_or("heap_flags", HeapFlags::empty())?);
    create(context, fields, |device, label| device.create_tile_pool(label, desc).map(Object::Pool))
}

fn create_buffer(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    let mut desc = with_flags!(BufferDesc::bytes(fields.required::<U64>("size")?.0), fields);
    desc.stride = fields.number_or("stride", 0)?;
    create_resource(context, fields, desc.into(), &context.device.capabilities().clone())
}

fn create_texture(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    let (U32(width), U32(height)) = (fields.required("width")?, fields.required("height")?);
    let desc = with_flags!(TextureDesc::new(fields.required_name("format")?, width, height), fields)
        .dimension(fields.named("dimension")?.unwrap_or_default())
        .mip_levels(fields.number_or("mip_levels", 1)?)
        .array_size(fields.number_or("array_size", 1)?)
        .samples(fields.number_or("samples", 1)?)
        .quality(fields.number_or("quality", 0)?);
    let mut capabilities = context.device.capabilities().clone();
    if let Some([U32(mips), U32(tiles)]) =
        fields.array("packing")?.filter(|_| context.options.profile.is_none())
    {
        let profile =
            CustomProfile::new("recorded").standard_mips(move |_, _| mips).packed_tiles(move |_, _| tiles);
        capabilities = capabilities.profile(profile);
    }
    create_resource(context, fields, desc.into(), &capabilities)
}

fn create_resource(
    context: &mut LineContext<'_>,
    fields: &Fields<'_>,
    desc: ResourceDesc,
    capabilities: &Capabilities,
) -> LineResult {
    let is_tiled = fields.optional("tiled")?.is_none_or(|Switch(is_tiled)| is_tiled);
    let initial = fields.named("initial")?.unwrap_or(InitialKind::Undefined);
    if is_tiled && initial != InitialKind::Undefined {
        return Err(Cause::value("initial", "it needs \"tiled\": false").into());
    }
    create(context, fields, |device, label| {
        if is_tiled {
            device.create_resource(label, desc, capabilities)
        } else {
            device.create_untiled(label, desc, initial)
        }
        .map(Object::Resource)
    })
}

fn release(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    let dropped = fields.switch("dropped")?;
    let Some(object) = context.objects.remove(&fields.required::<Text<'_>>("id")?)? else { return Ok(()) };
    context.tracker.iter_mut().for_each(|tracker| tracker.released(&object));
    match object {
        Object::Pool(pool) => pool.end_at(context.site.clone(), !dropped),
        Object::Resource(resource) => resource.release_at(context.site.clone()),
    }
    Ok(())
}

fn set_label(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    let label = fields.required::<Text<'_>>("label")?;
    let object = context.objects.find(fields, "id")?.ok_or(Cause::Missing("id"))?;
    match object {
        Object::Pool(pool) => context.device.set_pool_label(pool, &label),
        Object::Resource(resource) => context.device.set_label(resource, &label),
    }?;
    context.tracker.iter_mut().for_each(|tracker| tracker.labelled(object, &label));
    Ok(())
}

fn resize_tile_pool(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    let (U64(bytes), pool) = (fields.required("size")?, context.objects.pool(fields)?);
    context.device.resize_tile_pool(pool, bytes)?;
    context.tracker.iter_mut().for_each(|tracker| tracker.resized(pool.id(), pool.tiles()));
    Ok(())
}

fn mark_dummy(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    Ok(context.device.mark_dummy(context.objects.pool(fields)?, fields.required::<U32>("tile")?.0)?)
}

fn mark_scratch(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    Ok(context.device.mark_scratch(context.objects.pool(fields)?, fields.required::<U32>("tile")?.0)?)
}

/// A summary's note that a tile's bytes have come to be one colour.
fn solid(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    let (Coordinate(tile), resource) =
        (fields.required("at")?, context.objects.resource(fields, "resource")?);
    let texel = texel(fields, resource)?.ok_or(Cause::Missing("data"))?;
    let period = Fill::period_of(&texel).ok_or_else(|| Cause::value("data", "it is not one colour"))?;
    let colour = Fill::repeating(&texel[..period], 0, 0);
    context.device.execute(&Command::Object(ObjectCommand::MakeSolid {
        resource: resource.id(),
        tile,
        colour,
    }))?;
    Ok(())
}

/// Other layouts may read a tile of one colour, so a summary says where a call has left one.
pub(crate) fn write_solid_tiles(recording: &mut Recording, executed: &Executed<'_>) {
    let Recording { out, ids, hashed, .. } = recording;
    let is_drawn = matches!(executed.command, Command::Draw(_));
    let Some(hashed) = hashed.as_mut().filter(|hashed| is_drawn || !hashed.is_empty()) else { return };
    hashed.forget_freed(executed.gpu);
    let mut pool_tiles = BTreeSet::new();
    for written in executed.written {
        let pool_tile = executed.gpu.pool_tile(written.resource, written.tile).map(|tile| tile.id());
        if pool_tiles.insert(pool_tile)
            && let Some(texel) = hashed.became_solid(executed.gpu, written, is_drawn)
        {
            let at = executed.gpu[written.resource].tiling().tile_coord(written.tile).map(coordinate);
            let line =
                out.line.field("call", Quoted("solid")).field("resource", ids.resource(written.resource));
            line.optional("at", at).field("data", Quoted(&hex::encode(texel)));
            out.end_line();
        }
    }
}

fn get_resource_tiling(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    let resource = context.objects.resource(fields, "resource")?;
    context.device.check_not_removed()?;
    context.answer = LineAnswer::Tiling(resource.clone());
    Ok(())
}

/// Writes the flags that every description has, where they differ from the default's.
macro_rules! flags {
    ($line:expr, $desc:expr, $default:expr) => {
        $line
            .unless("usage", Name($desc.usage), Name($default.usage))
            .unless("bind", FlagNames($desc.bind), FlagNames($default.bind))
            .unless("cpu_access", FlagNames($desc.cpu_access), FlagNames($default.cpu_access))
            .unless("misc", FlagNames($desc.misc - $default.misc), FlagNames(Default::default()))
    };
}

pub(super) fn record(recording: &mut Recording, executed: &Executed<'_>, command: &ObjectCommand<'_>) {
    let (line, ids, gpu) = (&mut recording.out.line, &mut recording.ids, executed.gpu);
    let failed = executed.outcome.is_err().then_some(Handle::Failed(executed.call.moment.number()));
    match *command {
        ObjectCommand::CreatePool { ref label, desc } => {
            ids.create(line, failed.unwrap_or(Handle::Pool(PoolId(gpu.pools_created))), label);
            flags!(line.field("size", desc.bytes), desc, PoolDesc::bytes(0)).unless(
                "heap_flags",
                FlagNames(desc.heap_flags),
                FlagNames(HeapFlags::empty()),
            )
        }
        ObjectCommand::CreateResource { ref label, desc, is_tiled, initial, ref tiling } => {
            ids.create(line, failed.unwrap_or(Handle::Resource(ResourceId(gpu.resources_created))), label);
            // A custom profile's mistake is recorded as an impossible packing, which is rejected too.
            let packing = Result::as_ref(tiling)
                .map_or([u32::MAX, 0], |tiling| [tiling.standard_mips(), tiling.packed_tiles()]);
            let packing =
                (recording.has_custom_profile && is_tiled && !desc.is_buffer()).then_some(Tuple(packing));
            line.description(&desc).optional("packing", packing).unless("tiled", is_tiled, true).unless(
                "initial",
                Name(initial),
                Name(InitialKind::Undefined),
            )
        }
        ObjectCommand::ReleasePool { pool, dropped } => {
            line.optional("id", ids.release(Handle::Pool(pool))).unless("dropped", dropped, false)
        }
        ObjectCommand::ReleaseResource { resource } => {
            line.optional("id", ids.release(Handle::Resource(resource)))
        }
        ObjectCommand::RenamePool { pool, ref label } => {
            line.field("id", ids.pool(pool)).field("label", Quoted(label))
        }
        ObjectCommand::RenameResource { resource, ref label } => {
            line.field("id", ids.resource(resource)).field("label", Quoted(label))
        }
        ObjectCommand::ResizePool { pool, bytes } => recording.pool(pool).field("size", bytes),
        ObjectCommand::MarkDummy { pool, tile } | ObjectCommand::MarkScratch { pool, tile } => {
            recording.pool(pool).field("tile", tile)
        }
        ObjectCommand::MakeSolid { resource, tile, colour } => {
            let mut texel = [0; 16];
            colour.write(0, &mut texel);
            recording
                .resource("resource", resource)
                .field("at", coordinate(tile))
                .field("data", Quoted(&hex::encode(texel)))
        }
    };
}

impl JsonObject {
    fn description(&mut self, desc: &ResourceDesc) -> &mut Self {
        match desc {
            ResourceDesc::Buffer(desc) => {
                flags!(
                    self.field("size", desc.bytes).unless("stride", desc.stride, 0),
                    desc,
                    BufferDesc::bytes(0)
                )
            }
            ResourceDesc::Texture(desc) => {
                self.field("format", Name(desc.format))
                    .field("width", desc.width)
                    .field("height", desc.height)
                    .unless("mip_levels", desc.mip_levels, 1)
                    .unless("array_size", desc.array_size, 1)
                    .unless("samples", desc.samples, 1)
                    .unless("quality", desc.quality, 0)
                    .unless("dimension", Name(desc.dimension), Name(Dimension::Texture2D));
                flags!(self, desc, TextureDesc::new(Format::UNKNOWN, 0, 0))
            }
        }
    }
}
