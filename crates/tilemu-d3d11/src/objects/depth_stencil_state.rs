//! ID3D11DepthStencilState.

use tilemu_d3d11_bindings::*;
use tilemu_shader::StencilFace;

use super::{
    numbers::{numbered, require},
    state::{StateDescription, state_class},
};
use crate::{
    com::{Object, Owner},
    emulator::Fallible,
};

state_class!(DepthStencilState, D3D11_DEPTH_STENCIL_DESC, ID3D11DepthStencilState);

const DEFAULT_FACE: D3D11_DEPTH_STENCILOP_DESC = D3D11_DEPTH_STENCILOP_DESC {
    StencilFailOp: D3D11_STENCIL_OP_KEEP,
    StencilDepthFailOp: D3D11_STENCIL_OP_KEEP,
    StencilPassOp: D3D11_STENCIL_OP_KEEP,
    StencilFunc: D3D11_COMPARISON_ALWAYS,
};

fn face(face: &D3D11_DEPTH_STENCILOP_DESC) -> Fallible<StencilFace> {
    Ok(StencilFace {
        fail: numbered(face.StencilFailOp.0)?,
        depth_fail: numbered(face.StencilDepthFailOp.0)?,
        pass: numbered(face.StencilPassOp.0)?,
        test: numbered(face.StencilFunc.0)?,
    })
}

impl StateDescription for D3D11_DEPTH_STENCIL_DESC {
    type Converted = tilemu_shader::DepthStencilState;

    fn normalized(mut self) -> Self {
        self.DepthEnable = self.DepthEnable.as_bool().into();
        self.StencilEnable = self.StencilEnable.as_bool().into();
        if !self.DepthEnable.as_bool() {
            (self.DepthWriteMask, self.DepthFunc) = (D3D11_DEPTH_WRITE_MASK_ALL, D3D11_COMPARISON_LESS);
        }
        if !self.StencilEnable.as_bool() {
            (self.StencilReadMask, self.StencilWriteMask) = (u8::MAX, u8::MAX);
            (self.FrontFace, self.BackFace) = (DEFAULT_FACE, DEFAULT_FACE);
        }
        self
    }

    fn convert(&self, _: &Owner) -> Fallible<Self::Converted> {
        let mask = self.DepthWriteMask;
        require!(
            [D3D11_DEPTH_WRITE_MASK_ZERO, D3D11_DEPTH_WRITE_MASK_ALL].contains(&mask),
            "{} is not a DepthWriteMask",
            mask.0
        );
        Ok(Self::Converted {
            depth: self.DepthEnable.as_bool(),
            depth_write: mask == D3D11_DEPTH_WRITE_MASK_ALL,
            depth_test: numbered(self.DepthFunc.0)?,
            stencil: self.StencilEnable.as_bool(),
            stencil_read_mask: self.StencilReadMask,
            stencil_write_mask: self.StencilWriteMask,
            front: face(&self.FrontFace)?,
            back: face(&self.BackFace)?,
        })
    }
}

impl ID3D11DepthStencilState_Impl for Object<DepthStencilState> {
    fn GetDesc(&self, out: Out<D3D11_DEPTH_STENCIL_DESC>) {
        self.answer("GetDesc", out, "pDesc", self.desc);
    }
}
