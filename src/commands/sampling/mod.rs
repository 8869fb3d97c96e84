//! The calls that go through a shader resource view.

mod batch;
mod call;
mod entries;
mod generate_mips;
mod pass;
mod residency;
mod run;
mod words;

pub(crate) use call::{ViewCall, ViewCommand};
pub(crate) use run::{Prepared, ViewAnswer};
pub(crate) use words::footprint_and_route;
