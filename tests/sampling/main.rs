//! The sampler: what it reads, what it reports, and the residency proof.
#![cfg(feature = "sampling")]

mod batches;
mod codecs;
mod cubes;
mod filtering;
mod footprints;
mod formats;
mod generate_mips;
mod gradients;
mod hardware;
mod proof_options;
mod random;
mod rejections;
mod residency;
mod rig;
mod rules;
mod untiled;
mod views;
