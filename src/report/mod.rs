//! Reports: which rule was broken, where, and by which earlier call it was set up.

mod broken_rule;
mod call;
mod error;
mod finding;
mod level;
mod log;
mod names;
mod rule;
mod site;
mod text;

pub use broken_rule::*;
pub use call::*;
pub use error::*;
pub(crate) use finding::*;
pub use level::*;
pub use log::*;
pub use names::*;
pub use rule::*;
pub use site::*;
