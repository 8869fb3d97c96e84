//! Holds the device against the naive model in `crates/tilemu-model`.
//!
//! For each call the model predicts the error, the warnings, the page tables, and every defined byte or
//! channel that is read.
//!
//! `PROPTEST_CASES=20000 PROPTEST_RNG_SEED=7 cargo test --release --test model` searches further.

mod case;
mod random;
mod scripts;
