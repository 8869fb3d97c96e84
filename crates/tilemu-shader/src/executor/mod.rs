//! Runs shaders, 64 invocations at a time.
//!
//! A *lane* is one invocation. A *row* holds one component of one register for all lanes, and a *wave* is all the
//! rows of 64 lanes. When a shader is created its instructions are lowered to *ops*, each of which makes one row
//! in a loop that the compiler vectorises. Lanes that leave a branch or a loop early are *parked* until the code
//! that they wait for.
//!
//! A value that came from bad texels is *tainted*. The taint follows it through the ops, and the access is
//! *used* if it reaches an output, a store, an address or a branch. Until there is a taint, none of this runs.

mod alu;
mod bounds;
mod code;
mod indexing;
mod interpreter;
mod kernel;
mod ledger;
mod lower;
mod machine;
mod memory;
mod mismatch;
mod propagation;
mod queries;
mod rows;
mod run;
mod runs;
mod shader;
mod shared;
mod table;
mod textures;
mod wave;
mod weights;
mod words;

pub(crate) use machine::{Group, Interpolator, Location};
pub(crate) use queries::sample_offsets;
pub(crate) use rows::{LANES, Lanes};
pub(crate) use run::Executor;
pub use shader::Shader;
pub(crate) use table::{DEFAULT_STEP_LIMIT, Table};
