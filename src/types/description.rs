//! What a caller asks for at creation. A description may say anything that Direct3D's can;
//! `validation` and `tier1` judge it.

use super::{
    flags::{BindFlags, CpuAccess, HeapFlags, MiscFlags, Usage},
    format::Format,
    units::TILE_BYTES,
};

/// The setters that every description has, as every Direct3D description has these fields.
macro_rules! flag_setters {
    () => {
        /// Sets the usage.
        pub fn usage(self, usage: Usage) -> Self {
            Self { usage, ..self }
        }

        /// Replaces the bind flags.
        pub fn bind(self, bind: BindFlags) -> Self {
            Self { bind, ..self }
        }

        /// Replaces the CPU access flags.
        pub fn cpu_access(self, cpu_access: CpuAccess) -> Self {
            Self { cpu_access, ..self }
        }

        /// Adds miscellaneous flags to those already set.
        pub fn misc(self, misc: MiscFlags) -> Self {
            Self { misc: self.misc | misc, ..self }
        }
    };
}

/// A tile pool, or on Direct3D 12 a heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[must_use]
pub struct PoolDesc {
    /// The size in bytes, which may be zero. On Direct3D 11 it is a multiple of [`TILE_BYTES`]; a heap may
    /// have any size, and only its whole tiles can be mapped.
    pub bytes: u64,
    /// Must be the default.
    pub usage: Usage,
    /// Must be empty.
    pub bind: BindFlags,
    /// Must be empty.
    pub cpu_access: CpuAccess,
    /// `TILE_POOL`, and any sharing flags.
    pub misc: MiscFlags,
    /// Direct3D 12 only.
    pub heap_flags: HeapFlags,
}

impl PoolDesc {
    /// A pool of this many bytes.
    pub fn bytes(bytes: u64) -> Self {
        Self {
            bytes,
            usage: Usage::Default,
            bind: BindFlags::empty(),
            cpu_access: CpuAccess::empty(),
            misc: MiscFlags::TILE_POOL,
            heap_flags: HeapFlags::empty(),
        }
    }

    /// Replaces the heap flags.
    pub fn heap_flags(self, heap_flags: HeapFlags) -> Self {
        Self { heap_flags, ..self }
    }

    /// A pool of this many tiles.
    pub fn tiles(tiles: u32) -> Self {
        Self::bytes(u64::from(tiles) * TILE_BYTES)
    }

    flag_setters!();
}

/// A buffer, tiled or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[must_use]
pub struct BufferDesc {
    /// The size in bytes, which need not be a whole number of tiles.
    pub bytes: u64,
    /// The bytes of one structure. Without `BUFFER_STRUCTURED` it is ignored and reads back as 0.
    pub stride: u32,
    /// Must be the default if it is tiled.
    pub usage: Usage,
    /// How the pipeline may use the buffer.
    pub bind: BindFlags,
    /// Must be empty if it is tiled.
    pub cpu_access: CpuAccess,
    /// `TILED`, and any flags for buffers.
    pub misc: MiscFlags,
}

impl BufferDesc {
    /// A buffer of this many bytes, with no bind flags.
    pub fn bytes(bytes: u64) -> Self {
        Self {
            bytes,
            stride: 0,
            usage: Usage::Default,
            bind: BindFlags::empty(),
            cpu_access: CpuAccess::empty(),
            misc: MiscFlags::TILED,
        }
    }

    /// A buffer of this many tiles, with no bind flags.
    pub fn tiles(tiles: u32) -> Self {
        Self::bytes(u64::from(tiles) * TILE_BYTES)
    }

    /// Makes it a structured buffer of `stride` bytes an element.
    pub fn structured(self, stride: u32) -> Self {
        Self { stride, ..self }.misc(MiscFlags::BUFFER_STRUCTURED)
    }

    flag_setters!();

    /// The description as Direct3D reads it back.
    pub(crate) fn resolved(self) -> Self {
        let structured = self.misc.contains(MiscFlags::BUFFER_STRUCTURED);
        Self { stride: if structured { self.stride } else { 0 }, ..self }.misc(MiscFlags::TILED)
    }
}

/// The kind of a texture. Only 2D textures can be tiled on Tiers 1 and 2.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Dimension {
    /// A Texture1D, or an array of them. Its height is 1.
    Texture1D = 2,
    /// A Texture2D, an array of them, or a cube.
    #[default]
    Texture2D = 3,
    /// A Texture3D, or *volume*. See [`TextureDesc::volume`].
    Texture3D = 4,
}

/// A texture, tiled or not.
///
/// ```
/// use tilemu::{BindFlags, Format, TextureDesc};
///
/// let terrain = TextureDesc::new(Format::BC7_UNORM, 16384, 16384).full_mip_chain();
/// let shadows = TextureDesc::new(Format::R32_TYPELESS, 8192, 8192)
///     .bind(BindFlags::DEPTH_STENCIL | BindFlags::SHADER_RESOURCE);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[must_use]
pub struct TextureDesc {
    /// 1D, 2D or 3D.
    pub dimension: Dimension,
    /// The format of the texels.
    pub format: Format,
    /// The width of mip 0 in texels.
    pub width: u32,
    /// The height of mip 0 in texels.
    pub height: u32,
    /// The number of mips. 0 asks for the full chain, and reads back as its length.
    pub mip_levels: u32,
    /// The number of slices; a cube has six. Of a volume, the depth of mip 0.
    pub array_size: u32,
    /// Samples a pixel.
    pub samples: u32,
    /// 0, [`Self::STANDARD_PATTERN`] or [`Self::CENTER_PATTERN`].
    pub quality: u32,
    /// Must be the default if it is tiled.
    pub usage: Usage,
    /// How the pipeline may use the texture.
    pub bind: BindFlags,
    /// Must be empty if it is tiled.
    pub cpu_access: CpuAccess,
    /// `TILED`, and any flags for textures.
    pub misc: MiscFlags,
}

impl TextureDesc {
    /// The sample quality `D3D11_STANDARD_MULTISAMPLE_PATTERN`.
    pub const STANDARD_PATTERN: u32 = 0xffff_ffff;
    /// The sample quality `D3D11_CENTER_MULTISAMPLE_PATTERN`.
    pub const CENTER_PATTERN: u32 = 0xffff_fffe;

    /// A 2D texture of one mip and one slice, bound as a shader resource.
    pub fn new(format: Format, width: u32, height: u32) -> Self {
        Self {
            dimension: Dimension::Texture2D,
            format,
            width,
            height,
            mip_levels: 1,
            array_size: 1,
            samples: 1,
            quality: 0,
            usage: Usage::Default,
            bind: BindFlags::SHADER_RESOURCE,
            cpu_access: CpuAccess::empty(),
            misc: MiscFlags::TILED,
        }
    }

    /// A volume of one mip, which cannot be tiled.
    ///
    /// Each depth slice of a mip is a subresource of its own, `mip + z * mip_levels`, as in an array. A mip has only
    /// `max(1, depth >> mip)` of them.
    pub fn volume(format: Format, width: u32, height: u32, depth: u32) -> Self {
        Self::new(format, width, height).array_size(depth).dimension(Dimension::Texture3D)
    }

    /// Sets the dimension.
    pub fn dimension(self, dimension: Dimension) -> Self {
        Self { dimension, ..self }
    }

    /// Sets the number of mips; 0 is the full chain.
    pub fn mip_levels(self, mip_levels: u32) -> Self {
        Self { mip_levels, ..self }
    }

    /// Asks for every mip down to 1x1.
    pub fn full_mip_chain(self) -> Self {
        self.mip_levels(0)
    }

    /// Sets the number of slices.
    pub fn array_size(self, array_size: u32) -> Self {
        Self { array_size, ..self }
    }

    /// Makes it a cube, with at least six slices. [`Self::array_size`] counts the faces of an array of cubes.
    pub fn cube(self) -> Self {
        self.array_size(self.array_size.max(6)).misc(MiscFlags::TEXTURECUBE)
    }

    /// Sets the samples of a pixel.
    pub fn samples(self, samples: u32) -> Self {
        Self { samples, ..self }
    }

    /// Sets the sample quality.
    pub fn quality(self, quality: u32) -> Self {
        Self { quality, ..self }
    }

    flag_setters!();

    pub(crate) fn full_chain_length(&self) -> u32 {
        let depth = if self.is_volume() { self.array_size } else { 1 };
        self.width.max(self.height).max(depth).max(1).ilog2() + 1
    }

    pub(crate) fn is_volume(&self) -> bool {
        self.dimension == Dimension::Texture3D
    }

    /// The description as Direct3D reads it back.
    pub(crate) fn resolved(self) -> Self {
        let mip_levels = if self.mip_levels == 0 { self.full_chain_length() } else { self.mip_levels };
        self.mip_levels(mip_levels).misc(MiscFlags::TILED)
    }
}

/// The description of a buffer or of a texture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ResourceDesc {
    /// A buffer.
    Buffer(BufferDesc),
    /// A texture.
    Texture(TextureDesc),
}

impl ResourceDesc {
    /// The texture's description, if it is one.
    pub fn texture(&self) -> Option<&TextureDesc> {
        match self {
            Self::Buffer(_) => None,
            Self::Texture(texture) => Some(texture),
        }
    }

    /// Whether it is a buffer.
    pub fn is_buffer(&self) -> bool {
        self.texture().is_none()
    }

    /// The bind flags.
    pub fn bind(&self) -> BindFlags {
        match self {
            Self::Buffer(buffer) => buffer.bind,
            Self::Texture(texture) => texture.bind,
        }
    }

    /// Whether it has `TILED`, which an untiled resource's description lacks when it is read back.
    pub fn is_tiled(&self) -> bool {
        self.misc().contains(MiscFlags::TILED)
    }

    pub(crate) fn misc(&self) -> MiscFlags {
        match self {
            Self::Buffer(buffer) => buffer.misc,
            Self::Texture(texture) => texture.misc,
        }
    }

    pub(crate) fn usage(&self) -> (Usage, CpuAccess) {
        match self {
            Self::Buffer(buffer) => (buffer.usage, buffer.cpu_access),
            Self::Texture(texture) => (texture.usage, texture.cpu_access),
        }
    }

    /// `None` for a buffer.
    pub(crate) fn dimension(&self) -> Option<Dimension> {
        self.texture().map(|texture| texture.dimension)
    }

    pub(crate) fn is_volume(&self) -> bool {
        self.dimension() == Some(Dimension::Texture3D)
    }

    pub(crate) fn is_target(&self) -> bool {
        self.bind().intersects(BindFlags::TARGET)
    }
}

impl From<BufferDesc> for ResourceDesc {
    fn from(desc: BufferDesc) -> Self {
        Self::Buffer(desc)
    }
}

impl From<TextureDesc> for ResourceDesc {
    fn from(desc: TextureDesc) -> Self {
        Self::Texture(desc)
    }
}
