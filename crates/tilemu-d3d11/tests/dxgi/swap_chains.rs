use windows_core::Result;

use crate::support::*;

const FLIP: DXGI_SWAP_EFFECT = DXGI_SWAP_EFFECT_FLIP_SEQUENTIAL;

fn described_as(effect: DXGI_SWAP_EFFECT, count: u32) -> DXGI_SWAP_CHAIN_DESC1 {
    DXGI_SWAP_CHAIN_DESC1 {
        Width: 1,
        Height: 1,
        Format: DXGI_FORMAT_R8G8B8A8_UNORM,
        SampleDesc: DXGI_SAMPLE_DESC { Count: 1, Quality: 0 },
        BufferUsage: DXGI_USAGE_RENDER_TARGET_OUTPUT,
        BufferCount: count,
        SwapEffect: effect,
        ..Default::default()
    }
}

fn create(gpu: &Gpu, desc: DXGI_SWAP_CHAIN_DESC1) -> Result<IDXGISwapChain1> {
    unsafe {
        let factory: IDXGIFactory2 = gpu.device.cast::<IDXGIDevice>()?.GetAdapter()?.GetParent()?;
        factory.CreateSwapChainForHwnd(&gpu.device, HWND(0), &desc, None, None)
    }
}

fn buffer(swap_chain: &IDXGISwapChain1, index: u32) -> Result<ID3D11Texture2D> {
    unsafe { swap_chain.GetBuffer(index) }
}

fn target(gpu: &Gpu, texture: &ID3D11Texture2D) -> Result<ID3D11RenderTargetView> {
    created(|out| unsafe { gpu.device.CreateRenderTargetView(texture, None, out) })
}

fn present(swap_chain: &IDXGISwapChain1) {
    assert_eq!(unsafe { swap_chain.Present(1, DXGI_PRESENT(0)) }, S_OK);
}

#[test]
fn both_descriptions_agree_with_the_back_buffer() {
    let gpu = Gpu::new();
    let asked = DXGI_SWAP_CHAIN_DESC1 { Width: 30, Height: 0, ..described_as(FLIP, 2) };
    let swap_chain = create(&gpu, asked).unwrap();
    unsafe {
        let desktop = swap_chain.GetContainingOutput().unwrap().GetDesc().unwrap().DesktopCoordinates;
        let height = desktop.bottom as u32;
        assert_eq!(swap_chain.GetDesc1(), Ok(DXGI_SWAP_CHAIN_DESC1 { Height: height, ..asked }));
        let old = swap_chain.GetDesc().unwrap();
        assert_eq!((old.BufferDesc.Width, old.BufferCount, old.Windowed.as_bool()), (30, 2, true));
        let back = described(|desc| buffer(&swap_chain, 0).unwrap().GetDesc(desc));
        assert_eq!(back, texture_desc(asked.Format, 30, height, RENDER_TARGET, 0));
    }
    gpu.assert_clean();
    drop(swap_chain);
    assert_eq!(references(&gpu.device), 1);
}

#[test]
fn a_description_that_dxgi_rejects_is_reported() {
    let (gpu, flip) = (Gpu::new(), described_as(FLIP, 2));
    let four = DXGI_SAMPLE_DESC { Count: 4, Quality: 0 };
    for (desc, words) in [
        (described_as(FLIP, 1), "BufferCount is 1"),
        (described_as(DXGI_SWAP_EFFECT_DISCARD, 17), "BufferCount is 17"),
        (described_as(DXGI_SWAP_EFFECT(2), 2), "SwapEffect is 2"),
        (DXGI_SWAP_CHAIN_DESC1 { SampleDesc: four, ..flip }, "multisampled"),
        (DXGI_SWAP_CHAIN_DESC1 { Format: DXGI_FORMAT_R8G8B8A8_UNORM_SRGB, ..flip }, "sRGB view"),
    ] {
        assert_eq!(code(create(&gpu, desc)), DXGI_ERROR_INVALID_CALL);
        gpu.assert_reported(words);
    }
    create(&gpu, DXGI_SWAP_CHAIN_DESC1 { SampleDesc: four, ..described_as(DXGI_SWAP_EFFECT_DISCARD, 1) })
        .unwrap();
    gpu.assert_clean();
}

#[test]
fn resizing_waits_until_the_program_has_let_go_of_the_buffers() {
    let gpu = Gpu::new();
    let swap_chain = create(&gpu, described_as(FLIP, 3)).unwrap();
    let resize = |width| {
        code(unsafe { swap_chain.ResizeBuffers(0, width, 5, DXGI_FORMAT_UNKNOWN, Default::default()) })
    };
    let held = buffer(&swap_chain, 0);
    assert_eq!(resize(7), DXGI_ERROR_INVALID_CALL);
    gpu.assert_reported("still holds");
    drop(held);
    assert_eq!(resize(7), S_OK);
    assert_eq!(resize(16385), E_INVALIDARG);

    let back = described(|desc| unsafe { buffer(&swap_chain, 0).unwrap().GetDesc(desc) });
    assert_eq!((back.Width, back.Height, back.Format), (7, 5, DXGI_FORMAT_R8G8B8A8_UNORM));
    assert_eq!(unsafe { swap_chain.GetDesc1() }.unwrap().BufferCount, 3);
}

#[test]
fn sequential_buffers_rotate_and_only_the_first_is_drawn_to() {
    let gpu = Gpu::new();
    let swap_chain = create(&gpu, described_as(DXGI_SWAP_EFFECT_SEQUENTIAL, 3)).unwrap();
    let buffers = [0, 1, 2].map(|index| buffer(&swap_chain, index).unwrap());
    for color in [[1.0, 0.0, 0.0, 0.0], [0.0, 1.0, 0.0, 0.0], [0.0, 0.0, 1.0, 0.0]] {
        unsafe { gpu.context().ClearRenderTargetView(&target(&gpu, &buffers[0]).unwrap(), &color) };
        present(&swap_chain);
    }
    let texels = buffers.each_ref().map(|buffer| gpu.read_texture(buffer, 0, [4, 1]));
    assert_eq!(texels, [[255, 0, 0, 0], [0, 255, 0, 0], [0, 0, 255, 0]]);
    gpu.assert_clean();

    assert_eq!(code(target(&gpu, &buffers[1])), E_INVALIDARG);
    assert_eq!(code(buffer(&swap_chain, 3)), DXGI_ERROR_INVALID_CALL);
    let discarding = create(&gpu, described_as(DXGI_SWAP_EFFECT_DISCARD, 2)).unwrap();
    assert_eq!(code(buffer(&discarding, 1)), DXGI_ERROR_INVALID_CALL);
}

#[test]
fn only_a_flip_unbinds_the_back_buffer() {
    for (effect, stays) in [(FLIP, false), (DXGI_SWAP_EFFECT_DISCARD, true)] {
        let gpu = Gpu::new();
        let swap_chain = create(&gpu, described_as(effect, 2)).unwrap();
        let other = gpu.texture(texture_desc(DXGI_FORMAT_R8_UNORM, 1, 1, RENDER_TARGET, 0), &[]).unwrap();
        let mut targets = [buffer(&swap_chain, 0).unwrap(), other].map(|texture| target(&gpu, &texture).ok());
        unsafe { gpu.context().OMSetRenderTargets(Some(&targets), None) };
        present(&swap_chain);
        targets = [None, None];
        unsafe { gpu.context().OMGetRenderTargets(Some(&mut targets), None) };
        assert_eq!(targets.map(|target| target.is_some()), [stays, true]);
        gpu.assert_clean();
    }
}

#[test]
fn a_test_is_no_frame() {
    let swap_chain = create(&Gpu::new(), described_as(FLIP, 2)).unwrap();
    present(&swap_chain);
    unsafe {
        assert_eq!(swap_chain.Present(0, DXGI_PRESENT_TEST), S_OK);
        assert_eq!(swap_chain.Present(5, DXGI_PRESENT(0)), DXGI_ERROR_INVALID_CALL);
        assert_eq!(swap_chain.GetLastPresentCount(), Ok(1));
    }
}

/// DXGI queues three frames, so the fourth Present returns only when the first frame is done.
#[test]
fn work_is_finished_once_it_is_older_than_the_frame_latency() {
    for presents in [3, 4] {
        let gpu = Gpu::new();
        let (swap_chain, pool, context) =
            (create(&gpu, described_as(FLIP, 2)).unwrap(), gpu.pool(1), gpu.context());
        let [written, read] = [(); 2].map(|()| {
            let alias = gpu.buffer(buffer_desc(TILE, SHADER_RESOURCE, TILED), &[]).unwrap();
            unsafe { context.UpdateTileMappings(&alias, 1, None, None, &pool, 1, None, Some(&0), None, 0) }
                .unwrap();
            alias
        });
        unsafe {
            context.UpdateSubresource(&written, 0, None, vec![1_u8; TILE as usize].as_ptr().cast(), 0, 0)
        };
        (0..presents).for_each(|_| present(&swap_chain));
        gpu.read_buffer(&read);
        if presents == 3 { gpu.assert_reported("missing-barrier") } else { gpu.assert_clean() }
    }
}
