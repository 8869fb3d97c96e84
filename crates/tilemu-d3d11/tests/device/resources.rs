//! Descriptions and initial data.

use crate::support::*;

#[test]
fn descriptions_read_back_with_the_full_chain_counted() {
    let gpu = Gpu::new();
    let (format, bind) = (DXGI_FORMAT_R8G8B8A8_UNORM, SHADER_RESOURCE);

    let line = D3D11_TEXTURE1D_DESC {
        Width: 100,
        ArraySize: 3,
        Format: format,
        BindFlags: bind,
        ..Default::default()
    };
    let texture = created(|out| unsafe { gpu.device.CreateTexture1D(&line, None, out) }).unwrap();
    assert_eq!(
        described(|desc| unsafe { texture.GetDesc(desc) }),
        D3D11_TEXTURE1D_DESC { MipLevels: 7, ..line }
    );
    assert_eq!(unsafe { texture.GetType() }, D3D11_RESOURCE_DIMENSION_TEXTURE1D);

    for misc in [0, TILED] {
        let flat = D3D11_TEXTURE2D_DESC { MipLevels: 0, ..texture_desc(format, 256, 300, bind, misc) };
        let texture = gpu.texture(flat, &[]).unwrap();
        assert_eq!(
            described(|desc| unsafe { texture.GetDesc(desc) }),
            D3D11_TEXTURE2D_DESC { MipLevels: 9, ..flat }
        );
    }

    let volume =
        D3D11_TEXTURE3D_DESC { Width: 2, Height: 4, Depth: 32, Format: format, ..Default::default() };
    let texture = created(|out| unsafe { gpu.device.CreateTexture3D(&volume, None, out) }).unwrap();
    assert_eq!(
        described(|desc| unsafe { texture.GetDesc(desc) }),
        D3D11_TEXTURE3D_DESC { MipLevels: 6, ..volume }
    );

    let plain = buffer_desc(100, bind, 0);
    let buffer = gpu.buffer(D3D11_BUFFER_DESC { StructureByteStride: 4, ..plain }, &[]).unwrap();
    assert_eq!(described(|desc| unsafe { buffer.GetDesc(desc) }), plain);
    gpu.assert_clean();
}

#[test]
fn a_pool_reads_back_its_size_after_a_resize() {
    let gpu = Gpu::new();
    let pool = gpu.pool(2);
    unsafe { gpu.context().ResizeTilePool(&pool, u64::from(5 * TILE)) }.unwrap();
    assert_eq!(described(|desc| unsafe { pool.GetDesc(desc) }), buffer_desc(5 * TILE, 0, TILE_POOL));
}

#[test]
fn a_buffer_starts_with_its_data_or_with_zeros() {
    let gpu = Gpu::new();
    assert_eq!(gpu.read_buffer(&gpu.buffer(buffer_desc(3, 0, 0), &[4, 5, 6]).unwrap()), [4, 5, 6]);
    assert_eq!(gpu.read_buffer(&gpu.buffer(buffer_desc(3, 0, 0), &[]).unwrap()), [0; 3]);
    gpu.assert_clean();
}

#[test]
fn each_subresource_has_its_own_data_and_pitch() {
    let gpu = Gpu::new();
    let desc =
        D3D11_TEXTURE2D_DESC { MipLevels: 2, ArraySize: 2, ..texture_desc(DXGI_FORMAT_R8_UNORM, 2, 2, 0, 0) };
    let data = [(&[1, 2, 0, 3, 4][..], 3), (&[5], 1), (&[6, 7, 8, 9], 2), (&[10], 0)];
    let texture = gpu.texture(desc, &data.map(|(bytes, pitch)| initial_data(bytes, pitch, 0))).unwrap();
    let read = [(0, 2), (1, 1), (2, 2), (3, 1)]
        .map(|(subresource, side)| gpu.read_texture(&texture, subresource, [side; 2]));
    assert_eq!(read, [&[1, 2, 3, 4][..], &[5], &[6, 7, 8, 9], &[10]]);
    gpu.assert_clean();
}

#[test]
fn a_volumes_data_has_a_slice_pitch() {
    let gpu = Gpu::new();
    let desc = D3D11_TEXTURE3D_DESC {
        Width: 1,
        Height: 2,
        Depth: 4,
        MipLevels: 2,
        Format: DXGI_FORMAT_R8_UNORM,
        Usage: D3D11_USAGE_STAGING,
        CPUAccessFlags: CPU_READ,
        ..Default::default()
    };
    let bytes: Vec<u8> = (0..20).collect();
    let data = [initial_data(&bytes, 2, 5), initial_data(&[30, 0, 31], 1, 2)];
    let volume =
        created(|out| unsafe { gpu.device.CreateTexture3D(&desc, Some(data.as_ptr()), out) }).unwrap();
    assert_eq!(gpu.read_staging(&volume, 0, [1, 2, 4]), [0, 2, 5, 7, 10, 12, 15, 17]);
    assert_eq!(gpu.read_staging(&volume, 1, [1, 1, 2]), [30, 31]);
    gpu.assert_clean();
}

#[test]
fn a_texture_past_8_gib_is_refused() {
    let gpu = Gpu::new();
    for slices in [3, 2048] {
        let desc = texture_desc(DXGI_FORMAT_R32G32B32A32_FLOAT, 16384, 16384, SHADER_RESOURCE, 0);
        assert_eq!(code(gpu.texture(D3D11_TEXTURE2D_DESC { ArraySize: slices, ..desc }, &[])), E_OUTOFMEMORY);
        gpu.assert_reported("memory");
    }
}

#[test]
fn each_rejected_creation_is_reported_once() {
    let gpu = Gpu::new();
    let flat = texture_desc(DXGI_FORMAT_R8_UNORM, 2, 2, SHADER_RESOURCE, 0);
    let (some, null) = ([initial_data(&[0; 4], 2, 0)], [D3D11_SUBRESOURCE_DATA::default()]);
    for (desc, data, words) in [
        (flat, &null[..], "pSysMem is NULL"),
        (D3D11_TEXTURE2D_DESC { Width: 0, ..flat }, &[], "rejected"),
        (D3D11_TEXTURE2D_DESC { Width: 0, ..flat }, &some, "rejected"),
        (D3D11_TEXTURE2D_DESC { Usage: D3D11_USAGE_IMMUTABLE, ..flat }, &[], "immutable"),
        (D3D11_TEXTURE2D_DESC { Usage: D3D11_USAGE(4), ..flat }, &[], "usage"),
        (D3D11_TEXTURE2D_DESC { Format: DXGI_FORMAT(-1), ..flat }, &[], "format"),
        (D3D11_TEXTURE2D_DESC { MiscFlags: TILED, ..flat }, &some, "cannot have initial data"),
        (D3D11_TEXTURE2D_DESC { MiscFlags: TILE_POOL, ..flat }, &[], "TILE_POOL"),
    ] {
        assert_eq!(code(gpu.texture(desc, data)), E_INVALIDARG, "{desc:?}");
        gpu.assert_reported(words);
    }
    assert_eq!(code(gpu.buffer(buffer_desc(TILE + 1, 0, TILE_POOL), &[])), E_INVALIDARG);
    gpu.assert_reported("65537");
    assert_eq!(references(&gpu.device), 1);
}
