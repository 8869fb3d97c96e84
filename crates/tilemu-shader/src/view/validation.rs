//! What Direct3D asks of a view when it is created.

use tilemu::{BindFlags, BufferDesc, Capabilities, Error, Format, MiscFlags, ResourceDesc, TextureDesc};

use super::description::{ViewDescription, ViewDimension};
use crate::error::InvalidState;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    ShaderResource,
    RenderTarget,
    DepthStencil,
    UnorderedAccess,
}

impl Kind {
    fn name_and_flag(self) -> (&'static str, BindFlags) {
        match self {
            Self::ShaderResource => ("a shader resource view", BindFlags::SHADER_RESOURCE),
            Self::RenderTarget => ("a render target view", BindFlags::RENDER_TARGET),
            Self::DepthStencil => ("a depth-stencil view", BindFlags::DEPTH_STENCIL),
            Self::UnorderedAccess => ("an unordered access view", BindFlags::UNORDERED_ACCESS),
        }
    }

    fn allows(self, dimension: ViewDimension) -> bool {
        match self {
            Self::ShaderResource => true,
            _ if dimension.is_cube() => false,
            Self::RenderTarget => true,
            Self::DepthStencil => !matches!(dimension, ViewDimension::Buffer | ViewDimension::Texture3D),
            Self::UnorderedAccess => !dimension.is_multisampled(),
        }
    }
}

/// The description with its format and counts filled in and its ignored fields reset, and the bytes of a
/// buffer's element.
pub(super) fn resolve(
    kind: Kind,
    resource: &ResourceDesc,
    asked: ViewDescription,
) -> Result<(ViewDescription, u32), InvalidState> {
    let (what, needed) = kind.name_and_flag();
    if !resource.bind().contains(needed) {
        return Err(InvalidState::BindFlag { what, needed });
    }
    InvalidState::check(kind.allows(asked.dimension), "this kind of view cannot have this dimension")?;
    InvalidState::check(
        asked.dimension.of_texture() == resource.texture().map(|texture| texture.dimension),
        "the view's dimension is not the resource's",
    )?;
    let blank = ViewDescription::new(asked.dimension, asked.format).mips(0, 1).slices(0, 1).elements(0, 0);
    match resource {
        ResourceDesc::Buffer(buffer) => resolve_buffer(kind, buffer, asked, blank),
        ResourceDesc::Texture(texture) => Ok((resolve_texture(kind, texture, asked, blank)?, 0)),
        _ => Err(InvalidState::Conflict { what: "this kind of resource has no views" }),
    }
}

fn resolve_buffer(
    kind: Kind,
    buffer: &BufferDesc,
    asked: ViewDescription,
    blank: ViewDescription,
) -> Result<(ViewDescription, u32), InvalidState> {
    let (format, is_structured) = (asked.format, buffer.misc.contains(MiscFlags::BUFFER_STRUCTURED));
    let raw = asked.raw && kind != Kind::RenderTarget;
    let counter = asked.counter && kind == Kind::UnorderedAccess;
    InvalidState::check(!counter || is_structured, "only a view of a structured buffer can have a counter")?;
    InvalidState::check(
        !raw || buffer.misc.contains(MiscFlags::BUFFER_ALLOW_RAW_VIEWS),
        "a raw view needs a buffer with BUFFER_ALLOW_RAW_VIEWS",
    )?;
    let (what, bytes) = if raw {
        ("a raw view", (format == Format::R32_TYPELESS).then_some(4))
    } else if is_structured {
        ("a view of a structured buffer", (format == Format::UNKNOWN).then_some(buffer.stride))
    } else {
        check_format(kind, *buffer, format)?;
        ("a view of a buffer", format.bytes_per_element().filter(|_| format != Format::R32_TYPELESS))
    };
    let bytes = bytes.filter(|&bytes| bytes > 0).ok_or(InvalidState::Format { what, format })?;
    let elements =
        count_within("elements", asked.first_element, asked.elements, buffer.bytes / u64::from(bytes))?;
    Ok((blank.elements(asked.first_element, elements).raw(raw).counter(counter), bytes))
}

fn resolve_texture(
    kind: Kind,
    texture: &TextureDesc,
    asked: ViewDescription,
    blank: ViewDescription,
) -> Result<ViewDescription, InvalidState> {
    use ViewDimension::*;
    let dimension = asked.dimension;
    let format = if asked.format == Format::UNKNOWN { texture.format } else { asked.format };
    let mut viewed = *texture;
    if asked.back_buffer
        && kind == Kind::RenderTarget
        && format.name().strip_suffix("_SRGB") == Some(texture.format.name())
    {
        viewed.format = format;
    }
    check_format(kind, viewed, format)?;
    InvalidState::check(
        texture.samples == 1 || dimension.is_multisampled(),
        "a multisampled texture needs a multisampled view",
    )?;
    InvalidState::check(
        !dimension.is_cube() || texture.misc.contains(MiscFlags::TEXTURECUBE),
        "a view of cubes needs a texture with TEXTURECUBE",
    )?;

    let (first_mip, mips) = match kind {
        _ if dimension.is_multisampled() => (0, 1),
        Kind::ShaderResource => (asked.first_mip, asked.mip_levels),
        _ => (asked.first_mip, 1),
    };
    let mips = count_within("mips", first_mip, mips, texture.mip_levels.into())?;

    let total =
        if dimension == Texture3D { (texture.array_size >> first_mip).max(1) } else { texture.array_size };
    let (first_slice, slices) = match dimension {
        Texture1D | Texture2D | Texture2DMs => (0, 1),
        Texture3D if kind == Kind::ShaderResource => (0, total),
        TextureCube => (0, 6),
        TextureCubeArray if asked.array_size == ViewDescription::ALL => {
            (asked.first_slice, total.saturating_sub(asked.first_slice) / 6 * 6)
        }
        _ => (asked.first_slice, asked.array_size),
    };
    let slices = count_within("slices", first_slice, slices, total.into())?;
    if dimension.is_cube() {
        InvalidState::check_multiple("the number of a view's cube faces", slices, 6)?;
    }

    let is_depth = kind == Kind::DepthStencil;
    let resolved = blank.mips(first_mip, mips).slices(first_slice, slices);
    Ok(ViewDescription { format, ..resolved }
        .read_only(is_depth && asked.read_only_depth, is_depth && asked.read_only_stencil))
}

fn check_format(kind: Kind, resource: impl Into<ResourceDesc>, format: Format) -> Result<(), InvalidState> {
    let (what, bind) = kind.name_and_flag();
    Capabilities::default().check_view_format(&resource.into(), format, bind).map_err(|error| match error {
        Error::InvalidArgument(cause) => InvalidState::Argument(cause),
        _ => InvalidState::Format { what, format },
    })
}

/// The count, with `ALL` filled in, if the range is inside `total` and not empty.
fn count_within(what: &'static str, first: u32, count: u32, total: u64) -> Result<u32, InvalidState> {
    let rest = u32::try_from(total.saturating_sub(first.into())).unwrap_or(u32::MAX);
    let count = if count == ViewDescription::ALL { rest } else { count };
    if (1..=rest).contains(&count) {
        Ok(count)
    } else {
        Err(InvalidState::ViewRange { what, first, count, total })
    }
}
