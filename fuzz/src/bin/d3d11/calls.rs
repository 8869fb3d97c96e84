//! The methods, called through their tables as C calls them, so that any pointer can be NULL.

use std::ptr::null_mut;

use d3d11::bindings::*;

use crate::{arguments::Arguments, scene};

/// Makes one of the calls, on an object that has its interface.
macro_rules! one_of {
    ($a:ident; $($interface:ident { $($($method:ident)|+: $arguments:tt;)* })*) => {{
        let calls: &[fn(&mut Arguments)] = &[$($($(|$a| one_of!(@call $a, $interface, $method $arguments),)+)*)*];
        $a.input.pick(calls)($a)
    }};
    (@call $a:ident, $interface:ident, $method:ident($($argument:expr),* $(,)?)) => {
        if let Some(this) = $a.find::<$interface>() {
            // SAFETY: each pointer that `Arguments` gives is NULL, or valid until the call is over.
            _ = unsafe { (this.vtable().$method)(this.as_raw(), $($argument),*) };
        }
    };
}

const SCRATCH_BYTES: u32 = 256;

impl Arguments<'_> {
    fn resource(&mut self) -> *mut std::ffi::c_void {
        self.object::<ID3D11Resource>()
    }

    fn words(&mut self, bound: u32) -> *const u32 {
        self.array(|a| a.below(bound))
    }

    fn guid(&mut self) -> *const GUID {
        let known =
            [ID3D11Texture2D::IID, IDXGISurface::IID, IDXGIAdapter::IID, IDXGIFactory::IID, IUnknown::IID];
        self.one(|a| if a.input.flag() { WKPDID_D3DDebugObjectName } else { a.input.pick(known) })
    }

    /// A buffer that holds small counts for an indirect call, or any other.
    fn indirect_arguments(&mut self) -> *mut std::ffi::c_void {
        let counts: [u32; 8] = std::array::from_fn(|_| self.strictly_below(5));
        let created =
            self.find::<ID3D11Device>().and_then(|device| scene::indirect_arguments(&device, &counts).ok());
        if self.input.rarely() { self.object::<ID3D11Buffer>() } else { self.lend(created) }
    }
}

pub fn make_one(a: &mut Arguments) {
    a.input.pick([create, bind, bind, draw, draw, transfer, transfer, tiles, tiles, order, inspect, dxgi])(a)
}

fn create(a: &mut Arguments) {
    if a.input.below(4) == 3 {
        return create_shader(a);
    }
    one_of! { a;
        ID3D11Device {
            CreateBuffer: (a.one(Arguments::buffer), a.initial_data(), a.new_object());
            CreateTexture1D: (a.one(Arguments::texture_1d), a.initial_data(), a.new_object());
            CreateTexture2D | CreateTexture2D: (a.one(Arguments::texture_2d), a.initial_data(), a.new_object());
            CreateTexture3D: (a.one(Arguments::texture_3d), a.initial_data(), a.new_object());
            CreateShaderResourceView | CreateUnorderedAccessView | CreateRenderTargetView | CreateDepthStencilView: (
                a.resource(), a.optional(Arguments::view), a.new_object());
            CreateInputLayout: (
                a.input_elements(), a.length, scene::VERTEX.as_ptr().cast(), scene::VERTEX.len(), a.new_object());
            CreateBlendState: (a.one(Arguments::blend), a.new_object());
            CreateDepthStencilState: (a.one(Arguments::depth_stencil), a.new_object());
            CreateRasterizerState: (a.one(Arguments::rasterizer), a.new_object());
            CreateSamplerState: (a.one(Arguments::sampler), a.new_object());
            CreateQuery | CreatePredicate: (a.one(Arguments::query), a.new_object());
            CreateDeferredContext: (a.below(1), a.new_object());
            CreateClassLinkage: (a.new_object());
        }
        ID3D11Device1 {
            CreateDeviceContextState: (
                a.below(1), a.array(|_| D3D_FEATURE_LEVEL_11_0), a.length, D3D11_SDK_VERSION,
                a.one(|_| ID3D11Device1::IID), a.result(), a.new_object());
        }
    }
}

/// The bytecode may be cut short, or be for another stage.
fn create_shader(a: &mut Arguments) {
    let Some(device) = a.find::<ID3D11Device>() else { return };
    let table = device.vtable();
    let create = a.input.pick([
        table.CreatePixelShader,
        table.CreateComputeShader,
        table.CreateVertexShader,
        table.CreateGeometryShader,
    ]);
    let whole = a.input.pick(scene::SHADERS);
    let length = whole.len().min(a.usually::<u32, 1>([whole.len() as u32]) as usize);
    let bytecode = a.pointer(whole[..length].to_vec()).cast();
    // SAFETY: as in `one_of`.
    _ = unsafe {
        create(device.as_raw(), bytecode, length, a.object::<ID3D11ClassLinkage>(), a.new_object())
    };
}

fn bind(a: &mut Arguments) {
    one_of! { a;
        ID3D11DeviceContext {
            VSSetConstantBuffers | PSSetConstantBuffers | CSSetConstantBuffers | GSSetConstantBuffers: (
                a.below(2), a.length, a.objects::<ID3D11Buffer>());
            VSSetShaderResources | PSSetShaderResources | CSSetShaderResources | HSSetShaderResources: (
                a.below(2), a.length, a.objects::<ID3D11ShaderResourceView>());
            VSSetSamplers | PSSetSamplers | CSSetSamplers | DSSetSamplers: (
                a.below(2), a.length, a.objects::<ID3D11SamplerState>());
            VSSetShader: (a.object::<ID3D11VertexShader>(), null_mut(), 0);
            PSSetShader: (a.object::<ID3D11PixelShader>(), null_mut(), 0);
            CSSetShader: (a.object::<ID3D11ComputeShader>(), null_mut(), 0);
            CSSetUnorderedAccessViews: (a.below(4), a.length, a.objects::<ID3D11UnorderedAccessView>(), a.words(4));
            IASetInputLayout: (a.object::<ID3D11InputLayout>());
            IASetVertexBuffers: (a.below(2), a.length, a.objects::<ID3D11Buffer>(), a.words(64), a.words(64));
            IASetIndexBuffer: (a.object::<ID3D11Buffer>(), a.format(), a.position());
            IASetPrimitiveTopology: (a.below(14));
            SOSetTargets: (a.length, a.objects::<ID3D11Buffer>(), a.words(4));
            RSSetState: (a.object::<ID3D11RasterizerState>());
            RSSetViewports: (a.length, a.array(Arguments::viewport));
            RSSetScissorRects: (a.length, a.array(Arguments::rectangle));
            OMSetRenderTargets: (a.length, a.objects::<ID3D11RenderTargetView>(), a.object::<ID3D11DepthStencilView>());
            OMSetRenderTargetsAndUnorderedAccessViews: (
                a.input.pick([a.length, D3D11_KEEP_RENDER_TARGETS_AND_DEPTH_STENCIL]),
                a.objects::<ID3D11RenderTargetView>(), a.object::<ID3D11DepthStencilView>(), a.below(5),
                a.input.pick([a.length, D3D11_KEEP_UNORDERED_ACCESS_VIEWS]),
                a.objects::<ID3D11UnorderedAccessView>(), a.words(4));
            OMSetBlendState: (a.object::<ID3D11BlendState>(), a.color(), a.usually([u32::MAX, 5]));
            OMSetDepthStencilState: (a.object::<ID3D11DepthStencilState>(), a.below(256));
            SetPredication: (a.object::<ID3D11Predicate>(), a.below(2));
            ClearState: ();
        }
        ID3D11DeviceContext1 {
            VSSetConstantBuffers1 | CSSetConstantBuffers1: (
                a.below(2), a.length, a.objects::<ID3D11Buffer>(), a.array(Arguments::position),
                a.array(Arguments::position));
            SwapDeviceContextState: (a.object::<ID3DDeviceContextState>(), a.new_object());
        }
    }
}

fn draw(a: &mut Arguments) {
    one_of! { a;
        ID3D11DeviceContext {
            Draw: (a.strictly_below(16), a.below(8));
            DrawIndexed: (a.strictly_below(16), a.below(8), a.below(8));
            DrawInstanced: (a.strictly_below(16), a.strictly_below(3), a.below(8), a.below(8));
            DrawIndexedInstanced: (a.strictly_below(16), a.strictly_below(3), a.below(8), a.below(8), a.below(8));
            DrawInstancedIndirect | DrawIndexedInstancedIndirect | DispatchIndirect: (
                a.indirect_arguments(), a.position());
            Dispatch | Dispatch: (a.size([1, 2]), a.size([1, 2]), a.size([1]));
            DrawAuto: ();
        }
    }
}

fn transfer(a: &mut Arguments) {
    one_of! { a;
        ID3D11DeviceContext {
            Map: (a.resource(), a.below(2), a.below(6), a.usually([0, D3D11_MAP_FLAG_DO_NOT_WAIT.0 as u32]), a.result());
            Unmap: (a.resource(), a.below(2));
            CopyResource: (a.resource(), a.resource());
            CopySubresourceRegion: (
                a.resource(), a.below(3), a.position(), a.position(), a.below(1), a.resource(), a.below(3),
                a.optional(Arguments::region));
            UpdateSubresource: (a.resource(), a.below(3), a.optional(Arguments::region), a.data(), a.pitch(), a.pitch());
            ResolveSubresource: (a.resource(), a.below(2), a.resource(), a.below(2), a.format());
            CopyStructureCount: (a.object::<ID3D11Buffer>(), a.position(), a.object::<ID3D11UnorderedAccessView>());
            ClearRenderTargetView: (a.object::<ID3D11RenderTargetView>(), a.color());
            ClearUnorderedAccessViewUint | ClearUnorderedAccessViewFloat: (
                a.object::<ID3D11UnorderedAccessView>(), a.color().cast());
            ClearDepthStencilView: (a.object::<ID3D11DepthStencilView>(), a.below(4), a.input.float(1.0), a.input.any());
            GenerateMips: (a.object::<ID3D11ShaderResourceView>());
            SetResourceMinLOD: (a.resource(), a.input.float(4.0));
        }
        ID3D11DeviceContext1 {
            CopySubresourceRegion1: (
                a.resource(), a.below(3), a.position(), a.position(), a.below(2), a.resource(), a.below(3),
                a.optional(Arguments::region), a.below(3));
            UpdateSubresource1: (
                a.resource(), a.below(3), a.optional(Arguments::region), a.data(), a.pitch(), a.pitch(), a.below(3));
            ClearView: (a.object::<ID3D11View>(), a.color(), a.array(Arguments::rectangle), a.length);
            DiscardResource: (a.resource());
            DiscardView: (a.object::<ID3D11View>());
            DiscardView1: (a.object::<ID3D11View>(), a.array(Arguments::rectangle), a.length);
        }
    }
}

fn tiles(a: &mut Arguments) {
    one_of! { a;
        ID3D11DeviceContext2 {
            UpdateTileMappings | UpdateTileMappings: (
                a.resource(), a.length, a.array(Arguments::tile), a.array(Arguments::tile_region),
                a.object::<ID3D11Buffer>(), a.length, a.words(5), a.words(4), a.words(5), a.below(2));
            CopyTileMappings: (
                a.resource(), a.one(Arguments::tile), a.resource(), a.one(Arguments::tile),
                a.one(Arguments::tile_region), a.below(2));
            CopyTiles: (
                a.resource(), a.one(Arguments::tile), a.one(Arguments::tile_region), a.object::<ID3D11Buffer>(),
                a.input.near(65536), a.below(6));
            UpdateTiles: (a.resource(), a.one(Arguments::tile), a.one(Arguments::tile_region), a.data(), a.below(2));
            ResizeTilePool: (a.object::<ID3D11Buffer>(), a.input.near(8).wrapping_mul(65536));
            TiledResourceBarrier: (a.object::<ID3D11DeviceChild>(), a.object::<ID3D11DeviceChild>());
        }
        ID3D11Device2 {
            GetResourceTiling: (a.resource(), a.result(), a.result(), a.result(), a.result(), a.below(3), a.result());
        }
    }
}

fn order(a: &mut Arguments) {
    one_of! { a;
        ID3D11DeviceContext {
            Begin | End: (a.object::<ID3D11Asynchronous>());
            GetData: (a.object::<ID3D11Asynchronous>(), a.result(), a.input.pick([0, 4, 8, 16, 88]), a.below(2));
            FinishCommandList: (a.below(2), a.new_object());
            ExecuteCommandList: (a.object::<ID3D11CommandList>(), a.below(2));
            Flush: ();
        }
    }
}

fn inspect(a: &mut Arguments) {
    one_of! { a;
        ID3D11Device {
            CheckFormatSupport: (a.format(), a.result());
            CheckMultisampleQualityLevels: (a.format(), a.below(9), a.result());
            CheckFeatureSupport: (a.below(20), a.result(), 4 * a.strictly_below(16));
            GetImmediateContext: (a.new_object());
        }
        ID3D11DeviceChild {
            GetDevice: (a.new_object());
            SetPrivateData: (a.guid(), a.strictly_below(SCRATCH_BYTES), a.data());
            GetPrivateData: (a.guid(), a.result(), a.result());
        }
        ID3D11View { GetResource: (a.new_object()); }
        ID3D11DeviceContext {
            VSGetConstantBuffers | PSGetShaderResources | CSGetSamplers | CSGetUnorderedAccessViews: (
                a.below(2), a.length, a.new_object());
            VSGetShader | PSGetShader | CSGetShader | GSGetShader: (a.new_object(), a.new_object(), a.result());
            IAGetInputLayout | RSGetState: (a.new_object());
            IAGetVertexBuffers: (a.below(2), a.length, a.new_object(), a.result(), a.result());
            IAGetIndexBuffer | OMGetBlendState: (a.new_object(), a.result(), a.result());
            OMGetDepthStencilState | GetPredication: (a.new_object(), a.result());
            OMGetRenderTargetsAndUnorderedAccessViews: (
                a.length, a.new_object(), a.new_object(), a.below(4), a.length, a.new_object());
            RSGetViewports | RSGetScissorRects: (a.result(), a.result());
            SOGetTargets: (a.length, a.new_object());
            GetResourceMinLOD: (a.resource());
        }
    }
}

fn dxgi(a: &mut Arguments) {
    one_of! { a;
        IDXGIObject { GetParent: (a.guid(), a.new_object()); }
        IDXGIAdapter { EnumOutputs: (a.below(2), a.new_object()); }
        IDXGIOutput { GetDisplayModeList: (a.format(), a.below(4), a.result(), a.result()); }
        IDXGIFactory2 {
            CreateSwapChainForHwnd: (
                a.object::<ID3D11Device>(), HWND(1), a.one(Arguments::swap_chain), null_mut(),
                a.object::<IDXGIOutput>(), a.new_object());
        }
        IDXGISwapChain {
            Present | Present: (a.below(5), a.below(3));
            GetBuffer: (a.below(3), a.guid(), a.new_object());
            ResizeBuffers: (a.below(4), a.size([16, 100]), a.size([16, 100]), a.format(), a.below(1));
            SetFullscreenState: (a.below(2), a.object::<IDXGIOutput>());
            GetDesc: (a.result());
        }
        IDXGISurface {
            GetDesc: (a.result());
            Map: (a.result(), a.below(8));
            Unmap: ();
        }
    }
}
