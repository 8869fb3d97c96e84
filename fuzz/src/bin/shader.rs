//! Arbitrary bytes as a shader, which then runs with every kind of view bound.

#![no_main]

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../../crates/tilemu-shader/tests/opcodes/assembler.rs"]
mod assembler;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../../crates/tilemu-shader/tests/opcodes/rig.rs"]
mod rig;

use tilemu::Tier;
use tilemu_shader::{Pipeline, Shader, Signature};

fn assert_safe_to_print(text: &str) {
    assert!(!text.contains(|letter: char| letter.is_control() && letter != '\n'), "{text:?}");
}

/// The bytes that were the container's checksum choose what each of the first slots holds.
fn shuffle(pipeline: &mut Pipeline, checksum: &[u8]) {
    let (views, uavs) = (pipeline.compute.views.clone(), pipeline.compute_uavs.clone());
    for (slot, &[view, uav]) in checksum.as_chunks().0.iter().enumerate() {
        pipeline.compute.views.set(slot, views.get(usize::from(view % 14)).cloned());
        pipeline.compute_uavs.set(slot, uavs.get(usize::from(uav % 7)).cloned());
    }
    (pipeline.pixel, pipeline.pixel_uavs) = (pipeline.compute.clone(), pipeline.compute_uavs.clone());
}

libfuzzer_sys::fuzz_target!(|bytecode: &[u8]| {
    drop(Signature::of_inputs(bytecode));
    // Nearly every change fails the checksum, so the shader is then made again without one.
    let mut unchecked = bytecode.to_vec();
    unchecked.get_mut(4..20).unwrap_or_default().fill(0);
    let shader = match Shader::new(bytecode).or_else(|_| Shader::new(&unchecked)) {
        Ok(shader) => shader,
        Err(error) => return assert_safe_to_print(&error.to_string()),
    };
    let tier = if shader.tier2_reason().is_some() { Tier::Two } else { Tier::One };
    let [first, second] = [(); 2].map(|()| {
        let mut rig = rig::Rig::new(tier, 1, 1.0);
        shuffle(&mut rig.pipeline, &bytecode[4..20]);
        let outcome = rig.run(&shader).map_err(|error| error.to_string());
        let reports = rig.device.take_reports().to_string();
        assert_safe_to_print(&reports);
        (outcome, reports, rig.results(shader.stage()))
    });
    assert_safe_to_print(first.0.as_ref().err().map_or("", String::as_str));
    assert_eq!(first, second);
});
