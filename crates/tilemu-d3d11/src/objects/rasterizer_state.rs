//! ID3D11RasterizerState1.

use tilemu_d3d11_bindings::*;

use super::{
    numbers::numbered,
    state::{StateDescription, state_class, with_fields},
};
use crate::{
    com::{Object, Owner},
    emulator::{Failure, Fallible},
};

state_class!(RasterizerState, D3D11_RASTERIZER_DESC1, ID3D11RasterizerState1);

/// A description in another version, with the fields that only that version has.
macro_rules! desc_as {
    ($type:ident, $desc:expr $(, $other:ident: $value:expr)*) => {
        with_fields!($type {
            FillMode, CullMode, FrontCounterClockwise, DepthBias, DepthBiasClamp, SlopeScaledDepthBias,
            DepthClipEnable, ScissorEnable, MultisampleEnable, AntialiasedLineEnable
        } of $desc $(, $other: $value)*)
    };
}

impl RasterizerState {
    pub(crate) fn upgrade(desc: &D3D11_RASTERIZER_DESC) -> D3D11_RASTERIZER_DESC1 {
        desc_as!(D3D11_RASTERIZER_DESC1, desc, ForcedSampleCount: 0)
    }
}

impl StateDescription for D3D11_RASTERIZER_DESC1 {
    type Converted = tilemu_shader::RasterizerState;

    fn normalized(mut self) -> Self {
        for flag in [
            &mut self.FrontCounterClockwise,
            &mut self.DepthClipEnable,
            &mut self.ScissorEnable,
            &mut self.MultisampleEnable,
            &mut self.AntialiasedLineEnable,
        ] {
            *flag = flag.as_bool().into();
        }
        self
    }

    fn convert(&self, _: &Owner) -> Fallible<Self::Converted> {
        let state = Self::Converted {
            fill: numbered(self.FillMode.0)?,
            cull: numbered(self.CullMode.0)?,
            front_counter_clockwise: self.FrontCounterClockwise.as_bool(),
            depth_bias: self.DepthBias,
            depth_bias_clamp: self.DepthBiasClamp,
            slope_scaled_depth_bias: self.SlopeScaledDepthBias,
            depth_clip: self.DepthClipEnable.as_bool(),
            scissor: self.ScissorEnable.as_bool(),
            multisample: self.MultisampleEnable.as_bool(),
            antialiased_lines: self.AntialiasedLineEnable.as_bool(),
            forced_sample_count: self.ForcedSampleCount,
        };
        state.validate().map_err(Failure::invalid)?;
        Ok(state)
    }
}

impl ID3D11RasterizerState_Impl for Object<RasterizerState> {
    fn GetDesc(&self, out: Out<D3D11_RASTERIZER_DESC>) {
        self.answer("GetDesc", out, "pDesc", desc_as!(D3D11_RASTERIZER_DESC, self.desc));
    }
}

impl ID3D11RasterizerState1_Impl for Object<RasterizerState> {
    fn GetDesc1(&self, out: Out<D3D11_RASTERIZER_DESC1>) {
        self.answer("GetDesc1", out, "pDesc", self.desc);
    }
}
