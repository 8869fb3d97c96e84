//! Direct3D's structures, with its layouts and field names, and its constants.
//!
//! A field that Direct3D may ignore is `MaybeUninit`, because programs do leave those unset.
#![allow(non_snake_case, missing_docs, reason = "the fields are Direct3D's")]

use std::mem::MaybeUninit;

use tilemu::{Area, RegionSize, TileCoord, TileRegion};

use crate::{pointers::required, status::Outcome};

/// The bytes of a tile.
pub const TILEMU_TILE_BYTES: u32 = 65536;
/// The `StartTileIndexInOverallResource` of a packed mip.
pub const TILEMU_PACKED_TILE: u32 = 0xffff_ffff;

/// A range flag: the tiles are unmapped.
pub const TILEMU_TILE_RANGE_NULL: u32 = 1;
/// A range flag: the tiles are left as they are.
pub const TILEMU_TILE_RANGE_SKIP: u32 = 2;
/// A range flag: the tiles all point at one pool tile.
pub const TILEMU_TILE_RANGE_REUSE_SINGLE_TILE: u32 = 4;

/// A flag of mappings and tile copies; Direct3D 12's NO_HAZARD.
pub const TILEMU_NO_OVERWRITE: u32 = 1;
/// A flag of CopyTiles: LINEAR_BUFFER_TO_SWIZZLED_TILED_RESOURCE.
pub const TILEMU_TILE_COPY_TO_RESOURCE: u32 = 2;
/// A flag of CopyTiles: SWIZZLED_TILED_RESOURCE_TO_LINEAR_BUFFER.
pub const TILEMU_TILE_COPY_TO_BUFFER: u32 = 4;

/// `D3D11_BIND_SHADER_RESOURCE`.
pub const TILEMU_BIND_SHADER_RESOURCE: u32 = 0x8;
/// `D3D11_BIND_RENDER_TARGET`.
pub const TILEMU_BIND_RENDER_TARGET: u32 = 0x20;
/// `D3D11_BIND_DEPTH_STENCIL`.
pub const TILEMU_BIND_DEPTH_STENCIL: u32 = 0x40;
/// `D3D11_BIND_UNORDERED_ACCESS`.
pub const TILEMU_BIND_UNORDERED_ACCESS: u32 = 0x80;
/// `D3D11_RESOURCE_MISC_TILE_POOL`.
pub const TILEMU_MISC_TILE_POOL: u32 = 0x20000;
/// `D3D11_RESOURCE_MISC_TILED`.
pub const TILEMU_MISC_TILED: u32 = 0x40000;

/// `D3D12_RESOURCE_DIMENSION_BUFFER`.
pub const TILEMU_DIMENSION_BUFFER: u32 = 1;
/// `D3D12_RESOURCE_DIMENSION_TEXTURE2D`.
pub const TILEMU_DIMENSION_TEXTURE2D: u32 = 3;
/// `D3D12_TEXTURE_LAYOUT_ROW_MAJOR`, for buffers.
pub const TILEMU_LAYOUT_ROW_MAJOR: u32 = 1;
/// `D3D12_TEXTURE_LAYOUT_64KB_UNDEFINED_SWIZZLE`, for textures.
pub const TILEMU_LAYOUT_64KB_UNDEFINED_SWIZZLE: u32 = 2;
/// `D3D12_RESOURCE_FLAG_ALLOW_RENDER_TARGET`.
pub const TILEMU_RESOURCE_FLAG_ALLOW_RENDER_TARGET: u32 = 1;
/// `D3D12_RESOURCE_FLAG_ALLOW_DEPTH_STENCIL`.
pub const TILEMU_RESOURCE_FLAG_ALLOW_DEPTH_STENCIL: u32 = 2;
/// `D3D12_RESOURCE_FLAG_ALLOW_UNORDERED_ACCESS`.
pub const TILEMU_RESOURCE_FLAG_ALLOW_UNORDERED_ACCESS: u32 = 4;
/// `D3D12_RESOURCE_FLAG_DENY_SHADER_RESOURCE`.
pub const TILEMU_RESOURCE_FLAG_DENY_SHADER_RESOURCE: u32 = 8;
/// `D3D12_HEAP_TYPE_DEFAULT`.
pub const TILEMU_HEAP_TYPE_DEFAULT: u32 = 1;

/// `D3D11_TILED_RESOURCE_COORDINATE` and `D3D12_TILED_RESOURCE_COORDINATE`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TilemuCoordinate {
    pub X: u32,
    pub Y: u32,
    pub Z: u32,
    pub Subresource: u32,
}

/// `D3D11_TILE_REGION_SIZE` and `D3D12_TILE_REGION_SIZE`. The last three are read only with `UseBox`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct TilemuRegionSize {
    NumTiles: u32,
    UseBox: i32,
    Width: MaybeUninit<u32>,
    Height: MaybeUninit<u16>,
    Depth: MaybeUninit<u16>,
}

/// `D3D11_SUBRESOURCE_TILING` and `D3D12_SUBRESOURCE_TILING`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TilemuSubresourceTiling {
    pub WidthInTiles: u32,
    pub HeightInTiles: u16,
    pub DepthInTiles: u16,
    pub StartTileIndexInOverallResource: u32,
}

/// `D3D11_TILE_SHAPE` and `D3D12_TILE_SHAPE`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TilemuTileShape {
    pub WidthInTexels: u32,
    pub HeightInTexels: u32,
    pub DepthInTexels: u32,
}

/// `D3D11_PACKED_MIP_DESC` and `D3D12_PACKED_MIP_INFO`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TilemuPackedMipDesc {
    pub NumStandardMips: u8,
    pub NumPackedMips: u8,
    pub NumTilesForPackedMips: u32,
    pub StartTileIndexInOverallResource: u32,
}

/// `D3D11_BOX` and `D3D12_BOX`: half-open, in texels of a texture or bytes of a buffer.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TilemuBox {
    pub left: u32,
    pub top: u32,
    pub front: u32,
    pub right: u32,
    pub bottom: u32,
    pub back: u32,
}

/// `DXGI_SAMPLE_DESC`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TilemuSampleDesc {
    pub Count: u32,
    pub Quality: u32,
}

/// `D3D11_BUFFER_DESC`. The stride is read only for a structured buffer.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct TilemuBufferDesc {
    pub ByteWidth: u32,
    pub Usage: u32,
    pub BindFlags: u32,
    pub CPUAccessFlags: u32,
    pub MiscFlags: u32,
    pub StructureByteStride: MaybeUninit<u32>,
}

/// `D3D11_TEXTURE2D_DESC`. `Format` is a `DXGI_FORMAT`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TilemuTexture2DDesc {
    pub Width: u32,
    pub Height: u32,
    pub MipLevels: u32,
    pub ArraySize: u32,
    pub Format: u32,
    pub SampleDesc: TilemuSampleDesc,
    pub Usage: u32,
    pub BindFlags: u32,
    pub CPUAccessFlags: u32,
    pub MiscFlags: u32,
}

/// `D3D12_RESOURCE_DESC`. `Format` is a `DXGI_FORMAT`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TilemuResourceDesc {
    pub Dimension: u32,
    pub Alignment: u64,
    pub Width: u64,
    pub Height: u32,
    pub DepthOrArraySize: u16,
    pub MipLevels: u16,
    pub Format: u32,
    pub SampleDesc: TilemuSampleDesc,
    pub Layout: u32,
    pub Flags: u32,
}

/// `D3D12_HEAP_PROPERTIES`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TilemuHeapProperties {
    pub Type: u32,
    pub CPUPageProperty: u32,
    pub MemoryPoolPreference: u32,
    pub CreationNodeMask: u32,
    pub VisibleNodeMask: u32,
}

/// `D3D12_HEAP_DESC`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TilemuHeapDesc {
    pub SizeInBytes: u64,
    pub Properties: TilemuHeapProperties,
    pub Alignment: u64,
    pub Flags: u32,
}

impl From<&TilemuCoordinate> for TileCoord {
    fn from(tile: &TilemuCoordinate) -> Self {
        [tile.X, tile.Y, tile.Z, tile.Subresource].into()
    }
}

impl From<TileCoord> for TilemuCoordinate {
    fn from(tile: TileCoord) -> Self {
        Self { X: tile.x, Y: tile.y, Z: tile.z, Subresource: tile.subresource }
    }
}

impl TilemuRegionSize {
    /// A linear run of tiles.
    pub fn run(tiles: u32) -> Self {
        let (Width, Height, Depth) = (MaybeUninit::uninit(), MaybeUninit::uninit(), MaybeUninit::uninit());
        Self { NumTiles: tiles, UseBox: 0, Width, Height, Depth }
    }

    /// A box that claims to hold `tiles` tiles.
    pub fn boxed(tiles: u32, width: u32, height: u16, depth: u16) -> Self {
        let (Height, Depth) = (MaybeUninit::new(height), MaybeUninit::new(depth));
        Self { NumTiles: tiles, UseBox: 1, Width: MaybeUninit::new(width), Height, Depth }
    }

    pub(crate) fn convert(&self) -> Outcome<RegionSize> {
        // SAFETY: whoever sets `UseBox` sets the box.
        let extent = (self.UseBox != 0).then(|| unsafe {
            [self.Width.assume_init(), self.Height.assume_init().into(), self.Depth.assume_init().into()]
        });
        Ok(RegionSize::from_d3d(self.NumTiles, extent)?)
    }
}

/// The one region of a tile copy or a mapping copy, where neither pointer may be NULL.
pub(crate) fn region(
    start: Option<&TilemuCoordinate>,
    size: Option<&TilemuRegionSize>,
) -> Outcome<TileRegion> {
    Ok(TileRegion::At(required(start, "start")?.into(), required(size, "size")?.convert()?))
}

/// A NULL box is the whole subresource.
pub(crate) fn area(subresource: u32, bounds: Option<&TilemuBox>) -> Area {
    bounds.map_or(subresource.into(), |&TilemuBox { left, top, front, right, bottom, back }| {
        Area::from_box(subresource, left.into()..right.into(), top..bottom, front..back)
    })
}
