//! The values of samples, loads and LOD queries.

use crate::rig::*;

#[test]
fn lanes_get_what_a_batch_gets_however_they_are_grouped() -> Result<()> {
    let (rig, mut random) = (Rig::new(), fastrand::Rng::with_seed(1));
    for format in [RGBA, Format::BC7_UNORM] {
        let texture =
            rig.device.create_texture("noise", TextureDesc::new(format, 512, 256).full_mip_chain())?;
        rig.device.barrier(None, None)?;
        rig.device.map(&texture, TileRegion::Whole, &rig.pool, 0)?;
        (0..10).try_for_each(|mip| rig.device.update_subresource(&texture, mip, Data::unspecified()))?;
        let mut sample = || Sample::level([random.f32(), random.f32()], 9.0 * random.f32());
        let samples: Vec<_> = (0..2000).map(|_| sample()).collect();
        let expected = rig.device.sample_batch(&texture, &Sampler::linear(), &samples)?;

        let mut draw = rig.device.begin_draw();
        let (slot, mut out) = (draw.bind_view(&texture)?, vec![Fetched::default(); samples.len()]);
        let (mut worker, mut first) = (draw.worker(), 0);
        for count in [1, 2, 3, 64, 5, 1000, 925] {
            worker.sample(slot, &Sampler::linear(), &samples[first..][..count], &mut out[first..], pixel)?;
            first += count;
        }
        assert!(out.iter().map(|lane| lane.bits.map(f32::from_bits)).eq(expected));
    }
    rig.device.ensure_clean()
}

#[test]
fn a_gather_and_a_load_keep_every_bit_of_an_integer() -> Result<()> {
    let rig = Rig::new();
    let texture = rig.device.create_untiled_texture("ids", TextureDesc::new(Format::R32_UINT, 2, 2))?;
    let ids = [0xffff_fff1_u32, 0x8000_0001, 3, 0x0100_0001];
    rig.device.update_subresource(&texture, 0, ids.map(u32::to_le_bytes).as_flattened())?;
    let gathered =
        rig.shade(&texture, &Sampler::point(), &[Sample::gather([0.5; 2], Channel::Red); 9], Reach::Used)?;
    assert!(gathered.iter().all(|lane| lane.bits == [ids[2], ids[3], ids[1], ids[0]]));

    let mut draw = rig.device.begin_dispatch();
    let (slot, mut out) = (draw.bind_view(&texture)?, [Fetched::default(); 2]);
    draw.worker().load(slot, &[Load::texel([1, 0], 0), Load::texel([2, 0], 0)], &mut out, pixel)?;
    assert_eq!(out.map(|lane| lane.bits[0]), [ids[1], 0]);
    Ok(())
}

#[test]
fn a_lod_query_clamps_only_its_first_answer_and_touches_nothing() -> Result<()> {
    let rig = Rig::new();
    let texture = rig.device.create_texture("all NULL", TextureDesc::new(RGBA, 1024, 1024).mip_levels(3))?;
    let mut draw = rig.device.begin_draw();
    let slot = draw.bind_view(&texture)?;
    let mut worker = draw.worker();
    for (texels, lods) in [(0.25, [0.0, -2.0]), (2.0, [1.0, 1.0]), (32.0, [2.0, 5.0])] {
        let sample = Sample::grad([0.5; 2], [texels / 1024.0, 0.0], [0.0, texels / 1024.0]);
        let mut out = [[f32::NAN; 2]];
        worker.lod(slot, &Sampler::linear(), &[sample], &mut out)?;
        assert_eq!(out, [lods]);
    }
    let work = worker.finish();
    draw.finish([work], describe)?;
    rig.device.ensure_clean()
}

#[test]
fn on_tier_2_a_null_tile_is_zero_with_a_status() -> Result<()> {
    let rig = Rig::on(Device::builder().tier(Tier::Two).build());
    let lanes = rig.shade(&rig.strip()?, &Sampler::point(), &[middle_of(0), middle_of(2)], Reach::Used)?;
    assert_eq!(
        Vec::from_iter(lanes.iter().map(|lane| (lane.bits[0], lane.fully_mapped))),
        [(1_f32.to_bits(), true), (0, false)]
    );
    rig.device.ensure_clean()
}
