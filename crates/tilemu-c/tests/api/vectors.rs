//! The caller's arrays in the translator's vector code, in batches that are small enough for Miri.

use crate::rig::*;

/// Ten vectors of eight lanes, and a remainder.
const BATCH: usize = 83;

#[test]
fn texels_and_offsets_land_in_their_tiles() {
    assert!(!cfg!(target_feature = "avx2") || tilemu::Backend::Avx2.is_supported());
    let rig = Rig::new();
    let texture =
        rig.mapped(rig.texture(TilemuTexture2DDesc { ArraySize: 2, ..texture_desc(256, 128, 1) }), 0);
    let buffer = rig.mapped(rig.buffer(2 * TILE), 4);
    let [of_texture, of_buffer] =
        [texture, buffer].map(|it| out!(tilemu_create_translator_at(rig.device, it)));
    let mut addresses = [0; BATCH];

    let texels: [_; BATCH] = std::array::from_fn(|nth| TilemuTexel {
        subresource: nth as u16 % 2,
        x: 3 * nth as u16,
        y: 5,
        sample: 0,
    });
    let result = unsafe {
        tilemu_translate_texels(rig.device, of_texture, texels.as_ptr(), BATCH, addresses.as_mut_ptr())
    };
    let tiles = texels.map(|texel| 1 << 24 | u64::from(2 * texel.subresource + texel.x / 128));
    assert_eq!((result, addresses.map(|address| address >> 16)), (0, tiles));

    let offsets: [_; BATCH] = std::array::from_fn(|nth| 1500 * nth as u64);
    let result = unsafe {
        tilemu_translate_offsets(rig.device, of_buffer, offsets.as_ptr(), BATCH, addresses.as_mut_ptr())
    };
    assert_eq!((result, addresses), (0, offsets.map(|offset| (1 << 40) + (4 << 16) + offset)));
}
