//! Tier 1 against Tier 2. Each test is a row of `docs/tiers-and-apis.md`.

use crate::support::*;

fn tiers(options: DeviceBuilder) -> [Rig; 2] {
    [Tier::One, Tier::Two].map(|tier| Rig::with(options.clone().tier(tier)))
}

/// Specification 5.9.7.2.
#[test]
fn null_tiles_read_as_zero() -> Result<()> {
    let [one, two] = tiers(Device::builder());
    one.breaks(Rule::NullAccess, one.read(&one.unmapped("hole", strip(1)), 0));
    let (hole, copy) = (two.unmapped("hole", two_tile_tail()), two.filled("copy", two_tile_tail(), 0));
    two.copy_resource(&copy, &hole)?;
    for (resource, mip) in [(&hole, 0), (&hole, 5), (&copy, 0), (&copy, 5)] {
        assert!(two.silent(two.read(resource, mip)).iter().all(|&byte| byte == 0));
    }
    Ok(())
}

/// Specification 5.9.7.2.
#[test]
fn writes_to_null_tiles_vanish() -> Result<()> {
    let [one, two] = tiers(Device::builder());
    one.breaks(Rule::NullAccess, one.clear(&one.unmapped("hole", target(1)), 0, &RED));
    let half = two.unmapped("half", target(2));
    two.map(&half, tile(1), &two.pool, 0)?;
    two.clear(&half, 0, &RED)?;
    two.render(&half, 0, Data::repeat(&BLUE))?;
    assert_eq!(two.silent(two.read(&half, Area::texels(0, 127..129, 0..1))), [[0; 4], BLUE].concat());
    Ok(())
}

/// White on the left, and NULL on the right. Mip 1 is red.
fn half_mapped(rig: &Rig) -> Resource {
    let texture = rig.mapped("half", strip(2).mip_levels(2), 0);
    rig.update_subresource(&texture, 0, Data::repeat(&[255])).unwrap();
    rig.update_subresource(&texture, 1, Data::repeat(&RED)).unwrap();
    rig.unmap(&texture, tile(1)).unwrap();
    texture
}

/// A sample of [`half_mapped`], at an X in texels of mip 0.
#[cfg(feature = "sampling")]
fn at(x: f32) -> Sample {
    Sample::level([x / 256.0, 0.5], 0.0)
}

/// Specification 5.9.4.5.3.
#[test]
#[cfg(feature = "sampling")]
fn samples_blend_null_texels_as_zero() {
    let [one, two] = tiers(Device::builder());
    for (x, rule, value) in [(127.5, Rule::PossibleNullAccess, 1.0), (127.75, Rule::NullAccess, 0.75)] {
        let sample = |rig: &Rig| rig.sample(&half_mapped(rig), &Sampler::linear(), at(x));
        one.breaks(rule, sample(&one));
        assert_eq!(two.silent(sample(&two)), [value; 4]);
    }
}

/// Specification 5.9.7.2.
#[test]
fn a_null_tile_translates_as_unmapped() -> Result<()> {
    for (rig, fault) in tiers(Device::builder()).into_iter().zip([Fault::NullAccess, Fault::Unmapped]) {
        assert_eq!(rig.translator(&half_mapped(&rig))?.translate(Texel::new(0, 128, 0)), Err(fault));
    }
    Ok(())
}

/// Specification 5.9.7.1.1 and 5.9.7.2.
#[test]
#[cfg(feature = "sampling")]
fn minimum_and_maximum_filters_work() {
    for (reduction, value) in [(Reduction::Minimum, 0.0), (Reduction::Maximum, 1.0)] {
        let sampler = Sampler::linear().reduction(reduction);
        assert_eq!(
            tiers(Device::builder()).map(|rig| rig.sample(&half_mapped(&rig), &sampler, at(128.0))),
            [Err(Why::MinMaxFilterOnTier1.into()), Ok([value; 4])]
        );
    }
}

/// Specification 5.9.7.1.1 and 5.9.7.2.
#[test]
#[cfg(feature = "sampling")]
fn a_sample_can_clamp_its_lod() {
    let clamped = at(200.0).lod_clamp(1.0);
    assert_eq!(
        tiers(Device::builder()).map(|rig| rig.sample(&half_mapped(&rig), &Sampler::linear(), clamped)),
        [Err(Why::LodClampOnTier1.into()), Ok([1.0, 0.0, 0.0, 1.0])]
    );
}

/// Specification 5.9.7.1.1 and 5.9.7.2.
#[test]
#[cfg(feature = "sampling")]
fn a_shader_can_ask_whether_its_texels_were_mapped() {
    let statuses = tiers(Device::builder()).map(|rig| {
        let results =
            rig.sample_batch_with_status(&half_mapped(&rig), &Sampler::linear(), &[at(127.5), at(128.0)])?;
        Ok([results[0].fully_mapped, results[1].fully_mapped])
    });
    assert_eq!(statuses, [Err(Error::from(Why::StatusFeedbackOnTier1)), Ok([true, false])]);
}

/// Guide, Tier 1 and Tier 2.
#[test]
fn a_pool_tile_serves_buffers_and_textures_at_once() {
    let verdicts = tiers(Device::builder()).map(|rig| {
        let (buffer, _texture) =
            (rig.mapped("buffer", BufferDesc::tiles(1), 0), rig.mapped("texture", strip(1), 0));
        rig.verdict(rig.update_tiles(&buffer, WHOLE, ANY))
    });
    assert_eq!(verdicts, [Some(Rule::BufferTextureSwitch), None]);
}

/// Specification 5.9.7.2: whatever the profile.
#[test]
fn a_mip_that_fills_a_tile_is_never_packed() {
    // Mip 3 is 240x135 and mip 4 is 120x67.
    let full_hd = rgba(1920, 1080).full_mip_chain();
    for profile in [Profile::Compact, Profile::Padded, CustomProfile::new("own").into()] {
        let standard_mips = tiers(Device::builder().profile(profile))
            .map(|rig| rig.unmapped("hd", full_hd).tiling().standard_mips());
        assert_eq!(standard_mips, [0, 4]);
    }
}

/// Specification 5.9.7.2.
#[test]
fn an_array_is_rejected_only_for_a_mip_smaller_than_a_tile() -> Result<()> {
    let ([one, two], array) = (tiers(Device::builder()), rgba(300, 256).array_size(2));
    assert!(matches!(
        rejection(one.create_texture("array", array)),
        Why::ArrayMipNotTileMultiple { mip: 0, .. }
    ));
    assert_eq!(two.create_texture("array", array.mip_levels(2))?.tiling().total_tiles(), 2 * (6 + 2));
    let cause = rejection(two.create_texture("array", array.mip_levels(3)));
    assert!(matches!(cause, Why::ArrayMipSmallerThanTile { mip: 2, width: 75, height: 64, .. }), "{cause}");
    Ok(())
}

/// Specification 5.9.2.8.2, 5.9.2.8.5 and 5.9.4.4.
#[test]
fn the_other_limits_hold_on_both_tiers() -> Result<()> {
    for rig in tiers(Device::builder()) {
        let volume = strip(1).dimension(Dimension::Texture3D);
        assert!(matches!(rejection(rig.create_texture("volume", volume)), Why::Dimension { .. }));
        let (a, b) = rig.aliases(rgba(512, 64));
        rig.breaks(Rule::UndefinedContents, rig.read(&a, 0));
        rig.update_subresource(&a, 0, ANY)?;
        rig.breaks(Rule::MissingBarrier, rig.read(&b, 0));
        rig.unmap(&a, tile(1))?;
        rig.breaks(Rule::PartialMipTail, rig.read(&a, 0));
    }
    Ok(())
}
