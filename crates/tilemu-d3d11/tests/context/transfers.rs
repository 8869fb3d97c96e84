//! Updates, copies, resolves and mips.

use std::ptr;

use crate::rig::*;

/// A volume of bytes with two mips, the first 2 by 1 by 4.
fn volume(gpu: &Gpu, usage: D3D11_USAGE) -> ID3D11Texture3D {
    let desc = D3D11_TEXTURE3D_DESC {
        Width: 2,
        Height: 1,
        Depth: 4,
        MipLevels: 2,
        Format: DXGI_FORMAT_R8_UNORM,
        Usage: usage,
        CPUAccessFlags: if usage == D3D11_USAGE_STAGING { CPU_READ } else { 0 },
        ..Default::default()
    };
    created(|out| unsafe { gpu.device.CreateTexture3D(&desc, None, out) }).unwrap()
}

fn read_volume(gpu: &Gpu, source: &ID3D11Texture3D, mip: u32) -> Vec<u8> {
    let staging = volume(gpu, D3D11_USAGE_STAGING);
    gpu.copy(&staging, source);
    gpu.read_staging(&staging, mip, [2 >> mip, 1, 4 >> mip])
}

#[test]
fn a_volumes_subresource_is_a_mip_with_all_its_depth() {
    let (gpu, context) = start();
    let volume = volume(&gpu, D3D11_USAGE_DEFAULT);
    let padded: [u8; 11] = [1, 2, 0, 3, 4, 0, 5, 6, 0, 7, 8];
    unsafe {
        context.UpdateSubresource(&volume, 0, None, padded.as_ptr().cast(), 2, 3);
        context.CopySubresourceRegion(&volume, 1, 0, 0, 0, &volume, 0, Some(&part([1, 2], [0, 1], [2, 4])));
        assert_eq!(read_volume(&gpu, &volume, 1), [6, 8]);
        context.CopySubresourceRegion1(
            &volume,
            0,
            0,
            0,
            1,
            &volume,
            0,
            Some(&part([0, 2], [0, 1], [0, 3])),
            0,
        );
        assert_eq!(read_volume(&gpu, &volume, 0), [1, 2, 1, 2, 3, 4, 5, 6]);
        context.CopySubresourceRegion1(
            &volume,
            0,
            0,
            0,
            0,
            &volume,
            0,
            Some(&part([0, 2], [0, 1], [1, 4])),
            0,
        );
        assert_eq!(read_volume(&gpu, &volume, 0), [1, 2, 3, 4, 5, 6, 5, 6]);
        gpu.assert_clean();

        context.UpdateSubresource(&volume, 2, None, padded.as_ptr().cast(), 2, 3);
        gpu.assert_reported("the volume has no mip 2");
        context.CopySubresourceRegion(&volume, 1, 0, 0, 1, &volume, 0, Some(&part([0, 1], [0, 1], [0, 2])));
        gpu.assert_reported("depth slices 1..3 of mip 1, which has 2");
    }
    assert_eq!(read_volume(&gpu, &volume, 1), [6, 8]);
}

#[test]
fn a_bad_update_is_reported_without_reading_its_data() {
    let (gpu, immediate) = start();
    let texture = gpu.plain_texture(RGBA8, [4, 4], SHADER_RESOURCE);
    let deferred = gpu.deferred();
    let both = |call: &dyn Fn(&ID3D11DeviceContext2), words: &str| {
        call(&immediate);
        gpu.assert_reported(words);
        call(&deferred);
        unsafe { immediate.ExecuteCommandList(&finish(&deferred, false), false) };
        gpu.assert_reported(words);
    };
    let huge = part([0, u32::MAX], [0, u32::MAX], [0, 1]);
    both(&|context| update(context, &texture, Some(huge), &[0], u32::MAX), "region-out-of-bounds");
    both(
        &|context| unsafe { context.UpdateSubresource(&texture, 0, None, ptr::null(), 16, 0) },
        "pSrcData is NULL",
    );
    both(&|context| unsafe { context.CopyResource(&texture, None) }, "pSrcResource is NULL");
    let foreign = Gpu::new().plain_texture(RGBA8, [4, 4], SHADER_RESOURCE);
    both(&|context| unsafe { context.CopyResource(&texture, &foreign) }, "another device");
}

#[test]
fn an_empty_box_moves_nothing() {
    let (gpu, context) = start();
    let (to, from) = (gpu.plain_buffer(&[1; 4], 0), gpu.plain_buffer(&[2; 4], 0));
    let reversed = part([3, 1], [0, 1], [0, 1]);
    unsafe {
        context.UpdateSubresource(&to, 0, Some(&reversed), ptr::null(), 0, 0);
        context.CopySubresourceRegion(&to, 0, 0, 0, 0, &from, 0, Some(&reversed));
    }
    assert_eq!(gpu.read_buffer(&to), [1; 4]);
    gpu.assert_clean();
}

#[test]
fn generated_mips_are_means() {
    let (gpu, context) = start();
    let misc = (D3D11_RESOURCE_MISC_GENERATE_MIPS.0 | D3D11_RESOURCE_MISC_RESOURCE_CLAMP.0) as u32;
    let desc = texture_desc(DXGI_FORMAT_R8_UNORM, 2, 2, SHADER_RESOURCE | RENDER_TARGET, misc);
    let texture = gpu.texture(D3D11_TEXTURE2D_DESC { MipLevels: 2, ..desc }, &[]).unwrap();
    update(&context, &texture, None, &[10, 20, 30, 60], 2);
    unsafe {
        context.GenerateMips(&gpu.shader_view(&texture));
        context.SetResourceMinLOD(&texture, 0.5);
        assert_eq!(context.GetResourceMinLOD(&texture), 0.5);
    }
    assert_eq!(gpu.read_texture(&texture, 1, [1, 1]), [30]);
    gpu.assert_clean();
}

#[test]
fn a_resolve_fills_a_texture_of_one_sample() {
    let (gpu, context) = start();
    let mut desc = texture_desc(RGBA8, 1, 1, RENDER_TARGET, 0);
    let flat = gpu.texture(desc, &[]).unwrap();
    desc.SampleDesc.Count = 4;
    let multisampled = gpu.texture(desc, &[]).unwrap();
    unsafe {
        context.ClearRenderTargetView(&gpu.target(&multisampled), &[0.2, 0.4, 0.0, 1.0]);
        context.ResolveSubresource(&flat, 0, &multisampled, 0, RGBA8);
    }
    assert_eq!(gpu.read_texture(&flat, 0, [4, 1]), [51, 102, 0, 255]);
    gpu.assert_clean();
}

#[test]
fn rows_that_overlap_are_uploaded_with_a_warning() {
    let (gpu, context) = start();
    let texture = gpu.plain_texture(DXGI_FORMAT_R8_UNORM, [2, 3], SHADER_RESOURCE);
    update(&context, &texture, None, &[1, 2, 3, 4], 1);
    gpu.assert_reported("warning[short-pitch]");
    assert_eq!(gpu.read_texture(&texture, 0, [2, 3]), [1, 2, 2, 3, 3, 4]);
}
