//! The formats as which a resource can be viewed or resolved.

use crate::types::{BindFlags, Format, FormatUses, InvalidArgument, MiscFlags, ResourceDesc, require};

/// Whether a texture of one format can be read or written as another.
pub(crate) fn casts_to(own: Format, view: Format) -> bool {
    // A format such as R24_UNORM_X8_TYPELESS leaves the views of its family open too.
    let is_open = own.is_typeless() || own.has_stencil() && own.depth_format() != Some(own);
    view == own || is_open && view.family() == own.family()
}

/// `bind` is the one flag of the kind of view.
pub(super) fn check_view_format(
    desc: &ResourceDesc,
    format: Format,
    bind: BindFlags,
) -> Result<(), InvalidArgument> {
    require!(desc.bind().intersects(bind), MissingBindFlag { needs: bind, bind: desc.bind() });
    let needs = match bind {
        BindFlags::SHADER_RESOURCE => FormatUses::SHADER_LOAD,
        BindFlags::RENDER_TARGET => FormatUses::RENDER_TARGET,
        BindFlags::DEPTH_STENCIL => FormatUses::DEPTH_STENCIL,
        BindFlags::UNORDERED_ACCESS => FormatUses::TYPED_UNORDERED_ACCESS_VIEW,
        _ => return Err(InvalidArgument::UnknownValue { what: "kind of view", value: bind.bits() }),
    };
    match desc {
        ResourceDesc::Buffer(buffer) => {
            let is_for_shaders = !bind.intersects(BindFlags::TARGET);
            if is_for_shaders && buffer.misc.contains(MiscFlags::BUFFER_STRUCTURED) {
                require!(format == Format::UNKNOWN, StructuredViewFormat { format });
                return Ok(());
            }
            let is_raw = is_for_shaders
                && format == Format::R32_TYPELESS
                && buffer.misc.contains(MiscFlags::BUFFER_ALLOW_RAW_VIEWS);
            require!(
                is_raw || format.uses().contains(needs | FormatUses::BUFFER),
                BufferViewFormat { format }
            );
        }
        ResourceDesc::Texture(texture) => {
            let own = texture.format;
            require!(format.uses().contains(needs), ViewFormatUse { format, bind });
            // Level 11.0 loads only 32-bit words from an unordered-access view, so it lets these be viewed as such.
            let is_word_view = bind == BindFlags::UNORDERED_ACCESS
                && format.family() == Format::R32_TYPELESS
                && own.is_typeless()
                && own.is_like_r32();
            require!(
                casts_to(own, format) || is_word_view,
                ViewFormat { view_format: format, texture_format: own }
            );
        }
    }
    Ok(())
}

/// Specification 5.6.6.
#[cfg(feature = "sampling")]
pub(crate) fn check_resolve(
    destination: &ResourceDesc,
    source: &ResourceDesc,
    format: Format,
) -> Result<(), InvalidArgument> {
    let (Some(to), Some(from)) = (destination.texture(), source.texture()) else {
        return Err(InvalidArgument::CopyBetweenBufferAndTexture);
    };
    let (destination_samples, source_samples) = (to.samples, from.samples);
    require!(to.samples == 1 && from.samples > 1, ResolveSamples { source_samples, destination_samples });
    let (destination_dimension, source_dimension) = (to.dimension, from.dimension);
    require!(to.dimension == from.dimension, CopyDimensions { source_dimension, destination_dimension });
    require!(to.usage == crate::types::Usage::Default, ResolveUsage { usage: to.usage });
    require!(format.uses().contains(FormatUses::MULTISAMPLE_RESOLVE), ResolveFormat { format });
    for texture_format in [to.format, from.format] {
        require!(casts_to(texture_format, format), ViewFormat { view_format: format, texture_format });
    }
    Ok(())
}
