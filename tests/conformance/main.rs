//! The conformance suite: a test for each limit and each rule, with its source.
//!
//! "Specification" is the Direct3D 11.3 Functional Specification, "Guide" is Microsoft's programming guide
//! and "Reference" its API reference. A test that cites nothing pins a promise of tilemu's own.
//! Expected values come from those documents and from `tests/data`, never from the library.

mod apis;
mod bytes;
mod creation;
mod deferred;
mod dropped_calls;
mod faults;
mod keep_going;
mod labels;
mod levels;
mod limits;
mod manual;
mod mappings;
mod reports;
mod rules;
mod scale;
mod statistics;
mod support;
mod tiers;
mod untiled;
