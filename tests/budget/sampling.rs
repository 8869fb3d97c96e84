//! GenerateMips, samples and residency maps.

use tilemu::*;

use crate::run::{NOISE, Run, square, tile, under_each_budget};

fn mipped(tiles: u32) -> TextureDesc {
    square(tiles).full_mip_chain().misc(MiscFlags::GENERATE_MIPS)
}

/// Checks a call whose lists of questions and answers, which are the caller's, take `bytes`.
fn with_callers_memory<T>(run: &Run, bytes: usize, call: impl FnOnce() -> Result<T>) {
    run.gauge.uncounted.set(bytes as u64);
    run.check(call().map(drop));
    run.gauge.uncounted.set(0);
}

#[test]
fn mips_of_many_small_textures() {
    under_each_budget(|run| {
        let desc = TextureDesc::new(Format::R8_UNORM, 16, 16).full_mip_chain();
        let desc =
            desc.bind(BindFlags::SHADER_RESOURCE | BindFlags::RENDER_TARGET).misc(MiscFlags::GENERATE_MIPS);
        run.past_refusal(1000, |nth| {
            let texture = run.texture(desc, 8 * nth)?;
            run.check(run.device.update_subresource(&texture, 0, Data::bytes(&NOISE)))?;
            run.check(run.device.generate_mips(&texture))
        });
    });
}

#[test]
fn mips_of_a_large_texture_on_a_dummy() {
    for data in [Data::unspecified(), Data::zeros(), Data::bytes(&NOISE)] {
        under_each_budget(|run| {
            let Some(texture) = run.on_dummy(mipped(32)) else { panic!("the texture does not fit") };
            run.check(run.device.update_tiles(&texture, tile(0), data));
            run.check(run.device.generate_mips(&texture));
        });
    }
}

#[test]
fn a_large_batch_of_loads() {
    const LOADS: usize = 100_000;
    under_each_budget(|run| {
        let texture = run.on_dummy(square(64)).unwrap();
        with_callers_memory(run, LOADS * (size_of::<Load>() + size_of::<TexelValue>()), || {
            let load = |_| Load::texel([(); 2].map(|()| run.below(16384) as i32), 0);
            run.device.load_batch(&texture, &Vec::from_iter((0..LOADS).map(load)))
        });
    });
}

#[test]
fn a_large_batch_of_anisotropic_samples() {
    const SAMPLES: usize = 6000;
    under_each_budget(|run| {
        let texture = run.on_dummy(square(16).mip_levels(4)).unwrap();
        with_callers_memory(run, SAMPLES * (size_of::<Sample>() + size_of::<[f32; 4]>()), || {
            let uv = || [(); 2].map(|()| run.below(1000) as f32 / 1000.0);
            let samples =
                Vec::from_iter((0..SAMPLES).map(|_| Sample::grad(uv(), [0.011, 0.003], [-0.0002, 0.0007])));
            run.device.sample_batch(&texture, &Sampler::anisotropic(16), &samples)
        });
    });
}

#[test]
fn a_residency_map_of_very_many_cells() {
    under_each_budget(|run| {
        let texture = run.on_dummy(mipped(16)).unwrap();
        run.check(
            run.device.finest_safe_map(&texture, &Sampler::linear(), MapDesc::new(2048, 2048)).map(drop),
        );
        assert_eq!(run.gauge.refusals.get(), 1);
    });
}
