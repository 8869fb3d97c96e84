//! Holds the memory budget against the true heap.
//!
//! Each workload makes one thing grow, under small budgets and well past the first refusal. After every call,
//! `run.rs` checks the heap against the budget and against the device's own count.
//! `cargo test --test budget -- --nocapture` prints how near each came.

mod contents;
mod heap;
mod history;
mod objects;
mod run;
#[cfg(feature = "sampling")]
mod sampling;
#[cfg(feature = "trace")]
mod traces;
mod untiled;
