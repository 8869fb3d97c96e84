//! Clears and discards.

use crate::rig::*;

#[test]
fn a_clear_to_integers_keeps_the_low_bits() {
    let (gpu, context) = start();
    let values = [0x1_0423, 0xffff_fc02, 0x100, 6];
    for (format, expected) in [
        (DXGI_FORMAT_R8G8B8A8_UINT, 0x0600_0223),
        (DXGI_FORMAT_R8G8B8A8_SNORM, 0x0600_0223),
        (DXGI_FORMAT_R16G16_FLOAT, 0xfc02_0423),
        (DXGI_FORMAT_R10G10B10A2_UNORM, 0x023 | 0x002 << 10 | 0x100 << 20 | 2 << 30),
        (DXGI_FORMAT_R11G11B10_FLOAT, 0x423 | 0x402 << 11 | 0x100 << 22),
        (DXGI_FORMAT_R32_FLOAT, 0x1_0423),
    ] {
        let texture = gpu.plain_texture(format, [2, 1], UNORDERED_ACCESS);
        unsafe { context.ClearUnorderedAccessViewUint(&gpu.unordered_view(&texture), &values) };
        assert_eq!(words(&gpu.read_texture(&texture, 0, [8, 1])), [expected; 2], "{format:?}");
    }
    gpu.assert_clean();
}

#[test]
fn a_raw_view_takes_the_first_value_and_no_floats() {
    let (gpu, context) = start();
    let desc = buffer_desc(48, UNORDERED_ACCESS, D3D11_RESOURCE_MISC_BUFFER_ALLOW_RAW_VIEWS.0 as u32);
    let buffer = gpu.buffer(desc, &[0; 48]).unwrap();
    let range =
        D3D11_BUFFER_UAV { FirstElement: 4, NumElements: 4, Flags: D3D11_BUFFER_UAV_FLAG_RAW.0 as u32 };
    let view = gpu.buffer_view(&buffer, DXGI_FORMAT_R32_TYPELESS, range);
    unsafe {
        context.ClearUnorderedAccessViewUint(&view, &[9, 1, 2, 3]);
        context.ClearUnorderedAccessViewFloat(&view, &[1.0; 4]);
    }
    gpu.assert_reported("not FLOAT, UNORM or SNORM");
    assert_eq!(words(&gpu.read_buffer(&buffer)), [0, 0, 0, 0, 9, 9, 9, 9, 0, 0, 0, 0]);
}

#[test]
fn floats_are_converted_to_the_views_format() {
    let (gpu, context) = start();
    for (format, color, expected) in [
        (RGBA8, [0.2, 2.0, -1.0, f32::NAN], [51, 255, 0, 0]),
        (DXGI_FORMAT_B8G8R8A8_UNORM, [1.0, 0.0, 0.2, 1.0], [51, 0, 255, 255]),
        // 0.5 is 0.7354 in sRGB, and alpha stays linear.
        (DXGI_FORMAT_R8G8B8A8_UNORM_SRGB, [0.5, 0.0, 1.0, 0.2], [188, 0, 255, 51]),
        (DXGI_FORMAT_R8G8B8A8_UINT, [235.9, 300.0, -4.0, 1.0], [235, 255, 0, 1]),
    ] {
        let texture = gpu.plain_texture(format, [1, 1], RENDER_TARGET);
        unsafe { context.ClearRenderTargetView(&gpu.target(&texture), &color) };
        assert_eq!(gpu.read_texture(&texture, 0, [4, 1]), expected, "{format:?}");
    }
    gpu.assert_clean();
}

#[test]
fn rectangles_are_clipped_and_apply_to_each_slice() {
    let (gpu, context) = start();
    let desc =
        D3D11_TEXTURE2D_DESC { ArraySize: 2, ..texture_desc(DXGI_FORMAT_R8_UNORM, 3, 2, RENDER_TARGET, 0) };
    let texture = gpu.texture(desc, &[]).unwrap();
    let view = gpu.target(&texture);
    let rects = [[-5, -5, 1, 1], [2, 1, 99, 99], [2, 0, 1, 2]].map(|[left, top, right, bottom]| RECT {
        left,
        top,
        right,
        bottom,
    });
    unsafe {
        context.ClearView(&view, &[0.2; 4], None);
        context.ClearView(&view, &[1.0; 4], Some(&rects));
    }
    for slice in 0..2 {
        assert_eq!(gpu.read_texture(&texture, slice, [3, 2]), [255, 51, 51, 51, 51, 255]);
    }
    gpu.assert_clean();
}

#[test]
fn rectangles_on_a_buffer_count_the_views_elements() {
    let (gpu, context) = start();
    let buffer = gpu.plain_buffer(&[0; 24], UNORDERED_ACCESS);
    let view = gpu.buffer_view(
        &buffer,
        DXGI_FORMAT_R32_UINT,
        D3D11_BUFFER_UAV { FirstElement: 1, NumElements: 4, Flags: 0 },
    );
    unsafe { context.ClearView(&view, &[7.0; 4], Some(&[RECT { left: 2, top: 0, right: 9, bottom: 1 }])) };
    assert_eq!(words(&gpu.read_buffer(&buffer)), [0, 0, 0, 7, 7, 0]);
    gpu.assert_clean();
}

#[test]
fn depth_and_stencil_are_cleared_apart() {
    let (gpu, context) = start();
    let format = DXGI_FORMAT_D24_UNORM_S8_UINT;
    let texture = gpu.plain_texture(format, [1, 1], DEPTH_STENCIL);
    let view = gpu.depth_view(&texture, format, 0);
    for (flags, depth, stencil, expected) in
        [(3, 1.0, 5, 0x05ff_ffff), (2, 0.0, 9, 0x09ff_ffff), (1, -3.0, 1, 0x0900_0000)]
    {
        unsafe { context.ClearDepthStencilView(&view, flags, depth, stencil) };
        assert_eq!(words(&gpu.read_texture(&texture, 0, [4, 1])), [expected]);
    }
    gpu.assert_clean();
}

#[test]
fn what_is_discarded_is_undefined() {
    let (gpu, context) = start();
    let texture = gpu.texture(texture_desc(RGBA8, 128, 128, RENDER_TARGET, TILED), &[]).unwrap();
    let (view, pool) = (gpu.target(&texture), gpu.pool(1));
    map_tiles(&context, &texture, (tile(0, 0, 0), run(1)), &pool, 0).unwrap();
    let copy_flags = D3D11_COPY_DISCARD.0 as u32;
    let discards: [&dyn Fn(); 4] = unsafe {
        [
            &|| context.DiscardResource(&texture),
            &|| context.DiscardView(&view),
            &|| context.DiscardView1(&view, Some(&[RECT { left: 5, top: 5, right: 6, bottom: 6 }])),
            &|| {
                context.UpdateSubresource1(
                    &texture,
                    0,
                    Some(&part([0, 1], [0, 1], [0, 1])),
                    [0_u8; 4].as_ptr().cast(),
                    4,
                    0,
                    copy_flags,
                )
            },
        ]
    };
    // The last two leave defined texels, which may be all that the CPU reads.
    let rules = ["undefined-contents", "undefined-contents", "undefined-copy", "undefined-copy"];
    for (discard, rule) in discards.into_iter().zip(rules) {
        unsafe { context.ClearRenderTargetView(&view, &[1.0; 4]) };
        gpu.read_texture(&texture, 0, [4, 1]);
        gpu.assert_clean();
        discard();
        gpu.read_texture(&texture, 0, [4, 1]);
        gpu.assert_reported(rule);
    }
}

#[test]
fn one_clear_may_reach_a_pool_tile_through_several_slices() {
    let (gpu, context) = start();
    let desc = D3D11_TEXTURE2D_DESC { ArraySize: 3, ..texture_desc(RGBA8, 128, 128, RENDER_TARGET, TILED) };
    let (texture, pool) = (gpu.texture(desc, &[]).unwrap(), gpu.pool(1));
    let reuse = D3D11_TILE_RANGE_REUSE_SINGLE_TILE.0 as u32;
    unsafe {
        context
            .UpdateTileMappings(&texture, 1, None, None, &pool, 1, Some(&reuse), Some(&0), None, 0)
            .unwrap();
        context.ClearRenderTargetView(&gpu.target(&texture), &[0.0; 4]);
    }
    gpu.assert_clean();
    update(&context, &texture, Some(part([0, 1], [0, 1], [0, 1])), &[1; 4], 4);
    gpu.assert_reported("missing-subresource-barrier");
}

#[test]
fn what_is_read_only_is_neither_cleared_nor_discarded() {
    let (gpu, context) = start();
    let texture = gpu.plain_texture(DXGI_FORMAT_D32_FLOAT, [1, 1], DEPTH_STENCIL);
    unsafe { context.ClearDepthStencilView(&gpu.depth_view(&texture, DXGI_FORMAT_D32_FLOAT, 1), 1, 1.0, 0) };
    gpu.assert_reported("depth is read-only");
    assert_eq!(gpu.read_texture(&texture, 0, [4, 1]), [0; 4]);

    let desc = D3D11_BUFFER_DESC { Usage: D3D11_USAGE_IMMUTABLE, ..buffer_desc(4, VERTEX_BUFFER, 0) };
    let buffer = gpu.buffer(desc, &[1; 4]).unwrap();
    unsafe { context.DiscardResource(&buffer) };
    gpu.assert_reported("default or dynamic usage");
    assert_eq!(gpu.read_buffer(&buffer), [1; 4]);
}
