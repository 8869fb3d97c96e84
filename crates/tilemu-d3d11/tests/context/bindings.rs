//! Setters, getters, and the unbinding of conflicting views.

use std::{ptr, slice};

use crate::rig::*;

fn pixel_views<const N: usize>(context: &ID3D11DeviceContext2) -> [Option<ID3D11ShaderResourceView>; N] {
    let mut views = [const { None }; N];
    unsafe { context.PSGetShaderResources(0, Some(&mut views)) };
    views
}

fn first_target(context: &ID3D11DeviceContext2) -> Option<ID3D11RenderTargetView> {
    let mut target = None;
    unsafe { context.OMGetRenderTargets(Some(slice::from_mut(&mut target)), None) };
    target
}

fn view_of_mip(
    gpu: &Gpu,
    texture: &ID3D11Texture2D,
    format: DXGI_FORMAT,
    mip: u32,
) -> Option<ID3D11ShaderResourceView> {
    let mut desc = D3D11_SHADER_RESOURCE_VIEW_DESC {
        Format: format,
        ViewDimension: D3D11_SRV_DIMENSION_TEXTURE2D,
        ..Default::default()
    };
    desc.Anonymous.Texture2D = D3D11_TEX2D_SRV { MostDetailedMip: mip, MipLevels: 1 };
    Some(created(|out| unsafe { gpu.device.CreateShaderResourceView(texture, Some(&desc), out) }).unwrap())
}

#[test]
fn a_bound_object_lives_on_with_no_public_reference() {
    let (gpu, context) = start();
    let view = gpu.shader_view(&gpu.plain_texture(RGBA8, [1, 1], SHADER_RESOURCE));
    let address = view.as_raw();
    unsafe { context.PSSetShaderResources(1, Some(&[Some(view)])) };
    let [None, Some(view)] = pixel_views(&context) else { panic!("only slot 1 is filled") };
    assert_eq!((view.as_raw(), references(&view)), (address, 1));
    unsafe { context.ClearState() };
    assert_eq!(pixel_views(&context), [None, None]);
    gpu.assert_clean();
}

#[test]
fn an_output_displaces_only_the_inputs_on_its_subresource() {
    let (gpu, context) = start();
    let desc = D3D11_TEXTURE2D_DESC {
        MipLevels: 2,
        ..texture_desc(RGBA8, 2, 2, SHADER_RESOURCE | RENDER_TARGET, 0)
    };
    let texture = gpu.texture(desc, &[]).unwrap();
    let views = [0, 1].map(|mip| view_of_mip(&gpu, &texture, RGBA8, mip));
    let only_mip_1 = [None, views[1].clone()];
    unsafe {
        context.PSSetShaderResources(0, Some(&views));
        context.OMSetRenderTargets(Some(&[Some(gpu.target(&texture))]), None);
        assert_eq!(pixel_views(&context), only_mip_1);
        gpu.assert_reported("warning[binding-conflict]: \"texture 1\" is still bound as an input");
        context.PSSetShaderResources(0, Some(&views));
        assert_eq!(pixel_views(&context), only_mip_1);
        gpu.assert_reported("warning[binding-conflict]: \"texture 1\" is still bound as an output");
        context.OMSetRenderTargets(None, None);
        context.PSSetShaderResources(0, Some(&views));
    }
    assert_eq!(pixel_views(&context), views);
    gpu.assert_clean();
}

#[test]
fn the_read_only_part_of_a_depth_view_can_be_sampled() {
    let (gpu, context) = start();
    let texture = gpu.plain_texture(DXGI_FORMAT_R24G8_TYPELESS, [1, 1], SHADER_RESOURCE | DEPTH_STENCIL);
    let formats = [DXGI_FORMAT_R24_UNORM_X8_TYPELESS, DXGI_FORMAT_X24_TYPELESS_G8_UINT];
    let views = formats.map(|format| view_of_mip(&gpu, &texture, format, 0));
    for (flags, expected) in [(0, [false, false]), (1, [true, false]), (2, [false, true]), (3, [true, true])]
    {
        unsafe {
            context.OMSetRenderTargets(None, &gpu.depth_view(&texture, DXGI_FORMAT_D24_UNORM_S8_UINT, flags));
            context.PSSetShaderResources(0, Some(&views));
        }
        assert_eq!(pixel_views(&context).map(|view| view.is_some()), expected, "flags {flags}");
    }
}

#[test]
fn the_newer_of_two_outputs_wins() {
    let (gpu, context) = start();
    let texture = gpu.plain_texture(RGBA8, [1, 1], RENDER_TARGET | UNORDERED_ACCESS);
    let (target, unordered) = ([Some(gpu.target(&texture))], Some(gpu.unordered_view(&texture)));
    let mut bound = [None];
    unsafe {
        context.OMSetRenderTargets(Some(&target), None);
        context.CSSetUnorderedAccessViews(0, 1, Some(&unordered), None);
        assert_eq!(first_target(&context), None);
        context.OMSetRenderTargets(Some(&target), None);
        context.CSGetUnorderedAccessViews(0, Some(&mut bound));
        assert_eq!(bound, [None]);
        gpu.assert_clean();
        context.OMSetRenderTargetsAndUnorderedAccessViews(Some(&target), None, 1, 1, Some(&unordered), None);
    }
    gpu.assert_reported("two of the views write one subresource");
    assert_eq!([first_target(&context)], target);
}

#[test]
fn unordered_views_of_the_pixel_shader_go_unless_they_are_kept() {
    let (gpu, context) = start();
    let unordered = Some(gpu.unordered_view(&gpu.plain_texture(RGBA8, [1, 1], UNORDERED_ACCESS)));
    let target = [Some(gpu.target(&gpu.plain_texture(RGBA8, [1, 1], RENDER_TARGET)))];
    let slot_1 = || {
        let mut views = [None];
        unsafe { context.OMGetRenderTargetsAndUnorderedAccessViews(None, None, 1, Some(&mut views)) };
        views[0].take()
    };
    unsafe {
        context.OMSetRenderTargetsAndUnorderedAccessViews(None, None, 1, 1, Some(&unordered), None);
        context.OMSetRenderTargetsAndUnorderedAccessViews(
            Some(&target),
            None,
            0,
            D3D11_KEEP_UNORDERED_ACCESS_VIEWS,
            None,
            None,
        );
        assert_eq!((slot_1(), [first_target(&context)]), (unordered, target.clone()));
        context.OMSetRenderTargets(Some(&target), None);
    }
    assert_eq!(slot_1(), None);
    gpu.assert_clean();
}

#[test]
fn an_unordered_view_displaces_a_vertex_buffer() {
    let (gpu, context) = start();
    let mut buffer = Some(gpu.plain_buffer(&[0; 16], VERTEX_BUFFER | UNORDERED_ACCESS));
    let range = D3D11_BUFFER_UAV { FirstElement: 0, NumElements: 1, Flags: 0 };
    let view = Some(gpu.buffer_view(buffer.as_ref().unwrap(), DXGI_FORMAT_R32_UINT, range));
    unsafe {
        context.IASetVertexBuffers(3, 1, Some(&buffer.take()), Some(&4), Some(&0));
        context.CSSetUnorderedAccessViews(0, 1, Some(&view), None);
        context.IAGetVertexBuffers(3, 1, Some(&mut buffer), None, None);
    }
    assert_eq!(buffer, None);
    gpu.assert_reported("binding-conflict");
}

#[test]
fn a_setter_with_one_bad_argument_changes_no_slot() {
    let (gpu, context) = start();
    let (good, bad) =
        (Some(gpu.plain_buffer(&[0; 512], CONSTANT_BUFFER)), Some(gpu.plain_buffer(&[0; 16], 0)));
    let both = [good.clone(), good.clone()];
    let (mut buffer, mut range) = (None, [0; 2]);
    unsafe {
        context.VSSetConstantBuffers1(0, 1, Some(&good), Some(&16), Some(&32));
        context.VSSetConstantBuffers(0, Some(&[None, bad]));
        gpu.assert_reported("bind flag CONSTANT_BUFFER");
        context.VSSetConstantBuffers1(
            0,
            2,
            Some(both.as_ptr()),
            Some([0, 1].as_ptr()),
            Some([16, 16].as_ptr()),
        );
        gpu.assert_reported("multiples of 16");
        context.VSSetConstantBuffers1(0, 1, Some(&good), Some(&0), None);
        gpu.assert_reported("only one of");
        context.VSSetConstantBuffers1(0, u32::MAX, Some(&good), None, None);
        gpu.assert_reported("there are 14");
        context.VSSetConstantBuffers1(0, 1, Some(ptr::null()), None, None);
        gpu.assert_reported("ppConstantBuffers is NULL");
        context.VSGetConstantBuffers1(0, 1, Some(&mut buffer), Some(&mut range[0]), Some(&mut range[1]));
    }
    assert_eq!((buffer, range), (good, [16, 32]));
}

#[test]
fn scissor_rectangles_past_those_bound_read_as_zero() {
    let (gpu, context) = start();
    let rect = RECT { left: 1, top: 2, right: 3, bottom: 4 };
    let (mut count, mut rects) = (2, [rect; 3]);
    unsafe {
        context.RSSetScissorRects(Some(&[rect]));
        context.RSSetScissorRects(Some(&[rect; 17]));
        gpu.assert_reported("there are 16");
        context.RSGetScissorRects(&mut count, Some(rects.as_mut_ptr()));
    }
    assert_eq!((count, rects), (1, [rect, RECT::default(), rect]));
}

#[test]
fn a_swapped_state_takes_its_bindings_along() {
    let (gpu, context) = start();
    let [none, points, lines] = [0, 1, 2].map(D3D_PRIMITIVE_TOPOLOGY);
    let levels = [D3D_FEATURE_LEVEL_11_0];
    unsafe {
        let create = |out| {
            gpu.device.CreateDeviceContextState(0, &levels, D3D11_SDK_VERSION, &ID3D11Device::IID, None, out)
        };
        let (second, mut first) = (created(create).unwrap(), None);
        context.IASetPrimitiveTopology(points);
        context.SwapDeviceContextState(&second, Some(&mut first));
        assert_eq!(context.IAGetPrimitiveTopology(), none);
        context.IASetPrimitiveTopology(lines);
        for (state, expected) in [(&first.unwrap(), points), (&second, lines), (&second, lines)] {
            context.SwapDeviceContextState(state, None);
            assert_eq!(context.IAGetPrimitiveTopology(), expected);
        }
    }
    gpu.assert_clean();
}
