//! What ID3D11DeviceContext1 adds.

use std::ffi::c_void;

use tilemu_d3d11_bindings::*;

use crate::{
    com::Object,
    context::{copies::Destination, object::Context, stages::ConstantRanges, updates::Rows},
    objects::ShaderStage,
};

/// The setter and the getter of each stage's constant buffers, with their ranges.
macro_rules! constant_range_methods {
    ($($stage:ident: $set:ident, $get:ident;)*) => {$(
        fn $set(&self, first: u32, count: u32, buffers: In<Option<ID3D11Buffer>>, firsts: In<u32>, counts: In<u32>) {
            self.set(stringify!($set), |bound, owner| {
                let ranges = ConstantRanges { firsts, counts };
                bound[ShaderStage::$stage].set_constant_buffers(owner, [first, count], buffers, ranges)
            });
        }

        fn $get(&self, first: u32, count: u32, buffers: Out<Option<ID3D11Buffer>>, firsts: Out<u32>, counts: Out<u32>) {
            self.get(stringify!($get), |bound| {
                bound[ShaderStage::$stage].get_constant_buffers([first, count], buffers, firsts, counts)
            });
        }
    )*};
}

impl ID3D11DeviceContext1_Impl for Object<Context> {
    constant_range_methods! {
        Vertex: VSSetConstantBuffers1, VSGetConstantBuffers1;
        Hull: HSSetConstantBuffers1, HSGetConstantBuffers1;
        Domain: DSSetConstantBuffers1, DSGetConstantBuffers1;
        Geometry: GSSetConstantBuffers1, GSGetConstantBuffers1;
        Pixel: PSSetConstantBuffers1, PSGetConstantBuffers1;
        Compute: CSSetConstantBuffers1, CSGetConstantBuffers1;
    }

    fn CopySubresourceRegion1(
        &self,
        resource: Ref<ID3D11Resource>,
        subresource: u32,
        x: u32,
        y: u32,
        z: u32,
        source: Ref<ID3D11Resource>,
        from: u32,
        part: In<D3D11_BOX>,
        flags: u32,
    ) {
        let to = Destination { resource, subresource, corner: [x, y, z] };
        self.run("CopySubresourceRegion1", |call| call.copy_region(to, source, from, part, flags));
    }

    fn UpdateSubresource1(
        &self,
        resource: Ref<ID3D11Resource>,
        subresource: u32,
        part: In<D3D11_BOX>,
        data: *const c_void,
        row_pitch: u32,
        depth_pitch: u32,
        flags: u32,
    ) {
        let rows = Rows { data, row_pitch, depth_pitch };
        // SAFETY: the program promises the rows of the box.
        self.run("UpdateSubresource1", |call| unsafe {
            call.update_subresource(resource, subresource, part, rows, flags)
        });
    }

    fn DiscardResource(&self, resource: Ref<ID3D11Resource>) {
        self.run("DiscardResource", |call| call.discard_resource(resource));
    }

    fn DiscardView(&self, view: Ref<ID3D11View>) {
        self.run("DiscardView", |call| call.discard_view(view, In::default(), 0));
    }

    fn DiscardView1(&self, view: Ref<ID3D11View>, rects: In<RECT>, count: u32) {
        self.run("DiscardView1", |call| call.discard_view(view, rects, count));
    }

    fn ClearView(&self, view: Ref<ID3D11View>, color: In<f32>, rects: In<RECT>, count: u32) {
        self.run("ClearView", |call| call.clear_view(view, color, rects, count));
    }

    fn SwapDeviceContextState(
        &self,
        next: Ref<ID3DDeviceContextState>,
        previous: Out<Option<ID3DDeviceContextState>>,
    ) {
        _ = self.emulator().guard("SwapDeviceContextState", || self.swap_state(next, previous));
    }
}
