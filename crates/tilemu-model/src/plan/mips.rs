//! GenerateMips, for `R8G8B8A8_UNORM`.

use super::{
    areas::of_subresources,
    reading::bytes_read,
    refusal::{Refusal, reject_if},
    texels::check_view,
};
use crate::{
    call::{UNSPECIFIED_TILE, View},
    effect::{Effect, Kind},
    state::{Bytes, KNOWN, State, UNKNOWN},
};

pub fn generate(state: &State, view: &View) -> Result<Effect, Refusal> {
    let (desc, resource, first) = (check_view(state, view)?, view.resource, view.mips.start);
    reject_if(!desc.can_generate_mips())?;
    if view.mips.len() == 1 {
        return Ok(Effect::default());
    }
    let reading = |subresource| of_subresources(state, resource, Kind::Read, [subresource].into_iter());
    let (mut sources, mut targets, mut data) = (Vec::new(), Vec::new(), Bytes::default());
    for slice_start in view.slices.clone().map(|slice| slice * desc.mips) {
        sources.push(slice_start + first);
        let source = reading(slice_start + first);
        let mut image = bytes_read(state, &source)?;
        // The mips of unspecified data are unspecified.
        for run in &source.runs {
            if image.values[run.in_caller_memory()] == UNSPECIFIED_TILE[run.bytes.clone()] {
                image.states[run.in_caller_memory()].fill(UNKNOWN);
            }
        }
        for mip in first + 1..view.mips.end {
            image = halved(&image, desc.texels(mip - 1), desc.texels(mip));
            targets.push(slice_start + mip);
            data.values.extend(&image.values);
            data.states.extend(&image.states);
            // The rules do not say what the next mip is made from, if this one has nowhere to go.
            if reading(slice_start + mip).tiles.iter().any(|&tile| state.judged_pool_tile(tile).is_none()) {
                image = Bytes::new(image.values.len(), UNKNOWN);
            }
        }
    }
    Ok(Effect {
        read: Some(of_subresources(state, resource, Kind::Read, sources.into_iter())),
        write: Some(of_subresources(state, resource, Kind::GeneratedMips, targets.into_iter())),
        data,
        ..Effect::default()
    })
}

/// Each texel is a bilinear sample of the larger image at its centre.
fn halved(larger: &Bytes, from: (usize, usize), (width, height): (usize, usize)) -> Bytes {
    let mut image = Bytes::new(4 * width * height, UNKNOWN);
    if !larger.states.contains(&KNOWN) {
        return image;
    }
    let (columns, rows) = (neighbours(from.0, width), neighbours(from.1, height));
    let (values, states, mut byte) = (&larger.values[..], &larger.states[..], 0);
    for &(top, bottom, down) in &rows {
        for &(left, right, across) in &columns {
            for channel in [0, 1, 2, 3] {
                let (upper, lower) = (4 * top * from.0 + channel, 4 * bottom * from.0 + channel);
                let [a, b, c, d] = [upper + 4 * left, upper + 4 * right, lower + 4 * left, lower + 4 * right];
                let mean = (values[a] as f64 * (1.0 - across) + values[b] as f64 * across) * (1.0 - down)
                    + (values[c] as f64 * (1.0 - across) + values[d] as f64 * across) * down;
                // A mean halfway between two values may go to either.
                let is_clear = (mean + 0.49) as u8 == (mean + 0.51) as u8;
                if is_clear
                    && states[a] == KNOWN
                    && states[b] == KNOWN
                    && states[c] == KNOWN
                    && states[d] == KNOWN
                {
                    (image.values[byte], image.states[byte]) = ((mean + 0.5) as u8, KNOWN);
                }
                byte += 1;
            }
        }
    }
    image
}

/// For each texel along a side of `to`: the two of `from` around its centre, and the weight of the second.
fn neighbours(from: usize, to: usize) -> Vec<(usize, usize, f64)> {
    let around = |index: usize| {
        let centre = (index as f64 + 0.5) / to as f64 * from as f64 - 0.5;
        (centre.floor() as usize, centre.ceil() as usize, centre.fract())
    };
    (0..to).map(around).collect()
}
