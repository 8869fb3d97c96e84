//! Reports: which rule was broken, where, and by which earlier call it was set up.

mod broken_rule;
mod call;
mod error;
mod finding;
mod history;
mod level;
mod log;
mod names;
mod phrases;
mod rule;
#[cfg(feature = "sampling")]
mod rule_set;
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
#[cfg(feature = "sampling")]
pub(crate) use rule_set::*;
pub use site::*;
