//! Runs a table of listings, each with the `r0` that it must leave.

use tilemu::Tier;
use tilemu_shader::Shader;

use crate::{
    assembler::number,
    rig::{Rig, compute_bytecode, pixel_bytecode},
};

/// A listing, and the first components of `r0`: for all four lanes, or for each with `;` between. `~` allows the
/// error that the specification allows a transcendental, and `nan` is any NaN.
pub type Case = (&'static str, &'static str);

#[derive(Clone, Copy)]
pub enum RunAs {
    Threads,
    Pixels,
    /// Of 4 samples, with the triangle's edge down the middle of the right column.
    MultisampledPixels,
}

fn matches(actual: u32, expected: &str) -> bool {
    match expected.strip_prefix('~') {
        Some(near) => (f32::from_bits(actual) - f32::from_bits(number(near))).abs() <= 1e-6,
        None if expected == "nan" => f32::from_bits(actual).is_nan(),
        None => actual == number(expected),
    }
}

pub fn check(run_as: RunAs, cases: &[Case]) {
    let failures = cases.iter().filter_map(|&(listing, expected)| {
        let (bytecode, samples, right) = match run_as {
            RunAs::Threads => (compute_bytecode(4, listing), 1, 2.0),
            RunAs::Pixels => (pixel_bytecode(listing), 1, 2.0),
            RunAs::MultisampledPixels => (pixel_bytecode(listing), 4, 1.5),
        };
        let (shader, mut rig) = (Shader::new(&bytecode).expect(listing), Rig::new(Tier::Two, samples, right));
        rig.run(&shader).expect(listing);
        rig.device.ensure_clean().expect(listing);
        let actual = &rig.results(shader.stage())[..4];
        let mut lanes = actual.iter().zip(expected.split(';').cycle());
        let is_right = lanes.all(|(actual, expected)| {
            actual.iter().zip(expected.split_whitespace()).all(|(&a, b)| matches(a, b))
        });
        let floats = Vec::from_iter(actual.iter().map(|lane| lane.map(f32::from_bits)));
        (!is_right).then(|| format!("{listing}\n  expected {expected}\n  got {actual:x?}\n  or {floats:?}"))
    });
    let failures = Vec::from_iter(failures);
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
