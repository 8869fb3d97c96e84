//! A sample is judged as any read is, to the texel, and adds `possible-null-access`.

use tilemu::{
    AddressMode, Area, BindFlags, Channel, Data, Filter, Format, Level, Load, Rule, Sample, Sampler, Site,
    TextureDesc, Tier, TileCoord, TileRegion,
};

use crate::rig::{Rig, Verdict::*, broken_rule};

fn desc() -> TextureDesc {
    TextureDesc::new(Format::R8G8B8A8_UNORM, 256, 128)
}

/// White on the left, and NULL on the right.
fn half_mapped(tier: Tier) -> Rig {
    let rig = Rig::on(tier, desc()).filled(&[255; 4]);
    rig.device.at(Site::new("src/evict.rs", 88)).unmap(&rig.texture, TileCoord::new(1, 0, 0)).unwrap();
    rig
}

fn at(x: f32) -> Sample {
    Sample::level([x / 256.0, 0.5], 0.0)
}

fn reports_of(rig: &Rig, samples: &[Sample]) -> String {
    let _ = rig.device.at(Site::new("src/render.rs", 212)).sample_batch(
        &rig.texture,
        &Sampler::linear(),
        samples,
    );
    rig.device.take_reports().to_string()
}

#[test]
fn a_tap_of_no_weight_is_a_warning_and_its_neighbours_are_silent_and_an_error() {
    let rig = half_mapped(Tier::One);
    assert_eq!(reports_of(&rig, &[at(127.5 - 1.0 / 256.0)]), "");
    insta::assert_snapshot!("possible_null_access", reports_of(&rig, &[at(127.5)]));
    insta::assert_snapshot!("null_access", reports_of(&rig, &[at(3.0), at(127.5 + 1.0 / 256.0)]));
    assert_eq!(rig.value(&Sampler::linear(), at(127.5)), [1.0; 4]);
}

#[test]
fn rounding_gathers_and_address_modes_move_the_edge() {
    let (rig, point) = (half_mapped(Tier::One), Sampler::point());
    assert_eq!(
        [1.0, 0.55, 0.45].map(|steps| rig.verdict(&point, at(128.0 - steps / 256.0))),
        [Clean, Warned, Null]
    );
    assert_eq!(
        [127.4, 127.5].map(|x| rig.verdict(&point, Sample::gather([x / 256.0, 0.5], Channel::Red))),
        [Clean, Null]
    );
    let modes = [AddressMode::Wrap, AddressMode::Mirror, AddressMode::Border];
    assert_eq!(
        modes.map(|mode| rig.verdict(&Sampler::linear().address(mode), at(0.0))),
        [Null, Clean, Clean]
    );
    assert_eq!(rig.verdict(&point.address(AddressMode::Border), at(257.0)), Clean);
    assert_eq!(half_mapped(Tier::Two).verdict(&Sampler::linear(), at(127.5)), Clean);
}

#[test]
fn a_whole_lod_may_touch_the_coarser_mip_but_never_the_finer() {
    let rig = Rig::new(desc().mip_levels(3)).filled(&[255; 4]);
    let verdict = |sampler, lod| rig.verdict(&sampler, Sample::level([0.25, 0.5], lod));
    rig.unmap_where(|tile| tile.subresource == 0);
    assert_eq!([1.0, 0.999, 0.99].map(|lod| verdict(Sampler::linear(), lod)), [Clean, Warned, Null]);
    rig.device.map(&rig.texture, TileRegion::Whole, &rig.pool, 0).unwrap();
    rig.unmap_where(|tile| tile.subresource == 1);
    assert_eq!([-0.1, 0.0, 0.01].map(|lod| verdict(Sampler::linear(), lod)), [Clean, Warned, Null]);
    assert_eq!(verdict(Sampler::linear().mip_filter(Filter::Point), 0.4), Clean);
}

#[test]
fn the_anisotropic_margin_warns_and_adds_nothing_undefined_to_the_value() {
    let (rig, sampler) = (half_mapped(Tier::One), Sampler::anisotropic(16));
    let along_u = |x: f32| Sample::grad([x / 256.0, 0.5], [16.0 / 256.0, 0.0], [0.0, 1.0 / 128.0]);
    assert_eq!(
        [118.9, 119.1, 127.0, 127.6].map(|x| rig.verdict(&sampler, along_u(x))),
        [Clean, Warned, Warned, Null]
    );
    assert_eq!(rig.verdict(&sampler, Sample::grad([0.49, 0.5], [1.0 / 256.0, 0.0], [0.0, 0.125])), Clean);
    assert_eq!(rig.value(&sampler, along_u(127.0)), [1.0; 4]);

    let unwritten = Rig::new(desc()).mapped();
    unwritten.fill(Area::texels(0, 0..128, 0..128), &[255; 4]);
    assert_eq!(
        (unwritten.verdict(&sampler, along_u(127.0)), unwritten.value(&sampler, along_u(127.0))),
        (Clean, [1.0; 4])
    );
}

#[test]
fn undefined_contents_are_judged_to_the_texel() {
    // Standard tiles, and a packed mip that runs across several.
    for (width, mip) in [(256, 0), (1000, 1)] {
        let rig = Rig::new(TextureDesc::new(Format::R8G8B8A8_UNORM, width, 256).mip_levels(2)).mapped();
        rig.fill(Area::texels(mip, 0..50, 0..100), &[255; 4]);
        let sampler = Sampler::linear().mip_filter(Filter::Point);
        let at = |x: f32| Sample::level([x / (width >> mip) as f32, 70.0 / (256 >> mip) as f32], mip as f32);
        assert_eq!([49.5, 49.6].map(|x| rig.verdict(&sampler, at(x))), [Clean, Undefined]);

        let error = rig
            .device
            .sample_batch(&rig.texture, &sampler, &[at(1.0), at(2.0), at(49.6), at(3.0)])
            .unwrap_err()
            .to_string();
        assert!(
            error.contains("(number 2 of the batch)")
                && error.contains(&format!("texel is (50, 69) of mip {mip}")),
            "{error}"
        );
    }
}

#[test]
fn a_lowered_rule_reads_garbage_and_never_zero() {
    let rig = half_mapped(Tier::One);
    rig.device.set_level(Rule::NullAccess, Level::Warning);
    let value = rig.device.load(&rig.texture, Load::texel([200, 3], 0)).unwrap().to_f32();
    assert!(value.iter().all(|&component| component > 0.0 && component < 1.0), "{value:?}");
    assert_eq!(rig.warnings(), [Rule::NullAccess]);
}

#[test]
fn a_sample_needs_a_barrier_and_leaves_an_access_that_needs_one() {
    let rig = Rig::new(desc()).filled(&[255; 4]);
    let (device, tile) = (&rig.device, TileCoord::new(0, 0, 0));
    let alias = device.create_texture("alias", desc()).unwrap();
    device.map(&alias, TileRegion::Whole, &rig.pool, 0).unwrap();
    assert_eq!(broken_rule(device.sample(&alias, &Sampler::linear(), at(5.0))), Rule::MissingBarrier);
    device.barrier(None, None).unwrap();
    // The second tile has no weight, so it is not accessed.
    device.sample(&alias, &Sampler::linear(), at(127.5)).unwrap();
    device.update_tiles(&rig.texture, TileCoord::new(1, 0, 0), Data::repeat(&[1])).unwrap();
    assert_eq!(
        broken_rule(device.update_tiles(&rig.texture, tile, Data::repeat(&[1]))),
        Rule::MissingBarrier
    );
}

#[test]
fn only_the_rendered_texels_of_an_alias_are_forbidden() {
    let rig = Rig::new(desc().bind(BindFlags::RENDER_TARGET | BindFlags::SHADER_RESOURCE)).filled(&[255; 4]);
    rig.device.render(&rig.texture, Area::texels(0, 10..20, 0..128), Data::repeat(&[1])).unwrap();
    rig.device.map(&rig.texture, TileCoord::new(1, 0, 0), &rig.pool, 0).unwrap();
    let load = |columns: &[i32]| {
        rig.device
            .load_batch(&rig.texture, &columns.iter().map(|&x| Load::texel([x, 9], 0)).collect::<Vec<_>>())
    };
    assert!(load(&[15, 128 + 9, 128 + 20]).is_ok());
    assert_eq!(broken_rule(load(&[128 + 9, 128 + 10])), Rule::RenderedAlias);
}

#[test]
fn a_tail_of_several_tiles_is_read_or_possible_as_a_whole() {
    // Wholly packed, with the last row in the second tile.
    let rig = Rig::new(TextureDesc::new(Format::R8G8B8A8_UNORM, 200, 128));
    let sampler = Sampler::point().address(AddressMode::Border);
    rig.device.set_level(Rule::NullAccess, Level::Warning);
    rig.value(&sampler, Sample::level([0.5, 0.99], 0.0));
    assert_eq!(rig.warnings(), [Rule::NullAccess]);

    rig.device.set_level(Rule::PartialMipTail, Level::Off);
    rig.device.map(&rig.texture, TileCoord::new(0, 0, 0), &rig.pool, 0).unwrap();
    assert_eq!(rig.verdict(&sampler, Sample::level([1.0, 0.99], 0.0)), Warned);
}
