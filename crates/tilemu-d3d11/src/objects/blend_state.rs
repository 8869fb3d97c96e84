//! ID3D11BlendState1.

use tilemu_d3d11_bindings::*;
use tilemu_shader::{Blend, TargetBlend};

use super::{
    numbers::numbered,
    state::{StateDescription, state_class, with_fields},
};
use crate::{
    com::{Object, Owner},
    emulator::{Failure, Fallible},
};

state_class!(BlendState, D3D11_BLEND_DESC1, ID3D11BlendState1);

/// A target's description in another version, with the fields that only that version has.
macro_rules! target_as {
    ($type:ident, $target:expr $(, $other:ident: $value:expr)*) => {
        with_fields!($type {
            BlendEnable, SrcBlend, DestBlend, BlendOp, SrcBlendAlpha, DestBlendAlpha, BlendOpAlpha, RenderTargetWriteMask
        } of $target $(, $other: $value)*)
    };
}

impl BlendState {
    pub(crate) fn upgrade(desc: &D3D11_BLEND_DESC) -> D3D11_BLEND_DESC1 {
        let targets = desc.RenderTarget.map(|target| {
            target_as!(D3D11_RENDER_TARGET_BLEND_DESC1, target, LogicOpEnable: BOOL(0), LogicOp: D3D11_LOGIC_OP_NOOP)
        });
        with_fields!(D3D11_BLEND_DESC1 { AlphaToCoverageEnable, IndependentBlendEnable } of desc, RenderTarget: targets)
    }
}

fn normalized_target(mut target: D3D11_RENDER_TARGET_BLEND_DESC1) -> D3D11_RENDER_TARGET_BLEND_DESC1 {
    target.BlendEnable = target.BlendEnable.as_bool().into();
    if !target.BlendEnable.as_bool() {
        (target.SrcBlend, target.SrcBlendAlpha) = (D3D11_BLEND_ONE, D3D11_BLEND_ONE);
        (target.DestBlend, target.DestBlendAlpha) = (D3D11_BLEND_ZERO, D3D11_BLEND_ZERO);
        (target.BlendOp, target.BlendOpAlpha) = (D3D11_BLEND_OP_ADD, D3D11_BLEND_OP_ADD);
    }
    if !target.LogicOpEnable.as_bool() {
        target.LogicOp = D3D11_LOGIC_OP_NOOP;
    }
    target
}

fn equation(source: D3D11_BLEND, destination: D3D11_BLEND, op: D3D11_BLEND_OP) -> Fallible<Blend> {
    Ok(Blend { source: numbered(source.0)?, destination: numbered(destination.0)?, op: numbered(op.0)? })
}

impl StateDescription for D3D11_BLEND_DESC1 {
    type Converted = tilemu_shader::BlendState;

    fn normalized(self) -> Self {
        let is_independent = self.IndependentBlendEnable.as_bool();
        let targets = if is_independent { self.RenderTarget } else { [self.RenderTarget[0]; 8] };
        Self {
            AlphaToCoverageEnable: self.AlphaToCoverageEnable.as_bool().into(),
            IndependentBlendEnable: is_independent.into(),
            RenderTarget: targets.map(normalized_target),
        }
    }

    fn convert(&self, _: &Owner) -> Fallible<Self::Converted> {
        let alpha_to_coverage = self.AlphaToCoverageEnable.as_bool();
        let mut state = Self::Converted { alpha_to_coverage, ..Default::default() };
        for (converted, target) in state.targets.iter_mut().zip(&self.RenderTarget) {
            if target.LogicOpEnable.as_bool() {
                return Err(Failure::unsupported("a logic operation").returning(E_INVALIDARG));
            }
            *converted = TargetBlend {
                enabled: target.BlendEnable.as_bool(),
                color: equation(target.SrcBlend, target.DestBlend, target.BlendOp)?,
                alpha: equation(target.SrcBlendAlpha, target.DestBlendAlpha, target.BlendOpAlpha)?,
                write_mask: target.RenderTargetWriteMask,
            };
        }
        state.validate().map_err(Failure::invalid)?;
        Ok(state)
    }
}

impl ID3D11BlendState_Impl for Object<BlendState> {
    fn GetDesc(&self, out: Out<D3D11_BLEND_DESC>) {
        let targets = self.desc.RenderTarget.map(|target| target_as!(D3D11_RENDER_TARGET_BLEND_DESC, target));
        let desc = with_fields!(
            D3D11_BLEND_DESC { AlphaToCoverageEnable, IndependentBlendEnable } of self.desc, RenderTarget: targets
        );
        self.answer("GetDesc", out, "pDesc", desc);
    }
}

impl ID3D11BlendState1_Impl for Object<BlendState> {
    fn GetDesc1(&self, out: Out<D3D11_BLEND_DESC1>) {
        self.answer("GetDesc1", out, "pDesc", self.desc);
    }
}
