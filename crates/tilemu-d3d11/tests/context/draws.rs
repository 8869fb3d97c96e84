//! Draws and dispatches, with the queries that count them and the predicates that skip them.

use crate::rig::*;

const RED: u32 = 0xff00_00ff;
const GREEN: u32 = 0xff00_ff00;

/// A target of 4 by 2 pixels, and a pipeline that paints it in one colour.
struct Canvas {
    gpu: Gpu,
    texture: ID3D11Texture2D,
    /// Red at constant 0, and green at constant 16.
    colors: ID3D11Buffer,
}

impl Canvas {
    fn new() -> Self {
        let (gpu, mut floats) = (Gpu::new(), [0.0_f32; 128]);
        [floats[0], floats[3], floats[65], floats[67]] = [1.0; 4];
        let colors = gpu.plain_buffer(floats.map(f32::to_le_bytes).as_flattened(), CONSTANT_BUFFER);
        Self { texture: gpu.plain_texture(RGBA8, [4, 2], RENDER_TARGET), colors, gpu }
    }

    fn bind(&self, context: &ID3D11DeviceContext2) {
        let device = &self.gpu.device;
        unsafe {
            let vertex =
                created(|out| device.CreateVertexShader(include_bytes!("shaders/vertex.dxbc"), None, out));
            let pixel =
                created(|out| device.CreatePixelShader(include_bytes!("shaders/pixel.dxbc"), None, out));
            context.VSSetShader(&vertex.unwrap(), None);
            context.PSSetShader(&pixel.unwrap(), None);
            context.PSSetConstantBuffers(0, Some(&[Some(self.colors.clone())]));
            context.IASetPrimitiveTopology(D3D_PRIMITIVE_TOPOLOGY(4));
            context.OMSetRenderTargets(Some(&[Some(self.gpu.target(&self.texture))]), None);
        }
        set_width(context, 4.0);
    }

    fn bound() -> (Self, ID3D11DeviceContext2) {
        let canvas = Self::new();
        let context = canvas.gpu.context();
        canvas.bind(&context);
        (canvas, context)
    }

    fn choose_green(&self, context: &ID3D11DeviceContext2) {
        unsafe {
            context.PSSetConstantBuffers1(0, 1, Some(&Some(self.colors.clone())), Some(&16), Some(&16))
        };
    }

    fn top_row(&self) -> Vec<u32> {
        words(&self.gpu.read_texture(&self.texture, 0, [16, 1]))
    }
}

fn set_width(context: &ID3D11DeviceContext2, width: f32) {
    let viewport = D3D11_VIEWPORT { Width: width, Height: 2.0, MaxDepth: 1.0, ..Default::default() };
    unsafe { context.RSSetViewports(Some(&[viewport])) };
}

#[test]
fn each_deferred_draw_has_the_state_of_its_own_time() {
    let canvas = Canvas::new();
    let deferred = canvas.gpu.deferred();
    canvas.bind(&deferred);
    unsafe {
        deferred.Draw(3, 0);
        canvas.choose_green(&deferred);
        set_width(&deferred, 1.0);
        deferred.Draw(3, 0);
        canvas.gpu.context().ExecuteCommandList(&finish(&deferred, false), false);
    }
    assert_eq!(canvas.top_row(), [GREEN, RED, RED, RED]);
    canvas.gpu.assert_clean();
}

#[test]
fn queries_count_the_draws_between_their_own_ends() {
    let (canvas, context) = Canvas::bound();
    let [outer, inner] =
        [D3D11_QUERY_PIPELINE_STATISTICS, D3D11_QUERY_OCCLUSION].map(|kind| canvas.gpu.query(kind));
    let [early, late] = [(); 2].map(|()| canvas.gpu.query(D3D11_QUERY_TIMESTAMP));
    let misc = D3D11_RESOURCE_MISC_DRAWINDIRECT_ARGS.0 as u32;
    let arguments = [9, 3, 2, 0, 0].map(u32::to_le_bytes);
    let arguments = canvas.gpu.buffer(buffer_desc(20, 0, misc), arguments.as_flattened()).unwrap();
    unsafe {
        context.Begin(&outer);
        context.End(&early);
        context.Draw(3, 0);
        context.Begin(&inner);
        assert_eq!(code(result_of::<u64>(&context, &inner)), DXGI_ERROR_INVALID_CALL);
        canvas.gpu.assert_reported("has not ended");
        context.DrawInstancedIndirect(&arguments, 4);
        [&inner, &outer, &late].into_iter().for_each(|query| context.End(query));
        context.Draw(3, 0);
    }
    assert_eq!(result_of::<u64>(&context, &inner), Ok(16));
    let counted: D3D11_QUERY_DATA_PIPELINE_STATISTICS = result_of(&context, &outer).unwrap();
    assert_eq!([counted.IAVertices, counted.IAPrimitives, counted.PSInvocations], [9, 3, 24]);
    assert!(result_of::<u64>(&context, &early).unwrap() < result_of(&context, &late).unwrap());
    canvas.gpu.assert_clean();
    assert_eq!(code(result_of::<u32>(&context, &inner)), E_INVALIDARG);
    canvas.gpu.assert_reported("DataSize is 4");
}

#[test]
fn a_predicate_is_read_when_the_work_runs() {
    let (canvas, context) = Canvas::bound();
    let predicate: ID3D11Predicate = canvas.gpu.query(D3D11_QUERY_OCCLUSION_PREDICATE).cast().unwrap();
    let (deferred, marker) = (canvas.gpu.deferred(), canvas.gpu.plain_buffer(&[0; 4], 0));
    canvas.bind(&deferred);
    canvas.choose_green(&deferred);
    unsafe {
        deferred.SetPredication(&predicate, true);
        deferred.Draw(3, 0);
        update(&deferred, &marker, None, &[1; 4], 0);
        let unless_visible = finish(&deferred, false);
        for (vertices, color, mark) in [(3, RED, 0), (0, GREEN, 1)] {
            context.Begin(&predicate);
            context.Draw(vertices, 0);
            context.End(&predicate);
            context.ExecuteCommandList(&unless_visible, true);
            assert_eq!((canvas.top_row(), canvas.gpu.read_buffer(&marker)), (vec![color; 4], vec![mark; 4]));
        }
    }
    canvas.gpu.assert_clean();
}

#[test]
fn a_draw_that_cannot_run_says_so() {
    let (canvas, context) = Canvas::bound();
    let gpu = &canvas.gpu;
    unsafe {
        let bytecode = include_bytes!("shaders/geometry.dxbc");
        let geometry = created(|out| gpu.device.CreateGeometryShader(bytecode, None, out)).unwrap();
        gpu.take_reports();
        context.GSSetShader(&geometry, None);
        context.Draw(3, 0);
        gpu.assert_reported("error[unsupported]: tilemu does not support geometry shaders");
        context.GSSetShader(None, None);
        context.DrawAuto();
        gpu.assert_reported("error[unsupported]");
        context.IASetPrimitiveTopology(D3D_PRIMITIVE_TOPOLOGY(35));
        context.Draw(3, 0);
        gpu.assert_reported("error[unsupported]: tilemu does not support tessellation");
        context.ClearState();
        context.Draw(3, 0);
        gpu.assert_reported("is bound");
    }
    assert_eq!(canvas.top_row(), [0; 4]);
}

#[test]
fn a_draw_from_a_mapped_buffer_is_a_warning() {
    let (canvas, context) = Canvas::bound();
    let constants = canvas.gpu.dynamic_buffer(16, CONSTANT_BUFFER);
    unsafe { context.PSSetConstantBuffers(0, Some(&[Some(constants.clone())])) };
    write_mapped(&context, &constants, D3D11_MAP_WRITE_DISCARD, |_| unsafe { context.Draw(3, 0) }).unwrap();
    canvas.gpu.assert_reported("warning[mapped-while-bound]");
}

#[test]
fn a_list_sets_its_initial_counts_each_time_that_it_runs() {
    let (gpu, context) = start();
    let desc = buffer_desc(64, UNORDERED_ACCESS, D3D11_RESOURCE_MISC_BUFFER_STRUCTURED.0 as u32);
    let items = gpu.buffer(D3D11_BUFFER_DESC { StructureByteStride: 4, ..desc }, &[]).unwrap();
    let range =
        D3D11_BUFFER_UAV { FirstElement: 0, NumElements: 16, Flags: D3D11_BUFFER_UAV_FLAG_APPEND.0 as u32 };
    let view = gpu.buffer_view(&items, DXGI_FORMAT_UNKNOWN, range);
    let (counts, deferred) = (gpu.plain_buffer(&[0; 8], 0), gpu.deferred());
    unsafe {
        let shader =
            created(|out| gpu.device.CreateComputeShader(include_bytes!("shaders/compute.dxbc"), None, out));
        deferred.CSSetShader(&shader.unwrap(), None);
        for (initial, offset) in [(2, 0), (u32::MAX, 4)] {
            deferred.CSSetUnorderedAccessViews(0, 1, Some(&Some(view.clone())), Some(&initial));
            deferred.Dispatch(3, 1, 1);
            deferred.CopyStructureCount(&counts, offset, &view);
        }
        let list = finish(&deferred, false);
        context.ExecuteCommandList(&list, false);
        context.ExecuteCommandList(&list, false);
    }
    assert_eq!(words(&gpu.read_buffer(&counts)), [5, 8]);
    assert_eq!(words(&gpu.read_buffer(&items))[..9], [0, 0, 7, 7, 7, 7, 7, 7, 0]);
    gpu.assert_clean();
}
