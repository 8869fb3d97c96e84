//! A resource's description, and the sizes that follow from it.

use tilemu::{BindFlags, BufferDesc, CpuAccess, Format, MiscFlags, TextureDesc, Usage};

/// The bytes of a tile.
pub const TILE: usize = 65536;

/// A resource's description. A buffer has no format, and is one row of bytes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Desc {
    pub format: Option<Format>,
    pub width: usize,
    pub height: usize,
    pub mips: usize,
    pub slices: usize,
    pub samples: usize,
    pub bind: BindFlags,
    /// `None` for a tiled resource.
    pub untiled: Option<Usage>,
}

pub const TARGET: BindFlags = BindFlags::RENDER_TARGET.union(BindFlags::DEPTH_STENCIL);

impl Desc {
    pub const fn buffer(bytes: usize, bind: BindFlags) -> Self {
        Self { format: None, width: bytes, height: 1, mips: 1, slices: 1, samples: 1, bind, untiled: None }
    }

    pub const fn texture(format: Format, width: usize, height: usize, mips: usize, bind: BindFlags) -> Self {
        Self { format: Some(format), width, height, mips, slices: 1, samples: 1, bind, untiled: None }
    }

    pub fn to_buffer_desc(self) -> BufferDesc {
        BufferDesc::bytes(self.width as u64).bind(self.bind).usage(self.usage()).cpu_access(self.cpu_access())
    }

    pub fn to_texture_desc(self, format: Format) -> TextureDesc {
        TextureDesc::new(format, self.width as u32, self.height as u32)
            .mip_levels(self.mips as u32)
            .array_size(self.slices as u32)
            .samples(self.samples as u32)
            .bind(self.bind)
            .usage(self.usage())
            .cpu_access(self.cpu_access())
            .misc(if self.can_generate_mips() { MiscFlags::GENERATE_MIPS } else { MiscFlags::empty() })
    }

    pub fn is_tiled(&self) -> bool {
        self.untiled.is_none()
    }

    pub fn usage(&self) -> Usage {
        self.untiled.unwrap_or(Usage::Default)
    }

    /// All that its usage allows.
    pub fn cpu_access(&self) -> CpuAccess {
        match self.usage() {
            Usage::Dynamic => CpuAccess::WRITE,
            Usage::Staging => CpuAccess::READ | CpuAccess::WRITE,
            _ => CpuAccess::empty(),
        }
    }

    /// Every texture that may have the `GENERATE_MIPS` flag, and has mips to generate, is given it.
    pub fn can_generate_mips(&self) -> bool {
        self.mips > 1 && self.bind.contains(BindFlags::RENDER_TARGET | BindFlags::SHADER_RESOURCE)
    }

    pub fn is_buffer(&self) -> bool {
        self.format.is_none()
    }

    pub fn is_target(&self) -> bool {
        self.bind.intersects(TARGET)
    }

    /// Only whole subresources of these are copied, and none is updated.
    pub fn is_depth_or_multisampled(&self) -> bool {
        self.bind.contains(BindFlags::DEPTH_STENCIL) || self.samples > 1
    }

    /// The texels along an element's side. An element is a BC block, a texel, or a byte of a buffer.
    pub fn block(&self) -> usize {
        if self.format == Some(Format::BC1_UNORM) { 4 } else { 1 }
    }

    /// The bytes of an element, or of one sample of a multisampled texel.
    pub fn sample_bytes(&self) -> usize {
        match self.format {
            None => 1,
            Some(Format::BC1_UNORM | Format::R32G32_UINT) => 8,
            Some(_) => 4,
        }
    }

    pub fn element_bytes(&self) -> usize {
        self.sample_bytes() * self.samples
    }

    /// A standard tile, in elements.
    pub fn tile_size(&self) -> (usize, usize) {
        match self.element_bytes() {
            1 => (TILE, 1),
            4 => (128, 128),
            8 => (128, 64),
            _ => (64, 64),
        }
    }

    pub fn texels(&self, mip: usize) -> (usize, usize) {
        ((self.width >> mip).max(1), (self.height >> mip).max(1))
    }

    pub fn elements(&self, mip: usize) -> (usize, usize) {
        let (width, height) = self.texels(mip);
        (width.div_ceil(self.block()), height.div_ceil(self.block()))
    }

    /// The tiles across and down a standard mip.
    pub fn grid(&self, mip: usize) -> (usize, usize) {
        let ((columns, rows), tile) = (self.elements(mip), self.tile_size());
        (columns.div_ceil(tile.0), rows.div_ceil(tile.1))
    }

    pub fn subresources(&self) -> usize {
        self.mips * self.slices
    }

    /// Formats that a copy can go between have the same number.
    pub fn family(&self) -> u8 {
        match self.format {
            None => 0,
            Some(Format::R8G8B8A8_UNORM | Format::R8G8B8A8_UINT) => 1,
            Some(Format::R32_TYPELESS | Format::R32_UINT) => 2,
            Some(Format::R16G16_UINT) => 3,
            Some(_) => 4,
        }
    }

    /// Whether standard tiles of the two textures share data (specification 5.9.4.4.7).
    pub fn shares_data_with(&self, other: &Self) -> bool {
        if self.is_buffer() || other.is_buffer() || self.samples != other.samples {
            return false;
        }
        if self.is_target() || other.is_target() {
            let key = |desc: &Self| (desc.width, desc.height, desc.format, desc.bind & TARGET);
            return key(self) == key(other);
        }
        self.family() == other.family() || matches!((self.family(), other.family()), (2, 1 | 3) | (1 | 3, 2))
    }
}
