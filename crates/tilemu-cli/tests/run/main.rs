//! `tilemu run` and the drop-in device's environment, with a Rust program in place of an engine.

mod command;
mod environment;
mod files;
mod program;
#[path = "../../../tilemu-d3d11/tests/support/mod.rs"]
mod support;
mod trial;
