//! A naive reference model of the device, for tests.
//!
//! It is written from `docs/rules.md` and `docs/sampling.md`, and shares neither code nor shortcuts with
//! the device: it keeps every access, barrier and wait, and a state for every byte.
//!
//! Each module uses only those above it:
//!
//! | Module | Job |
//! |---|---|
//! | `geometry` | Descriptions, and where their bytes lie |
//! | `call` | A call as plain data |
//! | `state` | What the model remembers |
//! | `effect` | What a valid call would do |
//! | `plan` | From a call to its effect, or to a rejection |
//! | `writing` | What a write leaves in pool memory |
//! | `rules` | Which rules an effect breaks |
//! | `known_gaps` | The cases in which the device is known to differ |
//! | `commit` | Carries out an effect |
//! | `model` | The steps above, in order |
//! | `generate` | Random calls |
//! | `driver` | Makes the same calls on a real device |
//! | `compare` | Holds what the device read against the prediction |
//!
//! To add a rule, write a predicate in `rules/`, and give it a row in `rules/mod.rs` and a default in
//! `state/levels.rs`. To add a call, give it a variant of `Call`, and follow the compiler.

#![cfg(feature = "sampling")]

mod call;
mod commit;
mod compare;
mod driver;
mod effect;
mod generate;
mod geometry;
mod known_gaps;
mod model;
mod plan;
mod rules;
mod state;
mod writing;

pub use call::{Area, Call, LinearPart, Options, Payload, View};
pub use compare::{compare_bytes, compare_channels};
pub use driver::{Answer, Driver};
pub use generate::Focus;
pub use geometry::Desc;
pub use model::{Model, Outcome, Prediction};
