//! Viewports and scissor rectangles.

use tilemu_d3d11_bindings::*;

use super::{arguments::SlotRange, bound::Bound, snapshot::viewport};
use crate::{
    com::{Owner, required},
    emulator::{Failure, Fallible},
};

const MAX_VIEWPORTS: usize = 16;

/// With NULL for `array`, `count` gets how many are bound. Otherwise it says how much room there is, and what is
/// left over is zeroed.
pub(super) fn get_list<T: Copy + Default>(bound: &[T], count: Out<u32>, array: Out<T>) -> Fallible {
    let mut answered = bound.len() as u32;
    required((!count.is_null()).then_some(()), "the count")?;
    if let Some(room) = (!array.is_null()).then(|| count.read()).flatten() {
        let entry = |index: usize| bound.get(index).copied().unwrap_or_default();
        SlotRange::new(0, room.min(MAX_VIEWPORTS as u32), MAX_VIEWPORTS)?.answer(array, entry);
        answered = answered.min(room);
    }
    count.write(answered);
    Ok(())
}

impl Bound {
    pub fn set_viewports(&mut self, owner: &Owner, count: u32, given: In<D3D11_VIEWPORT>) -> Fallible {
        let viewports = SlotRange::new(0, count, MAX_VIEWPORTS)?.array(given, "pViewports")?;
        viewports.iter().try_for_each(|given| viewport(given).validate()).map_err(Failure::invalid)?;
        viewports.clone_into(&mut self.viewports);
        // Below feature level 11.0 a viewport has whole pixels.
        if !owner.is_at_least(D3D_FEATURE_LEVEL_11_0) {
            for D3D11_VIEWPORT { TopLeftX: x, TopLeftY: y, Width: width, Height: height, .. } in
                &mut self.viewports
            {
                [*x, *y, *width, *height] = [*x, *y, *width, *height].map(f32::trunc);
            }
        }
        Ok(())
    }

    pub fn set_scissors(&mut self, count: u32, given: In<RECT>) -> Fallible {
        SlotRange::new(0, count, MAX_VIEWPORTS)?.array(given, "pRects")?.clone_into(&mut self.scissors);
        Ok(())
    }
}
