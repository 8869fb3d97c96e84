//! Every vector kernel, in batches small enough for Miri. It runs those of AVX2 when compiled for it:
//!
//! ```sh
//! RUSTFLAGS="-C target-feature=+avx2" cargo +nightly miri test --test translation miri
//! ```

use tilemu::{
    Backend, BindFlags, BufferDesc, Device, Fault, Profile, Texel, TextureDesc, Tier, TileRegion, Translation,
};

use crate::{
    addresses::{Coordinates, check, spread},
    of_offsets,
    oracle::{Oracle, TILE},
    pool, rgba8,
};

/// `count` texels of the first `mips` mips, then `rest` over and over to fill two more vectors.
fn check_batch(desc: TextureDesc, mips: u32, count: usize, rest: &[Coordinates]) {
    let oracle = Oracle::new(desc, Profile::Compact);
    let mut places = spread(&oracle, mips, count);
    places.extend(rest.iter().cycle().take(35));
    check(&oracle, Tier::One, &places, [places.len()]);
}

/// Without it, the other tests would pass having run no unsafe code.
#[test]
#[cfg(all(miri, target_arch = "x86_64"))]
fn miri_runs_a_vector_back_end() {
    assert!(Backend::Avx2.is_supported(), "set RUSTFLAGS as the top of this file says");
}

/// Five groups fill the pipeline and turn it over, and the sixth is refused.
#[test]
fn standard_texels_then_packed_and_out_of_bounds_ones() {
    let rest = [[2, 63, 31, 0], [0, 256, 0, 0], [0, 0, 0xffff, 0], [0xffff, 0, 0, 0], [0, 0, 0, 0x8000]];
    check_batch(rgba8(256, 128).mip_levels(3), 1, 160, &rest);
}

#[test]
fn an_array() {
    check_batch(rgba8(256, 256).mip_levels(2).array_size(2), 2, 32, &[[3, 127, 127, 0], [4, 0, 0, 0]]);
}

#[test]
fn a_multisampled_texture() {
    check_batch(rgba8(128, 64).samples(4).bind(BindFlags::RENDER_TARGET), 1, 48, &[[0, 0, 0, 4]]);
}

#[test]
fn a_buffer() {
    let device = Device::new();
    let (buffer, pool) = (device.create_buffer("buffer", BufferDesc::tiles(2)).unwrap(), pool(&device, 3));
    device.map(&buffer, TileRegion::Whole, &pool, 1).unwrap();
    let offsets = [0, TILE + 5, 2 * TILE - 1, 2 * TILE, 1 << 48, u64::MAX].repeat(14);
    for (answer, &offset) in of_offsets(&device.translator(&buffer).unwrap(), &offsets).iter().zip(&offsets) {
        let expected = if offset < 2 * TILE { Ok(TILE + offset) } else { Err(Fault::OffsetOutOfBounds) };
        assert_eq!(answer.map(|address| address.pool_offset()), expected);
    }
}

/// A long batch starts its vectors on a cache line of the results.
#[test]
fn results_may_start_anywhere_and_nothing_beside_them_is_written() {
    let device = Device::new();
    let translator = device.translator(&device.create_texture("texture", rgba8(128, 128)).unwrap()).unwrap();
    let texels = [Texel::new(0, 1, 0); 512];
    // The second 4-byte texel of a NULL tile.
    let (written, untouched) = (Translation::from(Fault::NullAccess).to_bits() + 4, 0);
    for backend in Backend::supported().filter(|&backend| backend != Backend::Portable) {
        for start in if cfg!(miri) { 3..4 } else { 0..8 } {
            let mut results = [Translation::default(); 520];
            translator
                .with_backend(backend)
                .unwrap()
                .translate_batch(&texels, &mut results[start..][..512])
                .unwrap();
            let expected = |nth| if (start..start + 512).contains(&nth) { written } else { untouched };
            assert_eq!(results.map(Translation::to_bits), std::array::from_fn(expected));
        }
    }
}
