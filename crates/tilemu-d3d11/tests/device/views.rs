//! Each kind of view's description, there and back.

use std::ptr::from_ref;

use crate::support::*;

/// A description as C lays it out: the format, the dimension, and what follows.
type Words = [u32; 6];

const RGBA: u32 = DXGI_FORMAT_R8G8B8A8_UNORM.0 as u32;
const D32: u32 = DXGI_FORMAT_D32_FLOAT.0 as u32;
const RAW: u32 = DXGI_FORMAT_R32_TYPELESS.0 as u32;
const ALL: u32 = u32::MAX;

/// Creates a view with the method `$create`, and gives what GetDesc reads back.
macro_rules! read_back {
    ($name:ident, $create:ident) => {
        fn $name(gpu: &Gpu, resource: &ID3D11Resource, asked: Option<Words>) -> Result<Words, HRESULT> {
            let asked = asked.as_ref().map(|words| from_ref(words).cast());
            let view = created(|out| unsafe { gpu.device.$create(resource, asked, out) })
                .map_err(|error| error.code())?;
            let mut words = Words::default();
            unsafe { view.GetDesc(words.as_mut_ptr().cast()) };
            Ok(words)
        }
    };
}

read_back!(srv, CreateShaderResourceView);
read_back!(rtv, CreateRenderTargetView);
read_back!(dsv, CreateDepthStencilView);
read_back!(uav, CreateUnorderedAccessView);

/// Three mips and twelve slices.
fn cubes(gpu: &Gpu, format: DXGI_FORMAT, bind: u32) -> ID3D11Texture2D {
    let desc = texture_desc(format, 8, 8, bind, D3D11_RESOURCE_MISC_TEXTURECUBE.0 as u32);
    gpu.texture(D3D11_TEXTURE2D_DESC { MipLevels: 3, ArraySize: 12, ..desc }, &[]).unwrap()
}

#[test]
fn null_is_the_whole_resource() {
    let gpu = Gpu::new();
    let color = cubes(&gpu, DXGI_FORMAT_R8G8B8A8_UNORM, SHADER_RESOURCE | RENDER_TARGET | UNORDERED_ACCESS);
    assert_eq!(
        srv(&gpu, &color, None),
        Ok([RGBA, D3D11_SRV_DIMENSION_TEXTURECUBEARRAY.0 as u32, 0, 3, 0, 2])
    );
    assert_eq!(rtv(&gpu, &color, None), Ok([RGBA, D3D11_RTV_DIMENSION_TEXTURE2DARRAY.0 as u32, 0, 0, 12, 0]));
    assert_eq!(uav(&gpu, &color, None), Ok([RGBA, D3D11_UAV_DIMENSION_TEXTURE2DARRAY.0 as u32, 0, 0, 12, 0]));
    let depth = cubes(&gpu, DXGI_FORMAT_D32_FLOAT, DEPTH_STENCIL);
    assert_eq!(dsv(&gpu, &depth, None), Ok([D32, D3D11_DSV_DIMENSION_TEXTURE2DARRAY.0 as u32, 0, 0, 0, 12]));
    gpu.assert_clean();
}

#[test]
fn an_unknown_format_and_counts_of_minus_one_are_filled_in() {
    let gpu = Gpu::new();
    let color = cubes(&gpu, DXGI_FORMAT_R8G8B8A8_UNORM, SHADER_RESOURCE | RENDER_TARGET);
    assert_eq!(srv(&gpu, &color, Some([0, 5, 1, ALL, 2, ALL])), Ok([RGBA, 5, 1, 2, 2, 10]));
    assert_eq!(srv(&gpu, &color, Some([0, 10, 2, 1, 3, ALL])), Ok([RGBA, 10, 2, 1, 3, 1]));
    assert_eq!(rtv(&gpu, &color, Some([0, 5, 2, 11, ALL, 0])), Ok([RGBA, 5, 2, 11, 1, 0]));
    let depth = cubes(&gpu, DXGI_FORMAT_D32_FLOAT, DEPTH_STENCIL);
    assert_eq!(dsv(&gpu, &depth, Some([0, 4, 1, 2, 4, ALL])), Ok([D32, 4, 1, 2, 4, 8]));
    gpu.assert_clean();
}

#[test]
fn a_buffers_view_keeps_its_flags() {
    let gpu = Gpu::new();
    let bind = SHADER_RESOURCE | UNORDERED_ACCESS;
    let raw =
        gpu.buffer(buffer_desc(64, bind, D3D11_RESOURCE_MISC_BUFFER_ALLOW_RAW_VIEWS.0 as u32), &[]).unwrap();
    assert_eq!(srv(&gpu, &raw, Some([RAW, 11, 4, 8, 1, 0])), Ok([RAW, 11, 4, 8, 1, 0]));
    let desc = buffer_desc(64, bind, D3D11_RESOURCE_MISC_BUFFER_STRUCTURED.0 as u32);
    let structured = gpu.buffer(D3D11_BUFFER_DESC { StructureByteStride: 16, ..desc }, &[]).unwrap();
    assert_eq!(uav(&gpu, &structured, None), Ok([0, 1, 0, 4, 0, 0]));
    for flags in [2, 4] {
        assert_eq!(uav(&gpu, &structured, Some([0, 1, 1, 2, flags, 0])), Ok([0, 1, 1, 2, flags, 0]));
    }
    gpu.assert_clean();
    assert_eq!(uav(&gpu, &structured, Some([0, 1, 1, 2, 6, 0])), Err(E_INVALIDARG));
    gpu.assert_reported("Flags 0x6");
}

#[test]
fn a_bad_description_is_reported() {
    let gpu = Gpu::new();
    let color = cubes(&gpu, DXGI_FORMAT_R8G8B8A8_UNORM, SHADER_RESOURCE);
    for (asked, words) in [
        ([0, 0, 0, 1, 0, 1], "0 is not a ViewDimension"),
        ([0, 12, 0, 1, 0, 1], "12 is not a ViewDimension"),
        ([0, 4, 3, 1, 0, 0], "mips"),
        ([0, 10, 0, 1, 0, 0x8000_0001], "slices"),
        ([D32, 4, 0, 1, 0, 0], "D32_FLOAT"),
    ] {
        assert_eq!(srv(&gpu, &color, Some(asked)), Err(E_INVALIDARG), "{asked:?}");
        gpu.assert_reported(words);
    }
    assert_eq!(srv(&gpu, &gpu.pool(1), None), Err(E_INVALIDARG));
    gpu.assert_reported("pResource is a tile pool");
}
