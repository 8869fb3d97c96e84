//! When an access is a fault, and what its report says.

use crate::rig::*;

#[test]
fn a_fault_depends_on_how_far_the_access_went() -> Result<()> {
    use Rule::*;
    let rig = Rig::on(Device::builder().preset(Preset::Streamer).build());
    let strip = rig.strip()?;
    let dummy = rig.device.create_texture("on a dummy", TextureDesc::new(RGBA, 512, 128))?;
    rig.device.map_to_single(&dummy, TileRegion::Whole, &rig.pool, 9)?;
    rig.device.update_tiles(&dummy, tile(0), Data::zeros())?;
    for (resource, tile, [possible, made, used]) in [
        (&strip, 0, [None, None, None]),
        (&strip, 1, [None, None, Some(UndefinedContents)]),
        (&strip, 2, [Some(PossibleNullAccess), Some(NullAccess), Some(NullAccess)]),
        (&dummy, 1, [None, None, Some(DummyRead)]),
    ] {
        for (reach, rule) in [(Reach::Possible, possible), (Reach::Made, made), (Reach::Used, used)] {
            for lanes in [1, 64, 200] {
                _ = rig.shade(resource, &Sampler::linear(), &vec![middle_of(tile); lanes], reach);
                assert_eq!(rig.take_rules(), Vec::from_iter(rule), "tile {tile}, {reach:?}, {lanes} lanes");
            }
        }
    }
    Ok(())
}

#[test]
fn only_the_lanes_that_read_bad_texels_are_suspects() -> Result<()> {
    let rig = Rig::new();
    // Texel 447 is the last that was written.
    let samples: Vec<_> = (400..500).map(|x| Sample::level([(x as f32 + 0.5) / 512.0, 0.5], 0.0)).collect();
    let lanes = rig.shade(&rig.strip()?, &Sampler::linear(), &samples, Reach::Made)?;
    for (x, lane) in (400..).zip(lanes) {
        assert_eq!(
            (lane.suspect.is_some(), lane.bad_components),
            if x > 447 { (true, 15) } else { (false, 0) },
            "{x}"
        );
    }
    Ok(())
}

#[test]
fn a_gather_has_bad_texels_in_only_some_components() -> Result<()> {
    let rig = Rig::new();
    let on_the_edge = Sample::gather([448.0 / 512.0, 0.5], Channel::Red);
    let lanes = rig.shade(&rig.strip()?, &Sampler::point(), &[on_the_edge], Reach::Made)?;
    // The two texels on the right are components 1 and 2.
    assert_eq!(lanes[0].bad_components, 0b0110);
    Ok(())
}

#[test]
fn a_texel_of_no_weight_on_a_null_tile_is_only_possible() -> Result<()> {
    let rig = Rig::new();
    let strip = rig.strip()?;
    rig.device.unmap(&strip, tile(1))?;
    let samples = [middle_of(0), Sample::level([127.5 / 512.0, 0.5], 0.0)].repeat(8);
    let lanes = rig.shade(&strip, &Sampler::linear(), &samples, Reach::Used)?;
    assert!(lanes.chunks(2).all(|pair| pair[0].suspect.is_none() && pair[1].suspect.is_some()));
    assert_eq!(rig.take_rules(), [Rule::PossibleNullAccess]);
    Ok(())
}

#[test]
fn a_report_names_the_pixel_the_uv_and_the_lod() -> Result<()> {
    let rig = Rig::new();
    let samples = [middle_of(0), middle_of(0), middle_of(2), middle_of(2)];
    let report = rig.shade(&rig.strip()?, &Sampler::linear(), &samples, Reach::Used).unwrap_err().to_string();
    let words = "pixel 2: the bilinear footprint at uv (0.6250, 0.5000) and LOD 0.00 lies in it";
    assert!(report.contains(words) && report.contains(file!()), "{report}");
    Ok(())
}

#[test]
fn a_barrier_is_judged_on_an_access_that_was_thrown_away() -> Result<()> {
    let rig = Rig::new();
    let (strip, alias) =
        (rig.strip()?, rig.device.create_texture("alias", TextureDesc::new(RGBA, 512, 128))?);
    rig.device.map(&alias, tile(0), &rig.pool, 3)?;
    rig.device.map(&alias, tile(1), &rig.pool, 20)?;
    rig.device.update_tiles(&alias, tile(1), Data::zeros())?;
    let samples = [[middle_of(1); 7].as_slice(), &[middle_of(0)]].concat();
    let error = rig.shade(&alias, &Sampler::point(), &samples, Reach::Possible).unwrap_err();
    assert!(error.rule() == Some(Rule::MissingBarrier) && error.to_string().contains("pixel 7: "), "{error}");
    rig.device.barrier(Some(&strip), Some(&alias))?;
    rig.shade(&alias, &Sampler::point(), &samples, Reach::Possible).map(drop)
}

#[test]
fn the_lowest_part_is_reported_whichever_worker_took_it() -> Result<()> {
    let rig = Rig::new();
    let strip = rig.strip()?;
    for shares in [vec![vec![3, 5, 8]], vec![vec![5], vec![3, 8]], vec![vec![8], vec![5], vec![3]]] {
        let mut draw = rig.device.begin_draw();
        let slot = draw.bind_view(&strip)?;
        let work = |parts: &Vec<usize>| {
            let (mut worker, mut out) = (draw.worker(), [Fetched::default()]);
            for &part in parts {
                worker.begin_part(part as u64);
                worker.sample(slot, &Sampler::point(), &[middle_of(1)], &mut out, |_| pixel(part)).unwrap();
                assert!(worker.blame(out[0].suspect.unwrap(), Reach::Used));
            }
            worker.finish()
        };
        let works: Vec<_> = shares.iter().map(work).collect();
        assert!(draw.finish(works, describe).unwrap_err().to_string().contains("pixel 3: "));
    }
    Ok(())
}

#[test]
fn past_the_limit_of_suspects_a_fault_is_still_found() -> Result<()> {
    let rig = Rig::new();
    let buffer = rig.device.create_buffer("buffer", BufferDesc::tiles(2))?;
    rig.device.map(&buffer, tile(0), &rig.pool, 0)?;
    let result = rig.work_on(&buffer, Binding::Input, |worker, slot| {
        let mut read = |at| worker.read(slot, Position::byte(at), &mut [0], pixel(0)).unwrap();
        let highest = (0..70_000).map(|_| read(0).to_bits()).max();
        assert_eq!(highest, Some(1 << 16));
        let null = read(TILE_BYTES);
        worker.blame(null, Reach::Made);
    });
    assert_eq!(result.unwrap_err().rule(), Some(Rule::NullAccess));
    Ok(())
}

#[test]
fn an_interpreters_words_cannot_drive_a_terminal() -> Result<()> {
    let rig = Rig::new();
    let (strip, mut draw) = (rig.strip()?, rig.device.begin_draw());
    let slot = draw.bind(&strip, Binding::Input)?;
    let mut worker = draw.worker();
    let suspect = worker.read(slot, Position::texel([300, 0], 0), &mut [0; 4], pixel(0));
    worker.blame(suspect.unwrap(), Reach::Made);
    let work = worker.finish();
    let report = draw.finish([work], |_| "\x1b[2J".into()).unwrap_err().to_string();
    assert!(report.contains(r"\u{1b}[2J: the read starts at texel (300, 0)"), "{report}");
    Ok(())
}

#[test]
fn only_the_channels_that_were_never_written_are_bad() -> Result<()> {
    let rig = Rig::new();
    let image = rig.device.create_untiled_texture("image", TextureDesc::new(RGBA, 2, 2).bind(TARGET))?;
    // Red everywhere, and green in three of the four texels.
    rig.work_on(&image, Binding::Target, |worker, slot| {
        for (at, bytes) in [([0, 0], 2), ([1, 0], 2), ([0, 1], 2), ([1, 1], 1)] {
            worker.write(slot, Position::texel(at, 0), &[255; 2][..bytes], pixel(0));
        }
    })?;
    let gather = |channel| Sample::gather([0.5; 2], channel);
    let samples = [
        Sample::level([0.25; 2], 0.0),
        Sample::level([0.5; 2], 0.0),
        gather(Channel::Red),
        gather(Channel::Green),
    ];
    let fetched = rig.shade(&image, &Sampler::linear(), &samples, Reach::Made)?;
    assert_eq!(Vec::from_iter(fetched.iter().map(|lane| lane.bad_components)), [0b1100, 0b1110, 0, 0b0010]);
    assert_eq!(fetched[1].bits[0], 1.0_f32.to_bits());
    Ok(())
}

#[test]
fn an_anisotropic_probe_that_shows_the_dummy_is_a_dummy_read() -> Result<()> {
    let rig = Rig::on(Device::builder().preset(Preset::Streamer).build());
    let strip = rig.device.create_texture("strip", TextureDesc::new(RGBA, 512, 128))?;
    rig.device.map_to_single(&strip, TileRegion::Whole, &rig.pool, 0)?;
    rig.device.map(&strip, tile(0), &rig.pool, 1)?;
    rig.device.update_tiles(&strip, tile(0), Data::repeat(&[255]))?;
    rig.device.update_tiles(&strip, tile(1), Data::zeros())?;
    // 16 texels long, so it ends 8 from its centre.
    for (centre, rules) in [(119.0, &[][..]), (126.0, &[Rule::DummyRead])] {
        let sample = Sample::grad([centre / 512.0, 0.5], [16.0 / 512.0, 0.0], [0.0, 1.0 / 128.0]);
        let red = rig.device.sample(&strip, &Sampler::anisotropic(16), sample)?[0];
        assert_eq!((red == 1.0, &rig.take_rules()[..]), (rules.is_empty(), rules));
        for lanes in [1, 64] {
            rig.shade(&strip, &Sampler::anisotropic(16), &vec![sample; lanes], Reach::Used)?;
            assert_eq!(rig.take_rules(), rules);
        }
    }
    Ok(())
}
