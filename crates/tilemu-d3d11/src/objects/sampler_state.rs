//! ID3D11SamplerState.

use tilemu::Sampler;
use tilemu_d3d11_bindings::*;

use super::{
    numbers::numbered,
    state::{StateDescription, state_class},
};
use crate::{
    com::{Object, Owner},
    emulator::Fallible,
};

state_class!(SamplerState, D3D11_SAMPLER_DESC, ID3D11SamplerState);

/// A `D3D11_FILTER` has its reduction above this many bits.
const REDUCTION_SHIFT: u32 = 7;

impl StateDescription for D3D11_SAMPLER_DESC {
    type Converted = Sampler;

    fn normalized(mut self) -> Self {
        if self.Filter.0 & D3D11_FILTER_ANISOTROPIC.0 != D3D11_FILTER_ANISOTROPIC.0 {
            self.MaxAnisotropy = 0;
        }
        if self.Filter.0 >> REDUCTION_SHIFT != D3D11_FILTER_COMPARISON_ANISOTROPIC.0 >> REDUCTION_SHIFT {
            self.ComparisonFunc = D3D11_COMPARISON_NEVER;
        }
        if ![self.AddressU, self.AddressV, self.AddressW].contains(&D3D11_TEXTURE_ADDRESS_BORDER) {
            self.BorderColor = [0.0; 4];
        }
        self
    }

    fn convert(&self, owner: &Owner) -> Fallible<Sampler> {
        let [filter, comparison] = [self.Filter.0, self.ComparisonFunc.0].map(i32::cast_unsigned);
        let sampler = Sampler::from_d3d(filter, self.MaxAnisotropy, comparison)?
            .address_uv(numbered(self.AddressU.0)?, numbered(self.AddressV.0)?)
            .address_w(numbered(self.AddressW.0)?)
            .border_color(self.BorderColor)
            .bias(self.MipLODBias)
            .min_lod(self.MinLOD)
            .max_lod(self.MaxLOD);
        owner.emulator().device().capabilities().check_sampler(&sampler)?;
        Ok(sampler)
    }
}

impl ID3D11SamplerState_Impl for Object<SamplerState> {
    fn GetDesc(&self, out: Out<D3D11_SAMPLER_DESC>) {
        self.answer("GetDesc", out, "pDesc", self.desc);
    }
}
