//! Clears, draws, samples, loads and translation.

use std::{
    mem::MaybeUninit,
    ptr::{null, null_mut},
};

use crate::{creation::reserved, rig::*};

pub fn sampler(filter: u32, address: u32) -> TilemuSamplerDesc {
    let junk = MaybeUninit::new(0xdead);
    TilemuSamplerDesc {
        Filter: filter,
        AddressU: address,
        AddressV: address,
        AddressW: junk,
        MipLODBias: 0.0,
        MaxAnisotropy: junk,
        ComparisonFunc: junk,
        BorderColor: [0.0, 1.0, 0.0, 1.0].map(MaybeUninit::new),
        MinLOD: 0.0,
        MaxLOD: 99.0,
    }
}

pub fn uv(u: f32, v: f32) -> TilemuSample {
    TilemuSample { position: [u, v, 0.0], ..Default::default() }
}

fn sample(
    rig: &Rig,
    texture: TilemuResource,
    view: TilemuView,
    sampler: TilemuSamplerDesc,
    sample: TilemuSample,
) -> [f32; 4] {
    let mut value = TilemuValue { u: [7; 4] };
    ok!(tilemu_sample_at(
        rig.device,
        texture,
        Some(&view),
        Some(&sampler),
        &sample,
        1,
        &mut value,
        null_mut()
    ));
    unsafe { value.f }
}

fn clear(rig: &Rig, texture: TilemuResource, subresource: u32, texel: [u8; 4]) {
    ok!(tilemu_clear_at(rig.device, texture, subresource, None, texel.as_ptr().cast(), 4));
}

const RED: [f32; 4] = [1.0, 0.0, 0.0, 1.0];
const BLUE: [f32; 4] = [0.0, 0.0, 1.0, 1.0];

#[test]
fn draws_write_what_shaders_read() {
    let rig = Rig::new();
    let (device, target) = (rig.device, rig.mapped(rig.texture(texture_desc(128, 128, 1)), 0));
    fails!(RULE_BROKEN, "stale-render-target", tilemu_render_at(device, target, 0, None, NO_DATA, 0, 0));
    clear(&rig, target, 0, [1; 4]);
    ok!(tilemu_render_at(device, target, 0, Some(&rect(126, 0, 127, 1)), [2u8; 4].as_ptr().cast(), 4, 0));
    ok!(tilemu_shader_write_at(
        device,
        target,
        0,
        Some(&rect(127, 0, 500, 1)),
        [3u8; 4].as_ptr().cast(),
        4,
        0
    ));
    let mut read = [[0u8; 4]; 3];
    ok!(tilemu_shader_read_at(
        device,
        target,
        0,
        Some(&rect(125, 0, 500, 1)),
        read.as_mut_ptr().cast(),
        12,
        0
    ));
    assert_eq!(read, [[1; 4], [2; 4], [3; 4]]);
    fails!(E_INVALIDARG, "`texel` is NULL", tilemu_clear_at(device, target, 0, None, null(), 4));
}

#[test]
fn each_kind_of_sample() {
    let rig = Rig::new();
    let texture =
        rig.mapped(rig.texture(TilemuTexture2DDesc { MiscFlags: 0x40081, ..texture_desc(256, 256, 2) }), 0);
    clear(&rig, texture, 0, [255, 0, 0, 255]);
    clear(&rig, texture, 1, [0, 0, 255, 255]);
    let (all, linear, middle) = (TilemuView::default(), sampler(0x15, 3), uv(0.5, 0.5));
    let see = |instruction| sample(&rig, texture, all, linear, instruction);
    assert_eq!(see(TilemuSample { lod: 0.5, ..middle }), [0.5, 0.0, 0.5, 1.0]);
    assert_eq!(see(TilemuSample { kind: 1, ddy: [0.0, 1.0 / 128.0, 0.0], ..middle }), BLUE);
    assert_eq!(see(TilemuSample { kind: 2, channel: 3, ..middle }), [1.0; 4]);
    assert_eq!(sample(&rig, texture, TilemuView { first_mip: 1, ..all }, linear, middle), BLUE);
    let outside = TilemuSample { offset: [-2, 0], ..uv(0.0, 0.5) };
    assert_eq!(sample(&rig, texture, all, sampler(0, 4), outside), [0.0, 1.0, 0.0, 1.0]);

    ok!(tilemu_set_resource_min_lod_at(rig.device, texture, 1.0));
    assert_eq!(see(middle), BLUE);
    ok!(tilemu_set_resource_min_lod_at(rig.device, texture, 0.0));
    ok!(tilemu_generate_mips_at(rig.device, texture, None));
    assert_eq!(see(TilemuSample { lod: 1.0, ..middle }), RED);

    for (sampler, sample, count, cause) in [
        (linear, TilemuSample { kind: 3, ..middle }, 1, "kind of sample"),
        (linear, TilemuSample { kind: 2, channel: 4, ..middle }, 1, "channel"),
        (linear, TilemuSample { flags: 8, ..middle }, 1, "0x8"),
        (linear, TilemuSample { flags: 4, ..middle }, 1, "Tier"),
        (linear, middle, usize::MAX, "the limit is 16777216"),
        (sampler(0x55, 3), middle, 1, "57005"),
        (sampler(0x95, 3), middle, 1, "57005"),
    ] {
        fails!(
            E_INVALIDARG,
            cause,
            tilemu_sample_at(
                rig.device,
                texture,
                None,
                Some(&sampler),
                &sample,
                count,
                null_mut(),
                null_mut()
            )
        );
    }
}

#[test]
fn a_direct3d_12_array_is_sampled_as_a_cube() {
    let rig = Rig::d3d12();
    let desc = TilemuResourceDesc { DepthOrArraySize: 6, Flags: 1, ..reserved(3, 128, 128, RGBA8) };
    let cube =
        rig.mapped(out!(tilemu_create_reserved_resource_at(rig.device, Some(&desc), Text::default())), 0);
    clear(&rig, cube, 5, [0, 0, 255, 255]);
    let backward = TilemuSample { flags: 1, position: [0.0, 0.0, -1.0], ..Default::default() };
    assert_eq!(sample(&rig, cube, TilemuView::default(), sampler(0, 3), backward), BLUE);
}

#[test]
fn loads_give_integers_and_on_tier_2_their_status() {
    let rig = Rig::with(TilemuDeviceOptions { tier: 2, ..options() });
    let (Rig { device, pool }, uint) = (&rig, 30);
    let texture = rig.texture(TilemuTexture2DDesc { Format: uint, ..texture_desc(256, 128, 1) });
    ok!(tilemu_update_tile_mappings_at(
        *device,
        texture,
        1,
        &at(1, 0, 0),
        null(),
        *pool,
        1,
        null(),
        &0,
        null(),
        0
    ));
    clear(&rig, texture, 0, [1, 2, 3, 200]);
    let loads = [127, 128].map(|x| TilemuLoad { x, ..Default::default() });
    let (mut values, mut mapped) = ([TilemuValue { u: [7; 4] }; 2], [7; 2]);
    ok!(tilemu_load_at(*device, texture, None, loads.as_ptr(), 2, values.as_mut_ptr(), mapped.as_mut_ptr()));
    assert_eq!((values.map(|value| unsafe { value.u }), mapped), ([[0; 4], [1, 2, 3, 200]], [0, 1]));
}

#[test]
fn a_translator_is_a_snapshot_whose_addresses_hold_the_texels() {
    let rig = Rig::new();
    let (device, texture) = (rig.device, rig.mapped(rig.texture(texture_desc(256, 128, 1)), 4));
    ok!(tilemu_update_subresource_at(
        device,
        texture,
        0,
        Some(&rect(165, 21, 166, 22)),
        b"rgba".as_ptr().cast(),
        0,
        0
    ));
    let translator = out!(tilemu_create_translator_at(device, texture));
    rig.mapped(texture, 30);

    let mut texels = [TilemuTexel { x: 128 + 37, y: 21, ..Default::default() }; 40];
    texels[1].y = 128;
    let mut addresses = [0; 40];
    let out = addresses.as_mut_ptr();
    let translate =
        |texels, count| unsafe { tilemu_translate_texels(device, translator, texels, count, out) };
    assert_eq!(translate(texels.as_ptr(), 40), 0);
    assert_eq!(
        [translate(null(), 1), translate(out.cast(), 2), translate(null(), 0)],
        [E_INVALIDARG, E_INVALIDARG, 0]
    );
    assert_eq!(unsafe { tilemu_translate_offsets(device, translator, &0, 1, out) }, E_INVALIDARG);
    ok!(tilemu_release_translator_at(device, translator));
    assert_eq!(translate(texels.as_ptr(), 1), E_INVALIDARG);

    // Texel (37, 21) of a 32-bit tile is at 9428 in the standard swizzle.
    let pool = u64::from(out!(tilemu_get_pool_id_at(device, rig.pool)));
    assert_eq!([addresses[0], addresses[39]], [pool << 40 | 5 << 16 | 9428; 2]);
    assert_eq!(addresses[1], u64::from(TILEMU_FAULT_Y_OUT_OF_BOUNDS) << 16);
    let mut texel = [0u8; 4];
    ok!(tilemu_peek_at(device, addresses[0], texel.as_mut_ptr().cast(), 4));
    assert_eq!(&texel, b"rgba");
    fails!(E_INVALIDARG, "is a fault", tilemu_peek_at(device, addresses[1], texel.as_mut_ptr().cast(), 4));
}
