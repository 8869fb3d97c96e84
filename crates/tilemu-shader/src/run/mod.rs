//! Runs a draw or a dispatch.

use tilemu::Device;

use crate::{
    call::{DispatchCall, DrawCall},
    error::DrawError,
    outcome::Outcome,
    state::Pipeline,
};

impl Pipeline {
    /// Runs a draw as one call of the device, at the device's site.
    ///
    /// # Errors
    /// See [`DrawError`].
    #[track_caller]
    pub fn draw(&self, _device: &Device, call: &DrawCall) -> Result<Outcome, DrawError> {
        Err(DrawError::Unsupported { what: call.name() })
    }

    /// Runs a dispatch as one call of the device, at the device's site.
    ///
    /// # Errors
    /// See [`DrawError`].
    #[track_caller]
    pub fn dispatch(&self, _device: &Device, call: &DispatchCall) -> Result<Outcome, DrawError> {
        Err(DrawError::Unsupported { what: call.name() })
    }
}
