//! Finding the tile of the usual texel with one test and one multiplication.

use super::{
    address::Texel,
    hint::unlikely,
    subresource::{Shifts, Subresource},
};

/// The subresources that one byte tells apart.
const SLOTS: usize = 256;
/// Where a tile's number in its mip starts in the product.
const PRODUCT_SHIFT: u32 = 49;
const MAX_TILES: u32 = 1 << (64 - PRODUCT_SHIFT);
const NO_TILE: usize = usize::MAX;

/// For the standard mips of a texture whose sides are powers of two, where a bounds check is a mask.
///
/// The multiplication moves the tile's column, and its row times the pitch, to the top of a word. Of
/// the two unwanted products one overflows, and the other stays below them.
#[derive(Debug)]
pub(super) struct Shortcuts {
    /// The bits that no texel in bounds has.
    excess: [u64; SLOTS],
    multiplier: [u64; SLOTS],
    first_tile: [usize; SLOTS],
}

impl Shortcuts {
    /// Every standard mip gets a shortcut or none does, so that the branch is predictable.
    pub fn new(standard: &[Subresource], shifts: &Shifts) -> Self {
        let mut shortcuts =
            Self { excess: [u64::MAX; SLOTS], multiplier: [0; SLOTS], first_tile: [NO_TILE; SLOTS] };
        let fits = |&Subresource { last, pitch, .. }: &Subresource| {
            let (width, height) = (last.x() + 1, last.y() + 1);
            let tiles = pitch * (height >> shifts.tile_height);
            width.is_power_of_two() && height.is_power_of_two() && last.sample() == 0 && tiles <= MAX_TILES
        };
        if standard.len() > SLOTS || !standard.iter().all(fits) {
            return shortcuts;
        }
        for (slot, subresource) in standard.iter().enumerate() {
            shortcuts.excess[slot] =
                !Texel::new(slot as u32, subresource.last.x(), subresource.last.y()).to_bits();
            shortcuts.multiplier[slot] = (1 << (PRODUCT_SHIFT - 16 - shifts.tile_width))
                + (u64::from(subresource.pitch) << (PRODUCT_SHIFT - 32 - shifts.tile_height));
            shortcuts.first_tile[slot] = subresource.first as usize;
        }
        shortcuts
    }

    pub fn exist(&self) -> bool {
        self.first_tile[0] != NO_TILE
    }

    /// A texel with no shortcut gives nothing or, if all its bits are zero, a tile past any table.
    /// `tile_corner` masks a texel down to the x and y of its tile's corner.
    #[inline(always)]
    pub fn tile(&self, texel: Texel, tile_corner: u64) -> Option<usize> {
        let (bits, slot) = (texel.to_bits(), texel.subresource() as usize % SLOTS);
        if bits & self.excess[slot] != 0 {
            unlikely();
            return None;
        }
        let nth = (bits & tile_corner).wrapping_mul(self.multiplier[slot]) >> PRODUCT_SHIFT;
        Some(self.first_tile[slot] + nth as usize)
    }
}
