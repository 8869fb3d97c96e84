//! One row for each DXGI format, from Microsoft's feature level 11.0 support tables.
//!
//! A row reads: number, kind, bits of an element (a block, for BC), typeless family, and the uses
//! that every texture of that format is guaranteed; `MSAA` is for one that may be tiled too. Optional
//! uses count as absent, since code that relies on one is not portable. The exception is filtering 96-bit floats.

use crate::types::flags::BindFlags;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Color,
    Depth,
    Compressed,
    Stencil,
    /// Each two texels of a row share their red and blue.
    Paired,
    Video,
    Other,
}

bitflags::bitflags! {
    /// The low byte is laid out as `BindFlags`.
    #[derive(Clone, Copy)]
    pub(super) struct Uses: u32 {
        const SRV = BindFlags::SHADER_RESOURCE.bits();
        const RTV = BindFlags::RENDER_TARGET.bits();
        const DSV = BindFlags::DEPTH_STENCIL.bits();
        const UAV = BindFlags::UNORDERED_ACCESS.bits();
        const MSAA = 1 << 8;
        const MIPS = 1 << 9;
        const FILTER = 1 << 10;
        const CUBE = 1 << 11;
    }
}

pub(super) struct Row {
    pub name: &'static str,
    pub kind: Kind,
    pub bits: u32,
    pub family: Format,
    pub uses: Uses,
}

macro_rules! formats {
    (@name $format:ident) => { stringify!($format) };
    (@name $format:ident $name:literal) => { $name };
    ($($format:ident $(as $name:literal)? = $value:literal, $kind:ident, $bits:literal,
       $family:ident, [$($use:ident)*];)*) => {
        /// A `DXGI_FORMAT`, with DXGI's names and numbers. 85 of them can be tiled.
        ///
        /// ```
        /// use tilemu::Format;
        ///
        /// assert_eq!("dxgi_format_bc7_unorm".parse(), Ok(Format::BC7_UNORM));
        /// assert_eq!(Format::try_from(98), Ok(Format::BC7_UNORM));
        /// ```
        #[allow(non_camel_case_types)]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        #[repr(u32)]
        pub enum Format {
            $(#[doc = concat!("`DXGI_FORMAT_", formats!(@name $format $($name)?), "`.")]
            $format = $value,)*
        }

        pub(super) const ALL: &[Format] = &[$(Format::$format),*];

        pub(super) const fn row(format: Format) -> &'static Row {
            match format {
                $(Format::$format => &const {
                    Row {
                        name: formats!(@name $format $($name)?),
                        kind: Kind::$kind,
                        bits: $bits,
                        family: Format::$family,
                        uses: Uses::empty()$(.union(Uses::$use))*,
                    }
                },)*
            }
        }
    };
}

formats! {
    UNKNOWN = 0, Other, 0, UNKNOWN, [];
    R32G32B32A32_TYPELESS = 1, Color, 128, R32G32B32A32_TYPELESS, [SRV RTV UAV CUBE];
    R32G32B32A32_FLOAT = 2, Color, 128, R32G32B32A32_TYPELESS, [SRV RTV UAV MIPS FILTER CUBE];
    R32G32B32A32_UINT = 3, Color, 128, R32G32B32A32_TYPELESS, [SRV RTV UAV CUBE];
    R32G32B32A32_SINT = 4, Color, 128, R32G32B32A32_TYPELESS, [SRV RTV UAV CUBE];
    R32G32B32_TYPELESS = 5, Color, 96, R32G32B32_TYPELESS, [SRV CUBE];
    R32G32B32_FLOAT = 6, Color, 96, R32G32B32_TYPELESS, [SRV FILTER CUBE];
    R32G32B32_UINT = 7, Color, 96, R32G32B32_TYPELESS, [SRV CUBE];
    R32G32B32_SINT = 8, Color, 96, R32G32B32_TYPELESS, [SRV CUBE];
    R16G16B16A16_TYPELESS = 9, Color, 64, R16G16B16A16_TYPELESS, [SRV RTV UAV MSAA CUBE];
    R16G16B16A16_FLOAT = 10, Color, 64, R16G16B16A16_TYPELESS, [SRV RTV UAV MSAA MIPS FILTER CUBE];
    R16G16B16A16_UNORM = 11, Color, 64, R16G16B16A16_TYPELESS, [SRV RTV UAV MSAA MIPS FILTER CUBE];
    R16G16B16A16_UINT = 12, Color, 64, R16G16B16A16_TYPELESS, [SRV RTV UAV MSAA CUBE];
    R16G16B16A16_SNORM = 13, Color, 64, R16G16B16A16_TYPELESS, [SRV RTV UAV MSAA MIPS FILTER CUBE];
    R16G16B16A16_SINT = 14, Color, 64, R16G16B16A16_TYPELESS, [SRV RTV UAV MSAA CUBE];
    R32G32_TYPELESS = 15, Color, 64, R32G32_TYPELESS, [SRV RTV UAV MSAA CUBE];
    R32G32_FLOAT = 16, Color, 64, R32G32_TYPELESS, [SRV RTV UAV MSAA MIPS FILTER CUBE];
    R32G32_UINT = 17, Color, 64, R32G32_TYPELESS, [SRV RTV UAV MSAA CUBE];
    R32G32_SINT = 18, Color, 64, R32G32_TYPELESS, [SRV RTV UAV MSAA CUBE];
    R32G8X24_TYPELESS = 19, Stencil, 64, R32G8X24_TYPELESS, [SRV DSV MSAA CUBE];
    D32_FLOAT_S8X24_UINT = 20, Stencil, 64, R32G8X24_TYPELESS, [DSV MSAA CUBE];
    R32_FLOAT_X8X24_TYPELESS = 21, Stencil, 64, R32G8X24_TYPELESS, [SRV DSV MSAA FILTER CUBE];
    X32_TYPELESS_G8X24_UINT = 22, Stencil, 64, R32G8X24_TYPELESS, [SRV DSV MSAA CUBE];
    R10G10B10A2_TYPELESS = 23, Color, 32, R10G10B10A2_TYPELESS, [SRV RTV UAV MSAA CUBE];
    R10G10B10A2_UNORM = 24, Color, 32, R10G10B10A2_TYPELESS, [SRV RTV UAV MSAA MIPS FILTER CUBE];
    R10G10B10A2_UINT = 25, Color, 32, R10G10B10A2_TYPELESS, [SRV RTV UAV MSAA CUBE];
    R11G11B10_FLOAT = 26, Color, 32, R11G11B10_FLOAT, [SRV RTV UAV MSAA MIPS FILTER CUBE];
    R8G8B8A8_TYPELESS = 27, Color, 32, R8G8B8A8_TYPELESS, [SRV RTV UAV MSAA CUBE];
    R8G8B8A8_UNORM = 28, Color, 32, R8G8B8A8_TYPELESS, [SRV RTV UAV MSAA MIPS FILTER CUBE];
    R8G8B8A8_UNORM_SRGB = 29, Color, 32, R8G8B8A8_TYPELESS, [SRV RTV MSAA MIPS FILTER CUBE];
    R8G8B8A8_UINT = 30, Color, 32, R8G8B8A8_TYPELESS, [SRV RTV UAV MSAA CUBE];
    R8G8B8A8_SNORM = 31, Color, 32, R8G8B8A8_TYPELESS, [SRV RTV UAV MSAA MIPS FILTER CUBE];
    R8G8B8A8_SINT = 32, Color, 32, R8G8B8A8_TYPELESS, [SRV RTV UAV MSAA CUBE];
    R16G16_TYPELESS = 33, Color, 32, R16G16_TYPELESS, [SRV RTV UAV MSAA CUBE];
    R16G16_FLOAT = 34, Color, 32, R16G16_TYPELESS, [SRV RTV UAV MSAA MIPS FILTER CUBE];
    R16G16_UNORM = 35, Color, 32, R16G16_TYPELESS, [SRV RTV UAV MSAA MIPS FILTER CUBE];
    R16G16_UINT = 36, Color, 32, R16G16_TYPELESS, [SRV RTV UAV MSAA CUBE];
    R16G16_SNORM = 37, Color, 32, R16G16_TYPELESS, [SRV RTV UAV MSAA MIPS FILTER CUBE];
    R16G16_SINT = 38, Color, 32, R16G16_TYPELESS, [SRV RTV UAV MSAA CUBE];
    R32_TYPELESS = 39, Color, 32, R32_TYPELESS, [SRV RTV DSV UAV MSAA CUBE];
    D32_FLOAT = 40, Depth, 32, R32_TYPELESS, [DSV MSAA CUBE];
    R32_FLOAT = 41, Color, 32, R32_TYPELESS, [SRV RTV UAV MSAA MIPS FILTER CUBE];
    R32_UINT = 42, Color, 32, R32_TYPELESS, [SRV RTV UAV MSAA CUBE];
    R32_SINT = 43, Color, 32, R32_TYPELESS, [SRV RTV UAV MSAA CUBE];
    R24G8_TYPELESS = 44, Stencil, 32, R24G8_TYPELESS, [SRV DSV MSAA CUBE];
    D24_UNORM_S8_UINT = 45, Stencil, 32, R24G8_TYPELESS, [DSV MSAA CUBE];
    R24_UNORM_X8_TYPELESS = 46, Stencil, 32, R24G8_TYPELESS, [SRV DSV MSAA FILTER CUBE];
    X24_TYPELESS_G8_UINT = 47, Stencil, 32, R24G8_TYPELESS, [SRV DSV MSAA CUBE];
    R8G8_TYPELESS = 48, Color, 16, R8G8_TYPELESS, [SRV RTV UAV MSAA CUBE];
    R8G8_UNORM = 49, Color, 16, R8G8_TYPELESS, [SRV RTV UAV MSAA MIPS FILTER CUBE];
    R8G8_UINT = 50, Color, 16, R8G8_TYPELESS, [SRV RTV UAV MSAA CUBE];
    R8G8_SNORM = 51, Color, 16, R8G8_TYPELESS, [SRV RTV UAV MSAA MIPS FILTER CUBE];
    R8G8_SINT = 52, Color, 16, R8G8_TYPELESS, [SRV RTV UAV MSAA CUBE];
    R16_TYPELESS = 53, Color, 16, R16_TYPELESS, [SRV RTV DSV UAV MSAA CUBE];
    R16_FLOAT = 54, Color, 16, R16_TYPELESS, [SRV RTV UAV MSAA MIPS FILTER CUBE];
    D16_UNORM = 55, Depth, 16, R16_TYPELESS, [DSV MSAA CUBE];
    R16_UNORM = 56, Color, 16, R16_TYPELESS, [SRV RTV UAV MSAA MIPS FILTER CUBE];
    R16_UINT = 57, Color, 16, R16_TYPELESS, [SRV RTV UAV MSAA CUBE];
    R16_SNORM = 58, Color, 16, R16_TYPELESS, [SRV RTV UAV MSAA MIPS FILTER CUBE];
    R16_SINT = 59, Color, 16, R16_TYPELESS, [SRV RTV UAV MSAA CUBE];
    R8_TYPELESS = 60, Color, 8, R8_TYPELESS, [SRV RTV UAV MSAA CUBE];
    R8_UNORM = 61, Color, 8, R8_TYPELESS, [SRV RTV UAV MSAA MIPS FILTER CUBE];
    R8_UINT = 62, Color, 8, R8_TYPELESS, [SRV RTV UAV MSAA CUBE];
    R8_SNORM = 63, Color, 8, R8_TYPELESS, [SRV RTV UAV MSAA MIPS FILTER CUBE];
    R8_SINT = 64, Color, 8, R8_TYPELESS, [SRV RTV UAV MSAA CUBE];
    A8_UNORM = 65, Color, 8, A8_UNORM, [SRV RTV UAV MSAA MIPS FILTER CUBE];
    R1_UNORM = 66, Other, 1, R1_UNORM, [];
    R9G9B9E5_SHAREDEXP = 67, Color, 32, R9G9B9E5_SHAREDEXP, [SRV FILTER CUBE];
    R8G8_B8G8_UNORM = 68, Paired, 16, R8G8_B8G8_UNORM, [SRV FILTER CUBE];
    G8R8_G8B8_UNORM = 69, Paired, 16, G8R8_G8B8_UNORM, [SRV FILTER CUBE];
    BC1_TYPELESS = 70, Compressed, 64, BC1_TYPELESS, [SRV CUBE];
    BC1_UNORM = 71, Compressed, 64, BC1_TYPELESS, [SRV FILTER CUBE];
    BC1_UNORM_SRGB = 72, Compressed, 64, BC1_TYPELESS, [SRV FILTER CUBE];
    BC2_TYPELESS = 73, Compressed, 128, BC2_TYPELESS, [SRV CUBE];
    BC2_UNORM = 74, Compressed, 128, BC2_TYPELESS, [SRV FILTER CUBE];
    BC2_UNORM_SRGB = 75, Compressed, 128, BC2_TYPELESS, [SRV FILTER CUBE];
    BC3_TYPELESS = 76, Compressed, 128, BC3_TYPELESS, [SRV CUBE];
    BC3_UNORM = 77, Compressed, 128, BC3_TYPELESS, [SRV FILTER CUBE];
    BC3_UNORM_SRGB = 78, Compressed, 128, BC3_TYPELESS, [SRV FILTER CUBE];
    BC4_TYPELESS = 79, Compressed, 64, BC4_TYPELESS, [SRV CUBE];
    BC4_UNORM = 80, Compressed, 64, BC4_TYPELESS, [SRV FILTER CUBE];
    BC4_SNORM = 81, Compressed, 64, BC4_TYPELESS, [SRV FILTER CUBE];
    BC5_TYPELESS = 82, Compressed, 128, BC5_TYPELESS, [SRV CUBE];
    BC5_UNORM = 83, Compressed, 128, BC5_TYPELESS, [SRV FILTER CUBE];
    BC5_SNORM = 84, Compressed, 128, BC5_TYPELESS, [SRV FILTER CUBE];
    B5G6R5_UNORM = 85, Color, 16, B5G6R5_UNORM, [SRV RTV MSAA MIPS FILTER CUBE];
    B5G5R5A1_UNORM = 86, Color, 16, B5G5R5A1_UNORM, [SRV FILTER CUBE];
    B8G8R8A8_UNORM = 87, Color, 32, B8G8R8A8_TYPELESS, [SRV RTV MSAA MIPS FILTER CUBE];
    B8G8R8X8_UNORM = 88, Color, 32, B8G8R8X8_TYPELESS, [SRV RTV MSAA MIPS FILTER CUBE];
    R10G10B10_XR_BIAS_A2_UNORM = 89, Color, 32, R10G10B10A2_TYPELESS, [];
    B8G8R8A8_TYPELESS = 90, Color, 32, B8G8R8A8_TYPELESS, [SRV RTV UAV MSAA CUBE];
    B8G8R8A8_UNORM_SRGB = 91, Color, 32, B8G8R8A8_TYPELESS, [SRV RTV MSAA MIPS FILTER CUBE];
    B8G8R8X8_TYPELESS = 92, Color, 32, B8G8R8X8_TYPELESS, [SRV RTV UAV MSAA CUBE];
    B8G8R8X8_UNORM_SRGB = 93, Color, 32, B8G8R8X8_TYPELESS, [SRV RTV MSAA MIPS FILTER CUBE];
    BC6H_TYPELESS = 94, Compressed, 128, BC6H_TYPELESS, [SRV CUBE];
    BC6H_UF16 = 95, Compressed, 128, BC6H_TYPELESS, [SRV FILTER CUBE];
    BC6H_SF16 = 96, Compressed, 128, BC6H_TYPELESS, [SRV FILTER CUBE];
    BC7_TYPELESS = 97, Compressed, 128, BC7_TYPELESS, [SRV CUBE];
    BC7_UNORM = 98, Compressed, 128, BC7_TYPELESS, [SRV FILTER CUBE];
    BC7_UNORM_SRGB = 99, Compressed, 128, BC7_TYPELESS, [SRV FILTER CUBE];
    AYUV = 100, Video, 32, AYUV, [];
    Y410 = 101, Video, 32, Y410, [];
    Y416 = 102, Video, 64, Y416, [];
    NV12 = 103, Video, 8, NV12, [];
    P010 = 104, Video, 16, P010, [];
    P016 = 105, Video, 16, P016, [];
    OPAQUE_420 as "420_OPAQUE" = 106, Video, 8, OPAQUE_420, [];
    YUY2 = 107, Video, 16, YUY2, [];
    Y210 = 108, Video, 32, Y210, [];
    Y216 = 109, Video, 32, Y216, [];
    NV11 = 110, Video, 8, NV11, [];
    AI44 = 111, Video, 8, AI44, [];
    IA44 = 112, Video, 8, IA44, [];
    P8 = 113, Video, 8, P8, [];
    A8P8 = 114, Video, 16, A8P8, [];
    B4G4R4A4_UNORM = 115, Color, 16, B4G4R4A4_UNORM, [SRV FILTER CUBE];
    P208 = 130, Video, 8, P208, [];
    V208 = 131, Video, 8, V208, [];
    V408 = 132, Video, 8, V408, [];
}
