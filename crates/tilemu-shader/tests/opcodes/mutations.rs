//! Damaged bytecode is rejected or runs, and never panics.

use tilemu::Tier;
use tilemu_shader::Shader;

use crate::{
    arithmetic, flow, resources,
    rig::{Rig, compute_bytecode, pixel_bytecode},
};

const EXTREMES: [u32; 8] = [0, 1, 31, 32, 4096, 0x7fff_ffff, 0x8000_0000, u32::MAX];

fn mutate(random: &mut fastrand::Rng, bytecode: &[u8], last_words: usize) -> Vec<u8> {
    let mut bytecode = bytecode.to_vec();
    let words = bytecode.as_rchunks_mut::<4>().1;
    for _ in 0..random.usize(1..3) {
        let range = words.len().saturating_sub(last_words)..words.len();
        let [at, other] = [(); 2].map(|()| random.usize(range.clone()));
        words[at] = match random.u8(..4) {
            0 => random.choice(EXTREMES).unwrap().to_le_bytes(),
            1 => words[other],
            _ => (u32::from_le_bytes(words[at]) ^ 1 << random.u32(..32)).to_le_bytes(),
        };
    }
    bytecode
}

#[test]
fn mutated_programs_are_rejected_or_run() {
    let threads = [
        arithmetic::INTEGERS,
        flow::BLOCKS,
        flow::INDEXING,
        resources::TEXTURES,
        resources::BUFFERS,
        resources::STATUS_FORMS,
    ];
    let threads = threads.into_iter().flatten().map(|case| compute_bytecode(4, case.0));
    let pixels = [resources::PIXELS, resources::MULTISAMPLED_PIXELS]
        .into_iter()
        .flatten()
        .map(|case| pixel_bytecode(case.0));
    let (mut random, mut rig, mut counts) =
        (fastrand::Rng::with_seed(1), Rig::new(Tier::Two, 1, 2.0), [0; 2]);
    for bytecode in threads.chain(pixels) {
        for last_words in [[40; 20], [usize::MAX; 20]].concat() {
            let ran = Shader::new(&mutate(&mut random, &bytecode, last_words))
                .is_ok_and(|shader| rig.run(&shader).is_ok());
            counts[usize::from(ran)] += 1;
        }
    }
    assert!(counts.iter().all(|&count| count > 1000), "rejected and run: {counts:?}");
}

#[test]
fn with_no_checksum_the_debug_information_is_not_trusted() {
    let mut bytecode = include_bytes!("../bytecode/shaders/lines.dxbc").to_vec();
    bytecode[4..20].fill(0);
    let mut rig = Rig::new(Tier::One, 1, 2.0);
    rig.run(&Shader::new(&bytecode).unwrap()).unwrap();
    let reports = rig.device.take_reports().to_string();
    assert!(reports.contains("(ld), t6 \"colours\""), "{reports}");
}
