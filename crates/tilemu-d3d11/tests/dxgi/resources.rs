use std::slice;

use crate::support::*;

#[test]
fn a_surface_describes_and_maps_its_texture() {
    let gpu = Gpu::new();
    let desc = D3D11_TEXTURE2D_DESC {
        Usage: D3D11_USAGE_STAGING,
        CPUAccessFlags: CPU_READ,
        ..texture_desc(DXGI_FORMAT_R8_UINT, 3, 2, 0, 0)
    };
    let texture = gpu.texture(desc, &[initial_data(&[1, 2, 3, 4, 5, 6], 3, 0)]).unwrap();
    let (surface, mut mapped) = (texture.cast::<IDXGISurface>().unwrap(), DXGI_MAPPED_RECT::default());
    unsafe {
        let seen = surface.GetDesc().unwrap();
        assert_eq!((seen.Width, seen.Height, seen.Format), (3, 2, desc.Format));
        assert_eq!(surface.GetDevice::<ID3D11Device2>().unwrap(), gpu.device);
        surface.Map(&mut mapped, DXGI_MAP_READ).unwrap();
        assert_eq!(slice::from_raw_parts(mapped.pBits.offset(mapped.Pitch as isize), 3), [4, 5, 6]);
        surface.Unmap().unwrap();
    }
    gpu.assert_clean();
}

#[test]
fn usage_follows_the_bind_flags_and_sharing_is_named_as_unsupported() {
    let gpu = Gpu::new();
    let desc = texture_desc(DXGI_FORMAT_R32_FLOAT, 4, 4, SHADER_RESOURCE | UNORDERED_ACCESS, 0);
    let resource: IDXGIResource1 = gpu.texture(desc, &[]).unwrap().cast().unwrap();
    unsafe {
        assert_eq!(resource.GetUsage(), Ok(DXGI_USAGE_SHADER_INPUT | DXGI_USAGE_UNORDERED_ACCESS));
        assert_eq!(code(resource.CreateSharedHandle(None, 0, PCWSTR::default())), DXGI_ERROR_UNSUPPORTED);
    }
    gpu.assert_reported("does not support shared handles (CreateSharedHandle)");
}
