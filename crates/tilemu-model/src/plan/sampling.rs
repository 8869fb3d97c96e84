//! Samples and loads, texel by texel, from "What a sample touches" in `docs/sampling.md`.

use tilemu::{AddressMode, Channel, Filter, Format, Load, Rule, Sample, SampleKind, Sampler};

use super::{
    reading::bytes_read,
    refusal::{Refusal, reject_if},
    texels::{Colour, check_view, decode, view_format},
};
use crate::{
    call::View,
    effect::{Access, Effect, Extent, Kind, Returned},
    geometry::{Desc, Rect},
    state::{KNOWN, State},
};

/// How far other hardware may put a filter's edge, in texels.
const ROUNDING: f64 = 0.6 / 256.0;

/// The element that holds a texel, or `None` outside the resource.
type Texel = Option<Rect>;

pub fn load(state: &State, view: &View, loads: &[Load]) -> Result<Effect, Refusal> {
    let desc = check_view(state, view)?;
    let lacks_sample = |load: &Load| {
        load.sample as usize >= desc.samples && loaded_texel(desc, view, &load.sample(0)).is_some()
    };
    let out_of_bounds = loads.iter().any(lacks_sample).then_some((Rule::RegionOutOfBounds, view.resource));
    let texels: Vec<_> = loads.iter().map(|load| loaded_texel(desc, view, load)).collect();
    let (mut access, format) = (access_to(state, view, &texels), view_format(desc));
    // Each texel is one run, of which a load reads one sample.
    let size = format.element_bytes().unwrap() as usize;
    let samples = loads.iter().zip(&texels).filter(|(_, texel)| texel.is_some()).map(|(load, _)| load.sample);
    for (nth, (run, sample)) in access.runs.iter_mut().zip(samples).enumerate() {
        let start = run.bytes.start + sample as usize * size;
        (run.bytes, run.position) = (start..start + size, nth * size);
    }
    let (read, mut starts) = (bytes_read(state, &access)?, (0..).step_by(size));
    let colour = |(load, texel): (&Load, &Texel)| match texel {
        None if lacks_sample(load) => [None; 4],
        None => decode(format, &[0; 8], &[KNOWN; 8]),
        Some(_) => {
            let start = starts.next().unwrap();
            decode(format, &read.values[start..], &read.states[start..])
        }
    };
    let returned =
        Returned { colours: loads.iter().zip(&texels).map(colour).collect(), ..Returned::default() };
    Ok(Effect { out_of_bounds, read: Some(access), is_by_texel: true, returned, ..Effect::default() })
}

fn loaded_texel(desc: Desc, view: &View, load: &Load) -> Texel {
    let [x, y] = [usize::try_from(load.position[0]).ok()?, usize::try_from(load.position[1]).ok()?];
    if desc.is_buffer() {
        return (4 * x + 4 <= desc.width).then_some(Rect { subresource: 0, x: 4 * x..4 * x + 4, y: 0..1 });
    }
    let mip = view.mips.clone().nth(load.mip as usize)?;
    let slice = view.slices.clone().nth(load.slice as usize)?;
    let (width, height) = desc.texels(mip);
    (x < width && y < height && (load.sample as usize) < desc.samples)
        .then(|| element_at(desc, mip, slice, x, y))
}

fn element_at(desc: Desc, mip: usize, slice: usize, x: usize, y: usize) -> Rect {
    let (x, y) = (x / desc.block(), y / desc.block());
    Rect { subresource: slice * desc.mips + mip, x: x..x + 1, y: y..y + 1 }
}

fn access_to(state: &State, view: &View, texels: &[Texel]) -> Access {
    let runs = state.tiling(view.resource).runs_of_all(texels.iter().flatten().cloned());
    Access::new(view.resource, Kind::Read, Extent::ManyBoxes, runs)
}

pub fn sample(state: &State, view: &View, sampler: &Sampler, samples: &[Sample]) -> Result<Effect, Refusal> {
    let desc = check_view(state, view)?;
    let (format, gathers) =
        (view_format(desc), |sample: &Sample| matches!(sample.kind, SampleKind::Gather(_)));
    let can_filter = matches!(format, Format::R8G8B8A8_UNORM | Format::BC1_UNORM);
    reject_if(desc.is_buffer() || desc.samples > 1 || !can_filter && !samples.iter().all(gathers))?;

    let colour_of = |texel: &Texel| -> Result<Colour, Refusal> {
        if texel.is_none() {
            return Ok(sampler.border_color.map(|channel| can_filter.then_some(channel.into())));
        }
        let read = bytes_read(state, &access_to(state, view, std::slice::from_ref(texel)))?;
        Ok(decode(format, &read.values, &read.states))
    };
    let (mut texels_read, mut texels_near, mut returned) = (Vec::new(), Vec::new(), Returned::default());
    for sample in samples {
        let footprint = footprint(desc, view, sampler, sample);
        let mut taps = Vec::new();
        for (texel, weight) in footprint.read {
            taps.push((colour_of(&texel)?, weight));
            texels_read.push(texel);
        }
        texels_near.extend(footprint.near);
        returned.colours.push(combine(sample, &taps));
    }
    let access = access_to(state, view, &texels_read);
    let (mut possibly_touched, touched) =
        (access_to(state, view, &texels_near).tiles_touched(state), access.tiles_touched(state));
    possibly_touched.retain(|tile| !touched.contains(tile));
    Ok(Effect { read: Some(access), is_by_texel: true, possibly_touched, returned, ..Effect::default() })
}

/// A sample's result, from the colours and weights of the texels that it reads.
fn combine(sample: &Sample, taps: &[(Colour, f64)]) -> Colour {
    let SampleKind::Gather(wanted) = sample.kind else {
        return std::array::from_fn(|channel| {
            taps.iter().map(|(colour, weight)| Some(colour[channel]? * weight)).sum()
        });
    };
    let channels = [Channel::Red, Channel::Green, Channel::Blue, Channel::Alpha];
    let channel = channels.iter().position(|&channel| channel == wanted).unwrap();
    // Counter-clockwise from the lower left. A gather returns floats, which round large integers.
    [2, 3, 1, 0].map(|tap| taps[tap].0[channel].map(|value| f64::from(value as f32)))
}

#[derive(Default)]
struct Footprint {
    /// The texels that ideal hardware reads, mip by mip and row by row, with their weights.
    read: Vec<(Texel, f64)>,
    /// All that any hardware may touch.
    near: Vec<Texel>,
}

fn footprint(desc: Desc, view: &View, sampler: &Sampler, sample: &Sample) -> Footprint {
    let (gathers, filter, mips) = match sample.kind {
        SampleKind::Level(lod) => (false, sampler.min_filter, mips_at(lod.into(), view, sampler.mip_filter)),
        SampleKind::Gather(_) => (true, Filter::Linear, vec![(view.mips.start, 1.0)]),
        _ => unimplemented!("the model knows only SampleLevel and gathers"),
    };
    let slice = (view.slices.start + sample.slice.round_ties_even() as usize).min(view.slices.end - 1);
    let mut footprint = Footprint::default();
    for (mip, mip_weight) in mips {
        let size: [usize; 2] = desc.texels(mip).into();
        let [u, v] = [0, 1].map(|axis| {
            f64::from(sample.position[axis]) * size[axis] as f64 + f64::from(sample.offset[axis])
        });
        let texel = |x: i64, y: i64| {
            let (x, y) = (address(sampler.address[0], x, size[0])?, address(sampler.address[1], y, size[1])?);
            Some(element_at(desc, mip, slice, x, y))
        };
        for (y, y_weight) in weights_along(v, filter) {
            for (x, x_weight) in weights_along(u, filter) {
                let weight = mip_weight * x_weight * y_weight;
                footprint.read.extend((gathers || weight > 0.0).then(|| (texel(x, y), weight)));
            }
        }
        let reach = ROUNDING + if filter == Filter::Linear { 0.5 } else { 0.0 };
        let near = |position: f64| (position - reach).floor() as i64..=(position + reach).floor() as i64;
        for y in near(v) {
            footprint.near.extend(near(u).map(|x| texel(x, y)));
        }
    }
    footprint
}

fn nearest_256th(value: f64) -> f64 {
    (value * 256.0).round_ties_even() / 256.0
}

/// The mips that a LOD may touch, with their weights, one of which may be zero.
fn mips_at(lod: f64, view: &View, mip_filter: Filter) -> Vec<(usize, f64)> {
    let lod = (view.mips.start as f64 + nearest_256th(lod)).min((view.mips.end - 1) as f64);
    let mut mips = match mip_filter {
        Filter::Point => vec![(lod.round() as usize, 1.0)],
        Filter::Linear => vec![(lod as usize, 1.0 - lod.fract()), (lod as usize + 1, lod.fract())],
    };
    mips.retain(|(mip, _)| view.mips.contains(mip));
    mips
}

/// The indices under a filter along one axis, with their weights. `position` is in texels.
fn weights_along(position: f64, filter: Filter) -> Vec<(i64, f64)> {
    let position = nearest_256th(position);
    if filter == Filter::Point {
        return vec![(position.floor() as i64, 1.0)];
    }
    let first = (position - 0.5).floor();
    let second_weight = position - 0.5 - first;
    vec![(first as i64, 1.0 - second_weight), (first as i64 + 1, second_weight)]
}

/// The texel that an index names, or `None` for the border (specification 7.18.9).
fn address(mode: AddressMode, index: i64, size: usize) -> Option<usize> {
    let size = size as i64;
    let within = index.rem_euclid(size);
    let texel = match mode {
        AddressMode::Wrap => within,
        AddressMode::Mirror if index.div_euclid(size) % 2 == 0 => within,
        AddressMode::Mirror => size - 1 - within,
        AddressMode::Clamp => index.clamp(0, size - 1),
        AddressMode::MirrorOnce => index.max(-1 - index).min(size - 1),
        AddressMode::Border => index,
    };
    (0..size).contains(&texel).then_some(texel as usize)
}
