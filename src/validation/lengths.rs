//! How much of the caller's memory a transfer takes. Direct3D's calls pass a bare pointer, so a binding
//! has to ask.

use super::transfer::rect_of;
use crate::{
    layout::{Rows, Tiling},
    types::{Area, TileRegion},
};

impl Tiling {
    /// The bytes that a tile copy of this region moves, or `None` if it leaves the resource.
    ///
    /// ```
    /// # use tilemu::*;
    /// let tiling = Tiling::new(BufferDesc::bytes(70_000), &Profile::Compact)?;
    /// assert_eq!(tiling.region_bytes(TileCoord::buffer(0).into()), Some(65536));
    /// assert_eq!(tiling.region_bytes(TileRegion::Whole), Some(70_000));
    /// assert_eq!(tiling.region_bytes(TileCoord::buffer(2).into()), None);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn region_bytes(&self, region: TileRegion) -> Option<u64> {
        Some(Rows::of_tiles(self, region.as_copied(self).walk(self)?).bytes())
    }

    /// The bytes of one tightly packed row of a mip, a row of BC being a row of blocks. `None` if there is no such mip.
    pub fn row_bytes(&self, mip: u32) -> Option<u64> {
        Some(Rows::of_rect(self, &self.whole_rect(self.subresource(mip, 0)?)?).row_bytes)
    }

    /// The number of those rows in one slice of a mip.
    pub fn row_count(&self, mip: u32) -> Option<u32> {
        Some(self.whole_rect(self.subresource(mip, 0)?)?.height())
    }

    /// The bytes that an update or a read of this area spans, with rows `row_pitch` apart or tightly
    /// packed. `None` if the area leaves the resource or splits a BC block.
    ///
    /// ```
    /// # use tilemu::*;
    /// let tiling = Tiling::new(TextureDesc::new(Format::BC1_UNORM, 512, 256), &Profile::Compact)?;
    /// let two_by_three_blocks = Area::texels(0, 0..8, 0..12);
    /// assert_eq!(tiling.area_bytes(&two_by_three_blocks, None), Some(48));
    /// assert_eq!(tiling.area_bytes(&two_by_three_blocks, Some(100)), Some(216));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn area_bytes(&self, area: &Area, row_pitch: Option<u64>) -> Option<u64> {
        let rows = Rows::of_rect(self, &rect_of(self, area).ok()??);
        Some(rows.span(row_pitch.unwrap_or(rows.row_bytes)))
    }
}
