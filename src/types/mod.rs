//! Plain values: what a caller says, and the small containers that every layer uses.

mod area;
mod bulk_copy;
mod cells;
mod data;
mod description;
mod fill;
mod flags;
mod format;
mod invalid_argument;
mod limit;
mod mappings;
mod meter;
mod platform;
mod region;
mod runs;
mod sink;
mod span;
mod sparse_array;
mod units;

pub use area::*;
pub(crate) use bulk_copy::copy_part;
pub(crate) use cells::*;
pub use data::*;
pub use description::*;
pub(crate) use fill::*;
pub use flags::*;
pub use format::*;
pub use invalid_argument::*;
pub use limit::*;
pub use mappings::*;
pub(crate) use meter::*;
pub use platform::*;
pub use region::*;
#[cfg(feature = "trace")]
pub(crate) use runs::*;
pub use sink::*;
pub(crate) use span::*;
pub(crate) use sparse_array::*;
pub use units::*;
