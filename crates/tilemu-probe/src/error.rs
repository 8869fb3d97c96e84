//! Why the probe stopped.

use ash::prelude::VkResult;

/// A reason that the probe cannot go on. Each prints as one line.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The Vulkan loader library is missing; holds the system's explanation.
    #[error("no Vulkan loader: {0}")]
    NoLoader(String),
    /// The loader found no device.
    #[error("no Vulkan device: no installed driver offers one")]
    NoDevice,
    /// No device has the name asked for.
    #[error("no Vulkan device is named {wanted:?} among {present:?}")]
    NoSuchDevice {
        /// The name asked for.
        wanted: String,
        /// The devices that there are.
        present: Vec<String>,
    },
    /// No candidate has `sparseResidencyImage2D` and a queue for both binding and computing.
    #[error("no sparse residency for 2D images on {devices:?}")]
    NoSparseResidency {
        /// The candidates.
        devices: Vec<String>,
    },
    /// The device lacks something that a workload needs.
    #[error("the device does not offer {0}")]
    Unsupported(&'static str),
    /// The probe has no workload in this format.
    #[error("the probe does not time {0}")]
    NotTimed(tilemu::Format),
    /// tilemu refused the texture or the sample that the driver's is checked against.
    #[error(transparent)]
    Tilemu(#[from] tilemu::Error),
    /// A Vulkan call failed.
    #[error("{call} failed with {:?}", ash::vk::Result::from_raw(*.code))]
    Vulkan {
        /// The function.
        call: &'static str,
        /// Its `VkResult`.
        code: i32,
    },
    /// The driver's sample is not tilemu's, so its time would mean nothing.
    #[error("{figure}: the driver read {found:?} where tilemu reads {expected:?}")]
    WrongColour {
        /// The figure being measured.
        figure: &'static str,
        /// The driver's colour.
        found: [f32; 4],
        /// tilemu's colour.
        expected: [f32; 4],
    },
}

/// Names the Vulkan call behind a failure.
pub(crate) trait OrFailed<T> {
    fn or_failed(self, call: &'static str) -> Result<T, Error>;
}

impl<T> OrFailed<T> for VkResult<T> {
    fn or_failed(self, call: &'static str) -> Result<T, Error> {
        self.map_err(|code| Error::Vulkan { call, code: code.as_raw() })
    }
}
