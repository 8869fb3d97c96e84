//! Random calls, legal or not, on untiled resources of every kind. None may panic, and a replay must agree.

use fastrand::Rng;
use tilemu::{trace::RecordedData, *};

use crate::tape::Run;

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

/// One that Direct3D accepts.
fn description(rng: &mut Rng) -> TextureDesc {
    let formats: Vec<_> = Format::all().collect();
    loop {
        let mut desc =
            TextureDesc::new(pick(rng, &formats), pick(rng, &[1, 4, 6, 132]), pick(rng, &[1, 4, 5, 68]))
                .dimension(pick(rng, &[Dimension::Texture1D, Dimension::Texture2D, Dimension::Texture3D]))
                .array_size(pick(rng, &[1, 3, 5]))
                .mip_levels(rng.u32(..3))
                .samples(pick(rng, &[1, 1, 2, 8]));
        desc = match rng.u8(..5) {
            0 => desc.bind(desc.bind | BindFlags::RENDER_TARGET).misc(MiscFlags::GENERATE_MIPS),
            1 => desc.bind(desc.bind | BindFlags::DEPTH_STENCIL),
            2 => desc.bind(BindFlags::empty()).usage(Usage::Staging).cpu_access(CpuAccess::all()),
            _ => desc,
        };
        if Capabilities::default().untiled_layout(desc).is_ok() {
            return desc;
        }
    }
}

fn call(run: &mut Run, rng: &mut Rng, [first, second]: [&Resource; 2], format: Format) {
    let device = run.device.clone();
    let [subresource, other] = [(); 2].map(|()| rng.u32(..=first.tiling().subresource_count()));
    let [x, y] = [(); 2].map(|()| pick(rng, &[0..1, 0..4, 2..6, 4..132].each_ref()).clone());
    let area = if rng.bool() { Area::texels(subresource, x, y) } else { subresource.into() };
    let view = first.view(ViewDesc::default().format(format).mips(rng.u32(..2)..));
    let mut number = || pick(rng, &[0.0, 0.3, 0.97, 1.0, -1.7, 1e30, f32::NAN]);
    let [position, ddx, ddy] = [(); 3].map(|()| [(); 3].map(|()| number()));
    let result = match rng.u8(..11) {
        0 => device.update_subresource(first, area, Data::repeat(&[1, 2, 3, 4, 5])),
        1 => device.copy_subresource_region(second, other, first, area),
        2 => device.copy_resource(first, second),
        3 => device.discard(first, area),
        4 => device.read(first, subresource).map(drop),
        5 => device.clear_depth_stencil(first, area, rng.bool().then_some(0.5), rng.bool().then_some(3)),
        6 => device.resolve_subresource(second, other, first, subresource, format),
        7 => device.generate_mips(view),
        8 => {
            device.begin_map(first, subresource, MapKind::ReadWrite).and_then(|mapped| device.end_map(mapped))
        }
        9 => {
            let load = Load::texel([rng.i32(-1..133), rng.i32(0..2)], rng.u32(..3)).slice(rng.u32(..4));
            device.load_batch(view, &[load.sample(rng.u32(..3)); 5]).map(drop)
        }
        _ => {
            let sampler =
                Sampler::anisotropic(pick(rng, &[1, 8])).address(rng.u32(1..=5).try_into().unwrap());
            let sample = Sample::grad(position, ddx, ddy).in_volume().offset_w(rng.i32(-9..9)).bias(ddx[0]);
            device
                .sample_batch(
                    view,
                    &sampler,
                    &[sample, Sample::level(position, ddy[0]).in_volume()].repeat(3),
                )
                .map(drop)
        }
    };
    run.note(result);
}

#[test]
fn random_calls_replay_to_the_same_reports() -> Result<()> {
    let mut accesses = 0;
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let mut run = Run::new(Device::builder(), pick(rng, &[RecordedData::Full, RecordedData::Summary]));
        let desc = description(rng);
        let first = run.device.create_untiled_with(
            "first",
            desc,
            pick(rng, &[Initial::Zeros, Initial::Undefined]),
        )?;
        let second = run.device.create_untiled_with("second", desc.samples(1), Initial::Zeros)?;
        let family: Vec<_> = Format::all().filter(|format| format.family() == desc.format).collect();
        for _ in 0..24 {
            let format = if family.is_empty() { desc.format } else { pick(rng, &family) };
            call(&mut run, rng, [&first, &second], format);
        }
        run.assert_replays();
        accesses += run.device.stats().accesses;
    }
    assert!(accesses > 1500, "only {accesses} calls were legal enough to be judged");
    Ok(())
}
