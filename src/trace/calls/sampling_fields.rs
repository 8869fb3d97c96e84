//! The groups of fields that the calls on a view share, each with its reader and its writer.

use crate::trace::syntax::names::Named;
use crate::{
    device::View,
    sampling::{AddressMode, Load, MapDesc, MapRead, Reduction, Sample, SampleKind, Sampler, ViewDesc},
    trace::{
        reader::{context::LineContext, failure::LineFailure},
        syntax::{
            error::{Cause, Parsed},
            fields::Fields,
            names::Words,
            output::{JsonObject, Name, Real, Tuple},
            values::{Float, I32, List, U32},
        },
    },
};

pub(super) const VIEW: &[&str] = &[
    "resource",
    "format",
    "first_mip",
    "mip_levels",
    "first_slice",
    "array_size",
    "first_element",
    "element_count",
];

pub(super) fn view<'a>(context: &'a LineContext<'_>, fields: &Fields<'_>) -> Result<View<'a>, LineFailure> {
    let count = |field| Ok::<_, Cause>(fields.optional(field)?.map(|U32(count)| count));
    let desc = ViewDesc {
        format: fields.named("format")?,
        first_mip: fields.number_or("first_mip", 0)?,
        mip_levels: count("mip_levels")?,
        first_slice: fields.number_or("first_slice", 0)?,
        array_size: count("array_size")?,
        first_element: fields.number_or("first_element", 0)?,
        element_count: count("element_count")?,
    };
    Ok(context.objects.resource(fields, "resource")?.view(desc))
}

pub(super) fn record_view(line: &mut JsonObject, view: &ViewDesc) {
    line.optional("format", view.format.map(Name))
        .unless("first_mip", view.first_mip, 0)
        .optional("mip_levels", view.mip_levels)
        .unless("first_slice", view.first_slice, 0)
        .optional("array_size", view.array_size)
        .unless("first_element", view.first_element, 0)
        .optional("element_count", view.element_count);
}

pub(super) const SAMPLER: &[&str] = &[
    "filter",
    "mip_filter",
    "address",
    "address_w",
    "min_filter",
    "mag_filter",
    "max_anisotropy",
    "reduction",
    "comparison",
    "border_color",
    "bias",
    "min_lod",
    "max_lod",
];

fn address(fields: &Fields<'_>, field: &'static str) -> Parsed<Option<[AddressMode; 2]>> {
    let Some(Words(words)) = fields.optional(field)? else { return Ok(None) };
    let ([u @ v] | [u, v]) = &words[..] else {
        return Err(Cause::value(field, "expected one mode, or [u, v]"));
    };
    Ok(Some([AddressMode::of_word(u)?, AddressMode::of_word(v)?]))
}

pub(super) fn sampler(fields: &Fields<'_>) -> Parsed<Sampler> {
    fields.at_most_one_of(&["reduction", "comparison"])?;
    let default = Sampler::linear();
    let filter = fields.named("filter")?.unwrap_or(default.min_filter);
    let comparison = fields.named("comparison")?.map(Reduction::Comparison);
    let address = address(fields, "address")?.unwrap_or(default.address);
    Ok(Sampler {
        min_filter: fields.named("min_filter")?.unwrap_or(filter),
        mag_filter: fields.named("mag_filter")?.unwrap_or(filter),
        mip_filter: fields.named("mip_filter")?.unwrap_or(default.mip_filter),
        max_anisotropy: fields.number_or("max_anisotropy", default.max_anisotropy)?,
        reduction: fields.named("reduction")?.or(comparison).unwrap_or(default.reduction),
        address,
        address_w: fields.named("address_w")?.unwrap_or(address[1]),
        border_color: fields.floats("border_color")?.unwrap_or(default.border_color),
        bias: fields.float("bias")?.unwrap_or(default.bias),
        min_lod: fields.float("min_lod")?.unwrap_or(default.min_lod),
        max_lod: fields.float("max_lod")?.unwrap_or(default.max_lod),
    })
}

pub(super) fn record_sampler(line: &mut JsonObject, sampler: &Sampler) {
    let default = Sampler::linear();
    match sampler.reduction {
        Reduction::Comparison(comparison) => line.field("comparison", Name(comparison)),
        reduction => line.unless("reduction", Name(reduction), Name(default.reduction)),
    }
    .unless("filter", Name(sampler.min_filter), Name(default.min_filter))
    .unless("mag_filter", Name(sampler.mag_filter), Name(sampler.min_filter))
    .unless("mip_filter", Name(sampler.mip_filter), Name(default.mip_filter))
    .unless("max_anisotropy", sampler.max_anisotropy, default.max_anisotropy)
    .unless("address", Tuple(sampler.address.map(Name)), Tuple(default.address.map(Name)))
    .unless("address_w", Name(sampler.address_w), Name(sampler.address[1]))
    .unless("border_color", Tuple(sampler.border_color.map(Real)), Tuple(default.border_color.map(Real)))
    .unless("bias", Real(sampler.bias), Real(default.bias))
    .unless("min_lod", Real(sampler.min_lod), Real(default.min_lod))
    .unless("max_lod", Real(sampler.max_lod), Real(default.max_lod));
}

pub(super) const SAMPLE: &[&str] = &[
    "uv",
    "lod",
    "slice",
    "ddx",
    "ddy",
    "gather",
    "offset",
    "lod_clamp",
    "reference",
    "volume",
    "offset_w",
    "sample_bias",
];

/// A uv, a uvw or a cube's direction, and whether it has three numbers.
fn vector(fields: &Fields<'_>, field: &'static str) -> Parsed<([f32; 3], bool)> {
    match fields.required::<List<Float>>(field)?[..] {
        [u, v] => Ok(([u.0, v.0, 0.0], false)),
        [x, y, z] => Ok(([x.0, y.0, z.0], true)),
        _ => Err(Cause::value(field, "expected [u, v], or [x, y, z] for a cube or a volume")),
    }
}

fn record_vector(line: &mut JsonObject, name: &str, vector: [f32; 3], has_three: bool) {
    let [x, y, z] = vector.map(Real);
    if has_three {
        line.field(name, Tuple([x, y, z]))
    } else {
        line.field(name, Tuple([x, y]))
    };
}

pub(super) fn one_sample(fields: &Fields<'_>) -> Parsed<Sample> {
    fields.at_most_one_of(&["lod", "ddx", "gather"])?;
    let kind = match fields.named("gather")? {
        _ if fields.json("ddx").or(fields.json("ddy")).is_some() => {
            SampleKind::Grad([vector(fields, "ddx")?.0, vector(fields, "ddy")?.0])
        }
        Some(channel) => SampleKind::Gather(channel),
        None => SampleKind::Level(fields.float("lod")?.unwrap_or(0.0)),
    };
    let (position, has_three) = vector(fields, "uv")?;
    let sample = Sample {
        kind,
        position,
        is_cube: has_three && !fields.switch("volume")?,
        offset_w: 0,
        bias: fields.float("sample_bias")?.unwrap_or(0.0),
        slice: fields.float("slice")?.unwrap_or(0.0),
        offset: fields.array("offset")?.map_or([0; 2], |offset| offset.map(|I32(texels)| texels)),
        lod_clamp: fields.float("lod_clamp")?,
        reference: fields.float("reference")?,
    };
    Ok(sample.offset_w(fields.optional("offset_w")?.map_or(0, |I32(texels)| texels)))
}

pub(super) fn record_sample(line: &mut JsonObject, sample: &Sample) {
    let changes_depth = matches!(sample.kind, SampleKind::Grad([ddx, ddy]) if ddx[2] != 0.0 || ddy[2] != 0.0);
    let has_three = sample.is_cube || sample.position[2] != 0.0 || changes_depth;
    record_vector(line, "uv", sample.position, has_three);
    match sample.kind {
        SampleKind::Level(lod) => line.unless("lod", Real(lod), Real(0.0)),
        SampleKind::Grad([ddx, ddy]) => {
            record_vector(line, "ddx", ddx, has_three);
            record_vector(line, "ddy", ddy, has_three);
            line
        }
        SampleKind::Gather(channel) => line.field("gather", Name(channel)),
    }
    .unless("slice", Real(sample.slice), Real(0.0))
    .unless("offset", Tuple(sample.offset), Tuple([0; 2]))
    .unless("volume", has_three && !sample.is_cube, false)
    .unless("offset_w", sample.offset_w, 0)
    .unless("sample_bias", Real(sample.bias), Real(0.0))
    .optional("lod_clamp", sample.lod_clamp.map(Real))
    .optional("reference", sample.reference.map(Real));
}

pub(super) const LOAD: &[&str] = &["at", "mip", "slice", "sample"];

pub(super) fn one_load(fields: &Fields<'_>) -> Parsed<Load> {
    let position = match fields.required::<List<I32>>("at")?[..] {
        [index] => [index.0, 0],
        [x, y] => [x.0, y.0],
        _ => return Err(Cause::value("at", "expected [x, y], or [index] for a buffer")),
    };
    let load = Load::texel(position, fields.number_or("mip", 0)?);
    Ok(load.slice(fields.number_or("slice", 0)?).sample(fields.number_or("sample", 0)?))
}

pub(super) fn record_load(line: &mut JsonObject, load: &Load) {
    line.field("at", Tuple(load.position)).unless("mip", load.mip, 0).unless("slice", load.slice, 0).unless(
        "sample",
        load.sample,
        0,
    );
}

pub(super) const MAP: &[&str] =
    &["map_size", "map_layers", "map_cube", "map_read", "map_address", "max_offset", "gathers"];

pub(super) fn map_desc(fields: &Fields<'_>) -> Parsed<MapDesc> {
    let [U32(width), U32(height)] = fields.array("map_size")?.ok_or(Cause::Missing("map_size"))?;
    let default = if fields.switch("map_cube")? { MapDesc::cube(width) } else { MapDesc::new(width, height) };
    Ok(MapDesc {
        height,
        layers: fields.number_or("map_layers", default.layers)?,
        read: fields.named("map_read")?.unwrap_or(default.read),
        address: address(fields, "map_address")?,
        max_offset: fields.number_or("max_offset", 0)?,
        gathers: fields.switch("gathers")?,
        ..default
    })
}

pub(super) fn record_map(line: &mut JsonObject, map: &MapDesc) {
    line.field("map_size", Tuple([map.width, map.height]))
        .field("map_layers", map.layers)
        .unless("map_cube", map.is_cube, false)
        .unless("map_read", Name(map.read), Name(MapRead::Point))
        .optional("map_address", map.address.map(|modes| Tuple(modes.map(Name))))
        .unless("max_offset", map.max_offset, 0)
        .unless("gathers", map.gathers, false);
}
