//! One description for every kind of view.

use tilemu::{Dimension, Format, MiscFlags, Resource, ResourceDesc};

/// How a view presents its resource.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "they are Direct3D's view dimensions")]
pub enum ViewDimension {
    Buffer,
    Texture1D,
    Texture1DArray,
    Texture2D,
    Texture2DArray,
    Texture2DMs,
    Texture2DMsArray,
    Texture3D,
    TextureCube,
    TextureCubeArray,
}

impl ViewDimension {
    /// The kind of texture that it can present, or `None` for a buffer.
    pub(crate) fn of_texture(self) -> Option<Dimension> {
        match self {
            Self::Buffer => None,
            Self::Texture1D | Self::Texture1DArray => Some(Dimension::Texture1D),
            Self::Texture3D => Some(Dimension::Texture3D),
            _ => Some(Dimension::Texture2D),
        }
    }

    pub(crate) fn is_multisampled(self) -> bool {
        matches!(self, Self::Texture2DMs | Self::Texture2DMsArray)
    }

    pub(crate) fn is_cube(self) -> bool {
        matches!(self, Self::TextureCube | Self::TextureCubeArray)
    }
}

/// What a view takes of its resource. Fields that its kind or its dimension lacks are ignored.
///
/// A count of [`ALL`](Self::ALL) is all the rest, and reads back from the view as a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[must_use]
pub struct ViewDescription {
    /// How it presents the resource.
    pub dimension: ViewDimension,
    /// `UNKNOWN` is a texture's own format, or a structured buffer's structures.
    pub format: Format,
    /// The most detailed mip, or the one mip of a view that is written.
    pub first_mip: u32,
    /// The mips of a shader resource view.
    pub mip_levels: u32,
    /// The first slice of an array, face of a cube array, or depth slice of a volume that is written.
    pub first_slice: u32,
    /// The number of slices, six for each cube.
    pub array_size: u32,
    /// A buffer's first element.
    pub first_element: u32,
    /// A buffer's number of elements.
    pub elements: u32,
    /// Whether a buffer is addressed by byte. Its format is then `R32_TYPELESS`.
    pub raw: bool,
    /// Whether an unordered access view has a counter, as the flags `APPEND` and `COUNTER` both give it.
    pub counter: bool,
    /// Whether a depth-stencil view never writes depth.
    pub read_only_depth: bool,
    /// Whether a depth-stencil view never writes stencil.
    pub read_only_stencil: bool,
    /// Whether the texture is a swap chain's, whose render target view may have its format's sRGB twin.
    pub back_buffer: bool,
}

impl ViewDescription {
    /// As a count: all the rest.
    pub const ALL: u32 = u32::MAX;

    /// All that a view of this dimension can take.
    pub fn new(dimension: ViewDimension, format: Format) -> Self {
        Self {
            dimension,
            format,
            first_mip: 0,
            mip_levels: Self::ALL,
            first_slice: 0,
            array_size: Self::ALL,
            first_element: 0,
            elements: Self::ALL,
            raw: false,
            counter: false,
            read_only_depth: false,
            read_only_stencil: false,
            back_buffer: false,
        }
    }

    /// What Direct3D takes a NULL description to mean. Only a shader resource view sees `cubes` as such.
    pub(crate) fn whole(resource: &Resource, cubes: bool) -> Self {
        use ViewDimension::*;
        let ResourceDesc::Texture(texture) = resource.tiling().desc() else {
            return Self::new(Buffer, Format::UNKNOWN);
        };
        let (single, array, slices) = match texture.dimension {
            Dimension::Texture1D => (Texture1D, Texture1DArray, 1),
            Dimension::Texture3D => (Texture3D, Texture3D, 1),
            _ if texture.samples > 1 => (Texture2DMs, Texture2DMsArray, 1),
            _ if cubes && texture.misc.contains(MiscFlags::TEXTURECUBE) => {
                (TextureCube, TextureCubeArray, 11)
            }
            _ => (Texture2D, Texture2DArray, 1),
        };
        Self::new(if texture.array_size > slices { array } else { single }, Format::UNKNOWN)
    }

    /// Sets the first mip and the number of mips.
    pub fn mips(self, first_mip: u32, mip_levels: u32) -> Self {
        Self { first_mip, mip_levels, ..self }
    }

    /// Sets the first slice and the number of slices.
    pub fn slices(self, first_slice: u32, array_size: u32) -> Self {
        Self { first_slice, array_size, ..self }
    }

    /// Sets the first element and the number of elements.
    pub fn elements(self, first_element: u32, elements: u32) -> Self {
        Self { first_element, elements, ..self }
    }

    /// Sets whether a buffer is addressed by byte.
    pub fn raw(self, raw: bool) -> Self {
        Self { raw, ..self }
    }

    /// Sets whether it has a counter.
    pub fn counter(self, counter: bool) -> Self {
        Self { counter, ..self }
    }

    /// Sets whether the texture is a swap chain's.
    pub fn back_buffer(self, back_buffer: bool) -> Self {
        Self { back_buffer, ..self }
    }

    /// Sets whether depth and stencil are read-only.
    pub fn read_only(self, read_only_depth: bool, read_only_stencil: bool) -> Self {
        Self { read_only_depth, read_only_stencil, ..self }
    }
}
