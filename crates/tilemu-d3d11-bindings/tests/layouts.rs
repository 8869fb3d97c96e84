//! The sizes that C sees. The numbers are counted from MinGW's headers.

use tilemu_d3d11_bindings::*;

const GENERATED: &str = include_str!("../src/generated.rs");

macro_rules! methods {
    ($($interface:ident: $count:literal,)*) => {
        [$((stringify!($interface), size_of::<<$interface as Interface>::Vtable>() / size_of::<usize>(), $count)),*]
    };
}

#[test]
fn every_table_has_every_method() {
    let tables = methods! {
        ID3D11Asynchronous: 8, ID3D11BlendState: 8, ID3D11BlendState1: 9, ID3D11Buffer: 11,
        ID3D11ClassInstance: 11, ID3D11ClassLinkage: 9, ID3D11CommandList: 8, ID3D11ComputeShader: 7,
        ID3D11Counter: 9, ID3D11Debug: 12, ID3D11DepthStencilState: 8, ID3D11DepthStencilView: 9,
        ID3D11Device: 43, ID3D11Device1: 50, ID3D11Device2: 54, ID3D11DeviceChild: 7,
        ID3D11DeviceContext: 115, ID3D11DeviceContext1: 134, ID3D11DeviceContext2: 144,
        ID3D11DomainShader: 7, ID3D11GeometryShader: 7, ID3D11HullShader: 7, ID3D11InfoQueue: 38,
        ID3D11InputLayout: 7, ID3D11Multithread: 7, ID3D11PixelShader: 7, ID3D11Predicate: 9,
        ID3D11Query: 9, ID3D11RasterizerState: 8, ID3D11RasterizerState1: 9, ID3D11RenderTargetView: 9,
        ID3D11Resource: 10, ID3D11SamplerState: 8, ID3D11ShaderResourceView: 9, ID3D11Texture1D: 11,
        ID3D11Texture2D: 11, ID3D11Texture3D: 11, ID3D11UnorderedAccessView: 9, ID3D11VertexShader: 7,
        ID3D11View: 8, ID3DDeviceContextState: 7, ID3DUserDefinedAnnotation: 7, IDXGIAdapter: 10,
        IDXGIAdapter1: 11, IDXGIAdapter2: 12, IDXGIDevice: 12, IDXGIDevice1: 14, IDXGIDevice2: 17,
        IDXGIDevice3: 18, IDXGIDeviceSubObject: 8, IDXGIFactory: 12, IDXGIFactory1: 14, IDXGIFactory2: 25,
        IDXGIFactory3: 26, IDXGIObject: 7, IDXGIOutput: 19, IDXGIOutput1: 23, IDXGIOutputDuplication: 15,
        IDXGIResource: 12, IDXGIResource1: 14, IDXGISurface: 11, IDXGISurface1: 13, IDXGISurface2: 14,
        IDXGISwapChain: 18, IDXGISwapChain1: 29, IDXGISwapChain2: 36,
    };
    for (name, methods, expected) in tables {
        assert_eq!(methods, expected, "{name}");
    }
    assert_eq!(tables.len(), GENERATED.matches("define_interface!").count());
    assert_eq!(tables.len(), GENERATED.matches("implementable! {").count());
    // Bindgen leaves a private integer in place of a method whose types it was not asked for.
    let is_hole = |line: &&str| line.ends_with(": usize,") && !line.contains("pub ");
    assert_eq!(GENERATED.lines().find(is_hole), None);
}

#[test]
#[cfg(target_pointer_width = "64")]
fn structures_follow_the_systems_characters_and_handles() {
    let sizes =
        [size_of::<DXGI_ADAPTER_DESC>(), size_of::<DXGI_OUTPUT_DESC>(), size_of::<DXGI_SWAP_CHAIN_DESC>()];
    assert_eq!(sizes, if cfg!(windows) { [304, 96, 72] } else { [560, 160, 60] });
}
