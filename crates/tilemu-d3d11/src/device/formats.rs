//! What each format can do. The library answers from the tables by which it creates.

use tilemu::{Capabilities, Format, FormatUses};
use tilemu_d3d11_bindings::*;

use crate::{
    com::Owner,
    emulator::{Failure, Fallible},
    objects::{format, require},
};

fn capabilities(owner: &Owner) -> &Capabilities {
    owner.emulator().device().capabilities()
}

/// Programs walk through all the numbers, so one that is no format is an answer and not a fault.
fn known(number: DXGI_FORMAT) -> Fallible<Format> {
    format(number).map_err(|_| Failure::quiet(E_FAIL))
}

/// What a format gains at the feature levels above the device's.
fn uses_above_level(owner: &Owner, format: Format) -> FormatUses {
    let of_11_0 = FormatUses::TYPED_UNORDERED_ACCESS_VIEW | FormatUses::SHADER_GATHER_COMPARISON;
    match owner.feature_level() {
        D3D_FEATURE_LEVEL_10_1 => of_11_0,
        D3D_FEATURE_LEVEL_10_0 if format.name().ends_with("SNORM") => {
            of_11_0 | FormatUses::SHADER_GATHER | FormatUses::BLENDABLE
        }
        D3D_FEATURE_LEVEL_10_0 => of_11_0 | FormatUses::SHADER_GATHER,
        _ => FormatUses::empty(),
    }
}

/// The `D3D11_FORMAT_SUPPORT` flags, or E_FAIL if there are none.
pub(super) fn support(owner: &Owner, number: DXGI_FORMAT) -> Fallible<u32> {
    let format = known(number)?;
    let uses = (capabilities(owner).format_uses(format) - uses_above_level(owner, format)).bits();
    if uses == 0 { Err(Failure::quiet(E_FAIL)) } else { Ok(uses) }
}

/// The `D3D11_FORMAT_SUPPORT2` flags, or E_FAIL if the format has no use at all.
pub(super) fn support2(owner: &Owner, number: DXGI_FORMAT) -> Fallible<u32> {
    support(owner, number)?;
    let uses = capabilities(owner).format_uses2(known(number)?).bits();
    Ok(if owner.is_at_least(D3D_FEATURE_LEVEL_11_0) { uses } else { 0 })
}

pub(super) fn quality_levels(owner: &Owner, number: DXGI_FORMAT, samples: u32, flags: u32) -> Fallible<u32> {
    const TILED: u32 = D3D11_CHECK_MULTISAMPLE_QUALITY_LEVELS_TILED_RESOURCE.0.cast_unsigned();
    require!(flags & !TILED == 0, "{flags:#x} is not a D3D11_CHECK_MULTISAMPLE_QUALITY_LEVELS_FLAG");
    let format = format(number).map_err(|_| Failure::quiet(E_INVALIDARG))?;
    if !(1..=D3D11_MAX_MULTISAMPLE_SAMPLE_COUNT).contains(&samples) {
        return Err(Failure::quiet(E_FAIL));
    }
    Ok(match flags {
        TILED if !owner.is_at_least(D3D_FEATURE_LEVEL_11_0) => 0,
        TILED => capabilities(owner).multisample_quality_levels(format, samples),
        _ if samples == 1 => 1,
        _ => capabilities(owner).untiled_quality_levels(format, samples),
    })
}
