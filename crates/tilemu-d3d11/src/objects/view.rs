//! The four kinds of view.

use std::ops::Deref;

use tilemu_d3d11_bindings::*;
use tilemu_shader::{DepthStencilView, RenderTargetView, ShaderResourceView, UnorderedAccessView};

use super::{
    numbers::require,
    resource::Resource,
    view_description::{PlainDescription, ViewKind},
};
use crate::{
    com::{Class, Face, Handle, Object, Owner, faces},
    emulator::{Failure, Fallible},
};

/// A view as the pipeline takes it. It dereferences to what every kind has.
pub(crate) enum TypedView {
    ShaderResource(ShaderResourceView),
    RenderTarget(RenderTargetView),
    DepthStencil(DepthStencilView),
    UnorderedAccess(UnorderedAccessView),
}

impl Deref for TypedView {
    type Target = tilemu_shader::View;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::ShaderResource(view) => view,
            Self::RenderTarget(view) => view,
            Self::DepthStencil(view) => view,
            Self::UnorderedAccess(view) => view,
        }
    }
}

pub(crate) struct View {
    pub(crate) kind: ViewKind,
    /// Declared before `resource` so that it is dropped first: `resource` must hold the last handle to the library's
    /// resource, for reports to name the line of the Release.
    pub(crate) typed: TypedView,
    pub(crate) resource: Handle<Resource>,
    desc: PlainDescription,
}

impl View {
    /// `asked` is `None` for a NULL description.
    pub(crate) fn create(
        kind: ViewKind,
        resource: Handle<Resource>,
        asked: Option<PlainDescription>,
    ) -> Fallible<Handle<Self>> {
        let memory = resource.resource("pResource")?;
        let is_read_only =
            resource.back_buffer_usage.get().is_some_and(|usage| usage.contains(DXGI_USAGE_READ_ONLY));
        require!(
            !is_read_only || kind == ViewKind::ShaderResource,
            "this buffer of the swap chain is read-only"
        );
        let converted = asked.map(|asked| asked.convert(kind)).transpose()?;
        let converted = converted.map(|view| view.back_buffer(resource.back_buffer_usage.get().is_some()));
        let typed = match kind {
            ViewKind::ShaderResource => {
                ShaderResourceView::new(memory, converted).map(TypedView::ShaderResource)
            }
            ViewKind::RenderTarget => RenderTargetView::new(memory, converted).map(TypedView::RenderTarget),
            ViewKind::DepthStencil => DepthStencilView::new(memory, converted).map(TypedView::DepthStencil),
            ViewKind::UnorderedAccess => {
                UnorderedAccessView::new(memory, converted).map(TypedView::UnorderedAccess)
            }
        };
        let typed = typed.map_err(Failure::invalid)?;
        let desc = PlainDescription::read_back(kind, typed.description(), asked);
        Ok(Object::new(resource.owner().clone(), Self { kind, typed, resource, desc }))
    }
}

impl Class for View {
    type Parent = Owner;

    const FACES: &[Face] = faces![
        ID3D11ShaderResourceView,
        ID3D11RenderTargetView,
        ID3D11DepthStencilView,
        ID3D11UnorderedAccessView
    ];

    fn offers(&self, face: &GUID) -> bool {
        *face == Self::FACES[self.kind as usize].iid
    }
}

impl ID3D11View_Impl for Object<View> {
    fn GetResource(&self, resource: Out<Option<ID3D11Resource>>) {
        self.answer("GetResource", resource, "ppResource", self.resource.interface());
    }
}

macro_rules! get_desc {
    ($($methods:ident: $desc:ty,)*) => {$(
        impl $methods for Object<View> {
            fn GetDesc(&self, desc: Out<$desc>) {
                self.answer("GetDesc", desc, "pDesc", self.desc.into());
            }
        }
    )*};
}

get_desc! {
    ID3D11ShaderResourceView_Impl: D3D11_SHADER_RESOURCE_VIEW_DESC,
    ID3D11RenderTargetView_Impl: D3D11_RENDER_TARGET_VIEW_DESC,
    ID3D11DepthStencilView_Impl: D3D11_DEPTH_STENCIL_VIEW_DESC,
    ID3D11UnorderedAccessView_Impl: D3D11_UNORDERED_ACCESS_VIEW_DESC,
}
