//! The calls that go through a shader resource view.

mod batch;
mod call;
mod generate_mips;
mod residency;
mod run;
mod words;

pub(crate) use call::{ViewCall, ViewCommand};
pub(crate) use run::{Prepared, ViewAnswer};
