//! The bytes at a translated address are that texel's, under every profile.

use tilemu::{
    Address, BindFlags, BufferDesc, CustomProfile, Device, Error, InvalidArgument, PoolTile, Profile,
    Resource, Texel, TextureDesc, TilePool,
};

use crate::{of_offsets, of_texels, oracle::FORMATS, pool};

fn devices() -> impl Iterator<Item = Device> {
    let roomy = CustomProfile::new("roomy").packed_tiles(|_, fewest| fewest + 2);
    Profile::built_in().chain([roomy.into()]).map(|profile| Device::builder().profile(profile).build())
}

/// Maps the last tile to the pool's first, and so on, so that no two neighbours stay in order.
fn map_backwards(device: &Device, resource: &Resource) -> TilePool {
    let tiles = resource.tiling().total_tiles();
    let pool = pool(device, tiles);
    for index in 0..tiles {
        device.map(resource, resource.tiling().tile_coord(index).unwrap(), &pool, tiles - 1 - index).unwrap();
    }
    pool
}

fn noise(bytes: u32, seed: u32) -> Vec<u8> {
    (0..bytes).map(|nth| ((nth + seed).wrapping_mul(0x9e37_79b9) >> 19) as u8).collect()
}

fn peek(device: &Device, address: Address, bytes: u32) -> Vec<u8> {
    let mut found = vec![0; bytes as usize];
    device.peek(address, &mut found).unwrap();
    found
}

fn check(device: &Device, desc: TextureDesc, bytes: u32, block: u32) {
    let texture = device.create_texture("texture", desc).unwrap();
    let _pool = map_backwards(device, &texture);
    let translator = device.translator(&texture).unwrap();
    for subresource in 0..desc.mip_levels * desc.array_size {
        let mip = subresource % desc.mip_levels;
        let (width, height) = ((desc.width >> mip).max(1), (desc.height >> mip).max(1));
        let columns = width.div_ceil(block);
        let data = noise(columns * height.div_ceil(block) * desc.samples * bytes, subresource);
        if desc.samples > 1 {
            device.clear(&texture, subresource, &data[..bytes as usize]).unwrap();
            device.render(&texture, subresource, &data).unwrap();
        } else {
            device.update_subresource(&texture, subresource, &data).unwrap();
        }

        let spread = (1..48).map(|nth| (nth * 89 % width, nth * 53 % height, nth % desc.samples));
        let places: Vec<_> = spread.chain([(width - 1, height - 1, desc.samples - 1)]).collect();
        let texels: Vec<_> =
            places.iter().map(|&(x, y, sample)| Texel::new(subresource, x, y).with_sample(sample)).collect();
        for (address, (x, y, sample)) in of_texels(&translator, &texels).into_iter().zip(places) {
            let start = ((y / block * columns + x / block) * desc.samples + sample) * bytes;
            let expected = &data[start as usize..][..bytes as usize];
            assert_eq!(
                peek(device, address.unwrap(), bytes),
                expected,
                "({x}, {y}) of {subresource} of {desc:?} on {device:?}"
            );
        }
    }
}

#[test]
fn standard_and_packed_mips_hold_their_texels() {
    for device in devices() {
        for (format, bytes, block) in FORMATS {
            let width = if bytes / block > 4 { 256 } else { 512 };
            check(&device, TextureDesc::new(format, width, 256).mip_levels(9), bytes, block);
            check(&device, TextureDesc::new(format, 300, 140).mip_levels(3), bytes, block);
        }
    }
}

#[test]
fn array_slices_and_samples_hold_their_texels() {
    let (format, bytes, block) = FORMATS[2];
    for device in devices() {
        check(&device, TextureDesc::new(format, 256, 256).mip_levels(2).array_size(3), bytes, block);
        for width in [128, 100] {
            check(
                &device,
                TextureDesc::new(format, width, 128).samples(4).bind(BindFlags::RENDER_TARGET),
                bytes,
                block,
            );
        }
    }
}

#[test]
fn a_buffer_holds_its_bytes_and_a_peek_stays_in_one_tile() {
    let device = Device::new();
    let buffer = device.create_buffer("buffer", BufferDesc::bytes(200_000)).unwrap();
    let (_pool, data) = (map_backwards(&device, &buffer), noise(200_000, 0));
    device.update_subresource(&buffer, 0, &data).unwrap();

    let translator = device.translator(&buffer).unwrap();
    let offsets: Vec<_> = (0..200_000).step_by(4369).chain([65536, 199_999]).collect();
    for (address, offset) in of_offsets(&translator, &offsets).into_iter().zip(offsets.clone()) {
        assert_eq!(peek(&device, address.unwrap(), 1), [data[offset as usize]]);
    }
    assert_eq!(
        device.peek(translator.translate_offset(65535).unwrap(), &mut [0; 2]),
        Err(Error::InvalidArgument(InvalidArgument::PastEndOfTile { offset: 65535, bytes: 2 }))
    );
    let address = translator.translate_offset(0).unwrap();
    let PoolTile { pool, index, .. } = address.tile();
    assert_eq!(
        Device::new().peek(address, &mut [0]),
        Err(InvalidArgument::NothingMapped { pool, index }.into())
    );
}
