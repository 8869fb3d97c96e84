//! DXGI formats.

mod properties;
mod table;
mod uses;

pub use table::Format;
pub use uses::{FormatUses, FormatUses2};
