//! Samples, loads, mip generation and the residency proof.

use serde_json::value::RawValue;

use super::{Context, LineFailure, Ran, calls};
use crate::{
    AddressMode,
    device::View,
    sampling::{
        Feedback, Load, MapDesc, Reduction, ResidencyMap, Sample, SampleKind, Sampler, TexelValue, ViewDesc,
    },
    trace::{
        error::Cause,
        expect::Answer,
        fields::{Fields, List, Read, parse},
        names::{Named, Words},
        values::{Float, I32, U32},
    },
};

calls! {
    sample: "samples" "status" + VIEW + SAMPLE + SAMPLER;
    load: "loads" "status" + VIEW + LOAD;
    generate_mips: + VIEW;
    set_resource_min_lod: "resource" "min_lod";
    prove_residency: "lods" + VIEW + SAMPLER + MAP;
    finest_safe_map: + VIEW + SAMPLER + MAP;
}

const VIEW: &[&str] = &["resource", "format", "first_mip", "mip_levels", "first_slice", "array_size"];
const SAMPLER: &[&str] = &[
    "filter",
    "mip_filter",
    "address",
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
const SAMPLE: &[&str] = &["uv", "lod", "slice", "ddx", "ddy", "gather", "offset", "lod_clamp", "reference"];
const LOAD: &[&str] = &["at", "mip", "slice", "sample"];
const MAP: &[&str] = &["map_size", "map_layers", "map_cube", "map_read", "map_address"];

fn view<'a>(context: &'a Context<'_>, fields: &Fields<'_>) -> Result<View<'a>, LineFailure> {
    let count = |field| Ok::<_, Cause>(fields.optional(field)?.map(|U32(count)| count));
    let desc = ViewDesc {
        format: fields.named("format")?,
        first_mip: fields.number_or("first_mip", 0)?,
        mip_levels: count("mip_levels")?,
        first_slice: fields.number_or("first_slice", 0)?,
        array_size: count("array_size")?,
    };
    Ok(context.objects.resource(fields, "resource")?.view(desc))
}

fn address(fields: &Fields<'_>, field: &'static str) -> Read<Option<[AddressMode; 2]>> {
    let Some(Words(words)) = fields.optional(field)? else { return Ok(None) };
    let ([u @ v] | [u, v]) = &words[..] else {
        return Err(Cause::value(field, "expected one mode, or [u, v]"));
    };
    Ok(Some([AddressMode::of_word(u)?, AddressMode::of_word(v)?]))
}

fn sampler(fields: &Fields<'_>) -> Read<Sampler> {
    fields.at_most_one_of(&["reduction", "comparison"])?;
    let default = Sampler::linear();
    let filter = fields.named("filter")?.unwrap_or(default.min_filter);
    let comparison = fields.named("comparison")?.map(Reduction::Comparison);
    Ok(Sampler {
        min_filter: fields.named("min_filter")?.unwrap_or(filter),
        mag_filter: fields.named("mag_filter")?.unwrap_or(filter),
        mip_filter: fields.named("mip_filter")?.unwrap_or(default.mip_filter),
        max_anisotropy: fields.number_or("max_anisotropy", default.max_anisotropy)?,
        reduction: fields.named("reduction")?.or(comparison).unwrap_or(default.reduction),
        address: address(fields, "address")?.unwrap_or(default.address),
        border_color: fields.floats("border_color")?.unwrap_or(default.border_color),
        bias: fields.float("bias")?.unwrap_or(default.bias),
        min_lod: fields.float("min_lod")?.unwrap_or(default.min_lod),
        max_lod: fields.float("max_lod")?.unwrap_or(default.max_lod),
    })
}

/// A uv or a cube's direction, and whether it is a direction.
fn vector(fields: &Fields<'_>, field: &'static str) -> Read<([f32; 3], bool)> {
    match fields.required::<List<Float>>(field)?[..] {
        [u, v] => Ok(([u.0, v.0, 0.0], false)),
        [x, y, z] => Ok(([x.0, y.0, z.0], true)),
        _ => Err(Cause::value(field, "expected [u, v], or [x, y, z] for a cube")),
    }
}

fn one_sample(fields: &Fields<'_>) -> Read<Sample> {
    fields.at_most_one_of(&["lod", "ddx", "gather"])?;
    let kind = match fields.named("gather")? {
        _ if fields.json("ddx").or(fields.json("ddy")).is_some() => {
            SampleKind::Grad([vector(fields, "ddx")?.0, vector(fields, "ddy")?.0])
        }
        Some(channel) => SampleKind::Gather(channel),
        None => SampleKind::Level(fields.float("lod")?.unwrap_or(0.0)),
    };
    let (position, is_cube) = vector(fields, "uv")?;
    Ok(Sample {
        kind,
        position,
        is_cube,
        slice: fields.float("slice")?.unwrap_or(0.0),
        offset: fields.array("offset")?.map_or([0; 2], |offset| offset.map(|I32(texels)| texels)),
        lod_clamp: fields.float("lod_clamp")?,
        reference: fields.float("reference")?,
    })
}

fn one_load(fields: &Fields<'_>) -> Read<Load> {
    let position = match fields.required::<List<I32>>("at")?[..] {
        [index] => [index.0, 0],
        [x, y] => [x.0, y.0],
        _ => return Err(Cause::value("at", "expected [x, y], or [index] for a buffer")),
    };
    let load = Load::texel(position, fields.number_or("mip", 0)?);
    Ok(load.slice(fields.number_or("slice", 0)?).sample(fields.number_or("sample", 0)?))
}

/// The objects of the list in `field`, or else the one that the line's own `group` of fields makes.
fn batch<T>(
    fields: &Fields<'_>,
    field: &'static str,
    group: &[&'static str],
    one: fn(&Fields<'_>) -> Read<T>,
) -> Read<List<T>> {
    group.iter().try_for_each(|own| fields.at_most_one_of(&[field, own]))?;
    let list = fields.list(field, |json: &RawValue| {
        let entry: Fields<'_> = parse(field, json.get())?;
        entry.allow(&[group])?;
        one(&entry)
    })?;
    list.map_or_else(|| Ok([one(fields)?].into_iter().collect()), Ok)
}

fn with_status<T>(feedback: Vec<Feedback<T>>, to_floats: fn(T) -> [f32; 4]) -> Answer {
    let (values, status) = feedback.into_iter().map(|one| (to_floats(one.value), one.fully_mapped)).unzip();
    Answer::Values(values, Some(status))
}

fn sample(context: &mut Context<'_>, fields: &Fields<'_>) -> Ran {
    let (sampler, samples) = (sampler(fields)?, batch(fields, "samples", SAMPLE, one_sample)?);
    let view = view(context, fields)?;
    context.answer = if fields.switch("status")? {
        with_status(context.device.sample_batch_with_status(view, &sampler, &samples)?, |value| value)
    } else {
        Answer::Values(context.device.sample_batch(view, &sampler, &samples)?, None)
    };
    Ok(())
}

fn load(context: &mut Context<'_>, fields: &Fields<'_>) -> Ran {
    let (loads, view) = (batch(fields, "loads", LOAD, one_load)?, view(context, fields)?);
    context.answer = if fields.switch("status")? {
        with_status(context.device.load_batch_with_status(view, &loads)?, TexelValue::to_f32)
    } else {
        Answer::Values(
            context.device.load_batch(view, &loads)?.into_iter().map(TexelValue::to_f32).collect(),
            None,
        )
    };
    Ok(())
}

fn generate_mips(context: &mut Context<'_>, fields: &Fields<'_>) -> Ran {
    Ok(context.device.generate_mips(view(context, fields)?)?)
}

fn set_resource_min_lod(context: &mut Context<'_>, fields: &Fields<'_>) -> Ran {
    let Float(min_lod) = fields.required("min_lod")?;
    Ok(context.device.set_resource_min_lod(context.objects.resource(fields, "resource")?, min_lod)?)
}

fn map_desc(fields: &Fields<'_>) -> Read<MapDesc> {
    let [U32(width), U32(height)] = fields.array("map_size")?.ok_or(Cause::Missing("map_size"))?;
    let default = if fields.switch("map_cube")? { MapDesc::cube(width) } else { MapDesc::new(width, height) };
    Ok(MapDesc {
        height,
        layers: fields.number_or("map_layers", default.layers)?,
        read: fields.named("map_read")?.unwrap_or(default.read),
        address: address(fields, "map_address")?,
        ..default
    })
}

fn prove_residency(context: &mut Context<'_>, fields: &Fields<'_>) -> Ran {
    let lods = fields.list("lods", |Float(lod)| Ok(lod))?.ok_or(Cause::Missing("lods"))?;
    let (sampler, desc, view) = (sampler(fields)?, map_desc(fields)?, view(context, fields)?);
    let proof = context.device.prove_residency(view, &sampler, &ResidencyMap::new(desc, lods)?)?;
    context.answer = Answer::Proof(proof.into());
    Ok(())
}

fn finest_safe_map(context: &mut Context<'_>, fields: &Fields<'_>) -> Ran {
    let (sampler, desc) = (sampler(fields)?, map_desc(fields)?);
    context.answer =
        Answer::FinestMap(context.device.finest_safe_map(view(context, fields)?, &sampler, desc)?);
    Ok(())
}
