//! A Direct3D 11 program for the tests to run. It does each thing that the variable `STEPS` names.

#![allow(unsafe_code, clippy::undocumented_unsafe_blocks, reason = "every COM call is unsafe")]

use std::{env, mem, process, ptr};

use crate::support::*;

/// The arguments with which this test binary becomes the program.
pub const ARGUMENTS: [&str; 4] = ["--exact", "program::main", "--ignored", "--nocapture"];

const FIRST_TILE: D3D11_TILED_RESOURCE_COORDINATE =
    D3D11_TILED_RESOURCE_COORDINATE { X: 0, Y: 0, Z: 0, Subresource: 0 };

#[test]
#[ignore = "the other tests run it"]
fn main() {
    let mut gpu = None;
    for step in env::var("STEPS").unwrap_or_default().split_whitespace() {
        match step {
            // No device is ever released.
            "device" => match Gpu::with(&[], D3D11_CREATE_DEVICE_FLAG(0)) {
                Ok(made) => mem::forget(gpu.replace(made)),
                Err(_) => process::exit(9),
            },
            "child" => {
                let mut child = process::Command::new(env::current_exe().unwrap());
                assert!(child.args(ARGUMENTS).env("STEPS", "device null").status().unwrap().success());
            }
            "abort" => process::abort(),
            "hang" => {
                println!("hanging");
                std::thread::sleep(std::time::Duration::from_secs(60));
            }
            "fail" => process::exit(3),
            step => unsafe { use_device(gpu.as_ref().unwrap(), step) },
        }
    }
    process::exit(0);
}

unsafe fn use_device(gpu: &Gpu, step: &str) {
    let (device, context) = (&gpu.device, gpu.context());
    let mut desc = texture_desc(DXGI_FORMAT_R8G8B8A8_UNORM, 512, 512, SHADER_RESOURCE, TILED);
    desc.MipLevels = 0;
    let (texture, pool) = (gpu.texture(desc, &[]).unwrap(), gpu.pool(64));
    set_name(&texture, "terrain");
    let bytes: Vec<u8> = (0..TILE).map(|offset| (offset % 251) as u8).collect();
    let one = D3D11_TILE_REGION_SIZE { NumTiles: 1, ..Default::default() };
    unsafe {
        let map = |at, tiles| {
            let size = D3D11_TILE_REGION_SIZE { NumTiles: tiles, ..one };
            _ = context.UpdateTileMappings(
                &texture,
                1,
                Some(&at),
                Some(&size),
                &pool,
                1,
                None,
                Some(&(at.Subresource + 1)),
                None,
                0,
            );
        };
        let upload = || context.UpdateTiles(&texture, &FIRST_TILE, &one, bytes.as_ptr().cast(), 0); // The upload.
        match step {
            "null" => (0..3).for_each(|_| upload()),
            "legal" => {
                map(FIRST_TILE, 1);
                upload();
            }
            // Right only if the tail is one tile.
            "tail" => {
                let mut tail = D3D11_PACKED_MIP_DESC::default();
                device.GetResourceTiling(&texture, None, Some(&mut tail), None, None, 0, ptr::null_mut());
                println!("the tail has {} tiles", tail.NumTilesForPackedMips);
                map(
                    D3D11_TILED_RESOURCE_COORDINATE {
                        Subresource: tail.NumStandardMips.into(),
                        ..FIRST_TILE
                    },
                    1,
                );
                map(FIRST_TILE, 1);
                upload();
            }
            // Two tiles that differ only in their last rows have their first rows copied to one pool tile.
            "duplicate" => {
                let rows = [vec![7; 1024 * 127], bytes[..1024].to_vec()].concat();
                let source = texture_desc(DXGI_FORMAT_R8G8B8A8_UNORM, 256, 128, SHADER_RESOURCE, TILED);
                let source = gpu.texture(source, &[]).unwrap();
                _ = context.UpdateTileMappings(&source, 1, None, None, &pool, 1, None, Some(&10), None, 0);
                context.UpdateSubresource(&source, 0, None, rows.as_ptr().cast(), 1024, 0);
                map(FIRST_TILE, 1);
                map(D3D11_TILED_RESOURCE_COORDINATE { X: 1, ..FIRST_TILE }, 1);
                let first_rows = D3D11_BOX { right: 256, bottom: 4, back: 1, ..Default::default() };
                context.CopySubresourceRegion(&texture, 0, 0, 0, 0, &source, 0, Some(&first_rows));
            }
            "frames" => {
                let (swap_chain, view) = swap_chain(gpu);
                map(FIRST_TILE, 1);
                for _ in 0..env::var("FRAMES").unwrap().parse().unwrap() {
                    upload();
                    context.ClearRenderTargetView(&view, &[0.0, 1.0, 0.0, 1.0]);
                    swap_chain.Present(0, DXGI_PRESENT(0)).unwrap();
                }
            }
            "reject" => context.UpdateTiles(&texture, &FIRST_TILE, &one, ptr::null(), 0),
            "probe" => _ = device.CreateBuffer(ptr::null(), None, None),
            "unsupported" => _ = device.cast::<ID3D11Debug>().unwrap().SetFeatureMask(1),
            "break" => device
                .cast::<ID3D11InfoQueue>()
                .unwrap()
                .SetBreakOnSeverity(D3D11_MESSAGE_SEVERITY_ERROR, true)
                .unwrap(),
            _ => panic!("there is no step {step}"),
        }
    }
}

fn swap_chain(gpu: &Gpu) -> (IDXGISwapChain, ID3D11RenderTargetView) {
    let desc = DXGI_SWAP_CHAIN_DESC {
        BufferDesc: DXGI_MODE_DESC {
            Width: 48,
            Height: 32,
            Format: DXGI_FORMAT_R8G8B8A8_UNORM,
            ..Default::default()
        },
        SampleDesc: DXGI_SAMPLE_DESC { Count: 1, Quality: 0 },
        BufferUsage: DXGI_USAGE_RENDER_TARGET_OUTPUT,
        BufferCount: 1,
        Windowed: true.into(),
        ..Default::default()
    };
    unsafe {
        let factory: IDXGIFactory =
            gpu.device.cast::<IDXGIDevice>().unwrap().GetAdapter().unwrap().GetParent().unwrap();
        let mut swap_chain = None;
        factory.CreateSwapChain(&gpu.device, &desc, &mut swap_chain).unwrap();
        let back_buffer: ID3D11Texture2D = swap_chain.as_ref().unwrap().GetBuffer(0).unwrap();
        (
            swap_chain.unwrap(),
            created(|out| gpu.device.CreateRenderTargetView(&back_buffer, None, out)).unwrap(),
        )
    }
}
