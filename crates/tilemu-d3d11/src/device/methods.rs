//! The methods of ID3D11Device and its later versions.

use std::{ffi::c_void, ptr, sync::atomic::Ordering};

use tilemu_d3d11_bindings::*;

use super::{
    creation::{check_context_state, create_deferred_context, create_view},
    features, formats,
    object::Device,
    tiling,
};
use crate::{
    com::{Object, array, bytes, private_data_methods, required},
    context,
    emulator::{Failure, Fallible},
    objects::{BlendState, InputLayout, Query, RasterizerState, ShaderStage, ViewKind, require},
};

impl Object<Device> {
    /// A method that tilemu lacks. It reports `what`, and gives NULL and E_NOTIMPL.
    fn refuse<T>(&self, method: &'static str, out: Out<T>, null: T, what: &str) -> HRESULT {
        out.write(null);
        self.emulator().guard::<()>(method, || Err(Failure::unsupported(format!("{what} ({method})")))).into()
    }

    /// A method that stores one number in `out`. It stores 0 when it gives E_FAIL, and nothing for a bad argument.
    fn answer_number(
        &self,
        method: &'static str,
        out: Out<u32>,
        name: &str,
        find: impl FnOnce() -> Fallible<u32>,
    ) -> HRESULT {
        let result = self.emulator().guard(method, || {
            required((!out.is_null()).then_some(()), name)?;
            let found = find();
            if !found.as_ref().is_err_and(|failure| failure.code() == E_INVALIDARG) {
                out.write(*found.as_ref().unwrap_or(&0));
            }
            found
        });
        result.into()
    }
}

impl ID3D11Device_Impl for Object<Device> {
    fn CreateBuffer(
        &self,
        desc: In<D3D11_BUFFER_DESC>,
        initial: In<D3D11_SUBRESOURCE_DATA>,
        out: Out<Option<ID3D11Buffer>>,
    ) -> HRESULT {
        self.create("CreateBuffer", out, |_| self.create_resource("CreateBuffer", desc, initial))
    }

    fn CreateTexture1D(
        &self,
        desc: In<D3D11_TEXTURE1D_DESC>,
        initial: In<D3D11_SUBRESOURCE_DATA>,
        out: Out<Option<ID3D11Texture1D>>,
    ) -> HRESULT {
        self.create("CreateTexture1D", out, |_| self.create_resource("CreateTexture1D", desc, initial))
    }

    fn CreateTexture2D(
        &self,
        desc: In<D3D11_TEXTURE2D_DESC>,
        initial: In<D3D11_SUBRESOURCE_DATA>,
        out: Out<Option<ID3D11Texture2D>>,
    ) -> HRESULT {
        self.create("CreateTexture2D", out, |_| self.create_resource("CreateTexture2D", desc, initial))
    }

    fn CreateTexture3D(
        &self,
        desc: In<D3D11_TEXTURE3D_DESC>,
        initial: In<D3D11_SUBRESOURCE_DATA>,
        out: Out<Option<ID3D11Texture3D>>,
    ) -> HRESULT {
        self.create("CreateTexture3D", out, |_| self.create_resource("CreateTexture3D", desc, initial))
    }

    fn CreateShaderResourceView(
        &self,
        resource: Ref<ID3D11Resource>,
        desc: In<D3D11_SHADER_RESOURCE_VIEW_DESC>,
        out: Out<Option<ID3D11ShaderResourceView>>,
    ) -> HRESULT {
        self.create("CreateShaderResourceView", out, |owner| {
            create_view(owner, ViewKind::ShaderResource, resource, desc)
        })
    }

    fn CreateUnorderedAccessView(
        &self,
        resource: Ref<ID3D11Resource>,
        desc: In<D3D11_UNORDERED_ACCESS_VIEW_DESC>,
        out: Out<Option<ID3D11UnorderedAccessView>>,
    ) -> HRESULT {
        self.create("CreateUnorderedAccessView", out, |owner| {
            create_view(owner, ViewKind::UnorderedAccess, resource, desc)
        })
    }

    fn CreateRenderTargetView(
        &self,
        resource: Ref<ID3D11Resource>,
        desc: In<D3D11_RENDER_TARGET_VIEW_DESC>,
        out: Out<Option<ID3D11RenderTargetView>>,
    ) -> HRESULT {
        self.create("CreateRenderTargetView", out, |owner| {
            create_view(owner, ViewKind::RenderTarget, resource, desc)
        })
    }

    fn CreateDepthStencilView(
        &self,
        resource: Ref<ID3D11Resource>,
        desc: In<D3D11_DEPTH_STENCIL_VIEW_DESC>,
        out: Out<Option<ID3D11DepthStencilView>>,
    ) -> HRESULT {
        self.create("CreateDepthStencilView", out, |owner| {
            create_view(owner, ViewKind::DepthStencil, resource, desc)
        })
    }

    fn CreateInputLayout(
        &self,
        elements: In<D3D11_INPUT_ELEMENT_DESC>,
        count: u32,
        bytecode: *const c_void,
        length: usize,
        out: Out<Option<ID3D11InputLayout>>,
    ) -> HRESULT {
        self.create("CreateInputLayout", out, |owner| {
            const MAX: u32 = D3D11_IA_VERTEX_INPUT_STRUCTURE_ELEMENT_COUNT;
            require!(count <= MAX, "NumElements is {count}, and the limit is {MAX}");
            // SAFETY: the program promises `count` elements, their names, and `length` bytes.
            unsafe {
                let elements = required(elements.slice(count), "pInputElementDescs")?;
                InputLayout::create(
                    owner,
                    elements,
                    bytes(bytecode, length as u64, "pShaderBytecodeWithInputSignature")?,
                )
            }
        })
    }

    fn CreateVertexShader(
        &self,
        bytecode: *const c_void,
        length: usize,
        linkage: Ref<ID3D11ClassLinkage>,
        out: Out<Option<ID3D11VertexShader>>,
    ) -> HRESULT {
        self.create_shader("CreateVertexShader", ShaderStage::Vertex, (bytecode, length), linkage, out)
    }

    fn CreatePixelShader(
        &self,
        bytecode: *const c_void,
        length: usize,
        linkage: Ref<ID3D11ClassLinkage>,
        out: Out<Option<ID3D11PixelShader>>,
    ) -> HRESULT {
        self.create_shader("CreatePixelShader", ShaderStage::Pixel, (bytecode, length), linkage, out)
    }

    fn CreateComputeShader(
        &self,
        bytecode: *const c_void,
        length: usize,
        linkage: Ref<ID3D11ClassLinkage>,
        out: Out<Option<ID3D11ComputeShader>>,
    ) -> HRESULT {
        self.create_shader("CreateComputeShader", ShaderStage::Compute, (bytecode, length), linkage, out)
    }

    fn CreateGeometryShader(
        &self,
        bytecode: *const c_void,
        length: usize,
        linkage: Ref<ID3D11ClassLinkage>,
        out: Out<Option<ID3D11GeometryShader>>,
    ) -> HRESULT {
        self.create_shader("CreateGeometryShader", ShaderStage::Geometry, (bytecode, length), linkage, out)
    }

    fn CreateHullShader(
        &self,
        bytecode: *const c_void,
        length: usize,
        linkage: Ref<ID3D11ClassLinkage>,
        out: Out<Option<ID3D11HullShader>>,
    ) -> HRESULT {
        self.create_shader("CreateHullShader", ShaderStage::Hull, (bytecode, length), linkage, out)
    }

    fn CreateDomainShader(
        &self,
        bytecode: *const c_void,
        length: usize,
        linkage: Ref<ID3D11ClassLinkage>,
        out: Out<Option<ID3D11DomainShader>>,
    ) -> HRESULT {
        self.create_shader("CreateDomainShader", ShaderStage::Domain, (bytecode, length), linkage, out)
    }

    fn CreateGeometryShaderWithStreamOutput(
        &self,
        _: *const c_void,
        _: usize,
        _: In<D3D11_SO_DECLARATION_ENTRY>,
        _: u32,
        _: In<u32>,
        _: u32,
        _: u32,
        _: Ref<ID3D11ClassLinkage>,
        out: Out<Option<ID3D11GeometryShader>>,
    ) -> HRESULT {
        self.refuse("CreateGeometryShaderWithStreamOutput", out, None, "stream output")
    }

    fn CreateClassLinkage(&self, out: Out<Option<ID3D11ClassLinkage>>) -> HRESULT {
        self.refuse("CreateClassLinkage", out, None, "class linkage")
    }

    fn CreateBlendState(&self, desc: In<D3D11_BLEND_DESC>, out: Out<Option<ID3D11BlendState>>) -> HRESULT {
        self.create("CreateBlendState", out, |owner| {
            self.blend_states.get_or_create(owner, BlendState::upgrade(required(desc.get(), "pDesc")?))
        })
    }

    fn CreateDepthStencilState(
        &self,
        desc: In<D3D11_DEPTH_STENCIL_DESC>,
        out: Out<Option<ID3D11DepthStencilState>>,
    ) -> HRESULT {
        self.create("CreateDepthStencilState", out, |owner| {
            self.depth_stencil_states.get_or_create(owner, *required(desc.get(), "pDesc")?)
        })
    }

    fn CreateRasterizerState(
        &self,
        desc: In<D3D11_RASTERIZER_DESC>,
        out: Out<Option<ID3D11RasterizerState>>,
    ) -> HRESULT {
        self.create("CreateRasterizerState", out, |owner| {
            self.rasterizer_states
                .get_or_create(owner, RasterizerState::upgrade(required(desc.get(), "pDesc")?))
        })
    }

    fn CreateSamplerState(
        &self,
        desc: In<D3D11_SAMPLER_DESC>,
        out: Out<Option<ID3D11SamplerState>>,
    ) -> HRESULT {
        self.create("CreateSamplerState", out, |owner| {
            self.sampler_states.get_or_create(owner, *required(desc.get(), "pDesc")?)
        })
    }

    fn CreateQuery(&self, desc: In<D3D11_QUERY_DESC>, out: Out<Option<ID3D11Query>>) -> HRESULT {
        self.create("CreateQuery", out, |owner| Query::create(owner, *required(desc.get(), "pQueryDesc")?))
    }

    fn CreatePredicate(&self, desc: In<D3D11_QUERY_DESC>, out: Out<Option<ID3D11Predicate>>) -> HRESULT {
        self.create("CreatePredicate", out, |owner| {
            let query = Query::create(owner, *required(desc.get(), "pPredicateDesc")?)?;
            let kinds = [D3D11_QUERY_OCCLUSION_PREDICATE, D3D11_QUERY_SO_OVERFLOW_PREDICATE];
            require!(
                kinds.contains(&query.desc.Query),
                "Query must be OCCLUSION_PREDICATE or SO_OVERFLOW_PREDICATE"
            );
            Ok(query)
        })
    }

    fn CreateCounter(&self, _: In<D3D11_COUNTER_DESC>, out: Out<Option<ID3D11Counter>>) -> HRESULT {
        self.refuse("CreateCounter", out, None, "performance counters")
    }

    fn CheckCounterInfo(&self, out: Out<D3D11_COUNTER_INFO>) {
        let none = D3D11_COUNTER_INFO { NumDetectableParallelUnits: 1, ..Default::default() };
        self.answer("CheckCounterInfo", out, "pCounterInfo", none);
    }

    fn CheckCounter(
        &self,
        _: In<D3D11_COUNTER_DESC>,
        _: Out<D3D11_COUNTER_TYPE>,
        active: Out<u32>,
        _: PSTR,
        _: Out<u32>,
        _: PSTR,
        _: Out<u32>,
        _: PSTR,
        _: Out<u32>,
    ) -> HRESULT {
        self.refuse("CheckCounter", active, 0, "performance counters")
    }

    fn GetImmediateContext(&self, out: Out<Option<ID3D11DeviceContext>>) {
        self.answer("GetImmediateContext", out, "ppImmediateContext", self.immediate_context.interface());
    }

    fn CreateDeferredContext(&self, flags: u32, out: Out<Option<ID3D11DeviceContext>>) -> HRESULT {
        self.create("CreateDeferredContext", out, |owner| create_deferred_context(owner, flags))
    }

    fn OpenSharedResource(&self, _: HANDLE, _: In<GUID>, out: Out<*mut c_void>) -> HRESULT {
        self.refuse("OpenSharedResource", out, ptr::null_mut(), "shared resources")
    }

    fn CheckFormatSupport(&self, format: DXGI_FORMAT, out: Out<u32>) -> HRESULT {
        self.answer_number("CheckFormatSupport", out, "pFormatSupport", || {
            formats::support(self.owner(), format)
        })
    }

    fn CheckMultisampleQualityLevels(&self, format: DXGI_FORMAT, samples: u32, out: Out<u32>) -> HRESULT {
        let levels = || formats::quality_levels(self.owner(), format, samples, 0);
        self.answer_number("CheckMultisampleQualityLevels", out, "pNumQualityLevels", levels)
    }

    fn CheckFeatureSupport(&self, feature: D3D11_FEATURE, data: *mut c_void, size: u32) -> HRESULT {
        // SAFETY: the program promises `size` bytes.
        let check = || unsafe { features::check(self.owner(), feature, data, size) };
        self.emulator().guard("CheckFeatureSupport", check).into()
    }

    private_data_methods!();

    fn GetFeatureLevel(&self) -> D3D_FEATURE_LEVEL {
        self.owner().feature_level()
    }

    fn GetCreationFlags(&self) -> u32 {
        self.owner().flags().0
    }

    fn GetDeviceRemovedReason(&self) -> HRESULT {
        self.emulator().device().check_not_removed().map_or(DXGI_ERROR_DEVICE_REMOVED, |()| S_OK)
    }

    fn SetExceptionMode(&self, flags: u32) -> HRESULT {
        let result = self.emulator().guard("SetExceptionMode", || {
            let known = D3D11_RAISE_FLAG_DRIVER_INTERNAL_ERROR.0.cast_unsigned();
            require!(flags & !known == 0, "{flags:#x} is not a D3D11_RAISE_FLAG");
            self.exception_mode.store(flags, Ordering::Relaxed);
            Ok(())
        });
        result.into()
    }

    fn GetExceptionMode(&self) -> u32 {
        self.exception_mode.load(Ordering::Relaxed)
    }
}

impl ID3D11Device1_Impl for Object<Device> {
    fn GetImmediateContext1(&self, out: Out<Option<ID3D11DeviceContext1>>) {
        self.answer("GetImmediateContext1", out, "ppImmediateContext", self.immediate_context.interface());
    }

    fn CreateDeferredContext1(&self, flags: u32, out: Out<Option<ID3D11DeviceContext1>>) -> HRESULT {
        self.create("CreateDeferredContext1", out, |owner| create_deferred_context(owner, flags))
    }

    fn CreateBlendState1(&self, desc: In<D3D11_BLEND_DESC1>, out: Out<Option<ID3D11BlendState1>>) -> HRESULT {
        self.create("CreateBlendState1", out, |owner| {
            self.blend_states.get_or_create(owner, *required(desc.get(), "pDesc")?)
        })
    }

    fn CreateRasterizerState1(
        &self,
        desc: In<D3D11_RASTERIZER_DESC1>,
        out: Out<Option<ID3D11RasterizerState1>>,
    ) -> HRESULT {
        self.create("CreateRasterizerState1", out, |owner| {
            self.rasterizer_states.get_or_create(owner, *required(desc.get(), "pDesc")?)
        })
    }

    fn CreateDeviceContextState(
        &self,
        flags: u32,
        levels: In<D3D_FEATURE_LEVEL>,
        count: u32,
        _sdk_version: u32,
        emulated: In<GUID>,
        chosen: Out<D3D_FEATURE_LEVEL>,
        out: Out<Option<ID3DDeviceContextState>>,
    ) -> HRESULT {
        chosen.write(D3D_FEATURE_LEVEL(0));
        self.create("CreateDeviceContextState", out, |owner| {
            // SAFETY: the program promises `count` levels.
            let levels = required(unsafe { array(levels, count, "pFeatureLevels") }?, "pFeatureLevels")?;
            check_context_state(owner, flags, levels, required(emulated.get(), "EmulatedInterface")?)?;
            chosen.write(owner.feature_level());
            Ok(context::create_state(owner))
        })
    }

    fn OpenSharedResource1(&self, _: HANDLE, _: In<GUID>, out: Out<*mut c_void>) -> HRESULT {
        self.refuse("OpenSharedResource1", out, ptr::null_mut(), "shared resources")
    }

    fn OpenSharedResourceByName(&self, _: PCWSTR, _: u32, _: In<GUID>, out: Out<*mut c_void>) -> HRESULT {
        self.refuse("OpenSharedResourceByName", out, ptr::null_mut(), "shared resources")
    }
}

impl ID3D11Device2_Impl for Object<Device> {
    fn GetImmediateContext2(&self, out: Out<Option<ID3D11DeviceContext2>>) {
        self.answer("GetImmediateContext2", out, "ppImmediateContext", self.immediate_context.interface());
    }

    fn CreateDeferredContext2(&self, flags: u32, out: Out<Option<ID3D11DeviceContext2>>) -> HRESULT {
        self.create("CreateDeferredContext2", out, |owner| create_deferred_context(owner, flags))
    }

    fn GetResourceTiling(
        &self,
        resource: Ref<ID3D11Resource>,
        total_tiles: Out<u32>,
        packed_mips: Out<D3D11_PACKED_MIP_DESC>,
        tile_shape: Out<D3D11_TILE_SHAPE>,
        count: Out<u32>,
        first: u32,
        tilings: Out<D3D11_SUBRESOURCE_TILING>,
    ) {
        let found = self.emulator().guard("GetResourceTiling", || {
            // SAFETY: the program promises room for `*count` tilings.
            unsafe { tiling::describe(self.owner(), resource, first, count.read().unwrap_or(0), tilings) }
        });
        let (written, total, packed, shape) = found.unwrap_or_default();
        count.write(written);
        total_tiles.write(total);
        packed_mips.write(packed);
        tile_shape.write(shape);
    }

    fn CheckMultisampleQualityLevels1(
        &self,
        format: DXGI_FORMAT,
        samples: u32,
        flags: u32,
        out: Out<u32>,
    ) -> HRESULT {
        let levels = || formats::quality_levels(self.owner(), format, samples, flags);
        self.answer_number("CheckMultisampleQualityLevels1", out, "pNumQualityLevels", levels)
    }
}
