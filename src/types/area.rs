//! Places and boxes in a subresource, as a caller names them.

use std::ops::Range;

/// A subresource, or a half-open box in one: texels of a texture, bytes of a buffer.
///
/// A `u32` converts into that whole subresource, and [`Tiling::tile_area`](crate::Tiling::tile_area) gives
/// the box of one tile. As in Direct3D, a box that is empty or reversed touches nothing.
///
/// ```
/// use tilemu::Area;
///
/// let mip_2 = Area::subresource(2);
/// let corner_of_mip_2 = Area::texels(2, 0..16, 0..16);
/// let header = Area::bytes(0..256);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Area {
    pub(crate) subresource: u32,
    pub(crate) bounds: Option<Bounds>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Bounds {
    pub x: Range<u64>,
    pub y: Range<u32>,
    pub z: Range<u32>,
}

impl Bounds {
    pub fn is_empty(&self) -> bool {
        self.x.is_empty() || self.y.is_empty() || self.z.is_empty()
    }
}

impl Area {
    /// All of a subresource: `mip + slice * mip_levels`, or 0 for a buffer.
    pub const fn subresource(subresource: u32) -> Self {
        Self { subresource, bounds: None }
    }

    /// A box of a texture, in texels of that subresource's mip.
    pub const fn texels(subresource: u32, x: Range<u32>, y: Range<u32>) -> Self {
        Self::from_box(subresource, x.start as u64..x.end as u64, y, 0..1)
    }

    /// A range of a buffer.
    pub const fn bytes(bytes: Range<u64>) -> Self {
        Self::from_box(0, bytes, 0..1, 0..1)
    }

    /// A `D3D11_BOX`: `left..right`, `top..bottom` and `front..back`.
    pub const fn from_box(subresource: u32, x: Range<u64>, y: Range<u32>, z: Range<u32>) -> Self {
        Self { subresource, bounds: Some(Bounds { x, y, z }) }
    }
}

impl From<u32> for Area {
    fn from(subresource: u32) -> Self {
        Self::subresource(subresource)
    }
}

/// Where a copy puts the top left corner of its source.
///
/// A `u32` converts into the corner of that subresource, and an [`Area`] into its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Corner {
    pub(crate) subresource: u32,
    pub(crate) x: u64,
    pub(crate) y: u32,
    pub(crate) z: u32,
}

impl Corner {
    /// A texel of a subresource.
    pub const fn texel(subresource: u32, x: u32, y: u32) -> Self {
        Self::from_xyz(subresource, x as u64, y, 0)
    }

    /// A byte of a buffer.
    pub const fn byte(offset: u64) -> Self {
        Self::from_xyz(0, offset, 0, 0)
    }

    /// Direct3D's `DstSubresource`, `DstX`, `DstY` and `DstZ`.
    pub const fn from_xyz(subresource: u32, x: u64, y: u32, z: u32) -> Self {
        Self { subresource, x, y, z }
    }
}

impl From<u32> for Corner {
    fn from(subresource: u32) -> Self {
        Self::texel(subresource, 0, 0)
    }
}

/// The top left corner of a box, such as a [tile's](crate::Tiling::tile_area).
///
/// ```
/// use tilemu::{Area, Corner};
///
/// assert_eq!(Corner::from(Area::texels(2, 16..32, 8..12)), Corner::texel(2, 16, 8));
/// assert_eq!(Corner::from(Area::bytes(256..512)), Corner::byte(256));
/// assert_eq!(Corner::from(Area::subresource(3)), Corner::texel(3, 0, 0));
/// ```
impl From<Area> for Corner {
    fn from(Area { subresource, bounds }: Area) -> Self {
        bounds.map_or(subresource.into(), |Bounds { x, y, z }| {
            Self::from_xyz(subresource, x.start, y.start, z.start)
        })
    }
}
