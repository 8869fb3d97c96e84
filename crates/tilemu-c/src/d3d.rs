//! Direct3D's structures, with its layouts and field names.
//!
//! A field that Direct3D may ignore is `MaybeUninit`, because programs do leave those unset.
#![allow(non_snake_case, missing_docs, reason = "the fields are Direct3D's")]

use std::mem::MaybeUninit;

use tilemu::{Area, RegionSize, TileCoord, TileRegion, TileShape};

use crate::{
    pointers::required,
    status::{Outcome, require},
};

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

/// `D3D12_SUBRESOURCE_FOOTPRINT`. `Format` is a `DXGI_FORMAT`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TilemuSubresourceFootprint {
    pub Format: u32,
    pub Width: u32,
    pub Height: u32,
    pub Depth: u32,
    pub RowPitch: u32,
}

/// `D3D12_PLACED_SUBRESOURCE_FOOTPRINT`: where a texture's rows lie in a buffer.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TilemuPlacedFootprint {
    pub Offset: u64,
    pub Footprint: TilemuSubresourceFootprint,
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

impl From<TileShape> for TilemuTileShape {
    fn from(shape: TileShape) -> Self {
        Self { WidthInTexels: shape.width, HeightInTexels: shape.height, DepthInTexels: shape.depth }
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

pub(crate) fn byte_range(offset: u64, size: u64) -> Outcome<Area> {
    require!(offset.checked_add(size).is_some(), "{size} bytes from offset {offset} pass 2^64");
    Ok(Area::bytes(offset..offset + size))
}
