//! Results go to memory that need not be initialised, and nothing else there is written.

use std::mem::MaybeUninit;

use crate::rig::*;

/// An 8x8 texture whose every texel is `[1, 2, 3, 4]`.
fn cleared(rig: &Rig) -> TilemuResource {
    let texture = rig.mapped(rig.texture(texture_desc(8, 8, 1)), 0);
    ok!(tilemu_clear_at(rig.device, texture, 0, None, [1u8, 2, 3, 4].as_ptr().cast(), 4));
    texture
}

#[test]
fn reads_peeks_and_translations_take_uninitialised_memory() {
    let rig = Rig::new();
    let texture = cleared(&rig);
    let mut read = MaybeUninit::<[u8; 8]>::uninit();
    ok!(tilemu_read_at(rig.device, texture, 0, Some(&rect(0, 0, 1, 2)), read.as_mut_ptr().cast(), 8, 0));
    assert_eq!(unsafe { read.assume_init() }, [1, 2, 3, 4, 1, 2, 3, 4]);

    let translator = out!(tilemu_create_translator_at(rig.device, texture));
    let (mut address, mut peeked) = (MaybeUninit::uninit(), MaybeUninit::<[u8; 4]>::uninit());
    let texel = TilemuTexel::default();
    assert_eq!(
        unsafe { tilemu_translate_texels(rig.device, translator, &texel, 1, address.as_mut_ptr()) },
        0
    );
    ok!(tilemu_peek_at(rig.device, address.assume_init(), peeked.as_mut_ptr().cast(), 4));
    assert_eq!(unsafe { peeked.assume_init() }, [1, 2, 3, 4]);

    let mut address = 77;
    assert_eq!(
        unsafe { tilemu_translate_offsets(rig.device, translator, &0, 1, &mut address) },
        E_INVALIDARG
    );
    assert_eq!(address, 77);
}

#[test]
fn a_clipped_read_writes_only_its_rows() {
    let rig = Rig::new();
    let (texture, corner, mut bytes) = (cleared(&rig), rect(7, 6, 99, 99), [9u8; 12]);
    ok!(tilemu_shader_read_at(rig.device, texture, 0, Some(&corner), bytes.as_mut_ptr().cast(), 12, 6));
    assert_eq!(bytes, [1, 2, 3, 4, 9, 9, 1, 2, 3, 4, 9, 9]);
}

#[test]
fn a_read_that_fails_or_is_dropped_writes_nothing() {
    let rig = Rig::new();
    let (texture, mut bytes) = (cleared(&rig), vec![9u8; TILE]);
    let (device, data) = (rig.device, bytes.as_mut_ptr().cast());
    fails!(E_INVALIDARG, "256", tilemu_read_at(device, texture, 0, None, data, 255, 0));
    fails!(E_INVALIDARG, "pitch", tilemu_read_at(device, texture, 0, None, data, 256, 31));
    for rule in [c"packed-tile-copy", c"region-out-of-bounds"] {
        ok!(tilemu_set_level_at(device, rule.into(), TILEMU_LEVEL_WARNING));
    }
    ok!(tilemu_read_at(device, texture, 0, Some(&rect(0, 0, 9, 1)), data, 256, 0));
    ok!(tilemu_copy_tiles_at(device, texture, Some(&at(0, 0, 0)), Some(&run(1)), memory(&mut bytes), 0, 0));
    assert!(bytes == vec![9; TILE]);
}

#[test]
#[cfg_attr(miri, ignore = "too slow")]
fn a_long_batch_is_translated_to_its_end() {
    let rig = Rig::new();
    let translator = out!(tilemu_create_translator_at(rig.device, rig.mapped(rig.buffer(TILE), 3)));
    let (offsets, mut addresses) = (Vec::from_iter(0..5000), vec![0; 5000]);
    let result = unsafe {
        tilemu_translate_offsets(rig.device, translator, offsets.as_ptr(), 5000, addresses.as_mut_ptr())
    };
    assert_eq!(result, 0);
    assert!(addresses.into_iter().eq(offsets.into_iter().map(|offset| 1 << 40 | 3 << 16 | offset)));
}
