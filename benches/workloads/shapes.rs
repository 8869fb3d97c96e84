//! The resources whose translation is timed.

use tilemu::{BindFlags, BufferDesc, Format, ResourceDesc, TextureDesc};

pub struct Shape {
    pub name: &'static str,
    pub desc: ResourceDesc,
    pub(super) mapping: Mapping,
    /// The queries are spread evenly over this many leading mips.
    pub(super) mips: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mapping {
    OnePool,
    HalfUnmapped,
    ManyHeaps,
}

impl Shape {
    fn new(name: &'static str, desc: impl Into<ResourceDesc>) -> Self {
        Self { name, desc: desc.into(), mapping: Mapping::OnePool, mips: 4 }
    }
}

/// The first three are those that have targets.
pub fn shapes() -> [Shape; 11] {
    let rgba8 = |width, height| TextureDesc::new(Format::R8G8B8A8_UNORM, width, height);
    let chain = |format, width, height| TextureDesc::new(format, width, height).full_mip_chain();
    let largest = rgba8(16384, 16384).full_mip_chain();
    let multisampled = rgba8(4096, 4096).samples(4).bind(BindFlags::RENDER_TARGET);
    [
        Shape::new("RGBA8", largest),
        Shape::new("BC7", chain(Format::BC7_UNORM, 16384, 16384)),
        Shape::new("RGBA16F 12288x6144", chain(Format::R16G16B16A16_FLOAT, 12288, 6144)),
        Shape { mapping: Mapping::HalfUnmapped, ..Shape::new("RGBA8 half unmapped", largest) },
        Shape { mapping: Mapping::ManyHeaps, ..Shape::new("RGBA8 in 64 heaps", largest) },
        Shape::new("RGBA8 2048x2048 in 64 slices", rgba8(2048, 2048).mip_levels(5).array_size(64)),
        Shape { mips: 15, ..Shape::new("RGBA8 in all 15 mips", largest) },
        Shape::new("RGBA8 1920x1080 all packed", rgba8(1920, 1080).full_mip_chain()),
        Shape { mips: 1, ..Shape::new("RGBA8 4096x4096 with 4 samples", multisampled) },
        Shape {
            mapping: Mapping::ManyHeaps,
            ..Shape::new("RGBA32F of 5 GiB", chain(Format::R32G32B32A32_FLOAT, 16384, 16384))
        },
        Shape::new("Buffer of 1 GiB", BufferDesc::tiles(16384)),
    ]
}
