//! The feature levels that a device can have.

use tilemu_d3d11_bindings::*;

/// In the order in which they are tried if the program names none.
pub(crate) const FEATURE_LEVELS: [D3D_FEATURE_LEVEL; 3] =
    [D3D_FEATURE_LEVEL_11_0, D3D_FEATURE_LEVEL_10_1, D3D_FEATURE_LEVEL_10_0];

/// The first of the levels that the program `wanted` which there is.
pub(crate) fn choose_level(wanted: &[D3D_FEATURE_LEVEL]) -> Option<D3D_FEATURE_LEVEL> {
    wanted.iter().copied().find(|level| FEATURE_LEVELS.contains(level))
}
