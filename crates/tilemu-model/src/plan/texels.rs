//! Views, and the values that a shader gets from the texels of simple formats.

use tilemu::{BindFlags, Format};

use super::refusal::{Refusal, reject_if};
use crate::{
    call::View,
    geometry::Desc,
    state::{KNOWN, State},
};

/// Red, green, blue and alpha. A channel is `None` where the model does not know it.
pub type Colour = [Option<f64>; 4];

/// The description of a valid view's resource.
pub fn check_view(state: &State, view: &View) -> Result<Desc, Refusal> {
    let desc = state.desc(view.resource);
    reject_if(!desc.bind.contains(BindFlags::SHADER_RESOURCE))?;
    reject_if(view.mips.end > desc.mips || view.slices.end > desc.slices)?;
    Ok(desc)
}

/// The format of a resource's views.
pub fn view_format(desc: Desc) -> Format {
    desc.format.unwrap_or(Format::R32_UINT)
}

/// BC blocks are not decoded: only the rules are predicted for them.
pub fn decode(format: Format, values: &[u8], states: &[u8]) -> Colour {
    let (channels, channel_bytes, unit) = match format {
        Format::R8G8B8A8_UNORM => (4, 1, 255.0),
        Format::R8G8B8A8_UINT => (4, 1, 1.0),
        Format::R16G16_UINT => (2, 2, 1.0),
        Format::R32_UINT => (1, 4, 1.0),
        Format::R32G32_UINT => (2, 4, 1.0),
        _ => return [None; 4],
    };
    std::array::from_fn(|channel| {
        if channel >= channels {
            return Some(if channel == 3 { 1.0 } else { 0.0 });
        }
        let bytes = channel * channel_bytes..(channel + 1) * channel_bytes;
        let number =
            values[bytes.clone()].iter().rfold(0.0, |number, &byte| number * 256.0 + f64::from(byte));
        states[bytes].iter().all(|&state| state == KNOWN).then_some(number / unit)
    })
}
