//! How a resource is cut into tiles: the answer of GetResourceTiling, fixed at creation.
//!
//! Buffers, standard mips and tails share one flat tile index, in the order x, y, mip, tail, slice.

use super::{element::Element, profile::Profile, swizzle::Swizzle};
use crate::{
    mip_packing::{self, MipChain, MipPacking, PackedMip},
    types::{
        Area, BufferDesc, InvalidArgument, ResourceDesc, TILE_BYTES, TextureDesc, Tier, TileCoord,
        TileRegion, TileShape,
    },
};

/// The tiles of one subresource, as `D3D11_SUBRESOURCE_TILING` gives them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SubresourceTiling {
    /// A grid of standard tiles.
    Standard(TileGrid),
    /// Part of the mip tail, in a layout that only the vendor knows.
    Packed,
}

/// A grid of standard tiles, numbered row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct TileGrid {
    /// Tiles across.
    pub width: u32,
    /// Tiles down.
    pub height: u32,
    /// The index of tile (0, 0) in the whole resource.
    pub first_tile: u32,
}

/// One mip of slice 0, or all of a buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mip {
    /// In texels; for a buffer, bytes.
    pub width: u64,
    pub height: u32,
    /// The slices that have this mip. In a volume they halve with each mip.
    pub slices: u32,
    pub storage: Storage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Storage {
    Standard(TileGrid),
    Packed(PackedMip),
}

/// How a resource is cut into tiles under one profile.
///
/// ```
/// use tilemu::{Format, Profile, TextureDesc, Tiling};
///
/// let desc = TextureDesc::new(Format::BC7_UNORM, 2048, 256).full_mip_chain();
/// let tiling = Tiling::new(desc, &Profile::Compact)?;
/// assert_eq!((tiling.packed_mips(), tiling.packed_tiles()), (11, 3));
/// # Ok::<(), tilemu::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tiling {
    pub(crate) desc: ResourceDesc,
    pub(crate) element: Element,
    /// The layout inside a standard tile.
    pub(crate) swizzle: Swizzle,
    pub(crate) mips: Vec<Mip>,
    pub(crate) slices: u32,
    pub(crate) tiles_per_slice: u32,
    standard_mips: u32,
    tail_tiles: u32,
}

impl Tiling {
    /// `desc` is valid, and fits the address space.
    pub(crate) fn of_buffer(desc: BufferDesc) -> Self {
        let tiles = desc.bytes.div_ceil(TILE_BYTES) as u32;
        let grid = TileGrid { width: tiles, height: 1, first_tile: 0 };
        Self {
            desc: desc.into(),
            element: Element::BUFFER_BYTE,
            swizzle: Swizzle::LINEAR,
            mips: vec![Mip { width: desc.bytes, height: 1, slices: 1, storage: Storage::Standard(grid) }],
            slices: 1,
            tiles_per_slice: tiles,
            standard_mips: 0,
            tail_tiles: 0,
        }
    }

    /// `desc` is valid; only the profile can be at fault.
    pub(crate) fn of_texture(
        desc: TextureDesc,
        profile: &Profile,
        tier: Tier,
    ) -> Result<Self, InvalidArgument> {
        let element = Element::of(&desc)?;
        let chain = MipChain { desc: &desc, element };
        let packing = mip_packing::pack(chain, profile, tier)?;
        let masks @ [x, y] = profile.swizzle_masks(&desc, element.sample_bytes);
        let swizzle = Swizzle::new(masks, &element).ok_or(InvalidArgument::ProfileSwizzle {
            x,
            y,
            element_bytes: element.sample_bytes,
        })?;
        Ok(Self::of_mips(chain, &packing, swizzle))
    }

    /// `desc` is valid. No mip is packed, and nobody can look inside the tiles.
    pub(crate) fn of_untiled_texture(desc: TextureDesc) -> Self {
        let packing = MipPacking { standard_mips: desc.mip_levels, ..MipPacking::default() };
        Self::of_mips(
            MipChain { desc: &desc, element: Element::of_untiled(&desc) },
            &packing,
            Swizzle::LINEAR,
        )
    }

    fn of_mips(chain: MipChain<'_>, packing: &MipPacking, swizzle: Swizzle) -> Self {
        let MipChain { desc: &desc, element } = chain;
        let mut standard_tiles = 0;
        let mut next_grid = |mip| {
            let (columns, rows) = chain.elements(mip);
            let (width, height) = (columns.div_ceil(element.tile_columns), rows.div_ceil(element.tile_rows));
            let grid = TileGrid { width, height, first_tile: standard_tiles };
            standard_tiles += width * height;
            Storage::Standard(grid)
        };
        let mips = (0..packing.standard_mips)
            .map(&mut next_grid)
            .chain(packing.packed.iter().copied().map(Storage::Packed))
            .zip(0..)
            .map(|(storage, mip)| {
                let (width, height) = chain.texels(mip);
                let slices = if desc.is_volume() { (desc.array_size >> mip).max(1) } else { desc.array_size };
                Mip { width: width.into(), height, slices, storage }
            })
            .collect();
        Self {
            desc: desc.into(),
            element,
            swizzle,
            mips,
            slices: desc.array_size,
            tiles_per_slice: standard_tiles + packing.tail_tiles,
            standard_mips: packing.standard_mips,
            tail_tiles: packing.tail_tiles,
        }
    }

    /// The description, as Direct3D reads it back: a full chain has its real number of mips.
    pub fn desc(&self) -> &ResourceDesc {
        &self.desc
    }

    /// The tiles of the whole resource, tails included.
    pub fn total_tiles(&self) -> u32 {
        self.tiles_per_slice * self.slices
    }

    /// The address space that the resource takes, which is also its memory if wholly mapped.
    pub fn total_bytes(&self) -> u64 {
        u64::from(self.total_tiles()) * TILE_BYTES
    }

    /// The texels of a standard tile, even if every mip is packed. A buffer's is 65536x1.
    pub fn tile_shape(&self) -> TileShape {
        self.element.tile_shape()
    }

    /// The mips of each slice; 1 for a buffer.
    pub fn mip_levels(&self) -> u32 {
        self.mips.len() as u32
    }

    /// A mip's width and height in texels, and its slices or depth. A buffer's width is its bytes, up to `u32::MAX`.
    /// `None` if there is no such mip.
    pub fn mip_size(&self, mip: u32) -> Option<[u32; 3]> {
        let mip = self.mips.get(mip as usize)?;
        Some([mip.width.try_into().unwrap_or(u32::MAX), mip.height, mip.slices])
    }

    /// Mips times slices. A volume lacks some of these subresources.
    pub fn subresource_count(&self) -> u32 {
        self.mip_levels() * self.slices
    }

    /// The leading mips that have standard tiles. As in Direct3D, a buffer reports 0.
    pub fn standard_mips(&self) -> u32 {
        self.standard_mips
    }

    /// M: the mips in each slice's tail.
    pub fn packed_mips(&self) -> u32 {
        if self.tail_tiles == 0 { 0 } else { self.mip_levels() - self.standard_mips }
    }

    /// N: the tiles of each slice's tail.
    pub fn packed_tiles(&self) -> u32 {
        self.tail_tiles
    }

    /// The index of the tail's first tile in the whole resource; 0 if there is no tail.
    pub fn first_packed_tile(&self) -> u32 {
        if self.tail_tiles == 0 { 0 } else { self.tail_start() }
    }

    /// All N packed tiles. It is empty if there is no tail, so mapping it is right on every vendor.
    pub fn tail(&self) -> TileRegion {
        TileRegion::run(TileCoord::new(0, 0, self.standard_mips), self.tail_tiles)
    }

    /// The index of a subresource, or `None` if there is no such mip or slice.
    pub fn subresource(&self, mip: u32, slice: u32) -> Option<u32> {
        (slice < self.mips.get(mip as usize)?.slices).then(|| mip + slice * self.mip_levels())
    }

    /// The tiles of a subresource, or `None` if there is no such subresource.
    pub fn subresource_tiling(&self, subresource: u32) -> Option<SubresourceTiling> {
        let (mip, slice_start) = self.locate(subresource)?;
        Some(match mip.storage {
            Storage::Standard(grid) => {
                SubresourceTiling::Standard(TileGrid { first_tile: slice_start + grid.first_tile, ..grid })
            }
            Storage::Packed(_) => SubresourceTiling::Packed,
        })
    }

    /// The tiles of a mip in slice 0, or `None` if it is packed or there is no such mip.
    pub fn mip_grid(&self, mip: u32) -> Option<TileGrid> {
        match self.mips.get(mip as usize)?.storage {
            Storage::Standard(grid) => Some(grid),
            Storage::Packed(_) => None,
        }
    }

    /// The index of a tile in the whole resource, or `None` if there is no such tile.
    #[inline]
    pub fn tile_index(&self, tile: TileCoord) -> Option<u32> {
        let grid = self.addressable_grid(tile.subresource)?;
        (tile.x < grid.width && tile.y < grid.height && tile.z == 0)
            .then(|| grid.first_tile + tile.y * grid.width + tile.x)
    }

    /// The coordinate of the tile with this index, or `None` past the last.
    /// A packed tile is named through the first packed mip.
    pub fn tile_coord(&self, index: u32) -> Option<TileCoord> {
        if index >= self.total_tiles() {
            return None;
        }
        let subresource = self.subresource_of(index);
        let grid = self.addressable_grid(subresource)?;
        let nth = index - grid.first_tile;
        Some(TileCoord::new(nth % grid.width, nth / grid.width, subresource))
    }

    /// The texels (for a buffer, the bytes) of a standard tile, without any padding past the
    /// mip's edge. `None` for a packed tile or one that does not exist.
    pub fn tile_area(&self, tile: TileCoord) -> Option<Area> {
        self.tile_index(tile).filter(|&index| !self.is_packed(index))?;
        let ((mip, _), shape) = (self.locate(tile.subresource)?, self.tile_shape());
        let (left, top) = (u64::from(tile.x) * u64::from(shape.width), tile.y * shape.height);
        let right = mip.width.min(left + u64::from(shape.width));
        Some(Area::from_box(tile.subresource, left..right, top..mip.height.min(top + shape.height), 0..1))
    }

    /// A subresource's mip, and the index of the first tile of its slice.
    #[inline]
    pub(crate) fn locate(&self, subresource: u32) -> Option<(&Mip, u32)> {
        if let Some(mip) = self.mips.get(subresource as usize) {
            return Some((mip, 0));
        }
        let (slice, mip) =
            (subresource / self.mip_levels(), &self.mips[(subresource % self.mip_levels()) as usize]);
        (slice < mip.slices).then(|| (mip, slice * self.tiles_per_slice))
    }

    /// The tiles that coordinates in this subresource can name. A tail is one row of N.
    #[inline]
    pub(crate) fn addressable_grid(&self, subresource: u32) -> Option<TileGrid> {
        let (mip, slice_start) = self.locate(subresource)?;
        let grid = match mip.storage {
            Storage::Standard(grid) => grid,
            Storage::Packed(_) => {
                TileGrid { width: self.tail_tiles, height: 1, first_tile: self.tail_start() }
            }
        };
        Some(TileGrid { first_tile: slice_start + grid.first_tile, ..grid })
    }

    /// The index, within a slice, at which its tail starts or would start.
    #[inline]
    pub(crate) fn tail_start(&self) -> u32 {
        self.tiles_per_slice - self.tail_tiles
    }

    /// No tier lets an array have a tail, so a created resource has at most this one.
    pub(crate) fn tail_indices(&self) -> std::ops::Range<u32> {
        self.tail_start()..self.tiles_per_slice
    }

    #[inline]
    pub(crate) fn is_packed(&self, index: u32) -> bool {
        self.tail_indices().contains(&index)
    }

    /// The subresource of a tile that exists; for a packed tile, that of the first packed mip.
    pub(crate) fn subresource_of(&self, index: u32) -> u32 {
        let (slice, within) = (index / self.tiles_per_slice, index % self.tiles_per_slice);
        let lies_past = |mip: &&Mip| matches!(mip.storage, Storage::Standard(grid) if within >= grid.first_tile + grid.width * grid.height);
        slice * self.mip_levels() + self.mips.iter().take_while(lies_past).count() as u32
    }
}
