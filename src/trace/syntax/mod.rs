//! Lines, fields and values as text, in both directions. Nothing here knows of a device.

pub(crate) mod bytes;
pub(crate) mod error;
pub(crate) mod fields;
pub(crate) mod lines;
pub(crate) mod names;
pub(crate) mod output;
pub(crate) mod places;
pub(crate) mod values;
