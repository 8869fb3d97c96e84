//! Direct3D's four descriptions of a resource, to and from the library's.

use tilemu::{
    BindFlags, BufferDesc, CpuAccess, Dimension, MiscFlags, PoolDesc, ResourceDesc, TextureDesc, Usage,
};
use tilemu_d3d11_bindings::*;

use super::numbers::{dxgi_format, format, numbered};
use crate::emulator::Fallible;

/// What a description asks for. Only a tiled resource has the flag `TILED`.
pub(crate) enum Request {
    Pool(PoolDesc),
    Resource(ResourceDesc),
}

/// `D3D11_BUFFER_DESC`, or one of the three for textures.
pub(crate) trait ResourceDescription {
    /// What a resource with no debug name is called.
    const NOUN: &str;

    fn request(&self) -> Fallible<Request>;
}

/// Copies the four fields that every description has into one of the library's.
macro_rules! with_flags {
    ($converted:expr, $desc:expr) => {{
        let mut converted = $converted;
        converted.usage = numbered::<Usage>($desc.Usage.0)?;
        converted.bind = BindFlags::from_bits_retain($desc.BindFlags);
        converted.cpu_access = CpuAccess::from_bits_retain($desc.CPUAccessFlags);
        converted.misc = MiscFlags::from_bits_retain($desc.MiscFlags);
        converted
    }};
}

/// One of Direct3D's descriptions, with the four common fields taken from one of the library's.
macro_rules! read_back {
    ($type:ident { $($field:ident: $value:expr),* }, $desc:expr) => {
        $type {
            $($field: $value,)*
            Usage: D3D11_USAGE($desc.usage as i32),
            BindFlags: $desc.bind.bits(),
            CPUAccessFlags: $desc.cpu_access.bits(),
            MiscFlags: $desc.misc.bits(),
        }
    };
}

impl ResourceDescription for D3D11_BUFFER_DESC {
    const NOUN: &str = "buffer";

    fn request(&self) -> Fallible<Request> {
        let mut buffer = with_flags!(BufferDesc::bytes(self.ByteWidth.into()), self);
        if buffer.misc.contains(MiscFlags::TILE_POOL) {
            return Ok(Request::Pool(with_flags!(PoolDesc::bytes(buffer.bytes), self)));
        }
        if buffer.misc.contains(MiscFlags::BUFFER_STRUCTURED) {
            buffer.stride = self.StructureByteStride;
        }
        Ok(Request::Resource(buffer.into()))
    }
}

impl ResourceDescription for D3D11_TEXTURE1D_DESC {
    const NOUN: &str = "1D texture";

    fn request(&self) -> Fallible<Request> {
        let texture = TextureDesc::new(format(self.Format)?, self.Width, 1).dimension(Dimension::Texture1D);
        let texture = texture.mip_levels(self.MipLevels).array_size(self.ArraySize);
        Ok(Request::Resource(with_flags!(texture, self).into()))
    }
}

impl ResourceDescription for D3D11_TEXTURE2D_DESC {
    const NOUN: &str = "texture";

    fn request(&self) -> Fallible<Request> {
        let texture = TextureDesc::new(format(self.Format)?, self.Width, self.Height)
            .mip_levels(self.MipLevels)
            .array_size(self.ArraySize)
            .samples(self.SampleDesc.Count)
            .quality(self.SampleDesc.Quality);
        Ok(Request::Resource(with_flags!(texture, self).into()))
    }
}

impl ResourceDescription for D3D11_TEXTURE3D_DESC {
    const NOUN: &str = "3D texture";

    fn request(&self) -> Fallible<Request> {
        let texture = TextureDesc::new(format(self.Format)?, self.Width, self.Height);
        let texture =
            texture.dimension(Dimension::Texture3D).mip_levels(self.MipLevels).array_size(self.Depth);
        Ok(Request::Resource(with_flags!(texture, self).into()))
    }
}

pub(super) fn of_buffer(buffer: &BufferDesc) -> D3D11_BUFFER_DESC {
    read_back!(
        D3D11_BUFFER_DESC { ByteWidth: buffer.bytes as u32, StructureByteStride: buffer.stride },
        buffer
    )
}

/// ResizeTilePool can pass what `ByteWidth` holds, which then has its greatest value.
pub(super) fn of_pool(pool: &PoolDesc, bytes: u64) -> D3D11_BUFFER_DESC {
    read_back!(
        D3D11_BUFFER_DESC { ByteWidth: bytes.try_into().unwrap_or(u32::MAX), StructureByteStride: 0 },
        pool
    )
}

pub(super) fn of_texture_1d(texture: &TextureDesc) -> D3D11_TEXTURE1D_DESC {
    let (&TextureDesc { width, mip_levels, array_size, .. }, format) = (texture, dxgi_format(texture.format));
    read_back!(
        D3D11_TEXTURE1D_DESC { Width: width, MipLevels: mip_levels, ArraySize: array_size, Format: format },
        texture
    )
}

pub(super) fn of_texture_2d(texture: &TextureDesc) -> D3D11_TEXTURE2D_DESC {
    read_back!(
        D3D11_TEXTURE2D_DESC {
            Width: texture.width,
            Height: texture.height,
            MipLevels: texture.mip_levels,
            ArraySize: texture.array_size,
            Format: dxgi_format(texture.format),
            SampleDesc: DXGI_SAMPLE_DESC { Count: texture.samples, Quality: texture.quality }
        },
        texture
    )
}

pub(super) fn of_texture_3d(texture: &TextureDesc) -> D3D11_TEXTURE3D_DESC {
    read_back!(
        D3D11_TEXTURE3D_DESC {
            Width: texture.width,
            Height: texture.height,
            Depth: texture.array_size,
            MipLevels: texture.mip_levels,
            Format: dxgi_format(texture.format)
        },
        texture
    )
}
