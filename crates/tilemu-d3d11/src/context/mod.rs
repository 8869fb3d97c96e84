//! The immediate and the deferred contexts.
//!
//! A method either changes what is bound, or converts its arguments into a piece of *work*: a closure that calls the
//! library. The immediate context runs work at once. A deferred context keeps it, with the caller's line, for a command
//! list. A draw's work holds the state that was bound, so a command list has no state to replay.

// The layers, in order. Each imports only those before it.
mod arguments;
mod bound;
mod extent;
mod shadow;

mod execution;

mod conflicts;
mod recording;
mod snapshot;

mod deferred_map;
mod source;

mod call;

mod clears;
mod copies;
mod discards;
mod draws;
mod input_assembler;
mod lists;
mod map;
mod outputs;
mod queries;
mod rasterizer;
mod stages;
mod tiles;
mod updates;

mod object;

mod interface;

pub(crate) use object::{Context, create_deferred, create_immediate, create_state};
