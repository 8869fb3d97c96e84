//! DXGI formats.

mod properties;
mod table;

pub use table::Format;
