//! The third axis of a volume. Within each depth slice, a sample reads what it would in a 2D texture.

use super::{
    address::{ONE, fixed},
    instruction::{Sample, SampleKind},
    lod::MipChoice,
    point::SamplePoint,
    sampler::{AddressMode, Filter},
    taps::{BORDER, Tap, Taps},
    view::Surface,
};
use crate::types::{InvalidArgument, require};

pub(super) fn check(surface: &Surface<'_>, sample: &Sample) -> Result<(), InvalidArgument> {
    if surface.tiling.desc.is_volume() {
        require!(!matches!(sample.kind, SampleKind::Gather(_)), GatherOfVolume);
        surface.check_whole_volume()?;
        require!((-8..8).contains(&sample.offset_w), DepthOffset { offset: sample.offset_w.into() });
    }
    Ok(())
}

/// Derivatives of uv that have the same lengths in texels as those of uvw, and the same angle between them. So they
/// have the same LOD.
pub(super) fn flattened(surface: &Surface<'_>, derivatives: &[[f32; 3]; 2]) -> [[f64; 2]; 2] {
    let [width, height] = surface.size(0).map(f64::from);
    let size = [width, height, surface.mips[0].slices.into()];
    let [a, b] = derivatives.map(|change| [0, 1, 2].map(|axis| f64::from(change[axis]) * size[axis]));
    let dot = |a: [f64; 3], b: [f64; 3]| a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
    let first = dot(a, a).sqrt();
    let along = if first.is_normal() { dot(a, b) / first } else { 0.0 };
    let across = (dot(b, b) - along * along).abs().sqrt();
    [[first / width, 0.0], [along / width, across / height]]
}

/// Adds the taps that have weight. A volume is untiled, so no other tile matters.
pub(super) fn add_taps(
    surface: &Surface<'_>,
    mode: AddressMode,
    point: &SamplePoint,
    sample: &Sample,
    choice: &MipChoice,
    taps: &mut Taps,
) {
    let is_linear = choice.filter == Filter::Linear;
    for mip in choice.mip..=choice.last() {
        let depth = surface.mips[mip as usize].slices as i32;
        let centre = mode.reduce(sample.position[2]) * f64::from(depth);
        let position = i32::from(sample.offset_w) * ONE
            + if centre.is_nan() { 0 } else { fixed(centre) - i32::from(is_linear) * ONE / 2 };
        let further = if is_linear { position & (ONE - 1) } else { 0 };
        for (step, share) in [(0, ONE - further), (1, further)].into_iter().filter(|&(_, share)| share > 0) {
            let whole = Tap { weight: choice.weight(mip) * share as f32 / ONE as f32, ..Tap::default() };
            match mode.texel((position >> 8) + step, depth) {
                Some(z) => SamplePoint { slice: z as u32, ..*point }.add_filter(
                    surface,
                    mip,
                    choice.filter,
                    whole,
                    taps,
                ),
                None => taps.taps.push(Tap { tile: BORDER, ..whole }),
            }
        }
    }
}
