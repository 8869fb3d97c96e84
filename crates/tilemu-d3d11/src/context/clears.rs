//! Clears.

use smallvec::SmallVec;
use tilemu::{Area, DepthCodec, Device, Format, Level, Resource, Rule, TexelCodec, TexelKind};
use tilemu_d3d11_bindings::*;
use tilemu_shader::ViewDimension;

use super::{
    arguments::{components, flags, view},
    call::Call,
    execution::Execution,
    extent::view_areas,
    recording::Work,
};
use crate::{
    com::array,
    emulator::{Failure, Fallible},
    objects::{View, ViewKind, require},
};

/// The bytes of one texel or element.
type Texel = SmallVec<[u8; 16]>;

fn codec(view: &View) -> Fallible<TexelCodec> {
    let format = view.typed.format();
    TexelCodec::new(format)
        .ok_or_else(|| Failure::invalid(format!("a view of {format} cannot be cleared in this way")))
}

fn encode(codec: TexelCodec, write: impl FnOnce(&TexelCodec, &mut [u8])) -> Texel {
    let mut texel = Texel::from_elem(0, codec.bytes());
    write(&codec, &mut texel);
    texel
}

fn color_texel(view: &View, color: [f32; 4]) -> Fallible<Texel> {
    Ok(encode(codec(view)?, |codec, texel| codec.encode_floats(color, texel)))
}

/// Whether it is a raw or a structured view, which holds words of no format.
fn is_untyped(view: &View) -> bool {
    view.typed.description().raw || view.typed.format() == Format::UNKNOWN
}

/// The work that writes each area of a view.
pub(super) fn write_areas<F>(view: &View, rects: &[RECT], write: F) -> impl Work + use<F>
where
    F: Fn(&Device, &Resource, Area) -> tilemu::Result<()> + Send + Sync + 'static,
{
    let (resource, areas) = (view.typed.resource().clone(), view_areas(&view.typed, rects));
    let description = view.typed.description();
    let may_alias =
        resource.tiling().desc().is_tiled() && description.array_size * description.mip_levels > 1;
    move |execution: &mut Execution<'_>| {
        let (device, mut scope) = (execution.device, None);
        for area in &areas {
            write(device, &resource, area.clone())?;
            // To the program this is one call, and it has no way to put a barrier between the subresources.
            if may_alias {
                scope.get_or_insert_with(|| device.scoped_level(Rule::MissingSubresourceBarrier, Level::Off));
            }
        }
        Ok(())
    }
}

fn fill(view: &View, rects: &[RECT], texel: Texel) -> impl Work + use<> {
    write_areas(view, rects, move |device, resource, area| device.clear(resource, area, &texel))
}

fn has_stencil(view: &View) -> bool {
    DepthCodec::new(view.typed.format()).is_some_and(|codec| codec.has_stencil())
}

fn fill_depth(
    view: &View,
    rects: &[RECT],
    depth: Option<f32>,
    stencil: Option<u8>,
) -> Fallible<impl Work + use<>> {
    let (description, stencil) = (view.typed.description(), stencil.filter(|_| has_stencil(view)));
    require!(depth.is_none() || !description.read_only_depth, "the view's depth is read-only");
    require!(stencil.is_none() || !description.read_only_stencil, "the view's stencil is read-only");
    Ok(write_areas(view, rects, move |device, resource, area| {
        device.clear_depth_stencil(resource, area, depth, stencil)
    }))
}

/// An array of rectangles. NULL is the same as none, and stands for all of the view.
pub(super) fn rectangles(rects: In<'_, RECT>, count: u32) -> Fallible<&[RECT]> {
    // SAFETY: the program promises as many as it says.
    Ok(unsafe { array(rects, count, "pRects") }?.unwrap_or_default())
}

impl Call<'_> {
    pub fn clear_render_target(&mut self, given: Ref<ID3D11RenderTargetView>, color: In<f32>) -> Fallible {
        let view = view(self.owner, given, ViewKind::RenderTarget, "pRenderTargetView")?;
        self.submit_predicated(fill(&view, &[], color_texel(&view, components(color, "ColorRGBA")?)?))
    }

    pub fn clear_to_bits(&mut self, given: Ref<ID3D11UnorderedAccessView>, values: In<u32>) -> Fallible {
        let view = view(self.owner, given, ViewKind::UnorderedAccess, "pUnorderedAccessView")?;
        let values = components(values, "Values")?;
        let texel = match is_untyped(&view) {
            true => Texel::from_slice(&values[0].to_le_bytes()),
            false => encode(codec(&view)?, |codec, texel| codec.encode_low_bits(values, texel)),
        };
        self.submit_predicated(fill(&view, &[], texel))
    }

    pub fn clear_to_floats(&mut self, given: Ref<ID3D11UnorderedAccessView>, values: In<f32>) -> Fallible {
        let view = view(self.owner, given, ViewKind::UnorderedAccess, "pUnorderedAccessView")?;
        require!(
            !is_untyped(&view) && codec(&view)?.kind() == TexelKind::Float,
            "the view's format is not FLOAT, UNORM or SNORM; ClearUnorderedAccessViewUint clears the others"
        );
        self.submit_predicated(fill(&view, &[], color_texel(&view, components(values, "Values")?)?))
    }

    pub fn clear_depth_stencil(
        &mut self,
        given: Ref<ID3D11DepthStencilView>,
        given_flags: u32,
        depth: f32,
        stencil: u8,
    ) -> Fallible {
        let view = view(self.owner, given, ViewKind::DepthStencil, "pDepthStencilView")?;
        let known = [D3D11_CLEAR_DEPTH.0, D3D11_CLEAR_STENCIL.0].map(|flag| flag as i32);
        let [clears_depth, clears_stencil] = flags(given_flags, known, "ClearFlags")?;
        let (depth, stencil) = (clears_depth.then_some(depth), clears_stencil.then_some(stencil));
        self.submit_predicated(fill_depth(&view, &[], depth, stencil)?)
    }

    pub fn clear_view(
        &mut self,
        given: Ref<ID3D11View>,
        color: In<f32>,
        rects: In<RECT>,
        count: u32,
    ) -> Fallible {
        let view = self.owner.find::<View>(given.as_ref(), "pView")?;
        let (color, rects) = (components(color, "Color")?, rectangles(rects, count)?);
        require!(
            view.typed.description().dimension != ViewDimension::Texture3D,
            "pView is a view of a volume"
        );
        match view.kind {
            ViewKind::ShaderResource => Err(Failure::invalid("pView is a shader resource view")),
            ViewKind::DepthStencil => {
                require!(!has_stencil(&view), "pView is a view of a format with stencil");
                self.submit_predicated(fill_depth(&view, rects, Some(color[0]), None)?)
            }
            // Words of no format are taken to be unsigned integers.
            _ if is_untyped(&view) => self.submit_predicated(fill(
                &view,
                rects,
                Texel::from_slice(&(color[0] as u32).to_le_bytes()),
            )),
            _ => self.submit_predicated(fill(&view, rects, color_texel(&view, color)?)),
        }
    }
}
