//! Samples, loads, mip generation and the residency proof.

use serde_json::value::RawValue;

use super::{
    entry::calls,
    sampling_fields::{
        LOAD, MAP, SAMPLE, SAMPLER, VIEW, map_desc, one_load, one_sample, record_load, record_map,
        record_sample, record_sampler, record_view, sampler, view,
    },
};
use crate::{
    commands::{ViewCall, ViewCommand},
    sampling::{Feedback, ResidencyMap, TexelValue, entries::Wanted},
    trace::{
        reader::{context::LineContext, expect::LineAnswer, failure::LineResult},
        syntax::{
            error::{Cause, Parsed},
            fields::{Fields, parse},
            output::{JsonObject, Output, Real},
            values::{Float, List},
        },
        writer::recording::Recording,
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

/// The objects of the list in `field`, or else the one that the line's own `group` of fields makes.
fn batch<T>(
    fields: &Fields<'_>,
    field: &'static str,
    group: &[&'static str],
    one: fn(&Fields<'_>) -> Parsed<T>,
) -> Parsed<List<T>> {
    group.iter().try_for_each(|own| fields.at_most_one_of(&[field, own]))?;
    let list = fields.list(field, |json: &RawValue| {
        let entry: Fields<'_> = parse(field, json.get())?;
        entry.allow(&[group])?;
        one(&entry)
    })?;
    list.map_or_else(|| Ok([one(fields)?].into_iter().collect()), Ok)
}

fn with_status<T>(feedback: Vec<Feedback<T>>, to_floats: fn(T) -> [f32; 4]) -> LineAnswer {
    let (values, status) = feedback.into_iter().map(|one| (to_floats(one.value), one.fully_mapped)).unzip();
    LineAnswer::Values(values, Some(status))
}

/// A line that expects none is replayed without reading any texel.
fn expects_values(fields: &Fields<'_>) -> Parsed<bool> {
    let keys = fields.optional::<Fields<'_>>("expect")?;
    Ok(keys.is_some_and(|keys| ["value", "values"].iter().any(|key| keys.json(key).is_some())))
}

fn sample(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    let (sampler, samples) = (sampler(fields)?, batch(fields, "samples", SAMPLE, one_sample)?);
    let view = view(context, fields)?;
    context.answer = if fields.switch("status")? {
        with_status(context.device.sample_batch_with_status(view, &sampler, &samples)?, |value| value)
    } else if expects_values(fields)? {
        LineAnswer::Values(context.device.sample_batch(view, &sampler, &samples)?, None)
    } else {
        context.device.check_samples(view, &sampler, &samples)?;
        LineAnswer::Nothing
    };
    Ok(())
}

fn load(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    let (loads, view) = (batch(fields, "loads", LOAD, one_load)?, view(context, fields)?);
    context.answer = if fields.switch("status")? {
        with_status(context.device.load_batch_with_status(view, &loads)?, TexelValue::to_f32)
    } else if !expects_values(fields)? {
        context.device.take_loads(view, &loads, Wanted::Nothing)?;
        LineAnswer::Nothing
    } else {
        LineAnswer::Values(
            context.device.load_batch(view, &loads)?.into_iter().map(TexelValue::to_f32).collect(),
            None,
        )
    };
    Ok(())
}

fn generate_mips(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    Ok(context.device.generate_mips(view(context, fields)?)?)
}

fn set_resource_min_lod(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    let Float(min_lod) = fields.required("min_lod")?;
    Ok(context.device.set_resource_min_lod(context.objects.resource(fields, "resource")?, min_lod)?)
}

fn prove_residency(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    let lods = fields.list("lods", |Float(lod)| Ok(lod))?.ok_or(Cause::Missing("lods"))?;
    let (sampler, desc, view) = (sampler(fields)?, map_desc(fields)?, view(context, fields)?);
    let map = ResidencyMap::new(desc, lods)?;
    let proof = context.device.prove_residency(view, &sampler, &map)?;
    if context.options.measures_maps
        && let Some(excess) = context.device.residency_excess(view, &sampler, &map)?
    {
        *context.map_excess = Some(context.map_excess.map_or(excess, |total| total.with(excess)));
    }
    context.answer = LineAnswer::Proof(proof.into());
    Ok(())
}

fn finest_safe_map(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    let (sampler, desc) = (sampler(fields)?, map_desc(fields)?);
    context.answer =
        LineAnswer::FinestMap(context.device.finest_safe_map(view(context, fields)?, &sampler, desc)?);
    Ok(())
}

pub(super) fn record(recording: &mut Recording, command: &ViewCommand<'_>) {
    record_view(recording.resource("resource", command.resource.id), &command.view);
    let out = &mut recording.out;
    match command.call {
        ViewCall::Sample { ref sampler, ref samples, wanted } => {
            record_sampler(&mut out.line, sampler);
            out.line.unless("status", wanted == Wanted::ValuesAndStatus, false);
            record_batch(out, "samples", samples, record_sample);
        }
        ViewCall::Load { ref loads, wanted } => {
            out.line.unless("status", wanted == Wanted::ValuesAndStatus, false);
            record_batch(out, "loads", loads, record_load);
        }
        ViewCall::GenerateMips => {}
        ViewCall::SetResourceMinLod(min_lod) => _ = out.line.field("min_lod", Real(min_lod)),
        ViewCall::ProveResidency { ref sampler, ref map } => {
            record_sampler(&mut out.line, sampler);
            record_map(&mut out.line, map.desc());
            out.list("lods", map.lods().iter().copied().map(Real));
        }
        ViewCall::FinestSafeMap { ref sampler, desc } => {
            record_sampler(&mut out.line, sampler);
            record_map(&mut out.line, &desc);
        }
    }
}

/// A batch of one goes in the line itself.
fn record_batch<T>(out: &mut Output, name: &str, entries: &[T], write: fn(&mut JsonObject, &T)) {
    let as_object = |entry| {
        let mut object = JsonObject::default();
        write(&mut object, entry);
        object
    };
    match entries {
        [entry] => write(&mut out.line, entry),
        _ => out.list(name, entries.iter().map(as_object)),
    }
}
