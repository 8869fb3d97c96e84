//! Direct3D's creation flags, with its values.

use std::fmt;

bitflags::bitflags! {
    /// `D3D11_BIND_FLAG`: the ways in which the pipeline may use a resource.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct BindFlags: u32 {
        /// Not for tiled resources on Direct3D 11.
        const VERTEX_BUFFER = 0x1;
        /// Not for tiled resources on Direct3D 11.
        const INDEX_BUFFER = 0x2;
        /// Not for tiled resources on Direct3D 11.
        const CONSTANT_BUFFER = 0x4;
        /// Shaders may load and sample.
        const SHADER_RESOURCE = 0x8;
        /// Not for tiled resources on Direct3D 11.
        const STREAM_OUTPUT = 0x10;
        /// Draws may write colour.
        const RENDER_TARGET = 0x20;
        /// Draws may write depth.
        const DEPTH_STENCIL = 0x40;
        /// Shaders may read and write anywhere.
        const UNORDERED_ACCESS = 0x80;
        /// Not for tiled resources.
        const DECODER = 0x200;
        /// Not for tiled resources.
        const VIDEO_ENCODER = 0x400;
    }

    /// `D3D11_RESOURCE_MISC_FLAG`.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct MiscFlags: u32 {
        /// Textures only: allows GenerateMips.
        const GENERATE_MIPS = 0x1;
        /// Pools only. A shared pool cannot be resized.
        const SHARED = 0x2;
        /// Textures only: each six slices are the faces of a cube.
        const TEXTURECUBE = 0x4;
        /// Buffers only.
        const DRAWINDIRECT_ARGS = 0x10;
        /// Buffers only.
        const BUFFER_ALLOW_RAW_VIEWS = 0x20;
        /// Buffers only: needs a stride.
        const BUFFER_STRUCTURED = 0x40;
        /// Textures only: allows a per-resource LOD clamp.
        const RESOURCE_CLAMP = 0x80;
        /// Pools only. A shared pool cannot be resized.
        const SHARED_KEYEDMUTEX = 0x100;
        /// Not for tiled resources or pools.
        const GDI_COMPATIBLE = 0x200;
        /// Pools only. A shared pool cannot be resized.
        const SHARED_NTHANDLE = 0x800;
        /// Not for tiled resources or pools.
        const RESTRICTED_CONTENT = 0x1000;
        /// Not for tiled resources or pools.
        const RESTRICT_SHARED_RESOURCE = 0x2000;
        /// Not for tiled resources or pools.
        const RESTRICT_SHARED_RESOURCE_DRIVER = 0x4000;
        /// Not for tiled resources or pools.
        const GUARDED = 0x8000;
        /// Implied for a pool.
        const TILE_POOL = 0x20000;
        /// Implied for a buffer or texture.
        const TILED = 0x40000;
        /// Not for tiled resources or pools.
        const HW_PROTECTED = 0x80000;
    }

    /// `D3D12_HEAP_FLAGS`: what a heap may not hold. Flags that have no name here are accepted and do nothing.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct HeapFlags: u32 {
        /// It cannot hold buffers.
        const DENY_BUFFERS = 0x4;
        /// Not for a heap that the program creates.
        const ALLOW_DISPLAY = 0x8;
        /// It cannot hold render or depth targets.
        const DENY_RT_DS_TEXTURES = 0x40;
        /// It cannot hold other textures.
        const DENY_NON_RT_DS_TEXTURES = 0x80;
        /// It holds buffers alone.
        const ALLOW_ONLY_BUFFERS = 0xc0;
        /// It holds only textures that are not targets.
        const ALLOW_ONLY_NON_RT_DS_TEXTURES = 0x44;
        /// It holds render and depth targets alone.
        const ALLOW_ONLY_RT_DS_TEXTURES = 0x84;
    }

    /// `D3D11_CPU_ACCESS_FLAG`. Tiled resources and pools take none.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct CpuAccess: u32 {
        /// The CPU may map for writing.
        const WRITE = 0x10000;
        /// The CPU may map for reading.
        const READ = 0x20000;
    }
}

impl BindFlags {
    /// The flags that make a resource a render or depth target.
    pub(crate) const TARGET: Self = Self::RENDER_TARGET.union(Self::DEPTH_STENCIL);
}

impl MiscFlags {
    pub(crate) const ANY_SHARING: Self =
        Self::SHARED.union(Self::SHARED_KEYEDMUTEX).union(Self::SHARED_NTHANDLE);
}

macro_rules! display_as_names {
    ($($flags:ty),*) => {$(
        impl fmt::Display for $flags {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                if self.is_empty() {
                    return f.write_str("none");
                }
                bitflags::parser::to_writer(self, f)
            }
        }
    )*};
}
display_as_names!(HeapFlags, BindFlags, MiscFlags, CpuAccess);

/// `D3D11_USAGE`. Tiled resources and pools take only the default. On Direct3D 12, `Dynamic` stands for an upload
/// heap and `Staging` for a readback heap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Usage {
    /// The GPU reads and writes.
    #[default]
    Default = 0,
    /// The GPU reads what creation gave it.
    Immutable = 1,
    /// The CPU writes and the GPU reads.
    Dynamic = 2,
    /// For copies to and from the CPU.
    Staging = 3,
}

/// How a Map treats the GPU's unfinished work: the modes of `D3D11_MAP`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MapMode {
    /// READ or WRITE of a staging resource. The CPU waits until the GPU has finished with the subresource.
    Wait,
    /// WRITE_DISCARD of a dynamic resource. The subresource gets fresh memory, undefined where it is not written.
    Discard,
    /// WRITE_NO_OVERWRITE of a dynamic resource, and every Map on Direct3D 12. The program does the waiting.
    NoWait,
}

/// A `D3D11_MAP`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MapKind {
    /// Waits until the GPU has written the subresource.
    Read = 1,
    /// Waits until the GPU has finished with the subresource, and keeps what it holds.
    Write = 2,
    /// Both.
    ReadWrite = 3,
    /// Gives a dynamic resource fresh memory.
    WriteDiscard = 4,
    /// Writes a dynamic buffer with no wait, where the program promises that the GPU is not at work.
    WriteNoOverwrite = 5,
}

impl MapKind {
    pub(crate) fn access(self) -> CpuAccess {
        match self {
            Self::Read => CpuAccess::READ,
            Self::ReadWrite => CpuAccess::all(),
            Self::Write | Self::WriteDiscard | Self::WriteNoOverwrite => CpuAccess::WRITE,
        }
    }

    pub(crate) fn mode(self) -> MapMode {
        match self {
            Self::Read | Self::Write | Self::ReadWrite => MapMode::Wait,
            Self::WriteDiscard => MapMode::Discard,
            Self::WriteNoOverwrite => MapMode::NoWait,
        }
    }
}
