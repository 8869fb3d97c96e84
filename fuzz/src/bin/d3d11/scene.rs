//! A device that is ready to draw and to dispatch, so that a few calls reach the shaders.

use std::ptr::{null, null_mut};

use d3d11::bindings::*;

macro_rules! bytecode {
    ($name:literal) => {
        include_bytes!(concat!("../../../../crates/tilemu-d3d11/programs/shaders/", $name, ".dxbc"))
    };
}

pub const VERTEX: &[u8] = bytecode!("draw_pass");
const PIXEL: &[u8] = bytecode!("draw_sampling");
const COMPUTE: &[u8] = bytecode!("compute_sample_2d");
/// None has a loop that its input could make long.
pub const SHADERS: [&[u8]; 12] = [
    VERTEX,
    PIXEL,
    COMPUTE,
    bytecode!("draw_depth"),
    bytecode!("draw_instances"),
    bytecode!("draw_planet"),
    bytecode!("draw_shadowed"),
    bytecode!("draw_targets"),
    bytecode!("compute_append"),
    bytecode!("compute_buffer_views"),
    bytecode!("compute_texture_loads"),
    bytecode!("compute_typed_stores"),
];

type Result<T> = std::result::Result<T, HRESULT>;

/// The object that a call stores.
fn created<T, E: Into<HRESULT>>(
    call: impl FnOnce(Option<*mut Option<T>>) -> std::result::Result<(), E>,
) -> Result<T> {
    let mut object = None;
    call(Some(&mut object)).map_err(E::into)?;
    object.ok_or(E_POINTER)
}

fn buffer<T>(device: &ID3D11Device, values: &[T], bind: i32, misc: i32) -> Result<ID3D11Buffer> {
    let desc = D3D11_BUFFER_DESC {
        ByteWidth: size_of_val(values) as u32,
        BindFlags: bind as u32,
        MiscFlags: misc as u32,
        ..Default::default()
    };
    let data = D3D11_SUBRESOURCE_DATA { pSysMem: values.as_ptr().cast(), ..Default::default() };
    // SAFETY: the data has the buffer's size.
    created(|out| unsafe { device.CreateBuffer(&desc, Some(&data), out) })
}

pub fn indirect_arguments(device: &ID3D11Device, counts: &[u32]) -> Result<ID3D11Buffer> {
    buffer(device, counts, 0, D3D11_RESOURCE_MISC_DRAWINDIRECT_ARGS.0)
}

/// The device, and then its objects: a swap chain, a pool, and a tiled texture and target that are half mapped.
pub fn create() -> Result<Vec<IUnknown>> {
    let (mut device, mut context) = (None::<ID3D11Device>, None::<ID3D11DeviceContext>);
    // SAFETY: every pointer is to a local value, or NULL where that is allowed.
    unsafe {
        d3d11::D3D11CreateDevice(
            Default::default(),
            D3D_DRIVER_TYPE_HARDWARE,
            HMODULE::default(),
            Default::default(),
            null(),
            0,
            D3D11_SDK_VERSION,
            &mut device,
            null_mut(),
            &mut context,
        )
        .ok()?;
        let (device, context) =
            (device.ok_or(E_POINTER)?, context.ok_or(E_POINTER)?.cast::<ID3D11DeviceContext2>()?);
        let factory: IDXGIFactory2 = device.cast::<IDXGIDevice>()?.GetAdapter()?.GetParent()?;
        let one_sample = DXGI_SAMPLE_DESC { Count: 1, Quality: 0 };
        let screen = DXGI_SWAP_CHAIN_DESC1 {
            Width: 16,
            Height: 16,
            Format: DXGI_FORMAT_R8G8B8A8_UNORM,
            SampleDesc: one_sample,
            BufferUsage: DXGI_USAGE_RENDER_TARGET_OUTPUT,
            BufferCount: 2,
            SwapEffect: DXGI_SWAP_EFFECT_FLIP_SEQUENTIAL,
            ..Default::default()
        };
        let swap_chain = factory.CreateSwapChainForComposition(&device, &screen, None)?;

        let misc = D3D11_RESOURCE_MISC_TILE_POOL.0 as u32;
        let pool = D3D11_BUFFER_DESC { ByteWidth: 4 << 16, MiscFlags: misc, ..Default::default() };
        let pool = created(|out| device.CreateBuffer(&pool, None, out))?;
        let tiled = D3D11_TEXTURE2D_DESC {
            Width: 256,
            Height: 256,
            ArraySize: 1,
            Format: screen.Format,
            SampleDesc: one_sample,
            BindFlags: (D3D11_BIND_SHADER_RESOURCE.0
                | D3D11_BIND_RENDER_TARGET.0
                | D3D11_BIND_UNORDERED_ACCESS.0) as u32,
            MiscFlags: D3D11_RESOURCE_MISC_TILED.0 as u32,
            ..Default::default()
        };
        let half_mapped = |first: u32| {
            let texture = created(|out| device.CreateTexture2D(&tiled, None, out))?;
            let (start, size) =
                (Default::default(), D3D11_TILE_REGION_SIZE { NumTiles: 2, ..Default::default() });
            context.UpdateTileMappings(
                &texture,
                1,
                Some(&start),
                Some(&size),
                &pool,
                1,
                None,
                Some(&first),
                None,
                0,
            )?;
            Result::Ok(texture)
        };
        let (texture, target) = (half_mapped(0)?, half_mapped(2)?);
        let texture_view = created(|out| device.CreateShaderResourceView(&texture, None, out))?;
        let target_view = created(|out| device.CreateRenderTargetView(&target, None, out))?;

        // Each is a position and then a uv.
        let corners =
            [[-1.0f32, -1.0], [-1.0, 3.0], [3.0, -1.0]].map(|[x, y]| [x, y, 0.5, 1.0, x, y, 0.0, 0.0]);
        let vertices = buffer(&device, &corners, D3D11_BIND_VERTEX_BUFFER.0, 0)?;
        let indices = buffer(&device, &[0u32, 1, 2, u32::MAX], D3D11_BIND_INDEX_BUFFER.0, 0)?;
        let elements = [c"POSITION", c"VALUE"].map(|name| D3D11_INPUT_ELEMENT_DESC {
            SemanticName: name.into(),
            Format: DXGI_FORMAT_R32G32B32A32_FLOAT,
            AlignedByteOffset: D3D11_APPEND_ALIGNED_ELEMENT,
            ..Default::default()
        });
        context.IASetInputLayout(&created(|out| device.CreateInputLayout(&elements, VERTEX, out))?);
        context.IASetVertexBuffers(0, 1, Some(&Some(vertices.clone())), Some(&32), Some(&0));
        context.IASetIndexBuffer(&indices, DXGI_FORMAT_R32_UINT, 0);
        context.IASetPrimitiveTopology(D3D11_PRIMITIVE_TOPOLOGY_TRIANGLELIST);
        context.VSSetShader(&created(|out| device.CreateVertexShader(VERTEX, None, out))?, None);
        context.PSSetShader(&created(|out| device.CreatePixelShader(PIXEL, None, out))?, None);
        context.CSSetShader(&created(|out| device.CreateComputeShader(COMPUTE, None, out))?, None);
        context.PSSetShaderResources(0, Some(&[Some(texture_view.clone())]));
        context.CSSetShaderResources(1, Some(&[Some(texture_view.clone())]));
        context.OMSetRenderTargets(Some(&[Some(target_view.clone())]), None);
        let viewport = D3D11_VIEWPORT { Width: 16.0, Height: 16.0, MaxDepth: 1.0, ..Default::default() };
        context.RSSetViewports(Some(&[viewport]));

        Ok(vec![
            device.cast()?,
            context.cast()?,
            factory.cast()?,
            swap_chain.cast()?,
            vertices.cast()?,
            texture_view.cast()?,
            target_view.cast()?,
            pool.cast()?,
            target.cast()?,
            texture.cast()?,
        ])
    }
}
