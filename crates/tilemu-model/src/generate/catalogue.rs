//! The resources that a random case can create.

use tilemu::{BindFlags, Format::*, Usage};

use crate::geometry::{Desc, TILE};

const SAMPLED: BindFlags = BindFlags::SHADER_RESOURCE;
const UNORDERED: BindFlags = BindFlags::UNORDERED_ACCESS.union(SAMPLED);
const COLOUR: BindFlags = BindFlags::RENDER_TARGET.union(SAMPLED);

pub const CATALOGUE: [Desc; 23] = [
    Desc::buffer(2 * TILE, UNORDERED),
    Desc::buffer(2 * TILE + 1000, SAMPLED),
    Desc::buffer(2 * TILE, COLOUR),
    Desc::buffer(TILE, COLOUR.union(UNORDERED)),
    Desc::texture(R8G8B8A8_UNORM, 128, 128, 3, SAMPLED),
    Desc::texture(R8G8B8A8_UNORM, 256, 128, 1, UNORDERED),
    Desc::texture(R8G8B8A8_UINT, 128, 128, 3, UNORDERED),
    Desc::texture(R8G8B8A8_UNORM, 200, 130, 2, UNORDERED),
    Desc { slices: 3, ..Desc::texture(R8G8B8A8_UNORM, 128, 128, 1, SAMPLED) },
    Desc::texture(R8G8B8A8_UNORM, 256, 128, 1, COLOUR),
    Desc::texture(R8G8B8A8_UNORM, 128, 128, 3, COLOUR.union(UNORDERED)),
    Desc::texture(R8G8B8A8_UNORM, 140, 130, 3, COLOUR),
    Desc::texture(R8G8B8A8_UNORM, 256, 128, 4, COLOUR),
    Desc { slices: 2, ..Desc::texture(R8G8B8A8_UNORM, 256, 256, 2, COLOUR) },
    Desc { slices: 2, ..Desc::texture(R8G8B8A8_UNORM, 128, 256, 1, COLOUR) },
    Desc { samples: 4, ..Desc::texture(R8G8B8A8_UNORM, 128, 64, 1, COLOUR) },
    Desc::texture(R32_TYPELESS, 256, 128, 1, BindFlags::DEPTH_STENCIL),
    Desc::texture(R32_UINT, 256, 128, 1, UNORDERED),
    Desc::texture(R16G16_UINT, 128, 128, 2, UNORDERED),
    Desc::texture(BC1_UNORM, 512, 256, 2, SAMPLED),
    Desc::texture(BC1_UNORM, 520, 260, 4, SAMPLED),
    Desc::texture(R32G32_UINT, 128, 128, 1, UNORDERED),
    Desc { slices: 2, ..Desc::texture(R32G32_UINT, 256, 128, 2, UNORDERED) },
];

/// Their mips are quick to generate, even in a debug build.
pub const SMALL_MIP_CHAINS: [Desc; 3] = [
    Desc::texture(R8G8B8A8_UNORM, 160, 8, 3, COLOUR),
    Desc::texture(R8G8B8A8_UNORM, 7, 133, 4, COLOUR),
    Desc::texture(R8G8B8A8_UNORM, 16, 16, 3, COLOUR),
];

const fn untiled(usage: Usage, desc: Desc) -> Desc {
    Desc { untiled: Some(usage), ..desc }
}

pub const UNTILED_BUFFERS: [Desc; 3] = [
    untiled(Usage::Dynamic, Desc::buffer(3 * TILE, SAMPLED)),
    untiled(Usage::Staging, Desc::buffer(2 * TILE + 1024, BindFlags::empty())),
    untiled(Usage::Default, Desc::buffer(2 * TILE, UNORDERED)),
];

pub const UNTILED_TEXTURES: [Desc; 4] = [
    untiled(Usage::Dynamic, Desc::texture(R8G8B8A8_UNORM, 130, 16, 1, SAMPLED)),
    untiled(Usage::Staging, Desc::texture(R8G8B8A8_UNORM, 128, 128, 3, BindFlags::empty())),
    untiled(Usage::Staging, Desc::texture(BC1_UNORM, 520, 260, 2, BindFlags::empty())),
    untiled(Usage::Default, Desc { slices: 2, ..Desc::texture(R8G8B8A8_UNORM, 140, 8, 2, COLOUR) }),
];
