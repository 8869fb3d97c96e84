//! Each fault with its nearest legal neighbour, and the calls that are refused.

use tilemu::{
    Api, Backend, BufferDesc, Device, Fault, InvalidArgument, Level, Resource, Rule, Texel, Tier, TileCoord,
    TileRegion, Translation,
};

use crate::{pool, rgba8, tile_now};

/// Mip 0 is 3x2 tiles, and the other mips share a tail of two.
fn with_two_tile_tail(device: &Device) -> Resource {
    let texture = device.create_texture("texture", rgba8(384, 256).mip_levels(9)).unwrap();
    assert_eq!(texture.tiling().packed_tiles(), 2);
    texture
}

#[test]
fn a_null_tile_is_a_violation_only_on_tier_1_with_the_rule_on() {
    for (tier, level, fault, rule) in [
        (Tier::One, Level::Error, Fault::NullAccess, Some(Rule::NullAccess)),
        (Tier::One, Level::Warning, Fault::NullAccess, Some(Rule::NullAccess)),
        (Tier::One, Level::Off, Fault::Unmapped, None),
        (Tier::Two, Level::Error, Fault::Unmapped, None),
    ] {
        let device = Device::builder().tier(tier).level(Rule::NullAccess, level).device_removal(true).build();
        let (texture, pool) =
            (device.create_texture("texture", rgba8(256, 128).mip_levels(9)).unwrap(), pool(&device, 4));
        device.map(&texture, TileCoord::new(0, 0, 0), &pool, 3).unwrap();

        assert_eq!(tile_now(&device, &texture, 0, 127, 0), Ok(pool.tile(3)));
        assert_eq!(tile_now(&device, &texture, 0, 128, 0), Err(fault));
        assert_eq!(tile_now(&device, &texture, 8, 0, 0), Err(fault));
        assert_eq!(fault.rule(), rule);
        device.ensure_clean().unwrap();
        assert_eq!(device.stats().accesses, 0);
    }
}

#[test]
fn a_partial_tail_faults_every_mip() {
    let device = Device::new();
    let (texture, pool) = (with_two_tile_tail(&device), pool(&device, 4));
    let answers = || {
        [(0, 0), (0, 128), (1, 0), (8, 0), (0, 384)].map(|(mip, x)| tile_now(&device, &texture, mip, x, 0))
    };
    let (null, partial, outside) =
        (Err(Fault::NullAccess), Err(Fault::PartialMipTail), Err(Fault::XOutOfBounds));
    let tile = |index| Ok(pool.tile(index));

    device.map(&texture, TileCoord::new(0, 0, 0), &pool, 0).unwrap();
    assert_eq!(answers(), [tile(0), null, null, null, outside]);
    device.map(&texture, TileCoord::new(0, 0, 1), &pool, 3).unwrap();
    assert_eq!(answers(), [partial, partial, partial, partial, outside]);
    {
        let _off = device.scoped_level(Rule::PartialMipTail, Level::Off);
        assert_eq!(answers(), [tile(0), null, null, null, outside]);
    }
    device.map(&texture, TileCoord::new(1, 0, 1), &pool, 1).unwrap();
    assert_eq!(answers(), [tile(0), null, tile(3), tile(1), outside]);
}

#[test]
fn a_pool_tile_serves_the_kind_of_resource_that_last_mapped_it() {
    for (builder, is_judged) in [
        (Device::builder(), true),
        (Device::builder().level(Rule::BufferTextureSwitch, Level::Off), false),
        (Device::builder().tier(Tier::Two), false),
        (Device::builder().api(Api::D3D12), false),
    ] {
        let device = builder.build();
        let (texture, pool) = (device.create_texture("texture", rgba8(256, 128)).unwrap(), pool(&device, 2));
        let buffer = device.create_buffer("buffer", BufferDesc::tiles(1)).unwrap();
        let of_buffer =
            || device.translator(&buffer).unwrap().translate_offset(9).map(|address| address.tile());
        let stale = if is_judged { Err(Fault::BufferTextureSwitch) } else { Ok(pool.tile(1)) };

        device.map(&buffer, TileRegion::Whole, &pool, 1).unwrap();
        assert_eq!(of_buffer(), Ok(pool.tile(1)));
        device.map(&texture, TileRegion::Whole, &pool, 0).unwrap();
        assert_eq!((of_buffer(), tile_now(&device, &texture, 0, 128, 0)), (stale, Ok(pool.tile(1))));
        device.map(&buffer, TileRegion::Whole, &pool, 1).unwrap();
        assert_eq!((of_buffer(), tile_now(&device, &texture, 0, 128, 0)), (Ok(pool.tile(1)), stale));
        assert_eq!(tile_now(&device, &texture, 0, 127, 0), Ok(pool.tile(0)));
    }
}

#[test]
fn a_fault_in_one_tile_of_a_tail_is_that_of_every_packed_mip() {
    let device = Device::new();
    let (texture, pool) = (with_two_tile_tail(&device), pool(&device, 8));
    device.map(&texture, TileRegion::Whole, &pool, 0).unwrap();
    assert_eq!(tile_now(&device, &texture, 1, 0, 0), Ok(pool.tile(6)));

    let buffer = device.create_buffer("buffer", BufferDesc::tiles(1)).unwrap();
    device.map(&buffer, TileRegion::Whole, &pool, 7).unwrap();
    assert_eq!(tile_now(&device, &texture, 1, 0, 0), Err(Fault::BufferTextureSwitch));
    assert_eq!(tile_now(&device, &texture, 0, 0, 0), Ok(pool.tile(0)));
}

#[test]
fn a_released_heap_faults_but_a_released_pool_lives_on() {
    for api in [Api::D3D11, Api::D3D12] {
        let device = Device::builder().api(api).build();
        let (texture, pool) = (device.create_texture("texture", rgba8(128, 128)).unwrap(), pool(&device, 1));
        device.map(&texture, TileRegion::Whole, &pool, 0).unwrap();
        let tile = Ok(pool.tile(0));
        assert_eq!(tile_now(&device, &texture, 0, 0, 0), tile);

        pool.release();
        let expected = if api == Api::D3D12 { Err(Fault::ReleasedHeapAccess) } else { tile };
        assert_eq!(tile_now(&device, &texture, 0, 0, 0), expected);
        device.set_resource_level(&texture, Rule::ReleasedHeapAccess, Level::Off).unwrap();
        assert_eq!(tile_now(&device, &texture, 0, 0, 0), tile);
    }
}

#[test]
fn the_wrong_kind_of_query_or_length_is_refused_and_writes_nothing() {
    let device = Device::new();
    let texture = device.translator(&with_two_tile_tail(&device)).unwrap();
    let buffer = device.translator(&device.create_buffer("buffer", BufferDesc::tiles(1)).unwrap()).unwrap();
    assert_eq!(buffer.translate(Texel::new(0, 0, 0)), Err(Fault::NotATexture));
    assert_eq!(texture.translate_offset(0), Err(Fault::NotABuffer));

    let (texels, mut results) = ([Texel::new(0, 0, 0); 33], [Translation::default(); 32]);
    let unequal = InvalidArgument::ListLength { list: "results", length: 32, expected: 33 };
    assert_eq!(
        buffer.translate_batch(&texels[..32], &mut results),
        Err(InvalidArgument::TexelsOfBuffer.into())
    );
    assert_eq!(
        texture.translate_offset_batch(&[0; 32], &mut results),
        Err(InvalidArgument::OffsetsOfTexture.into())
    );
    assert_eq!(texture.translate_batch(&texels, &mut results), Err(unequal.clone().into()));
    assert_eq!(buffer.translate_offset_batch(&[0; 33], &mut results), Err(unequal.into()));
    assert_eq!(results.map(Translation::address), [Err(Fault::NotTranslated); 32]);
}

#[test]
fn another_devices_resource_is_refused() {
    let refused = Device::new().translator(&with_two_tile_tail(&Device::new())).unwrap_err();
    assert_eq!(refused, InvalidArgument::ForeignHandle { what: "resource" }.into());
}

#[test]
fn a_back_end_can_be_forced_only_if_the_cpu_has_it() {
    let device = Device::new();
    let translator = device.translator(&with_two_tile_tail(&device)).unwrap();
    assert_eq!(Some(translator.backend()), Backend::supported().next());
    assert_eq!(Backend::supported().last(), Some(Backend::Portable));
    for backend in [Backend::Avx512, Backend::Avx2, Backend::Portable] {
        let refusal = InvalidArgument::UnsupportedBackend { backend: backend.name() };
        let expected = if backend.is_supported() { Ok(backend) } else { Err(refusal.into()) };
        assert_eq!(translator.with_backend(backend).map(|forced| forced.backend()), expected);
    }
}

#[test]
fn results_have_the_documented_bits() {
    let device = Device::builder().api(Api::D3D12).build();
    let (buffer, heap) =
        (device.create_buffer("buffer", BufferDesc::tiles(2)).unwrap(), pool(&device, 1 << 24));
    device.map(&buffer, TileCoord::buffer(0), &heap, 0xab_cdef).unwrap();
    let mut results = [Translation::default(); 3];
    device
        .translator(&buffer)
        .unwrap()
        .translate_offset_batch(&[0x1234, 0x1_1234, 0x2_1234], &mut results)
        .unwrap();
    assert_eq!(results.map(Translation::to_bits), [0x0000_01ab_cdef_1234, 0x2_1234, 0xa_0000]);
    assert_eq!(Translation::from_bits(0x2_1234).address(), Err(Fault::NullAccess));
}
