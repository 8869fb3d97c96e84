//! Objects and calls that several of these tests need.

use std::{ptr, slice};

use windows_core::{Param, Result};

pub use crate::support::*;

pub const RGBA8: DXGI_FORMAT = DXGI_FORMAT_R8G8B8A8_UNORM;
pub const VERTEX_BUFFER: u32 = D3D11_BIND_VERTEX_BUFFER.0 as u32;
pub const CONSTANT_BUFFER: u32 = D3D11_BIND_CONSTANT_BUFFER.0 as u32;

pub fn start() -> (Gpu, ID3D11DeviceContext2) {
    let gpu = Gpu::new();
    let context = gpu.context();
    (gpu, context)
}

pub fn tile(x: u32, y: u32, subresource: u32) -> D3D11_TILED_RESOURCE_COORDINATE {
    D3D11_TILED_RESOURCE_COORDINATE { X: x, Y: y, Z: 0, Subresource: subresource }
}

pub fn run(tiles: u32) -> D3D11_TILE_REGION_SIZE {
    D3D11_TILE_REGION_SIZE { NumTiles: tiles, ..Default::default() }
}

pub fn part([left, right]: [u32; 2], [top, bottom]: [u32; 2], [front, back]: [u32; 2]) -> D3D11_BOX {
    D3D11_BOX { left, top, front, right, bottom, back }
}

pub fn words(bytes: &[u8]) -> Vec<u32> {
    bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).collect()
}

/// Maps one region to consecutive pool tiles.
pub fn map_tiles(
    context: &ID3D11DeviceContext2,
    resource: &ID3D11Resource,
    (at, size): (D3D11_TILED_RESOURCE_COORDINATE, D3D11_TILE_REGION_SIZE),
    pool: &ID3D11Buffer,
    first: u32,
) -> Result<()> {
    unsafe {
        context.UpdateTileMappings(resource, 1, Some(&at), Some(&size), pool, 1, None, Some(&first), None, 0)
    }
}

/// Maps subresource 0, lets `write` at its first row, and unmaps it.
pub fn write_mapped(
    context: &ID3D11DeviceContext2,
    resource: &ID3D11Resource,
    kind: D3D11_MAP,
    write: impl FnOnce(&mut [u8]),
) -> Result<()> {
    let mut mapped = D3D11_MAPPED_SUBRESOURCE::default();
    unsafe {
        context.Map(resource, 0, kind, 0, Some(&mut mapped))?;
        assert!(mapped.pData.addr().is_multiple_of(16));
        write(slice::from_raw_parts_mut(mapped.pData.cast(), mapped.RowPitch as usize));
        context.Unmap(resource, 0);
    }
    Ok(())
}

pub fn update(
    context: &ID3D11DeviceContext2,
    resource: &ID3D11Resource,
    part: Option<D3D11_BOX>,
    bytes: &[u8],
    pitch: u32,
) {
    unsafe {
        context.UpdateSubresource(
            resource,
            0,
            part.as_ref().map(ptr::from_ref),
            bytes.as_ptr().cast(),
            pitch,
            0,
        )
    };
}

pub fn finish(deferred: &ID3D11DeviceContext2, restores_state: bool) -> ID3D11CommandList {
    created(|out| unsafe { deferred.FinishCommandList(restores_state, out) }).unwrap()
}

pub fn result_of<T: Default>(context: &ID3D11DeviceContext2, query: &ID3D11Asynchronous) -> Result<T> {
    let mut result = T::default();
    unsafe { context.GetData(query, Some((&raw mut result).cast()), size_of::<T>() as u32, 0) }
        .map(|()| result)
}

impl Gpu {
    pub fn deferred(&self) -> ID3D11DeviceContext2 {
        created(|out| unsafe { self.device.CreateDeferredContext2(0, out) }).unwrap()
    }

    pub fn query(&self, kind: D3D11_QUERY) -> ID3D11Query {
        let desc = D3D11_QUERY_DESC { Query: kind, MiscFlags: 0 };
        created(|out| unsafe { self.device.CreateQuery(&desc, out) }).unwrap()
    }

    pub fn plain_buffer(&self, bytes: &[u8], bind: u32) -> ID3D11Buffer {
        self.buffer(buffer_desc(bytes.len() as u32, bind, 0), bytes).unwrap()
    }

    pub fn staging_buffer(&self, bytes: &[u8]) -> ID3D11Buffer {
        let mut desc = buffer_desc(bytes.len() as u32, 0, 0);
        (desc.Usage, desc.CPUAccessFlags) = (D3D11_USAGE_STAGING, CPU_READ | CPU_WRITE);
        self.buffer(desc, bytes).unwrap()
    }

    pub fn tiled_buffer(&self, tiles: u32) -> ID3D11Buffer {
        self.buffer(buffer_desc(tiles * TILE, SHADER_RESOURCE, TILED), &[]).unwrap()
    }

    pub fn dynamic_buffer(&self, bytes: u32, bind: u32) -> ID3D11Buffer {
        let desc = D3D11_BUFFER_DESC {
            Usage: D3D11_USAGE_DYNAMIC,
            CPUAccessFlags: CPU_WRITE,
            ..buffer_desc(bytes, bind, 0)
        };
        self.buffer(desc, &[]).unwrap()
    }

    pub fn plain_texture(
        &self,
        format: DXGI_FORMAT,
        [width, height]: [u32; 2],
        bind: u32,
    ) -> ID3D11Texture2D {
        self.texture(texture_desc(format, width, height, bind, 0), &[]).unwrap()
    }

    pub fn target(&self, resource: impl Param<ID3D11Resource>) -> ID3D11RenderTargetView {
        created(|out| unsafe { self.device.CreateRenderTargetView(resource, None, out) }).unwrap()
    }

    pub fn shader_view(&self, resource: impl Param<ID3D11Resource>) -> ID3D11ShaderResourceView {
        created(|out| unsafe { self.device.CreateShaderResourceView(resource, None, out) }).unwrap()
    }

    pub fn depth_view(
        &self,
        resource: &ID3D11Texture2D,
        format: DXGI_FORMAT,
        flags: u32,
    ) -> ID3D11DepthStencilView {
        let desc = D3D11_DEPTH_STENCIL_VIEW_DESC {
            Format: format,
            ViewDimension: D3D11_DSV_DIMENSION_TEXTURE2D,
            Flags: flags,
            ..Default::default()
        };
        created(|out| unsafe { self.device.CreateDepthStencilView(resource, Some(&desc), out) }).unwrap()
    }

    pub fn unordered_view(&self, resource: impl Param<ID3D11Resource>) -> ID3D11UnorderedAccessView {
        created(|out| unsafe { self.device.CreateUnorderedAccessView(resource, None, out) }).unwrap()
    }

    pub fn buffer_view(
        &self,
        buffer: &ID3D11Buffer,
        format: DXGI_FORMAT,
        range: D3D11_BUFFER_UAV,
    ) -> ID3D11UnorderedAccessView {
        let mut desc = D3D11_UNORDERED_ACCESS_VIEW_DESC {
            Format: format,
            ViewDimension: D3D11_UAV_DIMENSION_BUFFER,
            ..Default::default()
        };
        desc.Anonymous.Buffer = range;
        created(|out| unsafe { self.device.CreateUnorderedAccessView(buffer, Some(&desc), out) }).unwrap()
    }
}
