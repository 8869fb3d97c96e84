//! A count or a pitch of -1 is an error, and nothing is read or allocated for it.

use std::ptr::null;

use crate::rig::*;

const WILD: u32 = u32::MAX;

#[test]
fn a_length_that_ends_outside_the_process_is_rejected() {
    // Arrays of 16 GB and more from here end where no system maps anything.
    static WORDS: [u32; 16] = [0; 16];
    let (gpu, context) = start();
    let (tiled, pool, words) = (gpu.tiled_buffer(1), gpu.pool(1), WORDS.as_ptr());
    let (pointer, none) = (Some(words), None);
    for (regions, ranges, [starts, sizes, flags, offsets, counts], name) in [
        (WILD, 1, [pointer, none, none, pointer, none], "pTiledResourceRegionStartCoordinates"),
        (WILD, 1, [none, pointer, none, pointer, none], "pTiledResourceRegionSizes"),
        (1, WILD, [none, none, pointer, none, none], "pRangeFlags"),
        (1, WILD, [none, none, none, pointer, none], "pTilePoolStartOffsets"),
        (1, WILD, [none, none, none, none, pointer], "pRangeTileCounts"),
    ] {
        let (starts, sizes) = (starts.map(<*const _>::cast), sizes.map(<*const _>::cast));
        let result = unsafe {
            context
                .UpdateTileMappings(&tiled, regions, starts, sizes, &pool, ranges, flags, offsets, counts, 0)
        };
        assert_eq!(code(result), E_INVALIDARG);
        gpu.assert_reported(&format!("{name} would have"));
    }

    let desc = texture_desc(RGBA8, 8, 8, RENDER_TARGET, 0);
    let texture = gpu.texture(desc, &[]).unwrap();
    let (view, methods) = (gpu.target(&texture), unsafe { context.assume_vtable::<ID3D11DeviceContext1>() });
    unsafe { (methods.ClearView)(context.as_raw(), view.as_raw(), words.cast(), words.cast(), WILD) };
    gpu.assert_reported("pRects would have 68719476720 bytes");
    unsafe { (methods.DiscardView1)(context.as_raw(), view.as_raw(), words.cast(), WILD) };
    gpu.assert_reported("pRects would have");
    unsafe { context.UpdateSubresource(&texture, 0, Some(null()), words.cast(), WILD, 0) };
    gpu.assert_reported("pSrcData would have");
    let data = D3D11_SUBRESOURCE_DATA { pSysMem: words.cast(), SysMemPitch: WILD, SysMemSlicePitch: 0 };
    assert_eq!(code(gpu.texture(desc, &[data])), E_INVALIDARG);
    gpu.assert_reported("pSysMem would have");
}
