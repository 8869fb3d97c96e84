//! Creating, resizing and releasing.

use super::{Context, Ran, calls};
use crate::{
    layout::CustomProfile,
    trace::{
        expect::Answer,
        fields::Fields,
        objects::Object,
        values::{Text, U32, U64},
    },
    types::{BufferDesc, PoolDesc, TextureDesc},
};

calls! {
    create_tile_pool: "id" "label" "size" "usage" "bind" "cpu_access" "misc";
    create_buffer: "id" "label" "size" "stride" "usage" "bind" "cpu_access" "misc";
    create_texture: "id" "label" "format" "width" "height" "mip_levels" "array_size" "samples" "quality"
        "dimension" "usage" "bind" "cpu_access" "misc" "packing";
    release: "id" "dropped";
    resize_tile_pool: "pool" "size";
    mark_scratch: "pool" "tile";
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
    context: &mut Context<'_>,
    fields: &Fields<'_>,
    make: impl FnOnce(&crate::Device, &str) -> crate::Result<Object>,
) -> Ran {
    let (id, label) = (fields.required::<Text<'_>>("id")?, fields.optional::<Text<'_>>("label")?);
    let object = context.objects.add(&id, make(&context.device, label.as_ref().unwrap_or(&id)))?;
    context.tracker.iter_mut().for_each(|tracker| tracker.created(object));
    Ok(())
}

fn create_tile_pool(context: &mut Context<'_>, fields: &Fields<'_>) -> Ran {
    let desc = with_flags!(PoolDesc::bytes(fields.required::<U64>("size")?.0), fields);
    create(context, fields, |device, label| device.create_tile_pool(label, desc).map(Object::Pool))
}

fn create_buffer(context: &mut Context<'_>, fields: &Fields<'_>) -> Ran {
    let mut desc = with_flags!(BufferDesc::bytes(fields.required::<U64>("size")?.0), fields);
    desc.stride = fields.number_or("stride", 0)?;
    create(context, fields, |device, label| device.create_buffer(label, desc).map(Object::Resource))
}

fn create_texture(context: &mut Context<'_>, fields: &Fields<'_>) -> Ran {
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
    create(context, fields, |device, label| {
        device.create_resource(label, desc.into(), &capabilities).map(Object::Resource)
    })
}

fn release(context: &mut Context<'_>, fields: &Fields<'_>) -> Ran {
    let dropped = fields.switch("dropped")?;
    let Some(object) = context.objects.remove(&fields.required::<Text<'_>>("id")?)? else { return Ok(()) };
    context.tracker.iter_mut().for_each(|tracker| tracker.released(&object));
    match object {
        Object::Pool(pool) => pool.end_at(context.site.clone(), !dropped),
        Object::Resource(resource) => resource.release_at(context.site.clone()),
    }
    Ok(())
}

fn resize_tile_pool(context: &mut Context<'_>, fields: &Fields<'_>) -> Ran {
    let (U64(bytes), pool) = (fields.required("size")?, context.objects.pool(fields)?);
    context.device.resize_tile_pool(pool, bytes)?;
    context.tracker.iter_mut().for_each(|tracker| tracker.resized(pool.id(), pool.tiles()));
    Ok(())
}

fn mark_scratch(context: &mut Context<'_>, fields: &Fields<'_>) -> Ran {
    Ok(context.device.mark_scratch(context.objects.pool(fields)?, fields.required::<U32>("tile")?.0)?)
}

fn get_resource_tiling(context: &mut Context<'_>, fields: &Fields<'_>) -> Ran {
    let resource = context.objects.resource(fields, "resource")?;
    context.device.check_not_removed()?;
    context.answer = Answer::Tiling(resource.clone());
    Ok(())
}
