//! ID3D11DeviceContext.

use std::ffi::c_void;

use tilemu_d3d11_bindings::*;
use tilemu_shader::{DispatchCall, DrawCall};

use super::state_methods::{object_methods, stage_methods};
use crate::{
    com::{Object, required},
    context::{
        arguments::resource,
        bound::Bound,
        copies::Destination,
        object::Context,
        outputs::{GivenTargets, GivenUavs, get_outputs},
        rasterizer::get_list,
        updates::Rows,
    },
    objects::ShaderStage::*,
};

impl ID3D11DeviceContext_Impl for Object<Context> {
    stage_methods! {
        Vertex, ID3D11VertexShader:
            VSSetShader, VSSetConstantBuffers, VSSetShaderResources, VSSetSamplers,
            VSGetShader, VSGetConstantBuffers, VSGetShaderResources, VSGetSamplers;
        Hull, ID3D11HullShader:
            HSSetShader, HSSetConstantBuffers, HSSetShaderResources, HSSetSamplers,
            HSGetShader, HSGetConstantBuffers, HSGetShaderResources, HSGetSamplers;
        Domain, ID3D11DomainShader:
            DSSetShader, DSSetConstantBuffers, DSSetShaderResources, DSSetSamplers,
            DSGetShader, DSGetConstantBuffers, DSGetShaderResources, DSGetSamplers;
        Geometry, ID3D11GeometryShader:
            GSSetShader, GSSetConstantBuffers, GSSetShaderResources, GSSetSamplers,
            GSGetShader, GSGetConstantBuffers, GSGetShaderResources, GSGetSamplers;
        Pixel, ID3D11PixelShader:
            PSSetShader, PSSetConstantBuffers, PSSetShaderResources, PSSetSamplers,
            PSGetShader, PSGetConstantBuffers, PSGetShaderResources, PSGetSamplers;
        Compute, ID3D11ComputeShader:
            CSSetShader, CSSetConstantBuffers, CSSetShaderResources, CSSetSamplers,
            CSGetShader, CSGetConstantBuffers, CSGetShaderResources, CSGetSamplers;
    }

    object_methods! {
        IASetInputLayout, IAGetInputLayout: input_layout: ID3D11InputLayout, "pInputLayout";
        RSSetState, RSGetState: rasterizer: ID3D11RasterizerState, "pRasterizerState";
        OMSetDepthStencilState, OMGetDepthStencilState:
            depth_stencil: ID3D11DepthStencilState, "pDepthStencilState", stencil_reference;
    }

    fn IASetPrimitiveTopology(&self, topology: D3D_PRIMITIVE_TOPOLOGY) {
        self.set("IASetPrimitiveTopology", |bound, _| bound.set_topology(topology));
    }

    fn IAGetPrimitiveTopology(&self, topology: Out<D3D_PRIMITIVE_TOPOLOGY>) {
        self.get("IAGetPrimitiveTopology", |bound| {
            required(topology.write(bound.topology).then_some(()), "pTopology")
        });
    }

    fn IASetVertexBuffers(
        &self,
        first: u32,
        count: u32,
        buffers: In<Option<ID3D11Buffer>>,
        strides: In<u32>,
        offsets: In<u32>,
    ) {
        self.set("IASetVertexBuffers", |bound, owner| {
            bound.set_vertex_buffers(owner, [first, count], buffers, strides, offsets)
        });
    }

    fn IAGetVertexBuffers(
        &self,
        first: u32,
        count: u32,
        buffers: Out<Option<ID3D11Buffer>>,
        strides: Out<u32>,
        offsets: Out<u32>,
    ) {
        self.get("IAGetVertexBuffers", |bound| {
            bound.get_vertex_buffers([first, count], buffers, strides, offsets)
        });
    }

    fn IASetIndexBuffer(&self, buffer: Ref<ID3D11Buffer>, format: DXGI_FORMAT, offset: u32) {
        self.set("IASetIndexBuffer", |bound, owner| bound.set_index_buffer(owner, buffer, format, offset));
    }

    fn IAGetIndexBuffer(
        &self,
        buffer: Out<Option<ID3D11Buffer>>,
        format: Out<DXGI_FORMAT>,
        offset: Out<u32>,
    ) {
        self.get("IAGetIndexBuffer", |bound| bound.get_index_buffer(buffer, format, offset));
    }

    fn SOSetTargets(&self, count: u32, buffers: In<Option<ID3D11Buffer>>, _offsets: In<u32>) {
        self.set("SOSetTargets", |bound, owner| bound.set_stream_outputs(owner, count, buffers));
    }

    fn SOGetTargets(&self, count: u32, buffers: Out<Option<ID3D11Buffer>>) {
        self.get("SOGetTargets", |bound| bound.get_stream_outputs(count, buffers));
    }

    fn RSSetViewports(&self, count: u32, viewports: In<D3D11_VIEWPORT>) {
        self.set("RSSetViewports", |bound, owner| bound.set_viewports(owner, count, viewports));
    }

    fn RSGetViewports(&self, count: Out<u32>, viewports: Out<D3D11_VIEWPORT>) {
        self.get("RSGetViewports", |bound| get_list(&bound.viewports, count, viewports));
    }

    fn RSSetScissorRects(&self, count: u32, rects: In<RECT>) {
        self.set("RSSetScissorRects", |bound, _| bound.set_scissors(count, rects));
    }

    fn RSGetScissorRects(&self, count: Out<u32>, rects: Out<RECT>) {
        self.get("RSGetScissorRects", |bound| get_list(&bound.scissors, count, rects));
    }

    fn OMSetRenderTargets(
        &self,
        count: u32,
        colors: In<Option<ID3D11RenderTargetView>>,
        depth: Ref<ID3D11DepthStencilView>,
    ) {
        let targets = GivenTargets { count, colors, depth };
        self.run("OMSetRenderTargets", |call| call.set_outputs(targets, GivenUavs::default()));
    }

    fn OMGetRenderTargets(
        &self,
        count: u32,
        colors: Out<Option<ID3D11RenderTargetView>>,
        depth: Out<Option<ID3D11DepthStencilView>>,
    ) {
        self.get("OMGetRenderTargets", |bound| bound.get_targets(count, colors, depth));
    }

    fn OMSetRenderTargetsAndUnorderedAccessViews(
        &self,
        target_count: u32,
        colors: In<Option<ID3D11RenderTargetView>>,
        depth: Ref<ID3D11DepthStencilView>,
        first: u32,
        count: u32,
        views: In<Option<ID3D11UnorderedAccessView>>,
        initial_counts: In<u32>,
    ) {
        let targets = GivenTargets { count: target_count, colors, depth };
        let uavs = GivenUavs { first, count, views, initial_counts };
        self.run("OMSetRenderTargetsAndUnorderedAccessViews", |call| call.set_outputs(targets, uavs));
    }

    fn OMGetRenderTargetsAndUnorderedAccessViews(
        &self,
        target_count: u32,
        colors: Out<Option<ID3D11RenderTargetView>>,
        depth: Out<Option<ID3D11DepthStencilView>>,
        first: u32,
        count: u32,
        views: Out<Option<ID3D11UnorderedAccessView>>,
    ) {
        self.get("OMGetRenderTargetsAndUnorderedAccessViews", |bound| {
            bound.get_targets(target_count, colors, depth)?;
            get_outputs(&bound.pixel_uavs, [first, count], views)
        });
    }

    fn OMSetBlendState(&self, state: Ref<ID3D11BlendState>, factor: In<f32>, sample_mask: u32) {
        self.set("OMSetBlendState", |bound, owner| bound.set_blend(owner, state, factor, sample_mask));
    }

    fn OMGetBlendState(&self, state: Out<Option<ID3D11BlendState>>, factor: Out<f32>, sample_mask: Out<u32>) {
        self.get("OMGetBlendState", |bound| bound.get_blend(state, factor, sample_mask));
    }

    fn CSSetUnorderedAccessViews(
        &self,
        first: u32,
        count: u32,
        views: In<Option<ID3D11UnorderedAccessView>>,
        initial_counts: In<u32>,
    ) {
        let uavs = GivenUavs { first, count, views, initial_counts };
        self.run("CSSetUnorderedAccessViews", |call| call.set_compute_uavs(uavs));
    }

    fn CSGetUnorderedAccessViews(
        &self,
        first: u32,
        count: u32,
        views: Out<Option<ID3D11UnorderedAccessView>>,
    ) {
        self.get("CSGetUnorderedAccessViews", |bound| {
            get_outputs(&bound.compute_uavs, [first, count], views)
        });
    }

    fn SetPredication(&self, predicate: Ref<ID3D11Predicate>, value: BOOL) {
        self.set("SetPredication", |bound, owner| bound.set_predication(owner, predicate, value));
    }

    fn GetPredication(&self, predicate: Out<Option<ID3D11Predicate>>, value: Out<BOOL>) {
        self.get("GetPredication", |bound| bound.get_predication(predicate, value));
    }

    fn ClearState(&self) {
        self.set("ClearState", |bound, _| {
            *bound = Bound::default();
            Ok(())
        });
    }

    fn Draw(&self, vertices: u32, start_vertex: u32) {
        self.run("Draw", |call| call.draw(DrawCall::Plain { vertices, start_vertex }));
    }

    fn DrawIndexed(&self, indices: u32, start_index: u32, base_vertex: i32) {
        self.run("DrawIndexed", |call| call.draw(DrawCall::Indexed { indices, start_index, base_vertex }));
    }

    fn DrawInstanced(&self, vertices: u32, instances: u32, start_vertex: u32, start_instance: u32) {
        let draw = DrawCall::Instanced { vertices, instances, start_vertex, start_instance };
        self.run(draw.name(), |call| call.draw(draw));
    }

    fn DrawIndexedInstanced(
        &self,
        indices: u32,
        instances: u32,
        start_index: u32,
        base_vertex: i32,
        start_instance: u32,
    ) {
        let draw =
            DrawCall::IndexedInstanced { indices, instances, start_index, base_vertex, start_instance };
        self.run(draw.name(), |call| call.draw(draw));
    }

    fn DrawInstancedIndirect(&self, buffer: Ref<ID3D11Buffer>, offset: u32) {
        self.run("DrawInstancedIndirect", |call| {
            let arguments = resource(call.owner, buffer, "pBufferForArgs")?;
            call.draw(DrawCall::InstancedIndirect { arguments, offset })
        });
    }

    fn DrawIndexedInstancedIndirect(&self, buffer: Ref<ID3D11Buffer>, offset: u32) {
        self.run("DrawIndexedInstancedIndirect", |call| {
            let arguments = resource(call.owner, buffer, "pBufferForArgs")?;
            call.draw(DrawCall::IndexedInstancedIndirect { arguments, offset })
        });
    }

    fn DrawAuto(&self) {
        self.run("DrawAuto", |call| call.draw_auto());
    }

    fn Dispatch(&self, x: u32, y: u32, z: u32) {
        self.run("Dispatch", |call| call.dispatch(DispatchCall::Groups([x, y, z])));
    }

    fn DispatchIndirect(&self, buffer: Ref<ID3D11Buffer>, offset: u32) {
        self.run("DispatchIndirect", |call| {
            let arguments = resource(call.owner, buffer, "pBufferForArgs")?;
            call.dispatch(DispatchCall::Indirect { arguments, offset })
        });
    }

    fn Map(
        &self,
        resource: Ref<ID3D11Resource>,
        subresource: u32,
        kind: D3D11_MAP,
        flags: u32,
        out: Out<D3D11_MAPPED_SUBRESOURCE>,
    ) -> HRESULT {
        self.call("Map", |call| call.map(resource, subresource, kind, flags, out))
    }

    fn Unmap(&self, resource: Ref<ID3D11Resource>, subresource: u32) {
        self.run("Unmap", |call| call.unmap(resource, subresource));
    }

    fn UpdateSubresource(
        &self,
        resource: Ref<ID3D11Resource>,
        subresource: u32,
        part: In<D3D11_BOX>,
        data: *const c_void,
        row_pitch: u32,
        depth_pitch: u32,
    ) {
        let rows = Rows { data, row_pitch, depth_pitch };
        // SAFETY: the program promises the rows of the box.
        self.run("UpdateSubresource", |call| unsafe {
            call.update_subresource(resource, subresource, part, rows, 0)
        });
    }

    fn CopySubresourceRegion(
        &self,
        resource: Ref<ID3D11Resource>,
        subresource: u32,
        x: u32,
        y: u32,
        z: u32,
        source: Ref<ID3D11Resource>,
        from: u32,
        part: In<D3D11_BOX>,
    ) {
        let to = Destination { resource, subresource, corner: [x, y, z] };
        self.run("CopySubresourceRegion", |call| call.copy_region(to, source, from, part, 0));
    }

    fn CopyResource(&self, destination: Ref<ID3D11Resource>, source: Ref<ID3D11Resource>) {
        self.run("CopyResource", |call| call.copy_resource(destination, source));
    }

    fn CopyStructureCount(
        &self,
        buffer: Ref<ID3D11Buffer>,
        offset: u32,
        view: Ref<ID3D11UnorderedAccessView>,
    ) {
        self.run("CopyStructureCount", |call| call.copy_structure_count(buffer, offset, view));
    }

    fn ResolveSubresource(
        &self,
        destination: Ref<ID3D11Resource>,
        to: u32,
        source: Ref<ID3D11Resource>,
        from: u32,
        format: DXGI_FORMAT,
    ) {
        self.run("ResolveSubresource", |call| call.resolve(destination, to, source, from, format));
    }

    fn GenerateMips(&self, view: Ref<ID3D11ShaderResourceView>) {
        self.run("GenerateMips", |call| call.generate_mips(view));
    }

    fn SetResourceMinLOD(&self, resource: Ref<ID3D11Resource>, min_lod: f32) {
        self.run("SetResourceMinLOD", |call| call.set_min_lod(resource, min_lod));
    }

    fn GetResourceMinLOD(&self, given: Ref<ID3D11Resource>) -> f32 {
        let min_lod = || Ok(resource(self.owner(), given, "pResource")?.min_lod());
        self.emulator().guard("GetResourceMinLOD", min_lod).unwrap_or(0.0)
    }

    fn ClearRenderTargetView(&self, view: Ref<ID3D11RenderTargetView>, color: In<f32>) {
        self.run("ClearRenderTargetView", |call| call.clear_render_target(view, color));
    }

    fn ClearUnorderedAccessViewUint(&self, view: Ref<ID3D11UnorderedAccessView>, values: In<u32>) {
        self.run("ClearUnorderedAccessViewUint", |call| call.clear_to_bits(view, values));
    }

    fn ClearUnorderedAccessViewFloat(&self, view: Ref<ID3D11UnorderedAccessView>, values: In<f32>) {
        self.run("ClearUnorderedAccessViewFloat", |call| call.clear_to_floats(view, values));
    }

    fn ClearDepthStencilView(&self, view: Ref<ID3D11DepthStencilView>, flags: u32, depth: f32, stencil: u8) {
        self.run("ClearDepthStencilView", |call| call.clear_depth_stencil(view, flags, depth, stencil));
    }

    fn Begin(&self, query: Ref<ID3D11Asynchronous>) {
        self.run("Begin", |call| call.begin_query(query));
    }

    fn End(&self, query: Ref<ID3D11Asynchronous>) {
        self.run("End", |call| call.end_query(query));
    }

    fn GetData(&self, query: Ref<ID3D11Asynchronous>, data: *mut c_void, size: u32, flags: u32) -> HRESULT {
        // SAFETY: the program promises room for as many bytes as it says.
        self.call("GetData", |call| unsafe { call.get_data(query, data, size, flags) })
    }

    fn FinishCommandList(&self, restores_state: BOOL, list: Out<Option<ID3D11CommandList>>) -> HRESULT {
        self.call("FinishCommandList", |call| call.finish_list(restores_state, self.flags, list))
    }

    fn ExecuteCommandList(&self, list: Ref<ID3D11CommandList>, restores_state: BOOL) {
        self.run("ExecuteCommandList", |call| call.execute_list(list, restores_state));
    }

    fn Flush(&self) {
        self.run("Flush", |call| call.flush());
    }

    fn GetType(&self) -> D3D11_DEVICE_CONTEXT_TYPE {
        if self.is_deferred { D3D11_DEVICE_CONTEXT_DEFERRED } else { D3D11_DEVICE_CONTEXT_IMMEDIATE }
    }

    fn GetContextFlags(&self) -> u32 {
        self.flags
    }
}
