//! The calls on render and depth targets that convert texels.

use super::{context::Device, handles::Resource};
use crate::{
    commands::{Aspect, Command, CopyCommand, WriteCall},
    report::Result,
    sampling::DepthCodec,
    types::{Area, BindFlags, Data, Format, InvalidArgument},
};

impl Device {
    /// ClearDepthStencilView, of a subresource or a box of it. What is `None` keeps its value. The depth is clamped
    /// to the range 0 to 1, and a format with no stencil ignores that.
    ///
    /// # Errors
    /// The resource lacks `DEPTH_STENCIL`.
    #[track_caller]
    pub fn clear_depth_stencil(
        &self,
        resource: &Resource,
        area: impl Into<Area>,
        depth: Option<f32>,
        stencil: Option<u8>,
    ) -> Result<()> {
        let (desc, needs) = (resource.tiling().desc(), BindFlags::DEPTH_STENCIL);
        let format = desc.texture().filter(|desc| desc.bind.contains(needs)).map(|desc| desc.format);
        let Some(codec) = format.and_then(Format::depth_format).and_then(DepthCodec::new) else {
            return Err(self.fail("clear", InvalidArgument::MissingBindFlag { needs, bind: desc.bind() }));
        };
        let call = match (depth, stencil, codec.has_stencil()) {
            (Some(_), Some(_), _) | (Some(_), None, false) => WriteCall::Clear(area.into()),
            (Some(_), None, true) => WriteCall::ClearAspect(area.into(), Aspect::Depth),
            (None, Some(_), true) => WriteCall::ClearAspect(area.into(), Aspect::Stencil),
            (None, None, _) | (None, Some(_), false) => return Ok(()),
        };
        let mut texel = [0; 8];
        codec.set_depth(depth.filter(|&depth| depth > 0.0).map_or(0.0, |depth| depth.min(1.0)), &mut texel);
        codec.set_stencil(stencil.unwrap_or(0), &mut texel);
        self.write(resource, call, Data::repeat(&texel[..codec.bytes()]))
    }

    /// ResolveSubresource, between textures that may be tiled or not: each pixel becomes the mean of its samples, read
    /// as `format`. It counts as a copy, so a pixel with an undefined sample becomes undefined in silence.
    ///
    /// # Errors
    /// The source is not multisampled, or the destination is, or is not of default usage; the sizes differ; or the
    /// format cannot be resolved, or is not one that both textures can be viewed as.
    #[track_caller]
    pub fn resolve_subresource(
        &self,
        destination: &Resource,
        destination_subresource: u32,
        source: &Resource,
        source_subresource: u32,
        format: Format,
    ) -> Result<()> {
        let (destination, source) = (self.id_of(destination)?, self.id_of(source)?);
        let subresources = [destination_subresource, source_subresource];
        self.execute(&Command::Copy(CopyCommand::Resolve { destination, source, subresources, format }))
            .map(drop)
    }
}
